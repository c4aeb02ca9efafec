//! Running the fetched PostgreSQL on a system without `libxml2.so.2`, which minimal systems lack
//! and newer ones have replaced. Parvis uses no XML, so an empty library of that name will do.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, ensure};

pub(super) const LIBRARY: &str = "libxml2.so.2";

/// What the loader resolves at start. It looks for other functions only when they are called.
const SOURCE: &str = "
void *xmlFree, *xmlIsBaseCharGroup[3], *xmlIsCombiningGroup[3], *xmlIsDigitGroup[3], *xmlIsExtenderGroup[3];
void xmlFreeDoc(void) {}
void xmlFreeNode(void) {}
";
const VERSIONS: &str = "
LIBXML2_2.4.30 { xmlFree*; };
LIBXML2_2.6.0 { xmlIs*; };
LIBXML2_2.6.5 {};
LIBXML2_2.6.8 {};
LIBXML2_2.6.23 {};
";

/// Builds the library in `lib`, with the C compiler that building Parvis takes as well.
pub(super) fn provide(lib: &Path) -> anyhow::Result<()> {
    let scratch = tempfile::tempdir_in(lib)?;
    fs::write(scratch.path().join("empty.c"), SOURCE)?;
    fs::write(scratch.path().join("versions"), VERSIONS)?;
    let compiled = Command::new("cc")
        .args([
            "-shared",
            "-fPIC",
            "-Wl,--version-script=versions",
            "empty.c",
            "-o",
            LIBRARY,
        ])
        .current_dir(&scratch)
        .output()
        .context("cannot run cc")?;
    ensure!(compiled.status.success(), "cc failed");
    Ok(fs::rename(scratch.path().join(LIBRARY), lib.join(LIBRARY))?)
}
