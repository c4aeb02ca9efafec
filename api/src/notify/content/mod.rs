//! What a notice says, which is worked out from its game or tournament when it is sent.
//!
//! A channel holds one of two views and nothing else that leads to a game, so its type settles what
//! it can give away.

mod bulletin;
mod club_news;
mod decision;
mod linked_turn;
mod news;
mod own_news;
mod particulars;
mod payload;
mod public_game;
mod recipient;
mod result;
mod shared_news;
mod sources;
mod spectator;
mod tournament_news;
mod tournament_payload;

pub(super) use bulletin::Bulletin;
pub(crate) use decision::Decision;
pub(super) use decision::{Offer, choice_key};
pub(crate) use linked_turn::{LinkState, LinkedTurn};
pub(super) use news::News;
pub(super) use own_news::{OwnNews, Telling};
pub(crate) use payload::Notification;
pub(super) use recipient::{Payload, RecipientView};
pub(super) use sources::{Audience, Sources};
pub(super) use spectator::SpectatorView;
pub(crate) use tournament_payload::TournamentNotification;
