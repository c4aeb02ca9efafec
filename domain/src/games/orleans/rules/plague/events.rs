//! The expansion's events, which seats resolve one after another.

use crate::games::orleans::rules::command::Command;
use crate::games::orleans::rules::decisions::Offer;
use crate::games::orleans::rules::event::{Cause, CorpseCause, Event, Heap, Journal};
use crate::games::orleans::rules::ids::{Follower, Happening, Need};
use crate::games::orleans::rules::plague_ids::PlagueCard;
use crate::games::orleans::rules::plague_state::PlagueTask;
use crate::games::orleans::rules::state::{Journey, Orleans, Task};
use crate::rules::Seat;

impl Orleans {
    /// What happens only once, before each seat resolves the event.
    pub(in super::super) fn begin_event_for_table(&mut self, journal: &mut Journal) {
        if self.is_round_of(Happening::Exorcism) {
            self.extend_display(journal);
        }
    }

    pub(crate) fn begin_plague_event(&mut self, seat: Seat, journal: &mut Journal) {
        let Some(tile) = self.hourglass else { return };
        self.note_progress(seat);
        self.ask_for_indulgences(seat);
        let optional = Journey {
            optional: true,
            ..Journey::PLAIN
        };
        let task = match tile.event {
            Happening::Training => PlagueTask::Training,
            Happening::Consolation => PlagueTask::Consolation,
            Happening::Pardon => PlagueTask::Pardon,
            Happening::Malfunction => PlagueTask::Malfunction,
            Happening::GraveGoods => PlagueTask::GraveGoods,
            Happening::Retraining => PlagueTask::Retraining,
            Happening::Arson => PlagueTask::Arson,
            Happening::Rats => {
                let drawn = self.peek_into_bag(seat, tile.amount);
                self.show_drawn(seat, drawn, journal);
                PlagueTask::Rats { drawn }
            }
            Happening::Outbreak => {
                if !self.is_under(PlagueCard::LateDoctors) {
                    self.welcome_doctor(seat, journal);
                }
                return self.lay_corpses(seat, 1, CorpseCause::Event, journal);
            }
            Happening::BonVoyage => {
                let journey = Journey {
                    takes_good: true,
                    fare: tile.amount,
                    ..optional
                };
                return self.ask(seat, Task::Travel(journey));
            }
            Happening::SwiftJourney => {
                return self.ask(
                    seat,
                    Task::Travel(Journey {
                        legs: 2,
                        ..optional
                    }),
                );
            }
            Happening::Reinforcement => return self.draw_newcomer(seat, journal),
            Happening::PeasantRevolt => return self.dismiss_farmers(seat, journal),
            Happening::DevelopmentTax => {
                let coins = u32::from(tile.amount) * u32::from(self.status(seat));
                return self.charge(seat, coins, Cause::Event, journal);
            }
            _ => return self.suffer_event(seat, journal),
        };
        self.ask(seat, Task::Plague(task));
    }

    /// The events that sell something for the tile's amount.
    pub(super) fn offer_purchases(&self, seat: Seat, task: PlagueTask, offer: Offer) {
        let player = &self.players[seat];
        if player.coins >= self.event_amount().into() {
            let tracks = Follower::with_tracks();
            match task {
                PlagueTask::Training => tracks
                    .filter(|track| self.check_step(seat, *track).is_ok())
                    .for_each(|track| offer(Command::Train { track })),
                PlagueTask::Pardon => tracks
                    .filter(|follower| self.supply.followers[*follower] > 0)
                    .for_each(|follower| offer(Command::Recruit { follower })),
                PlagueTask::Consolation if !self.plague.deck.is_empty() => {
                    offer(Command::DrawIndulgence)
                }
                PlagueTask::GraveGoods if player.market_corpses() > 0 => offer(Command::Bury),
                _ => {}
            }
        }
        offer(match task {
            PlagueTask::GraveGoods => Command::Finish,
            _ => Command::Decline,
        });
    }

    pub(super) fn purchase(&mut self, seat: Seat, command: Command, journal: &mut Journal) {
        self.charge(seat, self.event_amount().into(), Cause::Event, journal);
        match command {
            Command::Train { track } => {
                if let Some(tile) = self
                    .next_reward(seat, track)
                    .and_then(|reward| reward.technology)
                {
                    self.ask(seat, Task::Plague(PlagueTask::InstallTrained { tile }));
                }
                self.take_step(seat, track, journal);
            }
            Command::Recruit { follower } => self.enlist(seat, follower, journal),
            Command::Bury => {
                self.move_corpses(
                    seat,
                    1,
                    (Heap::Market, Heap::Supply),
                    CorpseCause::Burial,
                    journal,
                );
                self.ask(seat, Task::Plague(PlagueTask::GraveGoods));
            }
            _ => self.draw_blind(seat, journal),
        }
    }

    pub(super) fn retrain(&mut self, seat: Seat, command: Command, journal: &mut Journal) {
        if let Command::GiveGood { good } = command {
            self.return_goods(seat, good, 1, journal);
            self.develop(seat, self.components.goods[good].points, journal);
        } else {
            self.charge(seat, self.event_amount().into(), Cause::Event, journal);
        }
    }

    fn dismiss_farmers(&mut self, seat: Seat, journal: &mut Journal) {
        let player = &mut self.players[seat];
        for place in player.places.iter() {
            for (space, piece) in player.board.pieces(place) {
                let need = self.components.needs(place)[usize::from(space)];
                if piece.follower() == Some(Follower::Farmer)
                    && need != Need::Farmer
                    && need.follower().is_some()
                {
                    *player.board.space(place, space) = None;
                    player.bag[piece] += 1;
                    journal.public(Event::FarmerDismissed { seat, place });
                }
            }
        }
    }
}
