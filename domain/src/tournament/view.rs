//! A tournament as it is shown. Whoever may see it is shown the same, so it holds nothing of a table
//! that is sealed.

use std::collections::{BTreeMap, BTreeSet};

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use utoipa::ToSchema;

use super::entry::{TournamentAction, TournamentEntry, TournamentFormat, Withdrawal};
use super::points::{self, Points};
use super::state::{Round, Tournament, TournamentStatus};
use crate::canonical::Digest;
use crate::ids::{ClubId, GameId, TournamentId, UserId};
use crate::log::{Allowed, Clock, pool_entropy};
use crate::people::People;
use crate::rules::Seat;
use crate::schema::AnyOptions;
use crate::table::Leaving;
use crate::text;
use crate::text::{Text, ToText};

/// What a tournament is shown with that its log does not hold.
pub struct TournamentLabels<'a> {
    pub name: &'a str,
    pub club: Option<ClubId>,
    /// The [users](Tournament::users).
    pub people: &'a People,
    /// Organisers' reasons, by the number of their entry.
    pub reasons: &'a BTreeMap<u32, String>,
    pub reader: Option<UserId>,
    pub may_organise: bool,
}

/// A tournament without its games and standings.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct TournamentSummary {
    pub id: TournamentId,
    /// Plain text.
    #[schema(example = "Winter league")]
    pub name: String,
    /// Null if it is open to all.
    #[schema(required)]
    pub club: Option<ClubId>,
    pub creator: UserId,
    pub created_at: Timestamp,
    pub status: TournamentStatus,
    #[schema(example = "notre-dame")]
    pub ruleset: String,
    #[schema(value_type = AnyOptions)]
    pub options: Value,
    /// The most at a table.
    pub seats: u8,
    /// Without the final.
    pub rounds: u32,
    pub format: TournamentFormat,
    /// How many of the best play a final after the rounds. Null if there is none.
    #[schema(required)]
    pub finalists: Option<u8>,
    /// All tables of a round get the same deal.
    pub duplicate: bool,
    pub clock: Clock,
    /// After this long, bots finish a round's games.
    pub round_seconds: u32,
    pub allow: Allowed,
    /// The latest round that has begun, counted from 1; 0 before the first.
    pub round: u32,
    /// Without those who have withdrawn. Once it has finished, all who are in the standings.
    pub entrant_count: u32,
}

/// A tournament, with its games and standings.
#[derive(Serialize, ToSchema)]
#[schema(as = Tournament)]
pub struct TournamentView {
    #[serde(flatten)]
    #[schema(inline)]
    pub summary: TournamentSummary,
    /// The number of the latest entry in its log.
    seq: u32,
    /// How points are given and ties are broken, in sentences.
    #[schema(value_type = Vec<String>)]
    scoring: Vec<Text>,
    /// When bots finish the present round's games. Null if no round is being played.
    #[schema(required)]
    round_ends_at: Option<Timestamp>,
    /// Null unless it is `duplicate`.
    #[schema(required)]
    deal: Option<TournamentDeal>,
    /// By round and table. A round is listed once all its games have started.
    pub games: Vec<TournamentGame>,
    /// The best first. Before the start, the entrants.
    pub standings: Vec<TournamentStanding>,
    /// Those who are willing to take an entrant's place.
    reserves: Vec<TournamentPerson>,
    /// What organisers have decided, the oldest first.
    acts: Vec<TournamentAct>,
    /// Null without a token.
    #[schema(required)]
    you: Option<TournamentYou>,
}

/// What binds the server to a duplicate deal. Each of the games' records is checked against it.
#[derive(Serialize, ToSchema)]
struct TournamentDeal {
    /// To each round's secret. They are fixed before anybody enters.
    commitments: Vec<Digest>,
    /// The hashes of the entrants' texts, in order.
    entropy: Vec<Digest>,
    /// The hash of those. It is fixed by the start.
    pooled_entropy: Digest,
}

#[derive(Serialize, ToSchema)]
pub struct TournamentPerson {
    pub user_id: UserId,
    /// Plain text.
    #[schema(value_type = String)]
    pub name: Text,
}

