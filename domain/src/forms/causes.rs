//! Why a value is refused, in the reader's language where there are words for it.

use serde_json::Value;

use super::description::{Form, Input, Kind};
use crate::text;
use crate::text::Text;

/// `key` is where the checks found `cause`, from the top of `file`.
pub(super) fn explain(form: &Form, file: &Value, key: &str, cause: &str) -> Text {
    let at = |key: &str| file.pointer(&format!("/{}", key.replace('.', "/")));
    let asked = form.questions().find_map(|question| {
        let answer = format!("values.{}", question.key);
        let rest = key.strip_prefix(&answer)?;
        let steps = (rest.is_empty() || rest.starts_with('.')).then(|| rest.split('.').skip(1));
        steps?.try_fold((&question.input, at(&answer)?), |(input, value), step| {
            part(input, value, step)
        })
    });
    if let Some((input, value)) = asked
        && let (Kind::Number, Some(least), Some(most)) = (input.kind, input.least, input.most)
        && !value
            .as_u64()
            .is_some_and(|given| (u64::from(least)..=u64::from(most)).contains(&given))
    {
        return text!("api-components-range", least, most);
    }
    let mismatch = cause
        .rsplit_once(", expected ")
        .filter(|_| cause.starts_with("invalid "));
    let cause = mismatch.map_or_else(
        || cause.to_owned(),
        |(_, expected)| format!("must be {expected}"),
    );
    Text::from_components("component-cause-", &cause)
}

/// The input and the value of an item of a list, or of a part of a group.
fn part<'a>(input: &'a Input, value: &'a Value, step: &str) -> Option<(&'a Input, &'a Value)> {
    let is_it = |part: &&Input| {
        part.name.as_deref().is_none_or(|name| name == step)
            && (part.only_for.is_empty() || part.only_for.iter().any(|one| value["type"] == *one))
    };
    Some((
        input.parts.iter().find(is_it)?,
        value.pointer(&format!("/{step}"))?,
    ))
}
