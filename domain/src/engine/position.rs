//! A state of any ruleset.

use std::any::Any;
use std::sync::Arc;

use serde::Serialize;
use serde_json::Value;
use serde_json::value::RawValue;
use utoipa::ToSchema;

use super::command::{
    CanonicalCommand, CommandError, Finality, MalformedCommand, RawCommand, parse,
};
use crate::bots::Bot;
use crate::canonical::to_raw;
use crate::rules::{Journal, Names, Outcome, Ruleset, Seat, Seats, Seed, Stage, Viewer, Watch};
use crate::schema::{AnyCommand, AnyEvent};

/// One legal command.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct Choice {
    /// Send it back unchanged.
    #[schema(value_type = AnyCommand)]
    pub command: Box<RawValue>,
    /// What the command does, in words to play from.
    #[schema(example = "Bank: place a cube, take 3 coins")]
    pub label: String,
    /// Whether it draws or shows something hidden. Such a command cannot be previewed or undone,
    /// and must be the last of its turn.
    pub irreversible: bool,
}

/// Something that happened, as far as the viewer may know it.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct Event {
    /// The entry of the log in which it happened.
    pub seq: u32,
    /// An English sentence. It holds users' names: treat it as plain text.
    pub text: String,
    /// The game's own account of it; null for what happens at any table, such as joining.
    #[schema(value_type = Option<AnyEvent>, required)]
    pub detail: Option<Box<RawValue>>,
}

/// The events of one entry, not yet put into words.
pub(crate) trait Events: Send + Sync {
    fn tell(&self, seq: u32, viewer: Viewer, names: &Names, into: &mut Vec<Event>);
}

/// [`Ruleset`], with JSON in place of its types.
pub(crate) trait Position: Any + Send + Sync {
    /// A copy that records no events.
    fn copy(&self) -> Box<dyn Position>;
    fn stage(&self) -> Stage;
    fn waiting(&self) -> Seats;
    fn outcome(&self) -> Option<Outcome>;
    fn tally(&self, seat: Seat) -> Vec<(&'static str, i32)>;
    fn tallies_are_open(&self) -> bool;
    fn view(&self, viewer: Viewer) -> Box<RawValue>;
    /// Whether all the others have the same view as this one. Much quicker than comparing JSON.
    fn looks_like(&self, others: &[Box<dyn Position>], viewer: Viewer) -> bool;
    fn question(&self, seat: Seat, names: &Names) -> String;
    fn choices(&self, seat: Seat, names: &Names) -> Vec<Choice>;
    /// A command in the form that prompts and logs use. It need not be legal here.
    fn canonicalise(&self, command: &RawCommand) -> Result<CanonicalCommand, MalformedCommand>;
    /// What [`play`](Self::play) would answer.
    fn check(&self, seat: Seat, command: &RawCommand) -> Result<Finality, CommandError>;
    /// Applies a command. A refused one changes nothing.
    fn play(&mut self, seat: Seat, command: &RawCommand) -> Result<Finality, CommandError>;
    /// Why this position has just refused a command, in the game's terms.
    fn explain(&self, error: &CommandError, names: &Names) -> String;
    fn standing_answer(&self, seat: Seat, orders: Option<&Value>) -> Option<CanonicalCommand>;
    fn bot_answer(&self, seat: Seat, bot: Bot, seed: Seed) -> CanonicalCommand;
    fn hunch(&self, seat: Seat, command: &RawValue) -> f32;
    fn can_retract(&self, seat: Seat) -> bool;
    fn retract(&mut self, seat: Seat);
    fn resample(&mut self, viewer: Viewer, seed: Seed);
    fn reshuffle(&mut self, seed: Seed);
    fn project(&mut self, seat: Seat) -> bool;
    fn watches(&self, seat: Seat, names: &Names) -> Vec<Watch>;
    /// Keeps the events from here to the next [`take_events`](Self::take_events).
    fn record_events(&mut self);
    fn take_events(&mut self) -> Option<Box<dyn Events>>;
}

pub(super) struct Typed<R: Ruleset> {
    pub(super) state: R,
    pub(super) version: u32,
    pub(super) components: Arc<R::Components>,
    pub(super) journal: Journal<R::Event>,
}

impl<R: Ruleset> Typed<R> {
    fn admit(&self, seat: Seat, raw: &RawCommand) -> Result<(R::Command, Finality), CommandError> {
        let command = parse(R::ABOUT.name, raw).map_err(CommandError::Malformed)?;
        if !self.state.waiting().contains(seat) {
            Err(CommandError::NotWaiting { seat })
        } else if !self.state.allows(seat, &command) {
            let command = raw.clone();
            Err(CommandError::Illegal { seat, command })
        } else if self.state.irreversible(seat, &command) {
            Ok((command, Finality::Irreversible))
        } else {
            Ok((command, Finality::Reversible))
        }
    }
}

impl<R: Ruleset> Position for Typed<R> {
    fn copy(&self) -> Box<dyn Position> {
        Box::new(Typed {
            state: self.state.clone(),
            version: self.version,
            components: self.components.clone(),
            journal: Journal::silent(),
        })
    }

