//! What players write at a table.

use crate::platform::error::Error;

/// The field `text` with Unix line ends, if it is short enough and has no control character.
pub(super) fn plain_text(typed: &str, max_characters: usize) -> Result<String, Error> {
    let text = typed.replace("\r\n", "\n").replace('\r', "\n");
    let is_forbidden = |c: &char| c.is_control() && !matches!(c, '\n' | '\t');
    let fault = match text.chars().find(is_forbidden) {
        Some(bad) => format!(
            "The text has an invisible control character (U+{:04X}). Type it anew, or paste it as plain text.",
            u32::from(bad)
        ),
        None if text.chars().count() > max_characters => {
            format!("Write at most {max_characters} characters.")
        }
        None => return Ok(text),
    };
    Err(Error::invalid_field("text", fault))
}
