//! Events as sentences.

use super::{coins, counted, event_text, item, listed};
use crate::games::orleans::rules::components::Components;
use crate::games::orleans::rules::event::{Cause, CorpseCause, Event, Heap};
use crate::games::orleans::rules::rulings::Rulings;
use crate::rules::Names;

pub(super) fn tell(
    rulings: Rulings,
    event: &Event,
    components: &Components,
    names: &Names,
) -> String {
    let (seat, predicate) = match event {
        Event::RoundBegan { round, start_seat } => {
            return format!("Round {round} begins; {} starts.", names.of(*start_seat));
        }
        Event::HourglassTurned { tile } => {
            return format!(
                "This round's event is {}. {}",
                tile.event,
                event_text(rulings, *tile, components)
            );
        }
        Event::PlagueCardTurned { card } => return format!("Plague card: {card}."),
        Event::IndulgenceDisplayed { card } => {
            return format!("The indulgence “{card}” joins the display.");
        }
        Event::Vetoed { seat, tile } => (seat, format!("removes the {tile} from the game")),
        Event::CoinsGained {
            seat,
            coins: count,
            cause,
        } => (seat, format!("gains {}{}", coins(*count), because(*cause))),
        Event::CoinsPaid {
            seat,
            coins: count,
            cause,
        } => (seat, format!("pays {}{}", coins(*count), because(*cause))),
        Event::Recalled { seat, piece, place } => {
            (seat, format!("recalls their {piece} from the {place}"))
        }
        Event::Drew { seat, pieces } => (seat, format!("draws to the market: {}", listed(pieces))),
        Event::Assigned {
            seat, piece, place, ..
        } => (seat, format!("puts their {piece} on the {place}")),
        Event::Committed { seat } => (seat, "has finished planning".into()),
        Event::Retracted { seat } => (seat, "plans anew".into()),
        Event::PlanRevealed { seat, assignments } => {
            let places = assignments.chunk_by(|a, b| a.place == b.place);
            let places = places.map(|on| {
                format!(
                    "{} ({})",
                    on[0].place,
                    listed(on.iter().map(|one| one.piece))
                )
            });
            (seat, format!("has planned {}", listed(places)))
        }
        Event::Performed { seat, place } => (seat, format!("uses the {place}")),
        Event::Passed { seat } => (seat, "passes".into()),
        Event::Recruited { seat, follower } => (seat, format!("recruits a {follower}")),
        Event::Advanced { seat, track, step } => {
            (seat, format!("reaches step {step} of the {track} track"))
        }
        Event::Developed {
            seat,
            points,
            space,
            status,
        } => (
            seat,
            format!("gains {points} development: space {space}, status {status}"),
        ),
        Event::GoodGained { seat, good } => (seat, format!("gains 1 {good}")),
        Event::GoodsReturned { seat, good, count } => (seat, format!("returns {count} {good}")),
        Event::TechnologyGained { seat } => (seat, "gains a technology tile".into()),
        Event::Installed { seat, place, space } => {
            let need = components.needs(*place)[usize::from(*space)];
            (
                seat,
                format!("installs technology on the {need} space of the {place}"),
            )
        }
        Event::TileGained { seat, tile } => (seat, format!("takes the {tile}")),
        Event::CitizenGained { seat } => (seat, "gains a citizen".into()),
        Event::Travelled { seat, to, by } => (seat, format!("travels by {by} to {to}")),
        Event::Built { seat, town } => (seat, format!("builds a station in {town}")),
        Event::Sent {
            seat,
            follower,
            deed,
        } => (seat, format!("sends a {follower} to {deed}")),
        Event::DrewAside {
            seat,
            pieces: Some(pieces),
        } => (seat, format!("draws {}", listed(pieces))),
        Event::DrewAside { seat, pieces: None } => (seat, "draws from the bag in secret".into()),
        Event::Sheltered { seat } => (seat, "shelters from the event in the Sacristy".into()),
        Event::Tortured { seat, items, cause } => (seat, tortured(*items, *cause)),
        Event::Lost { seat, item: lost } => (seat, format!("loses {}", item(*lost))),
        Event::Scored { seat, points } => (seat, format!("ends with a score of {points}")),
        Event::DoctorArrived { seat } => (seat, "is joined by the plague doctor".into()),
        Event::CorpsesMoved {
            seat,
            count,
            to,
            cause,
            ..
        } => (seat, corpses_moved(*count, *to, *cause)),
        Event::FarmerDismissed { seat, place } => (
            seat,
            format!("returns a farmer from the {place} to the bag"),
        ),
        Event::Healed { seat, follower } => (seat, format!("returns a {follower} to the supply")),
        Event::IndulgencesSeen {
            seat,
            cards: Some(cards),
        } => (
            seat,
            format!(
                "finds {}",
                listed(cards.iter().map(|card| format!("“{card}”")))
            ),
        ),
        Event::IndulgencesSeen { seat, cards: None } => {
            (seat, "looks into the indulgence deck".into())
        }
        Event::IndulgenceTaken {
            seat,
            card: Some(card),
        } => (seat, format!("takes the indulgence “{card}”")),
        Event::IndulgenceTaken { seat, card: None } => {
            (seat, "takes an indulgence, face down".into())
        }
        Event::IndulgencePlayed { seat, card } => {
            let points = components.plague.indulgences[*card].points;
            (
                seat,
                format!("fulfils “{card}” for {}", counted(points, "point")),
            )
        }
    };
    format!("{} {predicate}.", names.of(*seat))
}

