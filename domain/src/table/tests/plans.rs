use serde_json::{Value, json};

use super::venue::*;
use crate::canonical::to_value;
use crate::internal::*;

/// Adds the first offered command of this type.
fn add(venue: &Venue, seat: u8, steps: &mut Vec<Value>, kind: &str) {
    let offer = venue.offer(seat, steps);
    let choice = offer["choices"]
        .as_array()
        .unwrap()
        .iter()
        .find(|choice| choice["command"]["type"] == kind);
    steps.push(json!({"command": choice.unwrap()["command"]}));
}

/// Both cards for nothing, and no hire.
fn idle_round(venue: &Venue, seat: u8) -> Vec<Value> {
    let mut steps = Vec::new();
    for kind in ["waste_card", "waste_card", "pass"] {
        add(venue, seat, &mut steps, kind);
    }
    steps
}

fn plan_of(venue: &Venue, seat: u8) -> Value {
    to_value(&venue.desk.plan(&venue.table, user(seat)).unwrap())
}

#[test]
fn plans_chain_through_all_seats_within_one_request() {
    let (mut venue, [first, second, third]) = Venue::acting(Value::Null);
    for seat in [second, third] {
        venue
            .plan(
                seat,
                json!({"round": 1, "phase": "actions", "steps": idle_round(&venue, seat)}),
            )
            .unwrap();
    }
    let entries = venue.log.len();
    assert_eq!(
        venue.offer(first, &idle_round(&venue, first)),
        Value::Null,
        "the next draft is unknown"
    );
    venue
        .plan(first, json!({"steps": idle_round(&venue, first)}))
        .unwrap();
    assert_eq!(
        (venue.log.len() - entries, &venue.game(0)["round"]),
        (9, &json!(2))
    );
    assert_eq!(
        venue.told(second),
        [NoticeKind::TurnReady { for_people: true }]
    );
    assert_eq!(plan_of(&venue, second), Value::Null);
}

#[test]
fn nothing_but_timing_shows_a_plan_to_the_others() {
    let (mut by_hand, [first, second, third]) = Venue::acting(Value::Null);
    let mut planned = by_hand.clone();
    let steps = idle_round(&planned, second);
    planned.plan(second, json!({"steps": steps[..1]})).unwrap();
    assert_eq!(planned.game(third), by_hand.game(third));

    planned.waste(first);
    by_hand.waste(first);
    by_hand
        .send(second, &[steps[0]["command"].clone()])
        .unwrap();
    let seen = |venue: &Venue, seat| {
        let log = venue
            .table
            .recent_log(venue.table.seq(), Viewer::Seat(Seat(seat)), &NOBODY);
        let mut seen = json!([venue.game(seat), to_value(&log)[0]]);
        (seen[0]["hash"], seen[1]["hash"]) = (Value::Null, Value::Null);
        seen
    };
    assert_eq!(seen(&planned, third), seen(&by_hand, third));
    assert_eq!(seen(&planned, second)[1]["via"], "plan");
}

/// A plan whose first step has been made impossible, as another seat's move could.
fn with_spoilt_step(change: impl FnOnce(&mut Value)) -> (Venue, u8) {
    let (mut venue, [first, second, _]) = Venue::acting(Value::Null);
    venue
        .plan(second, json!({"steps": idle_round(&venue, second)}))
        .unwrap();
    let mut desk = to_value(&venue.desk);
    let step = &mut desk["plans"][second.to_string()]["steps"][0]["step"];
    step["fallbacks"] = json!([{"type": "donate", "coins": 3}, step["command"]]);
    step["command"] = json!({"type": "pass"});
    change(step);
    venue.desk = serde_json::from_value(desk).unwrap();
    venue.waste(first);
    (venue, second)
}

#[test]
fn an_illegal_step_stops_the_plan_and_tells_its_owner_but_fails_nobody() {
    let (mut venue, owner) = with_spoilt_step(|step| step["fallbacks"] = json!([]));
    assert_eq!(venue.awaited(), owner);
    let told = venue.told(owner);
    assert!(
        matches!(&told[..], [NoticeKind::PlanStopped { why }, NoticeKind::TurnReady { .. }] if why.contains("no longer"))
    );
    assert!(plan_of(&venue, owner)["stopped"].is_string());
    venue.wait(1);
    assert_eq!(venue.told(owner), []);
    venue.waste(owner);
    assert_eq!(plan_of(&venue, owner), Value::Null);
}

#[test]
fn the_first_legal_fallback_is_played() {
    let (venue, owner) = with_spoilt_step(|_| {});
    assert_eq!(
        (venue.awaited(), venue.told(owner)),
        ((owner + 1) % 3, vec![])
    );
    assert_eq!(plan_of(&venue, owner)["steps"].as_array().unwrap().len(), 2);
}

