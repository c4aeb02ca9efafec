//! One request at a table: what a user or the operator can ask for.

mod absence;
mod agreeing;
mod lobby;
mod planned;
mod unasked;

use std::sync::Arc;

use jiff::Timestamp;
use serde_json::{Map, Value};

use super::notice::{Before, Notice, NoticeKind};
use super::proposal::Proposal;
use super::topic::{TableNews, Topic};
use crate::engine::{AnyRuleset, CanonicalCommand, Position, RawCommand};
use crate::ids::{GameId, UserId};
use crate::log::{Action, Actor, Entry, Sealed, Secret, Via};
use crate::people::{People, seat_names};
use crate::plans::{Instructions, PlanRequest, make_plan};
use crate::prompt::{canonicalise, prompted_seat};
use crate::rules::Seat;
use crate::table::{Activity, ErrorKind, Table, TableError, play_commands, timestamp};
use crate::text;

pub use unasked::Outage;

/// The users who may ever sit at one table.
const MAX_VISITORS: usize = 50;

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
    /// In a game without a clock, those since it was created.
    unlogged_outages: Vec<Outage>,
    /// See [`Proposal::await_entropy`].
    holds_start: bool,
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
    /// `people` names the seats in refusals, and says whose accounts are programs'.
    ///
    /// # Errors
    /// If the game is imported.
    pub fn new(
        table: Table,
        instructions: Instructions,
        people: Arc<People>,
        now: Timestamp,
    ) -> Next {
        let imported = text!("table-is-imported");
        ErrorKind::WrongStatus.unless(!table.is_imported(), imported)?;
        Ok(TableTransaction {
            // No entry may be dated before the last, which a node whose clock is ahead may have made.
            now: timestamp(now.as_millisecond()).max(table.updated_at()),
            before: Before::of(&table),
            table,
            instructions,
            people,
            unlogged_outages: Vec::new(),
            holds_start: false,
            entries: Vec::new(),
            notices: Vec::new(),
        })
    }

    /// Opens a table and seats its creator. A tournament's has none, and seats its entrants.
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
            actor: match proposal.tournament {
                Some(_) => Actor::impersonal(Via::Table),
                None => Actor::player(creator),
            },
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
        tx.holds_start = proposal.await_entropy;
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

    /// Records a user's entry, unless they have made too many of its kind.
    fn record_limited(mut self, user: UserId, action: Action) -> Next {
        let table = &self.table;
        let detail = match Activity::of(&action) {
            Some(activity) if table.has_used_up(user, activity) => activity.is_used_up(),
            _ if table.users().count() >= MAX_VISITORS && table.users().all(|u| u != user) => {
                text!("table-too-many-visitors", most = MAX_VISITORS)
            }
            _ => {
                self.record(Actor::player(user), action)?;
                return Ok(self);
            }
        };
        Err(ErrorKind::LimitReached.because(detail))
    }

    /// Tells the users of these seats of the latest entry, each of them once, but not its maker.
    fn announce(
        &mut self,
        topic: Topic,
        seats: impl IntoIterator<Item = Seat>,
        by: Option<UserId>,
    ) {
        let (entry, mut told) = (self.table.seq(), vec![by]);
        for seat in seats {
            let user = self.table.chair(seat).user;
            if !told.contains(&user) {
                told.push(user);
                self.notify(seat, NoticeKind::GameChanged(TableNews { entry, topic }));
            }
        }
    }

    /// [`announce`](Self::announce), to all who still play.
    fn tell_table(&mut self, topic: Topic, by: Option<UserId>) {
        let playing = self.table.chairs().filter(|(_, c)| c.human().is_some());
        let seats: Vec<_> = playing.map(|(seat, _)| seat).collect();
        self.announce(topic, seats, by);
    }

    /// Tells a user who no longer holds this seat of the latest entry.
    fn tell_unseated(&mut self, user: UserId, seat: Seat, topic: Topic) {
        let entry = self.table.seq();
        let kind = NoticeKind::GameChanged(TableNews { entry, topic });
        self.notices.push(Notice { user, seat, kind });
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
        play_commands(&mut *position, seat, canonical.iter().map(|c| &**c))
            .map_err(|error| error.naming(&seat_names(table, &self.people)))?;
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
            Some(plan) if paused => plan.pause(text!("plan-paused-by-you")),
            Some(plan) => plan.resume(),
            None => return Err(ErrorKind::CannotPlan.because(text!("turn-no-plan"))),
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

    /// Changes the orders that are named, and keeps the others.
    pub fn some_orders(self, user: UserId, changes: &Map<String, Value>) -> Next {
        let mut orders = self.instructions.orders(&self.table, user)?;
        for (name, value) in changes {
            orders[name] = value.clone();
        }
        self.orders(user, &orders)
    }

    /// [`orders`](Self::orders), which a game of another ruleset refuses.
    pub fn orders_if_of(self, ruleset: &AnyRuleset, user: UserId, orders: &Value) -> Next {
        let is_its_own = self.table.components().ruleset().id() == ruleset.id();
        ErrorKind::Invalid.unless(is_its_own, text!("turn-orders-of-another-game"))?;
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
}
