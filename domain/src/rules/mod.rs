//! What every game implements.
//!
//! A game is a state machine of small decisions. It knows nothing of users, time or other games.
//! It implements five traits, each in the folder or file of that name under `games/GAME/`:
//!
//! | Trait | Says | May change |
//! |---|---|---|
//! | [`Rules`] | what is legal, and what it does | only in a new [`Version`] |
//! | [`Secrecy`] | who sees what, and how to guess the rest | yes, but a view's JSON only grows |
//! | [`Narration`] | how all that is put into words | yes |
//! | [`Heuristics`] | what standing orders and bots decide | yes |
//! | [`Features`] | what the `expert` bot's network is told | yes, with new weights |
//!
//! The last four build on `Rules`, which knows none of them.

mod chance;
mod components;
mod counts;
mod features;
mod heuristics;
mod ids;
mod journal;
mod narration;
mod planning;
mod progress;
mod seat;
mod secrecy;
mod setting;
mod version;

use std::fmt::Debug;
use std::ops::RangeInclusive;
use std::sync::Arc;

use serde::Serialize;
use serde::de::DeserializeOwned;
use utoipa::ToSchema;

use crate::text::Text;

pub(crate) use chance::{Seed, Stream};
pub use components::{Assumption, ComponentError};
pub(crate) use components::{ComponentFile, Components, format_of, wire_name};
pub(crate) use counts::{Counts, Kind};
pub(crate) use features::{Aim, Expertise, Features, Inputs};
pub(crate) use heuristics::{Heuristics, Search};
pub(crate) use ids::{Id, named};
pub(crate) use journal::Journal;
pub use narration::GlossaryEntry;
pub(crate) use narration::Narration;
pub(crate) use planning::{Alarm, Concern, DecisionKind};
pub use progress::Outcome;
pub(crate) use progress::Stage;
pub(crate) use seat::{Names, Seats};
pub use seat::{Seat, Viewer};
pub(crate) use secrecy::Secrecy;
pub(crate) use setting::ASK_IF_UNSURE;
pub use setting::{OptionConflict, Setting};
pub(crate) use version::Version;

/// A value that clients read. Its JSON form is permanent, and its doc comments become the API's.
pub(crate) trait Shown:
    Serialize + ToSchema + Clone + PartialEq + Debug + Send + Sync + 'static
{
}
impl<T: Serialize + ToSchema + Clone + PartialEq + Debug + Send + Sync + 'static> Shown for T {}

/// The fixed facts about a ruleset.
pub(crate) struct About {
    pub(crate) id: &'static str,
    /// The message of its name. That has the attributes `summary`, and `credits` for its designers
    /// and publisher.
    pub(crate) message: &'static str,
    /// Oldest first. New games use the last.
    pub(crate) versions: &'static [Version],
    pub(crate) seats: RangeInclusive<u8>,
    /// The phases of a round, in order; [`Stage::phase`] indexes it.
    pub(crate) phases: &'static [&'static str],
}

impl About {
    pub(crate) fn name(&self) -> Text {
        Text::message(self.message, Vec::new())
    }

    pub(crate) fn attribute(&self, name: &str) -> Text {
        Text::message(format!("{}.{name}", self.message), Vec::new())
    }

    pub(crate) fn newest(&self) -> &'static Version {
        self.versions.last().expect("a ruleset has a version")
    }

    pub(crate) fn version(&self, number: u32) -> Option<&'static Version> {
        self.versions
            .iter()
            .find(|version| version.number == number)
    }
}

/// Everything that decides how a game begins.
pub(crate) struct Setup<R: Rules> {
    /// Turns on the fixes made up to this version, each a named switch in the state.
    pub(crate) version: u32,
    pub(crate) options: R::Options,
    pub(crate) components: Arc<R::Components>,
    pub(crate) seats: u8,
    pub(crate) seed: Seed,
}

/// A whole game. `crate::harness` checks every promise that the five traits make.
pub(crate) trait Ruleset: Rules + Secrecy + Narration + Heuristics + Features {}
impl<R: Rules + Secrecy + Narration + Heuristics + Features> Ruleset for R {}

