//! The log as a viewer may read it.

use jiff::Timestamp;
use serde::Serialize;
use utoipa::ToSchema;

use super::sentences;
use crate::canonical::Digest;
use crate::engine::{Event, NamedTime, OrderAnswer};
use crate::json_text::JsonText;
use crate::log::{Action, Entry, ReplayError, Sealed, Via};
use crate::people::{People, nameable, seat_names, seat_names_after};
use crate::rules::{Names, Seat, Viewer};
use crate::schema::AnyCommand;
use crate::table::{MAX_RECENT_ENTRIES, RecentEntry, Table};
use crate::text::Text;

/// An entry of the log, redacted for the reader.
#[derive(Debug, Serialize, ToSchema)]
pub struct LogItem {
    /// Counted from 0, without gaps.
    pub seq: u32,
    pub at: Timestamp,
    /// Its link in the game's hash chain.
    pub hash: Digest,
    #[serde(rename = "type")]
    pub kind: EntryType,
    /// The seat that it concerns.
    #[schema(required)]
    pub seat: Option<Seat>,
    /// Until the game has ended, another seat's `plan` reads `player`.
    pub via: Via,
    /// A turn's commands, for the seat that gave them.
    #[schema(value_type = Option<Vec<AnyCommand>>, required)]
    commands: Option<JsonText>,
    pub events: Vec<Event>,
    /// What standing orders answered within it, for the seats that gave them.
    pub answers: Vec<OrderAnswer>,
}

/// What kind of change an entry is. Later versions may add kinds.
#[derive(Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum EntryType {
    Create,
    Join,
    Leave,
    Entropy,
    Start,
    Turn,
    Undo,
    Timeout,
    Resign,
    Substitute,
    Vote,
    Vacation,
    Abort,
    Remove,
    Bot,
    Terms,
    Agree,
    DropSeats,
    Host,
    Motion,
    Resume,
    Outage,
    PlayOut,
}

/// The entries from `first` on, if the table still remembers them all.
pub fn recent_log(
    table: &Table,
    first: u32,
    viewer: Viewer,
    people: &People,
) -> Option<Vec<LogItem>> {
    let reader = Reader::new(table, viewer, people);
    let items = table.recent_since(first).map(|recent| reader.item(recent));
    let items: Vec<_> = items.collect();
    (items.len() as u32 == (table.seq() + 1).saturating_sub(first)).then_some(items)
}

/// The entries from `first` to the end of `log`, which is the table's log or its beginning.
///
/// # Errors
/// If the log does not replay.
pub fn read_log(
    table: &Table,
    log: &[Sealed],
    first: u32,
    viewer: Viewer,
    people: &People,
) -> Result<Vec<LogItem>, ReplayError> {
    let Some((before, later)) = log.split_at_checked(first as usize + 1) else {
        return Ok(Vec::new());
    };
    Ok(read_log_from(table, table.rewound(before)?, later, viewer, people)?.0)
}

/// The latest entry of `start`, which is the table as it once was, and the `later` ones. Also gives
/// the table as it was after them.
///
/// # Errors
/// If they do not replay.
pub fn read_log_from(
    table: &Table,
    start: Table,
    later: &[Sealed],
    viewer: Viewer,
    people: &People,
) -> Result<(Vec<LogItem>, Table), ReplayError> {
    let reader = Reader::new(table, viewer, people);
    let since = |then: &Table, first| -> Vec<_> {
        let entries = then.recent_since(first);
        entries.map(|recent| reader.item(recent)).collect()
    };
    let (mut items, mut then) = (since(&start, start.seq()), start);
    for entries in later.chunks(MAX_RECENT_ENTRIES) {
        let first = then.seq() + 1;
        then = then.caught_up(entries)?;
        items.extend(since(&then, first));
    }
    Ok((items, then))
}

/// Who is reading a table, and what the people at it are called.
pub(super) struct Reader<'a> {
    pub(super) table: &'a Table,
    pub(super) viewer: Viewer,
    pub(super) names: Names,
    people: &'a People,
}

impl<'a> Reader<'a> {
    pub(super) fn new(table: &'a Table, viewer: Viewer, people: &'a People) -> Reader<'a> {
        Reader {
            table,
            viewer,
            names: seat_names(table, people),
            people: nameable(people, table.is_imported()),
        }
    }

    /// The remembered events from entry `first` on.
    pub(super) fn events_since(&self, first: u32) -> Vec<Event> {
        let mut events = Vec::new();
        for recent in self.table.recent_since(first) {
            self.tell(recent, &mut events);
        }
        events
    }

    fn item(&self, recent: &RecentEntry) -> LogItem {
        let Entry {
            seq,
            at,
            actor,
            ref action,
        } = recent.entry;
        let own = recent.seat.is_some_and(|seat| self.viewer.sees(seat));
        let mut events = Vec::new();
        self.tell(recent, &mut events);
        LogItem {
            seq,
            at,
            hash: recent.hash,
            kind: match action {
                Action::Create { .. } => EntryType::Create,
                Action::Join { .. } => EntryType::Join,
                Action::Leave {} => EntryType::Leave,
                Action::Entropy { .. } => EntryType::Entropy,
                Action::Start { .. } => EntryType::Start,
                Action::Turn { .. } => EntryType::Turn,
                Action::Undo { .. } | Action::Retract { .. } => EntryType::Undo,
                Action::Timeout { .. } => EntryType::Timeout,
                Action::Resign {} => EntryType::Resign,
                Action::Substitute { .. } => EntryType::Substitute,
                Action::Vote { .. } => EntryType::Vote,
                Action::Vacation { .. } => EntryType::Vacation,
                Action::Abort {} => EntryType::Abort,
                Action::Remove { .. } => EntryType::Remove,
                Action::Bot { .. } => EntryType::Bot,
                Action::Terms { .. } => EntryType::Terms,
                Action::Agree {} => EntryType::Agree,
                Action::DropSeats {} => EntryType::DropSeats,
                Action::Host { .. } => EntryType::Host,
                Action::Motion { .. } => EntryType::Motion,
                Action::Resume {} => EntryType::Resume,
                Action::Outage { .. } => EntryType::Outage,
                Action::PlayOut {} => EntryType::PlayOut,
            },
            seat: recent.seat,
            via: if actor.via == Via::Plan && !own && !self.table.has_ended() {
                Via::Player
            } else {
                actor.via
            },
            commands: if own { recent.commands.clone() } else { None },
            events,
            answers: recent.answers(self.viewer, &self.names),
        }
    }

    fn tell(&self, recent: &RecentEntry, into: &mut Vec<Event>) {
        let seq = recent.entry.seq;
        let plain = |text| Event {
            seq,
            text,
            time: None,
            detail: None,
        };
        let former = self
            .table
            .has_handover_after(seq)
            .then(|| seat_names_after(seq, self.table, self.people));
        let names = former.as_ref().unwrap_or(&self.names);
        if let Some(text) = sentences::before(recent, self.table, names, self.people) {
            let time = sentences::named_time(recent).map(|at| NamedTime {
                at,
                text: Text::moment(at),
            });
            into.push(Event {
                time,
                ..plain(text)
            });
        }
        if let Some(events) = &recent.events {
            events.tell(seq, self.viewer, names, into);
        }
        into.extend(sentences::after(recent).map(plain));
        if seq == self.table.seq() {
            into.extend(sentences::corrected_result(self.table, &self.names).map(plain));
        }
    }
}
