//! Each seat's chance of winning, and how much of a change in it a draw has made.

use crate::engine::{Finality, Position, RawCommand};
use crate::rules::{Seat, Seed, Viewer};

/// How many other draws the real one is compared with.
const OTHER_DRAWS: u32 = 12;

/// By seat, with every hand open. Those who share a win share its chance.
pub(crate) fn chances(position: &dyn Position, seed: Seed) -> Vec<f32> {
    let Some(outcome) = position.outcome() else {
        return position.chances(Viewer::All, seed);
    };
    let share = 1.0 / outcome.winners.len() as f32;
    let won = |seat| {
        if outcome.winners.contains(&seat) {
            share
        } else {
            0.0
        }
    };
    Seat::all(outcome.scores.len() as u8).map(won).collect()
}

/// By seat, the chances after a command less their mean over all that it might have drawn instead.
/// The command is the same throughout, so none of this is choice. The real draw is one like the
/// others, so luck is zero on average, however good or bad the estimates are.
///
/// Empty if the command draws nothing.
pub(super) fn of(before: &dyn Position, seat: Seat, command: &RawCommand, seed: Seed) -> Vec<f32> {
    if !matches!(before.check(seat, command), Ok(Finality::Irreversible)) {
        return Vec::new();
    }
    let after = |draw: Option<u32>| {
        let mut world = before.copy();
        if let Some(number) = draw {
            world.reshuffle(seed.derive("draw", &[number]));
        }
        let played = world.play(seat, command);
        played.expect("what is legal does not depend on what no seat knows");
        chances(&*world, seed)
    };
    let real = after(None);
    let mut luck = vec![0.0; real.len()];
    for other in (0..OTHER_DRAWS).map(|number| after(Some(number))) {
        for (luck, (real, other)) in luck.iter_mut().zip(real.iter().zip(other)) {
            *luck += (real - other) / OTHER_DRAWS as f32;
        }
    }
    luck
}
