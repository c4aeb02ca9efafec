//! Turns a step into requests.

mod life;
mod lobby;
mod play;
mod possible;
mod roster;
mod time;
mod tournament;

use serde_json::Value;
use uuid::Uuid;

use super::club::Club;
use super::fault::{Checked, promise};
use super::steps::{Dice, Kind, Step, TABLES};

/// A step that has found its table and its actor.
#[derive(Clone, Copy)]
struct Act {
    table: usize,
    user: Uuid,
    dice: Dice,
}

/// A request under `/v1/games/{id}`.
struct Request {
    deed: String,
    /// A method, and what follows the game's path.
    route: (&'static str, String),
    body: Value,
    /// Whether it must be accepted or refused; none where the documents leave that open.
    allowed: Option<bool>,
}

impl Request {
    fn new(deed: impl Into<String>, method: &'static str, rest: &str, body: Value) -> Self {
        Self {
            deed: deed.into(),
            route: (method, rest.to_owned()),
            body,
            allowed: Some(true),
        }
    }

    fn allowed(self, allowed: impl Into<Option<bool>>) -> Self {
        Self {
            allowed: allowed.into(),
            ..self
        }
    }
}

impl Club<'_> {
    /// Takes a step that [`Club::place`] has given, checks all that it touched, and says whether the
    /// server accepted it.
    pub(super) fn take(&mut self, step: Step) -> Checked<bool> {
        use Kind::*;
        let Step {
            kind,
            table,
            member,
            mut dice,
        } = step;
        let accepted = match kind {
            Wait | Oversleep | Outage | Failover => {
                self.pass_time(kind, table, &mut dice).map(|()| true)
            }
            _ => {
                let act = Act {
                    table,
                    user: self.member(member)?,
                    dice,
                };
                match kind {
                    Create | Join | Leave | Remove | AddBot | ChangeTerms | Agree | Start
                    | StartShort | PassHost | Delete => self.in_lobby(kind, act),
                    Travel | Return | Block | Unblock | Ban | Unban | Erase => {
                        self.in_life(kind, act).map(|()| true)
                    }
                    Enrol | Quit | Expel | Appoint => self.in_roster(kind, act),
                    Announce => self.announce(act).map(|()| true),
                    Enter | StandBy | Retire => self.as_entrant(kind, act),
                    Launch | Disqualify | Replace | Prolong | Rule | Cancel => {
                        self.as_organiser(kind, act)
                    }
                    Peek => self.peek(act).map(|()| true),
                    _ => self.in_play(kind, act),
                }
            }
        }?;
        if !kind.is_at_a_table() || table >= TABLES {
            self.watch_tournaments()?;
            self.clear_tournament_tables();
        }
        self.read_urgent_post()?;
        Ok(accepted)
    }

    fn ask(&mut self, act: &Act, request: Request) -> Checked<bool> {
        self.ask_then(act, request, |_| {})
    }

    /// Sends the request and checks its table. `note` tells the model what an acceptance means.
    fn ask_then(
        &mut self,
        act: &Act,
        request: Request,
        note: impl FnOnce(&mut Self),
    ) -> Checked<bool> {
        let Request {
            deed,
            route: (method, rest),
            body,
            allowed,
        } = request;
        if !deed.is_empty() {
            self.story.tell_at(act.table, &self.name(act.user), &deed);
        }
        let route = format!("{method} /v1/games/{}{rest}", self.table(act.table).game.id);
        let answer = self.send(Some(act.user), &route, body)?;
        let accepted = answer.accepted();
        if accepted {
            promise!(
                "what is not allowed is refused",
                allowed != Some(false),
                "{route} is accepted"
            );
            note(self);
        } else {
            self.story.refused();
            promise!(
                "what is allowed is accepted",
                allowed != Some(true),
                "{route}: {}",
                answer.text
            );
        }
        if self.tables[act.table].is_some() {
            self.watch(act.table, serde_json::from_str(&answer.text).ok())?;
        }
        Ok(accepted)
    }
}
