//! Rules of thumb for bots. Hunches use only what the deciding seat can see.

use crate::games::court_of_miracles::rules::command::Command;
use crate::games::court_of_miracles::rules::components::Effect;
use crate::games::court_of_miracles::rules::pieces::{Card, Neighbourhood, Reward, Rogue, Spot};
use crate::games::court_of_miracles::rules::state::{
    CourtOfMiracles, HAND_LIMIT, LINES, Step, TOKENS,
};
use crate::rules::{Seat, Viewer};

// Everything is valued in renown.
pub(super) const COIN: f32 = 0.13;
pub(super) const CARD: f32 = 0.15;
pub(super) const STRENGTH: f32 = 0.2;
/// A neighbourhood can be lost again, unlike a line.
pub(super) const CONTROL: f32 = 0.75;
pub(super) const WIN: f32 = 10.0;
/// The strength to expect of an unseen rogue.
pub(super) const UNSEEN: f32 = 1.0;
/// How strongly a playout prefers the better-looking command.
pub(super) const SHARPNESS: f32 = 12.0;

impl CourtOfMiracles {
    pub(crate) fn gain(&self, seat: Seat, command: Command) -> f32 {
        match command {
            Command::Place { rogue, spot } => {
                self.arrival(seat, spot) + self.joining(seat, self.might(seat, rogue), spot)
            }
            Command::Move { from, to } => match self.at(from) {
                Some(at) if at.owner == seat => {
                    let gain = self.joining(seat, self.might(seat, at.rogue), to) - 0.1;
                    let is_placing = self.step == Step::Place;
                    gain + if is_placing {
                        self.arrival(seat, to)
                    } else {
                        0.0
                    }
                }
                _ => -0.3,
            },
            Command::KeepRecruit { recruit, replacing } => {
                let new = self.recruits().iter().nth(recruit.into());
                2.0 * (new.map_or(0.0, |new| self.worth(new)) - self.worth(replacing))
            }
            Command::BuyLine { line } => self.purchase(seat, line),
            Command::Recruit | Command::TakeCoins | Command::TakeCard => 0.4,
            Command::PlayCard { card } => self.plotting(seat, card),
            Command::Discard { .. } => -0.4,
            Command::Rob { seat: victim } => COIN * f32::from(self.loot(victim)),
            Command::AdvanceKing { steps } => self.advancing(seat, steps),
            Command::StartBrawl { neighbourhood } | Command::DirectWrath { neighbourhood } => {
                self.fight(seat, neighbourhood, None)
            }
            Command::SendHome { spot } => match self.at(spot) {
                Some(at) if at.owner != seat => 0.2,
                _ => 0.0,
            },
            Command::Claim { neighbourhood } => self.stake(seat, neighbourhood),
            Command::PaySwordsman => match self.step {
                Step::Sword { spot, paid } if self.is_decisive(seat, spot, paid) => 0.5,
                _ => -0.5,
            },
            Command::ShowRogue => 0.5,
            _ => 0.0,
        }
    }

    pub(super) fn worth(&self, rogue: Rogue) -> f32 {
        let power = match rogue {
            Rogue::Swordsman => 1.6,
            Rogue::Pickpocket => 0.6,
            Rogue::Priest | Rogue::Soothsayer | Rogue::Courtesan => 0.4,
            Rogue::Beggar => 0.2,
            _ => 0.0,
        };
        STRENGTH * (f32::from(self.components.strength(rogue)) + power)
    }

    pub(super) fn might(&self, owner: Seat, rogue: Rogue) -> f32 {
        if rogue == Rogue::Swordsman && self.player(owner).coins >= 2 {
            return 2.6;
        }
        self.components.strength(rogue).into()
    }

    /// What the spot's reward and its neighbourhood's action bring.
    pub(super) fn arrival(&self, seat: Seat, spot: Spot) -> f32 {
        let player = self.player(seat);
        let room = HAND_LIMIT - player.hand.len();
        let (reward, income) = match self.components.reward(spot) {
            Reward::Coins { amount } => (COIN * f32::from(amount), amount),
            Reward::Cards { amount } => (CARD * f32::from(amount.min(room)), 0),
            Reward::King { amount } => (self.advancing(seat, amount), 0),
            Reward::RightHand => (0.0, 0),
        };
        let action = match spot.neighbourhood {
            Neighbourhood::Tavern if player.reserve.len() > 1 && !self.bag.is_empty() => 0.15,
            Neighbourhood::Halles => LINES
                .filter(|line| !self.holds(seat, *line))
                .filter(|line| player.coins + u32::from(income) >= self.price(*line).into())
                .map(|line| self.purchase(seat, line))
                .fold(0.0, f32::max),
            Neighbourhood::GrandCourt => 2.0 * COIN,
            Neighbourhood::Chatelet if room > 0 => CARD,
            _ => 0.0,
        };
        let own_toll = self.controller(spot.neighbourhood) == Some(seat);
        reward + action + if own_toll { COIN } else { 0.0 }
    }

