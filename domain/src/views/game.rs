//! The game as one viewer is shown it, now or after a preview.

use serde::Serialize;
use utoipa::ToSchema;

use super::log_items::Reader;
use super::summary::{Labels, Summary};
use crate::canonical::Digest;
use crate::engine::{Choice, Event, Finality, OrderAnswer, Position, RawCommand};
use crate::ids::UserId;
use crate::json_text::LateJson;
use crate::plans::Instructions;
use crate::prompt::{canonicalise, prompt_id, prompted_seat};
use crate::rules::{Seat, Viewer};
use crate::schema::AnyView;
use crate::table::{Activity, Table, TableError, illegal_command};
use crate::text::Text;

/// A game as the caller sees it.
#[derive(Debug, Serialize, ToSchema)]
pub struct Game {
    #[serde(flatten)]
    #[schema(inline)]
    pub summary: Summary,
    /// Null before the start.
    #[schema(required, example = "draft")]
    pub phase: Option<&'static str>,
    /// The hash of the latest entry.
    pub hash: Digest,
    /// Binds the server to the secret that it reveals in the record.
    pub commitment: Digest,
    /// It is a table of a duplicate round that is still being played. Only its players see it, each from
    /// their own seat, and it has no record, fork or review yet.
    pub sealed: bool,
    /// Null before the start.
    #[schema(value_type = Option<AnyView>, required)]
    pub view: Option<LateJson>,
    /// Null for a spectator.
    #[schema(required)]
    pub you: Option<You>,
    /// After a change: the server's signed word on `id`, `seq` and `hash`. Keep it to check the
    /// record against.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub receipt: Option<String>,
    /// In a preview: how many commands were applied. It stops before an irreversible one.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub previewed: Option<u32>,
    /// In a preview: what those commands would do.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub previewed_events: Option<Vec<Event>>,
}

/// The caller's own part in a game.
#[derive(Debug, Serialize, ToSchema)]
pub struct You {
    pub seat: Seat,
    /// Null while the seat has nothing to decide.
    #[schema(required)]
    pub prompt: Option<Prompt>,
    pub can_undo: bool,
    /// Whether `DELETE` would remove the game: a fork or a table that never started, and yours alone.
    pub can_delete: bool,
    /// The entry of the last turn that the seat's player gave in person.
    #[schema(required)]
    pub last_turn: Option<u32>,
    /// What has happened since, within the latest 64 entries; the log has the rest.
    pub since_last_turn: Vec<Event>,
    /// What that turn itself did and set off, within the same 64 entries.
    pub last_turn_events: Vec<Event>,
    /// What your standing orders have answered from that turn on, within the same 64 entries.
    pub answers: Vec<OrderAnswer>,
}

/// A seat's pending decision, with every legal command.
#[derive(Debug, Serialize, ToSchema)]
pub struct Prompt {
    /// Names this decision in a turn or preview. Previews keep it, since their commands add up.
    #[schema(example = "17-2")]
    pub id: String,
    #[schema(value_type = String)]
    pub text: Text,
    pub choices: Vec<Choice>,
    /// In a preview: the label of what your standing orders would answer, if the turn ended here.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<String>, nullable = false)]
    pub ordered: Option<Text>,
}

impl Game {
    /// The game through a viewer's eyes. Whether they may look is the caller's question:
    /// [`Viewer::All`] is for games that have ended, and a spectator is shown a private game too.
    ///
    /// # Panics
    /// If the viewer is a seat that the table does not have.
    pub fn of(table: &Table, viewer: Viewer, labels: Labels<'_>) -> Game {
        let reader = Reader::new(table, viewer, labels.people);
        Game::at(
            table.position(),
            &reader,
            Summary::of(table, labels),
            labels,
        )
    }

