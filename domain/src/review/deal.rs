//! Which games were dealt alike. Advice on one of them is advice on the others, since the same
//! commands lead to the same positions.

use crate::canonical::Digest;
use crate::log::chosen_seed;
use crate::table::Table;

/// The seed of a game's first deal, if that is known from its creation on: a fork's, or a chosen one.
pub fn known_deal(table: &Table) -> Option<Digest> {
    let config = table.config();
    match &config.fork {
        Some(fork) => fork.history.first().map(|segment| segment.seed),
        None => Some(Digest(chosen_seed(config.seed.as_ref()?).0)),
    }
}

/// The seed of the first deal of a game that has started.
pub fn deal_of(table: &Table) -> Digest {
    known_deal(table).unwrap_or_else(|| Digest(table.seed().0))
}