/// `sealed` is every table of a duplicate round until the last has ended.
#[derive(Clone, Copy, PartialEq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
enum TournamentGameStatus {
    Running,
    Sealed,
    Decided,
}

#[derive(Serialize, ToSchema)]
pub struct TournamentGame {
    id: GameId,
    round: u32,
    table: u32,
    is_final: bool,
    status: TournamentGameStatus,
    /// An organiser has set its result.
    ruled: bool,
    /// With any bot that fills a duplicate table.
    seats: u8,
    /// Those who hold the places, and once the game's result is in, those who played it. Bots take any
    /// further seats of a duplicate table.
    players: Vec<TournamentPlayer>,
}

/// An entrant at a table. The result is null until the game is `decided`.
#[derive(Serialize, ToSchema)]
struct TournamentPlayer {
    #[serde(flatten)]
    #[schema(inline)]
    person: TournamentPerson,
    seat: Seat,
    #[schema(required)]
    rank: Option<u32>,
    /// On the board. Null also after an abort, or a ruling that has changed the result.
    #[schema(required)]
    score: Option<i32>,
    #[schema(required)]
    left: Option<Leaving>,
    /// Null also in the final, which gives none.
    #[schema(required)]
    points: Option<f64>,
}

#[derive(Serialize, ToSchema)]
pub struct TournamentStanding {
    /// 1 for the best; equals share a rank.
    pub rank: u32,
    #[serde(flatten)]
    #[schema(inline)]
    pub person: TournamentPerson,
    pub points: f64,
    /// The first tie-break.
    pub wins: u32,
    /// The second: the mean points of their opponents.
    pub opposition: f64,
    /// The third: their total on the board, in the games that they stayed in.
    pub score: i64,
    /// Their rank in the final, which comes before the points.
    #[schema(required)]
    pub final_rank: Option<u32>,
    #[schema(required)]
    pub withdrawn: Option<Withdrawal>,
    /// Their row of the cross table: an item for each round that has begun.
    pub rounds: Vec<TournamentCell>,
}

#[derive(Clone, Copy, Default, Serialize, ToSchema)]
pub struct TournamentCell {
    /// Null if they did not play.
    #[schema(required)]
    game: Option<GameId>,
    bye: bool,
    /// At their table.
    #[schema(required)]
    rank: Option<u32>,
    #[schema(required)]
    pub points: Option<f64>,
}

#[derive(Clone, Copy, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
enum TournamentActKind {
    Withdrawal,
    Replacement,
    Extension,
    Ruling,
    Cancellation,
}

#[derive(Serialize, ToSchema)]
struct TournamentAct {
    seq: u32,
    at: Timestamp,
    kind: TournamentActKind,
    by: TournamentPerson,
    /// What was decided, as a sentence. Plain text.
    #[schema(value_type = String)]
    text: Text,
    /// Plain text. Null if none was given, or its author's account is erased.
    #[schema(required)]
    reason: Option<String>,
    /// The game of a ruling.
    #[schema(required)]
    game: Option<GameId>,
}

#[derive(Serialize, ToSchema)]
struct TournamentYou {
    may_organise: bool,
    /// You have a place, and have not withdrawn.
    entered: bool,
    reserve: bool,
    /// An organiser has taken you out, and you cannot enter again.
    barred: bool,
    /// That of your place in the present round. A reserve gets no seat in it if that was already lost.
    /// This is null for as long as they have none at a sealed table, which they cannot see then.
    #[schema(required)]
    game: Option<GameId>,
}

fn shown(points: Points) -> f64 {
    f64::from(points) / 100.0
}

impl TournamentView {
    /// For a reader who is not admitted to the game of their place.
    pub fn hide_own_game(&mut self) {
        if let Some(you) = &mut self.you {
            you.game = None;
        }
    }
}

impl TournamentLabels<'_> {
    fn person(&self, user_id: UserId) -> TournamentPerson {
        let person = self.people.get(&user_id);
        let name = person.map_or_else(|| text!("seat-former-player"), ToText::to_text);
        TournamentPerson { user_id, name }
    }
}

