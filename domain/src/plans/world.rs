//! One guess at all that a seat cannot know, in which only that seat plays on.

use crate::engine::{Position, SeatOrders};
use crate::rules::{DecisionKind, Seat, Seed, Stage, Viewer};

/// It depends on the seat's knowledge and on `number` alone.
pub(super) fn guess(real: &dyn Position, seat: Seat, number: u32) -> Box<dyn Position> {
    let mut world = real.copy();
    let seed = Seed([0; 32]).derive("projection", &[number]);
    world.resample(Viewer::Seat(seat), seed);
    world.isolate(seat);
    world
}

/// Moves a world a little towards the seat's next decision. False if it is there, or has none.
pub(super) fn nudge(world: &mut dyn Position, seat: Seat, orders: SeatOrders<'_>) -> bool {
    if !world.waiting().contains(seat) {
        return world.outcome().is_none() && world.project(seat);
    }
    // Orders answer by what a round has dealt. Before that, the player may want to say otherwise.
    let answer = world.standing_answer(seat, orders);
    answer.is_some_and(|answer| !world.decision(seat).early && world.play(seat, &answer).is_ok())
}

/// A decision that a seat is asked, and when.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Question {
    pub(crate) stage: Stage,
    pub(crate) turn: u32,
    pub(crate) kind: DecisionKind,
}

impl Question {
    pub(crate) fn of(world: &dyn Position, seat: Seat) -> Option<Question> {
        world.waiting().contains(seat).then(|| Question {
            stage: world.stage(),
            turn: world.turn_number(seat),
            kind: world.decision(seat),
        })
    }

    /// Sorts questions as a game would ask them: an action is finished before the next is begun.
    pub(crate) fn order(self) -> impl Ord {
        (self.stage, self.turn, self.kind.opens)
    }
}
