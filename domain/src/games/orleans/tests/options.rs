//! The options of the base game, and the hour-glass stack with and without graded events.

use super::scene::*;
use crate::harness::deal;

#[test]
fn tile_veto_goes_round_once_or_twice_with_two_seats() {
    for (seats, vetoes) in [(2, 4), (3, 3)] {
        let mut game: Orleans = deal(
            seats,
            Options {
                tile_veto: true,
                ..options(false)
            },
            "veto",
        );
        for (seat, tile) in game
            .turn_order()
            .collect::<Vec<_>>()
            .into_iter()
            .cycle()
            .zip(game.tiles.iter())
            .take(vetoes)
        {
            assert_eq!(game.asked(), [seat]);
            game.say(seat, Veto { tile });
        }
        assert_eq!(
            (game.round, usize::from(game.tiles.len())),
            (1, 20 - vetoes)
        );
    }
}

#[test]
fn open_planning_goes_in_turn_and_in_sight() {
    let mut game: Orleans = deal(
        3,
        Options {
            open_planning: true,
            ..options(false)
        },
        "open",
    );
    for seat in game.turn_order() {
        assert_eq!(game.asked(), [seat]);
        assert_eq!(
            game.say(seat, Fill { place: Castle })
                .seen_by(Viewer::Spectator)
                .count(),
            3
        );
        game.say(seat, Commit);
        assert!(!game.can_retract(seat));
    }
}

#[test]
fn the_stack_holds_each_event_three_times_and_graded_in_sets() {
    let set = |income, food, tax| {
        Happening::all()
            .zip([0, income, income, food, tax, 0])
            .collect::<Vec<_>>()
    };
    let mut plain = hourglass_stack(base(2));
    assert_eq!(plain[0].0, Happening::Pilgrimage);
    plain.sort();
    assert_eq!(
        plain,
        set(1, 1, 3)
            .into_iter()
            .flat_map(|tile| [tile; 3])
            .collect::<Vec<_>>()
    );

    let mut graded = hourglass_stack(scene(
        2,
        Options {
            graded_events: true,
            ..options(false)
        },
    ));
    assert_eq!(graded[0].0, Happening::Pilgrimage);
    graded.chunks_mut(6).for_each(<[_]>::sort);
    assert_eq!(graded, [set(3, 1, 1), set(2, 2, 2), set(1, 3, 3)].concat());
}

#[test]
fn graded_events_are_refused_with_the_plague() {
    assert!(
        Orleans::check_options(&Options {
            graded_events: true,
            ..options(true)
        })
        .is_err()
    );
}
