//! Why a place is of no use for now, so that nobody fills it in vain.

use serde::Serialize;
use utoipa::ToSchema;

use crate::games::orleans::rules::actions::Bar;
use crate::games::orleans::rules::ids::{Happening, Place};
use crate::games::orleans::rules::plague_ids::PlagueCard;
use crate::games::orleans::rules::state::Orleans;
use crate::rules::{Seat, Viewer};

/// A place that cannot be performed as things stand. An earlier action may yet change that.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
pub(crate) struct BlockedPlace {
    seat: Seat,
    place: Place,
    by: Obstacle,
}

/// What keeps a place from being performed.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, ToSchema)]
#[serde(tag = "kind", rename_all = "snake_case")]
enum Obstacle {
    /// This round's event.
    Event { event: Happening },
    /// A plague card.
    PlagueCard { card: PlagueCard },
    /// The supply lacks the follower, good, technology, tile or indulgence that it would give.
    Supply,
    /// The seat is on the last step of the track.
    TrackEnded,
    /// None of the Village's three kinds can be recruited.
    NoVillager,
    /// No way of this kind leaves the merchant's town.
    NoRoute,
    /// The seat has no unbuilt station.
    NoStation,
    /// The merchant's town has no room for the seat's station.
    TownTaken,
    /// The seat has no coin to pay with.
    NoCoin,
    /// No deed has room for the followers that stand there.
    NoDeed,
}

impl Orleans {
    pub(super) fn show_blocked(&self, seat: Seat, viewer: Viewer) -> Vec<BlockedPlace> {
        if self.players[seat].before_planning.is_some() && !viewer.sees(seat) {
            return Vec::new();
        }
        let blocked = |place| {
            let by = match self.obstacle(seat, place)? {
                Bar::NotOwned | Bar::NotAnAction | Bar::NotReady => return None,
                Bar::Event(event) => Obstacle::Event { event },
                Bar::Card(card) => Obstacle::PlagueCard { card },
                Bar::NoFollower(_)
                | Bar::NoGood(_)
                | Bar::NoTechnology
                | Bar::NoTile
                | Bar::NoIndulgence => Obstacle::Supply,
                Bar::TrackEnded(_) => Obstacle::TrackEnded,
                Bar::NoVillager => Obstacle::NoVillager,
                Bar::NoRoute(_) => Obstacle::NoRoute,
                Bar::NoStation => Obstacle::NoStation,
                Bar::TownTaken => Obstacle::TownTaken,
                Bar::NoCoin => Obstacle::NoCoin,
                Bar::NoDeed => Obstacle::NoDeed,
            };
            Some(BlockedPlace { seat, place, by })
        };
        self.players[seat]
            .places
            .iter()
            .filter_map(blocked)
            .collect()
    }
}
