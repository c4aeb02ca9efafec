//! Rebuilding a table from its stored log.

use super::recent::RECENT_ENTRIES;
use super::{Damage, Keep, Table};
use crate::canonical::Digest;
use crate::engine::ComponentSet;
use crate::record::{Action, Entry, Sealed, Secret};

/// Checks an entry's place in the chain and reads it.
fn unseal(secret: &Secret, previous: Digest, seq: u32, sealed: &Sealed) -> Result<Entry, Damage> {
    if secret.link(previous, seq, sealed.body.as_bytes()) != sealed.hash {
        return Err(Damage::at(
            seq,
            "Its hash does not match its content and the entry before it.",
        ));
    }
    serde_json::from_str(&sealed.body).map_err(|error| Damage::at(seq, error))
}

impl Table {
    /// The table after a log, which begins with entry 0.
    pub fn replay(
        secret: Secret,
        components: &ComponentSet,
        log: &[Sealed],
    ) -> Result<Table, Damage> {
        let mut table = Table::first(secret, components, log)?;
        table.fold(&log[1..], RECENT_ENTRIES, &mut |_| {})?;
        Ok(table)
    }

    /// [`replay`](Self::replay), showing the table to `visit` after every entry. Only the last
    /// table can say whether a turn could be undone.
    pub fn walk(
        secret: Secret,
        components: &ComponentSet,
        log: &[Sealed],
        visit: &mut dyn FnMut(&Table),
    ) -> Result<Table, Damage> {
        let mut table = Table::first(secret, components, log)?;
        visit(&table);
        table.fold(&log[1..], usize::MAX, visit)?;
        Ok(table)
    }

    /// This table after the entries that follow it.
    pub fn caught_up(&self, later: &[Sealed]) -> Result<Table, Damage> {
        let mut table = self.clone();
        table.fold(later, RECENT_ENTRIES, &mut |_| {})?;
        Ok(table)
    }

    fn first(secret: Secret, components: &ComponentSet, log: &[Sealed]) -> Result<Table, Damage> {
        let sealed = log.first().ok_or(Damage::at(0, "The log is empty."))?;
        let entry = unseal(&secret, Sealed::ORIGIN, 0, sealed)?;
        Table::open(secret, components, entry, sealed.hash)
            .map_err(|refusal| Damage::at(0, refusal))
    }

    /// Applies entries, keeping the events of the last `told` of them.
    fn fold(
        &mut self,
        log: &[Sealed],
        told: usize,
        visit: &mut dyn FnMut(&Table),
    ) -> Result<(), Damage> {
        let mut entries = Vec::with_capacity(log.len());
        let mut previous = self.hash;
        // An illegal entry before a broken link is the earlier fault, so this one waits.
        let unsealed = (self.seq + 1..).zip(log).try_for_each(|(seq, sealed)| {
            entries.push(unseal(&self.secret, previous, seq, sealed)?);
            previous = sealed.hash;
            Ok(())
        });
        let rewinds = rewinds_needed(&entries);
        for (index, (entry, rewind)) in entries.into_iter().zip(rewinds).enumerate() {
            let (seq, events) = (self.seq + 1, log.len() - index <= told);
            let applied = self.apply(entry, log[index].hash, Keep { events, rewind });
            applied.map_err(|refusal| Damage::at(seq, refusal))?;
            visit(self);
        }
        unsealed
    }
}

/// For each entry, whether an undo, now or after the log's end, could go back to before it.
/// Knowing that spares a copy of the position for nearly every turn.
fn rewinds_needed(entries: &[Entry]) -> Vec<bool> {
    enum Ahead {
        EndOfLog,
        RunOf(crate::rules::Seat),
        Nothing,
    }
    let mut needed = vec![false; entries.len()];
    let mut ahead = Ahead::EndOfLog;
    for (entry, needed) in entries.iter().zip(&mut needed).rev() {
        match (&entry.action, &ahead) {
            (Action::Undo { seat }, _) => ahead = Ahead::RunOf(*seat),
            (Action::Turn { seat, .. }, Ahead::EndOfLog) => {
                (*needed, ahead) = (true, Ahead::RunOf(*seat))
            }
            (Action::Turn { seat, .. }, Ahead::RunOf(runner)) if seat == runner => *needed = true,
            (Action::Turn { .. }, _) => ahead = Ahead::Nothing,
            _ => {}
        }
    }
    needed
}
