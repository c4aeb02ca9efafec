//! What users stored with a release opens whole in every later one.

mod files;
mod first;
mod generator;
mod later;
mod reopened;
mod rules_versions;

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use serde_json::Value;

fn fixture(name: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/api/fixtures");
    folder.join(name)
}

/// The files in a folder whose names end so, in order.
fn files_in(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let files = std::fs::read_dir(folder).unwrap();
    let mut files = Vec::from_iter(files.map(|file| file.unwrap().path()));
    files.retain(|file| file.extension().is_some_and(|end| end == extension));
    files.sort();
    assert!(!files.is_empty(), "{folder:?}");
    files
}

fn read_json(file: &Path) -> Value {
    std::fs::read_to_string(file).unwrap().parse().unwrap()
}

#[track_caller]
fn text(value: &Value) -> &str {
    value.as_str().unwrap()
}

/// The values of `type` that a union in one of the documents under `openapi/` allows.
fn kinds(document: &str, union: &str) -> BTreeSet<String> {
    fn collect(document: &Value, schema: &Value, kinds: &mut BTreeSet<String>) {
        if let Some(target) = schema["$ref"].as_str() {
            return collect(document, document.pointer(&target[1..]).unwrap(), kinds);
        }
        let kind = &schema["properties"]["type"];
        let names = kind["enum"].as_array().into_iter().flatten();
        kinds.extend(
            (names.chain([&kind["const"]])).filter_map(|name| Some(name.as_str()?.to_owned())),
        );
        let parts = ["oneOf", "anyOf", "allOf"].map(|key| schema[key].as_array());
        for part in parts.into_iter().flatten().flatten() {
            collect(document, part, kinds);
        }
    }
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../openapi");
    let (document, mut kinds) = (read_json(&folder.join(document)), BTreeSet::new());
    collect(&document, document.pointer(union).unwrap(), &mut kinds);
    assert!(kinds.len() > 2, "{union} has only {kinds:?}");
    kinds
}
