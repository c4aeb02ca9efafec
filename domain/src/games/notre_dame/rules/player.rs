//! What one seat owns.

use super::pieces::{Colour, Market, Message, MessageKind, Person, Place, Sector, Source, Spot};

pub(crate) const CUBES: u8 = 14;
/// The last space of the rat track, which is still safe.
pub(crate) const MAX_RATS: u8 = 9;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Player {
    pub(crate) supply: u8,
    pub(crate) reserve: u8,
    /// By [`Place`].
    pub(crate) board: [u8; 8],
    pub(crate) friend: Option<Sector>,
    pub(crate) coins: u16,
    pub(crate) rats: u8,
    pub(crate) carriage: Market,
    /// By [`Colour`], a bit for each [`MessageKind`].
    pub(crate) messages: [u8; 5],
    /// This round's hires: one, or three through the Advisor.
    pub(crate) hired: [Option<Person>; 3],
    /// Prestige by [`Source`], without the Park's bonus.
    pub(crate) earned: [i32; 5],
    pub(super) earned_by_park: i32,
    pub(super) lost_to_plague: i32,
}

impl Player {
    pub(crate) fn new(borough: Colour) -> Player {
        Player {
            supply: 4,
            reserve: CUBES - 4,
            board: [0; 8],
            friend: None,
            coins: 3,
            rats: 0,
            carriage: Market {
                borough,
                spot: Spot::Centre,
            },
            messages: [0; 5],
            hired: [None; 3],
            earned: [0; 5],
            earned_by_park: 0,
            lost_to_plague: 0,
        }
    }

    pub(crate) fn prestige(&self) -> i32 {
        self.earned.iter().sum::<i32>() + self.earned_by_park - self.lost_to_plague
    }

    pub(super) fn tally(&self) -> Vec<(&'static str, i32)> {
        let earned = Source::ALL.map(|source| self.earned[source as usize]);
        let names = ["residence", "messages", "donations", "cathedral", "persons"];
        let rest = [
            ("park", self.earned_by_park),
            ("plague", -self.lost_to_plague),
        ];
        names.into_iter().zip(earned).chain(rest).collect()
    }

    pub(crate) fn cubes(&self, place: Place) -> u8 {
        self.board[place as usize]
    }

    /// The cubes in a sector, and the friend if it is there.
    pub(crate) fn pieces(&self, sector: Sector) -> u8 {
        self.cubes(sector.place()) + u8::from(self.friend == Some(sector))
    }

    pub(crate) fn most_pieces(&self) -> u8 {
        Sector::ALL
            .iter()
            .fold(0, |most, sector| most.max(self.pieces(*sector)))
    }

    pub(super) fn sectors_with_at_least(&self, pieces: u8) -> u8 {
        Sector::ALL
            .iter()
            .filter(|sector| self.pieces(**sector) >= pieces)
            .count() as u8
    }

    pub(crate) fn empty_sectors(&self) -> u8 {
        Sector::ALL.len() as u8 - self.sectors_with_at_least(1)
    }

    pub(crate) fn park_bonus(&self) -> u8 {
        self.pieces(Sector::Park) / 2
    }

    /// Whether a card could bring a cube here, from the supply or from elsewhere on the board.
    pub(crate) fn has_cube_for(&self, place: Place) -> bool {
        self.reserve + self.cubes(place) < CUBES
    }

    pub(crate) fn has_hired(&self, person: Person) -> bool {
        self.hired.contains(&Some(person))
    }

    pub(crate) fn messages_of_colour(&self, colour: Colour) -> u32 {
        self.messages[colour as usize].count_ones()
    }

    pub(crate) fn messages_of_kind(&self, kind: MessageKind) -> u8 {
        self.messages
            .iter()
            .map(|kinds| (kinds >> kind as u8) & 1)
            .sum()
    }

    pub(crate) fn held_messages(&self) -> impl Iterator<Item = Message> {
        Colour::ALL
            .into_iter()
            .flat_map(|colour| MessageKind::ALL.map(|kind| Message { colour, kind }))
            .filter(|message| {
                self.messages[message.colour as usize] & (1 << message.kind as u8) != 0
            })
    }
}
