//! The legal commands of each decision.

use super::command::Command;
use super::components::Effect;
use super::pieces::{Neighbourhood, Rogues, Spot};
use super::state::{CourtOfMiracles, LINES, Step};

impl CourtOfMiracles {
    /// Calls `offer` with each legal command of the deciding seat, in a fixed order.
    pub(crate) fn each_legal(&self, offer: &mut impl FnMut(Command)) {
        let everywhere = Neighbourhood::ALL.into_iter();
        match self.step {
            Step::Draw { count, discarded } => {
                offer(Command::Draw);
                if discarded < count {
                    let hand = self.active().hand.kinds();
                    hand.for_each(|card| offer(Command::Discard { card }));
                }
            }
            Step::Place => {
                self.each_placement(offer);
                self.each_card(offer);
            }
            Step::Act => {
                self.each_action(offer);
                self.each_card(offer);
                offer(Command::EndTurn);
            }
            Step::Recruit { offer: drawn, .. } => self.each_keep(drawn, offer),
            Step::Aim(effect) => self.each_target(effect, offer),
            Step::Wrath => {
                everywhere.for_each(|neighbourhood| offer(Command::DirectWrath { neighbourhood }));
            }
            Step::NextStandoff => self
                .standoffs_due()
                .for_each(|neighbourhood| offer(Command::ResolveStandoff { neighbourhood })),
            Step::Lone(_) => {
                offer(Command::HideRogue);
                offer(Command::ShowRogue);
            }
            Step::Sword { .. } => {
                offer(Command::DeclineSwordsman);
                offer(Command::PaySwordsman);
            }
            Step::Claim { .. } => {
                everywhere.for_each(|neighbourhood| offer(Command::Claim { neighbourhood }));
            }
            Step::Over(_) => {}
        }
    }

    /// The decision's only command, if the engine may take it unasked.
    pub(super) fn forced_command(&self) -> Option<Command> {
        if self.step == Step::Place || self.may_hold_playable_card() {
            return None;
        }
        let (mut count, mut last) = (0, None);
        self.each_legal(&mut |command| {
            count += 1;
            last = Some(command);
        });
        last.filter(|_| count == 1)
    }

    /// Judged by the size of the hand, so that being asked says nothing of its cards (CM-R18).
    pub(crate) fn may_hold_playable_card(&self) -> bool {
        self.step == Step::Act && self.turn.card.is_none() && !self.active().hand.is_empty()
    }

    fn each_placement(&self, offer: &mut impl FnMut(Command)) {
        let reserve = &self.active().reserve;
        if reserve.is_empty() {
            return self.each_move(self.spots_of(self.turn.active), offer);
        }
        for spot in self.free_spots() {
            for rogue in reserve.kinds() {
                offer(Command::Place { rogue, spot });
            }
        }
    }

    fn each_move(&self, movable: impl Iterator<Item = Spot>, offer: &mut impl FnMut(Command)) {
        for from in movable {
            for to in self.free_spots() {
                offer(Command::Move { from, to });
            }
        }
    }

    fn each_card(&self, offer: &mut impl FnMut(Command)) {
        if self.turn.card.is_none() {
            let hand = self.active().hand.kinds();
            hand.filter(|card| self.obstacle(*card).is_none())
                .for_each(|card| offer(Command::PlayCard { card }));
        }
    }

    fn each_action(&self, offer: &mut impl FnMut(Command)) {
        match self.turn.placed_in.filter(|_| !self.turn.acted) {
            Some(Neighbourhood::Tavern) if self.can_recruit() => offer(Command::Recruit),
            Some(Neighbourhood::Halles) => LINES
                .filter(|line| self.can_buy(*line))
                .for_each(|line| offer(Command::BuyLine { line })),
            Some(Neighbourhood::Egyptienne) => {
                let taken = self.occupants().map(|(spot, _)| spot);
                let others = taken.filter(|spot| Some(*spot) != self.turn.placed_rogue);
                self.each_move(others, offer);
            }
            Some(Neighbourhood::GrandCourt) => offer(Command::TakeCoins),
            Some(Neighbourhood::Chatelet) => offer(Command::TakeCard),
            Some(Neighbourhood::Tavern) | None => {}
        }
    }

    pub(crate) fn can_recruit(&self) -> bool {
        !self.active().reserve.is_empty() && !self.bag.is_empty()
    }

    fn can_buy(&self, line: u8) -> bool {
        !self.holds(self.turn.active, line) && self.active().coins >= self.price(line).into()
    }

    fn each_keep(&self, drawn: Rogues, offer: &mut impl FnMut(Command)) {
        let mut recruit = 0;
        for kind in drawn.kinds() {
            for replacing in self.active().reserve.kinds() {
                offer(Command::KeepRecruit { recruit, replacing });
            }
            recruit += drawn[kind];
        }
        offer(Command::RejectRecruits);
    }

    fn each_target(&self, effect: Effect, offer: &mut impl FnMut(Command)) {
        let taken = || self.occupants().map(|(spot, _)| spot);
        let everywhere = Neighbourhood::ALL.into_iter();
        match effect {
            Effect::RobLeader { .. } => self
                .leading_opponents()
                .for_each(|seat| offer(Command::Rob { seat })),
            Effect::King { least, most } => {
                (least..=most).for_each(|steps| offer(Command::AdvanceKing { steps }));
            }
            Effect::Spy {} => {
                everywhere.for_each(|neighbourhood| offer(Command::Spy { neighbourhood }));
            }
            Effect::MoveOwn {} => self.each_move(self.spots_of(self.turn.active), offer),
            Effect::MoveAny {} => self.each_move(taken(), offer),
            Effect::Swap {} => {
                for (position, first) in taken().enumerate() {
                    let later = taken().skip(position + 1);
                    later.for_each(|second| offer(Command::Swap { first, second }));
                }
            }
            Effect::SendHome {} => taken().for_each(|spot| offer(Command::SendHome { spot })),
            Effect::Brawl {} => everywhere
                .filter(|neighbourhood| self.crowd(*neighbourhood) > 0)
                .for_each(|neighbourhood| offer(Command::StartBrawl { neighbourhood })),
            Effect::Coins { .. }
            | Effect::CoinsPerNeighbourhood { .. }
            | Effect::Cards { .. }
            | Effect::Discount { .. }
            | Effect::Strength { .. }
            | Effect::Recruit { .. } => {}
        }
    }
}
