//! What a game is set up with. It never changes afterwards.

use serde::{Deserialize, Serialize};
use serde_json::Value;
use utoipa::ToSchema;

use super::{Clock, Fork, Reason, Refusal};
use crate::bots::Bot;
use crate::canonical::Digest;
use crate::engine::ComponentSet;
use crate::rules::Seat;
use crate::schema::AnyOptions;

const LONGEST_SEED: usize = 1000;

/// The terms of a game, as its first entry records them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Terms {
    pub(crate) ruleset: String,
    /// The rules version.
    pub(crate) version: u32,
    /// The hash of the component set.
    pub(crate) components: Digest,
    pub(crate) seats: u8,
    #[schema(value_type = AnyOptions)]
    pub(crate) options: Value,
    pub(crate) bots: Vec<BotSeat>,
    pub(crate) clock: Option<Clock>,
    pub(crate) seating: Seating,
    pub(crate) start_when_full: bool,
    pub(crate) private: bool,
    /// A seed that the creator chose, in place of the secret and the players' entropy.
    pub(crate) seed: Option<String>,
    pub(crate) fork: Option<Fork>,
}

/// A bot, and where it sits until the start.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct BotSeat {
    pub(crate) seat: Seat,
    pub(crate) bot: Bot,
}

/// How seats are given out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Seating {
    /// Drawn from the seed at the start.
    #[default]
    Random,
    /// Everybody keeps the seat that they took.
    Chosen,
}

/// What a creator asks for.
#[derive(Clone)]
#[non_exhaustive]
pub struct Proposal {
    pub components: ComponentSet,
    pub seats: u8,
    /// Null for the defaults.
    pub options: Value,
    /// The seats that the creator takes: one, or in a fork any number.
    pub own_seats: Vec<Seat>,
    pub bots: Vec<Bot>,
    pub clock: Option<Clock>,
    pub seating: Seating,
    pub start_when_full: bool,
    pub private: bool,
    pub seed: Option<String>,
    pub(crate) version: u32,
    pub(crate) fork: Option<Fork>,
}

impl Proposal {
    /// A public game under the current rules, without bots or clock.
    pub fn new(components: ComponentSet, seats: u8) -> Proposal {
        Proposal {
            version: components.ruleset().version(),
            components,
            seats,
            options: Value::Null,
            own_seats: vec![Seat(0)],
            bots: Vec::new(),
            clock: None,
            seating: Seating::Random,
            start_when_full: true,
            private: false,
            seed: None,
            fork: None,
        }
    }

    pub(super) fn terms(&self) -> Result<Terms, Refusal> {
        let invalid = |cause| Reason::Invalid.because(cause);
        let title = self.components.ruleset();
        title
            .check_seats(self.seats)
            .map_err(|cause| invalid(cause.to_string()))?;
        Reason::Invalid.unless(!self.own_seats.is_empty(), "The creator must take a seat.")?;
        let mut free: Vec<_> = Seat::all(self.seats).collect();
        free.retain(|seat| !self.own_seats.contains(seat));
        let Some(first_bot) = free.len().checked_sub(self.bots.len()) else {
            return Err(invalid(format!(
                "There is room for at most {} bots.",
                free.len()
            )));
        };
        if self
            .seed
            .as_ref()
            .is_some_and(|seed| seed.chars().count() > LONGEST_SEED)
        {
            return Err(invalid(format!(
                "A seed has at most {LONGEST_SEED} characters."
            )));
        }
        let bots = free[first_bot..].iter().zip(&self.bots);
        Ok(Terms {
            ruleset: title.id().to_owned(),
            version: self.version,
            components: self.components.hash(),
            seats: self.seats,
            options: title
                .read_options(&self.options)
                .map_err(|cause| invalid(cause.to_string()))?,
            bots: bots.map(|(&seat, &bot)| BotSeat { seat, bot }).collect(),
            clock: self.clock.map(Clock::with_defaults),
            seating: self.seating,
            start_when_full: self.start_when_full,
            private: self.private,
            seed: self.seed.clone(),
            fork: self.fork.clone(),
        })
    }
}

impl Terms {
    /// Checks terms that may come from a stranger's record.
    pub(super) fn check(&self, components: &ComponentSet) -> Result<(), String> {
        let title = components.ruleset();
        if self.ruleset != title.id() || self.components != components.hash() {
            return Err("The component set is not the one that the game was created with.".into());
        }
        if !(1..=title.version()).contains(&self.version) {
            return Err(format!(
                "The game uses version {} of {}; this program knows versions 1 to {}.",
                self.version,
                title.name(),
                title.version()
            ));
        }
        title
            .check_seats(self.seats)
            .map_err(|cause| cause.to_string())?;
        title
            .read_options(&self.options)
            .map_err(|cause| cause.to_string())?;
        let in_order = self.bots.is_sorted_by(|a, b| a.seat < b.seat);
        if !in_order || self.bots.iter().any(|bot| bot.seat.0 >= self.seats) {
            return Err("The bots' seats must exist, in rising order.".into());
        }
        self.clock.map_or(Ok(()), Clock::check)
    }

    /// A known deal or a bot would make a rating meaningless.
    pub(super) fn rated(&self) -> bool {
        self.bots.is_empty() && self.seed.is_none() && self.fork.is_none()
    }
}
