//! What the network makes of a world, and of each command in it.

use std::marker::PhantomData;

use super::network::{Network, dot};
use crate::rules::{Aim, Expertise, Inputs, Journal, Outcome, Ruleset, Seat};

/// A number for each seat. Those beyond the table are unused.
pub(super) type BySeat = [f32; 8];

/// Turns standings into chances that sum to 1.
pub(super) fn softmax(standings: &[f32], sharpness: f32) -> BySeat {
    let best = standings.iter().copied().fold(f32::MIN, f32::max);
    let mut chances = BySeat::default();
    for (chance, standing) in chances.iter_mut().zip(standings) {
        *chance = (sharpness * (standing - best)).exp();
    }
    let total: f32 = chances.iter().sum();
    chances.map(|chance| chance / total)
}

/// Each seat's share of the win.
pub(super) fn shares(outcome: &Outcome) -> BySeat {
    let mut shares = BySeat::default();
    for winner in &outcome.winners {
        shares[winner.index()] = 1.0 / outcome.winners.len() as f32;
    }
    shares
}

impl Aim {
    /// What an output of 1 stands for.
    pub(super) fn unit(self) -> f32 {
        match self {
            Aim::Score { unit } => unit,
            Aim::Win => 1.0,
        }
    }
}

/// It sees all of the state that it is given, so a bot gives it only guesses.
pub(super) struct Judge<R> {
    pub(super) expertise: Expertise,
    pub(super) network: Network,
    /// Those of the latest [`standing`](Self::standing), and the game's first estimate for it.
    pub(super) inputs: Inputs,
    pub(super) baseline: f32,
    /// How often the network has been called.
    pub(super) glances: u32,
    game: PhantomData<R>,
}

impl<R: Ruleset> Judge<R> {
    pub(super) fn new(expertise: Expertise) -> Self {
        Judge {
            expertise,
            network: Network::read(expertise.weights),
            inputs: Inputs::default(),
            baseline: 0.0,
            glances: 0,
            game: PhantomData,
        }
    }

    /// The seat's expected score or log-odds, by the game's [`Aim`], before the end.
    pub(super) fn standing(&mut self, world: &R, seat: Seat) -> f32 {
        self.glances += 1;
        self.inputs.clear();
        self.baseline = world.describe(seat, &mut self.inputs);
        let hidden = self.network.hidden(self.inputs.active());
        let correction = dot(&hidden, &self.network.output_weights(world.elapsed()));
        self.baseline + self.expertise.aim.unit() * correction
    }

    fn standings(&mut self, world: &R) -> BySeat {
        let mut standings = BySeat::default();
        for seat in Seat::all(world.seats()) {
            standings[seat.index()] = self.standing(world, seat);
        }
        standings
    }

    fn sharpness(&self, world: &R) -> f32 {
        let seats = world.seats().into();
        self.network.sharpness(seats, world.elapsed()) / self.expertise.aim.unit()
    }

    pub(super) fn chances(&mut self, world: &R) -> BySeat {
        match world.outcome() {
            Some(outcome) => shares(&outcome),
            None => {
                let standings = self.standings(world);
                softmax(&standings[..world.seats().into()], self.sharpness(world))
            }
        }
    }

    /// What a seat goes by when it looks one command ahead: its own score, or its chance.
    fn gain(&mut self, world: &R, seat: Seat) -> f32 {
        match (self.expertise.aim, world.outcome()) {
            (Aim::Win, _) => self.chances(world)[seat.index()],
            (_, Some(outcome)) => outcome.scores[seat] as f32,
            (_, None) => self.standing(world, seat),
        }
    }

    /// What a search goes by: the seat's chance, or its lead over the rivals, of whom the likeliest
    /// to win count most. Unlike a chance, a lead still tells moves apart in a decided game.
    pub(super) fn merit(&mut self, world: &R, seat: Seat) -> f32 {
        /// A rival's point counts less than one's own, since playouts foresee it less well.
        const RIVALRY: f32 = 0.6;
        if self.expertise.aim == Aim::Win {
            return self.gain(world, seat);
        }
        let mut standings = BySeat::default();
        match world.outcome() {
            Some(outcome) => {
                let ends = outcome.scores.iter().zip(shares(&outcome));
                for (standing, (score, share)) in standings.iter_mut().zip(ends) {
                    *standing = *score as f32 + share;
                }
            }
            None => standings = self.standings(world),
        }
        standings.swap(0, seat.index());
        let rivals = &standings[1..world.seats().into()];
        let threats = softmax(rivals, self.sharpness(world));
        let rival: f32 = rivals.iter().zip(threats).map(|(a, b)| a * b).sum();
        standings[0] - RIVALRY * rival
    }

    /// The seat's [`gain`](Self::gain) just after a command.
    pub(super) fn glance(&mut self, world: &R, seat: Seat, command: &R::Command) -> f32 {
        let mut next = world.clone();
        next.apply(seat, command, &mut Journal::silent());
        self.gain(&next, seat)
    }

    /// The index of the command that looks best, after `whim` has been added to each.
    pub(super) fn favourite(
        &mut self,
        world: &R,
        seat: Seat,
        commands: &[R::Command],
        mut whim: impl FnMut() -> f32,
    ) -> usize {
        let mut best = (0, f32::MIN);
        if commands.len() > 1 {
            for (index, command) in commands.iter().enumerate() {
                let gain = self.glance(world, seat, command) + whim();
                if gain > best.1 {
                    best = (index, gain);
                }
            }
        }
        best.0
    }
}

/// Replaces `commands` with those of a waiting seat that are worth a look.
pub(super) fn shortlist<R: Ruleset>(world: &R, seat: Seat, commands: &mut Vec<R::Command>) {
    commands.clear();
    world.legal(seat, commands);
    world.shortlist(seat, commands);
    if commands.is_empty() {
        world.legal(seat, commands);
    }
}
