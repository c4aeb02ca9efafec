//! What a viewer cannot know: guesses at it, and the commands that reveal it.

use super::command::Command;
use super::event::Log;
use super::ids::Piece;
use super::state::{MARKET_SPACES, Orleans, Task};
use crate::rules::{Seat, Seed, Stream, Viewer};

impl Orleans {
    pub(super) fn guess(&mut self, viewer: Viewer, seed: Seed) {
        self.seed = seed;
        let stream = &mut seed.stream("guess", &[]);
        for seat in Seat::all(self.seat_count()).filter(|seat| !viewer.sees(*seat)) {
            self.guess_plan(seat, stream);
            if let Some(Task::Bathhouse { drawn }) = self.task(seat) {
                // Had a corpse been drawn, everybody would have seen it.
                let followers = self.players[seat].bag.only(|piece| piece != Piece::Corpse);
                let drawn = followers.sample(drawn.total() as u8, stream);
                self.players[seat].tasks.pop();
                self.ask(seat, Task::Bathhouse { drawn });
            }
        }
        if self.options.plague {
            self.guess_indulgences(viewer, stream);
        }
    }

    /// A seat that is still planning has placed nothing; one that is done has filled what it could.
    fn guess_plan(&mut self, seat: Seat, stream: &mut Stream) {
        let Some(board) = self.players[seat].before_planning else {
            return;
        };
        self.players[seat].board = board;
        if self.task(seat).is_some() {
            return;
        }
        let mut steps = Vec::new();
        loop {
            let crowded = self.players[seat].market_load() > MARKET_SPACES;
            steps.clear();
            self.offer_planning(seat, &mut |command| match command {
                Command::Fill { place } if self.check_effect(seat, place).is_ok() => {
                    steps.push(command)
                }
                Command::Assign { .. } if crowded => steps.push(command),
                _ => {}
            });
            if steps.is_empty() {
                return;
            }
            self.execute_planning(seat, steps[stream.below(steps.len())], &mut Log::silent());
            self.players[seat].tasks.pop();
        }
    }

    /// Tries the command on a copy. Until chance first acts or a secret is first shown, what
    /// follows from a command depends only on the seat's view, and so does this answer.
    pub(super) fn reveals(&self, seat: Seat, command: Command) -> bool {
        match (self.task(seat), command) {
            (Some(Task::Plan), Command::Assign { .. } | Command::Fill { .. }) => false,
            (_, Command::Draw { count: 1.. }) => true,
            _ => {
                let (mut after, log) = (self.clone(), &mut Log::silent());
                after.execute(seat, command, log);
                after.play_on(log);
                after.revelations != self.revelations
            }
        }
    }
}
