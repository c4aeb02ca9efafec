//! What players read.

use serde::Serialize;
use utoipa::ToSchema;

use super::{Rules, Seat, Viewer};
use crate::text::Text;

/// A game in words. No log holds them, so they are free to change, but they must be true of the
/// game's own rules version: the state knows it, and what has no state is given it.
pub(crate) trait Narration: Rules {
    /// The seat that moves first in this round. The others follow in the order of their numbers, with
    /// seat 0 after the last.
    fn start_seat(&self) -> Seat;

    /// What a waiting seat must decide, as a sentence.
    fn question(&self, seat: Seat) -> Text;

    /// A label to play from, such as "Bank: place a cube, take 3 coins". Distinct within a prompt.
    fn label(&self, seat: Seat, command: &Self::Command) -> Text;

    /// Why a waiting seat may not give this command, in the game's terms and from its view alone.
    /// The command comes from a client: any field may be out of range.
    fn refusal(&self, seat: Seat, command: &Self::Command) -> Text;

    /// Why the game may have passed over the decision that this command was planned for, such as
    /// "By then you have no coin.", from the seat's view alone. Any field may be out of range.
    fn why_unasked(&self, _seat: Seat, _command: &Self::Command) -> Option<Text> {
        None
    }

    /// The seat's position in three to six short lines, from which its player can decide without
    /// the board. They hold only what `viewer` may know, which is the seat itself or a spectator.
    fn brief(&self, seat: Seat, viewer: Viewer) -> Vec<Text>;

    /// Whether a waiting seat's question or choices may tell something that a spectator cannot
    /// know. The answer itself must follow from what a spectator knows.
    fn is_prompt_secret(&self, seat: Seat) -> bool;

    /// An event as a sentence.
    fn tell(version: u32, event: &Self::Event, components: &Self::Components) -> Text;

    /// Explains every card, tile and place, in our own words.
    fn glossary(
        version: u32,
        components: &Self::Components,
        options: &Self::Options,
    ) -> Vec<GlossaryEntry>;
}

/// A card, tile or place, explained.
#[derive(Clone, Debug, Serialize, ToSchema)]
#[schema(as = Term)]
pub struct GlossaryEntry {
    /// What sort of thing it is, such as `person`.
    pub(crate) kind: &'static str,
    /// What views, commands and events call it.
    pub(crate) id: String,
    #[schema(value_type = String)]
    pub(crate) name: Text,
    #[schema(value_type = String)]
    pub(crate) text: Text,
    /// Whether one of its values is a stand-in for a printed one that is not known.
    pub(crate) assumed: bool,
}
