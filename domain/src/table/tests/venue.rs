//! A table with its log and a clock that the test moves.

use jiff::{SignedDuration, Timestamp};
use serde_json::{Value, json};
use uuid::Uuid;

use crate::canonical::to_value;
use crate::internal::*;

pub(crate) const HOUR: i64 = 3600;
pub(crate) const DAY: i64 = 24 * HOUR;
const SECRET: Secret = Secret([7; 32]);
pub(crate) static NOBODY: People = People::new();

pub(crate) type Next = Result<Sitting, Refusal>;

/// With chosen seating, user `n` has seat `n`.
pub(crate) fn user(number: u8) -> Uuid {
    Uuid::from_u128(u128::from(number) + 1)
}

#[derive(Clone)]
pub(crate) struct Venue {
    pub(crate) table: Table,
    pub(crate) desk: Desk,
    pub(crate) log: Vec<Sealed>,
    /// Those of the latest request.
    pub(crate) notices: Vec<Notice>,
    pub(crate) now: Timestamp,
}

pub(crate) fn proposal(ruleset: &str, seats: u8) -> Proposal {
    let mut proposal = Proposal::new(catalog::find(ruleset).unwrap().built_in_components(), seats);
    proposal.seating = Seating::Chosen;
    proposal
}

impl Venue {
    pub(crate) fn open(proposal: &Proposal) -> Result<Venue, Refusal> {
        let now = Timestamp::UNIX_EPOCH;
        let change =
            Sitting::create(Uuid::max(), SECRET, user(0), proposal, &NOBODY, now)?.close()?;
        Ok(Venue {
            table: change.table,
            desk: change.desk,
            log: change.entries,
            notices: change.notices,
            now,
        })
    }

    pub(crate) fn start(proposal: &Proposal) -> Venue {
        let mut venue = Venue::open(proposal).unwrap();
        for number in 1..proposal.seats - proposal.bots.len() as u8 {
            venue
                .request(|sitting| sitting.join(user(number), None))
                .unwrap();
        }
        venue
    }

    /// Notre Dame in its first draft.
    pub(crate) fn drafting(seats: u8, clock: Value) -> Venue {
        let mut proposal = proposal("notre-dame", seats);
        proposal.clock = serde_json::from_value(clock).unwrap();
        Venue::start(&proposal)
    }

    /// Notre Dame for three, at the first action. Also gives the seats in turn order.
    pub(crate) fn acting(clock: Value) -> (Venue, [u8; 3]) {
        let mut venue = Venue::drafting(3, clock);
        while venue.game(0)["phase"] == "draft" {
            venue.play(venue.awaited(), 0);
        }
        let first = venue.awaited();
        (venue, [first, (first + 1) % 3, (first + 2) % 3])
    }

    pub(crate) fn request(&mut self, decide: impl FnOnce(Sitting) -> Next) -> Result<(), Refusal> {
        let change = decide(Sitting::new(
            self.table.clone(),
            self.desk.clone(),
            &NOBODY,
            self.now,
        ))?
        .close()?;
        self.table = change.table;
        self.desk = serde_json::from_value(to_value(&change.desk)).unwrap();
        self.log.extend(change.entries);
        self.notices = change.notices;
        Ok(())
    }

    #[track_caller]
    pub(crate) fn refusal(&self, decide: impl FnOnce(Sitting) -> Next) -> Reason {
        self.clone()
            .request(decide)
            .expect_err("it was accepted")
            .reason
    }

    pub(crate) fn replayed(&self) -> Result<Table, Damage> {
        Table::replay(SECRET, self.table.components(), &self.log)
    }

    pub(crate) fn game(&self, seat: u8) -> Value {
        to_value(&self.table.game(Viewer::Seat(Seat(seat)), &NOBODY))
    }

    pub(crate) fn seat(&self, seat: u8) -> Value {
        self.game(seat)["seats"][usize::from(seat)].take()
    }

    pub(crate) fn awaited(&self) -> u8 {
        self.table.waiting().iter().next().unwrap().0
    }

    pub(crate) fn prompt(&self, seat: u8) -> Option<String> {
        self.game(seat)["you"]["prompt"]["id"]
            .as_str()
            .map(str::to_owned)
    }

    pub(crate) fn commands(&self, seat: u8) -> Vec<Value> {
        let game = self.game(seat);
        let choices = game["you"]["prompt"]["choices"].as_array().unwrap();
        choices
            .iter()
            .map(|choice| choice["command"].clone())
            .collect()
    }

    pub(crate) fn send(&mut self, seat: u8, commands: &[Value]) -> Result<(), Refusal> {
        let prompt = self.prompt(seat).unwrap_or_default();
        self.request(|sitting| sitting.turn(user(seat), &prompt, commands, None))
    }

    /// Plays the prompt's choice with this index, counted round the list.
    pub(crate) fn play(&mut self, seat: u8, index: usize) {
        let commands = self.commands(seat);
        self.send(seat, &[commands[index % commands.len()].clone()])
            .unwrap();
    }

    /// Plays a card for nothing, which ends the seat's turn at once.
    pub(crate) fn waste(&mut self, seat: u8) {
        let command = self
            .commands(seat)
            .into_iter()
            .find(|command| command["type"] == "waste_card");
        self.send(seat, &[command.unwrap()]).unwrap();
    }

    /// What the seat could plan after these steps.
    pub(crate) fn offer(&self, seat: u8, steps: &[Value]) -> Value {
        let steps: Vec<Step> = serde_json::from_value(json!(steps)).unwrap();
        to_value(
            &self
                .table
                .project(&self.desk, user(seat), &[], &steps, &NOBODY)
                .unwrap(),
        )["next"]
            .take()
    }

    pub(crate) fn plan(&mut self, seat: u8, plan: Value) -> Result<(), Refusal> {
        let plan = serde_json::from_value(plan).unwrap();
        self.request(|sitting| sitting.plan(user(seat), &plan))
    }

    pub(crate) fn pass_time(&mut self, seconds: i64) {
        self.now += SignedDuration::from_secs(seconds);
    }

    /// Moves the clock and does what has come due, bots' turns apart.
    pub(crate) fn wait(&mut self, seconds: i64) {
        self.pass_time(seconds);
        self.request(Sitting::tick).unwrap();
    }

    pub(crate) fn let_bots_play(&mut self) {
        while self.table.awaits_bot() {
            self.request(Sitting::bot_turn).unwrap();
        }
    }

    pub(crate) fn seconds_left(&self, seat: u8) -> i64 {
        let deadline: Timestamp = self.seat(seat)["deadline"]
            .as_str()
            .unwrap()
            .parse()
            .unwrap();
        deadline.duration_since(self.now).as_secs()
    }

    pub(crate) fn told(&self, seat: u8) -> Vec<NoticeKind> {
        let own = self
            .notices
            .iter()
            .filter(|notice| notice.user == user(seat));
        own.map(|notice| notice.kind.clone()).collect()
    }
}
