//! FROZEN. Rebuilding a table from its stored log.

use super::apply::Retention;
use super::recent::MAX_RECENT_ENTRIES;
use super::{Origin, Table, config};
use crate::canonical::Digest;
use crate::catalog;
use crate::engine::{AnyRuleset, ComponentSet};
use crate::log::{Action, Damage, Entry, Newer, ReplayError, Sealed, Secret, check_chain, unseal};
use crate::rules::Seat;

/// For a game whose components cannot be read, so that it cannot be replayed at all. A later release
/// may have created it, and then the components are not at fault.
///
/// # Errors
/// If entry 0 is damaged, or asks for something that this build lacks. It is newer only if the whole
/// chain holds.
pub fn check_first_entry(secret: Secret, log: &[Sealed]) -> Result<(), ReplayError> {
    first_entry(secret, log, None).map(drop)
}

/// Entry 0, if this build can play the game that it creates. `expected` is the ruleset of the
/// game's components, if they could be read.
fn first_entry(
    secret: Secret,
    log: &[Sealed],
    expected: Option<&AnyRuleset>,
) -> Result<Entry, ReplayError> {
    let sealed = log
        .first()
        .ok_or_else(|| Damage::at(0, "The log is empty."))?;
    let entry = unseal(&secret, Sealed::ORIGIN, 0, sealed).and_then(|entry| {
        if let Action::Create { config, .. } = &entry.action {
            let ruleset = expected.or_else(|| catalog::find(&config.ruleset).ok());
            if let Some(what) = config::novelty(config, ruleset) {
                return Err(Newer { seq: 0, what }.into());
            }
        }
        Ok(entry)
    });
    entry.map_err(|error| unless_broken(error, &secret, Sealed::ORIGIN, 0, log))
}

/// Reading stops at an entry that is newer than this build, but the hashes after it can still be
/// checked, and a broken one is damage whoever wrote the log. `log` begins with entry `first`.
fn unless_broken(
    error: ReplayError,
    secret: &Secret,
    previous: Digest,
    first: u32,
    log: &[Sealed],
) -> ReplayError {
    if let ReplayError::Newer(_) = error
        && let Err(damage) = check_chain(secret, previous, first, log)
    {
        return damage.into();
    }
    error
}

impl Table {
    /// The table after a log, which begins with entry 0.
    ///
    /// # Errors
    /// Names the first entry that is damaged or illegal, or else the first that is newer than this
    /// build.
    pub fn replay(
        secret: Secret,
        components: &ComponentSet,
        log: &[Sealed],
    ) -> Result<Table, ReplayError> {
        let mut table = Table::first(secret, components, log)?;
        table.fold(&log[1..], MAX_RECENT_ENTRIES, &mut |_| {})?;
        Ok(table)
    }

    /// This table as it was at the end of `log`, which is the beginning of its own.
    ///
    /// # Errors
    /// As for [`replay`](Self::replay).
    pub fn rewound(&self, log: &[Sealed]) -> Result<Table, ReplayError> {
        Ok(Table {
            origin: self.origin,
            ..Table::replay(self.secret, &self.components, log)?
        })
    }

    /// Shows `visit` the table as it was after each entry of `log`, which is its own or the
    /// beginning of it. Only the last table can say whether a turn could be undone.
    ///
    /// # Errors
    /// As for [`replay`](Self::replay).
    pub fn walk(&self, log: &[Sealed], visit: &mut dyn FnMut(&Table)) -> Result<(), ReplayError> {
        let mut table = Table::first(self.secret, &self.components, log)?;
        visit(&table);
        table.fold(&log[1..], usize::MAX, visit)
    }

    /// This table after the entries that follow it.
    ///
    /// # Errors
    /// As for [`replay`](Self::replay).
    pub fn caught_up(&self, later: &[Sealed]) -> Result<Table, ReplayError> {
        let mut table = self.clone();
        // An import has no users, but its entries are those of the users that it had.
        table.origin = Origin::Local;
        table.fold(later, MAX_RECENT_ENTRIES, &mut |_| {})?;
        table.origin = self.origin;
        Ok(table)
    }

    fn first(
        secret: Secret,
        components: &ComponentSet,
        log: &[Sealed],
    ) -> Result<Table, ReplayError> {
        let entry = first_entry(secret, log, Some(components.ruleset()))?;
        let table = Table::open(secret, components, entry, log[0].hash);
        Ok(table.map_err(|error| Damage::at(0, error))?)
    }

    /// Applies entries, keeping the events of the last `remembered` of them.
    fn fold(
        &mut self,
        log: &[Sealed],
        remembered: usize,
        visit: &mut dyn FnMut(&Table),
    ) -> Result<(), ReplayError> {
        let (first, origin) = (self.seq + 1, self.hash);
        let mut entries = Vec::with_capacity(log.len());
        let mut previous = origin;
        // All entries are read before any is applied, since `rewinds_needed` looks ahead. An error
        // names the first bad entry, and one that was read may yet prove illegal, so an error in
        // reading is held back until those before it have been applied.
        let unsealed = (first..).zip(log).try_for_each(|(seq, sealed)| {
            entries.push(unseal(&self.secret, previous, seq, sealed)?);
            previous = sealed.hash;
            Ok(())
        });
        let rewinds = rewinds_needed(&entries);
        for (index, (entry, rewind)) in entries.into_iter().zip(rewinds).enumerate() {
            let (seq, events) = (self.seq + 1, log.len() - index <= remembered);
            let applied = self.apply(entry, log[index].hash, Retention { events, rewind });
            applied.map_err(|error| Damage::at(seq, error))?;
            visit(self);
        }
        unsealed.map_err(|error| unless_broken(error, &self.secret, origin, first, log))
    }
}

/// For each entry, whether an undo, now or after the log's end, could go back to before it.
/// Knowing that spares a copy of the position for nearly every turn.
fn rewinds_needed(entries: &[Entry]) -> Vec<bool> {
    enum Ahead {
        EndOfLog,
        RunOf(Seat),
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
