//! Notices on their way to users.

pub(crate) mod account_mail;
pub(crate) mod club_feed_queue;
pub(crate) mod club_feeds;
pub(crate) mod deliveries;
pub(crate) mod feeds;
pub(crate) mod mail_queue;
pub(crate) mod mailboxes;
pub(crate) mod move_links;
pub(crate) mod notice;
pub(crate) mod outbox;
pub(crate) mod outcomes;
pub(crate) mod preferences;
pub(crate) mod push_key;
pub(crate) mod queued;
pub(super) mod stored_text;
pub(crate) mod subscription_queue;
pub(crate) mod subscriptions;
pub(crate) mod tables;
pub(crate) mod telegram;
pub(crate) mod tournament_news;
pub(crate) mod webhooks;
