//! Reviewing rehearsals, and planting blunders in them.

use super::{Rehearsal, user};
use crate::bots::Bot;
use crate::decide::{Proposal, TableTransaction};
use crate::engine::RawCommand;
use crate::people::NOBODY;
use crate::prompt::prompt_id;
use crate::review::{self, DecidedBy, Findings, Line, Review, ReviewedDecision};
use crate::rules::{Seat, Seed};

impl Rehearsal {
    /// Aborts the game, unless it has ended.
    pub fn end(&mut self) {
        if !self.table.has_ended() {
            self.request(TableTransaction::abort).unwrap();
        }
    }

    /// A fork that goes on from the present position, with the same users.
    pub fn forked(&self) -> Rehearsal {
        let mut origin = self.clone();
        origin.end();
        let fork = Proposal::fork(&origin.table, &origin.log, self.table.seq(), false);
        Rehearsal::full(&fork.unwrap())
    }

    pub fn review(&self) -> Review {
        let line = Line::of(&self.table, &self.log).unwrap();
        let mut findings = Findings::default();
        findings.extend(&line, || true);
        Review::of(&line, &findings, &NOBODY).unwrap()
    }

    /// What the review says if the seat plays this command now. A fork spares it the earlier ones.
    pub fn verdict_on(&self, seat: Seat, command: &RawCommand) -> ReviewedDecision {
        let mut fork = self.forked();
        fork.send(seat.0, std::slice::from_ref(command)).unwrap();
        fork.end();
        let mut decisions = fork.review().decisions.into_iter();
        decisions.find(|one| one.by == DecidedBy::Player).unwrap()
    }

    /// The chances that a review's chart would show now.
    pub fn chances(&self) -> Vec<f32> {
        let seed = Seed(self.table.hash().0);
        review::chances(self.table.position().unwrap(), seed)
    }

    /// What a bot would play for the first seat that is waited for.
    pub fn advice(&self, bot: Bot) -> (Seat, RawCommand) {
        let (seat, seed) = (Seat(self.awaited()), Seed(self.table.hash().0));
        let position = self.table.position().unwrap();
        (seat, position.bot_answer(seat, bot, seed).into_raw())
    }

    /// That seat's user plays it.
    pub fn play_like(&mut self, bot: Bot) {
        let (seat, command) = self.advice(bot);
        let prompt = prompt_id(&self.table, seat);
        self.request(|tx| tx.turn(user(seat.0), &prompt, &[command], None))
            .unwrap();
    }

    /// A command of the first seat that is waited for, which the rules alone show to be a blunder: it
    /// throws away a card that could be played, a whole round's followers, or a win on the spot.
    pub fn blunder(&self) -> Option<(Seat, RawCommand)> {
        let (seat, position) = (Seat(self.awaited()), self.table.position()?);
        let legal = Vec::from_iter(position.hunches(seat).into_iter().map(|(one, _)| one));
        let of_type = |kind: &'static str| legal.iter().filter(move |one| one["type"] == kind);
        let wins = |command: &&RawCommand| {
            let mut after = position.copy();
            after.play(seat, command).unwrap();
            after.outcome().is_some_and(|end| end.winners == [seat])
        };
        let blunder = match self.table.components().ruleset().id() {
            "notre-dame" => of_type("play_card")
                .next()
                .and_then(|play| of_type("waste_card").find(|waste| waste["card"] == play["card"])),
            "orleans" => of_type("fill").nth(3).and(of_type("commit").next()),
            _ => legal
                .iter()
                .find(wins)
                .and(legal.iter().find(|one| !wins(one))),
        };
        Some((seat, blunder?.clone()))
    }
}
