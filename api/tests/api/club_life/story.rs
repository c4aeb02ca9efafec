//! The words in which a story is told.

use serde_json::Value;

use super::shown::{DAY, HOUR, MINUTE, Millis, Motion, SECOND};
use super::steps::MEMBERS;

/// The name that the server gives its first bot at a table.
pub(super) const LOOKALIKE: &str = "Bot 1";

/// A member's name, and whether the account is a program's. No name is part of another.
pub(super) fn newcomer(member: usize, predecessors: usize) -> (String, bool) {
    const NAMES: [&str; MEMBERS] = [
        "Esmeralda",
        "Quasimodo",
        "Gudule",
        "Jehan",
        "Ursule",
        "Isabeau",
        "Kempelen",
        "Vaucanson",
    ];
    let name = match (member, predecessors) {
        (3, 0) => LOOKALIKE.to_owned(),
        _ => format!("{}-{predecessors:02}", NAMES[member]),
    };
    (name, member >= 6)
}

#[derive(Clone, Default)]
pub(super) struct Story {
    sentences: Vec<String>,
}

impl Story {
    pub(super) fn tell(&mut self, sentence: String) {
        self.sentences.push(sentence);
    }

    pub(super) fn tell_at(&mut self, table: usize, name: &str, deed: &str) {
        self.tell(format!("At table {}, {name} {deed}", table + 1));
    }

    pub(super) fn refused(&mut self) {
        *self.sentences.last_mut().unwrap() += ", which is refused";
    }
}

impl std::fmt::Display for Story {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        let mut numbered = self.sentences.iter().zip(1..);
        numbered.try_for_each(|(sentence, number)| writeln!(out, "{number:4}. {sentence}."))
    }
}

pub(super) fn span(length: Millis) -> String {
    let units = [(DAY, "days"), (HOUR, "hours"), (MINUTE, "minutes")];
    let fitting = units.into_iter().find(|(unit, _)| length >= 2 * unit);
    let (unit, name) = fitting.unwrap_or((SECOND, "seconds"));
    format!("{} {name}", (length + unit / 2) / unit)
}

pub(super) fn motion(motion: Motion, now: Millis) -> String {
    match motion {
        Motion::Pause { until } => format!("a pause of {}", span(until.millis() - now)),
        Motion::Extend { seat, seconds } => {
            format!("{} more for seat {seat}", span(seconds * SECOND))
        }
        Motion::GiveBack { seat } => format!("giving seat {seat} back"),
    }
}

/// A request's fields, as in `seats 2, clock (per_turn_seconds 3600)`.
pub(super) fn terms(fields: &Value) -> String {
    let given = fields.as_object().unwrap().iter();
    let words = given.map(|(name, value)| match value {
        Value::Object(_) => format!("{name} ({})", terms(value)),
        Value::Null => format!("no {name}"),
        _ => format!("{name} {}", value.to_string().replace('"', "")),
    });
    words.collect::<Vec<_>>().join(", ")
}
