//! Serde says what it expected in Rust's terms, such as `u8` or `struct Prizes`. People wrote JSON.

use std::fmt::Display;

/// Serde's message, with what it expected in JSON's terms.
pub fn in_json_terms(error: impl Display) -> String {
    let message = error.to_string();
    // The last, since the value that it quotes before may hold the same words.
    let Some((found, rest)) = message.rsplit_once(", expected ") else {
        return message;
    };
    let (expected, position) = rest.split_at(rest.find(" at line ").unwrap_or(rest.len()));
    format!("{found}, expected {}{position}", reworded(expected))
}

fn reworded(expected: &str) -> &str {
    let is = |kind: &str| expected.starts_with(kind);
    match expected {
        "u8" => "a whole number from 0 to 255",
        "u16" => "a whole number from 0 to 65535",
        "u32" => "a whole number from 0 to 4294967295",
        "u64" | "usize" => "a whole number from 0",
        "i8" => "a whole number from -128 to 127",
        "i16" => "a whole number from -32768 to 32767",
        "i32" => "a whole number from -2147483648 to 2147483647",
        "i64" => "a whole number",
        "f32" | "f64" => "a number",
        "a boolean" => "true or false",
        "a sequence" => "a list",
        "a map" => "an object",
        "variant identifier" | "string or map" => "a name in quotes",
        _ if is("enum ") => "a name in quotes",
        _ if is("struct ") || is("internally tagged enum ") => "an object",
        _ => expected,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_expectation_is_reworded() {
        let error = serde_json::from_str::<u8>(r#""a, expected u8""#).unwrap_err();
        assert_eq!(
            in_json_terms(error),
            r#"invalid type: string "a, expected u8", expected a whole number from 0 to 255 at line 1 column 16"#
        );
        assert_eq!(in_json_terms("missing field `u8`"), "missing field `u8`");
    }
}