impl Tournament {
    /// Everybody whom its view may name.
    pub fn users(&self) -> BTreeSet<UserId> {
        let organisers = self.acts.iter().filter_map(|act| act.by);
        let others = organisers.chain(self.barred.iter().copied());
        self.members().into_iter().chain(others).collect()
    }

    fn begun(&self) -> impl Iterator<Item = &Round> {
        let rounds = self.rounds.iter().map(|round| &**round);
        rounds.filter(|round| round.ends_at.is_some())
    }

    pub fn summary(&self, name: &str, club: Option<ClubId>) -> TournamentSummary {
        let setup = &self.setup;
        TournamentSummary {
            id: self.id,
            name: name.to_owned(),
            club,
            creator: self.creator,
            created_at: self.created_at,
            status: self.status,
            ruleset: setup.ruleset.clone(),
            options: setup.options.clone(),
            seats: setup.seats,
            rounds: setup.rounds,
            format: setup.format,
            finalists: setup.finalists,
            duplicate: setup.is_duplicate(),
            clock: setup.clock,
            round_seconds: setup.round_seconds,
            allow: setup.allow,
            round: self.begun().count() as u32,
            entrant_count: match self.status {
                TournamentStatus::Finished => self.entrants.len() as u32,
                _ => self.active().count() as u32,
            },
        }
    }

    pub fn view(&self, labels: &TournamentLabels<'_>) -> TournamentView {
        let (games, mut cells) = self.games(labels);
        let standings = self.standings().into_iter().map(|line| {
            let entrant = &self.entrants[line.place];
            TournamentStanding {
                rank: line.rank,
                person: labels.person(entrant.user),
                points: shown(line.points),
                wins: line.wins,
                opposition: shown(line.opposition),
                score: line.score,
                final_rank: line.final_rank,
                withdrawn: entrant.withdrawn,
                rounds: std::mem::take(&mut cells[line.place]),
            }
        });
        let is_running = self.status == TournamentStatus::Running;
        TournamentView {
            summary: self.summary(labels.name, labels.club),
            seq: self.seq,
            scoring: self.scoring(),
            round_ends_at: (self.current_round()).and_then(|r| r.ends_at.filter(|_| is_running)),
            deal: self.setup.is_duplicate().then(|| TournamentDeal {
                commitments: self.setup.commitments.clone(),
                entropy: self.entropy.clone(),
                pooled_entropy: pool_entropy(&self.entropy),
            }),
            games,
            standings: standings.collect(),
            reserves: (self.reserves.iter().map(|user| labels.person(*user))).collect(),
            acts: (self.acts.iter().filter_map(|act| self.act(act, labels))).collect(),
            you: labels.reader.map(|user| self.you(user, labels)),
        }
    }

    fn scoring(&self) -> Vec<Text> {
        let points = match self.setup.is_duplicate() {
            true => vec![
                text!("tournament-scoring-duplicate"),
                text!("tournament-scoring-uncompared"),
            ],
            false => vec![text!("tournament-scoring-table")],
        };
        let finals = (self.setup.finalists).map(|count| text!("tournament-scoring-final", count));
        let always = [
            text!("tournament-scoring-leaving"),
            text!("tournament-scoring-ties"),
        ];
        points.into_iter().chain(always).chain(finals).collect()
    }

