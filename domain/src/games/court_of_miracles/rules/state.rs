//! The state of a game, its set-up, and plain questions about it.

use std::sync::Arc;

use super::components::{Components, Effect};
use super::event::{Ending, Event, Income};
use super::knowledge::{Knowledge, Witnesses};
use super::pieces::{Card, Cards, MAX_SEATS, Neighbourhood, Rogue, Rogues, Spot};
use super::recap::Recap;
use crate::rules::{Kind, Outcome, Seat, Seed, Stream, Viewer};

pub(crate) type Journal = crate::rules::Journal<Event>;

pub(crate) const TOKENS: u8 = 6;
pub(crate) const HAND_LIMIT: u8 = 4;
pub(crate) const TURN_LIMIT: u16 = 300;
pub(super) const GRAND_COURT_COINS: u8 = 2;
pub(crate) const LINES: std::ops::RangeInclusive<u8> = 1..=5;

/// A game of The Court of Miracles.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct CourtOfMiracles {
    pub(crate) components: Arc<Components>,
    pub(crate) seats: u8,
    pub(crate) first: Seat,
    pub(crate) players: [Player; MAX_SEATS],
    pub(crate) board: [Option<Occupant>; Spot::COUNT],
    pub(crate) control: [Option<Seat>; 5],
    pub(crate) king: u8,
    /// Includes the recruits on offer, until their fate is decided.
    pub(crate) bag: Rogues,
    pub(crate) deck: Cards,
    pub(crate) discards: Cards,
    /// What the deck held when it was last shuffled, which is no secret.
    pub(crate) shuffled_deck: Cards,
    pub(crate) knowledge: Knowledge,
    pub(crate) last_standoff: Option<Recap>,
    pub(crate) turn: Turn,
    pub(crate) step: Step,
    pub(crate) seed: Seed,
    /// Random streams used so far.
    pub(super) streams: u32,
    /// Counts the moments that cannot be taken back. Up to the next one, play must depend on
    /// nothing that is hidden from the deciding seat.
    pub(crate) disclosures: u32,
    /// Whether this is a plan preview that has skipped ahead to a planned turn.
    pub(crate) projected: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Player {
    pub(crate) coins: u32,
    pub(crate) lines: [bool; 5],
    pub(crate) reserve: Rogues,
    pub(crate) hand: Cards,
    pub(crate) owed: u8,
    /// What this player sent to the Seine.
    pub(crate) drowned: Rogues,
    /// How many rogues from the bag this player kept.
    pub(crate) recruits_kept: u8,
    /// Rogues that this player saw in the bag and that must still be there.
    pub(crate) seen_in_bag: Rogues,
    /// Cards that this player drew since the last shuffle, so knows are not in the deck.
    pub(crate) drawn: Cards,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Occupant {
    pub(crate) owner: Seat,
    pub(crate) rogue: Rogue,
    /// Who has seen its face since it was placed.
    pub(crate) witnesses: Witnesses,
}

impl Occupant {
    /// Its kind, if the viewer owns it or has seen it.
    pub(crate) fn face_for(self, viewer: Viewer) -> Option<Rogue> {
        (viewer.sees(self.owner) || self.witnesses.include(viewer)).then_some(self.rogue)
    }
}

/// What lasts for one turn. All of it is public.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Turn {
    /// Counted from 0, over all players.
    pub(crate) number: u16,
    pub(crate) active: Seat,
    /// Where the turn's rogue was placed, which fixes the action on offer.
    pub(crate) placed_in: Option<Neighbourhood>,
    /// Where that rogue is now.
    pub(crate) placed_rogue: Option<Spot>,
    pub(crate) acted: bool,
    pub(super) toll_due: bool,
    pub(crate) card: Option<Card>,
    /// How many of the card's effects have begun.
    pub(super) effects_begun: u8,
    pub(crate) discount: u8,
    pub(crate) strength: u8,
    pub(crate) king_locked: bool,
    /// The King is on a Wrath space whose target the active player has yet to name.
    pub(crate) wrath_open: bool,
    /// The standoffs still to resolve, by neighbourhood.
    pub(crate) due: [bool; 5],
}

/// The decision that the game waits for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Step {
    Draw {
        count: u8,
        discarded: u8,
    },
    Place,
    /// After the spot's reward: the action and the card, each if still open, or the end.
    Act,
    Recruit {
        offer: Rogues,
        at_tavern: bool,
    },
    /// A card's effect needs a target.
    Aim(Effect),
    Wrath,
    NextStandoff,
    Lone(Spot),
    /// `paid` tells which of the neighbourhood's spots hold a Swordsman already paid.
    Sword {
        spot: Spot,
        paid: [bool; 3],
    },
    Claim {
        contested: Neighbourhood,
        winner: Seat,
    },
    Over(Ending),
}

