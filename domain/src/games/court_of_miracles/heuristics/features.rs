//! What the `expert` bot's network is told about a seat in The Court of Miracles.

use super::judgement::UNSEEN;
use crate::games::court_of_miracles::rules::command::Command;
use crate::games::court_of_miracles::rules::components::Effect;
use crate::games::court_of_miracles::rules::pieces::{MAX_SEATS, Neighbourhood, Rogue};
use crate::games::court_of_miracles::rules::state::{CourtOfMiracles, LINES, Step, TOKENS};
use crate::rules::{Aim, Expertise, Features, Id, Inputs, Kind, Seat, Viewer};

const EFFECTS: usize = 14;

/// Cards are told apart by what they do, so that another deck needs no other weights.
fn kind_of(effect: Effect) -> usize {
    match effect {
        Effect::Coins { .. } => 0,
        Effect::CoinsPerNeighbourhood { .. } => 1,
        Effect::Cards { .. } => 2,
        Effect::RobLeader { .. } => 3,
        Effect::Discount { .. } => 4,
        Effect::Strength { .. } => 5,
        Effect::Recruit { .. } => 6,
        Effect::King { .. } => 7,
        Effect::Spy {} => 8,
        Effect::MoveOwn {} => 9,
        Effect::MoveAny {} => 10,
        Effect::Swap {} => 11,
        Effect::SendHome {} => 12,
        Effect::Brawl {} => 13,
    }
}

impl Features for CourtOfMiracles {
    const EXPERT: Expertise = Expertise {
        weights: include_bytes!("../../../../data/weights/court-of-miracles.bin"),
        aim: Aim::Win,
        error: 0.025,
        bluffs: true,
        glances: 30_000,
        candidates: 8,
        rounds: 2,
        turns: 1,
        lessons: &[50_000],
    };

    fn elapsed(&self) -> f32 {
        let lines = Seat::all(self.seats).map(|seat| self.lines_held(seat));
        let bought = f32::from(lines.max().unwrap_or(0)) / 5.0;
        bought.max(f32::from(self.king) / f32::from(self.components.track.scaffold))
    }

    fn describe(&self, seat: Seat, inputs: &mut Inputs) -> f32 {
        let wait = (seat.0 + self.seats - self.turn.active.0) % self.seats;
        let has_placed = self.turn.placed_in.is_some();
        inputs.one_of(4, self.seats - 2);
        inputs.one_of(2 * MAX_SEATS, 2 * wait + u8::from(has_placed));
        let affordable = self.describe_purse(seat, inputs);
        self.describe_hand(seat, inputs);
        let at_stake = self.describe_board(seat, inputs);
        self.describe_turn(seat, inputs);

        let (lines, controlled) = (self.lines_held(seat), self.controlled(seat));
        let renown = lines + controlled;
        inputs.one_of(24, 4 * lines + controlled.min(3));
        inputs.count(TOKENS + 1, renown + affordable);
        let rivals = Seat::all(self.seats).filter(|rival| *rival != seat);
        let rank = |seat| (self.renown(seat), self.controlled(seat));
        let best = rivals.map(rank).max().unwrap_or_default();
        inputs.one_of(TOKENS.into(), best.0);
        inputs.difference(3, i32::from(renown) - i32::from(best.0));
        // Whoever leads when the King arrives has won.
        let to_go = self.components.track.scaffold - self.king;
        let standing = (rank(seat).cmp(&best) as i8 + 1) as usize;
        inputs.one_of(3 * 9, 3 * usize::from(to_go.min(8)) + standing);
        let coins = self.player(seat).coins.min(20) as f32;
        f32::from(lines) + 0.6 * (f32::from(controlled) + at_stake) + 0.12 * coins
    }

    fn shortlist(&self, _seat: Seat, commands: &mut Vec<Command>) {
        // Coins for nothing are never passed up, and a discard only ever makes room.
        let is_paid = commands.contains(&Command::TakeCoins);
        let has_room =
            matches!(self.step, Step::Draw { count, .. } if count == self.cards_to_draw());
        commands.retain(|command| match command {
            Command::EndTurn => !is_paid,
            Command::Discard { .. } => !has_room,
            _ => true,
        });
    }
}

