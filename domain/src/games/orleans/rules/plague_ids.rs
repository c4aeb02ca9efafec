//! The names of The Plague's cards.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::rules::named;

named! {
    /// A plague card.
    PlagueCard {
        FarmHouseClosed = "The Farm House is closed while your merchant is in Orléans",
        FewerScholars = "One scholar per player leaves the supply",
        FewerTechnologies = "Half the technology tiles leave the supply",
        LateDoctors = "The doctors can be used only from round 3",
        FewerMonks = "Half the monks leave the supply",
        ShortGame = "The second hour-glass tile is removed, so there is one round fewer",
        CorpseFee = "Start a round with a corpse on your market and you pay 1 coin",
        NoVillageTechnology = "The Village takes no technology",
        StationFee = "Building a station costs 1 coin",
        TownHallClosed = "The Town Hall is closed to you until you have reached status 3",
        TwoCorpses = "Every market starts with 2 corpses",
        FewerStations = "Everybody has 4 stations fewer",
        NoTileTechnology = "Place tiles take no technology",
        OneCorpse = "Every market starts with 1 corpse",
        NoDevelopmentCoins = "The development track pays no coins",
    }
}

named! {
    /// An indulgence card, named for what fulfils it.
    Indulgence {
        DonateGrain = "Donate 1 grain",
        DonateCheese = "Donate 1 cheese",
        DonateWine = "Donate 1 wine",
        DonateWool = "Donate 1 wool",
        DonateBrocade = "Donate 1 brocade",
        DonateThreeCoins = "Donate 3 coins",
        VisitVierzon = "Arrive in Vierzon",
        VisitSancerre = "Arrive in Sancerre",
        VisitLeMans = "Arrive in Le Mans",
        VisitEtampes = "Arrive in Étampes",
        VisitChinon = "Arrive in Chinon",
        VisitLoches = "Arrive in Loches",
        VisitArgenton = "Arrive in Argenton-sur-Creuse",
        DonateThreeCheese = "Donate 3 cheese",
        DonateThreeWine = "Donate 3 wine",
        DonateFiveGrain = "Donate 5 grain",
        DonateFiveCoins = "Donate 5 coins",
        DonateTenCoins = "Donate 10 coins",
        DeliverToOrleans = "Deliver 1 brocade to Orléans",
        DeliverToVendome = "Deliver 1 grain to Vendôme",
        DeliverToBriare = "Deliver 1 wool to Briare",
        DeliverToChatellerault = "Deliver 5 coins to Châtellerault",
        DeliverToBourges = "Deliver 1 cheese and 1 wine to Bourges",
        BuildInChartres = "Build in Chartres",
        BuildInMontargis = "Build in Montargis",
        BuildInBlois = "Build in Blois",
        BuildInTours = "Build in Tours",
        BuildInLeBlanc = "Build in Le Blanc",
        BuildInNevers = "Build in Nevers",
        FifthStation = "Build a 5th station",
        ThirdInlandStation = "Build a 3rd station away from water",
        StatusThree = "Reach status 3",
        StatusFive = "Reach status 5",
        FirstWine = "Reach the first wine on the farmer track",
        EndOfTrack = "Reach the end of any track",
        SecondTechnology = "Gain a 2nd technology tile",
        ThirdTile = "Gain a 3rd place tile",
        SecondCitizen = "Gain a 2nd citizen",
        DeedCitizen = "Gain a citizen from a deed",
        TwoMonks = "Gather 2 monks on the market",
    }
}

/// The letter on an indulgence's back. A and B are dealt; C is drawn from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Deck {
    A,
    B,
    C,
}

impl Deck {
    pub(crate) const ALL: [Deck; 3] = [Deck::A, Deck::B, Deck::C];
}
