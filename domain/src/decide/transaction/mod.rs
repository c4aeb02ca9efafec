//! One request at a table: what a user or the operator can ask for.

mod planned;
mod unasked;

use std::sync::Arc;

use jiff::Timestamp;
use serde_json::Value;

use super::notice::{Before, Notice, NoticeKind};
use super::proposal::Proposal;
use crate::engine::{AnyRuleset, CanonicalCommand, Position, RawCommand};
use crate::ids::{GameId, UserId};
use crate::log::{Action, Actor, Entry, Sealed, Secret, Via};
use crate::people::{People, seat_names};
use crate::plans::{Instructions, PAUSED, PlanRequest, make_plan};
use crate::prompt::{canonicalise, prompted_seat};
use crate::rules::Seat;
use crate::table::{ErrorKind, Status, Table, TableError, play_commands, timestamp};

/// The entries other than turns that one user may add to a game. Leaving is always possible.
const MAX_SIDE_ENTRIES: u32 = 200;
/// The users who may ever sit at one table.
const MAX_VISITORS: usize = 50;
const MAX_ENTROPY_CHARS: usize = 200;

/// One request at a table. Its methods take it by value, so a refusal leaves nothing behind;
/// [`close`](Self::close) gives what is to be stored, all or nothing.
///
/// # Errors
/// Every method refuses with a [`TableError`], whose kind says why and whose detail says what to change.
pub struct TableTransaction {
    table: Table,
    instructions: Instructions,
    people: Arc<People>,
    now: Timestamp,
    before: Before,
    entries: Vec<Sealed>,
    notices: Vec<Notice>,
}

/// The result of a request.
pub struct Change {
    pub table: Table,
    pub instructions: Instructions,
    /// The new entries, the last of which is the table's.
    pub entries: Vec<Sealed>,
    pub notices: Vec<Notice>,
}

type Next = Result<TableTransaction, TableError>;

impl TableTransaction {
    /// `people` names the seats in refusals and in plans' labels.
    ///
    /// # Errors
    /// If the game is imported.
    pub fn new(
        table: Table,
        instructions: Instructions,
        people: Arc<People>,
        now: Timestamp,
    ) -> Next {
        let imported = "An imported game can only be viewed and forked.";
        ErrorKind::WrongStatus.unless(!table.is_imported(), imported)?;
        Ok(TableTransaction {
            // No entry may be dated before the last, which a node whose clock is ahead may have made.
            now: timestamp(now.as_millisecond()).max(table.updated_at()),
            before: Before::of(&table),
            table,
            instructions,
            people,
            entries: Vec::new(),
            notices: Vec::new(),
        })
    }

    /// Opens a table and seats its creator.
    pub fn create(
        game: GameId,
        secret: Secret,
        creator: UserId,
        proposal: &Proposal,
        people: Arc<People>,
        now: Timestamp,
    ) -> Next {
        let config = Arc::new(proposal.config()?);
        let entry = Entry {
            seq: 0,
            at: timestamp(now.as_millisecond()),
            actor: Actor::player(creator),
            action: Action::Create {
                game,
                commitment: secret.commitment(),
                config,
            },
        };
        let sealed = secret.seal(Sealed::ORIGIN, &entry);
        let table = Table::open(secret, &proposal.components, entry, sealed.hash)?;
        let mut tx = TableTransaction::new(table, Instructions::default(), people, now)?;
        tx.entries.push(sealed);
        proposal
            .own_seats
            .iter()
            .try_fold(tx, |tx, seat| tx.join(creator, Some(*seat)))
    }

    /// The table as the request has left it so far.
    pub fn table(&self) -> &Table {
        &self.table
    }

    fn record(&mut self, actor: Actor, action: Action) -> Result<(), TableError> {
        let entry = Entry {
            seq: self.table.seq() + 1,
            at: self.now,
            actor,
            action,
        };
        self.entries.push(self.table.append(entry)?);
        Ok(())
    }

    /// Records an entry that a user could otherwise repeat without end.
    fn record_limited(mut self, user: UserId, action: Action) -> Next {
        match self.table.side_entries(user) {
            Some(MAX_SIDE_ENTRIES..) => {
                let detail = format!(
                    "One player can undo, vote, join or pause {MAX_SIDE_ENTRIES} times a game."
                );
                return Err(ErrorKind::LimitReached.because(detail));
            }
            None if self.table.users().count() >= MAX_VISITORS => {
                let detail =
                    format!("{MAX_VISITORS} players have sat at this table, which is the limit.");
                return Err(ErrorKind::LimitReached.because(detail));
            }
            _ => self.record(Actor::player(user), action)?,
        }
        Ok(self)
    }

