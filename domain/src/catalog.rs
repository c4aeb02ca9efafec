//! The games that this build can play. It stands above `games` and `engine`, so that the engine
//! needs to know none of them.

use serde_json::{Map, Value};

use crate::document::{self, DocumentError, Limits, Numbers};
use crate::engine::{AnyRuleset, ComponentSet};
use crate::games::{CourtOfMiracles, NotreDame, Orleans};
use crate::rules::ComponentError;
use crate::schema;
use crate::text;
use crate::text::{Text, ToText};

/// One line for each game, in the order in which clients list them.
static RULESETS: &[AnyRuleset] = &[
    AnyRuleset::of::<NotreDame>(),
    AnyRuleset::of::<CourtOfMiracles>(),
    AnyRuleset::of::<Orleans>(),
];

/// The size of the largest component file.
pub const MAX_COMPONENT_BYTES: usize = 512 << 10;

/// An id that names no ruleset of this build.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.to_text())]
pub struct UnknownRuleset {
    pub id: String,
}

impl ToText for UnknownRuleset {
    fn to_text(&self) -> Text {
        let known = Text::commas(RULESETS.iter().map(AnyRuleset::id));
        text!("setup-unknown-ruleset", id = &self.id, known)
    }
}

/// Why a component file is refused. Its text names the key and the cause.
#[derive(Debug, thiserror::Error)]
pub enum ComponentFileError {
    #[error(transparent)]
    Unreadable(#[from] DocumentError),
    #[error("ruleset: missing; it names the game that the file is for")]
    NoRuleset,
    #[error("ruleset: {0}")]
    UnknownRuleset(UnknownRuleset),
    #[error(transparent)]
    Invalid(#[from] ComponentError),
}

pub fn all() -> &'static [AnyRuleset] {
    RULESETS
}

/// Finds a ruleset by its id, whatever the letter case and surrounding spaces.
///
/// # Errors
/// If there is none. The error's text lists the ids that there are.
pub fn find(id: &str) -> Result<&'static AnyRuleset, UnknownRuleset> {
    let is_it = |ruleset: &&AnyRuleset| ruleset.id().eq_ignore_ascii_case(id.trim());
    let unknown = || UnknownRuleset { id: id.to_owned() };
    RULESETS.iter().find(is_it).ok_or_else(unknown)
}

/// Checks a component file's JSON with the ruleset that it names.
///
/// # Errors
/// If it names no ruleset of this build, or that ruleset refuses it.
pub fn read_components(json: Value) -> Result<ComponentSet, ComponentFileError> {
    Ok(ruleset_of(&json)?.load(json)?)
}

pub(crate) fn ruleset_of(file: &Value) -> Result<&'static AnyRuleset, ComponentFileError> {
    let id = file.get("ruleset").and_then(Value::as_str);
    find(id.ok_or(ComponentFileError::NoRuleset)?).map_err(ComponentFileError::UnknownRuleset)
}

/// [`read_components`], from a file as an editor may have saved it.
///
/// # Errors
/// As there, and if the file is no JSON object or too large.
pub fn read_component_file(file: &[u8]) -> Result<ComponentSet, ComponentFileError> {
    read_components(read_component_json(file, Numbers::Whole)?)
}

pub(crate) fn read_component_json(file: &[u8], numbers: Numbers) -> Result<Value, DocumentError> {
    let limits = Limits {
        bytes: MAX_COMPONENT_BYTES,
        containers: 4000,
    };
    Ok(document::read_with(numbers, file, limits)?.into())
}

/// Every game's schemas under names prefixed with the game's, and the unions `Options`, `Orders`,
/// `Command`, `GameEvent` and `View` over all games.
pub fn game_schemas() -> Map<String, Value> {
    let of_game = |ruleset: &AnyRuleset| (ruleset.id(), (ruleset.schemas)());
    schema::merge(RULESETS.iter().map(of_game))
}
