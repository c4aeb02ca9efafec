//! What the `expert` bot's network is told about corpses, plague cards and indulgences.

use super::prospect::Prospect;
use crate::games::orleans::rules::ids::{Follower, Phase, Piece, Town};
use crate::games::orleans::rules::plague::{Condition, Measure};
use crate::games::orleans::rules::plague_ids::{Indulgence, PlagueCard};
use crate::games::orleans::rules::state::Orleans;
use crate::rules::{Id, Inputs, Kind, Seat};

impl Orleans {
    /// Returns the points of indulgences and corpses, with a guess for the cards in hand.
    pub(super) fn describe_plague(
        &self,
        seat: Seat,
        prospect: &Prospect,
        inputs: &mut Inputs,
    ) -> f32 {
        let player = &self.players[seat];
        inputs.flag(self.options.plague);
        inputs.count(6, player.market_corpses());
        inputs.count(8, player.bag[Piece::Corpse]);
        inputs.flag(player.board.market[Piece::Doctor] > 0);
        let (rules, hand) = (
            inputs.block(PlagueCard::COUNT),
            inputs.block(Indulgence::COUNT),
        );
        let promises = inputs.block(5);
        if !self.options.plague {
            return 0.0;
        }
        for card in self.plague.cards.iter() {
            inputs.add(rules, card.index(), 1.0);
        }
        let rounds_left = f32::from(self.rounds() - self.round);
        let scored = self.plague_points(seat).map(|(_, points)| points as f32);
        let mut points = scored.iter().sum::<f32>() - 2.0 * rounds_left;
        for card in player.plague.hand.iter() {
            let (kind, gain, nearness) = self.promise(seat, prospect, card);
            if nearness == 1.0 && kind > 0 {
                points += 0.9 * gain;
            } else if nearness > 0.0 {
                inputs.add(hand, card.index(), 1.0);
                points += 0.7 * gain * nearness * (rounds_left / 3.0).min(1.0);
            }
            inputs.add(promises, kind, gain * nearness / 4.0);
        }
        points
    }

    /// A card's kind of condition, the points that it would gain, and how near the seat is to
    /// fulfilling it, from 0 to 1.
    fn promise(&self, seat: Seat, prospect: &Prospect, card: Indulgence) -> (u8, f32, f32) {
        let points = f32::from(self.components.plague.indulgences[card].points);
        let way_to = |town: Town| {
            let towns = &self.components.towns;
            let (from, to) = (towns[prospect.merchant], towns[town]);
            let distance = f32::from(from.x.abs_diff(to.x)) + f32::from(from.y.abs_diff(to.y));
            1.0 / (1.0 + distance / 15.0)
        };
        let may_play = self.task(seat).is_some() && self.phase != Phase::Planning;
        let (kind, nearness) = match card.condition() {
            Condition::Pay(price) => {
                let (mut cost, mut lacking) = (price.coins as f32, 0.0);
                lacking += price.coins.saturating_sub(prospect.coins) as f32 / 4.0;
                for &(good, count) in price.goods {
                    cost += self.worth(good) * f32::from(count);
                    lacking += f32::from(count.saturating_sub(prospect.goods[good]));
                }
                let nearness = price.town.map_or(1.0, way_to) / (1.0 + lacking);
                return (0, (points - cost).max(0.0), nearness);
            }
            _ if may_play && self.is_fulfilled(seat, card) => (1, 1.0),
            Condition::Arrive(town) if town == self.players[seat].merchant => (2, 0.4),
            Condition::Arrive(town) => (2, way_to(town)),
            Condition::Build(town) if self.is_taken(seat, town) => (2, 0.0),
            Condition::Build(town) if prospect.stations.contains(town) => (2, 1.0),
            Condition::Build(town) => (2, 0.7 * way_to(town)),
            Condition::Reach(measure, goal) => {
                let now = self.measure_now(seat, measure);
                let soon = match measure {
                    Measure::Stations => prospect.stations.len(),
                    Measure::Status => self.status_on(prospect.development) as u8,
                    Measure::FarmerStep => prospect.steps[Follower::Farmer],
                    Measure::Citizens => prospect.citizens,
                    Measure::Tiles => now + prospect.tiles_due,
                    Measure::Technology | Measure::InlandStations => now,
                };
                let missing = f32::from(goal.saturating_sub(soon));
                (3, f32::from(now < goal) / (1.0 + 0.4 * missing))
            }
            Condition::EndOfTrack | Condition::DeedCitizen | Condition::TwoMonks => (4, 0.4),
        };
        (kind, points, nearness)
    }
}
