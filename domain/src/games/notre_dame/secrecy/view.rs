//! The game as one viewer sees it.

use serde::Serialize;
use utoipa::ToSchema;

use crate::games::notre_dame::rules::command::Decision;
use crate::games::notre_dame::rules::pieces::{
    Action, Card, Colour, Market, Message, MessageKind, Person, Place, Sector,
};
use crate::games::notre_dame::rules::player::MAX_RATS;
use crate::games::notre_dame::rules::state::{NotreDame, Phase, ROUNDS};
use crate::rules::{Seat, Viewer};

/// A game of Notre Dame as one viewer sees it.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
pub(crate) struct View {
    /// Counted from 1. The cathedral is scored after rounds 3, 6 and 9.
    pub(crate) round: u8,
    /// How many rounds the game has.
    pub(crate) rounds: u8,
    pub(crate) phase: Phase,
    /// Who acts first in this round.
    pub(crate) start_seat: Seat,
    /// The two brown persons and the grey one of this round. Each costs a coin.
    pub(crate) persons: Vec<PersonCard>,
    /// The sum of their rats.
    pub(crate) plague: u8,
    /// The last space of the rat track. Going past it costs prestige and a cube.
    pub(super) rat_limit: u8,
    /// The brown persons still to come in this period.
    pub(super) brown_deck: PersonDeck,
    /// The grey persons still to come in this game.
    pub(crate) grey_deck: PersonDeck,
    /// The coins that nobody owns; null if they are unlimited.
    pub(crate) coin_pool: Option<u16>,
    pub(crate) cathedral: Cathedral,
    /// Clockwise around the cathedral. The component file has the streets between their markets.
    pub(crate) boroughs: Vec<Borough>,
    /// By seat.
    pub(crate) players: Vec<PlayerView>,
}

/// A person and the rats on its card.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
pub(crate) struct PersonCard {
    pub(crate) person: Person,
    pub(crate) rats: u8,
}

/// The face-down persons of one deck.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
pub(crate) struct PersonDeck {
    pub(crate) cards: Vec<PersonCard>,
    /// Whether `cards` is the order in which they will come, as the Spy shows it for the grey deck.
    pub(crate) in_order: bool,
}

/// The shared centre of the board.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
pub(crate) struct Cathedral {
    /// The prestige that its cubes share at the end of a period.
    pub(crate) prize: u8,
    /// The cubes of all seats together.
    pub(crate) cubes: u8,
    /// What each would earn if the period ended now.
    pub(crate) share: u8,
}

/// One section of the board.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
pub(crate) struct Borough {
    pub(crate) colour: Colour,
    /// Null for the neutral boroughs of a game for two.
    pub(crate) owner: Option<Seat>,
    pub(crate) markets: Vec<MarketView>,
}

/// A market and what lies on it.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
pub(crate) struct MarketView {
    pub(crate) market: Market,
    /// A message has the colour of its borough.
    pub(crate) message: Option<MessageKind>,
}

/// What stands in one sector.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
pub(crate) struct SectorView {
    pub(crate) sector: Sector,
    pub(crate) cubes: u8,
    /// Whether the trusted friend is here.
    pub(crate) friend: bool,
}

/// One seat's part of the game.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
pub(crate) struct PlayerView {
    pub(crate) seat: Seat,
    pub(crate) colour: Colour,
    /// Null for other seats until the end, unless scores are open.
    pub(crate) prestige: Option<i32>,
    pub(crate) coins: u16,
    /// Cubes ready to be placed.
    pub(crate) supply: u8,
    /// Cubes that have yet to be gained.
    pub(crate) reserve: u8,
    pub(crate) rats: u8,
    /// Where this round's plague would take `rats` as things stand, even past the limit. Null once
    /// it has spread.
    pub(crate) rats_after_plague: Option<u8>,
    /// What the Park adds to each gain of prestige.
    pub(crate) park_bonus: u8,
    pub(crate) sectors: Vec<SectorView>,
    pub(crate) cathedral_cubes: u8,
    pub(crate) carriage: Market,
    /// The messages that it has collected.
    pub(crate) messages: Vec<Message>,
    /// The colours of which it may take its next message.
    pub(crate) wanted_colours: Vec<Colour>,
    /// Whom it has hired in this round.
    pub(crate) hired: Vec<Person>,
    /// The cards that it has played in this round, in no particular order.
    pub(crate) played: Vec<Card>,
    pub(super) hand_size: u8,
    /// Null for other seats.
    pub(crate) hand: Option<Vec<Card>>,
    /// The cards that it must choose among in the draft. Null for other seats.
    pub(crate) offer: Option<Vec<Card>>,
    /// What its own deck still holds for this period. Null for other seats; in the order of
    /// drawing only when everything lies open.
    pub(crate) deck: Option<Vec<Action>>,
    /// What it must decide now, if anything.
    pub(crate) decision: Option<Decision>,
}

