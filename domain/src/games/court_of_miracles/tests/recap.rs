//! The latest standoff stays in the view.

use serde_json::{Value, json};

use super::scene::*;
use crate::canonical::to_value;

fn recap(t: &Table) -> Value {
    to_value(&t.game.view(Viewer::Spectator).last_standoff)
}

#[test]
fn it_tells_who_fought_who_was_paid_and_who_won() {
    assert_eq!(recap(&table()), Value::Null);
    let t = table().coins(B, 2).with(HAL.spot(1), A, Brute);
    let t = t.with(HAL.spot(3), B, Swordsman).resolve(HAL);
    let spots = json!([
        {"owner": 0, "rogue": "brute", "paid": false},
        null,
        {"owner": 1, "rogue": "swordsman", "paid": true},
    ]);
    let expected = json!({"turn": 1, "neighbourhood": "halles", "spots": spots, "winner": 1,
        "strength": 3, "tied": false, "claimed": "halles"});
    assert_eq!(recap(&t), expected);
}

#[test]
fn it_follows_a_courtesans_token() {
    let t = table()
        .crowd(TAV, &[(A, Courtesan), (B, Beggar)])
        .resolve(TAV);
    assert_eq!(recap(&t)["claimed"], Value::Null);
    assert_eq!(recap(&t.play(claim(CHA)))["claimed"], "chatelet");
}

#[test]
fn it_keeps_a_lone_rogue_face_down() {
    let after = |rogue| table().with(TAV.spot(1), C, rogue).resolve(TAV);
    assert_eq!(after(Brute).view(A), after(Swordsman).view(A));
    assert_eq!(recap(&after(Brute))["spots"][0]["rogue"], Value::Null);
    assert_eq!(recap(&after(Priest))["spots"][0]["rogue"], "priest");
}
