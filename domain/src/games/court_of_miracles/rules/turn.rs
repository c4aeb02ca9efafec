//! The course of a turn: placing, the spot's reward, the action and its toll, and the King.
//!
//! Whatever carries out a command ends by setting the next [`Step`], most often through
//! [`CourtOfMiracles::resume`].

use super::command::Command;
use super::event::{Ending, Event, Income};
use super::pieces::{Reward, Spot};
use super::state::{CourtOfMiracles, GRAND_COURT_COINS, Journal, Step, TOKENS, TURN_LIMIT, Turn};
use crate::rules::{Kind, Seat};

impl CourtOfMiracles {
    /// Carries out a legal command, then every forced one after it.
    pub(crate) fn play(&mut self, command: Command, journal: &mut Journal) {
        self.execute(command, journal);
        self.play_forced(journal);
    }

    pub(crate) fn play_forced(&mut self, journal: &mut Journal) {
        while let Some(command) = self.forced_command() {
            self.execute(command, journal);
        }
    }

    fn execute(&mut self, command: Command, journal: &mut Journal) {
        let seat = self.turn.active;
        if self.step == Step::Act && !matches!(command, Command::PlayCard { .. } | Command::EndTurn)
        {
            self.turn.acted = true;
            self.turn.toll_due = true;
        }
        match command {
            Command::Place { rogue, spot } => {
                self.place_rogue(rogue, spot, journal);
                self.arrive(spot, journal);
            }
            Command::Move { from, to } => {
                self.move_rogue(from, to, journal);
                if self.step == Step::Place {
                    self.arrive(to, journal);
                } else {
                    self.resume(journal);
                }
            }
            Command::Recruit => self.draw_recruits(1, journal),
            Command::KeepRecruit { recruit, replacing } => {
                self.keep_recruit(recruit, replacing, journal);
            }
            Command::RejectRecruits => self.reject_recruits(journal),
            Command::BuyLine { line } => self.buy_line(line, journal),
            Command::TakeCoins => {
                self.earn(seat, GRAND_COURT_COINS, Income::Action, journal);
                self.resume(journal);
            }
            Command::TakeCard => self.begin_draw(1),
            Command::Discard { card } => self.discard(card, journal),
            Command::Draw => self.finish_draw(journal),
            Command::PlayCard { card } => self.play_card(card, journal),
            Command::Rob { seat } => self.rob(seat, journal),
            Command::Spy { neighbourhood } => self.spy(neighbourhood, journal),
            Command::Swap { first, second } => self.swap(first, second, journal),
            Command::SendHome { spot } => self.send_home(spot, journal),
            Command::StartBrawl { neighbourhood } => {
                self.call_standoff(neighbourhood, journal);
                self.resume(journal);
            }
            Command::AdvanceKing { steps } => self.advance_king(steps, journal),
            Command::EndTurn => self.begin_standoffs(journal),
            Command::DirectWrath { neighbourhood } => {
                self.turn.wrath_open = false;
                self.call_standoff(neighbourhood, journal);
                self.begin_standoffs(journal);
            }
            Command::ResolveStandoff { neighbourhood } => {
                self.open_standoff(neighbourhood, journal)
            }
            Command::ShowRogue => self.settle_lone(true, journal),
            Command::HideRogue => self.settle_lone(false, journal),
            Command::PaySwordsman => self.settle_swordsman(true, journal),
            Command::DeclineSwordsman => self.settle_swordsman(false, journal),
            Command::Claim { neighbourhood } => self.claim(neighbourhood, journal),
        }
    }

    pub(crate) fn seat_of_turn(&self, number: u16) -> Seat {
        Seat(((u16::from(self.first.0) + number) % u16::from(self.seats)) as u8)
    }

    pub(crate) fn begin_turn(&mut self, number: u16, journal: &mut Journal) {
        if number >= TURN_LIMIT {
            return self.end_game(Ending::TurnLimit, journal);
        }
        let active = self.seat_of_turn(number);
        self.turn = Turn {
            number,
            active,
            ..Turn::default()
        };
        journal.public(Event::TurnBegan {
            seat: active,
            turn: number + 1,
        });
        match std::mem::take(&mut self.active_mut().owed) {
            0 => self.step = Step::Place,
            owed => self.begin_draw(owed),
        }
    }

    /// Goes on after an effect: with the rest of the card, the toll, or the turn's next part.
    pub(super) fn resume(&mut self, journal: &mut Journal) {
        if let Some(effect) = self.next_effect() {
            return self.begin_effect(effect, journal);
        }
        let Some(neighbourhood) = self.turn.placed_in else {
            self.step = Step::Place;
            return;
        };
        if std::mem::take(&mut self.turn.toll_due)
            && let Some(controller) = self.controller(neighbourhood)
        {
            self.earn(controller, 1, Income::Toll, journal);
        }
        self.step = Step::Act;
    }

    fn arrive(&mut self, spot: Spot, journal: &mut Journal) {
        self.turn.placed_in = Some(spot.neighbourhood);
        self.turn.placed_rogue = Some(spot);
        self.take_reward(self.components.reward(spot), journal);
    }

    fn take_reward(&mut self, reward: Reward, journal: &mut Journal) {
        match reward {
            Reward::Cards { amount } => return self.begin_draw(amount),
            Reward::King { amount } => return self.advance_king(amount, journal),
            Reward::Coins { amount } => {
                self.earn(self.turn.active, amount, Income::Reward, journal)
            }
            Reward::RightHand => self.unlock_right_hand(journal),
        }
        self.resume(journal);
    }

    fn buy_line(&mut self, line: u8, journal: &mut Journal) {
        let (seat, price) = (self.turn.active, self.price(line));
        let player = self.active_mut();
        player.coins -= u32::from(price);
        player.lines[usize::from(line) - 1] = true;
        journal.public(Event::LineBought { seat, line, price });
        if self.renown(seat) == TOKENS {
            return self.end_game(Ending::SixthToken, journal);
        }
        self.take_reward(self.components.line(line).bonus, journal);
    }

    /// Where the King would stop.
    pub(crate) fn king_after(&self, steps: u8) -> u8 {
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

    fn advance_king(&mut self, steps: u8, journal: &mut Journal) {
        let (from, to) = (self.king, self.king_after(steps));
        if to == from {
            return self.resume(journal);
        }
        self.king = to;
        let wrath = self.components.wrath_at(to).copied();
        journal.public(Event::KingMoved {
            from,
            to,
            wrath: wrath.is_some(),
        });
        if to == self.components.track.scaffold {
            return self.end_game(Ending::Scaffold, journal);
        }
        if let Some(wrath) = wrath {
            self.turn.king_locked = true;
            match wrath.neighbourhood {
                Some(neighbourhood) => self.turn.due[neighbourhood.index()] = true,
                None => self.turn.wrath_open = true,
            }
        }
        self.resume(journal);
    }

    pub(super) fn end_game(&mut self, ending: Ending, journal: &mut Journal) {
        self.step = Step::Over(ending);
        if journal.is_recording() {
            let winners = self.ranking().winners;
            journal.public(Event::GameEnded { ending, winners });
        }
    }
}
