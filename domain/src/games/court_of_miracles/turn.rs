//! The course of a turn: placing, the spot's reward, the action and its toll, and the King.
//!
//! Whatever carries out a command ends by setting the next [`Step`], most often through
//! [`CourtOfMiracles::resume`].

use super::command::Command;
use super::event::{Ending, Event, Income};
use super::pieces::{Reward, Spot};
use super::state::{CourtOfMiracles, GRAND_COURT_COINS, Log, Step, TOKENS, TURN_LIMIT, Turn};
use crate::rules::Seat;

impl CourtOfMiracles {
    /// Carries out a legal command, then every forced one after it.
    pub(super) fn play(&mut self, command: Command, log: &mut Log) {
        self.execute(command, log);
        self.play_forced(log);
    }

    pub(super) fn play_forced(&mut self, log: &mut Log) {
        while let Some(command) = self.forced_command() {
            self.execute(command, log);
        }
    }

    fn execute(&mut self, command: Command, log: &mut Log) {
        let seat = self.turn.active;
        if self.step == Step::Act && !matches!(command, Command::PlayCard { .. } | Command::EndTurn)
        {
            self.turn.acted = true;
            self.turn.toll_due = true;
        }
        match command {
            Command::Place { rogue, spot } => {
                self.place_rogue(rogue, spot, log);
                self.arrive(spot, log);
            }
            Command::Move { from, to } => {
                self.move_rogue(from, to, log);
                if self.step == Step::Place {
                    self.arrive(to, log);
                } else {
                    self.resume(log);
                }
            }
            Command::Recruit => self.draw_recruits(1, log),
            Command::KeepRecruit { recruit, replacing } => {
                self.keep_recruit(recruit, replacing, log);
            }
            Command::RejectRecruits => self.reject_recruits(log),
            Command::BuyLine { line } => self.buy_line(line, log),
            Command::TakeCoins => {
                self.earn(seat, GRAND_COURT_COINS, Income::Action, log);
                self.resume(log);
            }
            Command::TakeCard => self.begin_draw(1),
            Command::Discard { card } => self.discard(card, log),
            Command::Draw => self.finish_draw(log),
            Command::PlayCard { card } => self.play_card(card, log),
            Command::Rob { seat } => self.rob(seat, log),
            Command::Spy { neighbourhood } => self.spy(neighbourhood, log),
            Command::Swap { first, second } => self.swap(first, second, log),
            Command::SendHome { spot } => self.send_home(spot, log),
            Command::StartBrawl { neighbourhood } => {
                self.call_standoff(neighbourhood, log);
                self.resume(log);
            }
            Command::AdvanceKing { steps } => self.advance_king(steps, log),
            Command::EndTurn => self.begin_standoffs(log),
            Command::DirectWrath { neighbourhood } => {
                self.turn.wrath_open = false;
                self.call_standoff(neighbourhood, log);
                self.begin_standoffs(log);
            }
            Command::ResolveStandoff { neighbourhood } => self.open_standoff(neighbourhood, log),
            Command::ShowRogue => self.settle_lone(true, log),
            Command::HideRogue => self.settle_lone(false, log),
            Command::PaySwordsman => self.settle_swordsman(true, log),
            Command::DeclineSwordsman => self.settle_swordsman(false, log),
            Command::Claim { neighbourhood } => self.claim(neighbourhood, log),
        }
    }

    pub(super) fn seat_of_turn(&self, number: u16) -> Seat {
        Seat(((u16::from(self.first.0) + number) % u16::from(self.seats)) as u8)
    }

    pub(super) fn begin_turn(&mut self, number: u16, log: &mut Log) {
        if number >= TURN_LIMIT {
            return self.end_game(Ending::TurnLimit, log);
        }
        let active = self.seat_of_turn(number);
        self.turn = Turn {
            number,
            active,
            ..Turn::default()
        };
        log.public(Event::TurnBegan {
            seat: active,
            turn: number + 1,
        });
        match std::mem::take(&mut self.active_mut().owed) {
            0 => self.step = Step::Place,
            owed => self.begin_draw(owed),
        }
    }

    /// Goes on after an effect: with the rest of the card, the toll, or the turn's next part.
    pub(super) fn resume(&mut self, log: &mut Log) {
        if let Some(effect) = self.next_effect() {
            return self.begin_effect(effect, log);
        }
        let Some(neighbourhood) = self.turn.placed_in else {
            self.step = Step::Place;
            return;
        };
        if std::mem::take(&mut self.turn.toll_due)
            && let Some(controller) = self.controller(neighbourhood)
        {
            self.earn(controller, 1, Income::Toll, log);
        }
        self.step = Step::Act;
    }

    fn arrive(&mut self, spot: Spot, log: &mut Log) {
        self.turn.placed_in = Some(spot.neighbourhood);
        self.turn.placed_rogue = Some(spot);
        self.take_reward(self.components.reward(spot), log);
    }

    fn take_reward(&mut self, reward: Reward, log: &mut Log) {
        match reward {
            Reward::Cards { amount } => return self.begin_draw(amount),
            Reward::King { amount } => return self.advance_king(amount, log),
            Reward::Coins { amount } => self.earn(self.turn.active, amount, Income::Reward, log),
            Reward::RightHand => self.unlock_right_hand(log),
        }
        self.resume(log);
    }

    fn buy_line(&mut self, line: u8, log: &mut Log) {
        let (seat, price) = (self.turn.active, self.price(line));
        let player = self.active_mut();
        player.coins -= u32::from(price);
        player.lines[usize::from(line) - 1] = true;
        log.public(Event::LineBought { seat, line, price });
        if self.renown(seat) == TOKENS {
            return self.end_game(Ending::SixthToken, log);
        }
        self.take_reward(self.components.line(line).bonus, log);
    }

    /// Where the King would stop.
    pub(super) fn king_after(&self, steps: u8) -> u8 {
        if self.turn.king_locked {
            return self.king;
        }
        let track = &self.components.track;
        let mut stops = track.wrath.iter().map(|wrath| wrath.space);
        let stop = stops.find(|space| *space > self.king);
        self.king
            .saturating_add(steps)
            .min(stop.unwrap_or(track.scaffold))
    }

    fn advance_king(&mut self, steps: u8, log: &mut Log) {
        let (from, to) = (self.king, self.king_after(steps));
        if to == from {
            return self.resume(log);
        }
        self.king = to;
        let wrath = self.components.wrath_at(to).copied();
        log.public(Event::KingMoved {
            from,
            to,
            wrath: wrath.is_some(),
        });
        if to == self.components.track.scaffold {
            return self.end_game(Ending::Scaffold, log);
        }
        if let Some(wrath) = wrath {
            self.turn.king_locked = true;
            match wrath.neighbourhood {
                Some(neighbourhood) => self.turn.due[neighbourhood.index()] = true,
                None => self.turn.wrath_open = true,
            }
        }
        self.resume(log);
    }

    pub(super) fn end_game(&mut self, ending: Ending, log: &mut Log) {
        self.step = Step::Over(ending);
        if log.is_recording() {
            let winners = self.ranking().winners;
            log.public(Event::GameEnded { ending, winners });
        }
    }
}
