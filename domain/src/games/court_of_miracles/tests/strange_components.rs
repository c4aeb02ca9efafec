//! Whatever component file is accepted can be played, shown and guessed at to the end.

use std::sync::Arc;

use serde_json::{Value, json};

use super::scene::*;
use crate::harness::{component_file, read_components};
use crate::rules::{Features, Inputs, Setup, Stream};

fn pick<T: Copy>(stream: &mut Stream, items: &[T]) -> T {
    items[stream.below(items.len())]
}

fn strange_effect(stream: &mut Stream) -> Value {
    let counted = [
        "coins",
        "coins_per_neighbourhood",
        "cards",
        "rob_leader",
        "discount",
        "strength",
    ];
    let aimed = ["spy", "move_own", "move_any", "swap", "send_home", "brawl"];
    match stream.below(8) {
        0 | 1 => json!({"type": pick(stream, &counted), "amount": pick(stream, &[1, 9])}),
        2 | 3 => json!({"type": "recruit", "amount": pick(stream, &[1, 4])}),
        4 => json!({"type": "king", "least": 1, "most": pick(stream, &[1, 9])}),
        _ => json!({"type": pick(stream, &aimed)}),
    }
}

/// A file whose values lie at the ends of what is allowed.
fn strange_file(stream: &mut Stream) -> Value {
    let mut file = component_file::<CourtOfMiracles>();
    let values = &mut file["values"];
    for (table, extremes) in [("strengths", [0, 1, 9]), ("bag", [0, 2, 12])] {
        for value in values[table].as_object_mut().unwrap().values_mut() {
            *value = pick(stream, &extremes).into();
        }
    }
    for spots in values["spots"].as_object_mut().unwrap().values_mut() {
        for spot in spots.as_array_mut().unwrap() {
            let reward = pick(stream, &["coins", "cards", "cards", "king"]);
            *spot = json!({"type": reward, "amount": pick(stream, &[1, 9])});
        }
    }
    for line in values["lines"].as_array_mut().unwrap() {
        line["price"] = pick(stream, &[0, 9, 255]).into();
    }
    let scaffold = pick(stream, &[1, 30, 200, 200]);
    let spaces = (1..scaffold).step_by(pick(stream, &[1, 7]));
    let wrath = spaces
        .map(|space| json!({"space": space, "neighbourhood": pick(stream, &[None, Some(TAV)])}));
    values["track"] = json!({"scaffold": scaffold, "wrath": wrath.collect::<Vec<_>>()});
    let (kinds, copies) = (pick(stream, &[1, 4, 32]), pick(stream, &[1, 7]));
    let card = |number: u8| {
        let effects = (0..pick(stream, &[1, 4])).map(|_| strange_effect(stream));
        json!({"name": number.to_string(), "copies": copies, "effects": effects.collect::<Vec<_>>()})
    };
    values["cards"] = (0..kinds).map(card).collect();
    file
}

fn play_to_the_end(number: u32) {
    let seed = Seed::from_text("strange").derive("game", &[number]);
    let stream = &mut seed.stream("test", &[]);
    let components = read_components::<CourtOfMiracles>(&strange_file(stream)).unwrap();
    let setup = Setup {
        version: 1,
        options: Options {},
        components: Arc::new(components),
        seats: pick(stream, &[2, 3, 5]),
        seed,
    };
    let mut game = CourtOfMiracles::setup(setup, &mut Journal::silent());
    while let Some(seat) = game.decider() {
        let legal = harness::legal(&game, seat);
        let picks = [(); 3].map(|()| pick(stream, &legal));
        let recruiting =
            |command: &Command| matches!(command, Recruit | KeepRecruit { .. } | PlayCard { .. });
        let command = picks.into_iter().find(recruiting).unwrap_or(picks[0]);
        assert!(
            !harness::said(&game.question(seat)).is_empty()
                && !harness::said(&game.label(seat, &command)).is_empty()
        );
        assert!(game.hunch(seat, &command).is_normal() && game.appraise(seat).is_finite());
        assert!(game.describe(seat, &mut Inputs::default()).is_finite());
        game.play(command, &mut Journal::recording());
        game.assert_invariants();

        let viewer = Viewer::Seat(Seat(stream.below(game.seats.into()) as u8));
        let mut guess = game.clone();
        guess.resample(viewer, seed.derive("guess", &[game.disclosures]));
        guess.assert_invariants();
        assert_eq!(guess.view(viewer), game.view(viewer), "game {number}");
    }
}

#[test]
fn extreme_values_neither_panic_nor_stall() {
    (0..40).for_each(play_to_the_end);
}
