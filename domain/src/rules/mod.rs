//! What every game implements.
//!
//! A game is a state machine of small decisions. It knows nothing of users, time or other games.

mod chance;
mod components;
mod counts;
mod journal;
mod seat;
mod terms;
mod version;
mod wording;

use std::fmt::Debug;
use std::ops::RangeInclusive;
use std::sync::Arc;

use serde::Serialize;
use serde::de::DeserializeOwned;
use utoipa::ToSchema;

pub(crate) use chance::{Seed, Stream};
pub use components::{Assumption, ComponentError};
pub(crate) use components::{
    ComponentError as Flaw, ComponentFile, Components, format_of, wire_name,
};
pub(crate) use counts::{Counts, Kind};
pub(crate) use journal::Journal;
pub(crate) use seat::{Names, Seats};
pub use seat::{Seat, Viewer};
pub use terms::{GlossaryEntry, OptionConflict, Outcome, Setting};
pub(crate) use terms::{GlossaryEntry as Term, Stage, Watch};
pub(crate) use version::Version;
pub(crate) use wording::{counted, list};

/// A value that clients read. Its JSON form is permanent, and its doc comments become the API's.
pub(crate) trait Shown:
    Serialize + ToSchema + Clone + PartialEq + Debug + Send + Sync
{
}
impl<T: Serialize + ToSchema + Clone + PartialEq + Debug + Send + Sync> Shown for T {}

/// The fixed facts about a ruleset.
pub(crate) struct About {
    pub(crate) id: &'static str,
    pub(crate) name: &'static str,
    pub(crate) summary: &'static str,
    /// Designers and publisher.
    pub(crate) credits: &'static str,
    /// Oldest first. New games use the last.
    pub(crate) versions: &'static [Version],
    pub(crate) seats: RangeInclusive<u8>,
    /// The phases of a round, in order; [`Stage::phase`] indexes it.
    pub(crate) phases: &'static [&'static str],
}

impl About {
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
pub(crate) struct Setup<R: Ruleset> {
    /// Turns on the fixes made up to this version, each a named switch in the state.
    pub(crate) version: u32,
    pub(crate) options: R::Options,
    pub(crate) components: Arc<R::Components>,
    pub(crate) seats: u8,
    pub(crate) seed: Seed,
}

/// A game's state and its rules. `crate::harness` checks every promise made here.
///
/// Bots clone and advance states by the thousand, so keep them small and flat.
pub(crate) trait Ruleset: Clone + PartialEq + Debug + Send + Sync + 'static {
    const ABOUT: About;

    /// A struct with `#[serde(default, deny_unknown_fields)]`.
    type Options: Shown + DeserializeOwned + Default;
    /// A seat's standing orders: a struct with `#[serde(default, deny_unknown_fields)]`.
    type Orders: Shown + DeserializeOwned + Default;
    type Components: Components;
    /// An enum with `#[serde(tag = "type", rename_all = "snake_case")]`. Stored in logs for ever.
    type Command: Shown + DeserializeOwned;
    /// Tagged like `Command`. Derived by replay, never stored.
    type Event: Shown;
    /// A struct, apart from the state so that the state stays free to change.
    type View: Shown;

    /// One setting per field of `Options`.
    fn options(version: u32) -> Vec<Setting>;

    /// One setting per field of `Orders`.
    fn orders() -> Vec<Setting> {
        Vec::new()
    }

    /// Refuses options that do not go together.
    fn check_options(_options: &Self::Options) -> Result<(), OptionConflict> {
        Ok(())
    }

    /// Explains every card, tile and place, in our own words.
    fn glossary(
        version: u32,
        components: &Self::Components,
        options: &Self::Options,
    ) -> Vec<GlossaryEntry>;

    /// Deals, and plays on to the first decision.
    fn setup(setup: Setup<Self>, journal: &mut Journal<Self::Event>) -> Self;

    /// The number of seats.
    fn seats(&self) -> u8;

    fn stage(&self) -> Stage;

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
    fn irreversible(&self, seat: Seat, command: &Self::Command) -> bool;

    /// What a waiting seat's standing orders answer, if they cover its decision.
    fn standing_answer(&self, _seat: Seat, _orders: &Self::Orders) -> Option<Self::Command> {
        None
    }

    /// Whether the seat has made a secret choice that has not yet taken effect for anybody.
    fn can_retract(&self, _seat: Seat) -> bool {
        false
    }

    /// Reopens that choice, whatever other seats have done since.
    fn retract(&mut self, _seat: Seat, _journal: &mut Journal<Self::Event>) {}

    fn outcome(&self) -> Option<Outcome>;

    /// A seat's score as it stands, by source. At the end it adds up to the outcome's score.
    fn tally(&self, seat: Seat) -> Vec<(&'static str, i32)>;

    /// Whether everybody may see every [`tally`](Self::tally) before the end.
    fn tallies_are_open(&self) -> bool {
        true
    }

    fn view(&self, viewer: Viewer) -> Self::View;

    /// What a waiting seat must decide, as a sentence.
    fn question(&self, seat: Seat, names: &Names) -> String;

    /// A label to play from, such as "Bank: place a cube, take 3 coins". Distinct within a prompt.
    fn label(&self, seat: Seat, command: &Self::Command, names: &Names) -> String;

    /// Why a waiting seat may not give this command, in the game's terms and from its view alone.
    /// The command comes from a client: any field may be out of range.
    fn refusal(&self, seat: Seat, command: &Self::Command, names: &Names) -> String;

    /// An event as an English sentence.
    fn tell(
        version: u32,
        event: &Self::Event,
        components: &Self::Components,
        names: &Names,
    ) -> String;

    /// Replaces all that the viewer cannot know, the future's randomness included, with a guess
    /// that fits what it does know. The result depends only on that knowledge and on `seed`:
    /// sort what is hidden before shuffling it. Never called with [`Viewer::All`].
    fn resample(&mut self, viewer: Viewer, seed: Seed);

    /// Gives a fork a fresh future: takes `seed` for all later randomness and reshuffles only what
    /// no seat knows. Forks replay through this, so it is part of the versioned rules.
    fn reshuffle(&mut self, seed: Seed);

    /// Skips to the next decision that a seat which is not waiting could give in advance, as if
    /// the others did nothing. Returns false if there is none to plan yet, or no more. Called only
    /// on resampled states, again after each planned step; it may break the game's invariants.
    fn project(&mut self, seat: Seat) -> bool;

    /// Parts of the seat's view whose change could make it want to reconsider a plan.
    fn watches(&self, seat: Seat, names: &Names) -> Vec<Watch>;

    /// How the `strong` bot searches this game.
    const SEARCH: Search;

    /// A quick estimate of the seat's final score, for bots. Free to change between versions.
    fn appraise(&self, seat: Seat) -> f32;

    /// How promising a command looks at a glance, above zero. Playouts pick in proportion to it,
    /// and the search tries the best-looking commands first.
    fn hunch(&self, _seat: Seat, _command: &Self::Command) -> f32 {
        1.0
    }
}

/// The `strong` bot's budget for one decision.
pub(crate) struct Search {
    /// Commands applied in all playouts together.
    pub(crate) commands: u32,
    /// A playout is appraised once the round has advanced by this many.
    pub(crate) rounds: u32,
    /// At most this many commands are compared.
    pub(crate) candidates: usize,
}
