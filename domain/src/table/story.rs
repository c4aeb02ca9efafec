//! The log as a viewer may read it.

use jiff::Timestamp;
use serde::Serialize;
use serde_json::value::RawValue;
use utoipa::ToSchema;

use super::clock::timestamp;
use super::{Damage, Ending, People, Table};
use crate::canonical::{Digest, to_raw};
use crate::engine::{Event, Events};
use crate::record::{AbortReason, Action, Entry, Sealed, Via};
use crate::rules::{Names, Seat, Viewer};
use crate::schema::AnyCommand;

/// An entry and what came of it.
pub(super) struct Told {
    /// Without its commands and answers, which take ten times the room of their text.
    entry: Entry,
    commands: Option<Box<RawValue>>,
    hash: Digest,
    seat: Option<Seat>,
    events: Option<Box<dyn Events>>,
    /// The entry left its seat to a bot for good.
    forfeited: bool,
    away_until: Option<Timestamp>,
    ending: Option<Ending>,
}

/// An entry of the log, redacted for the reader.
#[derive(Debug, Serialize, ToSchema)]
#[non_exhaustive]
pub struct LogItem {
    /// Counted from 0, without gaps.
    pub seq: u32,
    pub at: Timestamp,
    /// Its link in the game's hash chain.
    pub hash: Digest,
    #[serde(rename = "type")]
    kind: EntryType,
    /// The seat that it concerns.
    #[schema(required)]
    pub seat: Option<Seat>,
    /// Until the game has ended, another seat's `plan` reads `player`.
    pub via: Via,
    /// A turn's commands, for the seat that gave them.
    #[schema(value_type = Option<Vec<AnyCommand>>, required)]
    commands: Option<Box<RawValue>>,
    pub events: Vec<Event>,
}

/// What kind of change an entry is.
#[derive(Debug, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
enum EntryType {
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
}

/// Who is reading, and what the people at the table are called.
pub(super) struct Reader<'a> {
    pub(super) viewer: Viewer,
    pub(super) people: &'a People,
    pub(super) names: &'a Names,
}

impl Table {
    pub(super) fn remember(
        &mut self,
        mut entry: Entry,
        seat: Option<Seat>,
        events: Option<Box<dyn Events>>,
    ) {
        let chair = seat.map(|seat| self.chairs[seat]);
        let away_until = chair.map(|chair| {
            chair
                .booked_vacation
                .filter(|_| self.position.is_none())
                .unwrap_or(chair.timer.away_until)
        });
        let commands = match &mut entry.action {
            Action::Turn {
                commands, answers, ..
            } => {
                *answers = Vec::new();
                Some(to_raw(&std::mem::take(commands)))
            }
            _ => None,
        };
        let told = Told {
            commands,
            hash: self.hash,
            seat,
            events,
            forfeited: chair.is_some_and(|chair| chair.bot.is_some()),
            away_until: away_until
                .filter(|until| *until > self.now())
                .map(timestamp),
            ending: self.ending.clone(),
            entry,
        };
        self.recent.push(told);
    }

    /// The remembered entries from `first` on, in order.
    fn told_since(&self, first: u32) -> impl Iterator<Item = &Told> {
        let newest_first = self.recent.newest_first();
        let wanted: Vec<_> = newest_first
            .take_while(|told| told.entry.seq >= first)
            .collect();
        wanted.into_iter().rev()
    }

    /// The entries from `first` on, if the table still remembers them all.
    pub fn recent_log(&self, first: u32, viewer: Viewer, people: &People) -> Option<Vec<LogItem>> {
        let reader = Reader {
            viewer,
            people,
            names: &self.names(people),
        };
        let items: Vec<_> = self
            .told_since(first)
            .map(|told| told.item(&reader, self.has_ended()))
            .collect();
        (items.len() as u32 == (self.seq + 1).saturating_sub(first)).then_some(items)
    }

