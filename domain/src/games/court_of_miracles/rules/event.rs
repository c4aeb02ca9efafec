//! What players are told.

use serde::Serialize;
use utoipa::ToSchema;

use super::pieces::{Card, Neighbourhood, Rogue, Spot};
use crate::rules::Seat;

/// Something that happened in The Court of Miracles. None says whether a choice was made live or
/// by standing order.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(crate) enum Event {
    /// A player's turn begins.
    TurnBegan {
        seat: Seat,
        /// Counted from 1, over all players.
        turn: u16,
    },
    /// A rogue goes face down on a spot.
    RoguePlaced {
        seat: Seat,
        spot: Spot,
        /// Null for all but its owner.
        rogue: Option<Rogue>,
    },
    /// `seat` moves a rogue of `owner`.
    RogueMoved {
        seat: Seat,
        owner: Seat,
        from: Spot,
        to: Spot,
    },
    /// The rogues on two spots change places.
    RoguesSwapped {
        seat: Seat,
        first: Spot,
        second: Spot,
    },
    /// `seat` sends a rogue back to the reserve of `owner`.
    RogueSentHome { seat: Seat, owner: Seat, spot: Spot },
    /// A player looks at the rogues in a neighbourhood.
    Spied {
        seat: Seat,
        neighbourhood: Neighbourhood,
        /// Null for all but that player.
        rogues: Option<Vec<Sighting>>,
    },
    /// A player draws rogues from the bag.
    RecruitsDrawn {
        seat: Seat,
        count: u8,
        /// Null for all but that player.
        rogues: Option<Vec<Rogue>>,
    },
    /// A new rogue joins the reserve, and an old one goes to the Seine.
    RecruitKept {
        seat: Seat,
        /// Null for all but that player.
        rogue: Option<Rogue>,
        /// Null for all but that player.
        replaced: Option<Rogue>,
    },
    /// A player keeps none of the rogues drawn.
    RecruitsRejected {
        seat: Seat,
        /// True if the rogue goes to the Seine, false if back into the bag.
        to_seine: bool,
    },
    /// A player's Right-Hand joins their reserve.
    RightHandJoined { seat: Seat },
    /// A player takes coins from the bank.
    CoinsTaken {
        seat: Seat,
        amount: u8,
        source: Income,
    },
    /// A card makes `seat` take coins from `victim`.
    Robbed {
        seat: Seat,
        victim: Seat,
        amount: u8,
    },
    /// A player draws plot cards.
    CardsDrawn {
        seat: Seat,
        count: u8,
        /// Null for all but that player.
        cards: Option<Vec<Card>>,
    },
    /// A card is discarded, face up, before a draw.
    CardDiscarded { seat: Seat, card: Card },
    /// The discards become the new deck.
    DeckRebuilt,
    /// A plot card is played.
    CardPlayed { seat: Seat, card: Card },
    /// A renown token goes on Renown Square.
    LineBought { seat: Seat, line: u8, price: u8 },
    /// The King advances.
    KingMoved {
        from: u8,
        to: u8,
        /// Whether he stops on a Wrath space.
        wrath: bool,
    },
    /// A player names a neighbourhood for a standoff, by a card or the King's Wrath.
    StandoffCalled {
        seat: Seat,
        neighbourhood: Neighbourhood,
    },
    /// A standoff changes nothing, because no rogue is there.
    StandoffEmpty { neighbourhood: Neighbourhood },
    /// The rogues in a standoff are turned face up.
    RoguesRevealed {
        neighbourhood: Neighbourhood,
        rogues: Vec<Sighting>,
    },
    /// The owner of a Swordsman who can afford him pays, or does not.
    SwordsmanDecided { seat: Seat, spot: Spot, paid: bool },
    /// A standoff has its winner. Its rogues then go back to their reserves.
    StandoffWon {
        seat: Seat,
        neighbourhood: Neighbourhood,
        /// The winning total; null for a lone rogue.
        strength: Option<u8>,
        /// Whether the lowest spot decided between equal totals.
        tied: bool,
    },
    /// The winner of a standoff gives a coin to the owner of a Beggar.
    BeggarPaid { winner: Seat, owner: Seat },
    /// A rogue earns a card, to be drawn at the start of its owner's next turn.
    CardOwed { seat: Seat, rogue: Rogue },
    /// The winner of a standoff has a renown token on a neighbourhood.
    ControlTaken {
        seat: Seat,
        neighbourhood: Neighbourhood,
        /// Who controlled it before, which may be the same player.
        previous: Option<Seat>,
    },
    /// The game is over.
    GameEnded { ending: Ending, winners: Vec<Seat> },
}

/// A rogue seen face up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
pub(crate) struct Sighting {
    pub(crate) spot: Spot,
    pub(crate) owner: Seat,
    pub(crate) rogue: Rogue,
}

/// Why the bank pays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Income {
    /// Starting coins.
    Setup,
    /// The reward of a spot or a line.
    Reward,
    /// The action of the Grand Court of Miracles.
    Action,
    /// Somebody took the action of a neighbourhood that the player controls.
    Toll,
    /// A plot card.
    Card,
    /// A Pickpocket won a standoff.
    Pickpocket,
    /// A Soothsayer lost a standoff.
    Soothsayer,
}

/// What ended the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Ending {
    /// A player's sixth renown token reached the board.
    SixthToken,
    /// The King reached the Scaffold.
    Scaffold,
    /// 300 turns were played.
    TurnLimit,
}