    fn stage(&self) -> Stage {
        self.state.stage()
    }

    fn waiting(&self) -> Seats {
        self.state.waiting()
    }

    fn outcome(&self) -> Option<Outcome> {
        self.state.outcome()
    }

    fn tally(&self, seat: Seat) -> Vec<(&'static str, i32)> {
        self.state.tally(seat)
    }

    fn tallies_are_open(&self) -> bool {
        self.state.tallies_are_open()
    }

    fn view(&self, viewer: Viewer) -> Box<RawValue> {
        #[derive(Serialize)]
        struct Tagged<V> {
            ruleset: &'static str,
            #[serde(flatten)]
            view: V,
        }
        to_raw(&Tagged {
            ruleset: R::ABOUT.id,
            view: self.state.view(viewer),
        })
    }

    fn looks_like(&self, others: &[Box<dyn Position>], viewer: Viewer) -> bool {
        let view = self.state.view(viewer);
        others.iter().all(|other| {
            let other = (&**other as &dyn Any).downcast_ref::<Self>();
            other.is_some_and(|other| other.state.view(viewer) == view)
        })
    }

    fn question(&self, seat: Seat, names: &Names) -> String {
        self.state.question(seat, names)
    }

    fn choices(&self, seat: Seat, names: &Names) -> Vec<Choice> {
        let mut legal = Vec::new();
        self.state.legal(seat, &mut legal);
        let describe = |command| Choice {
            command: to_raw(command),
            label: self.state.label(seat, command, names),
            irreversible: self.state.irreversible(seat, command),
        };
        legal.iter().map(describe).collect()
    }

    fn canonicalise(&self, command: &RawCommand) -> Result<CanonicalCommand, MalformedCommand> {
        CanonicalCommand::read::<R::Command>(R::ABOUT.name, command)
    }

    fn check(&self, seat: Seat, command: &RawCommand) -> Result<Finality, CommandError> {
        self.admit(seat, command).map(|(_, finality)| finality)
    }

    fn play(&mut self, seat: Seat, command: &RawCommand) -> Result<Finality, CommandError> {
        let (command, finality) = self.admit(seat, command)?;
        self.state.apply(seat, &command, &mut self.journal);
        Ok(finality)
    }

    fn explain(&self, error: &CommandError, names: &Names) -> String {
        match error {
            CommandError::Malformed(cause) => cause.to_string(),
            CommandError::NotWaiting { seat } => {
                format!("{} has nothing to decide at this point.", names.of(*seat))
            }
            CommandError::Illegal { seat, command } => match parse(R::ABOUT.name, command) {
                Ok(command) => self.state.refusal(*seat, &command, names),
                Err(cause) => cause.to_string(),
            },
        }
    }

    fn standing_answer(&self, seat: Seat, orders: Option<&Value>) -> Option<CanonicalCommand> {
        let orders = orders.and_then(|orders| serde::Deserialize::deserialize(orders).ok());
        let answer = self
            .state
            .standing_answer(seat, &orders.unwrap_or_default())?;
        Some(CanonicalCommand::of(&answer))
    }

    fn bot_answer(&self, seat: Seat, bot: Bot, seed: Seed) -> CanonicalCommand {
        CanonicalCommand::of(&bot.strategy().choose(&self.state, seat, seed))
    }

    fn hunch(&self, seat: Seat, command: &RawValue) -> f32 {
        serde_json::from_str(command.get()).map_or(0.0, |command| self.state.hunch(seat, &command))
    }

    fn can_retract(&self, seat: Seat) -> bool {
        self.state.can_retract(seat)
    }

    fn retract(&mut self, seat: Seat) {
        self.state.retract(seat, &mut self.journal);
    }

    fn resample(&mut self, viewer: Viewer, seed: Seed) {
        self.state.resample(viewer, seed);
    }

    fn reshuffle(&mut self, seed: Seed) {
        self.state.reshuffle(seed);
    }

    fn project(&mut self, seat: Seat) -> bool {
        self.state.project(seat)
    }

    fn watches(&self, seat: Seat, names: &Names) -> Vec<Watch> {
        self.state.watches(seat, names)
    }

    fn record_events(&mut self) {
        self.journal = Journal::recording();
    }

    fn take_events(&mut self) -> Option<Box<dyn Events>> {
        self.journal.is_recording().then(|| {
            Box::new(Recorded::<R> {
                journal: std::mem::replace(&mut self.journal, Journal::silent()),
                version: self.version,
                components: self.components.clone(),
            }) as _
        })
    }
}

struct Recorded<R: Ruleset> {
    journal: Journal<R::Event>,
    version: u32,
    components: Arc<R::Components>,
}

impl<R: Ruleset> Events for Recorded<R> {
    fn tell(&self, seq: u32, viewer: Viewer, names: &Names, into: &mut Vec<Event>) {
        into.extend(self.journal.seen_by(viewer).map(|event| Event {
            seq,
            text: R::tell(self.version, event, &self.components, names),
            detail: Some(to_raw(event)),
        }));
    }
}
