//! What a tournament does by itself: it notes results, ends a round, and pairs the next.

use std::collections::BTreeMap;

use jiff::{SignedDuration, Timestamp};

use super::entry::{Pairing, SeatResult, TournamentAction as Action, Withdrawal};
use super::news::TournamentTopic as Topic;
use super::state::{Place, Round, RoundTable, Tournament, TournamentStatus};
use super::transaction::{Next, TournamentTransaction};
use crate::decide::Outage;
use crate::ids::{GameId, UserId};
use crate::table::{Status, TableError};
use crate::views::Summary;

/// A tournament that has not started after this long is cancelled.
const OPEN_FOR: SignedDuration = SignedDuration::from_hours(90 * 24);
/// One lost game may be a mishap. After two, nobody is made to wait for that entrant again.
const FORFEITS_TO_WITHDRAW: u8 = 2;

/// How a game stands on the server.
pub enum GameState {
    Known(Box<Summary>),
    /// The operator has given it up for damage.
    Abandoned,
}

/// What the server knows and the log does not.
#[derive(Default)]
pub struct Observed {
    /// Those of the [current games](Tournament::current_games) that exist.
    pub games: BTreeMap<GameId, GameState>,
    /// Those of the [available](Tournament::available) users who are banned, erased or out of the club.
    pub gone: Vec<UserId>,
    /// Those of the [members](Tournament::members) who are banned or erased.
    pub shut_out: Vec<UserId>,
    /// Nobody is left who could start it.
    pub is_orphaned: bool,
    /// The oldest first.
    pub outages: Vec<Outage>,
}

impl GameState {
    pub(super) fn running(&self) -> Option<&Summary> {
        match self {
            GameState::Known(game) if game.status == Status::Running => Some(game),
            _ => None,
        }
    }
}

impl Tournament {
    /// The last reserve to have taken over an entrant's seat. A substitute has no place, and is none.
    pub(super) fn reserve_in(
        &self,
        table: &RoundTable,
        game: &Summary,
        seat: usize,
    ) -> Option<UserId> {
        let (place, paired) = (table.places.get(seat)?, table.players[seat]);
        let takeovers = game.tournament.as_ref()?.takeovers.iter().rev();
        let mut users = takeovers
            .filter(|t| t.seat.index() == seat)
            .map(|t| t.user_id);
        users.find(|user| *user != paired && self.places.get(user) == Some(place))
    }

    /// The game's own standings. Where it has none, all who stayed are equal, and still ahead of the others.
    fn score_of(&self, table: &RoundTable, state: &GameState) -> Action {
        let game = match state {
            GameState::Known(game) => Some(game),
            GameState::Abandoned => None,
        };
        let seats = table.seats;
        let left = |seat: usize| game.and_then(|game| game.seats.get(seat)?.left);
        let stayed = (0..seats).filter(|seat| left(*seat).is_none()).count() as u32;
        let standings = game.and_then(|game| game.standings.as_deref());
        let of_seat = |seat: usize| {
            let standing = standings.and_then(|all| all.iter().find(|s| s.seat.index() == seat));
            let otherwise = 1 + left(seat).map_or(0, |_| stayed);
            SeatResult {
                rank: standing.map_or(otherwise, |standing| standing.rank),
                score: standing.and_then(|standing| standing.score),
                left: left(seat),
                reserve: game.and_then(|game| self.reserve_in(table, game, seat)),
            }
        };
        // A sealed table's end is logged only with the round's, so the log's order does not tell.
        let ruled_at = table.ruling.as_ref().map(|ruling| ruling.since);
        Action::Score {
            game: table.game,
            seats: (0..seats).map(of_seat).collect(),
            after_ruling: ruled_at.is_some_and(|at| game.is_none_or(|game| game.updated_at > at)),
        }
    }

    /// When it next needs attention, although no game ends and nobody sends a request.
    pub fn due_at(&self) -> Option<Timestamp> {
        match self.status {
            TournamentStatus::Open => Some(self.created_at + OPEN_FOR),
            TournamentStatus::Running => self.current_round().filter(|r| !r.time_is_up)?.ends_at,
            _ => None,
        }
    }
}

impl TournamentTransaction {
    /// Does all that is due. `ids` gives the ids of new games.
    pub fn advance(mut self, observed: &Observed, ids: &mut dyn FnMut() -> GameId) -> Next {
        let (status, is_due) = (self.tournament().status, self.is_due());
        if matches!(status, TournamentStatus::Open | TournamentStatus::Running) {
            self = self.without(&observed.gone)?;
        }
        if status == TournamentStatus::Open && (is_due || observed.is_orphaned) {
            return self.cancel(None);
        }
        let Some(round) = self.tournament().current_round().cloned() else {
            return Ok(self);
        };
        if round.ends_at.is_none() {
            if observed.games.len() < round.tables.len() {
                return Ok(self);
            }
            self.begin(&round)?;
        }
        if self.collect_results(&round, observed)? {
            self.end_round(&round)?;
            if status == TournamentStatus::Running {
                self.go_on(ids)?;
            }
        } else if self.is_due() {
            self.make_up_for(&observed.outages)?;
            if self.is_due() {
                self.record(None, Action::TimeUp {})?;
            }
        }
        Ok(self)
    }

