//! One way in which a game could go on, as far as a seat can imagine it.

use crate::engine::{Defaults, Position, SeatOrders};
use crate::plans::{Condition, Question, Sight, Step};
use crate::rules::{Seat, Seed, Stream, Viewer};

/// It stands at the seat's next decision, or at the end.
pub(super) struct Future<'a> {
    pub(super) position: Box<dyn Position>,
    seat: Seat,
    orders: SeatOrders<'a>,
    stream: Stream,
}

impl<'a> Future<'a> {
    pub(super) fn new(real: &dyn Position, seat: Seat, orders: SeatOrders<'a>, seed: Seed) -> Self {
        let mut position = real.copy();
        position.resample(Viewer::Seat(seat), seed);
        let mut future = Future {
            position,
            seat,
            orders,
            stream: seed.stream("others", &[]),
        };
        future.let_others_play();
        future
    }

    fn let_others_play(&mut self) {
        let position = &mut *self.position;
        loop {
            let waiting = position.waiting();
            let (mover, command) = if waiting.contains(self.seat) {
                let Some(ordered) = position.standing_answer(self.seat, self.orders) else {
                    return;
                };
                (self.seat, ordered)
            } else {
                let Some(other) = waiting.iter().next() else {
                    return;
                };
                let ordered = position.standing_answer(other, SeatOrders::Default(Defaults::Bold));
                let guessed = || position.hunch_answer(other, &mut self.stream);
                (other, ordered.unwrap_or_else(guessed))
            };
            position.play(mover, &command).unwrap();
        }
    }

    pub(super) fn asks(&self, question: Question) -> bool {
        Question::of(&*self.position, self.seat) == Some(question)
    }

    /// Whether it asks this, or has got past the point where it would.
    pub(super) fn comes_to(&self, question: Question) -> bool {
        let own = Question::of(&*self.position, self.seat);
        own.is_some_and(|own| own == question || own.order() > question.order())
    }

    pub(super) fn meets_all(&self, conditions: &[Condition]) -> bool {
        let sight = Sight::of(&*self.position, self.seat);
        conditions.iter().all(|condition| condition.holds(&sight))
    }

    /// Plays a step as the server would. False if the plan stops at it.
    pub(super) fn take(&mut self, step: &Step) -> bool {
        let sight = Sight::of(&*self.position, self.seat);
        if step.stop_if.iter().any(|condition| condition.holds(&sight)) {
            return false;
        }
        let played = step
            .commands()
            .any(|c| self.position.play(self.seat, c).is_ok());
        self.let_others_play();
        played || step.optional
    }
}