    /// The entries from `first` to the end of `log`, which is this table's log or its beginning.
    pub fn read_log(
        &self,
        log: &[Sealed],
        first: u32,
        viewer: Viewer,
        people: &People,
    ) -> Result<Vec<LogItem>, Damage> {
        let reader = Reader {
            viewer,
            people,
            names: &self.names(people),
        };
        let mut items = Vec::new();
        Table::walk(self.secret, &self.components, log, &mut |then| {
            let latest = then
                .recent
                .newest_first()
                .next()
                .filter(|_| then.seq >= first);
            items.extend(latest.map(|told| told.item(&reader, self.has_ended())));
        })?;
        Ok(items)
    }

    /// The remembered events from entry `first` on.
    pub(super) fn recent_events(&self, first: u32, reader: &Reader<'_>) -> Vec<Event> {
        let mut events = Vec::new();
        for told in self.told_since(first) {
            told.tell(reader, &mut events);
        }
        events
    }
}

impl Told {
    fn item(&self, reader: &Reader<'_>, ended: bool) -> LogItem {
        let Entry {
            seq,
            at,
            actor,
            ref action,
        } = self.entry;
        let own = self.seat.is_some_and(|seat| reader.viewer.sees(seat));
        let mut events = Vec::new();
        self.tell(reader, &mut events);
        LogItem {
            seq,
            at,
            hash: self.hash,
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
            },
            seat: self.seat,
            via: if actor.via == Via::Plan && !own && !ended {
                Via::Player
            } else {
                actor.via
            },
            commands: self.commands.clone().filter(|_| own),
            events,
        }
    }

    fn tell(&self, reader: &Reader<'_>, into: &mut Vec<Event>) {
        let seq = self.entry.seq;
        let plain = |text| Event {
            seq,
            text,
            detail: None,
        };
        into.extend(self.sentence(reader).map(plain));
        if let Some(events) = &self.events {
            events.tell(seq, reader.viewer, reader.names, into);
        }
        if let Some(Ending::Aborted(reason)) = self.ending {
            into.push(plain(format!(
                "The game is aborted: {}.",
                match reason {
                    AbortReason::Cancelled => "its creator has left",
                    AbortReason::Expired => "it did not start in time",
                    AbortReason::Agreed => "all its players agree",
                    AbortReason::Abandoned => "only bots are left",
                    AbortReason::Operator => "the operator has called it off",
                }
            )));
        }
    }

    /// What happened at the table, as against in the game.
    fn sentence(&self, reader: &Reader<'_>) -> Option<String> {
        let person = self
            .entry
            .actor
            .user
            .and_then(|user| reader.people.get(&user));
        let actor = person.map_or("A player", |person| &person.name);
        let seat = reader.names.of(self.seat.unwrap_or_default());
        Some(match &self.entry.action {
            Action::Turn { .. } | Action::Abort {} => return None,
            Action::Create { .. } => format!("{actor} opens the table."),
            Action::Join { .. } => format!("{actor} sits down."),
            Action::Leave {} => format!("{actor} leaves the table."),
            Action::Entropy { .. } => format!("{actor} adds to the shuffle."),
            Action::Start { .. } => "The game starts.".to_owned(),
            Action::Undo { .. } => format!("{seat} takes back the last turn."),
            Action::Retract { .. } => format!("{seat} is choosing again."),
            Action::Timeout { .. } if self.forfeited => {
                format!("{seat} is out of time and forfeits; a bot finishes the game.")
            }
            Action::Timeout { .. } => format!("{seat} is out of time; a bot plays this turn."),
            Action::Resign {} => format!("{seat} resigns; a bot takes over."),
            Action::Substitute { seat } => format!("{actor} takes over seat {seat}."),
            Action::Vote { abort: true } => format!("{seat} votes to abort the game."),
            Action::Vote { abort: false } => format!("{seat} wants to play on."),
            Action::Vacation { .. } => match self.away_until {
                Some(until) => format!("{actor} is away until {}.", until.strftime("%F %R UTC")),
                None => format!("{actor} is back."),
            },
        })
    }
}
