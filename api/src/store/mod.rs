//! All the SQL, a file per area.
//!
//! A function takes `&impl Sql` when one statement does its work, and `&Transaction` when it needs
//! several or takes a lock. The time is always a parameter.

pub(crate) mod api_tokens;
pub(crate) mod appends;
pub(crate) mod blocks;
pub(crate) mod catalog;
pub(crate) mod chat;
pub(crate) mod component_sets;
pub(crate) mod deliveries;
pub(crate) mod feeds;
pub(crate) mod game_lists;
pub(crate) mod games;
pub(crate) mod idempotency;
pub(crate) mod imports;
pub(crate) mod invitations;
pub(crate) mod keys;
pub(crate) mod logins;
pub(crate) mod mail_queue;
pub(crate) mod mailboxes;
pub(crate) mod notes;
pub(crate) mod outbox;
pub(crate) mod pruning;
pub(crate) mod ratings;
pub(crate) mod registration_codes;
pub(crate) mod schema;
pub(crate) mod seat_offers;
pub(crate) mod social_data;
pub(crate) mod upkeep;
pub(crate) mod users;
pub(crate) mod vacations;
pub(crate) mod variants;
pub(crate) mod webhooks;

pub(crate) type Result<T> = std::result::Result<T, crate::database::DatabaseError>;
