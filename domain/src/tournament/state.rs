//! FROZEN. A tournament as its log leaves it. Applying an entry checks it, for a request as for a replay.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::entry::{
    Pairing, SeatResult, TournamentAction, TournamentEntry, TournamentSetup, Withdrawal,
};
use crate::canonical::Digest;
use crate::ids::{GameId, TournamentId, UserId};
use crate::table::{ErrorKind, Leaving, TableError};
use crate::text;

/// How far a tournament has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum TournamentStatus {
    Open,
    Running,
    Finished,
    Cancelled,
}

/// An index into the entrants. From the start on it never changes, whoever holds it.
pub(super) type Place = usize;

#[derive(Clone)]
pub(super) struct Entrant {
    pub(super) user: UserId,
    pub(super) withdrawn: Option<Withdrawal>,
    /// The games in a row that they have lost by missing turns.
    pub(super) forfeits: u8,
}

#[derive(Clone)]
pub(super) struct Round {
    pub(super) tables: Vec<RoundTable>,
    pub(super) byes: Vec<Place>,
    pub(super) is_final: bool,
    /// `None` until all its games have started.
    pub(super) ends_at: Option<Timestamp>,
    pub(super) time_is_up: bool,
    pub(super) has_ended: bool,
    /// Up to when the server's outages have been added to its time.
    pub(super) credited_until: Timestamp,
    /// The places whose entrants an organiser has taken out of their games.
    pub(super) vacated: BTreeSet<Place>,
}

#[derive(Clone)]
pub(super) struct RoundTable {
    pub(super) game: GameId,
    /// As they were paired, from seat 0 on.
    pub(super) players: Vec<UserId>,
    pub(super) places: Vec<Place>,
    /// Who holds those places, and once there is a result, who played for them.
    pub(super) holders: Vec<UserId>,
    /// In a duplicate round every table has as many as the first, and bots take those that are left.
    pub(super) seats: usize,
    pub(super) result: Option<Vec<SeatResult>>,
    pub(super) ruling: Option<Ruling>,
    /// The ruling came first, so there was no result for it to confirm.
    pub(super) ended_after_ruling: bool,
}

#[derive(Clone)]
pub(super) struct Ruling {
    /// When the table was first ruled on.
    pub(super) since: Timestamp,
    /// The latest ruling's, [renumbered](RoundTable::renumbered).
    pub(super) ranks: Vec<u32>,
}

impl RoundTable {
    /// A rank for each seat, which is one more than the number of those ahead. A bot gets the best that
    /// no entrant has or shares.
    pub(super) fn renumbered(&self, given: &[u32]) -> Vec<u32> {
        let ahead = |ranks: &[u32], rank: u32| ranks.iter().filter(|r| **r < rank).count() as u32;
        let is_free = |rank: &u32| !given.contains(rank) && ahead(given, *rank) < *rank;
        let mut ranks = given.to_vec();
        ranks.resize(self.seats, (1..).find(is_free).unwrap_or(u32::MAX));
        ranks.iter().map(|rank| 1 + ahead(&ranks, *rank)).collect()
    }
}

/// A tournament after some entry of its log.
#[derive(Clone)]
pub struct Tournament {
    pub(super) id: TournamentId,
    pub(super) creator: UserId,
    pub(super) created_at: Timestamp,
    pub(super) setup: Arc<TournamentSetup>,
    pub(super) seq: u32,
    pub(super) at: Timestamp,
    pub(super) status: TournamentStatus,
    pub(super) entrants: Vec<Entrant>,
    /// Also of those who have been replaced.
    pub(super) places: BTreeMap<UserId, Place>,
    pub(super) reserves: Vec<UserId>,
    /// Those whom an organiser has withdrawn or replaced.
    pub(super) barred: BTreeSet<UserId>,
    pub(super) times_entered: BTreeMap<UserId, u32>,
    pub(super) entropy: Vec<Digest>,
    pub(super) rounds: Vec<Arc<Round>>,
    /// What organisers have done, apart from creating and starting it.
    pub(super) acts: Vec<Arc<TournamentEntry>>,
}

