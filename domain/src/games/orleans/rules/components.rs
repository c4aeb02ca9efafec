//! The printed values, as the component file gives them.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::collections::Set;
use super::ids::{Bonus, Deed, Follower, Good, Happening, Need, Place, Technology, Town, Way};
use super::options::Options;
use super::plague_ids::{Deck, Indulgence};
use crate::rules::{Assumption, Id, wire_name};

pub(super) const MAX_SPACES: usize = 3;
pub(super) const MAX_DEEDS: usize = 8;
pub(super) const MAX_DEED_SPACES: usize = 12;
pub(super) const MAX_ROUTES: usize = 48;

#[derive(Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Components {
    pub(crate) starting_coins: u8,
    pub(crate) stations: u8,
    pub(super) technology_tiles: u8,
    /// The draw limit on step 0 of the Knights track.
    pub(crate) draw_limit: u8,
    /// The price of each food that is not handed in.
    pub(crate) coins_per_food: u8,
    /// The supply with 2, 3 and 4 seats.
    pub(crate) followers: ById<Follower, [u8; 3]>,
    pub(crate) goods: ById<Good, GoodTiles>,
    /// With 2, 3 and 4 seats.
    pub(super) goods_removed: [u8; 3],
    /// The rewards from step 1 on.
    pub(crate) tracks: ById<Follower, Vec<Reward>>,
    /// The spaces that hold something, in order; the last ends the track.
    pub(crate) development: Vec<Milestone>,
    pub(crate) places: ById<Place, PlaceFace>,
    pub(crate) deeds: Vec<DeedFace>,
    pub(crate) events: Vec<Pile>,
    pub(crate) graded_events: Vec<Pile>,
    pub(crate) towns: ById<Town, Coordinates>,
    pub(crate) routes: Vec<Route>,
    pub(crate) plague: PlagueComponents,
    #[serde(skip)]
    pub(crate) assumed: Vec<Assumption>,
}

/// A value for every one of some named things: an object in the file, an array here.
#[derive(Debug, PartialEq, Deserialize)]
#[serde(try_from = "BTreeMap<K, V>")]
#[serde(bound = "K: Id + Ord + Serialize + Deserialize<'de>, V: Deserialize<'de>")]
pub(crate) struct ById<K, V>(Vec<V>, std::marker::PhantomData<K>);

impl<K: Id + Ord + Serialize, V> TryFrom<BTreeMap<K, V>> for ById<K, V> {
    type Error = String;

    fn try_from(entries: BTreeMap<K, V>) -> Result<Self, String> {
        match K::all().find(|key| !entries.contains_key(key)) {
            Some(key) => Err(format!("`{}` is missing", wire_name(key))),
            None => Ok(ById(entries.into_values().collect(), Default::default())),
        }
    }
}

impl<K: Id, V> std::ops::Index<K> for ById<K, V> {
    type Output = V;

    fn index(&self, key: K) -> &V {
        &self.0[key.index()]
    }
}

#[derive(Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct GoodTiles {
    pub(crate) tiles: u8,
    pub(crate) points: u8,
}

/// What a track step or a producing place gives.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Reward {
    pub(crate) coins: u8,
    /// Development points.
    pub(crate) development: u8,
    pub(crate) good: Option<Good>,
    pub(crate) technology: Option<Technology>,
    /// A place tile from this stack or a lower one.
    pub(crate) tile_up_to_stack: Option<u8>,
    /// The draw limit from this step on.
    pub(crate) draw_limit: Option<u8>,
    /// A citizen for the first to arrive.
    pub(crate) citizen: bool,
}

/// A space of the development track that holds something.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Milestone {
    pub(crate) space: u8,
    /// The status from this space on.
    pub(crate) status: Option<u8>,
    #[serde(default)]
    pub(crate) coins: u8,
    /// A citizen for the first to arrive.
    #[serde(default)]
    pub(crate) citizen: bool,
}

