//! Every place, deed, event and card, explained.

use serde::Serialize;

use super::{FIRST_TECHNOLOGY, bonus, counted, event_effect, listed, reward};
use crate::games::orleans::rules::components::{Components, DeedFace, Hourglass};
use crate::games::orleans::rules::ids::{Bonus, Follower, Happening, Place, Town};
use crate::games::orleans::rules::options::Options;
use crate::games::orleans::rules::plague::Condition;
use crate::games::orleans::rules::plague_ids::{Indulgence, PlagueCard};
use crate::games::orleans::rules::rulings::Rulings;
use crate::rules::{GlossaryEntry, Id, wire_name};

fn entry(
    kind: &'static str,
    id: impl Serialize + ToString,
    text: String,
    assumed: bool,
) -> GlossaryEntry {
    GlossaryEntry {
        kind,
        name: id.to_string(),
        id: wire_name(id),
        text,
        assumed,
    }
}

pub(crate) fn glossary(
    rulings: Rulings,
    components: &Components,
    options: &Options,
) -> Vec<GlossaryEntry> {
    let mut entries = Vec::new();
    for place in Place::all().filter(|place| place.is_in_game(options.plague)) {
        let needs = listed(components.needs(place));
        let text = format!(
            "Needs {needs}. Effect: {}.",
            place_effect(place, components)
        );
        let assumed = components.is_assumed(&format!("places.{}", wire_name(place)));
        entries.push(entry("place", place, text, assumed));
    }
    for track in Follower::with_tracks() {
        let steps: Vec<_> = components.tracks[track].iter().map(reward).collect();
        let mut text = format!(
            "Each {track} recruited is a step. The steps give: {}.",
            steps.join("; ")
        );
        let gives_technology = components.tracks[track]
            .iter()
            .any(|step| step.technology.is_some());
        if gives_technology && rulings.first_technology_covers_farmer {
            text = format!("{text} {FIRST_TECHNOLOGY}");
        }
        let assumed = components.is_assumed(&format!("tracks.{}", wire_name(track)));
        entries.push(entry("track", track, text, assumed));
    }
    entries.extend(Town::all().map(|town| town_entry(town, components)));
    let (deeds, key) = match options.plague {
        true => (&components.plague.deeds, "plague.deeds"),
        false => (&components.deeds, "deeds"),
    };
    for (index, face) in deeds.iter().enumerate() {
        let assumed = components.is_assumed(&format!("{key}.{index}"));
        entries.push(entry("deed", face.deed, deed_text(rulings, face), assumed));
    }
    entries.extend(
        Happening::all().filter_map(|event| event_entry(rulings, event, components, options)),
    );
    if options.plague {
        entries.extend(
            PlagueCard::all().map(|card| entry("plague_card", card, format!("{card}."), false)),
        );
        entries.extend(Indulgence::all().map(|card| indulgence_entry(card, components)));
    }
    entries
}

/// What a place does, in words that fit any moment of a game.
pub(super) fn place_effect(place: Place, components: &Components) -> String {
    if let Some(gives) = &components.places[place].gives {
        return format!("gain {}", reward(gives));
    }
    if let Some(follower) = place.recruits() {
        return format!("recruit a {follower}");
    }
    if let Some(way) = place.travels() {
        return format!("travel by {way}, taking a good");
    }
    match place {
        Place::Village => "recruit a boatman, craftsman or trader",
        Place::Guildhall => "build a station in your merchant's town",
        Place::TownHall => "send one or two followers to the deeds",
        Place::Infirmary => "take an indulgence",
        Place::Hospital => "gain coins equal to your status",
        Place::Bathhouse => "draw 2 tiles and put one on another place",
        Place::HerbGarden => "boatmen also fill farmer, craftsman and trader spaces",
        Place::Sacristy => "spend its monk to escape a Harvest, Taxes or Plague",
        Place::Office => "gain 1 coin for each station built",
        Place::Pharmacy => "pay up to 3 coins for as much development",
        Place::School => "scholars fill any space but a monk's",
        Place::GunpowderTower => "two more market spaces, whose followers can be sent to the deeds",
        Place::Cemetery => "one more market space, for a corpse",
        Place::BackDoor => "take an indulgence from the display, or one of 3 from the deck",
        _ => "return the follower to the supply for a step on its track",
    }
    .to_owned()
}

fn town_entry(town: Town, components: &Components) -> GlossaryEntry {
    let routes = components.routes.iter();
    let exits =
        routes.filter_map(|route| Some(format!("{} by {}", route.leads_from(town)?, route.by)));
    entry(
        "town",
        town,
        format!("Leads to {}.", listed(exits)),
        components.is_assumed("routes"),
    )
}

fn deed_text(rulings: Rulings, face: &DeedFace) -> String {
    let bonuses: Vec<_> = face.bonuses.iter().copied().map(bonus).collect();
    let mut text = format!(
        "Needs {}. For each follower: {}.",
        listed(&face.spaces),
        bonuses.join(" or ")
    );
    if face.bonuses.iter().any(|offer| offer.bonus == Bonus::Draw) {
        text += match rulings.alchemy_acts_at_once {
            true => " A place that this completes may be performed at once.",
            false => " A place that this completes waits for a later turn.",
        };
    }
    if face.citizen {
        text += " The last space earns a citizen.";
    }
    if face.from_seats > 2 {
        text += &format!(" In play with {} players or more.", face.from_seats);
    }
    if let Some(earlier) = face.after {
        text += &format!(" Opens when {earlier} is full.");
    }
    text
}

fn event_entry(
    rulings: Rulings,
    event: Happening,
    components: &Components,
    options: &Options,
) -> Option<GlossaryEntry> {
    let (key, piles) = components.piles(options);
    let mut faces: Vec<Hourglass> = Vec::new();
    let mut assumed = false;
    for (index, pile) in piles.iter().enumerate() {
        for (number, tile) in pile
            .tiles
            .iter()
            .enumerate()
            .filter(|(_, tile)| tile.event == event)
        {
            let marked =
                |field| components.is_assumed(&format!("{key}.{index}.tiles.{number}.{field}"));
            assumed |= marked("corpses") || tile.amount > 0 && marked("amount");
            if !faces.contains(tile) {
                faces.push(*tile);
            }
        }
    }
    let describe = |tile: &Hourglass| match options.plague {
        true => format!(
            "{} It brings {}.",
            event_effect(rulings, *tile, components),
            counted(tile.corpses, "corpse")
        ),
        false => event_effect(rulings, *tile, components),
    };
    let texts: Vec<_> = faces.iter().map(describe).collect();
    (!texts.is_empty()).then(|| entry("event", event, texts.join(" Later: "), assumed))
}

fn indulgence_entry(card: Indulgence, components: &Components) -> GlossaryEntry {
    let when = match card.condition() {
        Condition::Pay(price) if price.town.is_some() => {
            "Pay this in your turn, with your merchant in that town"
        }
        Condition::Pay(_) => "Pay this in your turn",
        _ => "Play it in the turn in which this comes true",
    };
    let points = counted(components.plague.indulgences[card].points, "point");
    let text = format!("{when}: it scores {points} and clears your market of corpses.");
    let assumed = components.is_assumed(&format!("plague.indulgences.{}", wire_name(card)));
    entry("indulgence", card, text, assumed)
}
