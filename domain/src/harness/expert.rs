//! The expert's choices, estimates and chances follow from what its viewer knows, and it has learned.

use super::race::Stride;
use super::{Race, deal, legal};
use crate::bots::Lesson;
use crate::bots::Strategy;
use crate::bots::expert::{chances, choose, evaluate};
use crate::bots::training::{file_size, train};
use crate::games::{CourtOfMiracles, NotreDame, Orleans};
use crate::rules::{Expertise, Features, Journal, Ruleset, Seat, Seed, Viewer};

/// `twin` is the state with all that the viewer cannot know dealt anew. The network is slow in an
/// unoptimised build, so each part looks at only some positions, and searches on a small budget.
pub(super) fn check<R: Ruleset>(state: &R, twin: &R, viewer: Viewer, seed: Seed) {
    let lot = u16::from_le_bytes([seed.0[4], seed.0[5]]) % 1024;
    if lot >= 8 {
        return;
    }
    assert_eq!(
        R::EXPERT.weights.len(),
        file_size(state),
        "the weights do not fit the features, so train them again"
    );
    if lot < 2 {
        let all = chances(state, viewer, seed);
        assert_eq!(all, chances(twin, viewer, seed), "chances tell a secret");
        assert!((all.iter().sum::<f32>() - 1.0).abs() < 1e-4, "{all:?}");
    }
    let Viewer::Seat(seat) = viewer else { return };
    let Some(played) = legal(state, seat).pop() else {
        return;
    };
    let hasty = Expertise {
        glances: 200,
        candidates: 2,
        turns: 2,
        ..R::EXPERT
    };
    let choice = choose(state, seat, seed, hasty);
    assert!(state.allows(seat, &choice));
    let other = choose(twin, seat, seed, hasty);
    assert_eq!(choice, other, "the expert saw something hidden");
    if lot < 2 {
        let rank = |state| evaluate::<R>(state, seat, Some(played.clone()), seed, hasty);
        let ranked = rank(state);
        assert_eq!(ranked, rank(twin), "an estimate tells a secret");
        assert!(ranked.iter().any(|(command, _)| *command == played));
        assert!(ranked.is_sorted_by(|a, b| a.1.chance >= b.1.chance));
        let is_sound = |chance, noise: f32| (0.0..=1.0).contains(&chance) && noise.is_finite();
        assert!(ranked.iter().all(|(_, it)| is_sound(it.chance, it.noise)));
    }
}

/// In how many of these two-seat games the network alone, without playouts, beats the gentle bot.
fn wins_without_playouts<R: Ruleset>(games: u8) -> u8 {
    let glancing = Expertise {
        glances: 0,
        ..R::EXPERT
    };
    let wins = |game: &u8| {
        let (name, own) = (format!("exam {game}"), Seat(game % 2));
        let mut state = deal::<R>(2, R::Options::default(), &name);
        let mut seed = Seed::from_text(&name);
        while let Some(seat) = state.waiting().iter().next() {
            seed = seed.derive("next", &[]);
            let command = match seat == own {
                true => choose(&state, seat, seed, glancing),
                false => Strategy::Gentle.choose(&state, seat, seed),
            };
            state.apply(seat, &command, &mut Journal::silent());
        }
        state.outcome().unwrap().winners == [own]
    };
    (0..games).filter(wins).count() as u8
}

#[test]
fn the_built_in_weights_beat_the_gentle_bot() {
    assert_eq!(wins_without_playouts::<NotreDame>(6), 6);
    assert_eq!(wins_without_playouts::<Orleans>(2), 2);
    assert!(wins_without_playouts::<CourtOfMiracles>(8) >= 6);
}

#[test]
fn training_finds_the_losing_stride_and_a_seed_repeats_it() {
    let start = deal::<Race>(2, serde_json::from_str(r#"{"jogging": true}"#).unwrap(), "");
    let learn = |games, seed| {
        let lesson = Lesson {
            weights: &[],
            number: 0,
            games,
            seed,
        };
        train(lesson, |_| start.clone(), &mut |_| {})
    };
    assert_eq!(learn(200, 1), learn(200, 1));
    assert_ne!(learn(200, 1), learn(200, 2));

    // The goal is 5 paces off, and a stride is at most 3. So whoever starts with 2 or 3 paces gets
    // there in two strides, and whoever starts with 1 lets the other do so first.
    let trained = Expertise {
        weights: learn(20_000, 1).leak(),
        ..Race::EXPERT
    };
    let ranked = evaluate(&start, Seat(0), None, Seed::from_text(""), trained);
    assert_eq!(ranked[2].0, Stride::Run { paces: 1 });
    assert!(
        ranked[1].1.chance > 0.8 && ranked[2].1.chance < 0.5,
        "{ranked:?}"
    );
}
