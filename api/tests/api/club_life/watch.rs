//! Looks at a table after a step: waits for the server's own work, and brings the model up to date.

use std::time::{Duration, Instant};

use super::club::{Club, PATIENCE, nap};
use super::fault::{Checked, promise};
use super::model::Model;
use super::shown::{Action, DAY, Entry, Game, Millis, OnTimeout, SECOND, Status, Time};

const OUTAGE: &str = "an outage is given back, once and before anything else";
/// A machine that stalls for this long has an outage that no step has asked for. The server's
/// limit is four seconds, and it reads its two clocks one after the other.
const STALL: Millis = 3 * SECOND;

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
        self.await_tournaments()?;
        for table in 0..self.tables.len() {
            if self.tables[table]
                .as_ref()
                .is_some_and(|table| !table.game.has_ended())
            {
                self.watch(table, None)?;
            }
        }
        self.watch_tournaments()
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
        self.mail.note(&table.game);
        self.expect_notices(&table, &before, &entries);
        // The model tells waits apart by when they began, so no two steps share a millisecond.
        while self.now() <= table.game.updated_at.millis() {
            std::thread::sleep(Duration::from_micros(200));
        }
        self.tables[index] = Some(table);
        self.check_lobby_list(index, &before)
    }

    /// Waits until no game is due, or in the hands of the server's timers, whose lease is ten seconds.
    pub(super) fn await_timers(&mut self) -> Checked {
        let due = "SELECT FROM games WHERE least(due_at, bot_due_at) <= $1::timestamptz + interval '11 seconds'";
        self.await_none("what is due is done", due)
    }

    fn settled(&mut self, index: usize, mut answer: Option<Game>) -> Checked<Game> {
        let first_look = Instant::now();
        let (mut started, mut swept, mut seq) = (first_look, false, 0);
        loop {
            let game = match answer.take() {
                Some(game) => game,
                None => self.view(None, index)?,
            };
            // Bots that play a whole game out are slow, but not stuck.
            if std::mem::replace(&mut seq, game.seq) < game.seq {
                started = Instant::now();
            }
            let table = self.table(index);
            if table
                .outage
                .as_ref()
                .is_some_and(|down| game.updated_at.millis() < down.started)
            {
                // Once no game is due, the server has done all that it will about the outage.
                promise!(OUTAGE, !swept, "the log has no entry for it");
                self.await_none(OUTAGE, "SELECT FROM outages WHERE swept_to IS NOT NULL")?;
                self.await_timers()?;
                swept = true;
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
            nap(first_look);
        }
    }

    fn check_outages(&mut self, index: usize, entries: &[Entry]) -> Checked {
        let (now, table) = (self.now(), self.tables[index].as_mut().unwrap());
        for entry in entries {
            let Action::Outage { from, until } = entry.action else {
                promise!(
                    OUTAGE,
                    table.outage.is_none(),
                    "{:?} came first",
                    entry.action
                );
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
            let stalled = |until| self.calendar.real_time(from, until) >= STALL;
            if let Some(down) = table.outage.take_if(|down| until > down.stopped) {
                let begins = (down.last_seen - SECOND..=down.stopped).contains(&from);
                promise!(
                    OUTAGE,
                    (begins || stalled(down.stopped)) && (down.started..=now).contains(&until),
                    "{logged} for {:?} to {:?}",
                    Time::at(down.stopped),
                    Time::at(down.started)
                );
            } else {
                // A game's entry for a stall begins no earlier than the entry before it.
                let is_cut = from <= table.game.updated_at.millis();
                promise!(
                    "only an outage that stops a clock is logged",
                    stalled(until) || is_cut && until - from < STALL,
                    "{logged}"
                );
            }
        }
        Ok(())
    }
}
