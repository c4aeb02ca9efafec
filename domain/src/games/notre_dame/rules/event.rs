//! What can happen.

use serde::Serialize;
use utoipa::ToSchema;

use super::pieces::{Card, Market, Message, Person, Pieces, Place, Sector, Source};
use crate::rules::Seat;

/// Something that happened. Amounts are what was really gained or lost, and may be 0.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(crate) enum Event {
    /// The game began with these nine grey persons, listed by period and not in the deck's order.
    GameStarted { grey_persons: Vec<Person> },
    /// Three persons were turned up; `plague` is the sum of their rats.
    RoundStarted {
        round: u8,
        start_seat: Seat,
        persons: Vec<Person>,
        plague: u8,
    },
    /// The seat drew from its own deck. Only it is told.
    CardsDrawn { seat: Seat, cards: Vec<Card> },
    /// The seat saw what its right-hand neighbour passed. Only it is told.
    CardsReceived { seat: Seat, cards: Vec<Card> },
    /// The seat kept a card in the draft. `card` is null for everybody else.
    CardKept { seat: Seat, card: Option<Card> },
    /// The seat took back its last pick of the draft.
    PickRetracted { seat: Seat },
    /// The seat played a card for its effect.
    CardPlayed { seat: Seat, card: Card },
    /// The seat played a card for no effect.
    CardWasted { seat: Seat, card: Card },
    /// The seat's unplayed card left its hand. Only it is told.
    CardDiscarded { seat: Seat, card: Card },
    /// A cube came onto the board from the supply or, through a person, from the reserve.
    CubePlaced {
        seat: Seat,
        to: Place,
        from_reserve: bool,
    },
    /// The trusted friend went to a sector through its card.
    FriendPlaced { seat: Seat, to: Sector },
    /// Pieces moved across the board.
    PiecesMoved {
        seat: Seat,
        pieces: Pieces,
        to: Place,
    },
    /// A cube went from the board to the reserve.
    CubeReturned { seat: Seat, from: Place },
    /// Cubes went from the reserve to the supply.
    CubesGained { seat: Seat, cubes: u8 },
    /// The seat took coins from the pool or, once that was empty, `from` the richest opponent.
    CoinsGained {
        seat: Seat,
        coins: u16,
        from: Option<Seat>,
    },
    /// The seat gave coins to Notre Dame or the Benefactor.
    CoinsDonated { seat: Seat, coins: u8 },
    /// The seat gained `prestige`, of which `park_bonus` came from its Park.
    PrestigeGained {
        seat: Seat,
        prestige: i32,
        park_bonus: u8,
        source: Source,
    },
    /// The seat's rat marker went back by `removed`, to `rats`.
    RatsRemoved { seat: Seat, removed: u8, rats: u8 },
    /// The seat's carriage ended a drive.
    CarriageDriven {
        seat: Seat,
        from: Market,
        to: Market,
    },
    /// The seat took the message under its carriage.
    MessageTaken { seat: Seat, message: Message },
    /// The seat paid a coin for a person.
    PersonHired { seat: Seat, person: Person },
    /// The seat hired nobody, or nobody more after the Advisor.
    HirePassed { seat: Seat },
    /// The Spy showed the grey persons to come, in order. `persons` is null for everybody else.
    DeckSeen {
        seat: Seat,
        persons: Option<Vec<Person>>,
    },
    /// The round's plague moved the seat's rat marker from `before` to `rats`.
    PlagueSpread { seat: Seat, before: u8, rats: u8 },
    /// The seat's rats overran the track.
    PlagueStruck { seat: Seat, prestige_lost: i32 },
    /// A period ended. Each of the `cubes` in the cathedral earns `share` and returns to the reserve.
    CathedralScored { cubes: u8, share: u8 },
    /// The game ended; `scores` is by seat.
    GameEnded {
        winners: Vec<Seat>,
        scores: Vec<i32>,
    },
}
