//! One request to a tournament: what an entrant or an organiser can ask for.

use jiff::{SignedDuration, Timestamp};
use serde::Deserialize;
use utoipa::ToSchema;

use super::entry::{TournamentAction as Action, TournamentEntry, Withdrawal};
use super::news::{TournamentNews, TournamentNotice, TournamentTopic as Topic};
use super::proposal::{MAX_ROUND_DAYS, TournamentProposal};
use super::state::{Tournament, TournamentStatus};
use crate::ids::{GameId, TournamentId, UserId};
use crate::log::{Secret, hash_entropy};
use crate::table::{ErrorKind, TableError, timestamp};
use crate::text;

/// Reserves count too.
const MAX_ENTRANTS: usize = 2000;
/// These three bound the log, which leaving and the rounds themselves may always add to.
const MAX_TIMES_ENTERED: u32 = 10;
const MAX_USERS_EVER: usize = 5000;
const MAX_ACTS: usize = 1000;
const MAX_ENTROPY_CHARS: usize = 200;
const MAX_WINNERS_TOLD: usize = 5;

/// One request. Its methods take it by value, so a refusal leaves nothing behind. Who may organise
/// is for the caller to check.
///
/// # Errors
/// Every method refuses with a [`TableError`], whose kind says why and whose detail says what to change.
pub struct TournamentTransaction {
    pub(super) change: TournamentChange,
    pub(super) now: Timestamp,
}

/// The result of a request.
pub struct TournamentChange {
    pub tournament: Tournament,
    pub entries: Vec<TournamentEntry>,
    pub notices: Vec<TournamentNotice>,
    /// For the feeds of its club, if it has one.
    pub club_news: Vec<TournamentNews>,
    /// The games whose embargo ends with it.
    pub unsealed: Vec<GameId>,
}

/// One entrant's rank in a ruling.
#[derive(Clone, Copy, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = TournamentPlacing)]
pub struct Placing {
    pub user_id: UserId,
    /// The lowest is the best, and equals share one. They are renumbered from 1, so 2, 3, 3 counts as 1, 2, 2.
    #[schema(minimum = 1, maximum = 5)]
    pub rank: u32,
}

pub(super) type Next = Result<TournamentTransaction, TableError>;

impl TournamentTransaction {
    pub fn new(tournament: Tournament, now: Timestamp) -> TournamentTransaction {
        TournamentTransaction {
            now: timestamp(now.as_millisecond()).max(tournament.at),
            change: TournamentChange {
                tournament,
                entries: Vec::new(),
                notices: Vec::new(),
                club_news: Vec::new(),
                unsealed: Vec::new(),
            },
        }
    }

    pub fn create(
        id: TournamentId,
        secret: Secret,
        organiser: UserId,
        proposal: &TournamentProposal,
        now: Timestamp,
    ) -> Next {
        let terms = Box::new(proposal.setup(secret)?);
        let entry = TournamentEntry {
            seq: 0,
            at: timestamp(now.as_millisecond()),
            by: Some(organiser),
            action: Action::Create { id, terms },
        };
        let mut created = TournamentTransaction::new(Tournament::replay([entry.clone()])?, now);
        created.change.entries.push(entry);
        created.tell_club(Topic::Opened);
        Ok(created)
    }

    /// The tournament as the request has left it so far.
    pub fn tournament(&self) -> &Tournament {
        &self.change.tournament
    }

    pub fn close(self) -> TournamentChange {
        self.change
    }

    pub(super) fn record(&mut self, by: Option<UserId>, action: Action) -> Result<(), TableError> {
        let entry = TournamentEntry {
            seq: self.tournament().seq + 1,
            at: self.now,
            by,
            action,
        };
        self.change.tournament.apply(&entry)?;
        self.change.entries.push(entry);
        Ok(())
    }

    fn record_act(&mut self, by: UserId, action: Action) -> Result<(), TableError> {
        ErrorKind::LimitReached.unless(
            self.tournament().acts.len() < MAX_ACTS,
            text!("tournament-act-limit", most = MAX_ACTS),
        )?;
        self.record(Some(by), action)
    }

    fn news(&self, topic: Topic) -> TournamentNews {
        TournamentNews {
            tournament: self.tournament().id,
            entry: self.tournament().seq,
            topic,
        }
    }

    /// Tells these users of the latest entry, but not its maker.
    pub(super) fn tell(&mut self, users: impl IntoIterator<Item = UserId>, topic: &Topic) {
        let maker = self.change.entries.last().and_then(|entry| entry.by);
        for user in users.into_iter().filter(|user| Some(*user) != maker) {
            let news = self.news(topic.clone());
            self.change.notices.push(TournamentNotice { user, news });
        }
    }

    pub(super) fn tell_club(&mut self, topic: Topic) {
        self.change.club_news.push(self.news(topic));
    }

    pub(super) fn tell_standings(&mut self) {
        let tournament = self.tournament();
        let user = |place: usize| tournament.entrants[place].user;
        let lines = tournament.standings();
        let first = lines.iter().filter(|line| line.rank == 1);
        let winners = Vec::from_iter(first.take(MAX_WINNERS_TOLD).map(|line| user(line.place)));
        let entrants = lines.len() as u32;
        let own =
            |line: &super::standings::Line| (user(line.place), Some((line.rank, line.points)));
        let mut told = Vec::from_iter(lines.iter().map(own));
        if tournament.place_of(tournament.creator).is_none() {
            told.push((tournament.creator, None));
        }
        let topic = |own| Topic::Finished {
            winners: winners.clone(),
            own,
            entrants,
        };
        for (user, own) in told {
            self.tell([user], &topic(own));
        }
        self.tell_club(topic(None));
    }

