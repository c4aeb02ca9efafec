//! What happens without a player asking: time passing, bots moving and plans coming due.

use super::{Change, Next, TableTransaction};
use crate::canonical::Digest;
use crate::decide::due;
use crate::decide::notice::{Notice, NoticeKind};
use crate::engine::{CanonicalCommand, Finality, Position};
use crate::ids::UserId;
use crate::log::{Action, Actor, Via};
use crate::people::seat_names;
use crate::plans::Instructions;
use crate::prompt::MAX_TURN_COMMANDS;
use crate::rules::{Names, Seat, Seed};
use crate::table::{Status, TableError, play_commands};

/// A turn's commands, and the position that they lead to.
type ReadyTurn = (Vec<CanonicalCommand>, Box<dyn Position>);

impl TableTransaction {
    /// Does what the time has made due: expiry, timeouts and reminders.
    pub fn tick(mut self) -> Next {
        let now = self.now.as_millisecond();
        if self.table.status() == Status::Open && self.table.expiry() <= now {
            self.record(Actor::impersonal(Via::Clock), Action::Abort {})?;
        }
        let has_come = |time: Option<_>| time.is_some_and(|time| time <= now);
        for seat in self.table.waiting().iter() {
            if has_come(due::timeout(&self.table, seat)) {
                self.time_out(Actor::impersonal(Via::Clock), seat)?;
            } else if has_come(due::reminder(&self.table, &self.instructions, seat))
                && let Some(began) = self.table.wait_began(seat)
            {
                self.instructions.reminded.insert(seat, began);
                self.notify(seat, NoticeKind::Reminder);
            }
        }
        Ok(self)
    }

    /// Lets one waiting bot take a turn. It may think for a good part of a second.
    pub fn bot_turn(mut self) -> Next {
        let table = &self.table;
        let Some((seat, bot)) = table.awaited_bot() else {
            return Ok(self);
        };
        // With a chosen seed bots repeat themselves; else the secret keeps them unpredictable.
        let seed = Seed(Digest::of("parvis/bot", &[&table.seed().0]).0);
        let mut position = table.running()?.copy();
        let round = position.stage().round;
        let mut commands = Vec::new();
        while commands.len() < MAX_TURN_COMMANDS
            && position.waiting().contains(seat)
            && position.stage().round == round
        {
            let seed = seed.derive("decision", &[table.seq(), commands.len() as u32]);
            let ordered = position.standing_answer(seat, None);
            let command = ordered.unwrap_or_else(|| position.bot_answer(seat, bot, seed));
            let finality = play_commands(
                &mut *position,
                seat,
                [&*command].into_iter(),
                Names::default,
            )?;
            commands.push(command);
            if finality == Finality::Irreversible {
                break;
            }
        }
        self.record_turn(Actor::impersonal(Via::Bot), seat, commands, position)?;
        Ok(self)
    }

    pub(super) fn notify(&mut self, seat: Seat, kind: NoticeKind) {
        let user = self.table.chair(seat).user;
        self.notices
            .extend(user.map(|user| Notice { user, seat, kind }));
    }

    /// Starts a table that has filled up, plays every plan that has come due, and ends the request.
    pub fn close(mut self) -> Result<Change, TableError> {
        let table = &self.table;
        if table.status() == Status::Open
            && table.config().start_when_full
            && table.free_seat().is_none()
        {
            self.record_start(Actor::impersonal(Via::Table))?;
        }
        while self.play_in_advance()? {}
        if self.table.has_ended() {
            self.instructions = Instructions::default();
        }
        self.notices.extend(self.before.notices(&self.table));
        Ok(Change {
            table: self.table,
            instructions: self.instructions,
            entries: self.entries,
            notices: self.notices,
        })
    }

    /// Records one turn that a plan, or an order given just now, has ready. False if there is none.
    fn play_in_advance(&mut self) -> Result<bool, TableError> {
        let Some(position) = self.table.position() else {
            return Ok(false);
        };
        let (stage, phases) = (position.stage(), self.table.phases());
        self.instructions.plans.retain(|_, plan| {
            plan.lapse(stage, phases);
            plan.has_steps()
        });
        for seat in self.table.waiting().iter() {
            let Some(user) = self.table.chair(seat).awaited_user() else {
                continue;
            };
            let ready = self.ordered_turn(seat, user);
            if let Some((commands, position)) = ready.or_else(|| self.planned_turn(seat, user)) {
                let (via, user) = (Via::Plan, Some(user));
                self.record_turn(Actor { via, user }, seat, commands, position)?;
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// What the user's standing orders answer to the seat's decision.
    fn ordered_turn(&self, seat: Seat, user: UserId) -> Option<ReadyTurn> {
        let now = self.table.position()?;
        let command = self.instructions.answer(now, seat, Some(user))?;
        let mut position = now.copy();
        position.play(seat, &command).ok()?;
        Some((vec![command], position))
    }

    /// Takes the steps that are due out of the seat's plan, and tells its user if it stops.
    fn planned_turn(&mut self, seat: Seat, user: UserId) -> Option<ReadyTurn> {
        let mut plan = self.instructions.plans.remove(&seat)?;
        let mut position = self.table.position()?.copy();
        let (phases, names) = (self.table.phases(), seat_names(&self.table, &self.people));
        let was_in_force = plan.is_in_force();
        let orders_answer = |position: &dyn Position| {
            self.instructions
                .answer(position, seat, Some(user))
                .is_some()
        };
        let commands = plan.take_turn(&mut *position, seat, phases, &names, orders_answer);
        if was_in_force && let Some(why) = plan.why_stopped() {
            let why = why.to_owned();
            self.notify(seat, NoticeKind::PlanStopped { why });
        }
        if plan.has_steps() {
            self.instructions.plans.insert(seat, plan);
        }
        (!commands.is_empty()).then_some((commands, position))
    }
}
