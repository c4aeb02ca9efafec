use serde_json::{Value, json};

use super::venue::*;
use crate::canonical::to_value;
use crate::internal::*;

#[test]
fn a_prompt_outlives_other_seats_turns_but_not_its_own() {
    let mut venue = Venue::drafting(4, Value::Null);
    let (prompt, commands) = (venue.prompt(0).unwrap(), venue.commands(0));
    venue.play(2, 0);
    venue.play(3, 0);
    let again = |s: Sitting| s.turn(user(0), &prompt, &commands[..1], None);
    venue.request(again).unwrap();
    assert_eq!(venue.refusal(again), Reason::StalePrompt);
    assert_eq!(
        venue.refusal(|s| s.turn(user(2), &prompt, &commands[..1], None)),
        Reason::NotYourTurn
    );
    assert_eq!(
        venue.refusal(|s| s.turn(user(9), &prompt, &commands[..1], None)),
        Reason::NotSeated
    );
}

#[test]
fn a_command_that_shows_cards_is_not_previewed_and_ends_its_turn() {
    let mut venue = Venue::drafting(3, Value::Null);
    venue.play(2, 0);
    let (prompt, pick) = (venue.prompt(0).unwrap(), venue.commands(0).remove(0));
    let preview = venue
        .table
        .preview(user(0), &prompt, std::slice::from_ref(&pick), &NOBODY)
        .unwrap();
    assert_eq!(preview.previewed, Some(0));
    assert_eq!(to_value(&preview)["view"], venue.game(0)["view"]);

    let mut ahead = venue.clone();
    ahead.play(0, 0);
    let (right_guess, wrong_guess) = (ahead.commands(0).remove(0), json!({"type": "pass"}));
    let refusals =
        [right_guess, wrong_guess].map(|guess| venue.send(0, &[pick.clone(), guess]).unwrap_err());
    assert_eq!(refusals[0], refusals[1]);
    assert!(refusals[0].detail.contains("last of its turn"));
}

#[test]
fn a_preview_shows_what_the_turn_then_does() {
    let (mut venue, [first, ..]) = Venue::acting(Value::Null);
    let (prompt, commands) = (venue.prompt(first).unwrap(), venue.commands(first));
    let preview = to_value(
        &venue
            .table
            .preview(user(first), &prompt, &commands[..1], &NOBODY)
            .unwrap(),
    );
    assert_eq!(preview["previewed"], 1);
    assert_ne!(preview["view"], venue.game(first)["view"]);
    venue.play(first, 0);
    assert_eq!(preview["view"], venue.game(first)["view"]);
}

#[test]
fn a_command_with_a_stray_field_is_refused() {
    let mut venue = Venue::drafting(3, Value::Null);
    let refusal = venue
        .send(0, &[json!({"type": "pass", "crad": 1})])
        .unwrap_err();
    assert!(refusal.detail.contains("crad"), "{refusal}");
    assert_eq!(venue.send(0, &[]).unwrap_err().reason, Reason::Invalid);
}

#[test]
fn undo_is_a_new_entry_and_gives_a_new_prompt() {
    let (mut venue, [first, second, _]) = Venue::acting(Value::Null);
    let (before, entries) = (venue.game(first), venue.log.len());
    venue.waste(first);
    let overtaken = venue.prompt(second);
    assert_eq!(venue.refusal(|s| s.undo(user(second))), Reason::CannotUndo);
    venue.request(|s| s.undo(user(first))).unwrap();
    assert_eq!(venue.log.len(), entries + 2);
    assert_eq!(venue.game(first)["view"], before["view"]);
    assert_ne!(
        venue.game(first)["you"]["prompt"]["id"],
        before["you"]["prompt"]["id"]
    );
    assert_eq!(venue.prompt(second), None);
    assert_eq!(venue.refusal(|s| s.undo(user(first))), Reason::CannotUndo);

    venue.waste(first);
    assert_ne!(venue.prompt(second), overtaken);
    venue.waste(second);
    assert_eq!(venue.refusal(|s| s.undo(user(first))), Reason::CannotUndo);
}

