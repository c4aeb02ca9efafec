//! What happens around the tables.

pub(crate) mod blocks;
pub(crate) mod chat;
pub(crate) mod invitations;
pub(crate) mod listed_bots;
pub(crate) mod notes;
pub(crate) mod personal_data;
pub(crate) mod ratings;
pub(crate) mod seat_offers;
pub(crate) mod vacations;