    /// The game as it would be after some commands, stopping before an irreversible one.
    ///
    /// # Errors
    /// If a turn would be refused for its prompt, or for one of the commands up to there.
    pub fn preview(
        table: &Table,
        instructions: &Instructions,
        user: UserId,
        prompt: &str,
        commands: &[RawCommand],
        labels: Labels<'_>,
    ) -> Result<Game, TableError> {
        let seat = prompted_seat(table, user, prompt)?;
        let reader = Reader::new(table, Viewer::Seat(seat), labels.people);
        let mut position = table.running()?.copy();
        position.record_events();
        let mut previewed = 0;
        for (index, command) in canonicalise(table, commands)?.iter().enumerate() {
            if matches!(position.check(seat, command), Ok(Finality::Irreversible)) {
                break;
            }
            if let Err(error) = position.play(seat, command) {
                let cause = reader.names.fill_in(position.explain(&error));
                return Err(illegal_command(index, commands.len(), cause));
            }
            previewed += 1;
        }
        let mut events = Vec::new();
        if let Some(recorded) = position.take_events() {
            recorded.tell(table.seq() + 1, reader.viewer, &reader.names, &mut events);
        }
        let summary = Summary {
            waiting_for: position.waiting().iter().collect(),
            round: position.stage().round,
            outcome: position.outcome(),
            ..Summary::of(table, labels)
        };
        let mut game = Game {
            previewed: Some(previewed),
            previewed_events: Some(events),
            ..Game::at(Some(&*position), &reader, summary, labels)
        };
        if let Some(prompt) = game.you.as_mut().and_then(|you| you.prompt.as_mut()) {
            let answer = instructions.answer(table, &*position, seat, Some(user));
            prompt.ordered = answer
                .and_then(|answer| Some(reader.names.fill_in(position.label(seat, &answer)?)));
        }
        Ok(game)
    }

    /// `position` is the table's own, or a preview's.
    fn at(
        position: Option<&dyn Position>,
        reader: &Reader<'_>,
        summary: Summary,
        labels: Labels<'_>,
    ) -> Game {
        let table = reader.table;
        Game {
            summary,
            phase: position.map(|position| table.phases()[usize::from(position.stage().phase)]),
            hash: table.hash(),
            commitment: table.secret().commitment(),
            sealed: labels.sealed,
            view: position.map(|position| position.view(reader.viewer)),
            you: match reader.viewer {
                Viewer::Seat(seat) => Some(You::at(position, reader, seat)),
                Viewer::Spectator | Viewer::All => None,
            },
            receipt: None,
            previewed: None,
            previewed_events: None,
        }
    }
}

impl Prompt {
    pub(super) fn at(
        position: Option<&dyn Position>,
        reader: &Reader<'_>,
        seat: Seat,
    ) -> Option<Prompt> {
        let (position, table) = (position?, reader.table);
        let is_awaited = table.wait_began(seat).is_some() && position.waiting().contains(seat);
        is_awaited.then(|| Prompt {
            id: prompt_id(table, seat),
            text: reader.names.fill_in(position.question(seat)),
            choices: Choice::naming(position.choices(seat), &reader.names),
            ordered: None,
        })
    }
}

impl You {
    fn at(position: Option<&dyn Position>, reader: &Reader<'_>, seat: Seat) -> You {
        let table = reader.table;
        let (user, last_turn) = (table.chair(seat).user, table.chair(seat).last_turn);
        let first = last_turn.unwrap_or(0);
        let mut since_last_turn = reader.events_since(first);
        let own = since_last_turn.partition_point(|event| Some(event.seq) == last_turn);
        let last_turn_events = since_last_turn.drain(..own).collect();
        You {
            seat,
            prompt: Prompt::at(position, reader, seat),
            can_undo: (table.can_rewind(seat) || table.can_retract(seat))
                && user.is_some_and(|user| !table.has_used_up(user, Activity::Undoing)),
            can_delete: user.is_some_and(|user| table.may_be_deleted_by(user)),
            last_turn,
            since_last_turn,
            last_turn_events,
            answers: table.answers_since(first, reader.viewer, &reader.names),
        }
    }
}
