//! All the SQL, a folder per area and a file per group of tables.
//!
//! A function takes `&impl Sql` when one statement does its work, and `&Transaction` when it needs
//! several or takes a lock. The time is always a parameter.

pub(crate) mod accounts;
pub(crate) mod archive;
pub(crate) mod backups;
pub(crate) mod clubs;
pub(crate) mod credentials;
pub(crate) mod games;
pub(crate) mod health;
pub(crate) mod notify;
pub(crate) mod operator;
pub(crate) mod pruning;
mod search;
pub(crate) mod social;
pub(crate) mod tournaments;

pub(crate) type Result<T> = std::result::Result<T, crate::database::DatabaseError>;
