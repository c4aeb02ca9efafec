//! A review as its readers get it.

use serde::Serialize;
use utoipa::ToSchema;

use super::choice::Judgement;
use super::findings::Findings;
use super::line::Line;
use super::moments::{ChancePoint, RatedCommand, ReviewedDecision};
use super::rounded;
use super::seats::SeatReview;
use crate::engine::{Position, RawCommand};
use crate::json_text::{JsonText, LateJson};
use crate::people::{People, seat_names_after};
use crate::rules::{Names, Seat, Viewer};
use crate::schema::AnyView;
use crate::text::Text;

/// What the expert makes of a game. Every chance is one of winning, from 0 to 1.
#[derive(Debug, Serialize, ToSchema)]
pub struct Review {
    /// At the start, and after each turn that stood. Empty if no command was played.
    pub points: Vec<ChancePoint>,
    /// Every command that stood and had an alternative, in order.
    pub decisions: Vec<ReviewedDecision>,
    /// By seat.
    pub seats: Vec<SeatReview>,
}

/// What a seat saw when it decided, which may be in the middle of a turn.
#[derive(Debug, Serialize, ToSchema)]
pub struct DecisionScene {
    pub seat: Seat,
    #[schema(value_type = String)]
    pub question: Text,
    #[schema(value_type = AnyView)]
    pub view: LateJson,
}

impl Review {
    /// `None` unless the findings are whole, and those of this line.
    pub fn of(line: &Line, findings: &Findings, people: &People) -> Option<Review> {
        let seats = line.table.config().seats;
        let by_seat =
            |values: &Vec<f32>| (values.len() == usize::from(seats)).then(|| values.clone());
        let no_luck = vec![0.0; seats.into()];
        let (mut points, mut decisions) = (Vec::new(), Vec::new());
        if findings.steps() != line.steps() {
            return None;
        }
        if let (Some((start, opening)), Some(first)) = (&line.opening, findings.steps.first()) {
            let mut position = opening.copy();
            let (mut round, mut luck) = (position.stage().round, no_luck.clone());
            // If standing orders answered at the start, that entry gets its point below.
            if line.steps[0].seq != *start {
                points.push(ChancePoint {
                    seq: *start,
                    round,
                    chances: by_seat(&first.opening)?,
                    luck: no_luck.clone(),
                });
            }
            let mut names = seat_names_after(*start, &line.table, people);
            let mut named_at = *start;
            for (index, (step, found)) in line.steps.iter().zip(&findings.steps).enumerate() {
                if line.table.has_handover_after(named_at) {
                    (names, named_at) = (seat_names_after(step.seq, &line.table, people), step.seq);
                }
                if let Some(judgement) = &found.judgement {
                    decisions.push(decision(line, index, &*position, judgement, &names)?);
                }
                for (sum, luck) in luck.iter_mut().zip(&found.luck) {
                    *sum = rounded(*sum + luck);
                }
                step.take(&mut *position);
                if line.ends_entry(index) {
                    points.push(ChancePoint {
                        seq: step.seq,
                        round: std::mem::replace(&mut round, position.stage().round),
                        chances: by_seat(&found.chances)?,
                        luck: std::mem::replace(&mut luck, no_luck.clone()),
                    });
                }
            }
        }
        let seats =
            Seat::all(seats).map(|seat| SeatReview::of(seat, line, people, &points, &decisions));
        Some(Review {
            seats: seats.collect(),
            points,
            decisions,
        })
    }
}

fn decision(
    line: &Line,
    index: usize,
    position: &dyn Position,
    judgement: &Judgement,
    names: &Names,
) -> Option<ReviewedDecision> {
    let (step, table) = (&line.steps[index], &line.table);
    let rate = |command: &RawCommand, chance| {
        Some(RatedCommand {
            command: JsonText::of(command),
            label: names.fill_in(position.label(step.seat, command)?),
            chance: rounded(chance).min(1.0),
        })
    };
    let played = rate(step.command.as_ref()?, judgement.chance)?;
    let best = match &judgement.better {
        Some(better) => rate(better, judgement.chance + judgement.loss)?,
        None => played.clone(),
    };
    let holder = table.holder_after(step.seq, step.seat);
    Some(ReviewedDecision {
        number: index,
        seq: step.seq,
        round: position.stage().round,
        seat: step.seat,
        user_id: holder.filter(|_| !table.is_imported()),
        name: names.of(step.seat),
        by: step.by,
        played,
        best,
        loss: judgement.loss,
        noise: judgement.noise,
        mistake: judgement.is_mistake(),
    })
}

impl DecisionScene {
    /// `None` if no command has this number.
    pub fn of(line: &Line, number: usize, people: &People) -> Option<DecisionScene> {
        let step = line.steps.get(number);
        let step = step.filter(|step| step.command.is_some())?;
        let position = line.before(number)?;
        let names = seat_names_after(step.seq, &line.table, people);
        Some(DecisionScene {
            seat: step.seat,
            question: names.fill_in(position.question(step.seat)),
            view: position.view(Viewer::Seat(step.seat)),
        })
    }
}