type Checked = Result<(), TableError>;

fn sound(condition: bool) -> Checked {
    ErrorKind::Invalid.unless(condition, text!("tournament-log-wrong"))
}

impl Tournament {
    /// # Errors
    /// If an entry is not legal where it stands.
    pub fn replay(
        log: impl IntoIterator<Item = TournamentEntry>,
    ) -> Result<Tournament, TableError> {
        let mut log = log.into_iter();
        let Some(TournamentEntry {
            seq: 0,
            at,
            by: Some(creator),
            action: TournamentAction::Create { id, terms },
        }) = log.next()
        else {
            return Err(ErrorKind::Invalid.because(text!("tournament-log-wrong")));
        };
        let mut tournament = Tournament {
            id,
            creator,
            created_at: at,
            setup: Arc::from(terms),
            seq: 0,
            at,
            status: TournamentStatus::Open,
            entrants: Vec::new(),
            places: BTreeMap::new(),
            reserves: Vec::new(),
            barred: BTreeSet::new(),
            times_entered: BTreeMap::new(),
            entropy: Vec::new(),
            rounds: Vec::new(),
            acts: Vec::new(),
        };
        log.try_for_each(|entry| tournament.apply(&entry))?;
        Ok(tournament)
    }

    pub fn id(&self) -> TournamentId {
        self.id
    }

    pub fn creator(&self) -> UserId {
        self.creator
    }

    pub fn status(&self) -> TournamentStatus {
        self.status
    }

    /// The number of the latest entry.
    pub fn seq(&self) -> u32 {
        self.seq
    }

    /// The hash of the component set that all its games are played with.
    pub fn components(&self) -> Digest {
        self.setup.components
    }

    /// Everybody who has or has had a place, and the reserves. Whoever left before the start is not.
    pub fn members(&self) -> BTreeSet<UserId> {
        let has_started = !self.rounds.is_empty();
        let counts = |place: Place| has_started || self.entrants[place].withdrawn.is_none();
        let holders = self.places.iter().filter(|(_, place)| counts(**place));
        let holders = holders.map(|(user, _)| user);
        holders.chain(&self.reserves).copied().collect()
    }

    /// Those who will be paired, and the reserves.
    pub fn available(&self) -> Vec<UserId> {
        let active = self.active().map(|place| self.entrants[place].user);
        active.chain(self.reserves.iter().copied()).collect()
    }

    pub(super) fn active(&self) -> impl Iterator<Item = Place> {
        (0..self.entrants.len()).filter(|place| self.entrants[*place].withdrawn.is_none())
    }

    /// The place that a user holds now.
    pub(super) fn place_of(&self, user: UserId) -> Option<Place> {
        let place = self.places.get(&user).copied();
        place.filter(|place| self.entrants[*place].user == user)
    }

    /// The latest round, until it has ended.
    pub(super) fn current_round(&self) -> Option<&Round> {
        let latest = self.rounds.last().map(|round| &**round);
        latest.filter(|round| !round.has_ended)
    }

    /// The number of the latest round that has been paired.
    pub fn round(&self) -> u32 {
        self.rounds.len() as u32
    }

    /// The game of a user's place in the current round.
    pub fn game_of(&self, user: UserId) -> Option<GameId> {
        let (place, round) = (self.place_of(user)?, self.current_round()?);
        let mut tables = round.tables.iter();
        Some(tables.find(|table| table.places.contains(&place))?.game)
    }

    /// The same, if it is sealed and the user was not paired for it. Its seat may have been lost before
    /// they came, which only the game knows.
    pub fn sealed_game_inherited_by(&self, user: UserId) -> Option<GameId> {
        let round = self.current_round().filter(|_| self.setup.is_duplicate())?;
        let was_paired = round.tables.iter().any(|t| t.players.contains(&user));
        self.game_of(user).filter(|_| !was_paired)
    }

