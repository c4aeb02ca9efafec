//! The names of things, as commands, events and views spell them.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// Declares a string enum with `ALL`, `COUNT`, an index and an English name for each variant.
macro_rules! named {
    ($(#[$about:meta])* $type:ident { $($(#[$doc:meta])* $variant:ident = $name:literal,)+ }) => {
        $(#[$about])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        #[derive(serde::Serialize, serde::Deserialize, utoipa::ToSchema)]
        #[serde(rename_all = "snake_case")]
        pub(crate) enum $type { $($(#[$doc])* $variant,)+ }

        impl $crate::games::orleans::ids::Id for $type {
            const ALL: &'static [$type] = &[$($type::$variant,)+];

            fn index(self) -> usize {
                self as usize
            }
        }

        impl std::fmt::Display for $type {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.write_str(match self { $($type::$variant => $name,)+ })
            }
        }
    };
}
pub(super) use named;

/// One of at most 64 named things. Random draws follow the order of `ALL`, so never reorder it.
pub(crate) trait Id: Copy + 'static {
    const ALL: &'static [Self];
    const COUNT: usize = Self::ALL.len();

    fn index(self) -> usize;

    fn all() -> impl Iterator<Item = Self> + Clone {
        Self::ALL.iter().copied()
    }
}

named! {
    /// A kind of follower. Each but the monk has a track.
    Follower {
        Farmer = "farmer",
        Boatman = "boatman",
        Craftsman = "craftsman",
        Trader = "trader",
        Knight = "knight",
        Scholar = "scholar",
        Monk = "monk",
    }
}

impl Follower {
    pub(super) const TRACKS: usize = 6;

    pub(super) fn with_tracks() -> impl Iterator<Item = Follower> + Clone {
        Follower::all().take(Follower::TRACKS)
    }

    pub(super) fn piece(self) -> Piece {
        Piece::ALL[self.index()]
    }
}

named! {
    /// Something that lies in a bag, on a market or on an action space. The four `own_` followers
    /// wear their player's colour and can never be lost or sent away.
    Piece {
        Farmer = "farmer",
        Boatman = "boatman",
        Craftsman = "craftsman",
        Trader = "trader",
        Knight = "knight",
        Scholar = "scholar",
        Monk = "monk",
        OwnFarmer = "own farmer",
        OwnBoatman = "own boatman",
        OwnCraftsman = "own craftsman",
        OwnTrader = "own trader",
        Corpse = "corpse",
        Doctor = "doctor",
        Technology = "technology",
    }
}

impl Piece {
    pub(super) const OWN: [Piece; 4] = [
        Piece::OwnFarmer,
        Piece::OwnBoatman,
        Piece::OwnCraftsman,
        Piece::OwnTrader,
    ];

    /// Its kind, if it is a follower in nobody's colour.
    pub(super) fn neutral(self) -> Option<Follower> {
        Follower::ALL.get(self.index()).copied()
    }

    /// Its kind, if it is a follower at all.
    pub(super) fn follower(self) -> Option<Follower> {
        (self < Piece::Corpse).then(|| Follower::ALL[self.index() % Follower::COUNT])
    }
}

named! {
    /// What a space of a place or a deed asks for.
    Need {
        Farmer = "farmer",
        Boatman = "boatman",
        Craftsman = "craftsman",
        Trader = "trader",
        Knight = "knight",
        Scholar = "scholar",
        Monk = "monk",
        Any = "any follower",
        /// A follower in nobody's colour.
        Neutral = "neutral follower",
        /// A follower in nobody's colour, but no monk.
        Layman = "neutral non-monk",
        Doctor = "doctor",
    }
}

impl Need {
    /// The one kind of follower that the space shows, if it shows one.
    pub(super) fn follower(self) -> Option<Follower> {
        Follower::ALL.get(self.index()).copied()
    }
}

named! {
    /// A kind of goods tile. Grain, cheese and wine are food.
    Good {
        Grain = "grain",
        Cheese = "cheese",
        Wine = "wine",
        Wool = "wool",
        Brocade = "brocade",
    }
}

impl Good {
    pub(super) const FOOD: [Good; 3] = [Good::Grain, Good::Cheese, Good::Wine];
}

named! {
    /// A place on the player board (up to the Infirmary), or a place tile.
    Place {
        FarmHouse = "Farm House",
        Village = "Village",
        University = "University",
        Castle = "Castle",
        Monastery = "Monastery",
        Ship = "Ship",
        Wagon = "Wagon",
        Guildhall = "Guildhall",
        Scriptorium = "Scriptorium",
        TownHall = "Town Hall",
        Infirmary = "Infirmary",
        Hayrick = "Hayrick",
        CheeseFactory = "Cheese Factory",
        Winery = "Winery",
        WoolManufacturer = "Wool Manufacturer",
        TailorShop = "Tailor Shop",
        Brewery = "Brewery",
        Windmill = "Windmill",
        Library = "Library",
        Hospital = "Hospital",
        Bathhouse = "Bathhouse",
        HerbGarden = "Herb Garden",
        Sacristy = "Sacristy",
        ShippingLine = "Shipping Line",
        Cellar = "Cellar",
        Office = "Office",
        Pharmacy = "Pharmacy",
        HorseWagon = "Horse Wagon",
        Laboratory = "Laboratory",
        School = "School",
        GunpowderTower = "Gunpowder Tower",
        Cemetery = "Cemetery",
        BackDoor = "Back Door",
        HealingSpring = "Healing Spring",
    }
}

impl Place {
    pub(super) fn is_tile(self) -> bool {
        self > Place::Infirmary
    }

    pub(super) fn sends_to_deeds(self) -> bool {
        matches!(self, Place::TownHall | Place::GunpowderTower)
    }

    /// Whether a game with or without The Plague has it.
    pub(super) fn is_in_game(self, plague: bool) -> bool {
        match self {
            Place::Sacristy | Place::GunpowderTower => !plague,
            Place::Infirmary | Place::Cemetery | Place::BackDoor | Place::HealingSpring => plague,
            _ => true,
        }
    }
}

named! {
    /// A town on the map.
    Town {
        Orleans = "Orléans",
        LeMans = "Le Mans",
        Chartres = "Chartres",
        Etampes = "Étampes",
        Chateaudun = "Châteaudun",
        Vendome = "Vendôme",
        Montargis = "Montargis",
        Briare = "Briare",
        Blois = "Blois",
        Tours = "Tours",
        Montrichard = "Montrichard",
        Vierzon = "Vierzon",
        Sancerre = "Sancerre",
        Bourges = "Bourges",
        Chinon = "Chinon",
        Loches = "Loches",
        Chatellerault = "Châtellerault",
        LeBlanc = "Le Blanc",
        Chateauroux = "Châteauroux",
        ArgentonSurCreuse = "Argenton-sur-Creuse",
        LaChatre = "La Châtre",
        SaintAmandMontrond = "Saint-Amand-Montrond",
        Nevers = "Nevers",
    }
}

named! {
    /// How two towns are joined.
    Way {
        Road = "road",
        Water = "water",
    }
}

named! {
    /// A beneficial deed: eight of the base game, then eight of The Plague.
    Deed {
        CityWall = "City Wall",
        PapalConclave = "Papal Conclave",
        DefeatingThePlague = "Defeating the Plague",
        Astronomy = "Astronomy",
        BoatmensGuild = "Boatmen's Guild",
        Cathedral = "Cathedral",
        PeaceTreaty = "Peace Treaty",
        Canalisation = "Canalisation",
        FirstAlchemy = "Alchemy I",
        Autopsy = "Autopsy",
        Minting = "Minting",
        Herbalism = "Herbalism",
        Cremation = "Cremation",
        SecondAlchemy = "Alchemy II",
        Pantry = "Pantry",
        Courier = "Courier",
    }
}

named! {
    /// What a deed gives for a follower sent to it.
    Bonus {
        Coins = "coins",
        Development = "development",
        Grain = "grain",
        /// Draw a tile from the bag and put it on an action space.
        Draw = "draw and place a tile",
        /// Lose a corpse from the market; each opponent gains one.
        Autopsy = "shed a corpse, one to each opponent",
        /// Move the merchant one town, taking no good.
        Travel = "move the merchant",
    }
}

named! {
    /// The event on an hour-glass tile: six of the base game, then those of The Plague.
    Happening {
        Pilgrimage = "Pilgrimage",
        Income = "Income",
        TradingDay = "Trading Day",
        Harvest = "Harvest",
        Taxes = "Taxes",
        Plague = "Plague",
        Outbreak = "Outbreak",
        Training = "Training",
        Drought = "Drought",
        Reinforcement = "Reinforcement",
        Consolation = "Consolation",
        Pardon = "Pardon",
        BonVoyage = "Bon Voyage",
        Sabotage = "Sabotage",
        MarketDay = "Market Day",
        Exorcism = "Exorcism",
        Holiday = "Holiday",
        Rats = "Rats",
        Malfunction = "Malfunction",
        GoodsTax = "Goods Tax",
        Curfew = "Curfew",
        GraveGoods = "Grave Goods",
        Retraining = "Retraining",
        PeasantRevolt = "Peasant Revolt",
        Arson = "Arson",
        DevelopmentTax = "Development Tax",
        SwiftJourney = "Swift Journey",
        Wake = "Wake",
        Quarantine = "Quarantine",
        PlaguesEnd = "Plague's End",
    }
}

/// Where a technology tile may be installed. From rules version 2 on every tile is `unrestricted`,
/// and whichever a player installs first must cover a farmer space.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Technology {
    /// Only on a farmer space.
    FarmerOnly,
    Unrestricted,
}

/// The parts of a round, in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Phase {
    /// Before round 1: place tiles may be vetoed.
    SetUp,
    /// Before the hour glass: the fee for corpses, under one plague card.
    Upkeep,
    Census,
    Followers,
    Planning,
    Actions,
    Event,
    /// After the event, with The Plague: corpses arrive and markets may be swept.
    Sweep,
    Over,
}