    pub(super) fn purchase(&self, seat: Seat, line: u8) -> f32 {
        if self.renown(seat) + 1 == TOKENS {
            return WIN;
        }
        let unlocks = self.components.line(line).bonus == Reward::RightHand;
        1.0 - 0.05 * f32::from(self.price(line)) + if unlocks { 0.2 } else { 0.0 }
    }

    pub(super) fn advancing(&self, seat: Seat, steps: u8) -> f32 {
        let space = self.king_after(steps);
        if space == self.components.track.scaffold {
            let rank = |seat| (self.renown(seat), self.controlled(seat));
            let leads = Seat::all(self.seats).all(|other| rank(other) <= rank(seat));
            return if leads { WIN } else { -WIN };
        }
        let wrath = self.components.wrath_at(space);
        match wrath
            .filter(|_| space != self.king)
            .map(|w| w.neighbourhood)
        {
            Some(Some(place)) => self.fight(seat, place, None),
            Some(None) => 0.5,
            None => 0.0,
        }
    }

    pub(super) fn plotting(&self, seat: Seat, card: Card) -> f32 {
        let placed = self.turn.placed_in;
        let best = |values: &mut dyn Iterator<Item = f32>| values.fold(0.0, f32::max);
        let value = |effect: &Effect| match *effect {
            Effect::Coins { amount } | Effect::RobLeader { amount } => COIN * f32::from(amount),
            Effect::CoinsPerNeighbourhood { amount } => {
                COIN * f32::from(amount * self.controlled(seat))
            }
            Effect::Discount { .. }
                if placed == Some(Neighbourhood::Halles) && !self.turn.acted =>
            {
                1.0
            }
            Effect::Strength { .. } if placed.is_some_and(|place| self.crowd(place) == 3) => 0.3,
            Effect::Brawl {} if placed.is_some() => {
                let places = Neighbourhood::ALL.into_iter();
                best(&mut places.map(|place| self.fight(seat, place, None)))
            }
            Effect::King { least, most } => {
                best(&mut (least..=most).map(|steps| self.advancing(seat, steps)))
            }
            Effect::Recruit { .. } | Effect::Cards { .. } => 0.3,
            Effect::MoveOwn {} if placed.is_some() => 0.1,
            _ => -0.1,
        };
        let gain: f32 = self.components.plot(card).effects.iter().map(value).sum();
        // Before placing, a card competes with the placements, which all gain something.
        gain - 0.05
            + if placed.is_none() && gain > 0.2 {
                0.4
            } else {
                0.0
            }
    }

    /// What a rogue of this might gains by standing on the spot.
    pub(super) fn joining(&self, seat: Seat, might: f32, spot: Spot) -> f32 {
        let place = spot.neighbourhood;
        match self.crowd(place) {
            2 => self.fight(seat, place, Some((spot, might))) - 0.02 * might,
            1 => 0.3 * self.fight(seat, place, Some((spot, might - 0.5))),
            _ => 0.05 * might,
        }
    }

    /// What a standoff there would bring now, with a newcomer of the seat's if given.
    pub(crate) fn fight(
        &self,
        seat: Seat,
        place: Neighbourhood,
        newcomer: Option<(Spot, f32)>,
    ) -> f32 {
        let mut totals = [None::<f32>; 5];
        for spot in place.spots() {
            let (owner, might) = match (self.at(spot), newcomer) {
                (Some(at), _) => {
                    let face = at.face_for(Viewer::Seat(seat));
                    (at.owner, face.map_or(UNSEEN, |r| self.might(at.owner, r)))
                }
                (None, Some((there, might))) if there == spot => (seat, might),
                _ => continue,
            };
            let tie_break = 0.25 * f32::from(3 - spot.number);
            *totals[owner.index()].get_or_insert(tie_break) += might;
        }
        let own = totals[seat.index()].take();
        let rival = totals.into_iter().flatten().reduce(f32::max);
        let chance = match (own, rival) {
            (None, None) => return 0.0,
            (None, Some(_)) => 0.0,
            (Some(_), None) => 1.0,
            (Some(own), Some(rival)) => {
                let lead = own + f32::from(self.turn.strength) - rival;
                (0.5 + 0.5 * lead).clamp(0.0, 1.0)
            }
        };
        let holds_it = self.controller(place) == Some(seat);
        chance * self.stake(seat, place) - (1.0 - chance) * if holds_it { CONTROL } else { 0.15 }
    }

    /// What a token on the neighbourhood is worth to the seat.
    pub(super) fn stake(&self, seat: Seat, place: Neighbourhood) -> f32 {
        match self.controller(place) {
            Some(holder) if holder == seat => 0.0,
            _ if self.renown(seat) + 1 == TOKENS => 3.0,
            Some(holder) => CONTROL + 0.06 * f32::from(self.renown(holder)),
            None => CONTROL,
        }
    }
}