pub(crate) fn view(game: &NotreDame, viewer: Viewer) -> View {
    let all = viewer == Viewer::All;
    let spied = game.spies.iter().any(|spy| viewer.sees(spy));
    View {
        round: game.round,
        rounds: ROUNDS,
        phase: game.phase,
        start_seat: game.start_seat,
        persons: game.person_cards(&game.persons()),
        plague: game.plague(),
        rat_limit: MAX_RATS,
        brown_deck: game.person_deck(&game.brown[2 * (game.round_in_period() + 1)..], all),
        grey_deck: game.person_deck(&game.grey[game.round.into()..], all || spied),
        coin_pool: game.pool(),
        cathedral: Cathedral {
            prize: game.components.cathedral_prize(game.seats),
            cubes: game.cathedral_cubes(),
            share: game.cathedral_share(),
        },
        boroughs: Colour::ALL[..game.boroughs()]
            .iter()
            .map(|colour| game.borough(*colour))
            .collect(),
        players: Seat::all(game.seats)
            .map(|seat| game.player_view(seat, viewer))
            .collect(),
    }
}

impl NotreDame {
    fn person_cards(&self, persons: &[Person]) -> Vec<PersonCard> {
        let card = |&person| PersonCard {
            person,
            rats: self.components.rats(person),
        };
        persons.iter().map(card).collect()
    }

    fn person_deck(&self, persons: &[Person], in_order: bool) -> PersonDeck {
        let mut cards = self.person_cards(persons);
        if !in_order {
            cards.sort_by_key(|card| card.person);
        }
        PersonDeck { cards, in_order }
    }

    fn borough(&self, colour: Colour) -> Borough {
        Borough {
            colour,
            owner: Seat::all(self.seats).find(|seat| self.colour(*seat) == colour),
            markets: Market::all(self.boroughs())
                .filter(|market| market.borough == colour)
                .map(|market| MarketView {
                    market,
                    message: self.messages[market.index()],
                })
                .collect(),
        }
    }

    fn player_view(&self, seat: Seat, viewer: Viewer) -> PlayerView {
        let player = self.player(seat);
        let private = viewer.sees(seat);
        let ended = self.phase == Phase::Ended;
        let hand: Vec<_> = self
            .unplayed(seat)
            .filter(|_| self.hands_are_held())
            .collect();
        let mut played: Vec<_> = self
            .drafted(seat)
            .filter_map(|(card, played)| played.then_some(card))
            .collect();
        played.sort();
        let undrawn = &self.decks[seat.index()].0[3 * (self.round_in_period() + 1)..];
        let mut deck: Vec<_> = undrawn.iter().map(|slot| slot.action).collect();
        if viewer != Viewer::All {
            deck.sort();
        }
        let wanted = self.wanted_colours(seat);
        let sector_view = |sector: Sector| SectorView {
            sector,
            cubes: player.cubes(sector.place()),
            friend: player.friend == Some(sector),
        };
        PlayerView {
            seat,
            colour: self.colour(seat),
            prestige: (private || ended || self.options.open_scores).then(|| player.prestige()),
            coins: player.coins,
            supply: player.supply,
            reserve: player.reserve,
            rats: player.rats,
            rats_after_plague: (!ended && self.phase != Phase::Plague)
                .then(|| self.rats_after_plague(seat)),
            park_bonus: player.park_bonus(),
            sectors: Sector::ALL.map(sector_view).into(),
            cathedral_cubes: player.cubes(Place::Cathedral),
            carriage: player.carriage,
            messages: player.held_messages().collect(),
            wanted_colours: Colour::ALL
                .into_iter()
                .filter(|colour| wanted[*colour as usize])
                .collect(),
            hired: player.hired.into_iter().flatten().collect(),
            played,
            hand_size: hand.len() as u8,
            hand: private.then_some(hand),
            offer: private.then(|| self.offer(seat).collect()),
            deck: private.then_some(deck),
            decision: self.decision_of(seat),
        }
    }
}
