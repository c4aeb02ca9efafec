//! What a review comes to for each seat.

use serde::Serialize;
use utoipa::ToSchema;

use super::line::{BotSpell, DecidedBy, Line};
use super::moments::{ChancePoint, ReviewedDecision};
use super::rounded;
use crate::ids::UserId;
use crate::people::{People, seat_names_after};
use crate::rules::Seat;
use crate::text::Text;

const MAX_MISTAKES: usize = 3;
const MAX_DRAWS: usize = 2;
/// A draw that moves a seat's chance by less is no turning point.
const SMALLEST_SWING: f32 = 0.05;

/// One seat's game, whoever held it. Where a person played the seat, what a bot decided in their place is
/// left out, and so is the luck of its `bot_spells`.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct SeatReview {
    pub seat: Seat,
    /// How many decisions were judged.
    pub decisions: usize,
    /// How many of them were mistakes.
    pub mistakes: usize,
    /// The sum of those mistakes' `loss`.
    pub lost: f32,
    /// The sum of the seat's `luck`.
    pub luck: f32,
    /// Its three worst mistakes, and the two draws that moved its chance most, in the game's order.
    pub turning_points: Vec<TurningPoint>,
    /// When the seat's chances were a bot's, and not its player's.
    pub bot_spells: Vec<BotSpell>,
    /// Its starter, and then each substitute. Empty if the game never started.
    pub holders: Vec<HolderReview>,
}

/// The part of a seat's game for which one holder answers. It lasts until the next one's `from`.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct HolderReview {
    /// Null for a bot's own seat, and in an imported game.
    #[schema(required)]
    pub user_id: Option<UserId>,
    /// What they are called.
    #[schema(value_type = String)]
    pub name: Text,
    /// The entry that started the game, or at which they took the seat over.
    pub from: u32,
    pub decisions: usize,
    pub mistakes: usize,
    pub luck: f32,
}

/// A moment that mattered to a seat.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct TurningPoint {
    pub cause: TurningCause,
    /// Its entry.
    pub seq: u32,
    pub round: u32,
    /// What it added to the seat's chance of winning, or took from it.
    pub change: f32,
    /// The `number` of the mistake; null for luck.
    #[schema(required)]
    pub decision: Option<usize>,
}

/// The seat's own `choice`, or the `luck` of a draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum TurningCause {
    Choice,
    Luck,
}

impl SeatReview {
    pub(super) fn of(
        seat: Seat,
        line: &Line,
        people: &People,
        points: &[ChancePoint],
        all: &[ReviewedDecision],
    ) -> SeatReview {
        let bot_spells = line.bot_spells(seat);
        let is_own = |seq| !bot_spells.iter().any(|spell| spell.contains(seq));
        let points = Vec::from_iter(points.iter().filter(|point| is_own(point.seq)));
        let mut own = Vec::from_iter(all.iter().filter(|one| one.seat == seat && is_own(one.seq)));
        let by_hand =
            |one: &&ReviewedDecision| matches!(one.by, DecidedBy::Player | DecidedBy::Plan);
        if own.iter().any(by_hand) {
            own.retain(|decision| decision.by != DecidedBy::Bot);
        }
        let mistakes = own.iter().filter(|decision| decision.mistake);
        let choices = mistakes.clone().map(|decision| TurningPoint {
            cause: TurningCause::Choice,
            seq: decision.seq,
            round: decision.round,
            change: -decision.loss,
            decision: Some(decision.number),
        });
        let draws = points.iter().map(|point| TurningPoint {
            cause: TurningCause::Luck,
            seq: point.seq,
            round: point.round,
            change: point.luck[seat],
            decision: None,
        });
        let swings = draws.filter(|draw| draw.change.abs() >= SMALLEST_SWING);
        let mut turning_points = largest(choices, MAX_MISTAKES);
        turning_points.extend(largest(swings, MAX_DRAWS));
        turning_points.sort_by_key(|point| (point.seq, point.decision.unwrap_or(usize::MAX)));
        SeatReview {
            seat,
            decisions: own.len(),
            mistakes: mistakes.clone().count(),
            lost: rounded(mistakes.map(|decision| decision.loss).sum()),
            luck: rounded(points.iter().map(|point| point.luck[seat]).sum()),
            turning_points,
            bot_spells,
            holders: holders(seat, line, people, &points, &own),
        }
    }
}

/// Shares out the points and decisions that count for a seat.
fn holders(
    seat: Seat,
    line: &Line,
    people: &People,
    points: &[&ChancePoint],
    own: &[&ReviewedDecision],
) -> Vec<HolderReview> {
    let (table, start) = (&line.table, line.opening.iter().map(|(start, _)| *start));
    let arrivals = Vec::from_iter(start.chain(table.handovers_of(seat)));
    let departures = arrivals.iter().copied().skip(1).chain([u32::MAX]);
    let holder = |(&from, until): (&u32, u32)| {
        let time = from..until;
        let decisions = own.iter().filter(|one| time.contains(&one.seq));
        let points = points.iter().filter(|point| time.contains(&point.seq));
        HolderReview {
            user_id: (table.holder_after(from, seat)).filter(|_| !table.is_imported()),
            name: seat_names_after(from, table, people).of(seat),
            from,
            decisions: decisions.clone().count(),
            mistakes: decisions.filter(|one| one.mistake).count(),
            luck: rounded(points.map(|point| point.luck[seat]).sum()),
        }
    };
    arrivals.iter().zip(departures).map(holder).collect()
}

fn largest(points: impl Iterator<Item = TurningPoint>, count: usize) -> Vec<TurningPoint> {
    let mut points = Vec::from_iter(points);
    points.sort_by(|a, b| b.change.abs().total_cmp(&a.change.abs()));
    points.truncate(count);
    points
}