    /// With each place's row of the cross table.
    fn games(
        &self,
        labels: &TournamentLabels<'_>,
    ) -> (Vec<TournamentGame>, Vec<Vec<TournamentCell>>) {
        let blank = vec![TournamentCell::default(); self.begun().count()];
        let (mut games, mut cells) = (Vec::new(), vec![blank; self.entrants.len()]);
        let is_duplicate = self.setup.is_duplicate();
        for (index, round) in self.begun().enumerate() {
            for place in &round.byes {
                let cell = &mut cells[*place][index];
                (cell.bye, cell.points) = (true, Some(shown(points::BYE)));
            }
            let results = points::of_round(round, is_duplicate);
            for ((table, result), number) in round.tables.iter().zip(results).zip(1..) {
                let mut players = Vec::new();
                for (seat, (user, place)) in table.holders.iter().zip(&table.places).enumerate() {
                    let own = result.as_ref().map(|result| result.seats[seat]);
                    let scored = result.as_ref().filter(|_| !round.is_final);
                    let cell = TournamentCell {
                        game: Some(table.game),
                        bye: false,
                        rank: own.map(|own| own.rank),
                        points: scored.map(|result| shown(result.points[seat])),
                    };
                    cells[*place][index] = cell;
                    players.push(TournamentPlayer {
                        person: labels.person(*user),
                        seat: Seat(seat as u8),
                        rank: cell.rank,
                        score: own.and_then(|own| own.score),
                        left: own.and_then(|own| own.left),
                        points: cell.points,
                    });
                }
                games.push(TournamentGame {
                    id: table.game,
                    round: index as u32 + 1,
                    table: number,
                    is_final: round.is_final,
                    status: match result {
                        Some(_) => TournamentGameStatus::Decided,
                        None if is_duplicate => TournamentGameStatus::Sealed,
                        None => TournamentGameStatus::Running,
                    },
                    ruled: table.ruling.is_some(),
                    seats: table.seats as u8,
                    players,
                });
            }
        }
        (games, cells)
    }

    fn act(&self, entry: &TournamentEntry, labels: &TournamentLabels<'_>) -> Option<TournamentAct> {
        use TournamentActKind as Kind;

        let (name, mut ruled_on) = (|user| labels.person(user).name, None);
        let (kind, text) = match entry.action {
            TournamentAction::Withdraw { user, .. } => (
                Kind::Withdrawal,
                text!("tournament-act-withdrawal", player = name(user)),
            ),
            TournamentAction::Replace { user, with } => (
                Kind::Replacement,
                text!(
                    "tournament-act-replacement",
                    player = name(user),
                    reserve = name(with)
                ),
            ),
            TournamentAction::Extend { ends_at } => (
                Kind::Extension,
                text!("tournament-act-extension", until = Text::moment(ends_at)),
            ),
            TournamentAction::Rule { game, ref ranks } => {
                let (round, table) = self.find_game(game).ok()?;
                let ruled = &self.rounds[round].tables[table];
                // The points go to whoever holds the place now.
                let holders = ruled.places.iter().map(|place| self.entrants[*place].user);
                let mut ranked = Vec::from_iter(ruled.renumbered(ranks).into_iter().zip(holders));
                ranked.sort_by_key(|(rank, _)| *rank);
                let placing = |(rank, user): (u32, UserId)| {
                    text!("tournament-act-rank", rank, player = name(user))
                };
                let ranks = Text::commas(ranked.into_iter().map(placing));
                ruled_on = Some(game);
                let text = match self.rounds[round].is_final {
                    true => text!("tournament-act-ruling-final", ranks),
                    false => text!(
                        "tournament-act-ruling",
                        round = round + 1,
                        table = table + 1,
                        ranks
                    ),
                };
                (Kind::Ruling, text)
            }
            TournamentAction::Cancel {} => {
                (Kind::Cancellation, text!("tournament-act-cancellation"))
            }
            _ => return None,
        };
        Some(TournamentAct {
            seq: entry.seq,
            at: entry.at,
            kind,
            by: labels.person(entry.by?),
            text,
            reason: labels.reasons.get(&entry.seq).cloned(),
            game: ruled_on,
        })
    }

    fn you(&self, user: UserId, labels: &TournamentLabels<'_>) -> TournamentYou {
        let place = self.place_of(user);
        let has_begun = self.begun().count() == self.rounds.len();
        TournamentYou {
            may_organise: labels.may_organise,
            entered: place.is_some_and(|place| self.entrants[place].withdrawn.is_none()),
            reserve: self.reserves.contains(&user),
            barred: self.barred.contains(&user),
            game: self.game_of(user).filter(|_| has_begun),
        }
    }
}
