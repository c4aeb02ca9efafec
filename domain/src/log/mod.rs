//! FROZEN. What a game's log is made of, and the hash chain that holds it together.
//!
//! Every stored game and record depends on these shapes and hashes, so they grow and never change.
//! `docs/record.md` specifies them, and says what may be added.

mod chain;
mod clock;
mod config;
mod entry;
mod fork;
mod motion;
mod reading;
mod tournament;
mod turn_entry;
mod unknown;

pub(crate) use chain::chosen_seed;
pub use chain::{Sealed, Secret};
pub use clock::Clock;
pub(crate) use clock::OnTimeout;
pub(crate) use config::{BotSeat, GameConfig, NewTerms};
pub use config::{Pool, Seating};
pub use entry::{AbortReason, Via};
pub(crate) use entry::{Action, Actor, Entry, OrderedCommand};
pub use fork::Fork;
pub(crate) use fork::{Move, SeedSegment};
pub use motion::Motion;
pub use reading::{Damage, Newer, Novelty, ReplayError};
pub(crate) use reading::{check_chain, unseal};
pub use tournament::{Allowed, TournamentTerms};
pub(crate) use tournament::{SharedDeal, hash_entropy, pool_entropy};
