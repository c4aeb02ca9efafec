//! The state of a game, its set-up, and plain questions about it.

use std::sync::Arc;

use super::components::{Components, Effect};
use super::event::{Ending, Event, Income};
use super::knowledge::{Knowledge, Witnesses};
use super::pieces::{Card, Cards, Neighbourhood, Rogue, Rogues, Spot};
use super::recap::Recap;
use crate::rules::{Journal, Outcome, Seat, Seed, Setup, Stream, Viewer};

pub(super) type Log = Journal<Event>;

pub(super) const MOST_SEATS: usize = 5;
pub(super) const TOKENS: u8 = 6;
pub(super) const HAND_LIMIT: u8 = 4;
pub(super) const TURN_LIMIT: u16 = 300;
pub(super) const GRAND_COURT_COINS: u8 = 2;
pub(super) const LINES: std::ops::RangeInclusive<u8> = 1..=5;

/// A game of The Court of Miracles.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct CourtOfMiracles {
    pub(super) components: Arc<Components>,
    pub(super) seats: u8,
    pub(super) first: Seat,
    pub(super) players: [Player; MOST_SEATS],
    pub(super) board: [Option<Occupant>; Spot::COUNT],
    pub(super) control: [Option<Seat>; 5],
    pub(super) king: u8,
    /// Includes the recruits on offer, until their fate is decided.
    pub(super) bag: Rogues,
    pub(super) deck: Cards,
    pub(super) discards: Cards,
    /// What the deck held when it was last shuffled, which is no secret.
    pub(super) shuffled_deck: Cards,
    pub(super) knowledge: Knowledge,
    pub(super) last_standoff: Option<Recap>,
    pub(super) turn: Turn,
    pub(super) step: Step,
    pub(super) seed: Seed,
    /// Random streams used so far.
    streams: u32,
    /// Counts the moments that cannot be taken back. Up to the next one, play must depend on
    /// nothing that is hidden from the deciding seat.
    pub(super) disclosures: u32,
    /// Whether this is a projection that has skipped ahead to a planned turn.
    pub(super) projected: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Player {
    pub(super) coins: u32,
    pub(super) lines: [bool; 5],
    pub(super) reserve: Rogues,
    pub(super) hand: Cards,
    pub(super) owed: u8,
    /// What this player sent to the Seine.
    pub(super) drowned: Rogues,
    /// How many rogues from the bag this player kept.
    pub(super) recruits_kept: u8,
    /// Rogues that this player saw in the bag and that must still be there.
    pub(super) seen_in_bag: Rogues,
    /// Cards that this player drew since the last shuffle, so knows are not in the deck.
    pub(super) drawn: Cards,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Occupant {
    pub(super) owner: Seat,
    pub(super) rogue: Rogue,
    /// Who has seen its face since it was placed.
    pub(super) witnesses: Witnesses,
}

impl Occupant {
    /// Its kind, if the viewer owns it or has seen it.
    pub(super) fn face_for(self, viewer: Viewer) -> Option<Rogue> {
        (viewer.sees(self.owner) || self.witnesses.include(viewer)).then_some(self.rogue)
    }
}

/// What lasts for one turn. All of it is public.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Turn {
    /// Counted from 0, over all players.
    pub(super) number: u16,
    pub(super) active: Seat,
    /// Where the turn's rogue was placed, which fixes the action on offer.
    pub(super) placed_in: Option<Neighbourhood>,
    /// Where that rogue is now.
    pub(super) placed_rogue: Option<Spot>,
    pub(super) acted: bool,
    pub(super) toll_due: bool,
    pub(super) card: Option<Card>,
    /// How many of the card's effects have begun.
    pub(super) effects_begun: u8,
    pub(super) discount: u8,
    pub(super) strength: u8,
    pub(super) king_locked: bool,
    /// The King is on a Wrath space whose target the active player has yet to name.
    pub(super) wrath_open: bool,
    /// The standoffs still to resolve, by neighbourhood.
    pub(super) due: [bool; 5],
}

