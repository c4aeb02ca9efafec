//! What lists need to know of a game. All of it is public, and can be rebuilt.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use utoipa::ToSchema;

use super::standings::{Standing, is_rated, rank, standings};
use crate::bots::Bot;
use crate::ids::{ClubId, GameId, TournamentId, UserId};
use crate::log::{AbortReason, Allowed, Clock, Motion, Pool, Seating};
use crate::people::{NOBODY, People, name_seats, nameable};
use crate::rules::{Outcome, Seat};
use crate::schema::AnyOptions;
use crate::table::{Chair, Leaving, Millis, SHORTEST_SILENCE, Status, Table, timestamp};
use crate::text::{Message, Text};

/// What a game is shown with that its log does not hold.
#[derive(Clone, Copy)]
pub struct Labels<'a> {
    /// The creator's name for the game.
    pub title: Option<&'a str>,
    pub club: Option<ClubId>,
    /// It is played with its club's own component set, and so is not rated.
    pub club_set: bool,
    pub sealed: bool,
    pub people: &'a People,
}

impl Labels<'_> {
    /// No title, and everybody is called by their seat.
    pub const NONE: Labels<'static> = Labels {
        title: None,
        club: None,
        club_set: false,
        sealed: false,
        people: &NOBODY,
    };
}

/// A game without its position: what anybody who may see it is told.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[schema(as = GameSummary)]
pub struct Summary {
    pub id: GameId,
    #[schema(example = "notre-dame")]
    pub ruleset: String,
    /// The rules version that the game started with, and keeps.
    pub version: u32,
    #[schema(value_type = AnyOptions)]
    pub options: Value,
    /// The creator's name for the game. Plain text.
    #[schema(required)]
    pub title: Option<String>,
    pub status: Status,
    /// The number of the latest entry in the log.
    pub seq: u32,
    /// Counted from 1; 0 before the first round.
    pub round: u32,
    pub seats: Vec<SeatState>,
    /// The seats that must decide.
    pub waiting_for: Vec<Seat>,
    /// The board's result. A bot may have won it for a player who left: show `standings` instead.
    #[schema(required)]
    pub outcome: Option<Outcome>,
    /// The players' result, the best first, as the ratings count it. Whoever left ranks below all
    /// who stayed. A game that was aborted after somebody left has one too.
    #[schema(required)]
    pub standings: Option<Vec<Standing>>,
    #[schema(required)]
    pub abort_reason: Option<AbortReason>,
    /// The nil UUID in a tournament's game, as is `host`.
    pub creator: UserId,
    /// Who arranges and starts the table: its creator, unless they have passed that on.
    pub host: UserId,
    pub created_at: Timestamp,
    /// The time of the latest entry.
    pub updated_at: Timestamp,
    #[schema(required)]
    pub clock: Option<Clock>,
    pub seating: Seating,
    /// If not, its host starts it.
    pub start_when_full: bool,
    /// Only its players and those invited can see it; in a club, its players and the club's members.
    pub private: bool,
    /// The club whose table it is. That club may have been closed since.
    #[schema(required)]
    pub club: Option<ClubId>,
    /// Its creator chose the seed, and so may know the deal.
    pub seeded: bool,
    /// The game that it was forked from; its players may know the deal.
    #[schema(required)]
    pub fork: Option<ForkOrigin>,
    /// It came from a record that a user uploaded, and this server does not vouch for it. Its
    /// seats have no `user_id`, and `creator`, `host` and `fork.game` are the nil UUID.
    pub imported: bool,
    /// Whether it counts in the server's ratings.
    pub rated: bool,
    /// Null before the start, and in older games, which count as `people`. `mixed` is not rated.
    #[schema(required)]
    pub pool: Option<Pool>,
    /// The end of a pause that the players have agreed on. It may have passed since the latest entry.
    #[schema(required)]
    pub paused_until: Option<Timestamp>,
    pub motions: Vec<OpenMotion>,
    #[schema(required)]
    pub tournament: Option<TournamentPlace>,
}

/// A game's place in a tournament.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct TournamentPlace {
    pub id: TournamentId,
    /// The tournament's round, counted from 1.
    pub round: u32,
    /// Counted from 1.
    pub table: u32,
    /// The game is the final, whose `round` is one more than the tournament's `rounds`.
    #[serde(default)]
    #[schema(required)]
    pub is_final: bool,
    /// All tables of the round have the same deal. Such a game is not rated.
    pub duplicate: bool,
    pub allow: Allowed,
    /// The round was over before the game, so bots play the rest.
    pub played_out: bool,
    /// The substitutes and reserves who have taken a seat over, the earliest first.
    pub takeovers: Vec<Takeover>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Takeover {
    pub seat: Seat,
    pub user_id: UserId,
}

