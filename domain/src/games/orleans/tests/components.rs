//! The component file, and what is refused in its place.

use serde_json::{Value, json};

use super::scene::*;
use crate::harness::{component_file, read_components};

#[test]
fn the_map_has_its_roads_and_waterways() {
    let components = base(2).components;
    let count = |way| {
        components
            .routes
            .iter()
            .filter(|route| route.by == way)
            .count()
    };
    assert_eq!((count(Way::Road), count(Way::Water)), (29, 14));
    assert_eq!(components.inland_towns().len(), 8);
}

#[test]
fn the_glossary_marks_the_stand_ins() {
    let components = base(2).components;
    let marked = |plague| {
        let entries = Orleans::glossary(NEWEST, &components, &options(plague)).into_iter();
        entries
            .filter(|entry| entry.assumed)
            .map(|entry| entry.id)
            .collect::<Vec<_>>()
    };
    assert_eq!(marked(false), ["bathhouse"]);
    assert_eq!(
        marked(true).len(),
        4 + 8 + 25 + 40,
        "tiles, deeds, events, indulgences"
    );
}

#[test]
fn a_flawed_file_is_refused_by_key() {
    let flaws = [
        ("/followers/monk/0", json!(200), "followers.monk"),
        ("/goods", json!({}), "`grain` is missing"),
        (
            "/tracks/knight/0/draw_limit",
            json!(99),
            "tracks.knight.draw_limit",
        ),
        ("/development/0/space", json!(1), "development"),
        ("/places/hayrick/spaces", json!([]), "places.hayrick.spaces"),
        ("/places/hayrick/gives", Value::Null, "places.hayrick.gives"),
        (
            "/places/town_hall/spaces",
            json!(["any"]),
            "places.town_hall.spaces",
        ),
        (
            "/routes/1/between",
            json!(["chartres", "orleans"]),
            "routes.1",
        ),
        (
            "/tracks/craftsman/0/technology",
            json!("farmer_only"),
            "tracks.craftsman",
        ),
        (
            "/places/laboratory/gives/technology",
            json!("farmer_only"),
            "places.laboratory.gives",
        ),
        ("/towns/tours/y", json!(101), "towns.tours"),
        ("/deeds/0/bonuses", json!([]), "deeds.0.bonuses"),
        ("/events/1/draw", json!(18), "events.1.draw"),
        (
            "/graded_events/2/tiles/4/amount",
            json!(0),
            "graded_events.2.tiles.4.amount",
        ),
        (
            "/plague/events/1/tiles/0/event",
            json!("harvest"),
            "plague.events.1.tiles.0",
        ),
    ];
    for (path, value, named) in flaws {
        let mut file = component_file::<Orleans>();
        *file["values"].pointer_mut(path).unwrap() = value;
        let error = read_components::<Orleans>(&file).err().unwrap().to_string();
        assert!(error.contains(named), "{error}");
    }
}
