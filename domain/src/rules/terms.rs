//! The small vocabulary that all games share.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::Seat;

/// Where a game stands. It never goes back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Stage {
    /// Counted from 1; 0 for decisions before the first round.
    pub(crate) round: u32,
    /// An index into the ruleset's phases.
    pub(crate) phase: u8,
}

/// How a game ended.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Outcome {
    /// The winning seat, or all that share the win, after tie-breaks.
    pub winners: Vec<Seat>,
    /// Final scores, by seat.
    pub scores: Vec<i32>,
}

impl Outcome {
    /// The highest score wins; among equals, the greatest `tie_break`.
    pub(crate) fn by_score<T: Ord>(scores: Vec<i32>, tie_break: impl Fn(Seat) -> T) -> Outcome {
        let seats = Seat::all(scores.len() as u8);
        let rank = |seat: Seat| (scores[seat], tie_break(seat));
        let best = seats.clone().map(rank).max();
        let winners = seats.filter(|seat| Some(rank(*seat)) == best).collect();
        Outcome { winners, scores }
    }
}

/// An option or a standing order, described so that a client can build a form for it.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct Setting {
    /// The field that it sets.
    pub(crate) name: &'static str,
    pub(crate) label: &'static str,
    pub(crate) help: &'static str,
    pub(crate) default: SettingValue,
    /// Every value that it can take.
    pub(crate) choices: Vec<SettingChoice>,
}

/// Why options that are each valid do not go together.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct OptionConflict(pub(crate) &'static str);

/// One value of a setting.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub(crate) struct SettingChoice {
    pub(crate) value: SettingValue,
    pub(crate) label: &'static str,
}

/// A setting is a switch or one of a few words.
#[derive(Clone, Copy, Debug, Serialize, ToSchema)]
#[serde(untagged)]
pub(crate) enum SettingValue {
    Switch(bool),
    Word(&'static str),
}

impl Setting {
    pub(crate) fn switch(
        name: &'static str,
        label: &'static str,
        help: &'static str,
        default: bool,
    ) -> Setting {
        let choices =
            [default, !default].map(|on| (SettingValue::Switch(on), if on { "On" } else { "Off" }));
        Setting::new(name, label, help, choices)
    }

    /// `choices` pairs each word with its label; the first is the default.
    pub(crate) fn one_of<const N: usize>(
        name: &'static str,
        label: &'static str,
        help: &'static str,
        choices: [(&'static str, &'static str); N],
    ) -> Setting {
        let choices = choices.map(|(word, label)| (SettingValue::Word(word), label));
        Setting::new(name, label, help, choices)
    }

    fn new<const N: usize>(
        name: &'static str,
        label: &'static str,
        help: &'static str,
        choices: [(SettingValue, &'static str); N],
    ) -> Setting {
        Setting {
            name,
            label,
            help,
            default: choices[0].0,
            choices: choices
                .map(|(value, label)| SettingChoice { value, label })
                .into(),
        }
    }
}

/// A card, tile or place, explained.
#[derive(Clone, Debug, Serialize, ToSchema)]
#[schema(as = Term)]
pub struct GlossaryEntry {
    /// What sort of thing it is, such as `person`.
    pub(crate) kind: &'static str,
    /// What views, commands and events call it.
    pub(crate) id: String,
    pub(crate) name: String,
    pub(crate) text: String,
    /// Whether one of its values is a stand-in for a printed one that is not known.
    pub(crate) assumed: bool,
}

/// A part of a view that a plan can be made to depend on.
pub(crate) struct Watch {
    /// A JSON Pointer into the view.
    pub(crate) path: String,
    /// Completes "Stop and ask me if …", as in "the cubes in Notre Dame change".
    pub(crate) label: String,
}