#[derive(Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct PlaceFace {
    pub(crate) spaces: Vec<Need>,
    /// 1 or 2 for a tile.
    pub(crate) stack: Option<u8>,
    /// The whole effect of a place that only produces.
    pub(crate) gives: Option<Reward>,
}

#[derive(Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct DeedFace {
    pub(crate) deed: Deed,
    pub(crate) spaces: Vec<Need>,
    /// The sender picks one.
    pub(crate) bonuses: Vec<DeedBonus>,
    pub(crate) citizen: bool,
    /// In play only with at least this many seats.
    #[serde(default)]
    pub(crate) from_seats: u8,
    /// Closed until that deed is full.
    pub(crate) after: Option<Deed>,
}

/// One thing that a deed offers for each follower.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct DeedBonus {
    pub(crate) bonus: Bonus,
    /// How many coins or development points; 1 for the other bonuses.
    pub(crate) amount: u8,
}

/// Hour-glass tiles that are shuffled together; `draw` of them come into play.
#[derive(Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Pile {
    pub(crate) draw: u8,
    pub(crate) tiles: Vec<Hourglass>,
}

/// An hour-glass tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Hourglass {
    pub(crate) event: Happening,
    /// The event's number: coins gained for each status level or station, food due, goods for
    /// each coin of tax, tiles drawn by Rats, or the price of its offer. 0 if it has none.
    #[serde(default)]
    pub(crate) amount: u8,
    /// The corpses that each bag gains after the event.
    #[serde(default)]
    pub(crate) corpses: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Coordinates {
    pub(crate) x: u8,
    pub(crate) y: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Route {
    pub(crate) between: [Town; 2],
    pub(crate) by: Way,
    /// It holds a second good with at least this many seats.
    pub(super) second_good_from_seats: Option<u8>,
}

#[derive(Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct PlagueComponents {
    pub(crate) corpses: u8,
    pub(crate) events: Vec<Pile>,
    pub(crate) deeds: Vec<DeedFace>,
    pub(crate) indulgences: ById<Indulgence, IndulgenceFace>,
}

#[derive(Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct IndulgenceFace {
    pub(crate) deck: Deck,
    pub(crate) points: u8,
}

impl Route {
    /// Where it leads from a town, if it touches that town.
    pub(crate) fn leads_from(&self, town: Town) -> Option<Town> {
        match self.between {
            [here, there] | [there, here] if here == town => Some(there),
            _ => None,
        }
    }
}

impl Components {
    pub(crate) fn needs(&self, place: Place) -> &[Need] {
        &self.places[place].spaces
    }

    /// The hour-glass tiles of a variant, and their key in the file.
    pub(crate) fn piles(&self, options: &Options) -> (&'static str, &[Pile]) {
        match (options.plague, options.graded_events) {
            (true, _) => ("plague.events", &self.plague.events),
            (_, true) => ("graded_events", &self.graded_events),
            _ => ("events", &self.events),
        }
    }

    pub(super) fn status_at(&self, space: u8) -> u8 {
        let passed = self.development.iter().rev();
        let mut passed = passed.filter(|milestone| milestone.space <= space);
        passed.find_map(|milestone| milestone.status).unwrap_or(0)
    }

    pub(crate) fn last_development_space(&self) -> u8 {
        self.development.last().map_or(0, |last| last.space)
    }

    pub(crate) fn last_step(&self, track: Follower) -> u8 {
        self.tracks[track].len() as u8
    }

    /// The towns that no waterway touches.
    pub(crate) fn inland_towns(&self) -> Set<Town> {
        let waterways = self.routes.iter().filter(|route| route.by == Way::Water);
        let ports = waterways.flat_map(|route| route.between).collect();
        Town::all().collect::<Set<_>>().without(ports)
    }

    pub(crate) fn is_assumed(&self, key: &str) -> bool {
        self.assumed.iter().any(|assumption| assumption.covers(key))
    }
}
