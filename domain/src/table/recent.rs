//! The latest entries and what came of them, kept so that readers need no replay.
//!
//! No entry's legality depends on this, so it is the one part of the table that is free to change.

use std::collections::VecDeque;
use std::sync::Arc;

use jiff::Timestamp;

use super::Table;
use super::motions::MotionStep;
use super::timer::timestamp;
use crate::canonical::Digest;
use crate::engine::{Events, OrderAnswer};
use crate::json_text::JsonText;
use crate::log::{AbortReason, Action, Entry};
use crate::rules::{Names, Seat, Viewer};

pub(crate) const MAX_RECENT_ENTRIES: usize = 64;

/// The oldest first. A table is cloned for every request, and its clones share the entries.
pub(super) type Recent = VecDeque<Arc<RecentEntry>>;

/// What came of an entry that the table after it does not show.
#[derive(Default)]
pub(super) struct Aftermath {
    pub(super) events: Option<Box<dyn Events>>,
    pub(super) motion_step: Option<MotionStep>,
    pub(super) votes_lapsed: bool,
}

/// An entry and what came of it.
pub(crate) struct RecentEntry {
    /// Without a turn's commands and answers, which as `Value`s take ten times the room of their text.
    pub(crate) entry: Entry,
    pub(crate) commands: Option<JsonText>,
    pub(crate) hash: Digest,
    pub(crate) seat: Option<Seat>,
    pub(crate) events: Option<Box<dyn Events>>,
    pub(crate) motion_step: Option<MotionStep>,
    pub(crate) votes_lapsed: bool,
    /// The entry left its seat to a bot for good.
    pub(crate) forfeited: bool,
    pub(crate) away_until: Option<Timestamp>,
    /// The entry ended the game without an outcome.
    pub(crate) aborted: Option<AbortReason>,
}

impl RecentEntry {
    pub(crate) fn answers(&self, viewer: Viewer, names: &Names) -> Vec<OrderAnswer> {
        let Some(events) = &self.events else {
            return Vec::new();
        };
        let mut answers = events.answers(self.entry.seq, viewer, names);
        // The start is told in a sentence of the table's own, before the game's events.
        let sentences = u32::from(matches!(self.entry.action, Action::Start { .. }));
        for answer in &mut answers {
            answer.before_event += sentences;
        }
        answers
    }
}

impl Table {
    /// Keeps the entry that has just been applied. It concerns `seat`.
    pub(super) fn remember(&mut self, mut entry: Entry, seat: Option<Seat>, aftermath: Aftermath) {
        let chair = seat.map(|seat| &self.chairs[seat]);
        let away_until = chair.map(|chair| match chair.booked_vacation {
            Some(booked) if self.position().is_none() => booked,
            _ => chair.timer.away_until,
        });
        let commands = match &mut entry.action {
            Action::Turn {
                commands, answers, ..
            } => {
                *answers = Vec::new();
                Some(JsonText::of(&std::mem::take(commands)))
            }
            _ => None,
        };
        let recent = RecentEntry {
            commands,
            hash: self.hash,
            seat,
            events: aftermath.events,
            motion_step: aftermath.motion_step,
            votes_lapsed: aftermath.votes_lapsed,
            forfeited: chair.is_some_and(|chair| chair.bot.is_some()),
            away_until: away_until
                .filter(|until| *until > self.now())
                .map(timestamp),
            aborted: self.abort_reason(),
            entry,
        };
        if self.recent.len() == MAX_RECENT_ENTRIES {
            self.recent.pop_front();
        }
        self.recent.push_back(Arc::new(recent));
    }

    /// What the viewer may know of standing orders' answers, from entry `first` on.
    pub(crate) fn answers_since(
        &self,
        first: u32,
        viewer: Viewer,
        names: &Names,
    ) -> Vec<OrderAnswer> {
        let entries = self.recent_since(first);
        entries
            .flat_map(|recent| recent.answers(viewer, names))
            .collect()
    }

    /// The remembered entries from number `first` on, in order.
    pub(crate) fn recent_since(&self, first: u32) -> impl Iterator<Item = &RecentEntry> {
        let older = self
            .recent
            .partition_point(|recent| recent.entry.seq < first);
        self.recent.range(older..).map(|recent| &**recent)
    }
}
