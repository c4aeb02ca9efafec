//! What happens without a player asking: time passing, bots moving and plans coming due.

use super::{Change, Next, Sitting};
use crate::canonical::Digest;
use crate::engine::Position;
use crate::record::{Action, Actor, Via};
use crate::rules::{Names, Seat, Seed};
use crate::table::game::LONGEST_TURN;
use crate::table::turns::play_commands;
use crate::table::{Desk, Notice, NoticeKind, Refusal, Status};

impl Sitting {
    /// Does what the time has made due: expiry, timeouts and reminders.
    pub fn tick(mut self) -> Next {
        let now = self.now.as_millisecond();
        if self.table.status() == Status::Open && self.table.expiry() <= now {
            self.record(Actor::impersonal(Via::Clock), Action::Abort {})?;
        }
        for seat in self.table.waiting().iter() {
            if self.table.timeout_due(seat).is_some_and(|due| due <= now) {
                self.time_out(Actor::impersonal(Via::Clock), seat)?;
            } else if self
                .table
                .reminder_due(&self.desk, seat)
                .is_some_and(|due| due <= now)
            {
                self.desk
                    .reminded
                    .extend(self.table.spell_of(seat).map(|began| (seat, began)));
                self.notify(seat, NoticeKind::Reminder);
            }
        }
        Ok(self)
    }

    /// Lets one waiting bot take a turn. It may think for a good part of a second.
    pub fn bot_turn(mut self) -> Next {
        let table = &self.table;
        let Some((seat, bot)) = table
            .bot_seat()
            .and_then(|seat| Some((seat, table.chairs[seat].acting_bot()?)))
        else {
            return Ok(self);
        };
        // With a chosen seed bots repeat themselves; else the secret keeps them unpredictable.
        let seed = Seed(Digest::of("parvis/bot", &[&table.seed().0]).0);
        let mut position = table.running()?.copy();
        let round = position.stage().round;
        let mut commands = Vec::new();
        while commands.len() < LONGEST_TURN
            && position.waiting().contains(seat)
            && position.stage().round == round
        {
            let seed = seed.derive("decision", &[table.seq, commands.len() as u32]);
            let ordered = position.standing_answer(seat, None);
            let command = ordered.unwrap_or_else(|| position.bot_answer(seat, bot, seed));
            let irreversible = play_commands(
                &mut *position,
                seat,
                std::slice::from_ref(&command),
                &Names::default(),
            )?;
            commands.push(command.into_raw());
            if irreversible {
                break;
            }
        }
        self.record_turn(Actor::impersonal(Via::Bot), seat, commands, position)?;
        Ok(self)
    }

    pub(super) fn notify(&mut self, seat: Seat, kind: NoticeKind) {
        let user = self.table.chairs[seat].user;
        self.notices
            .extend(user.map(|user| Notice { user, seat, kind }));
    }

    /// Starts a table that has filled up, plays every plan that has come due, and ends the request.
    pub fn close(mut self) -> Result<Change, Refusal> {
        let table = &self.table;
        if table.status() == Status::Open
            && table.terms.start_when_full
            && table.free_seat().is_none()
        {
            self.record_start(Actor::impersonal(Via::Table))?;
        }
        while self.play_in_advance()? {}
        if self.table.has_ended() {
            self.desk = Desk::default();
        }
        self.notices.extend(self.table.notices_since(&self.earlier));
        Ok(Change {
            table: self.table,
            desk: self.desk,
            entries: self.entries,
            notices: self.notices,
        })
    }

    /// Records one turn that a plan, or an order given just now, has ready. False if there is none.
    fn play_in_advance(&mut self) -> Result<bool, Refusal> {
        let Some(now) = self
            .table
            .position
            .clone()
            .filter(|_| !self.table.has_ended())
        else {
            return Ok(false);
        };
        let phases = self.table.components.ruleset().about.phases;
        self.desk.plans.retain(|_, plan| {
            plan.lapse(now.stage(), phases);
            !plan.steps.is_empty()
        });
        for seat in now.waiting().iter() {
            let Some(user) = self.table.chairs[seat].awaited_user() else {
                continue;
            };
            let actor = Actor {
                via: Via::Plan,
                user: Some(user),
            };
            if let Some(command) = self.desk.answer(&*now, seat, Some(user)) {
                let (mut position, commands) = (now.copy(), vec![command]);
                if play_commands(&mut *position, seat, &commands, &Names::default()).is_ok() {
                    return self
                        .record_turn(actor, seat, commands, position)
                        .map(|()| true);
                }
            }
            let Some(mut plan) = self.desk.plans.remove(&seat) else {
                continue;
            };
            let (mut position, names) = (now.copy(), self.table.names(&self.people));
            let was_in_force = plan.stopped.is_none();
            let orders_answer =
                |position: &dyn Position| self.desk.answer(position, seat, Some(user)).is_some();
            let commands = plan.take_turn(&mut *position, seat, phases, &names, orders_answer);
            if let Some(why) = plan.stopped.clone().filter(|_| was_in_force) {
                self.notify(seat, NoticeKind::PlanStopped { why });
            }
            if !plan.steps.is_empty() {
                self.desk.plans.insert(seat, plan);
            }
            if !commands.is_empty() {
                return self
                    .record_turn(actor, seat, commands, position)
                    .map(|()| true);
            }
        }
        Ok(false)
    }
}