    /// The games of the current round, whether or not they exist yet.
    pub fn current_games(&self) -> Vec<GameId> {
        let tables = self.current_round().into_iter().flat_map(|r| &r.tables);
        tables.map(|table| table.game).collect()
    }

    /// The games of all rounds. `None` while some of them may not exist yet.
    pub fn all_games(&self) -> Option<Vec<GameId>> {
        let is_seating = self.current_round().is_some_and(|r| r.ends_at.is_none());
        let tables = self.rounds.iter().flat_map(|round| &round.tables);
        (!is_seating).then(|| tables.map(|table| table.game).collect())
    }

    /// The indices of a game's round and table, once that round has begun.
    pub(super) fn find_game(&self, game: GameId) -> Result<(usize, usize), TableError> {
        let rounds = self.rounds.iter().enumerate().rev();
        let mut begun = rounds.filter(|(_, round)| round.ends_at.is_some());
        let found = begun.find_map(|(index, round)| {
            Some((index, round.tables.iter().position(|t| t.game == game)?))
        });
        found.ok_or_else(|| ErrorKind::Invalid.because(text!("tournament-no-such-game")))
    }

    pub(super) fn expect(&self, statuses: &[TournamentStatus]) -> Checked {
        let detail = match self.status {
            _ if statuses.contains(&self.status) => return Ok(()),
            TournamentStatus::Open => text!("tournament-is-open"),
            TournamentStatus::Running => text!("tournament-is-running"),
            TournamentStatus::Finished => text!("tournament-is-finished"),
            TournamentStatus::Cancelled => text!("tournament-is-cancelled"),
        };
        Err(ErrorKind::WrongStatus.because(detail))
    }

    fn round_mut(&mut self) -> Result<&mut Round, TableError> {
        let round = self.rounds.last_mut().filter(|round| !round.has_ended);
        let none = || ErrorKind::WrongStatus.because(text!("tournament-no-round"));
        round.map(Arc::make_mut).ok_or_else(none)
    }

    /// An error may leave the tournament half changed, so callers work on a clone.
    pub(super) fn apply(&mut self, entry: &TournamentEntry) -> Checked {
        use TournamentAction as Action;
        use TournamentStatus::{Cancelled, Finished, Open, Running};

        sound(entry.seq == self.seq + 1)?;
        (self.seq, self.at) = (entry.seq, entry.at);
        self.expect(match entry.action {
            Action::Create { .. } | Action::Start {} => &[Open],
            Action::Enter { .. }
            | Action::Reserve { .. }
            | Action::Withdraw { .. }
            | Action::Cancel {} => &[Open, Running],
            // The round that is being played outlasts a cancellation.
            Action::Score { .. } | Action::EndRound {} => &[Running, Cancelled],
            Action::Rule { .. } => &[Running, Finished],
            _ => &[Running],
        })?;
        match entry.action {
            Action::Create { .. } => sound(false)?,
            Action::Enter { user, entropy } => self.enter(user, entropy)?,
            Action::Reserve { user } => self.reserve(user)?,
            Action::Withdraw { user, why } => self.withdraw(user, why, entry.by)?,
            Action::Replace { user, with } => self.replace(user, with, entry.by)?,
            Action::Start {} => self.start()?,
            Action::Pair {
                ref tables,
                ref byes,
                is_final,
            } => self.pair(tables, byes, is_final)?,
            Action::Begin { ends_at } => {
                let round = self.round_mut()?;
                (round.ends_at, round.credited_until) = (Some(ends_at), entry.at);
            }
            Action::Extend { ends_at } => self.extend(ends_at, entry)?,
            Action::TimeUp {} => self.round_mut()?.time_is_up = true,
            Action::Score {
                game,
                ref seats,
                after_ruling,
            } => self.score(game, seats, after_ruling)?,
            Action::Rule { game, ref ranks } => self.rule(game, ranks)?,
            Action::EndRound {} => self.round_mut()?.has_ended = true,
            Action::Finish {} => self.status = Finished,
            Action::Cancel {} => {
                let is_seating = self.current_round().is_some_and(|r| r.ends_at.is_none());
                ErrorKind::WrongStatus.unless(!is_seating, text!("tournament-no-round"))?;
                self.status = Cancelled;
            }
        }
        let is_act = match entry.action {
            Action::Withdraw { why, .. } => why == Withdrawal::Organiser,
            Action::Enter { .. } | Action::Reserve { .. } | Action::Start {} => false,
            _ => entry.by.is_some(),
        };
        self.acts.extend(is_act.then(|| Arc::new(entry.clone())));
        Ok(())
    }