impl CourtOfMiracles {
    /// Returns how many more lines the seat's coins would buy.
    fn describe_purse(&self, seat: Seat, inputs: &mut Inputs) -> u8 {
        let coins = self.player(seat).coins.min(40) as i32;
        inputs.count(16, coins as u8);
        let held = inputs.block(5);
        let (mut left, mut affordable, mut cheapest) = (coins, 0, i32::MAX);
        for line in LINES {
            let price = i32::from(self.components.line(line).price);
            if self.holds(seat, line) {
                inputs.add(held, line - 1, 1.0);
            } else {
                cheapest = cheapest.min(price);
                left -= price;
                affordable += u8::from(left >= 0);
            }
        }
        inputs.difference(5, coins - cheapest.min(99));
        affordable
    }

    fn describe_hand(&self, seat: Seat, inputs: &mut Inputs) {
        let player = self.player(seat);
        let (cards, playable) = (inputs.block(EFFECTS), inputs.block(EFFECTS));
        let may_play = seat == self.turn.active && self.turn.card.is_none();
        for card in player.hand.kinds() {
            for effect in &self.components.plot(card).effects {
                inputs.add(cards, kind_of(*effect), player.hand[card].into());
                inputs.add(playable, kind_of(*effect), may_play.into());
            }
        }
        inputs.count(4, player.hand.len() + player.owed);
        let (roster, owned) = (self.roster(seat), inputs.block(Rogue::COUNT));
        let mut total = 0.0;
        for rogue in roster.kinds() {
            inputs.add(owned, rogue.index(), roster[rogue].into());
            total += f32::from(roster[rogue]) * self.might(seat, rogue);
        }
        inputs.number(total / 4.0);
        inputs.one_of(5, player.reserve.len());
        let mights = player.reserve.kinds().map(|rogue| self.might(seat, rogue));
        inputs.one_of(4, mights.fold(0.0, f32::max).round() as usize);
    }

    /// Returns how many tokens the seat can expect to gain by this turn's standoffs.
    fn describe_board(&self, seat: Seat, inputs: &mut Inputs) -> f32 {
        let (control, crowds) = (inputs.block(5), inputs.block(5 * 3));
        let (presence, contests) = (inputs.block(5), inputs.block(3 * 4 * 4));
        let (odds, wrath) = (inputs.block(3 * 4), inputs.block(3 * 2));
        let powers = inputs.block(Rogue::COUNT);
        let mut stops = self.components.track.wrath.iter();
        let next_stop = stops.find(|stop| stop.space > self.king);
        let next_stop = next_stop.filter(|stop| stop.space - self.king <= 2);
        let (mut at_stake, mut best_open) = (0.0, 0.0_f32);
        for place in Neighbourhood::ALL {
            let holder = match self.controller(place) {
                None => 0,
                Some(holder) if holder == seat => 1,
                Some(_) => 2,
            };
            inputs.add(control, place.index(), f32::from(holder == 1));
            let (own, rivals, chance) = self.prospects(seat, place);
            let crowd = own + rivals;
            if crowd == 0 {
                continue;
            }
            inputs.add(crowds, 3 * place.index() + crowd - 1, 1.0);
            inputs.add(presence, place.index(), chance);
            let is_due =
                crowd == 3 || self.turn.due[place.index()] || self.standoff() == Some(place);
            let urgency = if is_due { 3 } else { crowd };
            inputs.add(contests, 16 * holder + 4 * own + urgency, 1.0);
            inputs.add(odds, 4 * holder + urgency, chance);
            let swing = chance - f32::from(holder == 1);
            if is_due {
                at_stake += swing;
                for (_, at) in self.occupants_of(place) {
                    inputs.add(powers, at.rogue.index(), f32::from(at.owner == seat));
                }
            } else {
                best_open = best_open.max(swing);
            }
            if next_stop.is_some_and(|stop| stop.neighbourhood.is_none_or(|at| at == place)) {
                inputs.add(wrath, 2 * holder, 1.0);
                inputs.add(wrath, 2 * holder + 1, chance);
            }
        }
        let may_choose = self.turn.wrath_open || self.step == Step::Aim(Effect::Brawl {});
        if may_choose && seat == self.turn.active {
            at_stake += best_open;
        }
        inputs.number(best_open);
        let stakes = inputs.block(TOKENS.into());
        inputs.add(stakes, self.renown(seat), at_stake);
        at_stake
    }

