//! Events as sentences.

use super::{count, group, list, market};
use crate::games::notre_dame::rules::components::Components;
use crate::games::notre_dame::rules::event::Event;
use crate::games::notre_dame::rules::pieces::Card;
use crate::rules::{Names, Seat};

pub(crate) fn tell(event: &Event, components: &Components, names: &Names) -> String {
    let (seat, deed) = match *event {
        Event::GameStarted { ref grey_persons } => {
            return format!(
                "The grey persons of this game are the {}.",
                list(grey_persons, "and")
            );
        }
        Event::RoundStarted {
            round,
            start_seat,
            ref persons,
            plague,
        } => {
            let persons = persons
                .iter()
                .map(|person| format!("{person} ({})", count(components.rats(*person), "rat")));
            return format!(
                "Round {round} begins, with {} first. For hire: {}. The plague is {plague}.",
                names.of(start_seat),
                list(persons, "and")
            );
        }
        Event::CathedralScored { cubes: 0, .. } => {
            return "The period ends with no cube in Notre Dame.".into();
        }
        Event::CathedralScored { cubes, share } => {
            return format!(
                "The period ends. Notre Dame pays {share} prestige a cube and releases {}.",
                count(cubes, "cube")
            );
        }
        Event::GameEnded {
            ref winners,
            ref scores,
        } => return ending(winners, scores, names),
        Event::CardsDrawn { seat, ref cards } => (seat, format!("draws {}", actions(cards))),
        Event::CardsReceived { seat, ref cards } => (seat, format!("receives {}", actions(cards))),
        Event::CardKept {
            seat,
            card: Some(card),
        } => (seat, format!("keeps {}", card.action)),
        Event::CardKept { seat, card: None } => (seat, "keeps a card".into()),
        Event::PickRetracted { seat } => (seat, "takes back a pick".into()),
        Event::CardPlayed { seat, card } => (
            seat,
            format!("plays the {} {} card", card.colour, card.action),
        ),
        Event::CardWasted { seat, card } => (
            seat,
            format!(
                "plays the {} {} card for no effect",
                card.colour, card.action
            ),
        ),
        Event::CardDiscarded { seat, card } => (seat, format!("discards {} unseen", card.action)),
        Event::CubePlaced {
            seat,
            to,
            from_reserve: false,
        } => (seat, format!("places a cube in {to}")),
        Event::CubePlaced {
            seat,
            to,
            from_reserve: true,
        } => (seat, format!("places a cube from the reserve in {to}")),
        Event::FriendPlaced { seat, to } => (seat, format!("sends the friend to the {to}")),
        Event::PiecesMoved { seat, pieces, to } => {
            (seat, format!("moves {} to {to}", group(pieces)))
        }
        Event::CubeReturned { seat, from } => {
            (seat, format!("returns a cube from {from} to the reserve"))
        }
        Event::CubesGained { seat, cubes: 0 } => {
            (seat, "has no cube left in the reserve to take".into())
        }
        Event::CubesGained { seat, cubes } => (seat, format!("takes {}", count(cubes, "cube"))),
        Event::CoinsGained { seat, coins: 0, .. } => (
            seat,
            "finds the pool empty and, being richest, takes no coin".into(),
        ),
        Event::CoinsGained {
            seat,
            coins,
            from: None,
        } => (seat, format!("takes {}", count(coins, "coin"))),
        Event::CoinsGained {
            seat,
            coins,
            from: Some(payer),
        } => (
            seat,
            format!(
                "takes {} from {}, as the pool is empty",
                count(coins, "coin"),
                names.of(payer)
            ),
        ),
        Event::CoinsDonated { seat, coins } => (seat, format!("gives {}", count(coins, "coin"))),
        Event::PrestigeGained {
            seat,
            prestige,
            park_bonus: 0,
            source,
        } => (seat, format!("gains {prestige} prestige for {source}")),
        Event::PrestigeGained {
            seat,
            prestige,
            park_bonus,
            source,
        } => (
            seat,
            format!("gains {prestige} prestige for {source}, including {park_bonus} from the Park"),
        ),
        Event::RatsRemoved {
            seat, removed: 0, ..
        } => (seat, "has no rat to remove".into()),
        Event::RatsRemoved {
            seat,
            removed,
            rats,
        } => (
            seat,
            format!("removes {}, leaving {rats}", count(removed, "rat")),
        ),
        Event::CarriageDriven { seat, from, to } if from == to => {
            (seat, format!("stays on {}", market(to)))
        }
        Event::CarriageDriven { seat, to, .. } => (seat, format!("drives to {}", market(to))),
        Event::MessageTaken { seat, message } => (
            seat,
            format!("takes the {} message of {}", message.colour, message.kind),
        ),
        Event::PersonHired { seat, person } => (seat, format!("hires the {person} for 1 coin")),
        Event::HirePassed { seat } => (seat, "passes on hiring".into()),
        Event::DeckSeen {
            seat,
            persons: Some(ref persons),
        } => (
            seat,
            format!("sees the grey persons to come: {}", list(persons, "and")),
        ),
        Event::DeckSeen {
            seat,
            persons: None,
        } => (seat, "looks through the grey persons to come".into()),
        Event::PlagueSpread { seat, before, rats } if before == rats => {
            (seat, format!("stays at {}", count(rats, "rat")))
        }
        Event::PlagueSpread { seat, before, rats } => (
            seat,
            format!("goes from {} to {rats}", count(before, "rat")),
        ),
        Event::PlagueStruck {
            seat,
            prestige_lost: 0,
        } => (
            seat,
            "is struck by the plague, with no prestige to lose".into(),
        ),
        Event::PlagueStruck {
            seat,
            prestige_lost,
        } => (
            seat,
            format!("is struck by the plague and loses {prestige_lost} prestige"),
        ),
    };
    format!("{} {deed}.", names.of(seat))
}

fn actions(cards: &[Card]) -> String {
    list(cards.iter().map(|card| card.action), "and")
}

fn ending(winners: &[Seat], scores: &[i32], names: &Names) -> String {
    let verb = if winners.len() == 1 {
        "wins"
    } else {
        "share the win"
    };
    let winners = list(winners.iter().map(|seat| names.of(*seat)), "and");
    let scores = scores
        .iter()
        .zip(0..)
        .map(|(score, seat)| format!("{} {score}", names.of(Seat(seat))));
    format!("{winners} {verb}. Final prestige: {}.", list(scores, "and"))
}
