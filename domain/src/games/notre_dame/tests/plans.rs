//! Plan previews and standing orders.

use super::scene::*;
use crate::games::notre_dame::heuristics::orders::{Orders, PlagueLoss};

/// Wastes cards and passes for as long as the seat can plan; gives each step's phase and choices.
fn plan(mut game: NotreDame, seat: u8) -> Vec<(Phase, usize)> {
    let (seat, mut steps) = (Seat(seat), Vec::new());
    game.isolate(seat);
    while game.waiting().contains(seat) || game.project(seat) {
        if !game.waiting().contains(seat) {
            continue;
        }
        let choices = game.choices_of(seat);
        steps.push((game.phase, choices.len()));
        game.act(seat, *choices.last().unwrap());
    }
    steps
}

#[test]
fn a_final_hand_plans_both_cards_and_the_hire_while_others_draft() {
    let steps = plan(after_picks(&[0, 1, 1, 2, 2]), 2);
    assert_eq!(
        steps,
        [(Phase::Actions, 6), (Phase::Actions, 4), (Phase::Hire, 4)]
    );
}

#[test]
fn two_kept_cards_can_be_planned_before_the_third_arrives() {
    let steps = plan(after_picks(&[0, 1, 1]), 1);
    assert_eq!(
        steps,
        [(Phase::Actions, 4), (Phase::Actions, 2), (Phase::Hire, 4)]
    );
}

#[test]
fn a_plan_runs_from_the_second_pick_to_the_hire() {
    assert_eq!(
        plan(after_picks(&[1]), 1)[..2],
        [(Phase::Draft, 2), (Phase::Actions, 4)]
    );
    assert_eq!(plan(scene().hire(Person::Monk), 0), []);
}

#[test]
fn a_plan_preview_leaves_out_the_turn_that_another_seat_is_in() {
    let mut game = scene().showing(Person::Monk).hire(Person::Advisor);
    assert!(game.project(Seat(2)));
    assert!(game.allows(Seat(2), &hiring(Person::Advisor)));
}

#[test]
fn the_rule_of_thumb_gives_up_the_least_useful_cube() {
    let answer = |places: [Place; 2], cubes, plague_loss| {
        let game = scene().cubes(places[0], cubes).cubes(places[1], cubes);
        let game = game.rats(9).plague_of(9).finish_round();
        assert_eq!(game.standing_answer(ME, &NotreDame::careful_orders()), None);
        let ask_if_unsure = false;
        game.standing_answer(
            ME,
            &Orders {
                ask_if_unsure,
                plague_loss,
            },
        )
    };
    let default = Orders::default().plague_loss;
    assert_eq!(answer([Hospital, Bank], 2, default), Some(give_up(Bank)));
    assert_eq!(
        answer([Park, Residence], 2, default),
        Some(give_up(Residence))
    );
    assert_eq!(answer([Park, Hotel], 3, default), Some(give_up(Park)));
    assert_eq!(answer([Hospital, Bank], 2, PlagueLoss::Ask), None);
    assert_eq!(
        scene()
            .cubes(Bank, 1)
            .hire(Person::Gypsies)
            .standing_answer(ME, &Orders::default()),
        None
    );
}