impl CourtOfMiracles {
    pub(crate) fn player(&self, seat: Seat) -> &Player {
        &self.players[seat.index()]
    }

    pub(crate) fn player_mut(&mut self, seat: Seat) -> &mut Player {
        &mut self.players[seat.index()]
    }

    pub(crate) fn active(&self) -> &Player {
        self.player(self.turn.active)
    }

    pub(super) fn active_mut(&mut self) -> &mut Player {
        self.player_mut(self.turn.active)
    }

    pub(crate) fn decider(&self) -> Option<Seat> {
        match self.step {
            Step::Over(_) => None,
            Step::Lone(spot) | Step::Sword { spot, .. } => self.at(spot).map(|at| at.owner),
            Step::Claim { winner, .. } => Some(winner),
            _ => Some(self.turn.active),
        }
    }

    pub(crate) fn at(&self, spot: Spot) -> Option<Occupant> {
        self.board[spot.index()]
    }

    pub(super) fn free_spots(&self) -> impl Iterator<Item = Spot> {
        Spot::all().filter(|spot| self.at(*spot).is_none())
    }

    pub(crate) fn occupants(&self) -> impl Iterator<Item = (Spot, Occupant)> {
        Spot::all().filter_map(|spot| Some((spot, self.at(spot)?)))
    }

    /// The rogues in a neighbourhood, from spot 1.
    pub(crate) fn occupants_of(
        &self,
        neighbourhood: Neighbourhood,
    ) -> impl DoubleEndedIterator<Item = (Spot, Occupant)> {
        let spots = neighbourhood.spots().into_iter();
        spots.filter_map(|spot| Some((spot, self.at(spot)?)))
    }

    pub(crate) fn crowd(&self, neighbourhood: Neighbourhood) -> usize {
        self.occupants_of(neighbourhood).count()
    }

    pub(crate) fn spots_of(&self, seat: Seat) -> impl Iterator<Item = Spot> {
        self.occupants()
            .filter_map(move |(spot, at)| (at.owner == seat).then_some(spot))
    }

    /// A seat's usable rogues, in reserve or on the board.
    pub(crate) fn roster(&self, seat: Seat) -> Rogues {
        let placed = self.board.iter().flatten().filter(|at| at.owner == seat);
        let placed = placed.map(|at| at.rogue).collect();
        self.player(seat).reserve.plus(placed)
    }

    pub(crate) fn controller(&self, neighbourhood: Neighbourhood) -> Option<Seat> {
        self.control[neighbourhood.index()]
    }

    pub(crate) fn controlled(&self, seat: Seat) -> u8 {
        self.control.iter().filter(|c| **c == Some(seat)).count() as u8
    }

    pub(crate) fn lines_held(&self, seat: Seat) -> u8 {
        self.player(seat).lines.iter().filter(|held| **held).count() as u8
    }

    pub(crate) fn holds(&self, seat: Seat, line: u8) -> bool {
        self.player(seat).lines[usize::from(line) - 1]
    }

    /// Whether the seat has gained its fourth rogue, which may since have been replaced.
    pub(crate) fn has_right_hand(&self, seat: Seat) -> bool {
        usize::from(self.roster(seat).len()) > Rogue::STARTING.len()
    }

    pub(crate) fn renown(&self, seat: Seat) -> u8 {
        self.controlled(seat) + self.lines_held(seat)
    }

    /// What a line costs the active player now.
    pub(crate) fn price(&self, line: u8) -> u8 {
        let printed = self.components.line(line).price;
        printed.saturating_sub(self.turn.discount)
    }

    /// Six tokens are more than anybody else has, so one ranking serves every ending.
    pub(crate) fn ranking(&self) -> Outcome {
        let scores = Seat::all(self.seats).map(|seat| self.renown(seat).into());
        Outcome::by_score(scores.collect(), |seat| self.controlled(seat))
    }

    pub(crate) fn is_over(&self) -> bool {
        matches!(self.step, Step::Over(_))
    }

    pub(super) fn earn(&mut self, seat: Seat, amount: u8, source: Income, journal: &mut Journal) {
        if amount > 0 {
            self.player_mut(seat).coins += u32::from(amount);
            journal.public(Event::CoinsTaken {
                seat,
                amount,
                source,
            });
        }
    }

    pub(super) fn fresh_stream(&mut self, purpose: &str) -> Stream {
        self.disclosures += 1;
        self.streams += 1;
        self.seed.stream(purpose, &[self.streams])
    }
}