    fn count_entering(&mut self, user: UserId) -> Checked {
        ErrorKind::Barred.unless(!self.barred.contains(&user), text!("tournament-barred"))?;
        *self.times_entered.entry(user).or_default() += 1;
        Ok(())
    }

    fn enter(&mut self, user: UserId, entropy: Option<Digest>) -> Checked {
        self.count_entering(user)?;
        let is_open = self.status == TournamentStatus::Open;
        ErrorKind::WrongStatus.unless(
            is_open || self.place_of(user).is_some(),
            text!("tournament-too-late"),
        )?;
        sound(is_open || entropy.is_none())?;
        self.entropy.extend(entropy);
        self.reserves.retain(|reserve| *reserve != user);
        let place = *self.places.entry(user).or_insert(self.entrants.len());
        let entrant = Entrant {
            user,
            withdrawn: None,
            forfeits: 0,
        };
        match self.entrants.get_mut(place) {
            Some(earlier) => *earlier = entrant,
            None => self.entrants.push(entrant),
        }
        Ok(())
    }

    fn reserve(&mut self, user: UserId) -> Checked {
        self.count_entering(user)?;
        let is_new = !self.members().contains(&user);
        ErrorKind::AlreadySeated.unless(is_new, text!("tournament-has-place"))?;
        self.reserves.push(user);
        Ok(())
    }

    fn withdraw(&mut self, user: UserId, why: Withdrawal, by: Option<UserId>) -> Checked {
        if let Some(index) = self.reserves.iter().position(|reserve| *reserve == user) {
            self.reserves.remove(index);
        } else {
            let place = self.entrant_place(user)?;
            self.entrants[place].withdrawn = Some(why);
        }
        if why == Withdrawal::Organiser {
            self.bar(user, by);
        }
        Ok(())
    }

    fn entrant_place(&self, user: UserId) -> Result<Place, TableError> {
        let none = || ErrorKind::Invalid.because(text!("tournament-no-such-entrant"));
        self.place_of(user).ok_or_else(none)
    }

    /// Taking a seat away decides a game that may be rated. So an organiser cannot at their own table.
    fn bar(&mut self, user: UserId, by: Option<UserId>) {
        self.barred.insert(user);
        let (place, own) = (self.place_of(user), by.and_then(|by| self.place_of(by)));
        if let (Some(place), Ok(round)) = (place, self.round_mut()) {
            // One who has been replaced still answers for the game that they started.
            let is_opponent = |(other, player): (&Place, &UserId)| {
                *other != place && (Some(*other) == own || Some(*player) == by)
            };
            let is_own = |t: &RoundTable| {
                t.places.contains(&place) && t.places.iter().zip(&t.players).any(is_opponent)
            };
            match round.tables.iter().any(is_own) {
                true => round.vacated.remove(&place),
                false => round.vacated.insert(place),
            };
        }
    }

    fn replace(&mut self, user: UserId, with: UserId, by: Option<UserId>) -> Checked {
        let place = self.entrant_place(user)?;
        let is_reserve = self.reserves.contains(&with);
        ErrorKind::Invalid.unless(is_reserve, text!("tournament-no-such-reserve"))?;
        self.bar(user, by);
        self.reserves.retain(|reserve| *reserve != with);
        self.places.insert(with, place);
        if let Ok(round) = self.round_mut() {
            for table in round.tables.iter_mut().filter(|t| t.result.is_none()) {
                if let Some(seat) = table.places.iter().position(|other| *other == place) {
                    table.holders[seat] = with;
                }
            }
        }
        self.entrants[place] = Entrant {
            user: with,
            withdrawn: None,
            forfeits: 0,
        };
        Ok(())
    }

