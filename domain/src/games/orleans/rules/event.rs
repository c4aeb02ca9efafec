//! What happens, as the log tells it.

use serde::Serialize;
use utoipa::ToSchema;

use super::command::Item;
use super::components::Hourglass;
use super::ids::{Deed, Follower, Good, Piece, Place, Town, Way};
use super::plague_ids::{Indulgence, PlagueCard};
use crate::rules::Seat;

pub(crate) type Journal = crate::rules::Journal<Event>;

/// Something that happened in a game of Orléans.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(crate) enum Event {
    /// A place tile left the game before round 1.
    Vetoed { seat: Seat, tile: Place },
    /// A round began.
    RoundBegan { round: u8, start_seat: Seat },
    /// The round's hour-glass tile was turned up.
    HourglassTurned { tile: Hourglass },
    /// A seat gained coins.
    CoinsGained {
        seat: Seat,
        coins: u32,
        cause: Cause,
    },
    /// A seat paid coins.
    CoinsPaid {
        seat: Seat,
        coins: u32,
        cause: Cause,
    },
    /// A piece came back from an action space.
    Recalled {
        seat: Seat,
        piece: Piece,
        place: Place,
    },
    /// Tiles came from the bag to the market.
    Drew { seat: Seat, pieces: Vec<Piece> },
    /// A piece went on an action space. While planning is secret only its owner is told; all are
    /// told once the plans are revealed.
    Assigned {
        seat: Seat,
        piece: Piece,
        place: Place,
        space: u8,
    },
    /// A seat ended its planning.
    Committed { seat: Seat },
    /// A seat took its planning back and begins it anew.
    Retracted { seat: Seat },
    /// A seat's secret planning was revealed.
    PlanRevealed {
        seat: Seat,
        assignments: Vec<Assignment>,
    },
    /// A seat took the action of a place.
    Performed { seat: Seat, place: Place },
    /// A seat is done with this round's actions.
    Passed { seat: Seat },
    /// A follower came from the supply to the bag.
    Recruited { seat: Seat, follower: Follower },
    /// A marker moved on a follower's track.
    Advanced {
        seat: Seat,
        track: Follower,
        step: u8,
    },
    /// The development marker moved forward to `space`.
    Developed {
        seat: Seat,
        points: u8,
        space: u8,
        status: u8,
    },
    /// A seat gained a good.
    GoodGained { seat: Seat, good: Good },
    /// Goods went back to the supply.
    GoodsReturned { seat: Seat, good: Good, count: u8 },
    /// A seat gained a technology tile.
    TechnologyGained { seat: Seat },
    /// A technology tile was put on an action space.
    Installed { seat: Seat, place: Place, space: u8 },
    /// A seat gained a place tile.
    TileGained { seat: Seat, tile: Place },
    /// A seat gained a citizen.
    CitizenGained { seat: Seat },
    /// A merchant moved.
    Travelled { seat: Seat, to: Town, by: Way },
    /// A trading station was built.
    Built { seat: Seat, town: Town },
    /// A follower went to a deed.
    Sent {
        seat: Seat,
        follower: Follower,
        deed: Deed,
    },
    /// Tiles were drawn for an event, a place or a deed. `pieces` is null for those who may not
    /// see a Bathhouse's draw.
    DrewAside {
        seat: Seat,
        pieces: Option<Vec<Piece>>,
    },
    /// The Sacristy's monk kept the event away.
    Sheltered { seat: Seat },
    /// A seat could not pay, and owes an item for each missing coin.
    Tortured {
        seat: Seat,
        items: u32,
        cause: Cause,
    },
    /// A seat lost something.
    Lost { seat: Seat, item: Item },
    /// A seat's final score.
    Scored { seat: Seat, points: i32 },
    /// A plague card was turned up at set-up.
    PlagueCardTurned { card: PlagueCard },
    /// A seat's plague doctor came to its infirmary.
    DoctorArrived { seat: Seat },
    /// Corpses moved between the supply and a seat's market or bag.
    CorpsesMoved {
        seat: Seat,
        count: u8,
        from: Heap,
        to: Heap,
        cause: CorpseCause,
    },
    /// After the Peasant Revolt, a farmer left another follower's space for the bag.
    FarmerDismissed { seat: Seat, place: Place },
    /// The Healing Spring returned a follower to the supply.
    Healed { seat: Seat, follower: Follower },
    /// An indulgence joined the display.
    IndulgenceDisplayed { card: Indulgence },
    /// A seat looked at cards of the deck. `cards` is null for the others.
    IndulgencesSeen {
        seat: Seat,
        cards: Option<Vec<Indulgence>>,
    },
    /// A seat took an indulgence. `card` is null for those who did not see it.
    IndulgenceTaken {
        seat: Seat,
        card: Option<Indulgence>,
    },
    /// A seat fulfilled an indulgence.
    IndulgencePlayed { seat: Seat, card: Indulgence },
}

/// A piece on an action space.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
pub(crate) struct Assignment {
    pub(crate) piece: Piece,
    pub(crate) place: Place,
    pub(crate) space: u8,
}

/// Why coins changed hands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Cause {
    Census,
    /// A place, a track step or a deed.
    Action,
    DevelopmentTrack,
    Event,
    PlagueCard,
    Indulgence,
}

/// Why corpses moved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum CorpseCause {
    /// The corpses that every event brings, or the Outbreak's.
    Event,
    PlagueCard,
    Autopsy,
    /// They were drawn for an event, a place or a deed.
    Drawn,
    Indulgence,
    Burial,
    Sweep,
    Trim,
    CemeteryLost,
}

/// Where corpses lie.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Heap {
    Supply,
    Market,
    Bag,
}
