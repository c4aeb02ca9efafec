//! What the expansion adds to the view.

use serde::Serialize;
use utoipa::ToSchema;

use crate::games::orleans::rules::collections::Set;
use crate::games::orleans::rules::ids::Piece;
use crate::games::orleans::rules::plague_ids::{Deck, Indulgence, PlagueCard};
use crate::games::orleans::rules::plague_state::PlagueTask;
use crate::games::orleans::rules::state::{Board, Orleans, Task};
use crate::rules::{Seat, Viewer};

/// What The Plague puts on the table.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
pub(crate) struct PlagueView {
    cards: Vec<PlagueCard>,
    /// In the supply.
    corpses: u8,
    /// How many indulgences are left to draw.
    deck: u8,
    display: Vec<IndulgenceView>,
}

/// What The Plague gives a player.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
pub(crate) struct PlagueSeatView {
    /// False before he arrives, and while he stands on a place.
    doctor_at_home: bool,
    corpse_in_cemetery: bool,
    /// The unplayed indulgences that the viewer knows.
    pub(crate) hand: Vec<IndulgenceView>,
    /// The backs of the other unplayed indulgences.
    pub(crate) hidden_hand: Vec<Deck>,
    /// The cards to choose from at the Back Door, for their finder alone.
    seen: Vec<IndulgenceView>,
    played: Vec<IndulgenceView>,
}

/// An indulgence, face up.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
pub(crate) struct IndulgenceView {
    card: Indulgence,
    points: u8,
}

impl Orleans {
    fn show_cards(&self, cards: Set<Indulgence>) -> Vec<IndulgenceView> {
        let faces = &self.components.plague.indulgences;
        cards
            .iter()
            .map(|card| IndulgenceView {
                card,
                points: faces[card].points,
            })
            .collect()
    }

    /// The cards to choose from at the Back Door, if the viewer may see them.
    pub(super) fn cards_seen(&self, seat: Seat, viewer: Viewer) -> Set<Indulgence> {
        match self.task(seat) {
            Some(Task::Plague(PlagueTask::Keep { cards })) if viewer.sees(seat) => cards,
            _ => Set::EMPTY,
        }
    }

    pub(super) fn show_plague(&self) -> PlagueView {
        PlagueView {
            cards: self.plague.cards.iter().collect(),
            corpses: self.plague.corpses,
            deck: self.plague.deck.len(),
            display: self.show_cards(self.plague.display),
        }
    }

    pub(super) fn show_plague_seat(
        &self,
        seat: Seat,
        board: &Board,
        viewer: Viewer,
    ) -> PlagueSeatView {
        let (player, unseen) = (&self.players[seat], self.unseen_cards(seat, viewer));
        let mut backs: Vec<_> = unseen
            .iter()
            .map(|card| self.components.plague.indulgences[card].deck)
            .collect();
        backs.sort();
        PlagueSeatView {
            doctor_at_home: board.market[Piece::Doctor] > 0,
            corpse_in_cemetery: player.has_corpse_in_cemetery(),
            hand: self.show_cards(player.plague.hand.without(unseen)),
            hidden_hand: backs,
            seen: self.show_cards(self.cards_seen(seat, viewer)),
            played: self.show_cards(player.plague.played),
        }
    }
}
