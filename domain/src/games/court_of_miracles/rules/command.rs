//! What players send.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::pieces::{Card, Neighbourhood, Rogue, Spot};
use crate::rules::Seat;

/// One decision in The Court of Miracles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
pub(crate) enum Command {
    /// Put a reserve rogue face down on a free spot, and take the spot's reward.
    Place { rogue: Rogue, spot: Spot },
    /// Move a rogue to a free spot: in place of placing when the reserve is empty, as the action
    /// of Rue de l'Égyptienne, or for a card. Only the first of these earns the spot's reward.
    Move { from: Spot, to: Spot },
    /// The Tavern's action: draw a rogue from the bag.
    Recruit,
    /// Keep a rogue drawn from the bag, and send a reserve rogue to the Seine.
    KeepRecruit {
        /// Its position in the view's `turn.recruits`, from 0.
        recruit: u8,
        replacing: Rogue,
    },
    /// Keep none of the rogues drawn from the bag.
    RejectRecruits,
    /// The action of Les Halles: buy a line of Renown Square.
    BuyLine {
        /// 1 to 5.
        line: u8,
    },
    /// The action of the Grand Court of Miracles.
    TakeCoins,
    /// The action of Le Châtelet.
    TakeCard,
    /// Discard a card before drawing.
    Discard { card: Card },
    /// Draw the cards that are due, without discarding any more.
    Draw,
    /// Play the turn's one plot card.
    PlayCard { card: Card },
    /// For a card: take coins from this opponent.
    Rob { seat: Seat },
    /// For a card: look at the rogues in a neighbourhood.
    Spy { neighbourhood: Neighbourhood },
    /// For a card: exchange two rogues. `first` is the earlier in board order.
    Swap { first: Spot, second: Spot },
    /// For a card: send a rogue back to its owner's reserve.
    SendHome { spot: Spot },
    /// For a card: cause a standoff this turn.
    StartBrawl { neighbourhood: Neighbourhood },
    /// For a card: advance the King.
    AdvanceKing { steps: u8 },
    /// Pass up any action or card still open, and go on to the standoffs.
    EndTurn,
    /// Choose where the King's Wrath falls.
    DirectWrath { neighbourhood: Neighbourhood },
    /// Choose which of several standoffs comes next.
    ResolveStandoff { neighbourhood: Neighbourhood },
    /// Show a rogue that is alone in a standoff, so that its power works. Given by standing order.
    ShowRogue,
    /// Keep a rogue that is alone in a standoff face down. Given by standing order.
    HideRogue,
    /// Pay a Swordsman to fight in this standoff.
    PaySwordsman,
    /// Leave a Swordsman unpaid.
    DeclineSwordsman,
    /// After winning with a Courtesan: choose where the renown token goes.
    Claim { neighbourhood: Neighbourhood },
}
