//! Deciding which entries a request makes, and what they set off.

mod upkeep;

use std::sync::Arc;

use jiff::Timestamp;
use serde_json::Value;
use uuid::Uuid;

use super::clock::timestamp;
use super::notice::Earlier;
use super::turns::play_commands;
use super::{
    Desk, Keep, Notice, NoticeKind, People, PlanRequest, Proposal, Reason, Refusal, Status, Table,
};
use crate::engine::Position;
use crate::record::{Action, Actor, Entry, Sealed, Secret, Via};
use crate::rules::Seat;

/// The entries other than turns that one user may add to a game. Leaving is always possible.
const MOST_SIDE_ENTRIES: u32 = 200;
/// The users who may ever sit at one table.
const MOST_VISITORS: usize = 50;
const LONGEST_ENTROPY: usize = 200;

/// One request at a table. Its methods take it by value, so a refusal leaves nothing behind;
/// [`close`](Self::close) gives what is to be stored, all or nothing.
pub struct Sitting {
    table: Table,
    desk: Desk,
    people: People,
    now: Timestamp,
    earlier: Earlier,
    entries: Vec<Sealed>,
    notices: Vec<Notice>,
}

/// The result of a request.
#[non_exhaustive]
pub struct Change {
    pub table: Table,
    pub desk: Desk,
    /// The new entries, the last of which is the table's.
    pub entries: Vec<Sealed>,
    pub notices: Vec<Notice>,
}

type Next = Result<Sitting, Refusal>;

impl Sitting {
    pub fn new(table: Table, desk: Desk, people: &People, now: Timestamp) -> Sitting {
        Sitting {
            // Another server's clock may be ahead of ours.
            now: timestamp(now.as_millisecond()).max(table.at),
            earlier: Earlier::of(&table),
            table,
            desk,
            people: people.clone(),
            entries: Vec::new(),
            notices: Vec::new(),
        }
    }

    /// Opens a table and seats its creator.
    pub fn create(
        game: Uuid,
        secret: Secret,
        creator: Uuid,
        proposal: &Proposal,
        people: &People,
        now: Timestamp,
    ) -> Next {
        let terms = Arc::new(proposal.terms()?);
        let entry = Entry {
            seq: 0,
            at: timestamp(now.as_millisecond()),
            actor: Actor::player(creator),
            action: Action::Create {
                game,
                commitment: secret.commitment(),
                terms,
            },
        };
        let sealed = secret.seal(Sealed::ORIGIN, &entry);
        let table = Table::open(secret, &proposal.components, entry, sealed.hash)?;
        let mut sitting = Sitting::new(table, Desk::default(), people, now);
        sitting.entries.push(sealed);
        proposal
            .own_seats
            .iter()
            .try_fold(sitting, |sitting, seat| sitting.join(creator, Some(*seat)))
    }

    /// The table as the request has left it so far.
    pub fn table(&self) -> &Table {
        &self.table
    }

    fn record(&mut self, actor: Actor, action: Action) -> Result<(), Refusal> {
        let entry = Entry {
            seq: self.table.seq + 1,
            at: self.now,
            actor,
            action,
        };
        let sealed = self.table.secret.seal(self.table.hash, &entry);
        self.table.apply(entry, sealed.hash, Keep::ALL)?;
        self.entries.push(sealed);
        Ok(())
    }

    /// Records an entry that a user could otherwise repeat without end.
    fn record_limited(mut self, user: Uuid, action: Action) -> Next {
        let visitors = &self.table.visitors;
        match visitors.iter().find(|(visitor, _)| *visitor == user) {
            Some((_, MOST_SIDE_ENTRIES..)) => {
                let detail = format!(
                    "One player can undo, vote, join or pause {MOST_SIDE_ENTRIES} times a game."
                );
                return Err(Reason::LimitReached.because(detail));
            }
            None if visitors.len() >= MOST_VISITORS => {
                let detail =
                    format!("{MOST_VISITORS} players have sat at this table, which is the limit.");
                return Err(Reason::LimitReached.because(detail));
            }
            _ => self.record(Actor::player(user), action)?,
        }
        Ok(self)
    }

    /// Takes the given seat, or the first that is free.
    pub fn join(self, user: Uuid, seat: Option<Seat>) -> Next {
        let full = || match self.table.seat_of(user) {
            Some(_) => Reason::AlreadySeated.because("You already have a seat in this game."),
            None => Reason::SeatTaken.because("The table is full."),
        };
        let seat = seat.or(self.table.free_seat()).ok_or_else(full)?;
        self.record_limited(user, Action::Join { seat })
    }

    pub fn leave(mut self, user: Uuid) -> Next {
        self.record(Actor::player(user), Action::Leave {})?;
        self.desk.orders.remove(&user);
        Ok(self)
    }

    pub fn add_entropy(self, user: Uuid, entropy: &str) -> Next {
        if !(1..=LONGEST_ENTROPY).contains(&entropy.chars().count()) {
            return Err(
                Reason::Invalid.because(format!("Entropy has 1 to {LONGEST_ENTROPY} characters."))
            );
        }
        self.record_limited(
            user,
            Action::Entropy {
                entropy: entropy.to_owned(),
            },
        )
    }

    /// Starts a full table that waits for its creator.
    pub fn start(mut self, user: Uuid) -> Next {
        self.record_start(Actor::player(user))?;
        Ok(self)
    }

