//! The archive of games that have ended: filing them, choosing among them, and figures about them.

pub(crate) mod figures;
pub(crate) mod filing;
pub(crate) mod filter;
pub(crate) mod lists;
