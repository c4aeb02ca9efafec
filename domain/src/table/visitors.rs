//! Who has acted at a table, and how often in each way that could otherwise go on without end.
//!
//! No entry's legality depends on these counts, so the limit is free to change.

use super::Table;
use crate::ids::UserId;
use crate::log::Action;
use crate::text;
use crate::text::Text;

/// For each user, game and [`Activity`].
pub(crate) const MAX_SIDE_ENTRIES: u32 = 200;

/// Each has a count of its own, so that using up one leaves the others.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Activity {
    Sitting,
    Shuffling,
    Hosting,
    Undoing,
    Voting,
    Motions,
    Vacations,
}

impl Activity {
    /// `None` for what the game itself bounds, and for what only ends or answers something counted.
    pub(crate) fn of(action: &Action) -> Option<Activity> {
        Some(match action {
            Action::Join { .. } | Action::Substitute { .. } => Activity::Sitting,
            Action::Entropy { .. } => Activity::Shuffling,
            Action::Bot { .. } | Action::Terms { .. } | Action::Host { .. } => Activity::Hosting,
            Action::Undo { .. } | Action::Retract { .. } => Activity::Undoing,
            Action::Vote { abort: true } => Activity::Voting,
            Action::Motion { agree: true, .. } => Activity::Motions,
            Action::Vacation { until: Some(_) } => Activity::Vacations,
            _ => return None,
        })
    }

    pub(crate) fn is_used_up(self) -> Text {
        let most = MAX_SIDE_ENTRIES;
        match self {
            Activity::Sitting => text!("table-limit-sitting", most),
            Activity::Shuffling => text!("table-limit-shuffling", most),
            Activity::Hosting => text!("table-limit-hosting", most),
            Activity::Undoing => text!("table-limit-undoing", most),
            Activity::Voting => text!("table-limit-voting", most),
            Activity::Motions => text!("table-limit-motions", most),
            Activity::Vacations => text!("table-limit-vacations", most),
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Visitor {
    user: UserId,
    counts: [u32; Activity::Vacations as usize + 1],
}

impl Table {
    /// Everybody whom this game's sentences may name. An imported game has nobody.
    pub fn users(&self) -> impl Iterator<Item = UserId> {
        let ours = match self.is_imported() {
            true => &[][..],
            false => &self.visitors,
        };
        ours.iter().map(|visitor| visitor.user)
    }

    pub(crate) fn has_used_up(&self, user: UserId, activity: Activity) -> bool {
        let mut visitors = self.visitors.iter();
        visitors.any(|v| v.user == user && v.counts[activity as usize] >= MAX_SIDE_ENTRIES)
    }

    /// Whether the game is this user's alone, and no real one: a fork, or a table that never started.
    pub fn may_be_deleted_by(&self, user: UserId) -> bool {
        self.users().eq([user]) && (self.config.fork.is_some() || self.position().is_none())
    }

    pub(super) fn note_visitor(&mut self, user: UserId) {
        if self.visitors.iter().all(|visitor| visitor.user != user) {
            let counts = Default::default();
            self.visitors.push(Visitor { user, counts });
        }
    }

    pub(super) fn count_visit(&mut self, user: UserId, action: &Action) {
        self.note_visitor(user);
        let visitor = self.visitors.iter_mut().find(|v| v.user == user);
        if let Some((visitor, activity)) = visitor.zip(Activity::of(action)) {
            visitor.counts[activity as usize] += 1;
        }
    }
}
