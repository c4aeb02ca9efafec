//! The subcommands that take a file: `backup`, `restore` and `verify`.

use std::io::Write;
use std::path::Path;

use tempfile::NamedTempFile;

use super::{Database, Ran, parvis, run};

pub(crate) fn back_up(db: &Database, file: &Path) {
    run(parvis()
        .args(["backup", "--database-url", &db.url])
        .arg(file))
    .succeeds();
}

pub(crate) fn restore(db: &Database, file: &Path) -> Ran {
    run(parvis()
        .args(["restore", "--database-url", &db.url])
        .arg(file))
}

pub(crate) fn saved(contents: impl ToString) -> NamedTempFile {
    let mut file = NamedTempFile::new().unwrap();
    file.write_all(contents.to_string().as_bytes()).unwrap();
    file
}

pub(crate) fn path_of(file: &NamedTempFile) -> &str {
    file.path().to_str().unwrap()
}

pub(crate) fn verify(record: impl ToString, flags: &[&str]) -> Ran {
    run(parvis()
        .args(["verify", path_of(&saved(record))])
        .args(flags))
}