/// FROZEN. A game's state and its rules: all that replay depends on. A change that could alter
/// what any method answers in a stored game needs a new [`Version`], and a named switch in the
/// state that only that version turns on.
///
/// Bots clone and advance states by the thousand, so keep them small and flat.
pub(crate) trait Rules: Clone + PartialEq + Debug + Send + Sync + 'static {
    const ABOUT: About;

    /// A struct with `#[serde(default, deny_unknown_fields)]`. A field's `Default` is how games
    /// behave whose version does not offer it; [`options`](Self::options) has the default of those
    /// that do.
    type Options: Shown + DeserializeOwned + Default;
    type Components: Components;
    /// An enum with `#[serde(tag = "type", rename_all = "snake_case")]`. Stored in logs for ever.
    type Command: Shown + DeserializeOwned;
    /// Tagged like `Command`. Derived by replay, never stored.
    type Event: Shown;

    /// The fields of `Options` that this version offers, with their defaults. A new option or
    /// default comes with a new version; only the labels and help may change.
    fn options(version: u32) -> Vec<Setting>;

    /// Refuses options that do not go together.
    fn check_options(_options: &Self::Options) -> Result<(), OptionConflict> {
        Ok(())
    }

    /// Deals, and plays on to the first decision.
    fn setup(setup: Setup<Self>, journal: &mut Journal<Self::Event>) -> Self;

    /// The number of seats.
    fn seats(&self) -> u8;

    fn stage(&self) -> Stage;

    /// Where all seats take several steps at once within one phase, such as the picks of a draft:
    /// the one that the seat has come to. Each has a wait of its own, so clocks depend on this.
    fn simultaneous_step(&self, _seat: Seat) -> u8 {
        0
    }

    /// The seats that must decide; empty only at the end. It depends on nothing hidden.
    fn waiting(&self) -> Seats;

    /// Appends every legal command of a waiting seat, in a fixed order, none twice.
    /// No other seat's command may change this list while the seat is waiting.
    fn legal(&self, seat: Seat, into: &mut Vec<Self::Command>);

    /// Whether [`legal`](Self::legal) lists the command. Replay asks this of every command, so
    /// override it where listing is slow.
    fn allows(&self, seat: Seat, command: &Self::Command) -> bool {
        let mut legal = Vec::new();
        self.legal(seat, &mut legal);
        legal.contains(command)
    }

    /// Applies a legal command and plays on to the next real decision: one with a single legal
    /// command is taken here, unless skipping it would tell others a secret.
    fn apply(&mut self, seat: Seat, command: &Self::Command, journal: &mut Journal<Self::Event>);

    /// Whether the command or its automatic follow-ups may use randomness, or show any seat
    /// something that the acting seat's own view does not hold, or make a secret choice take
    /// effect for another seat. Showing one's own card does not count. It depends only on the
    /// seat's view. Such a command is never previewed or undone, and ends its turn.
    ///
    /// This is as frozen as `apply`: replay refuses a turn that goes on after such a command, and
    /// an undo of one. So even mending a leak here needs a new version.
    fn irreversible(&self, seat: Seat, command: &Self::Command) -> bool;

    /// Whether the seat has made a secret choice that has not yet taken effect for anybody.
    fn can_retract(&self, _seat: Seat) -> bool {
        false
    }

    /// Reopens that choice, whatever other seats have done since.
    fn retract(&mut self, _seat: Seat, _journal: &mut Journal<Self::Event>) {}

    fn outcome(&self) -> Option<Outcome>;

    /// A seat's score as it stands, by source. At the end it adds up to the outcome's score.
    fn tally(&self, seat: Seat) -> Vec<(&'static str, i32)>;

    /// Gives a fork a fresh future: takes `seed` for all later randomness and reshuffles only what
    /// no seat knows. Forks replay through this.
    fn reshuffle(&mut self, seed: Seed);
}
