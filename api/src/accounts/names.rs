//! User names: any script, and no two that a reader could take for each other.

use caseless::Caseless;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;
use unicode_security::general_security_profile::IdentifierType;
use unicode_security::{GeneralSecurityProfile, skeleton};

use crate::platform::error::{Code, Error, RequestError};
use crate::store::accounts::users::Name;

const MAX_CHARACTERS: usize = 40;
/// Far more than a name takes in any Unicode form. Longer text is refused before it is normalised.
const MAX_TYPED_BYTES: usize = 1024;
const MAX_STACKED_MARKS: usize = 4;
const PUNCTUATION: [char; 8] = [' ', '-', '_', '.', '\'', '’', '·', '・'];

pub(super) fn parse(typed: &str) -> Result<Name, Error> {
    let refuse = |detail: String| Error::invalid_field("name", detail);
    let wrong_length = || refuse(format!("A name has 1 to {MAX_CHARACTERS} characters."));
    let key = key(typed).ok_or_else(wrong_length)?;
    let text: String = tidy(typed).nfc().collect();
    let characters: Vec<char> = text.chars().collect();
    if !(1..=MAX_CHARACTERS).contains(&characters.len()) {
        return Err(wrong_length());
    }
    if let Some(&bad) = characters.iter().find(|&&c| !is_allowed(c)) {
        let culprit = match is_visible(bad) {
            true => format!("“{bad}”"),
            false => "the invisible character, by typing the name anew".to_owned(),
        };
        return Err(refuse(format!(
            "A name has letters, digits, spaces and - _ . ' only. Remove {culprit}."
        )));
    }
    if !characters
        .iter()
        .any(|&c| c.is_alphanumeric() && !is_combining_mark(c))
    {
        return Err(refuse("A name needs a letter or a digit.".to_owned()));
    }
    if characters
        .split(|&c| !is_combining_mark(c))
        .any(|marks| marks.len() > MAX_STACKED_MARKS)
    {
        return Err(refuse(format!(
            "A letter carries at most {MAX_STACKED_MARKS} marks."
        )));
    }
    Ok(Name {
        small_key: small_key(&text),
        text,
        key,
    })
}

/// What is left of a name without its case, spacing, Unicode form and choice among look-alikes.
/// Stored in `users.name_key`, so a change here needs a migration.
pub(super) fn key(typed: &str) -> Option<String> {
    if typed.len() > MAX_TYPED_BYTES {
        return None;
    }
    // Some letters look alike only as capitals (Latin and Cyrillic "H"), and "I" looks like "l".
    let capitals: String = skeleton(&fold(typed).to_uppercase()).collect();
    Some(
        skeleton(&capitals.to_lowercase())
            .collect::<String>()
            .replace('i', "l"),
    )
}

/// A second key that must be unique. Greek "ν" passes for "v" and its capital for "N", which one key
/// could cover only by taking "v" for "n".
fn small_key(name: &str) -> String {
    skeleton(&fold(name)).collect::<String>().to_lowercase()
}

fn fold(typed: &str) -> String {
    tidy(typed).nfkd().default_case_fold().nfkd().collect()
}

pub(super) fn taken() -> Error {
    let detail = "Somebody has this name, or one that looks like it. Choose another.";
    RequestError::new(Code::NameTaken, detail).at("name").into()
}

/// Trims, and leaves single plain spaces between words.
fn tidy(typed: &str) -> String {
    let words = typed
        .trim()
        .split(|c: char| c.is_whitespace() && !c.is_control());
    words
        .filter(|word| !word.is_empty())
        .collect::<Vec<_>>()
        .join(" ")
}

fn is_visible(c: char) -> bool {
    !c.is_control() && c.identifier_type() != Some(IdentifierType::Default_Ignorable)
}

fn is_allowed(c: char) -> bool {
    is_visible(c) && (c.is_alphanumeric() || is_combining_mark(c) || PUNCTUATION.contains(&c))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn clash(one: &str, other: &str) -> bool {
        let (one, other) = (parse(one).unwrap(), parse(other).unwrap());
        one.key == other.key || one.small_key == other.small_key
    }

    #[test]
    fn names_that_a_reader_could_confuse_share_a_key() {
        for (one, other) in [
            ("Esmeralda", "  eSMERALDA\r\n"),
            ("Jean Luc", "Jean\u{a0} Luc"),
            ("Zo\u{eb}", "Zoe\u{308}"),
            ("Straße", "STRASSE"),
            ("Οδυσσεύς", "ΟΔΥΣΣΕΎΣ"),
            ("Paul", "Ｐａｕｌ"),
            ("Paul", "P\u{430}ul"),
            ("Bill", "BiII"),
            ("Bill", "Bi11"),
            ("Bob", "B0b"),
            ("Tom", "\u{422}\u{43e}\u{43c}"),
            ("Tom", "Torn"),
            ("Vera", "\u{3bd}era"),
            ("Ruby", "Rub\u{443}"),
            ("Paul", "Pa\u{3c5}l"),
            ("d'Arc", "d’Arc"),
        ] {
            assert!(clash(one, other), "{one} and {other}");
        }
    }

    #[test]
    fn different_names_have_different_keys() {
        for (one, other) in [
            ("Zoë", "Zoe"),
            ("Ann", "Anna"),
            ("Vera", "Nera"),
            ("Иван", "Ivan"),
            ("明", "朋"),
            ("p1", "p2"),
        ] {
            assert!(!clash(one, other), "{one} and {other}");
        }
    }

    #[test]
    fn a_name_may_be_in_any_script() {
        for name in [
            "Phœbus",
            "Квазимодо",
            "明",
            "अनुष्का",
            "ليلى",
            "น้ำ",
            "김민준",
            &"é".repeat(40),
        ] {
            assert_eq!(parse(name).unwrap().text, name);
        }
    }

    #[test]
    fn a_refused_character_is_shown_if_it_can_be_seen() {
        let refusal = |name| parse(name).err().unwrap().to_string();
        assert!(refusal("Anna!").ends_with("Remove “!”."));
        for hidden in ["a\u{202e}b", "a\u{7}"] {
            assert!(refusal(hidden).contains("the invisible character"));
        }
    }

    #[test]
    fn invisible_control_and_markup_characters_are_refused() {
        let (long, piled) = ("a".repeat(41), format!("x{}", "\u{301}".repeat(5)));
        let hidden = [
            "a\u{200b}b",
            "a\u{202e}b",
            "a\u{3164}",
            "a\u{fe0f}",
            "a\u{34f}",
            "a\nb",
            "a\u{7}",
        ];
        for name in hidden
            .into_iter()
            .chain(["", " ", "...", "<b>", "@everyone", &long, &piled])
        {
            assert!(parse(name).is_err(), "{name:?}");
        }
    }
}