#[test]
fn an_optional_step_is_skipped() {
    let (venue, owner) =
        with_spoilt_step(|step| (step["fallbacks"], step["optional"]) = (json!([]), json!(true)));
    assert_eq!(venue.awaited(), (owner + 1) % 3);
    assert_eq!(plan_of(&venue, owner)["steps"].as_array().unwrap().len(), 1);
}

#[test]
fn a_condition_stops_the_plan_only_if_it_holds() {
    for (test, value, stops) in [
        ("differs", 3, true),
        ("equals", 3, false),
        ("below", 3, true),
        ("above", 2, false),
    ] {
        let (mut venue, [first, second, _]) = Venue::acting(Value::Null);
        let mut steps = idle_round(&venue, second);
        steps[0]["stop_if"] =
            json!([{"path": format!("/players/{first}/hand_size"), "test": test, "value": value}]);
        venue.plan(second, json!({"steps": steps})).unwrap();
        venue.waste(first);
        assert_eq!(
            venue.awaited() == second,
            stops,
            "a hand of 2 {test} {value}"
        );
    }
}

#[test]
fn the_offered_conditions_hold_only_after_a_change() {
    let (mut venue, [first, second, third]) = Venue::acting(Value::Null);
    let mut steps = idle_round(&venue, second);
    let offered = venue.offer(second, &[])["conditions"].take();
    steps[0]["stop_if"] = offered
        .as_array()
        .unwrap()
        .iter()
        .take(8)
        .map(|offer| offer["condition"].clone())
        .collect();
    assert_ne!(steps[0]["stop_if"], json!([]));
    venue.plan(second, json!({"steps": steps})).unwrap();
    venue.waste(first);
    assert_eq!(venue.awaited(), third);
}

#[test]
fn a_plan_lapses_with_its_phase() {
    let (mut venue, [first, second, third]) = Venue::acting(Value::Null);
    venue
        .plan(second, json!({"steps": idle_round(&venue, second)[..2]}))
        .unwrap();
    let mut desk = to_value(&venue.desk);
    let steps = desk["plans"][second.to_string()]["steps"]
        .as_array_mut()
        .unwrap();
    steps.push(
        json!({"round": 1, "phase": "actions", "label": "", "step": {"command": {"type": "pass"}}}),
    );
    venue.desk = serde_json::from_value(desk).unwrap();
    for seat in [first, third, first, third] {
        venue.waste(seat);
    }
    venue.send(first, &[json!({"type": "pass"})]).unwrap();
    assert_eq!(
        (venue.awaited(), plan_of(&venue, second)),
        (second, Value::Null)
    );
}

#[test]
fn a_wrong_plan_is_refused_with_its_cause() {
    let (mut venue, [_, seat, _]) = Venue::acting(Value::Null);
    let steps = idle_round(&venue, seat);
    let mut refusal = |plan| venue.plan(seat, plan).unwrap_err();
    assert_eq!(
        refusal(json!({"round": 2, "steps": steps})).reason,
        Reason::CannotPlan
    );
    assert_eq!(
        refusal(json!({"phase": "draft", "steps": steps})).reason,
        Reason::CannotPlan
    );
    assert!(
        refusal(json!({"steps": [steps[0], steps[0]]}))
            .detail
            .starts_with("Step 2")
    );
    assert!(
        refusal(json!({"steps": vec![&steps[0]; 65]}))
            .detail
            .contains("at most 64")
    );
    let stop_if = json!([{"path": "/weather", "test": "equals", "value": 1}]);
    assert!(
        refusal(json!({"steps": [{"command": steps[0]["command"], "stop_if": stop_if}]}))
            .detail
            .contains("/weather")
    );
}

#[test]
fn undo_removes_the_plan_that_would_play_the_turn_again() {
    let (mut venue, [first, ..]) = Venue::acting(Value::Null);
    venue
        .plan(first, json!({"steps": idle_round(&venue, first)}))
        .unwrap();
    venue.request(|s| s.undo(user(first))).unwrap();
    assert_eq!(
        (venue.awaited(), plan_of(&venue, first)),
        (first, Value::Null)
    );
}

#[test]
fn whoever_withdraws_leaves_no_plan_or_order_and_may_withdraw_again() {
    let (mut venue, [_, second, third]) = Venue::acting(Value::Null);
    let plan = |venue: &mut Venue, seat| {
        venue
            .plan(seat, json!({"steps": idle_round(venue, seat)}))
            .unwrap()
    };
    plan(&mut venue, third);
    let before = venue.desk.clone();
    plan(&mut venue, second);
    venue
        .request(|s| s.orders(user(second), &Value::Null))
        .unwrap();
    assert_ne!(venue.desk, before);

    let entries = venue.log.len();
    venue
        .request(|s| s.withdraw(user(second))?.withdraw(user(second)))
        .unwrap();
    assert_eq!((venue.log.len(), &venue.desk), (entries + 1, &before));
    assert_eq!(venue.seat(second)["bot"], "strong");
}
