//! Records that a server is asked to keep. Anybody can make a key and sign a sound record, so
//! soundness says nothing of what it costs to store and to show.

use jiff::Timestamp;
use serde_json::Value;

use super::{Action, Entry, Fault, Record};
use crate::canonical;
use crate::catalog;
use crate::document::Limits;
use crate::table::Damage;

const LIMITS: Limits = Limits {
    bytes: Record::MOST_IMPORTED_BYTES,
    containers: 40_000,
};
/// The first entry of a fork holds the moves that led to it.
const LARGEST_FIRST_ENTRY: usize = 512 << 10;
const LARGEST_LATER_ENTRY: usize = 16 << 10;
const MOST_ENTROPY_BYTES: usize = 64 << 10;

impl Record {
    /// The size of the largest file that is imported.
    #[doc(hidden)]
    pub const MOST_IMPORTED_BYTES: usize = 4 << 20;

    /// [`verify`](Self::verify) within tighter limits, refusing also what no server would write.
    #[doc(hidden)]
    pub fn verify_for_import(file: &[u8]) -> Result<Record, Fault> {
        let record = Record::verify_within(file, LIMITS, |components| {
            catalog::read_component_file(&canonical::bytes(&components))
        })?;
        if record.table.entropy().concat().len() > MOST_ENTROPY_BYTES {
            let cause = format!("An import has at most {MOST_ENTROPY_BYTES} bytes of it.");
            return Err(Fault::field("entropy", cause));
        }
        for (seq, sealed) in (0..).zip(&record.log) {
            let plain = record.check_plain(seq, &sealed.body);
            plain.map_err(|cause| Damage::at(seq, cause))?;
        }
        Ok(record)
    }

    fn check_plain(&self, seq: u32, body: &str) -> Result<(), String> {
        let largest = match seq {
            0 => LARGEST_FIRST_ENTRY,
            _ => LARGEST_LATER_ENTRY,
        };
        if body.len() > largest {
            return Err(format!("An import allows it at most {largest} bytes."));
        }
        let entry: Entry = serde_json::from_str(body).map_err(|error| error.to_string())?;
        if entry.at < Timestamp::UNIX_EPOCH {
            return Err("It is dated before 1970.".to_owned());
        }
        let (commands, answers) = match entry.action {
            Action::Start { answers } => (Vec::new(), answers),
            Action::Turn {
                commands, answers, ..
            } => (commands, answers),
            _ => return Ok(()),
        };
        let answers = answers.iter().map(|answer| &answer.command);
        let is_plain = |command: &Value| self.table.is_spelt_as_logged(command);
        if commands.iter().chain(answers).all(is_plain) {
            return Ok(());
        }
        Err("A command holds more than the rules read.".to_owned())
    }
}
