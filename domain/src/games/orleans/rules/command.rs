//! What a seat can say.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::ids::{Bonus, Deed, Follower, Good, Piece, Place, Town, Way};
use super::plague_ids::Indulgence;

/// One small decision. `space` counts a place's action spaces from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
pub(crate) enum Command {
    /// Remove a place tile from the game, before round 1.
    Veto { tile: Place },
    /// Take a follower from an action space back to the market, in place of one draw.
    Recall { place: Place, space: u8 },
    /// Draw this many tiles from the bag to the market.
    Draw { count: u8 },
    /// Put a piece on an action space: from the market while planning, or one just drawn.
    Assign {
        piece: Piece,
        place: Place,
        space: u8,
    },
    /// Fill every vacant space of a place from the market, with the plainest followers that fit.
    Fill { place: Place },
    /// End one's planning.
    Commit,
    /// Take the action of a ready place. Its choices follow as commands of their own. From rules
    /// version 2 on, a place that Alchemy completes is offered in the same turn.
    Perform { place: Place },
    /// Take no more actions this round.
    Pass,
    /// Take a follower from the supply: at the Village, or for coins under the Pardon.
    Recruit { follower: Follower },
    /// Take a place tile.
    TakeTile { tile: Place },
    /// Move the merchant to a neighbouring town, picking up a good on the way or none.
    Travel {
        to: Town,
        by: Way,
        take: Option<Good>,
    },
    /// Send a follower to a deed. Only The Plague lets the bonus be declined.
    Send {
        follower: Follower,
        deed: Deed,
        bonus: Option<Bonus>,
    },
    /// Pay coins at the Pharmacy for as many development points.
    BuyDevelopment { coins: u8 },
    /// Put a held technology tile on an action space for good.
    Install { place: Place, space: u8 },
    /// Use the Sacristy's monk to escape the event.
    Shelter,
    /// Return a good to the supply: food for a Harvest or Drought, any good for Retraining.
    GiveGood { good: Good },
    /// Pay the event's coins in place of a good.
    PayCoins,
    /// Give something up: to torture, Malfunction, Arson or Rats.
    Surrender { item: Item },
    /// Leave an offer unused.
    Decline,
    /// Stop sending, installing, travelling or burying.
    Finish,
    /// Before drawing, move corpses to the bag until five are left on the market.
    Trim,
    /// Move every corpse from the market to the bag.
    Sweep,
    /// Pay to return one corpse from the market to the supply, under Grave Goods.
    Bury,
    /// Pay to advance one step on a track, under Training.
    Train { track: Follower },
    /// Take an indulgence from the display, or keep one of those seen through the Back Door.
    TakeIndulgence { card: Indulgence },
    /// Draw from the indulgence deck: one card, or three to choose from at the Back Door.
    DrawIndulgence,
    /// Fulfil an indulgence, paying its price if it has one.
    PlayIndulgence { card: Indulgence },
    /// Play no further indulgence for now.
    KeepIndulgences,
}

/// Something that a player can lose.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "kind", rename_all = "snake_case", deny_unknown_fields)]
pub(crate) enum Item {
    UnbuiltStation,
    Station {
        town: Town,
    },
    /// A neutral follower drawn blind from the bag.
    RandomFollower,
    /// A neutral follower from the bag.
    Follower {
        follower: Follower,
    },
    /// One space on the development track.
    Development,
    Good {
        good: Good,
    },
    Tile {
        tile: Place,
    },
    /// A technology tile that is not installed: in rules version 1, the one limited to farmer
    /// spaces, if it is held.
    HeldTechnology,
    InstalledTechnology {
        place: Place,
    },
}
