//! Records that a server is asked to keep. Anybody can make a key and sign a sound record, so
//! soundness says nothing of what it costs to store and to show.

use jiff::Timestamp;

use super::file::Record;
use super::verify::Fault;
use crate::document::Limits;
use crate::engine::RawCommand;
use crate::log::{Action, Damage, Entry};
use crate::{canonical, catalog};

const LIMITS: Limits = Limits {
    bytes: Record::MAX_IMPORTED_BYTES,
    containers: 40_000,
};
/// The first entry of a fork holds the moves that led to it.
const MAX_FIRST_ENTRY_BYTES: usize = 512 << 10;
const MAX_LATER_ENTRY_BYTES: usize = 16 << 10;
const MAX_ENTROPY_BYTES: usize = 64 << 10;

impl Record {
    /// The size of the largest file that is imported.
    #[doc(hidden)]
    pub const MAX_IMPORTED_BYTES: usize = 4 << 20;

    /// [`verify`](Self::verify) within tighter limits, refusing also what no server would write.
    #[doc(hidden)]
    pub fn verify_for_import(file: &[u8]) -> Result<Record, Fault> {
        let record = Record::verify_within(file, LIMITS, |components| {
            catalog::read_component_file(&canonical::bytes(&components))
        })?;
        if record.table.entropy().concat().len() > MAX_ENTROPY_BYTES {
            let cause = format!("An import has at most {MAX_ENTROPY_BYTES} bytes of it.");
            return Err(Fault::field("entropy", cause));
        }
        for (seq, sealed) in (0..).zip(&record.log) {
            record.check_plain(seq, &sealed.body)?;
        }
        Ok(record)
    }

    fn check_plain(&self, seq: u32, body: &str) -> Result<(), Damage> {
        let largest = match seq {
            0 => MAX_FIRST_ENTRY_BYTES,
            _ => MAX_LATER_ENTRY_BYTES,
        };
        if body.len() > largest {
            return Err(Damage::at(
                seq,
                format!("An import allows it at most {largest} bytes."),
            ));
        }
        let entry: Entry = serde_json::from_str(body).map_err(|error| Damage::at(seq, error))?;
        if entry.at < Timestamp::UNIX_EPOCH {
            return Err(Damage::at(seq, "It is dated before 1970."));
        }
        let (commands, answers) = match entry.action {
            Action::Start { answers, .. } => (Vec::new(), answers),
            Action::Turn {
                commands, answers, ..
            } => (commands, answers),
            _ => return Ok(()),
        };
        let answers = answers.iter().map(|answer| &answer.command);
        if commands
            .iter()
            .chain(answers)
            .all(|command| self.is_canonical(command))
        {
            return Ok(());
        }
        Err(Damage::at(seq, "A command holds more than the rules read."))
    }

    /// Whether a command has exactly the fields that a server would log for it.
    fn is_canonical(&self, command: &RawCommand) -> bool {
        let canonical = self.table.position().map(|at| at.canonicalise(command));
        matches!(canonical, Some(Ok(canonical)) if *canonical == *command)
    }
}