    fn start(&mut self) -> Checked {
        self.entrants.retain(|entrant| entrant.withdrawn.is_none());
        let least = self.setup.least_seats;
        ErrorKind::WrongStatus.unless(
            self.entrants.len() >= usize::from(least),
            text!("tournament-too-few", least),
        )?;
        let users = self.entrants.iter().map(|entrant| entrant.user);
        self.places = users.zip(0..).collect();
        self.status = TournamentStatus::Running;
        Ok(())
    }

    fn pair(&mut self, pairings: &[Pairing], byes: &[UserId], is_final: bool) -> Checked {
        sound(self.current_round().is_none() && !pairings.is_empty())?;
        let places = |users: &[UserId]| -> Result<Vec<Place>, TableError> {
            users.iter().map(|user| self.entrant_place(*user)).collect()
        };
        let mut tables = Vec::new();
        for Pairing { game, players } in pairings {
            let seats = match self.setup.is_duplicate() {
                true => pairings[0].players.len(),
                false => players.len(),
            };
            sound(seats >= players.len().max(2))?;
            tables.push(RoundTable {
                game: *game,
                players: players.clone(),
                places: places(players)?,
                holders: players.clone(),
                seats,
                result: None,
                ruling: None,
                ended_after_ruling: false,
            });
        }
        let byes = places(byes)?;
        self.rounds.push(Arc::new(Round {
            tables,
            byes,
            is_final,
            ends_at: None,
            time_is_up: false,
            has_ended: false,
            credited_until: self.at,
            vacated: BTreeSet::new(),
        }));
        Ok(())
    }

    fn extend(&mut self, until: Timestamp, entry: &TournamentEntry) -> Checked {
        let round = self.round_mut()?;
        ErrorKind::WrongStatus.unless(round.ends_at.is_some(), text!("tournament-no-round"))?;
        ErrorKind::WrongStatus.unless(!round.time_is_up, text!("tournament-time-is-up"))?;
        ErrorKind::Invalid.unless(Some(until) > round.ends_at, text!("tournament-not-later"))?;
        round.ends_at = Some(until);
        if entry.by.is_none() {
            round.credited_until = entry.at;
        }
        Ok(())
    }

    fn score(&mut self, game: GameId, seats: &[SeatResult], after_ruling: bool) -> Checked {
        let (round, table) = self.find_game(game)?;
        let table = &mut Arc::make_mut(&mut self.rounds[round]).tables[table];
        sound(table.result.is_none() && seats.len() == table.seats)?;
        (table.result, table.ended_after_ruling) = (Some(seats.to_vec()), after_ruling);
        let played = |(paired, seat): (&UserId, &SeatResult)| seat.reserve.unwrap_or(*paired);
        table.holders = table.players.iter().zip(seats).map(played).collect();
        for ((place, user), seat) in table.places.iter().zip(&table.players).zip(seats) {
            let entrant = &mut self.entrants[*place];
            let was_absent = entrant.user == *user && seat.left == Some(Leaving::Forfeited);
            entrant.forfeits = if was_absent { entrant.forfeits + 1 } else { 0 };
        }
        Ok(())
    }

    fn rule(&mut self, game: GameId, ranks: &[u32]) -> Checked {
        let (round, table) = self.find_game(game)?;
        let table = &mut Arc::make_mut(&mut self.rounds[round]).tables[table];
        // A bot that fills the table counts, so that an entrant can be put behind it.
        let players = table.seats;
        let is_rank = |rank: &u32| (1..=players).contains(&(*rank as usize));
        ErrorKind::Invalid.unless(
            ranks.len() == table.players.len() && ranks.iter().all(is_rank),
            text!("tournament-wrong-ranks", players),
        )?;
        table.ruling = Some(Ruling {
            since: table.ruling.as_ref().map_or(self.at, |first| first.since),
            ranks: table.renumbered(ranks),
        });
        Ok(())
    }
}