/// A motion that not everybody has agreed to yet.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct OpenMotion {
    /// Send it back as it is, to agree or to decline.
    pub motion: Motion,
    pub proposed_by: Seat,
    /// The seats that have yet to agree.
    pub waiting_for: Vec<Seat>,
}

/// Where a fork branched off.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct ForkOrigin {
    pub game: GameId,
    pub seq: u32,
    /// Whether what no seat knew was shuffled anew.
    pub fresh_future: bool,
}

/// A seat and whoever plays it. With random seating, the numbers change at the start.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct SeatState {
    pub seat: Seat,
    /// Null for a free seat or a bot's.
    #[schema(required)]
    pub user_id: Option<UserId>,
    /// Who started the game in this seat, and answers for its result. Before the start, `user_id`.
    #[schema(required)]
    pub starter_id: Option<UserId>,
    /// What sentences call the seat; null while it is free. Plain text.
    #[schema(value_type = Option<String>, required)]
    #[serde(deserialize_with = "stored_name")]
    pub name: Option<Text>,
    /// The user's account is marked as a program's.
    pub bot_account: bool,
    /// The user has erased their account.
    pub erased: bool,
    /// The server's bot that plays the seat; beside a `user_id`, since that user resigned or forfeited.
    #[schema(required)]
    pub bot: Option<Bot>,
    /// How its user came to leave it to that bot.
    #[schema(required)]
    pub left: Option<Leaving>,
    /// The terms have changed, and the game cannot start until its user agrees or leaves.
    pub must_agree: bool,
    /// Since when the seat has been waited for.
    #[schema(required)]
    pub waiting_since: Option<Timestamp>,
    /// When its player's time is up; without a clock, when the others can claim the seat.
    #[schema(required)]
    pub deadline: Option<Timestamp>,
    /// With a bank: what it held before the present wait.
    #[schema(required)]
    pub bank_seconds: Option<u32>,
    /// The end of its player's latest vacation.
    #[schema(required)]
    pub away_until: Option<Timestamp>,
    /// The vacation allowance not yet taken or booked.
    pub vacation_seconds: u32,
    /// Turns missed in a row; the third forfeits the seat.
    pub missed_turns: u8,
    pub votes_to_abort: bool,
}

impl Summary {
    /// The summary as a client is shown it.
    pub fn of(table: &Table, labels: Labels<'_>) -> Summary {
        Summary::unlabelled(table).labelled(labels)
    }

    /// What the log alone says. It is for storing, and must be [`labelled`](Self::labelled) before it
    /// is shown: names change, and an imported game's seats still hold the ids in its record.
    pub fn unlabelled(table: &Table) -> Summary {
        let config = table.config();
        let seats = table
            .chairs()
            .map(|(seat, chair)| SeatState::of(table, seat, chair));
        let (seats, now) = (Vec::from_iter(seats), table.updated_at().as_millisecond());
        let motions = table.open_motions(now).map(|pending| OpenMotion {
            motion: pending.motion,
            proposed_by: pending.proposed_by,
            waiting_for: table.undecided(pending),
        });
        Summary {
            id: table.id(),
            ruleset: config.ruleset.clone(),
            version: config.version,
            options: config.options.clone(),
            title: None,
            status: table.status(),
            seq: table.seq(),
            round: table.round(),
            standings: standings(table),
            seats,
            waiting_for: table.waiting().iter().collect(),
            outcome: table.outcome().cloned(),
            abort_reason: table.abort_reason(),
            creator: table.creator(),
            host: table.host(),
            created_at: table.created_at(),
            updated_at: table.updated_at(),
            clock: config.clock,
            seating: config.seating,
            start_when_full: config.start_when_full,
            private: config.private,
            club: None,
            seeded: config.seed.is_some(),
            fork: config.fork.as_ref().map(|fork| ForkOrigin {
                game: fork.game,
                seq: fork.seq,
                fresh_future: fork.fresh_future,
            }),
            imported: table.is_imported(),
            rated: is_rated(table),
            pool: table.pool(),
            paused_until: table.paused_until(now),
            motions: motions.collect(),
            tournament: (table.tournament().and(config.tournament.as_ref())).map(|terms| {
                TournamentPlace {
                    id: terms.id,
                    round: terms.round,
                    table: terms.table,
                    is_final: terms.is_final,
                    duplicate: terms.deal.is_some(),
                    allow: terms.allow,
                    played_out: table.is_played_out(),
                    takeovers: (table
                        .takeovers()
                        .map(|(seat, user_id)| Takeover { seat, user_id }))
                    .collect(),
                }
            }),
        }
    }

