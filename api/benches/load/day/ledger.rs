//! The notices that a run has caused, to be held against what has arrived.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use uuid::Uuid;

use super::model::Notice;
use super::population::Account;
use super::receivers::{Inbox, Player};

/// When a request was sent and answered. Its notices can arrive between the two.
#[derive(Clone, Copy)]
pub(super) struct Exchange {
    pub(super) sent: Instant,
    pub(super) answered: Instant,
}

#[derive(Default)]
pub(super) struct Ledger {
    /// Each notice is posted once.
    webhooks: HashMap<(Player, u32), Vec<Exchange>>,
    /// Notices are merged into mails, or dropped if they are overtaken. So this is the most mails.
    notices: HashMap<Player, usize>,
    /// By game, the mails that nothing has overtaken.
    owed_mails: HashMap<Uuid, Vec<(Player, Exchange)>>,
}

#[derive(Default)]
pub(super) struct Delays {
    pub(super) mail: Vec<Duration>,
    pub(super) webhooks: Vec<Duration>,
    pub(super) last_arrival: Option<Instant>,
}

impl Ledger {
    /// A further visit may overtake the game's mails before they are written.
    pub(super) fn note_visit(&mut self, game: Uuid) {
        self.owed_mails.remove(&game);
    }

    pub(super) fn expect(&mut self, game_id: Uuid, to: &Account, notice: &Notice, cause: Exchange) {
        let user_id = to.id;
        let player = Player { game_id, user_id };
        *self.notices.entry(player).or_default() += 1;
        if notice.must_be_mailed {
            let owed = self.owed_mails.entry(game_id).or_default();
            owed.push((player, cause));
        }
        if to.has_webhook {
            let about = (player, notice.seq);
            self.webhooks.entry(about).or_default().push(cause);
        }
    }

    /// Panics unless all that was due has arrived, and nothing else.
    pub(super) fn settle(&self, inbox: &Inbox) -> Delays {
        let mut delays = Delays::default();
        let mut delay = |cause: &Exchange, arrival: &Instant| {
            delays.last_arrival = delays.last_arrival.max(Some(*arrival));
            arrival.saturating_duration_since(cause.answered)
        };
        for (about, causes) in &self.webhooks {
            let arrivals = inbox.webhooks.get(about).map_or(&[][..], Vec::as_slice);
            assert_eq!(arrivals.len(), causes.len(), "webhooks for {about:?}");
            for (cause, arrival) in causes.iter().zip(arrivals) {
                delays.webhooks.push(delay(cause, arrival));
            }
        }
        for about in inbox.webhooks.keys() {
            let is_due = self.webhooks.contains_key(about);
            assert!(is_due, "no webhook was due for {about:?}");
        }
        for (player, cause) in self.owed_mails.values().flatten() {
            let mut arrivals = inbox.mails.get(player).into_iter().flatten();
            let arrival = arrivals.find(|arrival| **arrival > cause.sent);
            let arrival = arrival.unwrap_or_else(|| panic!("no mail came for {player:?}"));
            delays.mail.push(delay(cause, arrival));
        }
        for (player, arrivals) in &inbox.mails {
            let most = self.notices.get(player).copied().unwrap_or(0);
            assert!(arrivals.len() <= most, "too many mails for {player:?}");
        }
        delays
    }
}
