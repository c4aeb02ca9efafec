//! A game that lives in memory alone, for benchmarks and for making fixtures.

use jiff::Timestamp;
use serde_json::Value;
use uuid::Uuid;

use super::{Desk, People, Proposal, Refusal, Sitting, Step, Table};
use crate::canonical::to_value;
use crate::record::{Sealed, Secret};
use crate::rules::{Seat, Viewer};

static NOBODY: People = People::new();

/// What a server would have stored, and its time.
pub struct Rehearsal {
    pub table: Table,
    pub desk: Desk,
    pub log: Vec<Sealed>,
    pub now: Timestamp,
}

/// A turn of one command, as a client would send it.
pub struct Move {
    pub seat: Seat,
    pub prompt: String,
    pub command: Value,
}

impl Rehearsal {
    pub fn open(
        id: Uuid,
        secret: Secret,
        creator: Uuid,
        proposal: &Proposal,
        now: Timestamp,
    ) -> Result<Self, Refusal> {
        let change = Sitting::create(id, secret, creator, proposal, &NOBODY, now)?.close()?;
        Ok(Self {
            table: change.table,
            desk: change.desk,
            log: change.entries,
            now,
        })
    }

    /// A game that the users numbered 1, 2 and so on have filled.
    pub fn full(proposal: &Proposal) -> Result<Self, Refusal> {
        let (secret, creator) = (Secret([0; 32]), Uuid::from_u128(1));
        let mut game = Self::open(
            Uuid::nil(),
            secret,
            creator,
            proposal,
            Timestamp::UNIX_EPOCH,
        )?;
        for number in 2..=proposal.seats {
            game.request(|sitting| sitting.join(Uuid::from_u128(number.into()), None))?;
        }
        Ok(game)
    }

    pub fn request(
        &mut self,
        decide: impl FnOnce(Sitting) -> Result<Sitting, Refusal>,
    ) -> Result<(), Refusal> {
        let sitting = Sitting::new(self.table.clone(), self.desk.clone(), &NOBODY, self.now);
        let change = decide(sitting)?.close()?;
        (self.table, self.desk) = (change.table, change.desk);
        self.log.extend(change.entries);
        Ok(())
    }

    pub fn prompt(&self, seat: Seat) -> Option<String> {
        Some(self.table.game(Viewer::Seat(seat), &NOBODY).you?.prompt?.id)
    }

    /// For each seed, a plausible command for the user's next decision after these steps.
    pub fn suggest<const N: usize>(
        &self,
        user: Uuid,
        steps: &[Step],
        seeds: [String; N],
    ) -> Option<[Value; N]> {
        let projection = self.table.project(&self.desk, user, &[], steps, &NOBODY);
        let next = projection.ok()?.next?;
        Some(seeds.map(|seed| to_value(&next.suggest(&seed).command)))
    }

    /// Plays a plausible command for the first seat that is waited for. `None` at the end.
    pub fn play_on(&mut self, seed: &str) -> Option<Move> {
        let seat = self.table.waiting().iter().next()?;
        let (user, prompt) = (self.table.chairs[seat].user?, self.prompt(seat)?);
        let commands = self.suggest(user, &[], [format!("{seed}/{prompt}")])?;
        self.request(|sitting| sitting.turn(user, &prompt, &commands, None))
            .expect("a command that is offered is accepted");
        let [command] = commands;
        Some(Move {
            seat,
            prompt,
            command,
        })
    }
}