    /// Works out what the first release left out of the summaries that it stored. Those do not say
    /// who started in a seat that was handed over, until they are rebuilt from their logs.
    pub fn complete(&mut self) {
        for seat in &mut self.seats {
            if seat.user_id.is_some() && seat.bot.is_some() && seat.left.is_none() {
                let misses = if self.clock.is_some() { 3 } else { 1 };
                seat.left = Some(match seat.missed_turns >= misses {
                    true => Leaving::Forfeited,
                    false => Leaving::Resigned,
                });
            }
        }
        if self.standings.is_none() && self.outcome.is_some() {
            let seats = self.seats.iter().map(|s| (s.seat, s.starter_id, s.left));
            self.standings = Some(rank(seats, self.outcome.as_ref(), |_| 0));
        }
    }

    /// Leaves out a motion to pause that has lapsed since the latest entry.
    pub fn drop_lapsed_motions(&mut self, now: Timestamp) {
        let has_lapsed = |motion| matches!(motion, Motion::Pause { until } if until <= now);
        self.motions.retain(|open| !has_lapsed(open.motion));
    }

    /// Whether being away until then could cost this seat time, or without a clock the seat itself.
    pub fn is_exposed(&self, seat: &SeatState, until: Timestamp, now: Timestamp) -> bool {
        let runs_from = seat
            .away_until
            .max(self.paused_until)
            .unwrap_or(now)
            .max(now);
        let safe_until = match self.clock {
            Some(_) => runs_from,
            None => {
                (seat.deadline).unwrap_or(timestamp(runs_from.as_millisecond() + SHORTEST_SILENCE))
            }
        };
        self.status == Status::Running && safe_until < until
    }

    /// The users whom [`labelled`](Self::labelled) will look for. An imported game has none.
    pub fn users(&self) -> impl Iterator<Item = UserId> {
        let ours = if self.imported { &[][..] } else { &self.seats };
        ours.iter().filter_map(|seat| seat.user_id)
    }

    /// Fills in the title, the club and the names, and blanks the ids that an imported game came with.
    pub fn labelled(mut self, labels: Labels<'_>) -> Summary {
        self.title = labels.title.map(str::to_owned);
        self.club = labels.club;
        self.rated &= !labels.club_set;
        let people = nameable(labels.people, self.imported);
        let holders = self.seats.iter().map(|seat| (seat.user_id, seat.bot));
        let names = name_seats(&holders.collect::<Vec<_>>(), people);
        for seat in &mut self.seats {
            let taken = seat.user_id.is_some() || seat.bot.is_some();
            seat.name = taken.then(|| names.of(seat.seat));
            let person = seat.user_id.and_then(|user| people.get(&user));
            seat.bot_account = person.is_some_and(|person| person.is_bot);
            seat.erased = person.is_some_and(|person| person.is_erased);
        }
        if self.status == Status::Open {
            let taken = || self.seats.iter().filter(|seat| seat.user_id.is_some());
            let is_mixed = taken().any(|s| s.bot_account) && taken().any(|s| !s.bot_account);
            self.rated &= !is_mixed;
        }
        if self.imported {
            (self.creator, self.host) = (UserId::NIL, UserId::NIL);
            for seat in &mut self.seats {
                (seat.user_id, seat.starter_id) = (None, None);
            }
            for standing in self.standings.iter_mut().flatten() {
                standing.user_id = None;
            }
            if let Some(origin) = &mut self.fork {
                origin.game = GameId::NIL;
            }
        }
        self
    }
}

impl SeatState {
    fn of(table: &Table, seat: Seat, chair: &Chair) -> SeatState {
        let seconds = |millis: Millis| (millis / 1000) as u32;
        let timer = &chair.timer;
        let wait = if table.has_ended() { None } else { timer.wait };
        let deadline = if wait.is_some() && chair.bot.is_none() {
            timer.deadline()
        } else {
            None
        };
        let has_bank = table.config().clock.is_some_and(Clock::is_bank);
        let is_away = timer.away_until > table.updated_at().as_millisecond();
        SeatState {
            seat,
            user_id: chair.user,
            starter_id: chair.starter.or(chair.user),
            name: None,
            bot_account: false,
            erased: false,
            bot: chair.bot,
            left: chair.left.map(|left| left.how),
            must_agree: chair.must_agree,
            waiting_since: wait.map(|wait| timestamp(wait.since)),
            deadline: deadline.map(timestamp),
            bank_seconds: has_bank.then(|| seconds(timer.bank)),
            away_until: is_away.then(|| timestamp(timer.away_until)),
            vacation_seconds: seconds(timer.vacation),
            missed_turns: chair.missed,
            votes_to_abort: chair.votes_to_abort,
        }
    }
}

fn stored_name<'de, D: serde::Deserializer<'de>>(from: D) -> Result<Option<Text>, D::Error> {
    Ok(Option::<Message>::deserialize(from)?.map(|name| name.0))
}