    /// Takes the given seat, or the first that is free.
    pub fn join(self, user: UserId, seat: Option<Seat>) -> Next {
        let full = || match self.table.seat_of(user) {
            Some(_) => ErrorKind::AlreadySeated.because("You already have a seat in this game."),
            None => ErrorKind::SeatTaken.because("The table is full."),
        };
        let seat = seat.or(self.table.free_seat()).ok_or_else(full)?;
        self.record_limited(user, Action::Join { seat })
    }

    pub fn leave(mut self, user: UserId) -> Next {
        self.record(Actor::player(user), Action::Leave {})?;
        self.instructions.orders.remove(&user);
        Ok(self)
    }

    pub fn add_entropy(self, user: UserId, entropy: &str) -> Next {
        if !(1..=MAX_ENTROPY_CHARS).contains(&entropy.chars().count()) {
            return Err(ErrorKind::Invalid
                .because(format!("Entropy has 1 to {MAX_ENTROPY_CHARS} characters.")));
        }
        self.record_limited(
            user,
            Action::Entropy {
                entropy: entropy.to_owned(),
            },
        )
    }

    /// Starts a full table that waits for its creator.
    pub fn start(mut self, user: UserId) -> Next {
        self.record_start(Actor::player(user))?;
        Ok(self)
    }

    fn record_start(&mut self, actor: Actor) -> Result<(), TableError> {
        let (chairs, mut position) = self.table.opening()?;
        let answers = self
            .instructions
            .answer_all(&self.table, &mut *position, |seat| chairs[seat].human());
        self.record(actor, Action::Start { answers })
    }

    /// Plays a turn, and with it sets the plan for what follows.
    pub fn turn(
        mut self,
        user: UserId,
        prompt: &str,
        commands: &[RawCommand],
        plan: Option<&PlanRequest>,
    ) -> Next {
        let table = &self.table;
        let seat = prompted_seat(table, user, prompt)?;
        let canonical = canonicalise(table, commands)?;
        let mut position = table.running()?.copy();
        let names = || seat_names(table, &self.people);
        play_commands(&mut *position, seat, canonical.iter().map(|c| &**c), names)?;
        // A refused plan refuses the turn too. Were it checked against the position after the turn,
        // its refusal would tell for free what the turn draws; so it starts from the one before.
        if let Some(request) = plan {
            let plan = make_plan(
                table,
                &self.instructions,
                seat,
                commands,
                request,
                &self.people,
            )?;
            self.instructions.plans.insert(seat, plan);
        }
        self.instructions.reports.remove(&seat);
        if plan.is_none() {
            self.make_way(seat, &canonical);
        }
        self.record_turn(Actor::player(user), seat, canonical, position)?;
        Ok(self)
    }

    /// Records commands that have led to `position`, with what standing orders answer there.
    fn record_turn(
        &mut self,
        actor: Actor,
        seat: Seat,
        commands: Vec<CanonicalCommand>,
        mut position: Box<dyn Position>,
    ) -> Result<(), TableError> {
        let answers = self
            .instructions
            .answer_all(&self.table, &mut *position, |seat| {
                self.table.chair(seat).human()
            });
        self.record(
            actor,
            Action::Turn {
                seat,
                commands: commands
                    .into_iter()
                    .map(CanonicalCommand::into_raw)
                    .collect(),
                answers,
            },
        )
    }

    /// Replaces a user's plan; one without steps removes it.
    pub fn plan(mut self, user: UserId, request: &PlanRequest) -> Next {
        let seat = self.table.playing_seat(user)?;
        let plan = make_plan(
            &self.table,
            &self.instructions,
            seat,
            &[],
            request,
            &self.people,
        )?;
        self.instructions.plans.insert(seat, plan);
        Ok(self)
    }

    /// Pauses a user's plan, or lets one that is paused or has stopped play on.
    pub fn set_paused(mut self, user: UserId, paused: bool) -> Next {
        let seat = self.table.playing_seat(user)?;
        self.table.running()?;
        let plan = self.instructions.plans.get_mut(&seat);
        match plan.filter(|plan| plan.has_steps()) {
            Some(plan) if paused => plan.pause(PAUSED),
            Some(plan) => plan.resume(),
            None => return Err(ErrorKind::CannotPlan.because("You have no plan in this game.")),
        }
        Ok(self)
    }

