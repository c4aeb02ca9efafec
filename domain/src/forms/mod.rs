//! The forms in which an owner of the box corrects a game's assumed values: what they ask, what is
//! wrong with the answers, and how many stand-ins a set has left.

mod causes;
mod description;
#[cfg(test)]
mod tests;

use std::fmt::Display;

use serde::Serialize;
use serde_json::Value;
use utoipa::ToSchema;

use crate::catalog::{self, ComponentFileError};
use crate::document::Numbers;
use crate::engine::{AnyRuleset, ComponentSet, SetupError};
use crate::rules::ComponentError;
use crate::text;
use crate::text::Text;
pub use description::Form;
use description::Question;

/// Each costs another reading of the file.
const MAX_FAULTS: usize = 10;

/// A component file after its checks.
pub struct Checked {
    pub ruleset: &'static AnyRuleset,
    pub file: Value,
    /// The set, if new games can be played with it, or else at least one fault.
    pub verdict: Result<ComponentSet, Vec<Fault>>,
}

/// What is wrong at one place of a component file.
#[derive(Debug, Serialize, ToSchema)]
#[schema(as = ComponentFault)]
pub struct Fault {
    /// From the top of the file: keys and indexes joined by dots.
    #[schema(example = "values.persons.monk.rats")]
    pub key: String,
    #[schema(value_type = String)]
    pub detail: Text,
}

/// Runs the checks that a file for new games must pass.
///
/// # Errors
/// If it is no JSON object, or names no ruleset of this build.
pub fn check(file: &[u8]) -> Result<Checked, ComponentFileError> {
    let file = catalog::read_component_json(file, Numbers::Any)?;
    let ruleset = catalog::ruleset_of(&file)?;
    let verdict = load(ruleset, &file).map_err(|first| faults(ruleset, file.clone(), first));
    Ok(Checked {
        ruleset,
        file,
        verdict,
    })
}

fn load(ruleset: &'static AnyRuleset, file: &Value) -> Result<ComponentSet, ComponentError> {
    // Serde passes over some stray fields, and no record that held a fraction could be read.
    if let Some(key) = fraction_in(file) {
        return Err(ComponentError::outside_values(
            key,
            "must be a whole number",
        ));
    }
    let set = ruleset.load(file.clone())?;
    match set.check_version(ruleset.version()) {
        Err(SetupError::Components { cause, .. }) => Err(cause),
        _ => Ok(set),
    }
}

/// The key of the first number that is not written as a whole one. It is empty for `value` itself.
fn fraction_in(value: &Value) -> Option<String> {
    let within = |name: &dyn Display, part: &Value| {
        fraction_in(part).map(|rest| match rest.is_empty() {
            true => name.to_string(),
            false => format!("{name}.{rest}"),
        })
    };
    match value {
        Value::Object(fields) => fields.iter().find_map(|(name, part)| within(name, part)),
        Value::Array(items) => (0..)
            .zip(items)
            .find_map(|(index, item): (usize, _)| within(&index, item)),
        _ => value.is_f64().then(String::new),
    }
}

/// A game's checks stop at the first fault. If that lies in an answer, putting the stand-in back
/// lets them go on to the next.
fn faults(ruleset: &'static AnyRuleset, mut file: Value, first: ComponentError) -> Vec<Fault> {
    let form = Form::of(ruleset);
    let (mut faults, mut next) = (Vec::new(), Some(first));
    while let Some(error) = next.take().filter(|_| faults.len() < MAX_FAULTS) {
        let key = place_of(&error, ruleset, &file);
        let cause = causes::explain(form, &file, &key, error.cause());
        let place = format!("/{}/", key.replace('.', "/"));
        let mut answers = form.questions().map(Question::pointer);
        if let Some(answer) = answers.find(|answer| place.starts_with(&format!("{answer}/")))
            && let Some(stand_in) = form.file.pointer(&answer)
            && let Some(given) = file.pointer_mut(&answer).filter(|given| *given != stand_in)
        {
            *given = stand_in.clone();
            next = load(ruleset, &file).err();
        }
        let detail = text!("api-components-fault", cause);
        faults.push(Fault { key, detail });
    }
    faults
}

/// The error's key, joined by dots alone. Serde writes `?` for a key that it reads as an enum, such
/// as a person. That is then the answer which gives the same error in the built-in file.
fn place_of(error: &ComponentError, ruleset: &'static AnyRuleset, file: &Value) -> String {
    let key = error.key().replace('[', ".").replace(']', "");
    let Some((before, after)) = key.split_once('?') else {
        return key;
    };
    let form = Form::of(ruleset);
    let named = form.questions().find_map(|question| {
        let (path, pointer) = (format!("values.{}", question.key), question.pointer());
        let name = path.strip_prefix(before)?.split('.').next()?;
        let given = file.pointer(&pointer);
        let given = given.filter(|given| Some(*given) != form.file.pointer(&pointer))?;
        let mut alone = form.file.clone();
        *alone.pointer_mut(&pointer)? = given.clone();
        (load(ruleset, &alone).err()? == *error).then(|| format!("{before}{name}{after}"))
    });
    named.unwrap_or(key)
}

/// How many of the form's answers the set marks as assumed, and one for each mark on something else.
/// With a game's `options`, those that are not in play are left out.
pub fn stand_ins(set: &ComponentSet, options: Option<&Value>) -> usize {
    let (mut all, mut count) = (Vec::new(), 0);
    for section in &Form::of(set.ruleset()).sections {
        let needed = section.option.as_ref().zip(options);
        let in_play = needed.is_none_or(|(option, options)| options[option] == true);
        for key in section.questions.iter().flat_map(|q| q.answers(set.json())) {
            count += usize::from(in_play && set.assumed().iter().any(|mark| mark.covers(&key)));
            all.push(key);
        }
    }
    let marks = set.assumed().iter();
    let others = marks.filter(|mark| !all.iter().any(|key| mark.covers(key)));
    count + others.count()
}

impl Question {
    /// The answer's JSON pointer in a file.
    fn pointer(&self) -> String {
        format!("/values/{}", self.key.replace('.', "/"))
    }

    /// The keys of what is confirmed as one.
    fn answers(&self, file: &Value) -> Vec<String> {
        match file.pointer(&self.pointer()).and_then(Value::as_array) {
            Some(items) if self.itemised => {
                Vec::from_iter((0..items.len()).map(|index| format!("{}.{index}", self.key)))
            }
            _ => vec![self.key.clone()],
        }
    }
}
