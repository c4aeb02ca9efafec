//! Commands of any ruleset, as JSON.

use std::ops::Deref;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::canonical::to_value;
use crate::expectations::in_json_terms;
use crate::rules::Seat;
use crate::text;
use crate::text::{Text, ToText};

/// What a client, a stored plan or a log gives as a command. It may be any JSON at all.
pub type RawCommand = Value;

/// A command with exactly the fields that its ruleset reads, which is the only form that a server
/// writes to a log. Only the engine can make one: from a [`RawCommand`] by
/// [`canonicalise`](super::Position::canonicalise), or as a bot's or a standing order's answer.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct CanonicalCommand(Value);

impl CanonicalCommand {
    pub(super) fn of(command: &impl Serialize) -> CanonicalCommand {
        CanonicalCommand(to_value(command))
    }

    /// `C` is the command type of the ruleset of this name.
    pub(super) fn read<C: Serialize + DeserializeOwned>(
        ruleset: &'static str,
        raw: &RawCommand,
    ) -> Result<CanonicalCommand, MalformedCommand> {
        let understood = CanonicalCommand::of(&parse::<C>(ruleset, raw)?);
        match stray_field(raw, &understood) {
            Some(field) => Err(MalformedCommand::StrayField(field.to_owned())),
            None => Ok(understood),
        }
    }

    pub(crate) fn into_raw(self) -> RawCommand {
        self.0
    }
}

impl Deref for CanonicalCommand {
    type Target = RawCommand;

    fn deref(&self) -> &RawCommand {
        &self.0
    }
}

pub(super) fn parse<C: DeserializeOwned>(
    ruleset: &'static str,
    raw: &RawCommand,
) -> Result<C, MalformedCommand> {
    C::deserialize(raw).map_err(|cause| MalformedCommand::Unknown { ruleset, cause })
}

/// A field of `given` that `understood` lacks. Serde passes over those in tagged enums.
fn stray_field<'a>(given: &'a Value, understood: &Value) -> Option<&'a str> {
    given
        .as_object()?
        .iter()
        .find_map(|(key, value)| match understood.get(key) {
            Some(known) => stray_field(value, known),
            None => (!value.is_null()).then_some(key.as_str()),
        })
}

/// Whether a command can be taken back. The greatest of several is that of them all.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Finality {
    Reversible,
    /// It draws or shows something hidden, so it is never previewed or undone, and ends its turn.
    Irreversible,
}

/// JSON that is no command in any position.
#[derive(Debug)]
pub(crate) enum MalformedCommand {
    Unknown {
        /// The message of its name.
        ruleset: &'static str,
        cause: serde_json::Error,
    },
    StrayField(String),
}

impl ToText for MalformedCommand {
    fn to_text(&self) -> Text {
        match self {
            MalformedCommand::Unknown { ruleset, cause } => {
                let ruleset = Text::message(*ruleset, Vec::new());
                text!(
                    "turn-unknown-command",
                    ruleset,
                    cause = in_json_terms(cause)
                )
            }
            MalformedCommand::StrayField(field) => text!("turn-stray-field", field),
        }
    }
}

/// Why a position refuses a command. [`Position::explain`](super::Position::explain) words it.
#[derive(Debug)]
pub(crate) enum CommandError {
    Malformed(MalformedCommand),
    NotWaiting { seat: Seat },
    Illegal { seat: Seat, command: RawCommand },
}
