//! Notices on their way to users.

pub(crate) mod deliveries;
pub(crate) mod feeds;
pub(crate) mod mail_queue;
pub(crate) mod mailboxes;
pub(crate) mod outbox;
pub(crate) mod webhooks;
