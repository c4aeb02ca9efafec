//! The injected clock, which runs on in real time between its jumps.

use jiff::Timestamp;

use super::shown::Millis;

fn wall() -> Millis {
    Timestamp::now().as_millisecond()
}

#[derive(Default)]
pub(super) struct Calendar {
    /// Where each jump began, and its length.
    jumps: Vec<(Millis, Millis)>,
    ahead: Millis,
}

impl Calendar {
    pub(super) fn now(&self) -> Millis {
        wall() + self.ahead
    }

    pub(super) fn jump(&mut self, by: Millis) {
        self.jumps.push((self.now(), by));
        self.ahead += by;
    }

    /// How much of this span has really passed.
    pub(super) fn real_time(&self, from: Millis, until: Millis) -> Millis {
        // The server may read the clock for a moment after the simulator has decided on a jump.
        let is_within = |(at, by): &&(Millis, Millis)| (from..until).contains(&(at + by / 2));
        let skipped = self.jumps.iter().filter(is_within).map(|(_, by)| by);
        until - from - skipped.sum::<Millis>()
    }
}
