//! A quicker way to read the entries that make up nearly all of a log.
//!
//! Canonical JSON puts an action's `type` last, so serde reads an [`Action`] into a buffer and then
//! again from there. A turn is read here in one pass. Whatever this declines is read the usual way.

use jiff::Timestamp;
use serde::Deserialize;

use super::entry::{Action, Actor, Entry, OrderedCommand};
use crate::engine::RawCommand;
use crate::rules::Seat;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct TurnEntry<'a> {
    seq: u32,
    at: Timestamp,
    actor: Actor,
    #[serde(borrow)]
    action: Turn<'a>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Turn<'a> {
    r#type: &'a str,
    seat: Seat,
    commands: Vec<RawCommand>,
    answers: Vec<OrderedCommand>,
}

pub(super) fn read(body: &str) -> Option<Entry> {
    let TurnEntry {
        seq,
        at,
        actor,
        action,
    } = serde_json::from_str(body).ok()?;
    let Turn {
        r#type,
        seat,
        commands,
        answers,
    } = action;
    let action = Action::Turn {
        seat,
        commands,
        answers,
    };
    (r#type == "turn").then_some(Entry {
        seq,
        at,
        actor,
        action,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    const TURN: &str = concat!(
        r#"{"action":{"answers":[{"command":{"type":"pass"},"seat":2}],"commands":[{"type":"draw"}],"seat":1,"#,
        r#""type":"turn"},"actor":{"user":null,"via":"bot"},"at":"2026-01-01T00:00:00Z","seq":7}"#
    );

    #[test]
    fn it_reads_a_turn_as_the_usual_way_does_and_declines_what_that_refuses() {
        assert_eq!(read(TURN), Some(serde_json::from_str(TURN).unwrap()));
        for (part, other) in [
            (r#""type":"turn""#, r#""type":"undo""#),
            (r#""type":"turn""#, r#""type":{"turn":null}"#),
            (r#""seat":1"#, r#""seat":1,"haste":true"#),
            (r#""seat":1"#, r#""seat":1,"seat":1"#),
            (r#""seat":1,"#, ""),
            (r#""seq":7"#, r#""seq":7,"note":0"#),
        ] {
            let body = TURN.replace(part, other);
            assert!(serde_json::from_str::<Entry>(&body).is_err(), "{body}");
            assert_eq!(read(&body), None, "{body}");
        }
    }
}