    pub fn orders(mut self, user: UserId, orders: &Value) -> Next {
        self.table.playing_seat(user)?;
        if self.table.has_ended() {
            return Err(self.table.status().is_wrong());
        }
        let (ruleset, rules) = (self.table.components().ruleset(), self.table.rules());
        let orders = ruleset.read_orders(orders, rules.default_orders)?;
        self.instructions.orders.insert(user, orders);
        Ok(self)
    }

    /// [`orders`](Self::orders), which a game of another ruleset refuses.
    pub fn orders_if_of(self, ruleset: &AnyRuleset, user: UserId, orders: &Value) -> Next {
        let is_its_own = self.table.components().ruleset().id() == ruleset.id();
        ErrorKind::Invalid.unless(is_its_own, "Those orders are for another game.")?;
        self.orders(user, orders)
    }

    /// Takes back the user's last turn or secret choice, and pauses the plan that built on it.
    pub fn undo(self, user: UserId) -> Next {
        let table = &self.table;
        let rewindable = table.seats_of(user).find(|seat| table.can_rewind(*seat));
        let retractable = table.seats_of(user).find(|seat| table.can_retract(*seat));
        let seat = rewindable
            .or(retractable)
            .unwrap_or(table.playing_seat(user)?);
        let mut undone = match (rewindable, retractable) {
            (None, Some(_)) => self.record_limited(user, Action::Retract { seat }),
            _ => self.record_limited(user, Action::Undo { seat }),
        }?;
        undone.follow_undo(seat);
        Ok(undone)
    }

    pub fn resign(mut self, user: UserId) -> Next {
        self.record(Actor::player(user), Action::Resign {})?;
        for seat in self.table.seats_of(user) {
            self.instructions.forget(seat);
        }
        Ok(self)
    }

    /// Takes a user out of the game for good, with their plans and orders: they leave or resign.
    pub fn withdraw(mut self, user: UserId) -> Next {
        self.instructions.orders.remove(&user);
        for seat in self.table.seats_of(user) {
            self.instructions.forget(seat);
        }
        match self.table.status() {
            _ if self.table.playing_seat(user).is_err() => Ok(self),
            Status::Open => self.leave(user),
            _ => self.resign(user),
        }
    }

    pub fn vote(self, user: UserId, abort: bool) -> Next {
        let seat = self.table.playing_seat(user)?;
        self.table.running()?;
        if self.table.chair(seat).votes_to_abort == abort {
            return Ok(self);
        }
        self.record_limited(user, Action::Vote { abort })
    }

    /// Claims another seat's overdue turn for the bot; without a clock, the silent seat itself.
    pub fn claim(mut self, user: UserId, seat: Seat) -> Next {
        self.time_out(Actor::player(user), seat)?;
        Ok(self)
    }

    fn time_out(&mut self, actor: Actor, seat: Seat) -> Result<(), TableError> {
        self.record(actor, Action::Timeout { seat })?;
        self.remove_plan(seat, "Your time ran out.");
        self.notify(seat, NoticeKind::Timeout);
        Ok(())
    }

    /// Hands a seat to `user`. The caller has checked that `from` agrees.
    pub fn substitute(mut self, user: UserId, seat: Seat, from: UserId) -> Next {
        let still_theirs = self.table.checked_chair(seat)?.user == Some(from);
        ErrorKind::SeatTaken.unless(still_theirs, "That seat is no longer on offer.")?;
        self.instructions.forget(seat);
        self.instructions.reminded.remove(&seat);
        if self.table.seats_of(from).count() == 1 {
            self.instructions.orders.remove(&from);
        }
        self.record_limited(user, Action::Substitute { seat })
    }

    /// Pauses a user's clock, or lets it run again. Does nothing where that would change nothing.
    pub fn vacation(self, user: UserId, until: Option<Timestamp>) -> Next {
        let (seat, now) = (self.table.playing_seat(user)?, self.now.as_millisecond());
        if self.table.vacation_would_change(seat, until, now) {
            return self.record_limited(user, Action::Vacation { until });
        }
        Ok(self)
    }

    /// Calls the game off in the operator's name.
    pub fn abort(mut self) -> Next {
        self.record(Actor::impersonal(Via::Operator), Action::Abort {})?;
        Ok(self)
    }
}
