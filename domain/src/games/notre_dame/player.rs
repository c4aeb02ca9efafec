//! What one seat owns.

use super::pieces::{Colour, Market, Message, MessageKind, Person, Place, Sector, Source, Spot};

pub(super) const CUBES: u8 = 14;
/// The last space of the rat track, which is still safe.
pub(super) const MOST_RATS: u8 = 9;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Player {
    pub(super) supply: u8,
    pub(super) reserve: u8,
    /// By [`Place`].
    pub(super) board: [u8; 8],
    pub(super) friend: Option<Sector>,
    pub(super) coins: u16,
    pub(super) rats: u8,
    pub(super) carriage: Market,
    /// By [`Colour`], a bit for each [`MessageKind`].
    pub(super) messages: [u8; 5],
    /// This round's hires: one, or three through the Advisor.
    pub(super) hired: [Option<Person>; 3],
    /// Prestige by [`Source`], without the Park's bonus.
    pub(super) earned: [i32; 5],
    pub(super) earned_by_park: i32,
    pub(super) lost_to_plague: i32,
}

impl Player {
    pub(super) fn new(borough: Colour) -> Player {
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

    pub(super) fn prestige(&self) -> i32 {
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

    pub(super) fn cubes(&self, place: Place) -> u8 {
        self.board[place as usize]
    }

    /// The cubes in a sector, and the friend if it is there.
    pub(super) fn pieces(&self, sector: Sector) -> u8 {
        self.board[sector as usize] + u8::from(self.friend == Some(sector))
    }

    pub(super) fn most_pieces(&self) -> u8 {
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

    pub(super) fn empty_sectors(&self) -> u8 {
        Sector::ALL.len() as u8 - self.sectors_with_at_least(1)
    }

    pub(super) fn park_bonus(&self) -> u8 {
        self.pieces(Sector::Park) / 2
    }

    /// Whether a card could bring a cube here, from the supply or from elsewhere on the board.
    pub(super) fn has_cube_for(&self, place: Place) -> bool {
        self.reserve + self.cubes(place) < CUBES
    }

    pub(super) fn has_hired(&self, person: Person) -> bool {
        self.hired.contains(&Some(person))
    }

    pub(super) fn messages_of_colour(&self, colour: Colour) -> u32 {
        self.messages[colour as usize].count_ones()
    }

    pub(super) fn messages_of_kind(&self, kind: MessageKind) -> u8 {
        self.messages
            .iter()
            .map(|kinds| (kinds >> kind as u8) & 1)
            .sum()
    }

    pub(super) fn held_messages(&self) -> impl Iterator<Item = Message> {
        Colour::ALL
            .into_iter()
            .flat_map(|colour| MessageKind::ALL.map(|kind| Message { colour, kind }))
            .filter(|message| {
                self.messages[message.colour as usize] & (1 << message.kind as u8) != 0
            })
    }
}