#[test]
fn a_secret_choice_can_be_changed_until_it_reaches_a_neighbour() {
    let mut venue = Venue::drafting(4, Value::Null);
    let offered = venue.commands(0);
    venue.play(0, 0);
    venue.play(2, 0);
    venue.request(|s| s.undo(user(0))).unwrap();
    assert_eq!(venue.commands(0), offered);
    venue.play(0, 1);
    venue.play(1, 0);
    for seat in [0, 1] {
        assert_eq!(venue.game(seat)["you"]["can_undo"], false);
        assert_eq!(venue.refusal(|s| s.undo(user(seat))), Reason::CannotUndo);
    }
}

#[test]
fn undoing_over_and_over_meets_a_limit_and_play_goes_on() {
    let (mut venue, [first, second, _]) = Venue::acting(Value::Null);
    let refusal = (0..500).find_map(|_| {
        venue.waste(first);
        venue.request(|s| s.undo(user(first))).err()
    });
    assert_eq!(refusal.unwrap().reason, Reason::LimitReached);
    venue.waste(second);
}

/// Orléans with a first harvest so dear that a seat pays with twenty stations, one to a turn.
fn under_torture() -> (Venue, u8) {
    let title = catalog::find("orleans").unwrap();
    let mut file: Value = serde_json::from_str(title.component_file()).unwrap();
    let values = &mut file["values"];
    values["events"][0]["tiles"] = json!([{"event": "harvest", "amount": 2}]);
    values["starting_coins"] = json!(0);
    values["coins_per_food"] = json!(20);
    values["stations"] = json!(20);
    let mut proposal = proposal("orleans", 2);
    proposal.components = catalog::read_components(file).unwrap();
    let mut venue = Venue::start(&proposal);
    for seat in 0..2 {
        let orders = json!({"spare_stations": false});
        venue.request(|s| s.orders(user(seat), &orders)).unwrap();
    }
    // Both take a farmer, who could be given up too: a decision with one choice is not asked.
    while venue.commands(venue.awaited())[0]["type"] != "surrender" {
        venue.play(venue.awaited(), 0);
    }
    let seat = venue.awaited();
    (venue, seat)
}

#[test]
fn sixteen_turns_in_a_row_can_be_undone_and_no_more() {
    let (mut venue, seat) = under_torture();
    let mut views = Vec::new();
    for _ in 0..17 {
        views.push(venue.game(seat)["view"].take());
        venue.play(seat, 0);
    }
    let mut reloaded = venue.clone();
    reloaded.table = venue.replayed().unwrap();
    for mut venue in [venue, reloaded] {
        for view in views[1..].iter().rev() {
            venue.request(|s| s.undo(user(seat))).unwrap();
            assert_eq!(venue.game(seat)["view"], *view);
        }
        assert_eq!(venue.game(seat)["you"]["can_undo"], false);
        assert_eq!(venue.refusal(|s| s.undo(user(seat))), Reason::CannotUndo);
        venue.replayed().unwrap();
    }
}

#[test]
fn a_seat_is_shown_what_happened_since_its_last_turn() {
    let (mut venue, [first, second, _]) = Venue::acting(Value::Null);
    venue.waste(first);
    assert_eq!(venue.game(first)["you"]["since_last_turn"], json!([]));
    venue.waste(second);
    let game = venue.game(first);
    let events = game["you"]["since_last_turn"].as_array().unwrap();
    assert!(!events.is_empty() && events.iter().all(|event| event["seq"] == game["seq"]));
}

#[test]
fn a_changed_or_missing_entry_is_named() {
    let (venue, _) = Venue::acting(Value::Null);
    let mut changed = venue.clone();
    changed.log[6].body = changed.log[6].body.replace("1970", "1971");
    assert_eq!(changed.replayed().err().unwrap().seq, 6);
    let mut missing = venue;
    missing.log.remove(5);
    assert_eq!(missing.replayed().err().unwrap().seq, 5);
}