fn because(cause: Cause) -> &'static str {
    match cause {
        Cause::Census => " in the census of the farmer track",
        Cause::DevelopmentTrack => " on the development track",
        Cause::Event => " for the event",
        Cause::PlagueCard => " for a plague card",
        Cause::Action | Cause::Indulgence => "",
    }
}

/// The census follows the turning of an event, which is easily taken for the cause.
fn tortured(items: u32, cause: Cause) -> String {
    let items = counted(items, "item");
    match cause {
        Cause::Census => format!(
            "is last on the farmer track, cannot pay the census its coin, and is tortured for {items}"
        ),
        Cause::PlagueCard => format!(
            "has a corpse on the market, cannot pay the plague card its coin, and is tortured for {items}"
        ),
        Cause::Event => format!("cannot pay for the event and is tortured for {items}"),
        Cause::Action | Cause::DevelopmentTrack | Cause::Indulgence => {
            format!("cannot pay and is tortured for {items}")
        }
    }
}

fn corpses_moved(count: u8, to: Heap, cause: CorpseCause) -> String {
    let corpses = counted(count, "corpse");
    match (cause, to) {
        (CorpseCause::Event, Heap::Bag) => format!("gets {corpses} in the bag from the event"),
        (CorpseCause::Event, _) => format!("gets {corpses} on the market from the Outbreak"),
        (CorpseCause::PlagueCard, _) => format!("gets {corpses} on the market from a plague card"),
        (CorpseCause::Autopsy, Heap::Market) => {
            format!("gets {corpses} on the market from an opponent's Autopsy")
        }
        (CorpseCause::Autopsy, _) => format!("is rid of {corpses} through the Autopsy"),
        (CorpseCause::Drawn, _) => format!("is rid of {corpses} drawn from the bag"),
        (CorpseCause::Indulgence, _) => {
            format!("is rid of {corpses} on the market through the indulgence")
        }
        (CorpseCause::Burial, _) => format!("buries {corpses} from the market"),
        (CorpseCause::Sweep, _) => format!("sweeps {corpses} from the market into the bag"),
        (CorpseCause::Trim, _) => {
            format!("makes room by moving {corpses} from the market into the bag")
        }
        (CorpseCause::CemeteryLost, _) => {
            format!("takes {corpses} from the lost Cemetery into the bag")
        }
    }
}
