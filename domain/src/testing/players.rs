//! Playing a rehearsal as clients would: from the JSON that each seat is shown.

use jiff::Timestamp;
use serde_json::{Value, json};

use super::{Rehearsal, user};
use crate::canonical::to_value;
use crate::engine::RawCommand;
use crate::people::NOBODY;
use crate::plans::{PlanDraft, PlanPreview, ShownPlan};
use crate::prompt::prompt_id;
use crate::rules::{Seat, Seed, Viewer};
use crate::table::TableError;
use crate::views::{Game, Labels};

/// A turn of one command, as a client would send it.
pub struct Move {
    pub seat: Seat,
    pub prompt: String,
    pub command: RawCommand,
}

impl Rehearsal {
    pub fn game(&self, seat: u8) -> Value {
        to_value(&Game::of(
            &self.table,
            Viewer::Seat(Seat(seat)),
            Labels::NONE,
        ))
    }

    pub fn seat(&self, seat: u8) -> Value {
        self.game(seat)["seats"][usize::from(seat)].take()
    }

    pub fn awaited(&self) -> u8 {
        self.table.waiting().iter().next().unwrap().0
    }

    pub fn prompt(&self, seat: u8) -> Option<String> {
        self.game(seat)["you"]["prompt"]["id"]
            .as_str()
            .map(str::to_owned)
    }

    pub fn commands(&self, seat: u8) -> Vec<Value> {
        let game = self.game(seat);
        let choices = game["you"]["prompt"]["choices"].as_array().unwrap();
        choices
            .iter()
            .map(|choice| choice["command"].clone())
            .collect()
    }

    pub fn send(&mut self, seat: u8, commands: &[Value]) -> Result<(), TableError> {
        let prompt = self.prompt(seat).unwrap_or_default();
        self.request(|tx| tx.turn(user(seat), &prompt, commands, None))
    }

    /// Plays the prompt's choice with this index, counted round the list.
    pub fn play(&mut self, seat: u8, index: usize) {
        let commands = self.commands(seat);
        self.send(seat, &[commands[index % commands.len()].clone()])
            .unwrap();
    }

    /// What the seat could plan after these steps.
    pub fn offer(&self, seat: u8, steps: &[Value]) -> Value {
        self.preview(seat, json!({"steps": steps})).unwrap()["next"].take()
    }

    pub fn preview(&self, seat: u8, draft: Value) -> Result<Value, TableError> {
        let draft: PlanDraft = serde_json::from_value(draft).unwrap();
        let preview = PlanPreview::of(&self.table, &self.instructions, user(seat), &draft, &NOBODY);
        Ok(to_value(&preview?))
    }

    /// The seat's plan, as its user is shown it.
    pub fn plan_of(&self, seat: u8) -> Value {
        to_value(&ShownPlan::of(&self.table, &self.instructions, user(seat), &NOBODY).unwrap())
    }

    pub fn plan(&mut self, seat: u8, plan: Value) -> Result<(), TableError> {
        let plan = serde_json::from_value(plan).unwrap();
        self.request(|tx| tx.plan(user(seat), &plan))
    }

    pub fn seconds_left(&self, seat: u8) -> i64 {
        let deadline: Timestamp = self.seat(seat)["deadline"]
            .as_str()
            .unwrap()
            .parse()
            .unwrap();
        deadline.duration_since(self.now).as_secs()
    }

    /// A plausible command for a waiting seat, picked as the bots' playouts pick.
    pub fn suggest(&self, seat: Seat, seed: &str) -> RawCommand {
        let stream = &mut Seed::from_text(seed).stream("suggestion", &[]);
        let position = self.table.position().unwrap();
        position.hunch_answer(seat, stream).into_raw()
    }

    /// Plays a plausible command for the first seat that is waited for. `None` at the end.
    pub fn play_on(&mut self, seed: &str) -> Option<Move> {
        let seat = self.table.waiting().iter().next()?;
        let user = self.table.chair(seat).awaited_user()?;
        let prompt = prompt_id(&self.table, seat);
        let commands = [self.suggest(seat, &format!("{seed}/{prompt}"))];
        self.request(|tx| tx.turn(user, &prompt, &commands, None))
            .expect("a command that is offered is accepted");
        let [command] = commands;
        Some(Move {
            seat,
            prompt,
            command,
        })
    }
}
