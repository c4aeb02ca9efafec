//! The Plague. The base rules call into this folder at these points:
//!
//! | When | What |
//! |---|---|
//! | set-up | `set_up_plague` |
//! | between rounds | `end_plague_round`, `charge_for_corpses` |
//! | drawing | `corpses_to_trim`, `trim`, the Cemetery's room, `after_draw` |
//! | planning | `doctor_fits`; the Peasant Revolt in `fits` |
//! | actions | `check_plague_action`, `perform_plague_place`, `building_fee`, `plague_bars_technology`, `discard_drawn_corpses`; the Curfew in `check_travel` |
//! | deeds | `is_bonus_possible`, `take_plague_bonus`, `await_alchemy`, `offer_completed`, `perform_completed` |
//! | indulgences | `note_progress`, `note_arrival`, `note_deed_citizen`, `offer_indulgences`, `ask_for_indulgences`, `play_indulgence`, `may_indulge`, `seems_able_to_indulge` |
//! | the event | `begin_event_for_table`, `begin_plague_event`, `spread_corpses` |
//! | its own decisions | `offer_plague`, `execute_plague` |
//! | the end | `plague_points` |
//! | anywhere | `is_under`, for two plague cards; `empty_cemetery` |
//!
//! Without the expansion there are no corpses, doctors or cards, and each of them does nothing.
//! Its cards' names and its part of the state stand below the base rules, in `plague_ids` and
//! `plague_state`.

mod alchemy;
mod cards;
mod conditions;
mod corpses;
mod events;
mod indulgences;
mod places;

pub(crate) use conditions::{Condition, Measure};

use super::command::{Command, Item};
use super::decisions::Offer;
use super::event::{CorpseCause, Heap, Journal};
use super::ids::Piece;
use super::plague_state::PlagueTask;
use super::state::Orleans;
use crate::rules::Seat;

impl Orleans {
    pub(super) fn set_up_plague(&mut self, journal: &mut Journal) {
        self.plague.corpses = self.components.plague.corpses;
        self.deal_indulgences(journal);
        self.turn_plague_cards(journal);
    }

    pub(super) fn offer_plague(&self, seat: Seat, task: PlagueTask, offer: Offer) {
        let player = &self.players[seat];
        let take = |card| Command::TakeIndulgence { card };
        let surrender = |item| Command::Surrender { item };
        match task {
            PlagueTask::Indulgences => {
                self.offer_indulgences(seat, offer);
                offer(Command::KeepIndulgences);
            }
            PlagueTask::Infirmary | PlagueTask::BackDoor => {
                let blind = (!self.plague.deck.is_empty()).then_some(Command::DrawIndulgence);
                self.plague
                    .display
                    .iter()
                    .map(take)
                    .chain(blind)
                    .for_each(offer);
            }
            PlagueTask::Keep { cards } => cards.iter().map(take).for_each(offer),
            PlagueTask::Newcomer { piece } => self.offer_spaces(seat, piece, None, offer),
            PlagueTask::Completed => {
                self.offer_completed(seat, None, offer);
                offer(Command::Decline);
            }
            PlagueTask::InstallTrained { tile } => {
                self.offer_installations(seat, Some(tile), offer)
            }
            PlagueTask::Training
            | PlagueTask::Consolation
            | PlagueTask::Pardon
            | PlagueTask::GraveGoods => self.offer_purchases(seat, task, offer),
            PlagueTask::Rats { drawn } => {
                let neutral = drawn.kinds().filter_map(Piece::neutral);
                neutral
                    .map(|follower| surrender(Item::Follower { follower }))
                    .for_each(offer);
            }
            PlagueTask::Malfunction => self.offer_technology(seat, offer),
            PlagueTask::Retraining => {
                let goods = player.goods.kinds().map(|good| Command::GiveGood { good });
                goods.chain([Command::PayCoins]).for_each(offer);
            }
            PlagueTask::Arson => player
                .tiles()
                .map(|tile| surrender(Item::Tile { tile }))
                .for_each(offer),
            PlagueTask::Sweep => [Command::Sweep, Command::Decline]
                .into_iter()
                .for_each(offer),
        }
    }

    pub(super) fn execute_plague(
        &mut self,
        seat: Seat,
        task: PlagueTask,
        command: Command,
        journal: &mut Journal,
    ) {
        match (task, command) {
            (PlagueTask::Keep { .. }, Command::TakeIndulgence { card }) => {
                self.plague.deck.remove(card);
                self.take_in_secret(seat, card, journal);
            }
            (_, Command::TakeIndulgence { card }) => self.take_from_display(seat, card, journal),
            (PlagueTask::BackDoor, _) => self.look_into_deck(seat, journal),
            (PlagueTask::Infirmary, _) => self.draw_blind(seat, journal),
            (PlagueTask::Newcomer { .. }, Command::Assign { place, .. }) => {
                self.assign_from_bag(seat, command, journal);
                self.note_newcomer(seat, place);
            }
            (PlagueTask::Completed, _) => self.leave_completed(seat),
            (PlagueTask::Retraining, _) => self.retrain(seat, command, journal),
            (PlagueTask::InstallTrained { tile }, Command::Install { place, space }) => {
                self.install(seat, (place, space), Some(tile), journal)
            }
            (_, Command::Surrender { item }) => self.forfeit_to_supply(seat, item, journal),
            (_, Command::Sweep) => {
                let count = self.players[seat].market_corpses();
                self.move_corpses(
                    seat,
                    count,
                    (Heap::Market, Heap::Bag),
                    CorpseCause::Sweep,
                    journal,
                );
            }
            (_, Command::Decline | Command::Finish | Command::KeepIndulgences) => {}
            _ => self.purchase(seat, command, journal),
        }
    }

    pub(crate) fn plague_points(&self, seat: Seat) -> [(&'static str, i32); 2] {
        let player = &self.players[seat];
        let points = |card| i32::from(self.components.plague.indulgences[card].points);
        [
            ("indulgences", player.plague.played.iter().map(points).sum()),
            (
                "corpses",
                -i32::from(player.market_corpses() + player.bag[Piece::Corpse]),
            ),
        ]
    }
}
