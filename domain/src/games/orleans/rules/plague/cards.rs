//! The plague cards, three of which bend the rules of a game.

use crate::games::orleans::rules::collections::Set;
use crate::games::orleans::rules::event::{Cause, CorpseCause, Event, Journal};
use crate::games::orleans::rules::ids::{Follower, Place};
use crate::games::orleans::rules::plague_ids::PlagueCard;
use crate::games::orleans::rules::state::Orleans;
use crate::rules::{Id, Rules};

impl Orleans {
    pub(crate) fn is_under(&self, card: PlagueCard) -> bool {
        self.plague.cards.contains(card)
    }

    pub(super) fn turn_plague_cards(&mut self, journal: &mut Journal) {
        let mut deck: Set<_> = PlagueCard::all().collect();
        for card in deck
            .draw_many(3, &mut self.chance("plague cards", &[]))
            .iter()
        {
            self.turn_plague_card(card, journal);
        }
    }

    pub(crate) fn turn_plague_card(&mut self, card: PlagueCard, journal: &mut Journal) {
        self.plague.cards.insert(card);
        journal.public(Event::PlagueCardTurned { card });
        match card {
            PlagueCard::FewerScholars => self.box_followers(Follower::Scholar, self.seats()),
            PlagueCard::FewerMonks => {
                self.box_followers(Follower::Monk, self.supply.followers[Follower::Monk] / 2)
            }
            PlagueCard::FewerTechnologies => {
                self.boxed.technology += self.supply.technology / 2;
                self.supply.technology -= self.supply.technology / 2;
            }
            PlagueCard::FewerStations => {
                for player in &mut self.players {
                    player.unbuilt_stations = player.unbuilt_stations.saturating_sub(4);
                }
            }
            PlagueCard::OneCorpse | PlagueCard::TwoCorpses => {
                let count = if card == PlagueCard::OneCorpse { 1 } else { 2 };
                self.turn_order().for_each(|seat| {
                    self.lay_corpses(seat, count, CorpseCause::PlagueCard, journal)
                });
            }
            _ => {}
        }
    }

    fn box_followers(&mut self, follower: Follower, count: u8) {
        let count = count.min(self.supply.followers[follower]);
        self.supply.followers[follower] -= count;
        self.boxed.followers[follower] += count;
    }

    pub(in super::super) fn charge_for_corpses(&mut self, journal: &mut Journal) {
        for seat in self.turn_order() {
            if self.is_under(PlagueCard::CorpseFee) && self.players[seat].market_corpses() > 0 {
                self.charge(seat, 1, Cause::PlagueCard, journal);
            }
        }
    }

    pub(in super::super) fn end_plague_round(&mut self, journal: &mut Journal) {
        if self.round == 2 && self.is_under(PlagueCard::LateDoctors) {
            self.turn_order()
                .for_each(|seat| self.welcome_doctor(seat, journal));
        }
    }

    pub(crate) fn building_fee(&self) -> u32 {
        self.is_under(PlagueCard::StationFee).into()
    }

    pub(in super::super) fn plague_bars_technology(&self, place: Place) -> bool {
        place == Place::HealingSpring
            || place == Place::Village && self.is_under(PlagueCard::NoVillageTechnology)
            || place.is_tile() && self.is_under(PlagueCard::NoTileTechnology)
    }
}