    fn check_room(&self, user: UserId) -> Result<(), TableError> {
        let tournament = self.tournament();
        let times = tournament.times_entered.get(&user).copied();
        ErrorKind::LimitReached.unless(
            times < Some(MAX_TIMES_ENTERED),
            text!("tournament-entered-too-often", most = MAX_TIMES_ENTERED),
        )?;
        let members = tournament.members();
        let has_room = members.len() < MAX_ENTRANTS || members.contains(&user);
        let is_countable = times.is_some() || tournament.times_entered.len() < MAX_USERS_EVER;
        ErrorKind::LimitReached.unless(has_room && is_countable, text!("tournament-full"))
    }

    /// Enters a user, or brings one back who had withdrawn. Entering again changes nothing.
    pub fn enter(mut self, user: UserId, entropy: Option<&str>) -> Next {
        let fits = |text: &str| (1..=MAX_ENTROPY_CHARS).contains(&text.chars().count());
        ErrorKind::Invalid.unless(
            entropy.is_none_or(fits),
            text!("table-entropy-length", most = MAX_ENTROPY_CHARS),
        )?;
        let tournament = self.tournament();
        tournament.expect(&[TournamentStatus::Open, TournamentStatus::Running])?;
        // The deal is settled at the start, and only a duplicate one takes any.
        let takes_entropy =
            tournament.status == TournamentStatus::Open && tournament.setup.is_duplicate();
        let entropy = entropy.filter(|_| takes_entropy).map(hash_entropy);
        let entropy = entropy.filter(|hash| !tournament.entropy.contains(hash));
        let place = tournament.place_of(user);
        let is_in = place.is_some_and(|place| tournament.entrants[place].withdrawn.is_none());
        if !is_in || entropy.is_some() {
            self.check_room(user)?;
            self.record(Some(user), Action::Enter { user, entropy })?;
        }
        Ok(self)
    }

    /// Lists a user as willing to take an entrant's place.
    pub fn reserve(mut self, user: UserId) -> Next {
        if !self.tournament().reserves.contains(&user) {
            self.check_room(user)?;
            self.record(Some(user), Action::Reserve { user })?;
        }
        Ok(self)
    }

    /// A user withdraws from the rounds to come. Their running game is theirs to finish or resign.
    pub fn leave(mut self, user: UserId) -> Next {
        if self.tournament().available().contains(&user) {
            let why = Withdrawal::Own;
            self.record(Some(user), Action::Withdraw { user, why })?;
        }
        Ok(self)
    }

    pub fn start(mut self, by: UserId, ids: &mut dyn FnMut() -> GameId) -> Next {
        self.record(Some(by), Action::Start {})?;
        self.go_on(ids)?;
        Ok(self)
    }

    /// Takes an entrant or a reserve out for good.
    pub fn withdraw(mut self, by: UserId, user: UserId) -> Next {
        if !self.tournament().barred.contains(&user) {
            let why = Withdrawal::Organiser;
            self.record_act(by, Action::Withdraw { user, why })?;
            self.tell([user], &Topic::Removed);
        }
        Ok(self)
    }

    pub fn replace(mut self, by: UserId, user: UserId, with: UserId) -> Next {
        self.record_act(by, Action::Replace { user, with })?;
        self.tell([user], &Topic::Removed);
        self.tell([with], &Topic::TakenIn);
        Ok(self)
    }

    pub fn extend(mut self, by: UserId, ends_at: Timestamp) -> Next {
        let latest = self.now + SignedDuration::from_hours(24 * i64::from(MAX_ROUND_DAYS));
        ErrorKind::Invalid.unless(
            ends_at <= latest,
            text!("tournament-extension-length", days = MAX_ROUND_DAYS),
        )?;
        let ends_at = timestamp(ends_at.as_millisecond());
        self.record_act(by, Action::Extend { ends_at })?;
        self.tell(self.tournament().available(), &Topic::Extended { ends_at });
        Ok(self)
    }

    /// Sets a game's result. A placing may name whoever was paired, or whoever has their place now.
    pub fn rule(mut self, by: UserId, game: GameId, placings: &[Placing]) -> Next {
        let tournament = self.tournament();
        let (round, table) = tournament.find_game(game)?;
        let places = &tournament.rounds[round].tables[table].places;
        let rank = |place: &usize| {
            let is_meant =
                |placing: &&Placing| tournament.places.get(&placing.user_id) == Some(place);
            Some(placings.iter().find(is_meant)?.rank)
        };
        let ranks = places.iter().map(rank).collect::<Option<Vec<_>>>();
        let ranks = ranks.filter(|ranks| ranks.len() == placings.len());
        let users = Vec::from_iter(places.iter().map(|place| tournament.entrants[*place].user));
        let ranks = ranks.unwrap_or_default();
        self.record_act(by, Action::Rule { game, ranks })?;
        let round = round as u32 + 1;
        self.tell(users, &Topic::Ruled { round });
        if self.tournament().status == TournamentStatus::Finished {
            self.tell_standings();
        }
        Ok(self)
    }

    /// `by` is `None` if nobody is left who could start it.
    pub fn cancel(mut self, by: Option<UserId>) -> Next {
        self.record(by, Action::Cancel {})?;
        self.tell(self.tournament().available(), &Topic::Cancelled);
        self.tell_club(Topic::Cancelled);
        Ok(self)
    }
}
