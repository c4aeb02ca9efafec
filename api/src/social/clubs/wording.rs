//! What a club's owners write about it.

use parvis_domain::text;

use crate::platform::error::Error;
use crate::platform::plain_text;

pub(super) const MAX_NAME: usize = 60;
const MAX_DESCRIPTION: usize = 500;

pub(super) fn name(typed: &str) -> Result<String, Error> {
    let name = plain_text::line("name", typed, MAX_NAME)?;
    name.filter(|name| name.contains(|c: char| c.is_alphanumeric() && plain_text::shows(c)))
        .ok_or_else(|| Error::invalid_field("name", text!("api-club-name", most = MAX_NAME)))
}

pub(super) fn description(typed: &str) -> Result<String, Error> {
    Ok(plain_text::line("description", typed, MAX_DESCRIPTION)?.unwrap_or_default())
}
