//! The game as one viewer is shown it, now or after a preview.

use serde::Serialize;
use serde_json::Value;
use serde_json::value::RawValue;
use utoipa::ToSchema;
use uuid::Uuid;

use super::story::Reader;
use super::turns::illegal;
use super::{People, Reason, Refusal, Summary, Table};
use crate::canonical::Digest;
use crate::engine::{Choice, Event, Finality, Position};
use crate::rules::{Names, Seat, Viewer};
use crate::schema::AnyView;

/// The most commands in one turn.
pub(super) const LONGEST_TURN: usize = 64;

/// A game as the caller sees it.
#[derive(Debug, Serialize, ToSchema)]
#[non_exhaustive]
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
    /// Null before the start.
    #[schema(value_type = Option<AnyView>, required)]
    pub view: Option<Box<RawValue>>,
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
#[non_exhaustive]
pub struct You {
    pub seat: Seat,
    /// Null while the seat has nothing to decide.
    #[schema(required)]
    pub prompt: Option<Prompt>,
    pub can_undo: bool,
    /// The entry of the last turn that the seat's player gave in person.
    #[schema(required)]
    pub last_turn: Option<u32>,
    /// What has happened since, within the latest 64 entries; the log has the rest.
    pub since_last_turn: Vec<Event>,
}

/// A seat's pending decision, with every legal command.
#[derive(Debug, Serialize, ToSchema)]
#[non_exhaustive]
pub struct Prompt {
    /// Names this decision in a turn or preview. Previews keep it, since their commands add up.
    #[schema(example = "17-2")]
    pub id: String,
    pub text: String,
    pub choices: Vec<Choice>,
}

impl Table {
    pub(super) fn prompt_id(&self, seat: Seat) -> String {
        format!("{}-{seat}", self.chairs[seat].asked_at)
    }

    /// The seat of this user's that the prompt is for.
    pub(super) fn prompted_seat(&self, user: Uuid, prompt: &str) -> Result<Seat, Refusal> {
        self.playing_seat(user)?;
        self.running()?;
        let awaited = || {
            self.seats_of(user)
                .filter(|seat| self.chairs[*seat].awaited_user().is_some())
        };
        Reason::NotYourTurn.unless(awaited().next().is_some(), "It is not your turn.")?;
        awaited()
            .find(|seat| self.prompt_id(*seat) == prompt.trim())
            .ok_or_else(|| {
                Reason::StalePrompt
                    .because("That is not your present prompt. Load the game and decide again.")
            })
    }

    /// A client's commands in the form that the log keeps.
    pub(super) fn spell(&self, commands: &[Value]) -> Result<Vec<Value>, Refusal> {
        let position = self.running()?;
        if commands.len() > LONGEST_TURN {
            return Err(
                Reason::Invalid.because(format!("A turn has at most {LONGEST_TURN} commands."))
            );
        }
        let spell = |(index, command)| {
            position
                .canonicalise(command)
                .map(|command| command.into_raw())
                .map_err(|cause| illegal(index, commands.len(), &cause.to_string()))
        };
        commands.iter().enumerate().map(spell).collect()
    }

    /// The game through a viewer's eyes. A seat must exist; [`Viewer::All`] is for ended games.
    pub fn game(&self, viewer: Viewer, people: &People) -> Game {
        let reader = Reader {
            viewer,
            people,
            names: &self.names(people),
        };
        self.show(self.position.as_deref(), &reader)
    }

    /// The game as it would be after some commands, stopping before an irreversible one.
    pub fn preview(
        &self,
        user: Uuid,
        prompt: &str,
        commands: &[Value],
        people: &People,
    ) -> Result<Game, Refusal> {
        let seat = self.prompted_seat(user, prompt)?;
        let (viewer, names) = (Viewer::Seat(seat), &self.names(people));
        let mut position = self.running()?.copy();
        position.record_events();
        let mut previewed = 0;
        for (index, command) in self.spell(commands)?.iter().enumerate() {
            let refuse = |position: &dyn Position, error| {
                illegal(index, commands.len(), &position.explain(&error, names))
            };
            if position
                .check(seat, command)
                .map_err(|error| refuse(&*position, error))?
                == Finality::Irreversible
            {
                break;
            }
            position
                .play(seat, command)
                .map_err(|error| refuse(&*position, error))?;
            previewed += 1;
        }
        let mut events = Vec::new();
        if let Some(recorded) = position.take_events() {
            recorded.tell(self.seq + 1, viewer, names, &mut events);
        }
        let mut game = self.show(
            Some(&*position),
            &Reader {
                viewer,
                people,
                names,
            },
        );
        game.summary.waiting_for = position.waiting().iter().collect();
        game.summary.round = position.stage().round;
        game.summary.outcome = position.outcome();
        game.previewed = Some(previewed);
        game.previewed_events = Some(events);
        Ok(game)
    }

    fn show(&self, position: Option<&dyn Position>, reader: &Reader<'_>) -> Game {
        let mut summary = self.summary();
        summary.name_seats(reader.people);
        let you = |seat: Seat| You {
            seat,
            prompt: position.and_then(|position| self.prompt(position, seat, reader.names)),
            can_undo: self.can_undo(seat),
            last_turn: self.chairs[seat].last_turn,
            since_last_turn: self
                .recent_events(self.chairs[seat].last_turn.map_or(0, |seq| seq + 1), reader),
        };
        Game {
            summary,
            phase: position.map(|position| self.phase_name(position.stage().phase)),
            hash: self.hash,
            commitment: self.secret.commitment(),
            view: position.map(|position| position.view(reader.viewer)),
            you: match reader.viewer {
                Viewer::Seat(seat) => Some(you(seat)),
                _ => None,
            },
            receipt: None,
            previewed: None,
            previewed_events: None,
        }
    }

    pub(super) fn phase_name(&self, phase: u8) -> &'static str {
        self.components.ruleset().about.phases[usize::from(phase)]
    }

    fn prompt(&self, position: &dyn Position, seat: Seat, names: &Names) -> Option<Prompt> {
        let awaited = !self.has_ended() && self.chairs[seat].awaited_user().is_some();
        (awaited && position.waiting().contains(seat)).then(|| Prompt {
            id: self.prompt_id(seat),
            text: position.question(seat, names),
            choices: position.choices(seat, names),
        })
    }
}
