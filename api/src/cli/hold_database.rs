//! `parvis hold-database`, which gives a test run a PostgreSQL that ends with it.

use std::io;

use crate::database::{DatabaseSettings, PrivatePostgres};

pub(super) fn run(settings: &DatabaseSettings) -> anyhow::Result<()> {
    let private = PrivatePostgres::start(settings)?;
    println!("{}", private.url());
    io::copy(&mut io::stdin(), &mut io::sink())?;
    Ok(())
}
