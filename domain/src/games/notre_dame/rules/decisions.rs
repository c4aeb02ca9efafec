//! The answers to each decision, and what they do.

use super::actions::DONATION_PRESTIGE;
use super::command::{Command, Decision};
use super::event::Event;
use super::pieces::{MessageKind, Perk, Person, Pieces, Place, Sector, Source};
use super::state::{Journal, NotreDame, Phase};
use crate::rules::Seat;

impl NotreDame {
    pub(crate) fn decision_of(&self, seat: Seat) -> Option<Decision> {
        match self.phase {
            Phase::Draft => self.must_pick(seat).then_some(Decision::Keep),
            Phase::Actions | Phase::Hire => self.decision.filter(|_| seat == self.on_turn()),
            Phase::Plague => self.stricken.contains(seat).then_some(Decision::PlagueLoss),
            Phase::Ended => None,
        }
    }

    /// Offers every legal command of the seat, without allocating.
    pub(super) fn each_legal(&self, seat: Seat, mut offer: impl FnMut(Command)) {
        let Some(decision) = self.decision_of(seat) else {
            return;
        };
        let player = self.player(seat);
        let occupied = Place::ALL
            .into_iter()
            .filter(|place| player.cubes(*place) > 0);
        let affordable = |most: u8| player.coins.min(most.into()) as u8;
        match decision {
            Decision::Keep => self
                .offer(seat)
                .for_each(|card| offer(Command::KeepCard { card })),
            Decision::Play => {
                let usable = self
                    .unplayed(seat)
                    .filter(|card| self.is_usable(seat, card.action));
                usable.for_each(|card| offer(Command::PlayCard { card }));
                self.unplayed(seat)
                    .for_each(|card| offer(Command::WasteCard { card }));
            }
            Decision::CubeSource { to } => occupied.filter(|from| *from != to).for_each(|from| {
                offer(Command::ChoosePieces {
                    pieces: Pieces::cube(from),
                })
            }),
            Decision::Donation => (1..=affordable(DONATION_PRESTIGE.len() as u8))
                .for_each(|coins| offer(Command::Donate { coins })),
            Decision::Benefactor => {
                (0..=affordable(u8::MAX)).for_each(|coins| offer(Command::Donate { coins }));
            }
            Decision::Drive { steps } => self.each_drive(seat, steps, &mut offer),
            Decision::Perk { .. } => Perk::ALL
                .into_iter()
                .filter(|perk| *perk != Perk::Heal || player.rats > 0)
                .for_each(|perk| offer(Command::TakePerk { perk })),
            Decision::Hire => {
                for person in self.persons() {
                    if player.coins > 0 && (person != Person::Advisor || self.advised_hires == 0) {
                        offer(Command::Hire { person });
                    }
                }
                offer(Command::Pass);
            }
            Decision::MoveFrom { person } => {
                self.each_movable(seat, person, |pieces| {
                    offer(Command::ChoosePieces { pieces })
                });
            }
            Decision::Friend
            | Decision::MoveTo { .. }
            | Decision::EmptySector { .. }
            | Decision::Procurator => Sector::ALL
                .into_iter()
                .filter(|sector| match decision {
                    Decision::MoveTo { pieces, .. } => sector.place() != pieces.from,
                    Decision::EmptySector { .. } => {
                        player.reserve > 0 && player.pieces(*sector) == 0
                    }
                    Decision::Procurator => player.pieces(*sector) > 0,
                    _ => player.friend != Some(*sector),
                })
                .for_each(|sector| offer(Command::ChooseSector { sector })),
            Decision::Gypsies { .. } => {
                occupied.for_each(|from| offer(Command::ReturnCube { from }));
                offer(Command::Pass);
            }
            Decision::Coachman => MessageKind::ALL
                .into_iter()
                .filter(|kind| player.messages_of_kind(*kind) > 0)
                .for_each(|kind| offer(Command::ChooseMessages { kind })),
            Decision::PlagueLoss => Sector::ALL
                .into_iter()
                .filter(|sector| player.is_exposed(*sector))
                .for_each(|sector| {
                    offer(Command::ReturnCube {
                        from: sector.place(),
                    })
                }),
        }
    }

