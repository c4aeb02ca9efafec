//! Reads `inventory.txt`, which explains its own layout.

use std::collections::BTreeMap;

#[derive(Clone, Copy)]
pub(super) struct Treatment {
    /// Where the export has it.
    pub(super) exported_at: Option<&'static str>,
    pub(super) is_kept: bool,
}

/// By `table.column`.
pub(super) fn read() -> BTreeMap<String, Treatment> {
    let mut inventory = BTreeMap::new();
    let lines = include_str!("inventory.txt").lines();
    for line in lines.filter(|line| !line.is_empty() && !line.starts_with('#')) {
        let [table, columns, export, erasure] = Vec::from_iter(line.split('|').map(str::trim))[..]
        else {
            panic!("not four fields: {line}");
        };
        let treatment = Treatment {
            exported_at: Some(export).filter(|export| export.starts_with('/')),
            is_kept: erasure.starts_with("kept: "),
        };
        let is_decided = (treatment.exported_at.is_some() || export.starts_with("no: "))
            && (treatment.is_kept || erasure == "erased");
        assert!(is_decided || [export, erasure] == ["-"; 2], "{line}");
        for column in columns.split(' ') {
            let earlier = inventory.insert(format!("{table}.{column}"), treatment);
            assert!(earlier.is_none(), "{table}.{column} is listed twice");
        }
    }
    inventory
}
