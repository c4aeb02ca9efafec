//! Finding a part of a name, in either case.

/// The part in capitals and in small letters, for `strpos(translate(name, capitals, small), small)`. What `lower`
/// folds depends on the database's locale, so it is given the letters that matter.
pub(super) fn letters(part: &str) -> (String, String) {
    let small: String = part
        .chars()
        .flat_map(|c| c.to_lowercase().take(1))
        .collect();
    let capital = |c: char| {
        Some(c.to_uppercase())
            .filter(|all| all.len() == 1)
            .and_then(|mut all| all.next())
    };
    let capitals: String = small.chars().map(|c| capital(c).unwrap_or(c)).collect();
    (capitals, small)
}
