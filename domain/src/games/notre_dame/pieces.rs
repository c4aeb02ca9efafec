//! The nouns of the game, as they appear in commands, events and views.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// Declares a wire enum with `ALL`, its variants in order, and `Display`, their names in sentences.
macro_rules! nouns {
    ($(#[$doc:meta])* $noun:ident { $($(#[$id:meta])* $variant:ident = $name:literal,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, ToSchema)]
        #[serde(rename_all = "snake_case")]
        pub(crate) enum $noun {
            $($(#[$id])* $variant,)*
        }

        impl $noun {
            pub(super) const ALL: [$noun; [$($name),*].len()] = [$($noun::$variant),*];
        }

        impl std::fmt::Display for $noun {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.write_str([$($name),*][*self as usize])
            }
        }
    };
}

nouns! {
    /// The colour of a borough, its messages and its owner's cards. Boroughs lie clockwise in this order.
    Colour {
        Red = "red",
        Yellow = "yellow",
        Green = "green",
        Blue = "blue",
        Purple = "purple",
    }
}

nouns! {
    /// One of the seven parts of a player's borough that hold cubes and the trusted friend.
    Sector {
        School = "Cloister School",
        Bank = "Bank",
        Residence = "Residence",
        CarriageHouse = "Carriage House",
        Hotel = "Hotel",
        Park = "Park",
        Hospital = "Hospital",
    }
}

nouns! {
    /// Where a cube can stand on the board: one of its owner's sectors, or the cathedral.
    Place {
        School = "the Cloister School",
        Bank = "the Bank",
        Residence = "the Residence",
        CarriageHouse = "the Carriage House",
        Hotel = "the Hotel",
        Park = "the Park",
        Hospital = "the Hospital",
        Cathedral = "Notre Dame",
    }
}

nouns! {
    /// What an action card does. Each colour has one card of each.
    Action {
        School = "Cloister School",
        Bank = "Bank",
        Residence = "Residence",
        CarriageHouse = "Carriage House",
        Hotel = "Hotel",
        Park = "Park",
        Hospital = "Hospital",
        NotreDame = "Notre Dame",
        TrustedFriend = "Trusted Friend",
    }
}

nouns! {
    /// Where a market lies in its borough, looking from the harbour to the cathedral. Inner is the
    /// cathedral's side, and left faces the next borough clockwise.
    Spot {
        Centre = "central",
        InnerLeft = "inner left",
        InnerRight = "inner right",
        OuterLeft = "outer left",
        OuterRight = "outer right",
    }
}

nouns! {
    /// What a message gives: `coin` 1 prestige and a coin, `cube` 2 prestige and a cube, `heal`
    /// 3 prestige and a rat fewer, `prestige` 4 prestige.
    MessageKind {
        Coin = "1 prestige and a coin",
        Cube = "2 prestige and a cube",
        Heal = "3 prestige and a rat fewer",
        Prestige = "4 prestige",
    }
}

nouns! {
    /// A small gift: a coin, a cube from the reserve, or a rat fewer.
    Perk {
        Coin = "Coin",
        Cube = "Cube",
        Heal = "Healing",
    }
}

nouns! {
    /// What prestige was gained for.
    Source {
        Residence = "the Residence",
        Message = "a message",
        Donation = "a donation",
        Cathedral = "cubes in Notre Dame",
        Person = "the hire",
    }
}

nouns! {
    /// A person for hire. The glossary explains each, and gives its name: `night_watch`, `steward`,
    /// `lawyer` and `merchant` are the Night Watchman, Procurator, Advocate and Trader.
    Person {
        Hostess = "Hostess",
        MoneyLender = "Money Lender",
        Monk = "Monk",
        Doctor = "Doctor",
        Minstrel = "Minstrel",
        Fool = "Fool",
        CityGuard = "City Guard",
        #[serde(rename = "night_watch")]
        NightWatchman = "Night Watchman",
        Bishop = "Bishop",
        Manager = "Manager",
        Nurse = "Nurse",
        Scholar = "Scholar",
        Priest = "Priest",
        #[serde(rename = "steward")]
        Procurator = "Procurator",
        BellRinger = "Bell-Ringer",
        GuildMaster = "Guild Master",
        BeggarKing = "Beggar King",
        #[serde(rename = "lawyer")]
        Advocate = "Advocate",
        Spy = "Spy",
        Gypsies = "Gypsies",
        Coachman = "Coachman",
        #[serde(rename = "merchant")]
        Trader = "Trader",
        Benefactor = "Benefactor",
        Butcher = "Butcher",
        LadyOfTheCourt = "Lady of the Court",
        Mayor = "Mayor",
        Carpenter = "Carpenter",
        Advisor = "Advisor",
        Guard = "Guard",
        Host = "Host",
        Gravedigger = "Gravedigger",
        Actress = "Actress",
        Mistress = "Mistress",
    }
}

impl Person {
    pub(super) fn brown() -> [Person; 6] {
        std::array::from_fn(|index| Person::ALL[index])
    }

    /// The grey persons that a period can have: three of the base game, then six New Persons.
    pub(super) fn grey(period: usize, new_persons: bool) -> &'static [Person] {
        &Person::ALL[6 + 9 * period..][..if new_persons { 9 } else { 3 }]
    }
}

impl Sector {
    pub(super) fn place(self) -> Place {
        Place::ALL[self as usize]
    }
}

impl Place {
    pub(super) fn sector(self) -> Option<Sector> {
        Sector::ALL.get(self as usize).copied()
    }
}

impl Action {
    /// Where the card puts a cube; the Trusted Friend needs none.
    pub(super) fn place(self) -> Option<Place> {
        Place::ALL.get(self as usize).copied()
    }
}

impl MessageKind {
    pub(super) fn prestige(self) -> u8 {
        self as u8 + 1
    }

    pub(super) fn perk(self) -> Option<Perk> {
        Perk::ALL.get(self as usize).copied()
    }
}

/// An action card.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Card {
    pub(super) action: Action,
    /// The deck that it came from. It does not change what the card does.
    pub(super) colour: Colour,
}

/// A stop for carriages.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Market {
    pub(super) borough: Colour,
    pub(super) spot: Spot,
}

impl Market {
    /// How many there are with five boroughs.
    pub(super) const MOST: usize = 25;

    pub(super) fn all(boroughs: usize) -> impl Iterator<Item = Market> {
        (0..5 * boroughs).map(|index| Market {
            borough: Colour::ALL[index / 5],
            spot: Spot::ALL[index % 5],
        })
    }

    pub(super) fn index(self) -> usize {
        5 * self.borough as usize + self.spot as usize
    }
}

/// A message token. Each colour has one of each kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
pub(crate) struct Message {
    pub(super) colour: Colour,
    pub(super) kind: MessageKind,
}

/// Some of a player's pieces that stand in one place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Pieces {
    pub(super) from: Place,
    pub(super) cubes: u8,
    /// Whether the trusted friend is among them.
    pub(super) friend: bool,
}

impl Pieces {
    pub(super) fn cube(from: Place) -> Pieces {
        Pieces {
            from,
            cubes: 1,
            friend: false,
        }
    }
}
