//! Rules of thumb for the bots. Every worth is in prestige.

use crate::games::notre_dame::rules::actions::DONATION_PRESTIGE;
use crate::games::notre_dame::rules::command::{Command, Decision};
use crate::games::notre_dame::rules::pieces::{
    Action, MessageKind, Perk, Person, Pieces, Place, Sector,
};
use crate::games::notre_dame::rules::player::{MAX_RATS, Player};
use crate::games::notre_dame::rules::state::{NotreDame, Phase, ROUNDS};
use crate::rules::Seat;

/// The prestige and the cube that the plague takes.
const STRIKE: f32 = 4.0;

/// One seat's prospects.
pub(super) struct Outlook<'a> {
    game: &'a NotreDame,
    seat: Seat,
    player: &'a Player,
    rounds_left: f32,
}

impl NotreDame {
    pub(super) fn outlook(&self, seat: Seat) -> Outlook<'_> {
        let rest_of_round = match self.phase {
            Phase::Plague | Phase::Ended => 0.0,
            _ => 1.0 - f32::from(self.turn) / f32::from(self.turns()),
        };
        Outlook {
            game: self,
            seat,
            player: self.player(seat),
            rounds_left: f32::from(ROUNDS - self.round) + rest_of_round,
        }
    }
}

impl Outlook<'_> {
    /// Coins or supply cubes: the first few matter most, and none that there is no time to spend.
    pub(super) fn stock(&self, amount: u16) -> f32 {
        let usable = f32::from(amount).min(2.5 * self.rounds_left);
        0.6 * usable + 0.6 * usable.min(3.0) + 0.8 * usable.min(1.0)
    }

    pub(crate) fn more(&self, held: u16, gained: u8) -> f32 {
        self.stock(held + u16::from(gained)) - self.stock(held)
    }

    pub(crate) fn coins(&self, gained: u8) -> f32 {
        self.more(self.player.coins, gained)
    }

    pub(crate) fn cubes(&self, gained: u8) -> f32 {
        self.more(self.player.supply.into(), gained.min(self.player.reserve))
    }

    pub(super) fn spending(&self, coins: u8) -> f32 {
        self.more(self.player.coins.saturating_sub(coins.into()), coins)
    }

    /// What the rats will cost if `spared` of them are gone by the end of the round.
    pub(crate) fn rats(&self, spared: u8) -> f32 {
        let rats = match self.game.phase {
            Phase::Plague | Phase::Ended => self.player.rats,
            _ => self.game.rats_after_plague(self.seat),
        };
        let rats = rats.saturating_sub(spared);
        let later_rounds = f32::from(ROUNDS - self.game.round).min(2.0);
        let strike = if rats > MAX_RATS {
            2.0 + (STRIKE - 2.0) * later_rounds / 2.0
        } else {
            0.0
        };
        strike + 0.25 * later_rounds * f32::from(rats.min(MAX_RATS))
    }

    pub(super) fn healing(&self, rats: u8) -> f32 {
        self.rats(0) - self.rats(rats)
    }

    pub(crate) fn prestige(&self, points: u8) -> f32 {
        if points == 0 {
            0.0
        } else {
            f32::from(points + self.player.park_bonus())
        }
    }

    pub(crate) fn perk(&self, perk: Perk, times: u8) -> f32 {
        match perk {
            Perk::Coin => self.coins(times),
            Perk::Cube => self.cubes(times),
            Perk::Heal => self.healing(times.min(self.player.rats)),
        }
    }

    pub(crate) fn messages(&self, kind: MessageKind, count: u8) -> f32 {
        self.prestige(count * kind.prestige())
            + kind.perk().map_or(0.0, |perk| self.perk(perk, count))
    }

    /// What a sector's pieces will bring in the rest of the game.
    pub(super) fn lasting(&self, sector: Sector, pieces: u8) -> f32 {
        let up_to = |most: u8| f32::from(pieces.min(most));
        let per_round = match sector {
            Sector::School => 0.2 * up_to(3),
            Sector::Bank => 0.2 * up_to(4),
            Sector::Residence => 0.3 * f32::from(pieces),
            Sector::CarriageHouse => 0.25 * up_to(3),
            Sector::Hotel => 0.08 * up_to(3),
            Sector::Park => 0.5 * f32::from(pieces) + 0.5 * f32::from(pieces / 2),
            Sector::Hospital => 0.35 * up_to(4),
        };
        per_round * self.rounds_left
    }

    pub(super) fn activation(&self, sector: Sector, pieces: u8) -> f32 {
        match sector {
            Sector::School => self.cubes(pieces),
            Sector::Bank => self.coins(pieces),
            Sector::Residence => self.prestige(pieces),
            Sector::CarriageHouse => self.prestige(2 + pieces.min(2)),
            Sector::Hotel if pieces >= self.game.options.edition.grand_hotel() => 2.6,
            Sector::Hotel => 1.4,
            Sector::Park => self.healing(1),
            Sector::Hospital => self.healing(2),
        }
    }

    pub(super) fn arrival(&self, sector: Sector, arriving: u8) -> f32 {
        let present = self.player.pieces(sector);
        self.lasting(sector, present + arriving) - self.lasting(sector, present)
    }

    pub(super) fn arrival_and_activation(&self, sector: Sector, arriving: u8) -> f32 {
        self.arrival(sector, arriving)
            + self.activation(sector, self.player.pieces(sector) + arriving)
    }

    pub(super) fn departure(&self, from: Place, leaving: u8) -> f32 {
        let Some(sector) = from.sector() else {
            return f32::from(self.game.cathedral_share());
        };
        let present = self.player.pieces(sector);
        self.lasting(sector, present) - self.lasting(sector, present.saturating_sub(leaving))
    }

    pub(super) fn cathedral_cube(&self) -> f32 {
        let prize = self.game.components.cathedral_prize(self.game.seats);
        f32::from(prize) / f32::from(self.game.cathedral_cubes() + 2)
    }

    pub(crate) fn donation(&self, coins: u8) -> f32 {
        let points = DONATION_PRESTIGE[usize::from(coins.clamp(1, 3) - 1)];
        self.prestige(points) - self.spending(coins)
    }

    pub(crate) fn card(&self, action: Action) -> f32 {
        let cube = if self.player.supply > 0 {
            0.8
        } else {
            0.3 * self.rounds_left
        };
        match action.place().map(Place::sector) {
            None => 2.5 + 0.2 * self.rounds_left,
            Some(Some(sector)) => self.arrival_and_activation(sector, 1) - cube,
            Some(None) if self.player.coins == 0 => 0.0,
            Some(None) => {
                self.donation(self.player.coins.min(3) as u8) + self.cathedral_cube() - cube
            }
        }
    }

    pub(crate) fn person(&self, person: Person) -> f32 {
        let points = self.game.prestige_from(self.seat, person).min(100) as u8;
        let placed = 1.0 + 0.3 * self.rounds_left;
        self.prestige(points)
            + match person {
                Person::Hostess => 1.4,
                Person::MoneyLender => self.coins(2),
                Person::Monk => self.cubes(2),
                Person::Doctor => self.healing(self.game.plague()),
                Person::Minstrel | Person::Gypsies | Person::Benefactor => 1.5,
                Person::Fool | Person::Procurator | Person::Actress | Person::Advisor => 3.0,
                Person::Bishop | Person::Nurse | Person::Scholar | Person::Mistress => placed + 1.0,
                Person::Priest => self.cathedral_cube(),
                Person::Butcher => {
                    1.2 * f32::from(self.player.empty_sectors().min(self.player.reserve))
                }
                Person::Coachman => 1.5 * self.player.held_messages().count() as f32,
                Person::Trader => self.coins(3),
                _ => 0.0,
            }
    }

    pub(crate) fn command(&self, command: Command) -> f32 {
        let size = |pieces: Pieces| pieces.cubes + u8::from(pieces.friend);
        match (command, self.game.decision) {
            (Command::KeepCard { card } | Command::PlayCard { card }, _) => self.card(card.action),
            (Command::WasteCard { .. }, _) => -0.7,
            (Command::ChoosePieces { pieces }, _) => {
                3.0 - self.departure(pieces.from, size(pieces))
            }
            (Command::ChooseSector { sector }, Some(Decision::MoveTo { person, pieces })) => {
                match person {
                    Person::Minstrel => self.arrival(sector, size(pieces)),
                    _ => self.arrival_and_activation(sector, size(pieces)),
                }
            }
            (Command::ChooseSector { sector }, Some(Decision::Procurator)) => {
                self.arrival_and_activation(sector, 0)
            }
            (Command::ChooseSector { sector }, _) => self.arrival_and_activation(sector, 1),
            (Command::Drive { to, take_message }, _) => match self.game.messages[to.index()] {
                Some(kind) if take_message => self.messages(kind, 1),
                _ => -1.0,
            },
            (Command::TakePerk { perk }, _) => self.perk(perk, 1),
            (Command::Donate { coins }, Some(Decision::Donation)) => self.donation(coins),
            (Command::Donate { coins }, _) => self.perk(Perk::Heal, coins) - self.spending(coins),
            (Command::Hire { person }, _) => self.person(person) - 0.7 * self.spending(1),
            (Command::ChooseMessages { kind }, _) => {
                self.messages(kind, self.player.messages_of_kind(kind))
            }
            (Command::ReturnCube { from }, _) => 1.5 - self.departure(from, 1),
            (Command::Pass, _) => 0.0,
        }
    }
}