    /// Nobody could move in an outage, so the round gets that time back, as the players' clocks do.
    fn make_up_for(&mut self, outages: &[Outage]) -> Result<(), TableError> {
        let round = self.tournament().current_round();
        let Some((set, credited)) = round.and_then(|r| Some((r.ends_at?, r.credited_until))) else {
            return Ok(());
        };
        let mut ends_at = set;
        for outage in outages {
            let from = outage.from.max(credited);
            if from < ends_at.min(outage.until) {
                ends_at += outage.until.duration_since(from);
            }
        }
        match ends_at > set {
            true => self.record(None, Action::Extend { ends_at }),
            false => Ok(()),
        }
    }

    /// Withdraws those who are [gone](Observed::gone).
    pub fn without(mut self, gone: &[UserId]) -> Next {
        for &user in gone {
            let why = Withdrawal::Gone;
            self.record(None, Action::Withdraw { user, why })?;
        }
        Ok(self)
    }

    fn is_due(&self) -> bool {
        self.tournament()
            .due_at()
            .is_some_and(|due| due <= self.now)
    }

    fn begin(&mut self, round: &Round) -> Result<(), TableError> {
        let seconds = self.tournament().setup.round_seconds;
        let ends_at = self.now + SignedDuration::from_secs(seconds.into());
        self.record(None, Action::Begin { ends_at })?;
        let tournament = self.tournament();
        let tables = round.tables.iter();
        let seated = tables.flat_map(|t| t.places.iter().map(|place| (*place, t.game)));
        let games = BTreeMap::from_iter(seated);
        let told = |place: Place| (tournament.entrants[place].user, games.get(&place).copied());
        let (told, number) = (
            Vec::from_iter(tournament.active().map(told)),
            tournament.rounds.len() as u32,
        );
        let topic = |game| Topic::Round {
            round: number,
            is_final: round.is_final,
            game,
        };
        for (user, game) in told {
            self.tell([user], &topic(game));
        }
        self.tell_club(topic(None));
        Ok(())
    }

    /// Says whether the round is over. A ruling spares it the wait for a game, unless that has the same
    /// deal as the others: their records would show its players what is to come.
    fn collect_results(&mut self, round: &Round, observed: &Observed) -> Result<bool, TableError> {
        let is_duplicate = self.tournament().setup.is_duplicate();
        let ended = |game| observed.games.get(&game).filter(|g| g.running().is_none());
        let is_over = (round.tables.iter())
            .all(|table| ended(table.game).is_some() || table.ruling.is_some() && !is_duplicate);
        for table in round.tables.iter().filter(|table| table.result.is_none()) {
            if let Some(state) = ended(table.game).filter(|_| is_over || !is_duplicate) {
                self.record(None, self.tournament().score_of(table, state))?;
            }
        }
        Ok(is_over)
    }

    fn end_round(&mut self, round: &Round) -> Result<(), TableError> {
        self.record(None, Action::EndRound {})?;
        if self.tournament().setup.is_duplicate() {
            self.change.unsealed = round.tables.iter().map(|table| table.game).collect();
        }
        Ok(())
    }

    /// Pairs the next round, or finishes.
    pub(super) fn go_on(&mut self, ids: &mut dyn FnMut() -> GameId) -> Result<(), TableError> {
        let setup = self.tournament().setup.clone();
        let played = self.tournament().rounds.len() as u32;
        let is_final = played >= setup.rounds;
        let has_more = played < setup.rounds + u32::from(setup.finalists.is_some());
        if has_more {
            self.withdraw_the_absent()?;
        }
        let tournament = self.tournament();
        if !has_more || tournament.active().count() < usize::from(setup.least_seats) {
            self.record(None, Action::Finish {})?;
            self.tell_standings();
            return Ok(());
        }
        let (tables, byes) = match is_final {
            true => (vec![tournament.finalists()], Vec::new()),
            false => tournament.pair_next_round(),
        };
        let users = |places: Vec<Place>| {
            Vec::from_iter(places.iter().map(|place| tournament.entrants[*place].user))
        };
        let pairing = |places| Pairing {
            game: ids(),
            players: users(places),
        };
        let action = Action::Pair {
            tables: tables.into_iter().map(pairing).collect(),
            byes: users(byes),
            is_final,
        };
        self.record(None, action)
    }

    fn withdraw_the_absent(&mut self) -> Result<(), TableError> {
        for place in Vec::from_iter(self.tournament().active()) {
            let entrant = &self.tournament().entrants[place];
            if entrant.forfeits >= FORFEITS_TO_WITHDRAW {
                let (user, why) = (entrant.user, Withdrawal::Absent);
                self.record(None, Action::Withdraw { user, why })?;
                self.tell([user], &Topic::Absent);
            }
        }
        Ok(())
    }
}
