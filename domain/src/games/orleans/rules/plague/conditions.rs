//! What fulfils each indulgence.

use crate::games::orleans::rules::ids::{Follower, Good, Phase, Piece, Town};
use crate::games::orleans::rules::plague_ids::Indulgence;
use crate::games::orleans::rules::plague_state::Progress;
use crate::games::orleans::rules::state::Orleans;
use crate::rules::Seat;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Condition {
    /// Can be played whenever the price can be paid; the rest only as they come true.
    Pay(Price),
    Arrive(Town),
    Build(Town),
    Reach(Measure, u8),
    EndOfTrack,
    DeedCitizen,
    TwoMonks,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Price {
    pub(crate) coins: u32,
    pub(crate) goods: &'static [(Good, u8)],
    /// Where the merchant must be.
    pub(crate) town: Option<Town>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Measure {
    Stations,
    InlandStations,
    Status,
    FarmerStep,
    Technology,
    Tiles,
    Citizens,
}

impl Indulgence {
    pub(crate) fn condition(self) -> Condition {
        use Condition::{Arrive, Build, Reach};
        use Good::{Brocade, Cheese, Grain, Wine, Wool};
        let pay = |coins, goods, town| Condition::Pay(Price { coins, goods, town });
        match self {
            Self::DonateGrain => pay(0, &[(Grain, 1)], None),
            Self::DonateCheese => pay(0, &[(Cheese, 1)], None),
            Self::DonateWine => pay(0, &[(Wine, 1)], None),
            Self::DonateWool => pay(0, &[(Wool, 1)], None),
            Self::DonateBrocade => pay(0, &[(Brocade, 1)], None),
            Self::DonateThreeCoins => pay(3, &[], None),
            Self::VisitVierzon => Arrive(Town::Vierzon),
            Self::VisitSancerre => Arrive(Town::Sancerre),
            Self::VisitLeMans => Arrive(Town::LeMans),
            Self::VisitEtampes => Arrive(Town::Etampes),
            Self::VisitChinon => Arrive(Town::Chinon),
            Self::VisitLoches => Arrive(Town::Loches),
            Self::VisitArgenton => Arrive(Town::ArgentonSurCreuse),
            Self::DonateThreeCheese => pay(0, &[(Cheese, 3)], None),
            Self::DonateThreeWine => pay(0, &[(Wine, 3)], None),
            Self::DonateFiveGrain => pay(0, &[(Grain, 5)], None),
            Self::DonateFiveCoins => pay(5, &[], None),
            Self::DonateTenCoins => pay(10, &[], None),
            Self::DeliverToOrleans => pay(0, &[(Brocade, 1)], Some(Town::Orleans)),
            Self::DeliverToVendome => pay(0, &[(Grain, 1)], Some(Town::Vendome)),
            Self::DeliverToBriare => pay(0, &[(Wool, 1)], Some(Town::Briare)),
            Self::DeliverToChatellerault => pay(5, &[], Some(Town::Chatellerault)),
            Self::DeliverToBourges => pay(0, &[(Cheese, 1), (Wine, 1)], Some(Town::Bourges)),
            Self::BuildInChartres => Build(Town::Chartres),
            Self::BuildInMontargis => Build(Town::Montargis),
            Self::BuildInBlois => Build(Town::Blois),
            Self::BuildInTours => Build(Town::Tours),
            Self::BuildInLeBlanc => Build(Town::LeBlanc),
            Self::BuildInNevers => Build(Town::Nevers),
            Self::FifthStation => Reach(Measure::Stations, 5),
            Self::ThirdInlandStation => Reach(Measure::InlandStations, 3),
            Self::StatusThree => Reach(Measure::Status, 3),
            Self::StatusFive => Reach(Measure::Status, 5),
            Self::FirstWine => Reach(Measure::FarmerStep, 5),
            Self::EndOfTrack => Condition::EndOfTrack,
            Self::SecondTechnology => Reach(Measure::Technology, 2),
            Self::ThirdTile => Reach(Measure::Tiles, 3),
            Self::SecondCitizen => Reach(Measure::Citizens, 2),
            Self::DeedCitizen => Condition::DeedCitizen,
            Self::TwoMonks => Condition::TwoMonks,
        }
    }
}

impl Orleans {
    fn progress(&self, seat: Seat) -> Progress {
        let (player, components) = (&self.players[seat], &self.components);
        let ended = Follower::with_tracks()
            .filter(|track| player.steps[*track] == components.last_step(*track));
        let developed = player.development == components.last_development_space();
        Progress {
            stations: player.stations,
            status: self.status(seat),
            farmer_step: player.steps[Follower::Farmer],
            technology: player.technology(),
            tiles: player.tiles().count() as u8,
            citizens: player.citizens,
            ended_tracks: ended.count() as u8 + u8::from(developed),
            monks: player.board.market[Piece::Monk],
            ..Progress::NONE
        }
    }

    fn measure(&self, progress: &Progress, measure: Measure) -> u8 {
        match measure {
            Measure::Stations => progress.stations.len(),
            Measure::InlandStations => progress.stations.and(self.components.inland_towns()).len(),
            Measure::Status => progress.status,
            Measure::FarmerStep => progress.farmer_step,
            Measure::Technology => progress.technology,
            Measure::Tiles => progress.tiles,
            Measure::Citizens => progress.citizens,
        }
    }

    pub(crate) fn measure_now(&self, seat: Seat, measure: Measure) -> u8 {
        self.measure(&self.progress(seat), measure)
    }

    /// Begins a span in which conditions can come true; what came true before has lapsed.
    pub(crate) fn note_progress(&mut self, seat: Seat) {
        if self.options.plague {
            self.players[seat].plague.progress = self.progress(seat);
        }
    }

    pub(in super::super) fn note_arrival(&mut self, seat: Seat, town: Town) {
        self.players[seat].plague.progress.arrivals.insert(town);
    }

    pub(in super::super) fn note_deed_citizen(&mut self, seat: Seat) {
        self.players[seat].plague.progress.gained_deed_citizen = true;
    }

    pub(super) fn has_gathered_monks(&self, seat: Seat) -> bool {
        let player = &self.players[seat];
        player.board.market[Piece::Monk] > player.plague.progress.monks.max(1)
    }

    pub(crate) fn is_fulfilled(&self, seat: Seat, card: Indulgence) -> bool {
        let player = &self.players[seat];
        let before = &player.plague.progress;
        match card.condition() {
            Condition::Pay(Price { coins, goods, town }) => {
                self.phase != Phase::Followers
                    && player.coins >= coins
                    && goods
                        .iter()
                        .all(|(good, count)| player.goods[*good] >= *count)
                    && town.is_none_or(|town| town == player.merchant)
            }
            Condition::Arrive(town) => before.arrivals.contains(town),
            Condition::Build(town) => player.stations.without(before.stations).contains(town),
            Condition::Reach(measure, goal) => {
                self.measure(before, measure) < goal
                    && self.measure(&self.progress(seat), measure) >= goal
            }
            Condition::EndOfTrack => self.progress(seat).ended_tracks > before.ended_tracks,
            Condition::DeedCitizen => before.gained_deed_citizen,
            Condition::TwoMonks => self.has_gathered_monks(seat),
        }
    }

    /// Whether the supply has run out of what the card needs (PL-R13).
    fn supply_lacks(&self, seat: Seat, card: Indulgence) -> bool {
        let (player, supply) = (&self.players[seat], &self.supply);
        match card {
            Indulgence::FirstWine => supply.followers[Follower::Farmer] == 0,
            Indulgence::SecondTechnology => supply.technology == 0,
            Indulgence::TwoMonks => {
                let placed = player
                    .placed()
                    .filter(|piece| *piece == Piece::Monk)
                    .count() as u8;
                let owned = player.bag[Piece::Monk] + player.board.market[Piece::Monk] + placed;
                owned + supply.followers[Follower::Monk] < 2
            }
            _ => false,
        }
    }

    /// Whether a card drawn blind is of no use to the seat as things stand.
    pub(crate) fn is_out_of_reach(&self, seat: Seat, card: Indulgence) -> bool {
        let (now, unbuilt) = (self.progress(seat), self.players[seat].unbuilt_stations);
        match card.condition() {
            _ if self.rulings.supply_limits_indulgences && self.supply_lacks(seat, card) => true,
            Condition::Pay(_) | Condition::Arrive(_) | Condition::TwoMonks => false,
            Condition::Build(town) => unbuilt == 0 || self.is_taken(seat, town),
            Condition::Reach(measure, goal) => {
                let count = self.measure(&now, measure);
                let built = matches!(measure, Measure::Stations | Measure::InlandStations);
                count >= goal || built && count + unbuilt < goal
            }
            Condition::EndOfTrack => usize::from(now.ended_tracks) > Follower::TRACKS,
            Condition::DeedCitizen => !self
                .deed_faces()
                .any(|deed| deed.1.citizen && self.deed_vacancies(deed) > 0),
        }
    }
}
