//! Looks at a table after a step: waits for the server's own work, and brings the model up to date.

use std::time::{Duration, Instant};

use super::club::{Club, PATIENCE, nap};
use super::fault::{Checked, promise};
use super::model::Model;
use super::shown::{Action, DAY, Entry, Game, Millis, OnTimeout, SECOND, Status, Time};
use super::steps::TABLES;

const OUTAGE: &str = "an outage is given back, once and before anything else";
/// A server that was killed may have held a game's timer, for ten seconds at most.
const OUTAGE_PATIENCE: Duration = Duration::from_secs(15);
/// How long before a server stopped its last sign of life may be.
const HEARTBEAT_SLACK: Millis = 4 * SECOND;

/// Whether a bot, a timeout or the expiry of an open table is due.
fn is_busy(game: &Game, now: Millis) -> bool {
    let automatic = game
        .clock
        .is_some_and(|clock| clock.on_timeout == OnTimeout::Bot);
    let is_due = |seat: &usize| match game.seats[*seat].deadline {
        Some(deadline) => automatic && deadline.millis() <= now,
        None => true,
    };
    match game.status {
        Status::Open => game.created_at.millis() + 30 * DAY <= now,
        _ => game.waiting_for.iter().any(is_due),
    }
}

impl Club<'_> {
    pub(super) fn watch_all(&mut self) -> Checked {
        for table in 0..TABLES {
            if self.tables[table]
                .as_ref()
                .is_some_and(|table| !table.game.has_ended())
            {
                self.watch(table, None)?;
            }
        }
        Ok(())
    }

    /// `answer` is the game as the step's own request left it.
    pub(super) fn watch(&mut self, index: usize, answer: Option<Game>) -> Checked {
        let game = self.settled(index, answer)?;
        let known = self.table(index).seq;
        let rows = self
            .db
            .query(&self.log_query, &[&game.id, &known, &game.seq])
            .unwrap();
        let entries: Vec<Entry> = rows
            .iter()
            .map(|row| serde_json::from_str(row.get(0)).unwrap())
            .collect();
        self.check_outages(index, &entries)?;

        let mut table = self.tables[index].take().unwrap();
        let before = std::mem::replace(&mut table.game, game);
        table.seq = table.game.seq;
        table.ever_seated.extend(table.game.users());
        table
            .must_agree
            .retain(|user| table.game.seat_of(*user).is_some());
        let start = entries
            .iter()
            .position(|entry| matches!(entry.action, Action::Start {}));
        if let Some(start) = start {
            let away_until = |user| self.people[&user].away_until;
            table.model = Some(Model::start(
                &table.game,
                entries[start].at.millis(),
                away_until,
            ));
        }
        if let Some(model) = &mut table.model {
            model.follow(&entries[start.unwrap_or(0)..], &table.game)?;
        }
        self.check_table(&mut table, &before)?;
        self.expect_notices(&table, &before, &entries);
        // The model tells waits apart by when they began, so no two steps share a millisecond.
        while self.now() <= table.game.updated_at.millis() {
            std::thread::sleep(Duration::from_micros(200));
        }
        self.tables[index] = Some(table);
        self.check_lobby_list(index, &before)
    }

    fn settled(&mut self, index: usize, mut answer: Option<Game>) -> Checked<Game> {
        let started = Instant::now();
        loop {
            let game = match answer.take() {
                Some(game) => game,
                None => self.view(None, index)?,
            };
            let table = self.table(index);
            if table.outage.is_some() && game.seq == table.seq {
                promise!(
                    OUTAGE,
                    started.elapsed() < OUTAGE_PATIENCE,
                    "the log has no entry for it"
                );
            } else if is_busy(&game, self.now()) {
                promise!(
                    "a game waits for somebody who can act",
                    started.elapsed() < PATIENCE,
                    "table {} is stuck, waiting for seats {:?}",
                    index + 1,
                    game.waiting_for
                );
            } else {
                return Ok(game);
            }
            nap(started);
        }
    }

    fn check_outages(&mut self, index: usize, entries: &[Entry]) -> Checked {
        let (now, stalled) = (self.now(), self.stalled);
        let table = self.table_mut(index);
        for entry in entries {
            let owed = table.outage.take();
            let Action::Outage { from, until } = entry.action else {
                promise!(OUTAGE, owed.is_none(), "{:?} came first", entry.action);
                continue;
            };
            let logged = format!("{from:?} to {until:?} is logged");
            let (from, until) = (from.millis(), until.millis());
            promise!(
                OUTAGE,
                from >= table.credited_until,
                "{logged}, which overlaps the one before"
            );
            table.credited_until = until;
            if let Some((stopped, started)) = owed {
                let begins = from <= stopped && (stalled || from >= stopped - HEARTBEAT_SLACK);
                let covers = begins && (started..=now).contains(&until);
                promise!(
                    OUTAGE,
                    covers,
                    "{logged} for {:?} to {:?}",
                    Time::at(stopped),
                    Time::at(started)
                );
            } else {
                promise!(
                    "only an outage that stops a clock is logged",
                    stalled,
                    "{logged}"
                );
            }
        }
        Ok(())
    }
}