    /// Carries out a legal command and whatever it forces, within the seat's own turn.
    pub(crate) fn resolve(&mut self, seat: Seat, command: Command, journal: &mut Journal) {
        self.decision = self.answer(seat, command, journal);
        self.take_forced_steps(journal);
    }

    /// Goes on until the seat on turn has a real choice, or has finished.
    pub(super) fn take_forced_steps(&mut self, journal: &mut Journal) {
        loop {
            if self.decision.is_none() && self.advised_hires > 0 {
                self.decision = Some(Decision::Hire);
            }
            if self.decision.is_none() {
                return;
            }
            let seat = self.on_turn();
            let (mut count, mut last) = (0, None);
            self.each_legal(seat, |command| (count, last) = (count + 1, Some(command)));
            if count > 1 {
                return;
            }
            self.decision = last.and_then(|only| self.answer(seat, only, journal));
        }
    }

    /// Carries out a legal command, and returns the decision that follows from it.
    fn answer(&mut self, seat: Seat, command: Command, journal: &mut Journal) -> Option<Decision> {
        match (command, self.decision) {
            (Command::KeepCard { card }, _) => self.keep(seat, card, journal),
            (Command::PlayCard { card }, _) => return self.play_card(seat, card, journal),
            (Command::WasteCard { card }, _) => {
                self.mark_played(seat, card);
                journal.public(Event::CardWasted { seat, card });
            }
            (Command::ChoosePieces { pieces }, Some(Decision::CubeSource { to })) => {
                self.move_pieces(seat, pieces, to, journal);
                return self.after_placing(seat, to, journal);
            }
            (Command::ChoosePieces { pieces }, Some(Decision::MoveFrom { person })) => {
                return Some(Decision::MoveTo { person, pieces });
            }
            (Command::ChooseSector { sector }, _) => {
                return self.choose_sector(seat, sector, journal);
            }
            (Command::Drive { to, take_message }, _) => self.drive(seat, to, take_message, journal),
            (Command::TakePerk { perk }, Some(Decision::Perk { left })) => {
                self.gain_perk(seat, perk, 1, journal);
                return (left > 1).then_some(Decision::Perk { left: left - 1 });
            }
            (Command::Donate { coins }, Some(Decision::Donation)) => {
                self.donate(seat, coins, journal);
                self.award(
                    seat,
                    DONATION_PRESTIGE[usize::from(coins - 1)],
                    Source::Donation,
                    journal,
                );
            }
            (Command::Donate { coins }, _) if coins > 0 => {
                self.donate(seat, coins, journal);
                self.heal(seat, coins, journal);
            }
            (Command::Hire { person }, _) => return self.hire_person(seat, person, journal),
            (Command::ChooseMessages { kind }, _) => {
                let count = self.player(seat).messages_of_kind(kind);
                self.pay_messages(seat, kind, count, Source::Person, journal);
            }
            (Command::ReturnCube { from }, Some(Decision::Gypsies { returned })) => {
                self.return_cube(seat, from, journal);
                return Some(Decision::Gypsies {
                    returned: returned + 1,
                });
            }
            (Command::ReturnCube { from }, _) => {
                self.return_cube(seat, from, journal);
                self.stricken.remove(seat);
            }
            (Command::Pass, Some(Decision::Gypsies { returned })) => {
                self.award(seat, 2 * returned, Source::Person, journal);
            }
            (Command::Pass, _) => {
                self.advised_hires = 0;
                journal.public(Event::HirePassed { seat });
            }
            (
                Command::ChoosePieces { .. } | Command::TakePerk { .. } | Command::Donate { .. },
                _,
            ) => {}
        }
        None
    }

    fn choose_sector(
        &mut self,
        seat: Seat,
        sector: Sector,
        journal: &mut Journal,
    ) -> Option<Decision> {
        match self.decision? {
            Decision::Friend => return self.place_friend(seat, sector, journal),
            Decision::MoveTo { person, pieces } => {
                self.move_pieces(seat, pieces, sector.place(), journal);
                if person == Person::Minstrel {
                    return None;
                }
            }
            Decision::EmptySector { person } => {
                self.place_from_reserve(seat, sector.place(), journal);
                if person == Person::Butcher {
                    return self.decision;
                }
            }
            _ => {}
        }
        self.activate(seat, sector, journal)
    }
}
