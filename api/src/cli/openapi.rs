//! `parvis openapi`

use std::io::Write;

pub(super) fn run() -> anyhow::Result<()> {
    Ok(std::io::stdout().write_all(crate::http::openapi::text().as_bytes())?)
}
