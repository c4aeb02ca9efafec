//! `parvis hold-database`, which gives a test run a PostgreSQL that ends with it.

use std::io;

use crate::database::DatabaseSettings;

pub(super) fn run(settings: &DatabaseSettings) -> anyhow::Result<()> {
    let cluster = settings.start_private()?;
    println!("{}", cluster.url());
    io::copy(&mut io::stdin(), &mut io::sink())?;
    Ok(())
}
