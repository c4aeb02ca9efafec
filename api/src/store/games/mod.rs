//! Games: their rows, their logs and what is derived from them.

pub(crate) mod adopted_components;
pub(crate) mod appends;
pub(crate) mod component_sets;
pub(crate) mod deletion;
pub(crate) mod due;
pub(crate) mod idempotency;
pub(crate) mod imports;
pub(crate) mod lists;
pub(crate) mod maintenance;
pub(crate) mod outages;
pub(crate) mod reviews;
pub(crate) mod rows;
pub(crate) mod saved_orders;
mod stored_summary;
pub(crate) mod twins;
