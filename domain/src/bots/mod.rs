//! Players that decide from a seat's view alone.

pub(crate) mod expert;
mod judge;
mod network;
mod search;
pub(crate) mod training;

use std::str::FromStr;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::rules::{Journal, Outcome, Ruleset, Seat, Seed, Viewer};
pub(crate) use expert::Estimate;
#[cfg(feature = "testing")]
pub(crate) use search::pick_weighted;
pub use training::Lesson;

/// A bot that can take a seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Bot {
    /// Picks any legal command.
    Random,
    /// Searches ahead, knowing only what its seat knows.
    Strong,
    /// For beginners: makes sensible moves, but does not look ahead.
    Gentle,
    /// Searches with an evaluation that it has learned by self-play, knowing only what its seat knows.
    Expert,
}

impl Bot {
    pub(crate) fn strategy(self) -> Strategy {
        match self {
            Bot::Random => Strategy::Random,
            Bot::Strong => Strategy::Strong,
            Bot::Gentle => Strategy::Gentle,
            Bot::Expert => Strategy::Expert,
        }
    }
}

/// A way of playing in simulations.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strategy {
    Random,
    /// The yardstick for `Strong`: the same appraisal, one command ahead.
    Greedy,
    Gentle,
    Strong,
    Expert,
}

/// A name that is no [`Strategy`]'s.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no bot `{0}`; choose random, gentle, greedy, strong or expert")]
pub struct UnknownStrategy(String);

impl FromStr for Strategy {
    type Err = UnknownStrategy;

    fn from_str(name: &str) -> Result<Strategy, UnknownStrategy> {
        match name.trim().to_ascii_lowercase().as_str() {
            "random" => Ok(Strategy::Random),
            "greedy" => Ok(Strategy::Greedy),
            "gentle" => Ok(Strategy::Gentle),
            "strong" => Ok(Strategy::Strong),
            "expert" => Ok(Strategy::Expert),
            _ => Err(UnknownStrategy(name.to_owned())),
        }
    }
}

impl Strategy {
    /// Decides for a waiting seat. The same knowledge and seed give the same command.
    pub(crate) fn choose<R: Ruleset>(self, state: &R, seat: Seat, seed: Seed) -> R::Command {
        let mut legal = Vec::new();
        state.legal(seat, &mut legal);
        let index = match self {
            _ if legal.len() == 1 => 0,
            Strategy::Random => seed.stream("random", &[]).below(legal.len()),
            Strategy::Greedy => search::one_step(state, seat, &legal, seed),
            Strategy::Strong => search::playouts(state, seat, &legal, seed),
            Strategy::Gentle => {
                let world = search::guess(state, Viewer::Seat(seat), seed, 0);
                judge::shortlist(&world, seat, &mut legal);
                search::pick_hunch(&world, seat, &legal, &mut seed.stream("gentle", &[]))
            }
            Strategy::Expert => return expert::choose(state, seat, seed, R::EXPERT),
        };
        legal.swap_remove(index)
    }
}

/// A simulated game.
#[derive(Debug)]
pub struct Contest {
    pub outcome: Outcome,
    pub commands: u32,
}

pub(crate) fn contest<R: Ruleset>(mut state: R, players: &[Strategy], seed: Seed) -> Contest {
    let mut commands = 0;
    while let Some(seat) = state.waiting().iter().next() {
        let command = players[seat].choose(&state, seat, seed.derive("bot", &[commands]));
        state.apply(seat, &command, &mut Journal::silent());
        commands += 1;
    }
    let outcome = state
        .outcome()
        .expect("a game that waits for nobody has ended");
    Contest { outcome, commands }
}
