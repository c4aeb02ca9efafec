//! Free text that people type.

use parvis_domain::internal::text::Text;
use parvis_domain::text;
use unicode_security::GeneralSecurityProfile;
use unicode_security::general_security_profile::IdentifierType;

use super::error::Error;

/// Whether the character leaves a mark on a screen.
pub(crate) fn shows(c: char) -> bool {
    // Unicode files these under other types: joiners, old format characters, the empty Braille cell and tags.
    let is_unlisted = matches!(c, '\u{200c}' | '\u{200d}' | '\u{206a}'..='\u{206f}' | '\u{2800}' | '\u{fff9}'..='\u{fffb}' | '\u{e0000}'..='\u{e0fff}');
    let is_ignorable = c.identifier_type() == Some(IdentifierType::Default_Ignorable);
    !(c.is_whitespace() || c.is_control() || is_ignorable || is_unlisted)
}

/// Whether it can make the text after it read in another order than it was typed in.
fn reorders(c: char) -> bool {
    matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

fn forbidden(c: char) -> Text {
    text!("api-text-control", code = format!("{:04X}", u32::from(c)))
}

/// A field with Unix line ends, if it is short enough and has no control character. By itself this is
/// for chat and notes, in which people may set the direction of their writing.
pub(crate) fn parse(field: &str, typed: &str, max_characters: usize) -> Result<String, Error> {
    let text = typed.replace("\r\n", "\n").replace('\r', "\n");
    let is_forbidden = |c: &char| c.is_control() && !matches!(c, '\n' | '\t');
    let fault = match text.chars().find(is_forbidden) {
        Some(bad) => forbidden(bad),
        None if text.chars().count() > max_characters => {
            text!("api-text-length", most = max_characters)
        }
        None => return Ok(text),
    };
    Err(Error::invalid_field(field, fault))
}

/// The same without the space around it, for words that others must be able to read as they were typed:
/// something of them shows, and nothing reorders them. `None` if only space was typed.
pub(crate) fn optional(
    field: &str,
    typed: Option<&str>,
    max_characters: usize,
) -> Result<Option<String>, Error> {
    let text = parse(field, typed.unwrap_or_default().trim(), max_characters)?;
    let fault = match text.chars().find(|c| reorders(*c)) {
        Some(bad) => forbidden(bad),
        None if text.is_empty() => return Ok(None),
        None if !text.contains(shows) => text!("api-text-invisible"),
        None => return Ok(Some(text)),
    };
    Err(Error::invalid_field(field, fault))
}

/// [`optional`], on one line and with single spaces.
pub(crate) fn line(
    field: &str,
    typed: &str,
    max_characters: usize,
) -> Result<Option<String>, Error> {
    let line = Vec::from_iter(typed.split_whitespace()).join(" ");
    optional(field, Some(&line), max_characters)
}

/// Drops what [`optional`] would refuse as hidden. It is for a field that has always taken such text,
/// and whose stored values come back, as a title does in a rematch.
pub(crate) fn legible(typed: &str) -> String {
    match typed.contains(shows) {
        true => typed.replace(reorders, ""),
        false => String::new(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_must_show_and_keep_its_order() {
        let blanks = "\u{ad}\u{34f}\u{61c}\u{115f}\u{180e}\u{200b}\u{200c}\u{200d}\u{200e}\u{2060}\u{206a}\u{2800}\u{3164}\u{fe0f}\u{feff}\u{ffa0}\u{e0001}\u{e0041}";
        for blank in blanks.chars() {
            let typed = format!("{blank} {blank}");
            assert!(line("text", &typed, 9).is_err(), "{blank:?}");
            assert_eq!(legible(&typed), "");
        }
        for typed in ["a\u{202e}b", "a\u{2067}b"] {
            assert!(line("text", typed, 9).is_err());
            assert_eq!(legible(typed), "ab");
        }
        for typed in [
            "👩\u{200d}👧",
            "می\u{200c}روم",
            "שלום\u{200f}!",
            "❤\u{fe0f}",
            "?",
        ] {
            assert_eq!(line("text", typed, 9).ok(), Some(Some(typed.to_owned())));
        }
        assert_eq!(line("text", " \n", 9).ok(), Some(None));
    }
}
