//! Steps that concern an account, and so all of its tables.

use serde_json::{Value, json};
use uuid::Uuid;

use super::Act;
use crate::club_life::club::Club;
use crate::club_life::fault::Checked;
use crate::club_life::shown::{DAY, HOUR, Time};
use crate::club_life::steps::{Kind, MEMBERS};
use crate::club_life::story::span;

impl Club<'_> {
    pub(super) fn in_life(&mut self, kind: Kind, Act { user, mut dice, .. }: Act) -> Checked {
        let (name, member) = (self.name(user), self.people[&user].member);
        if !matches!(kind, Kind::Travel | Kind::Return) {
            self.read_all_post()?;
        }
        match kind {
            Kind::Travel => {
                let length = dice.pick(&[9 * HOUR, 2 * DAY, 6 * DAY, 20 * DAY]);
                self.story
                    .tell(format!("{name} goes on vacation for {}", span(length)));
                let until = self.now() + length;
                self.demand(
                    Some(user),
                    "PUT /v1/me/vacation",
                    json!({"until": Time::at(until)}),
                )?;
                self.person_mut(user).away_until = until;
                for table in 0..self.tables.len() {
                    if let Some(seat) = self.tables[table]
                        .as_ref()
                        .and_then(|table| table.game.seat_of(user))
                    {
                        self.note_lateness(table, seat, user);
                    }
                }
            }
            Kind::Return => {
                self.story.tell(format!("{name} comes back early"));
                self.demand(Some(user), "DELETE /v1/me/vacation", Value::Null)?;
                self.person_mut(user).away_until = 0;
            }
            Kind::Block => {
                let other = self.member((member + 1 + dice.below(MEMBERS - 1)) % MEMBERS)?;
                self.story
                    .tell(format!("{name} blocks {}", self.name(other)));
                let route = format!("PUT /v1/me/blocks/{other}");
                self.demand(Some(user), &route, Value::Null)?;
                self.blocks.insert((user, other));
            }
            Kind::Unblock => {
                let (_, other) = *self
                    .blocks
                    .iter()
                    .find(|(blocker, _)| *blocker == user)
                    .unwrap();
                self.story
                    .tell(format!("{name} unblocks {}", self.name(other)));
                self.demand(
                    Some(user),
                    &format!("DELETE /v1/me/blocks/{other}"),
                    Value::Null,
                )?;
                self.blocks.remove(&(user, other));
            }
            Kind::Ban => {
                self.story.tell(format!("{name} is banned"));
                self.server.run(&["admin", "ban", &name]).succeeds();
                self.person_mut(user).banned = true;
            }
            Kind::Unban => {
                self.story.tell(format!("{name}'s ban is lifted"));
                self.server.run(&["admin", "unban", &name]).succeeds();
                self.person_mut(user).banned = false;
                self.log_in(user)?;
            }
            Kind::Erase => {
                self.story.tell(format!("{name} erases the account"));
                self.demand(Some(user), "DELETE /v1/me", Value::Null)?;
                // What was sent while the account still existed may name it, or go to it.
                self.read_all_post()?;
                self.person_mut(user).erased = true;
                self.members[member] = None;
                self.blocks
                    .retain(|(one, other)| user != *one && user != *other);
                self.check_database_for_erased_names()?;
            }
            _ => unreachable!(),
        }
        if matches!(kind, Kind::Ban | Kind::Erase) {
            self.roster.depart(user);
            self.roster
                .removed
                .retain(|other| *other != user || kind == Kind::Ban);
            self.check_roster(&[])?;
            self.await_tournaments()?;
        }
        for index in 0..self.tables.len() {
            let concerned = self.tables[index]
                .as_ref()
                .is_some_and(|table| table.ever_seated.contains(&user));
            if concerned {
                self.watch(index, None)?;
            }
        }
        Ok(())
    }

    /// A clock that has run out cannot be paused.
    pub(super) fn note_lateness(&mut self, table: usize, seat: usize, user: Uuid) {
        let now = self.now();
        let table = self.table_mut(table);
        if table.game.seats[seat]
            .deadline
            .is_some_and(|deadline| deadline.millis() <= now)
        {
            table.too_late.insert(user);
        } else {
            table.too_late.remove(&user);
        }
    }
}