    fn record_start(&mut self, actor: Actor) -> Result<(), Refusal> {
        let (chairs, mut position) = self.table.opening()?;
        let answers = self.desk.answer_all(&mut *position, &chairs);
        self.record(actor, Action::Start { answers })
    }

    /// Plays a turn, and with it sets the plan for what follows.
    pub fn turn(
        mut self,
        user: Uuid,
        prompt: &str,
        commands: &[Value],
        plan: Option<&PlanRequest>,
    ) -> Next {
        let seat = self.table.prompted_seat(user, prompt)?;
        let commands = self.table.spell(commands)?;
        let mut position = self.table.running()?.copy();
        play_commands(
            &mut *position,
            seat,
            &commands,
            &self.table.names(&self.people),
        )?;
        // Checked before the turn, or a refusal would tell what the turn draws.
        if let Some(request) = plan {
            let plan = self
                .table
                .make_plan(&self.desk, seat, &commands, request, &self.people)?;
            self.desk.plans.insert(seat, plan);
        }
        self.desk
            .plans
            .retain(|owner, plan| *owner != seat || plan.stopped.is_none());
        self.record_turn(Actor::player(user), seat, commands, position)?;
        Ok(self)
    }

    /// Records commands that have led to `position`, with what standing orders answer there.
    fn record_turn(
        &mut self,
        actor: Actor,
        seat: Seat,
        commands: Vec<Value>,
        mut position: Box<dyn Position>,
    ) -> Result<(), Refusal> {
        let answers = self.desk.answer_all(&mut *position, &self.table.chairs);
        self.record(
            actor,
            Action::Turn {
                seat,
                commands,
                answers,
            },
        )
    }

    /// Replaces a user's plan; one without steps removes it.
    pub fn plan(mut self, user: Uuid, request: &PlanRequest) -> Next {
        let seat = self.table.playing_seat(user)?;
        let plan = self
            .table
            .make_plan(&self.desk, seat, &[], request, &self.people)?;
        self.desk.plans.insert(seat, plan);
        Ok(self)
    }

    pub fn orders(mut self, user: Uuid, orders: &Value) -> Next {
        self.table.playing_seat(user)?;
        if self.table.has_ended() {
            self.table.running()?;
        }
        let orders = self.table.components.ruleset().read_orders(orders);
        self.desk.orders.insert(
            user,
            orders.map_err(|cause| Reason::Invalid.because(cause.to_string()))?,
        );
        Ok(self)
    }

    /// Takes back the user's last turn or secret choice, and the plan that built on it.
    pub fn undo(mut self, user: Uuid) -> Next {
        let table = &self.table;
        let rewindable = table
            .seats_of(user)
            .find(|seat| table.rewinds.are_open_to(*seat));
        let retractable = table.seats_of(user).find(|seat| table.can_retract(*seat));
        let seat = rewindable
            .or(retractable)
            .unwrap_or(table.playing_seat(user)?);
        self.desk.plans.remove(&seat);
        match (rewindable, retractable) {
            (None, Some(_)) => self.record_limited(user, Action::Retract { seat }),
            _ => self.record_limited(user, Action::Undo { seat }),
        }
    }

    pub fn resign(mut self, user: Uuid) -> Next {
        self.record(Actor::player(user), Action::Resign {})?;
        Ok(self)
    }

    /// Takes a user out of the game for good, with their plans and orders: they leave or resign.
    pub fn withdraw(mut self, user: Uuid) -> Next {
        self.desk.orders.remove(&user);
        for seat in self.table.seats_of(user) {
            self.desk.plans.remove(&seat);
        }
        match self.table.status() {
            _ if self.table.playing_seat(user).is_err() => Ok(self),
            Status::Open => self.leave(user),
            _ => self.resign(user),
        }
    }

    pub fn vote(self, user: Uuid, abort: bool) -> Next {
        let seat = self.table.playing_seat(user)?;
        self.table.running()?;
        if self.table.chairs[seat].votes_to_abort == abort {
            return Ok(self);
        }
        self.record_limited(user, Action::Vote { abort })
    }

    /// Claims another seat's overdue turn for the bot; without a clock, the silent seat itself.
    pub fn claim(mut self, user: Uuid, seat: Seat) -> Next {
        self.time_out(Actor::player(user), seat)?;
        Ok(self)
    }

    fn time_out(&mut self, actor: Actor, seat: Seat) -> Result<(), Refusal> {
        self.record(actor, Action::Timeout { seat })?;
        self.desk.plans.remove(&seat);
        self.notify(seat, NoticeKind::Timeout);
        Ok(())
    }

    /// Hands a seat to `user`. The caller has checked that `from` agrees.
    pub fn substitute(mut self, user: Uuid, seat: Seat, from: Uuid) -> Next {
        let still_theirs = self.table.chair(seat)?.user == Some(from);
        Reason::SeatTaken.unless(still_theirs, "That seat is no longer on offer.")?;
        self.desk.plans.remove(&seat);
        self.desk.reminded.remove(&seat);
        if self.table.seats_of(from).count() == 1 {
            self.desk.orders.remove(&from);
        }
        self.record_limited(user, Action::Substitute { seat })
    }

    /// Pauses a user's clock, or lets it run again. Does nothing where that would change nothing.
    pub fn vacation(self, user: Uuid, until: Option<Timestamp>) -> Next {
        let chair = &self.table.chairs[self.table.playing_seat(user)?];
        if self
            .table
            .vacation_would_change(chair, until, self.now.as_millisecond())
        {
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
