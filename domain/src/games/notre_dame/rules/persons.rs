//! Hiring, and what each person does.

use super::command::Decision;
use super::event::Event;
use super::pieces::{Person, Pieces, Place, Sector, Source};
use super::player::MAX_RATS;
use super::state::{Journal, NotreDame};
use crate::rules::Seat;

const MAX_MOVED_BY_MINSTREL: u8 = 3;

impl NotreDame {
    pub(super) fn hire_person(
        &mut self,
        seat: Seat,
        person: Person,
        journal: &mut Journal,
    ) -> Option<Decision> {
        self.advised_hires = self.advised_hires.saturating_sub(1);
        let player = self.player_mut(seat);
        player.coins -= 1;
        if let Some(free) = player.hired.iter_mut().find(|hired| hired.is_none()) {
            *free = Some(person);
        }
        journal.public(Event::PersonHired { seat, person });
        self.award(
            seat,
            self.prestige_from(seat, person),
            Source::Person,
            journal,
        );
        self.employ(seat, person, journal)
    }

    /// The prestige that hiring gives at once, before the Park's bonus.
    pub(crate) fn prestige_from(&self, seat: Seat, person: Person) -> i32 {
        let player = self.player(seat);
        i32::from(match person {
            Person::Manager => return player.prestige(),
            Person::Hostess => 3,
            Person::MoneyLender | Person::Monk => 1,
            Person::Spy => 2,
            Person::CityGuard => {
                player.board.iter().sum::<u8>() + u8::from(player.friend.is_some())
            }
            Person::NightWatchman => player.empty_sectors(),
            Person::BellRinger => 3 * player.cubes(Place::Cathedral),
            Person::GuildMaster => 2 * player.sectors_with_at_least(2),
            Person::BeggarKing => MAX_RATS - player.rats,
            Person::Advocate => 3 * (player.held_messages().count() as u8 / 2),
            Person::LadyOfTheCourt => player.most_pieces(),
            Person::Mayor => 3 * player.sectors_with_at_least(3),
            Person::Carpenter => player.sectors_with_at_least(1),
            Person::Guard => 3 * (player.reserve / 2),
            Person::Host => 2 * player.pieces(Sector::Hotel),
            Person::Gravedigger => self.plague(),
            _ => 0,
        })
    }

    /// All that a person does besides giving prestige. The Doctor acts when the plague spreads.
    fn employ(&mut self, seat: Seat, person: Person, journal: &mut Journal) -> Option<Decision> {
        match person {
            Person::Hostess => return Some(Decision::Perk { left: 1 }),
            Person::Minstrel | Person::Fool | Person::Actress => {
                return Some(Decision::MoveFrom { person });
            }
            Person::Bishop => return Some(Decision::EmptySector { person }),
            Person::Scholar => return Some(Decision::Play),
            Person::Procurator => return Some(Decision::Procurator),
            Person::Gypsies => return Some(Decision::Gypsies { returned: 0 }),
            Person::Coachman => return Some(Decision::Coachman),
            Person::Benefactor => return Some(Decision::Benefactor),
            Person::Butcher => return self.fill_empty_sectors(seat, journal),
            Person::Mistress => {
                let sector = self.player(seat).friend?;
                if self.place_from_reserve(seat, sector.place(), journal) {
                    return self.activate(seat, sector, journal);
                }
            }
            Person::MoneyLender => self.gain_coins(seat, 2, journal),
            Person::Monk => self.gain_cubes(seat, 2, journal),
            Person::Nurse => {
                self.place_from_reserve(seat, Place::Hospital, journal);
                self.heal(seat, 1, journal);
            }
            Person::Priest => {
                self.place_from_reserve(seat, Place::Cathedral, journal);
            }
            Person::Spy => self.spy(seat, journal),
            Person::Trader => {
                let markets = &self.messages[5 * self.colour(seat) as usize..][..5];
                let bare = markets.iter().filter(|message| message.is_none()).count();
                self.gain_coins(seat, bare as u8, journal);
            }
            Person::Advisor => self.advised_hires = 2,
            _ => {}
        }
        None
    }

    /// Returns whether the reserve had a cube.
    pub(super) fn place_from_reserve(
        &mut self,
        seat: Seat,
        to: Place,
        journal: &mut Journal,
    ) -> bool {
        let player = self.player_mut(seat);
        if player.reserve == 0 {
            return false;
        }
        player.reserve -= 1;
        player.board[to as usize] += 1;
        journal.public(Event::CubePlaced {
            seat,
            to,
            from_reserve: true,
        });
        true
    }

    fn fill_empty_sectors(&mut self, seat: Seat, journal: &mut Journal) -> Option<Decision> {
        let player = *self.player(seat);
        if player.reserve < player.empty_sectors() {
            return Some(Decision::EmptySector {
                person: Person::Butcher,
            });
        }
        for sector in Sector::ALL {
            if player.pieces(sector) == 0 {
                self.place_from_reserve(seat, sector.place(), journal);
            }
        }
        None
    }

    fn spy(&mut self, seat: Seat, journal: &mut Journal) {
        self.spies.insert(seat);
        if journal.is_recording() {
            let seen = |persons| Event::DeckSeen { seat, persons };
            let deck = self.grey[self.round.into()..].to_vec();
            journal.private(seat, seen(Some(deck)), Some(seen(None)));
        }
    }

    /// Every group of pieces that the Minstrel, Fool or Actress could move.
    pub(super) fn each_movable(&self, seat: Seat, person: Person, mut offer: impl FnMut(Pieces)) {
        let player = self.player(seat);
        for sector in Sector::ALL {
            let (from, present) = (sector.place(), player.pieces(sector));
            let sizes = match person {
                Person::Minstrel => 1..=MAX_MOVED_BY_MINSTREL,
                Person::Actress => present.max(1)..=present,
                _ => 1..=1,
            };
            for size in sizes {
                if size <= player.cubes(from) {
                    offer(Pieces {
                        from,
                        cubes: size,
                        friend: false,
                    });
                }
                if player.friend == Some(sector) && size <= present {
                    offer(Pieces {
                        from,
                        cubes: size - 1,
                        friend: true,
                    });
                }
            }
        }
        if person == Person::Fool && player.cubes(Place::Cathedral) > 0 {
            offer(Pieces::cube(Place::Cathedral));
        }
    }
}