/// The decision that the game waits for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Step {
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
    pub(super) fn deal(setup: Setup<Self>, log: &mut Log) -> Self {
        let first = Seat(setup.seed.stream("first", &[]).below(setup.seats.into()) as u8);
        let player = Player {
            coins: 0,
            lines: [false; 5],
            reserve: Rogue::STARTING.into_iter().collect(),
            hand: Cards::EMPTY,
            owed: 0,
            drowned: Rogues::EMPTY,
            recruits_kept: 0,
            seen_in_bag: Rogues::EMPTY,
            drawn: Cards::EMPTY,
        };
        let deck = setup.components.full_deck();
        let mut game = CourtOfMiracles {
            seats: setup.seats,
            first,
            players: [player; MOST_SEATS],
            board: [None; Spot::COUNT],
            control: [None; 5],
            king: 0,
            bag: setup.components.full_bag(),
            deck,
            discards: Cards::EMPTY,
            shuffled_deck: deck,
            knowledge: Knowledge::new(),
            last_standoff: None,
            turn: Turn::default(),
            step: Step::Place,
            seed: setup.seed,
            streams: 0,
            disclosures: 0,
            projected: false,
            components: setup.components,
        };
        for (seat, coins) in first.onwards(game.seats).zip([1, 2, 3, 3, 3]) {
            game.earn(seat, coins, Income::Setup, log);
            game.draw_cards(seat, 1, log);
        }
        game.begin_turn(0, log);
        game
    }

    pub(super) fn player(&self, seat: Seat) -> &Player {
        &self.players[seat.index()]
    }

    pub(super) fn player_mut(&mut self, seat: Seat) -> &mut Player {
        &mut self.players[seat.index()]
    }

    pub(super) fn active(&self) -> &Player {
        self.player(self.turn.active)
    }

    pub(super) fn active_mut(&mut self) -> &mut Player {
        self.player_mut(self.turn.active)
    }

    pub(super) fn decider(&self) -> Option<Seat> {
        match self.step {
            Step::Over(_) => None,
            Step::Lone(spot) | Step::Sword { spot, .. } => self.at(spot).map(|at| at.owner),
            Step::Claim { winner, .. } => Some(winner),
            _ => Some(self.turn.active),
        }
    }

    pub(super) fn at(&self, spot: Spot) -> Option<Occupant> {
        self.board[spot.index()]
    }

    pub(super) fn free_spots(&self) -> impl Iterator<Item = Spot> {
        Spot::all().filter(|spot| self.at(*spot).is_none())
    }

    pub(super) fn occupants(&self) -> impl Iterator<Item = (Spot, Occupant)> {
        Spot::all().filter_map(|spot| Some((spot, self.at(spot)?)))
    }

    /// The rogues in a neighbourhood, from spot 1.
    pub(super) fn occupants_of(
        &self,
        neighbourhood: Neighbourhood,
    ) -> impl DoubleEndedIterator<Item = (Spot, Occupant)> {
        let spots = neighbourhood.spots().into_iter();
        spots.filter_map(|spot| Some((spot, self.at(spot)?)))
    }

    pub(super) fn crowd(&self, neighbourhood: Neighbourhood) -> usize {
        self.occupants_of(neighbourhood).count()
    }

    pub(super) fn spots_of(&self, seat: Seat) -> impl Iterator<Item = Spot> {
        self.occupants()
            .filter_map(move |(spot, at)| (at.owner == seat).then_some(spot))
    }

    /// A seat's usable rogues, in reserve or on the board.
    pub(super) fn roster(&self, seat: Seat) -> Rogues {
        let placed = self.board.iter().flatten().filter(|at| at.owner == seat);
        let placed = placed.map(|at| at.rogue).collect();
        self.player(seat).reserve.plus(placed)
    }

    pub(super) fn controller(&self, neighbourhood: Neighbourhood) -> Option<Seat> {
        self.control[neighbourhood.index()]
    }

    pub(super) fn controlled(&self, seat: Seat) -> u8 {
        self.control.iter().filter(|c| **c == Some(seat)).count() as u8
    }

    pub(super) fn lines_held(&self, seat: Seat) -> u8 {
        self.player(seat).lines.iter().filter(|held| **held).count() as u8
    }

    pub(super) fn holds(&self, seat: Seat, line: u8) -> bool {
        self.player(seat).lines[usize::from(line) - 1]
    }

    /// Whether the seat has gained its fourth rogue, which may since have been replaced.
    pub(super) fn has_right_hand(&self, seat: Seat) -> bool {
        usize::from(self.roster(seat).len()) > Rogue::STARTING.len()
    }

    pub(super) fn renown(&self, seat: Seat) -> u8 {
        self.controlled(seat) + self.lines_held(seat)
    }

    /// What a line costs the active player now.
    pub(super) fn price(&self, line: u8) -> u8 {
        let printed = self.components.line(line).price;
        printed.saturating_sub(self.turn.discount)
    }

    /// Six tokens are more than anybody else has, so one ranking serves every ending.
    pub(super) fn ranking(&self) -> Outcome {
        let scores = Seat::all(self.seats).map(|seat| self.renown(seat).into());
        Outcome::by_score(scores.collect(), |seat| self.controlled(seat))
    }

    pub(super) fn is_over(&self) -> bool {
        matches!(self.step, Step::Over(_))
    }

    pub(super) fn earn(&mut self, seat: Seat, amount: u8, source: Income, log: &mut Log) {
        if amount > 0 {
            self.player_mut(seat).coins += u32::from(amount);
            log.public(Event::CoinsTaken {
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
