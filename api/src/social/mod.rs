//! What happens around the tables. Each file is one small service.

mod blocks;
mod bot_directory;
mod chat;
pub(crate) mod clubs;
mod export;
mod invitations;
mod notes;
mod ratings;
mod rematch;
mod substitutes;
mod text;
mod vacation;

use std::sync::Arc;
use std::time::Duration;

use parvis_domain::text;

use crate::database::Database;
use crate::platform::clock::Clock;
use crate::platform::rate_limits::RateLimits;
use crate::platform::workers::Workers;
use crate::play::Games;
pub(crate) use crate::store::social::chat::Message;
pub(crate) use crate::store::social::listed_bots::ListedBot;
pub(crate) use crate::store::social::personal_data::Writing;
pub(crate) use crate::store::social::ratings::{Ladder, Rating};
pub(crate) use crate::store::social::seat_offers::Offer;
use blocks::Blocks;
use bot_directory::BotDirectory;
use chat::Chat;
use clubs::Clubs;
use export::Exports;
pub(crate) use export::PersonalData;
use invitations::Invitations;
use notes::Notes;
use ratings::Ratings;
pub(crate) use ratings::rating_of;
pub(crate) use rematch::RematchWish;
use substitutes::Substitutes;
use vacation::Vacations;

pub(crate) struct Social {
    pub(crate) blocks: Blocks,
    pub(crate) bots: BotDirectory,
    pub(crate) chat: Chat,
    pub(crate) clubs: Clubs,
    pub(crate) exports: Exports,
    pub(crate) invitations: Invitations,
    pub(crate) notes: Notes,
    pub(crate) ratings: Arc<Ratings>,
    pub(crate) substitutes: Substitutes,
    pub(crate) vacations: Vacations,
}

impl Social {
    pub(crate) fn new(
        db: &Database,
        clock: &Clock,
        games: &Arc<Games>,
        limits: &RateLimits,
        workers: &Workers,
    ) -> Self {
        Self {
            blocks: Blocks { db: db.clone() },
            bots: BotDirectory {
                db: db.clone(),
                clock: clock.clone(),
            },
            chat: Chat {
                db: db.clone(),
                clock: clock.clone(),
                rate: limits.limiter(text!("limited-chat"), 30, Duration::from_secs(3)),
                disk: Arc::clone(&games.disk),
            },
            clubs: Clubs {
                db: db.clone(),
                clock: clock.clone(),
                games: Arc::clone(games),
                foundings: limits.limiter(text!("limited-clubs"), 10, Duration::from_hours(1)),
            },
            exports: Exports {
                db: db.clone(),
                clock: clock.clone(),
                games: Arc::clone(games),
            },
            invitations: Invitations {
                db: db.clone(),
                clock: clock.clone(),
                games: Arc::clone(games),
                rate: limits.limiter(text!("limited-invitations"), 60, Duration::from_secs(60)),
            },
            notes: Notes { db: db.clone() },
            ratings: Arc::new(Ratings {
                db: db.clone(),
                games: Arc::clone(games),
                workers: workers.clone(),
            }),
            substitutes: Substitutes {
                db: db.clone(),
                clock: clock.clone(),
                games: Arc::clone(games),
            },
            vacations: Vacations {
                db: db.clone(),
                clock: clock.clone(),
                games: Arc::clone(games),
            },
        }
    }
}
