//! What happens without a player asking: time passing, bots moving, and the end of a request.

use jiff::Timestamp;

use super::{Change, Next, TableTransaction};
use crate::bots::Bot;
use crate::canonical::Digest;
use crate::decide::due;
use crate::decide::notice::{Notice, NoticeKind};
use crate::decide::topic::Topic;
use crate::engine::{Defaults, Finality, SeatOrders};
use crate::log::{Action, Actor, Via};
use crate::plans::Instructions;
use crate::prompt::MAX_TURN_COMMANDS;
use crate::rules::{Seat, Seed};
use crate::table::{Status, TableError, play_commands};

/// A time in which the server could take no move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outage {
    pub from: Timestamp,
    pub until: Timestamp,
}

impl TableTransaction {
    /// Gives the clocks back the outages since the game's latest entry, which come oldest first.
    /// Every request does this before anything else. So the game's latest entry is then later than
    /// they are, and none is given back twice.
    pub fn after_outages(mut self, outages: &[Outage]) -> Next {
        if self.table.config().clock.is_none() {
            let created = self.table.created_at();
            let earlier = outages.partition_point(|outage| outage.until <= created);
            self.unlogged_outages = outages[earlier..].to_vec();
        }
        let latest = self.table.updated_at();
        let missed = &outages[outages.partition_point(|outage| outage.until <= latest)..];
        for run in missed.chunk_by(|one, next| next.from <= one.until) {
            let (from, until) = (run[0].from.max(latest), run[run.len() - 1].until);
            // The process that noticed it may have a clock that is a little ahead.
            self.now = self.now.max(until);
            let table = &self.table;
            if table.outage_would_change(from.as_millisecond(), until.as_millisecond()) {
                let clock = Actor::impersonal(Via::Clock);
                self.record(clock, Action::Outage { from, until })?;
                self.tell_table(Topic::Fact, None);
            }
        }
        Ok(self)
    }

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
    pub fn bot_turn(self) -> Next {
        self.turn_of_bot(|bot| bot)
    }

    /// The same, but an expert plays as `strong` does.
    pub fn bot_turn_without_expert(self) -> Next {
        self.turn_of_bot(|bot| if bot == Bot::Expert { Bot::Strong } else { bot })
    }

    fn turn_of_bot(mut self, played_as: fn(Bot) -> Bot) -> Next {
        let table = &self.table;
        let Some((seat, bot)) = table.awaited_bot() else {
            return Ok(self);
        };
        let bot = played_as(bot);
        // With a chosen seed bots repeat themselves; else the secret keeps them unpredictable.
        let seed = Seed(Digest::of("parvis/bot", &[&table.seed().0]).0);
        let mut position = table.running()?.copy();
        // A stand-in plays only the wait that was missed.
        let stretch = table.rules().stretch(&*position, seat);
        let mut commands = Vec::new();
        while commands.len() < MAX_TURN_COMMANDS
            && position.waiting().contains(seat)
            && table.rules().stretch(&*position, seat) == stretch
        {
            let seed = seed.derive("decision", &[table.seq(), commands.len() as u32]);
            let ordered = position.standing_answer(seat, SeatOrders::Default(Defaults::Bold));
            // The orders' rules of thumb are below the expert's own judgement.
            let ordered = ordered.filter(|_| bot != Bot::Expert);
            let command = ordered.unwrap_or_else(|| position.bot_answer(seat, bot, seed));
            let finality = play_commands(&mut *position, seat, [&*command].into_iter())?;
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
        if self.table.could_start() && self.table.config().start_when_full && !self.holds_start {
            self.record_start(Actor::impersonal(Via::Table))?;
        }
        self.play_in_advance()?;
        if self.table.has_ended() {
            self.instructions = Instructions::default();
            let is_overtaken = |notice: &Notice| matches!(notice.kind, NoticeKind::GameChanged(_));
            self.notices.retain(|notice| !is_overtaken(notice));
        }
        // A seat that has got more time is reminded again when that runs low.
        let (table, now) = (&self.table, Some(self.now.as_millisecond()));
        let reminded = &mut self.instructions.reminded;
        reminded.retain(|seat, _| due::reminder_time(table, *seat) <= now);
        self.notices.extend(self.before.notices(&self.table));
        Ok(Change {
            table: self.table,
            instructions: self.instructions,
            entries: self.entries,
            notices: self.notices,
        })
    }
}
