//! Correcting the component file.

use std::sync::Arc;

use serde_json::{Value, json};

use super::scene::*;
use crate::games::court_of_miracles::rules::components::Components;
use crate::harness::{component_file, read_components};

fn corrected(pointer: &str, value: Value) -> Result<Components, String> {
    let mut file = component_file::<CourtOfMiracles>();
    *file["values"].pointer_mut(pointer).unwrap() = value;
    read_components::<CourtOfMiracles>(&file).map_err(|error| error.to_string())
}

/// A holds the first card, which has these effects.
fn holding_a_card_of(effects: Value) -> Table {
    let mut t = table();
    t.game.components = Arc::new(corrected("/cards/0/effects", effects).unwrap());
    t.hand(A, &["Fat Purse"])
}

#[test]
fn the_built_in_values_are_the_documented_ones() {
    use crate::games::court_of_miracles::rules::pieces::Reward;
    let view = table().view(A);
    let spots = view.neighbourhoods.iter().flat_map(|place| &place.spots);
    let rewards = spots.map(|spot| match spot.reward {
        Reward::Coins { amount } => format!("${amount}"),
        Reward::Cards { amount } => format!("C{amount}"),
        Reward::King { amount } => format!("K{amount}"),
        Reward::RightHand => "R".into(),
    });
    let expected = "K1 C1 $2  C1 K1 $2  $1 K2 C2  K2 $1 C1  K1 C1 $2";
    assert!(rewards.eq(expected.split_whitespace()));
    let wrath = view.king.wrath.iter().map(|w| (w.space, w.neighbourhood));
    let targets = [
        Some(TAV),
        Some(CHA),
        None,
        Some(EGY),
        Some(GCM),
        Some(HAL),
        None,
    ];
    assert!(wrath.eq([4, 8, 12, 16, 20, 24, 27].into_iter().zip(targets)));
    let strengths = view.rogues.iter().map(|rogue| rogue.strength);
    assert!(strengths.eq([1, 0, 2, 2, 1, 1, 0, 0, 0]));
    let components = table().game.components;
    let bag = components.full_bag();
    assert!(bag.kinds().map(|kind| bag[kind]).eq([2; 6]));
    assert!(components.cards.iter().map(|card| card.copies).eq([2; 12]));
}

#[test]
fn a_new_card_is_composed_from_effects_in_order() {
    let effects = json!([{"type": "move_any"}, {"type": "cards", "amount": 2}, {"type": "king", "least": 2, "most": 2}]);
    let t = holding_a_card_of(effects).with(TAV.spot(1), B, Beggar);
    let text = &t.view(A).players[A].hand.clone().unwrap()[0].text;
    assert_eq!(
        text,
        "Move any rogue to a free spot. Draw 2 cards. Advance the King 2."
    );
    let t = t
        .plot("Fat Purse")
        .play(move_rogue(TAV.spot(1), CHA.spot(1)));
    assert_eq!(
        (t.at(CHA.spot(1)), t.of(A).hand.len()),
        (Some((B, Beggar)), 2)
    );
    assert_eq!((t.game.king, t.game.step), (2, Step::Place));
}

#[test]
fn an_effect_that_has_lost_its_target_is_skipped() {
    let effects = json!([{"type": "send_home"}, {"type": "brawl"}, {"type": "coins", "amount": 1}]);
    let t = holding_a_card_of(effects)
        .with(TAV.spot(1), B, Beggar)
        .plot("Fat Purse");
    assert_eq!((t.of(A).coins, t.game.step), (1, Step::Place));
}

#[test]
fn a_flaw_is_named_with_its_place() {
    let flaws = [
        (
            "/strengths/brute",
            json!(10),
            "values.strengths.brute: must be 0 to 9, not 10",
        ),
        (
            "/bag/priest",
            json!(200),
            "values.bag.priest: must be 0 to 12",
        ),
        (
            "/spots/halles/1/amount",
            json!(0),
            "values.spots.halles[1].amount",
        ),
        (
            "/spots/tavern/0",
            json!({"type": "right_hand"}),
            "only a line",
        ),
        (
            "/lines/0/bonus",
            json!({"type": "right_hand"}),
            "exactly one",
        ),
        ("/track/scaffold", json!(27), "values.track.wrath[6].space"),
        ("/cards", json!([]), "1 to 32 kinds"),
        (
            "/cards/1/name",
            json!("Fat Purse"),
            "another card has this name",
        ),
        ("/cards/1/name", json!("a\nb"), "one line"),
        ("/cards/1/copies", json!(8), "values.cards[1].copies"),
        ("/cards/1/effects", json!([]), "1 to 4 effects"),
        (
            "/cards/11/effects/0/least",
            json!(4),
            "values.cards[11].effects[0].most",
        ),
        (
            "/cards/0/effects/0/type",
            json!("teleport"),
            "unknown variant",
        ),
        (
            "/cards/8/effects/0",
            json!({"type": "send_home", "amount": 2}),
            "unknown field `amount`",
        ),
    ];
    for (pointer, value, expected) in flaws {
        let error = corrected(pointer, value).unwrap_err();
        assert!(error.contains(expected), "{error}");
    }
}

#[test]
fn a_deck_too_small_for_the_table_does_not_stall_the_game() {
    let cards = json!([{"name": "Only", "copies": 1, "effects": [{"type": "cards", "amount": 9}]}]);
    let mut stream = Seed::from_text("small").stream("test", &[]);
    let setup = crate::rules::Setup {
        version: 1,
        options: Options {},
        components: Arc::new(corrected("/cards", cards).unwrap()),
        seats: 5,
        seed: Seed::from_text("small"),
    };
    let mut game = CourtOfMiracles::setup(setup, &mut Journal::silent());
    while let Some(seat) = game.decider() {
        let legal = harness::legal(&game, seat);
        game.apply(
            seat,
            &legal[stream.below(legal.len())],
            &mut Journal::silent(),
        );
        game.assert_invariants();
    }
}

#[test]
fn the_glossary_marks_every_stand_in_and_nothing_else() {
    let entries = CourtOfMiracles::glossary(1, &table().game.components, &Options {});
    let printed = entries
        .iter()
        .filter(|entry| !entry.assumed)
        .map(|entry| entry.id.as_str());
    assert!(printed.eq(["henchman", "beggar", "right_hand", "1", "2", "3", "4", "5"]));
}