    /// The seat's rogues there, the others', and its chance in a standoff by what it has seen.
    fn prospects(&self, seat: Seat, place: Neighbourhood) -> (usize, usize, f32) {
        let mut totals = [None::<f32>; MAX_SEATS];
        let (mut own, mut rivals, mut unseen) = (0, 0, 0);
        for (spot, at) in self.occupants_of(place) {
            let face = at.face_for(Viewer::Seat(seat));
            let bonus = f32::from(at.owner == self.turn.active) * f32::from(self.turn.strength);
            let tie_break = 0.25 * f32::from(3 - spot.number);
            let total = totals[at.owner.index()].get_or_insert(bonus + tie_break);
            *total += face.map_or(UNSEEN, |rogue| self.might(at.owner, rogue));
            own += usize::from(at.owner == seat);
            rivals += usize::from(at.owner != seat);
            unseen += u8::from(face.is_none());
        }
        let total = totals[seat.index()].take();
        let chance = match (total, totals.into_iter().flatten().reduce(f32::max)) {
            (None, _) => 0.0,
            (Some(_), None) => 1.0,
            (Some(own), Some(rival)) if unseen == 0 => f32::from(own > rival),
            (Some(own), Some(rival)) => (0.5 + 0.4 * (own - rival)).clamp(0.0, 1.0),
        };
        (own, rivals, chance)
    }

    /// What is left of the seat's own turn.
    fn describe_turn(&self, seat: Seat, inputs: &mut Inputs) {
        let (actions, aims) = (inputs.block(5), inputs.block(EFFECTS));
        let (steps, purchases) = (inputs.block(6), inputs.block(TOKENS.into()));
        if self.decider() != Some(seat) {
            return;
        }
        let coins = self.player(seat).coins;
        if seat == self.turn.active
            && let Some(place) = self.turn.placed_in.filter(|_| !self.turn.acted)
            && matches!(self.step, Step::Act | Step::Draw { .. } | Step::Aim(_))
        {
            let is_open = match place {
                Neighbourhood::Tavern => self.can_recruit(),
                Neighbourhood::Halles => LINES
                    .filter(|line| !self.holds(seat, *line))
                    .any(|line| coins >= self.price(line).into()),
                _ => true,
            };
            inputs.add(actions, place.index(), is_open.into());
            let can_buy = is_open && place == Neighbourhood::Halles;
            inputs.add(purchases, self.renown(seat), can_buy.into());
        }
        match self.step {
            Step::Aim(effect) => inputs.add(aims, kind_of(effect), 1.0),
            Step::Draw { .. } => inputs.add(steps, 0_u8, self.cards_to_draw().into()),
            Step::Recruit { offer, .. } => {
                let best = offer.kinds().map(|rogue| self.worth(rogue));
                let reserve = self.player(seat).reserve.kinds();
                let worst = reserve.map(|rogue| self.worth(rogue)).fold(1.0, f32::min);
                let gain = best.fold(worst, f32::max) - worst;
                inputs.add(steps, 1_u8, 4.0 * gain);
            }
            Step::Claim { .. } => inputs.add(steps, 2_u8, 1.0),
            Step::Sword { .. } => inputs.add(steps, 3_u8, 1.0),
            _ => {}
        }
        if seat == self.turn.active {
            inputs.add(steps, 4_u8, f32::from(self.turn.discount) / 2.0);
            inputs.add(steps, 5_u8, self.turn.card.is_none().into());
        }
    }
}
