//! A started game, as a fold over its log.

use std::collections::BTreeMap;

use uuid::Uuid;

use super::clock::{Clock, Wait};
use super::motions::Pending;
use crate::club_life::fault::{Checked, promise};
use crate::club_life::shown::{Action, Entry, Game, Left, Millis, Time};

const MISSES_TO_FORFEIT: u8 = 3;

pub(crate) struct Model {
    pub(crate) seats: Vec<Seat>,
    pub(crate) motions: Vec<Pending>,
    pub(crate) leavers: Vec<Leaver>,
    /// Why the game must have been aborted.
    pub(crate) aborted: Option<&'static str>,
    pub(crate) last_mover: Option<usize>,
    missed: BTreeMap<Uuid, u8>,
    has_clock: bool,
}

pub(crate) struct Seat {
    pub(crate) starter: Option<Uuid>,
    pub(crate) holder: Option<Uuid>,
    pub(crate) earlier_holders: Vec<Uuid>,
    pub(crate) clock: Clock,
    pub(crate) votes: bool,
    /// A plan has played several turns in one instant, and no answer shows how many waits they were.
    pub(crate) blurred: bool,
    turns: Vec<BeforeTurn>,
}

impl Seat {
    pub(crate) fn has_been_held_by(&self, user: Uuid) -> bool {
        self.holder == Some(user) || self.earlier_holders.contains(&user)
    }
}

/// A seat that has been resigned or forfeited.
pub(crate) struct Leaver {
    pub(crate) seat: usize,
    pub(crate) how: Left,
    pub(crate) at: Millis,
}

/// What an undo puts back.
struct BeforeTurn {
    mover: Option<Uuid>,
    clock: Clock,
    missed: u8,
    passed_over: Vec<usize>,
    blurred: bool,
}

impl Model {
    /// `away_until` gives the end of a user's vacation.
    pub(crate) fn start(game: &Game, now: Millis, away_until: impl Fn(Uuid) -> Millis) -> Self {
        let seats = game.seats.iter().map(|seat| {
            let mut clock = Clock::new(game.clock, now);
            clock.go_away(seat.starter_id.map_or(0, &away_until));
            Seat {
                starter: seat.starter_id,
                holder: seat.starter_id,
                earlier_holders: Vec::new(),
                clock,
                votes: false,
                blurred: false,
                turns: Vec::new(),
            }
        });
        Self {
            seats: seats.collect(),
            motions: Vec::new(),
            leavers: Vec::new(),
            aborted: None,
            last_mover: None,
            missed: BTreeMap::new(),
            has_clock: game.clock.is_some(),
        }
    }

    pub(crate) fn left(&self, seat: usize) -> Option<Left> {
        let leaver = self.leavers.iter().find(|leaver| leaver.seat == seat);
        leaver.map(|leaver| leaver.how)
    }

    /// The seats that people still play.
    pub(crate) fn playing(&self) -> Vec<usize> {
        let plays = |seat: &usize| self.seats[*seat].holder.is_some() && self.left(*seat).is_none();
        (0..self.seats.len()).filter(plays).collect()
    }

    pub(crate) fn missed(&self, seat: usize) -> u8 {
        let holder = self.seats[seat].holder;
        holder
            .and_then(|user| self.missed.get(&user).copied())
            .unwrap_or(0)
    }

    pub(super) fn set_missed(&mut self, seat: usize, count: u8) {
        self.missed
            .extend(self.seats[seat].holder.map(|user| (user, count)));
    }

    pub(crate) fn loses_time(&self, from: Millis, until: Millis) -> bool {
        let runs = |seat: &usize| self.seats[*seat].clock.runs_within(from, until);
        self.playing().iter().any(runs)
    }

    /// Takes in the entries that have led to `game`.
    pub(crate) fn follow(&mut self, entries: &[Entry], game: &Game) -> Checked {
        let moves_position = |entry: &Entry| {
            matches!(
                entry.action,
                Action::Start {} | Action::Turn { .. } | Action::Undo { .. }
            )
        };
        for (index, entry) in entries.iter().enumerate() {
            self.apply(entry, game)?;
            let mut later = entries[index + 1..].iter();
            if moves_position(entry)
                && !later.any(|next| next.at == entry.at && moves_position(next))
            {
                self.begin_waits(entry.at, game);
            }
        }
        Ok(())
    }

    fn begin_waits(&mut self, now: Time, game: &Game) {
        for (seat, shown) in self.seats.iter_mut().zip(&game.seats) {
            if shown.waiting_since == Some(now) && seat.clock.wait.is_none() {
                seat.clock
                    .begin(now.millis(), shown.deadline.map(Time::millis));
            }
        }
    }

    fn apply(&mut self, entry: &Entry, game: &Game) -> Checked {
        let now = entry.at.millis();
        if let Action::Outage { from, until } = entry.action {
            for seat in &mut self.seats {
                seat.clock.skip(from.millis(), until.millis());
            }
            return Ok(());
        }
        self.seats
            .iter_mut()
            .for_each(|seat| seat.clock.run_to(now));
        self.lapse_pauses(now);
        let user = entry.actor.user;
        let own = self
            .seats
            .iter()
            .position(|seat| user.is_some() && seat.holder == user);
        let own = || own.unwrap_or_else(|| panic!("{entry:?} comes from no seat"));
        match entry.action {
            Action::Turn { seat } => self.turn(seat, &entry.actor.via, game),
            Action::Undo { seat } => self.undo(seat, game),
            Action::Timeout { seat } => self.time_out(seat, now)?,
            Action::Resign {} => self.leave(own(), Left::Resigned, now),
            Action::Substitute { seat } => self.hand_over(seat, user),
            Action::Vote { abort } => self.vote(own(), abort),
            Action::Vacation { until } => self.seats[own()]
                .clock
                .go_away(until.map_or(0, Time::millis)),
            Action::Motion { motion, agree } => self.answer(own(), motion, agree),
            Action::Resume {} => self.pause(now),
            Action::PlayOut {} => self.company_changes(),
            Action::Start {} | Action::Outage { .. } | Action::Other => {}
        }
        Ok(())
    }

    fn turn(&mut self, index: usize, via: &str, game: &Game) {
        if via == "bot" {
            self.seats[index].turns.clear();
        } else {
            let mut passed_over = Vec::new();
            if !self.seats[index].votes {
                passed_over.extend((0..self.seats.len()).filter(|seat| self.seats[*seat].votes));
                self.seats.iter_mut().for_each(|seat| seat.votes = false);
            }
            let missed = self.missed(index);
            self.set_missed(index, 0);
            self.last_mover = Some(index);
            let seat = &mut self.seats[index];
            let blurred = via == "plan";
            seat.blurred |= blurred && seat.clock.cap().is_some();
            seat.turns.push(BeforeTurn {
                mover: seat.holder,
                clock: seat.clock,
                missed,
                passed_over,
                blurred,
            });
            seat.clock.hear();
        }
        let clock = &mut self.seats[index].clock;
        let since = game.seats[index].waiting_since.map(Time::millis);
        if clock.wait.is_some_and(|wait| Some(wait.since) != since) {
            clock.end();
        }
    }

    fn undo(&mut self, index: usize, game: &Game) {
        let seat = &mut self.seats[index];
        // Without a turn to go back to, it reopens a choice that a bot or a standing order made.
        let Some(before) = seat.turns.pop() else {
            seat.blurred = true;
            return;
        };
        seat.blurred |= before.blurred;
        // A plan moves at the instant at which its wait begins, so `before` does not know that wait. If
        // the deadline has not moved, it is the present one, which keeps what extensions have added.
        let deadline = game.seats[index].deadline.map(Time::millis);
        let goes_on = before.blurred
            && seat.clock.cap().is_some()
            && deadline.is_some_and(|deadline| Some(deadline) == seat.clock.deadline());
        if !goes_on {
            seat.clock.rewind(before.clock);
        }
        if before.mover == seat.holder {
            self.set_missed(index, before.missed);
        }
        for voter in before.passed_over {
            self.seats[voter].votes = true;
        }
        // The waits that the turn began for others cost them nothing.
        for (other, (seat, shown)) in self.seats.iter_mut().zip(&game.seats).enumerate() {
            let shown = shown.waiting_since.map(Time::millis);
            let wait = &mut seat.clock.wait;
            wait.take_if(|wait| other != index && Some(wait.since) != shown);
        }
    }

    fn time_out(&mut self, index: usize, now: Millis) -> Checked {
        let clock = &mut self.seats[index].clock;
        let deadline = clock.deadline();
        promise!(
            "no turn is missed before its deadline",
            deadline.is_some_and(|deadline| deadline <= now),
            "seat {index} timed out at {:?}, and had until {:?}",
            Time::at(now),
            deadline.map(Time::at)
        );
        clock.wait = clock.wait.map(|wait| Wait {
            missed: true,
            ..wait
        });
        self.set_missed(index, self.missed(index) + 1);
        if self.missed(index) >= MISSES_TO_FORFEIT || !self.has_clock {
            self.leave(index, Left::Forfeited, now);
        }
        Ok(())
    }

    fn leave(&mut self, index: usize, how: Left, at: Millis) {
        self.leavers.push(Leaver {
            seat: index,
            how,
            at,
        });
        self.seats[index].clock.go_away(0);
        self.company_changes();
        if self.playing().is_empty() {
            self.aborted = Some("abandoned");
        }
    }

    fn hand_over(&mut self, index: usize, user: Option<Uuid>) {
        let seat = &mut self.seats[index];
        seat.earlier_holders.extend(seat.holder);
        seat.holder = user;
        seat.clock.go_away(0);
        self.company_changes();
    }

    /// All votes and motions lapse.
    pub(super) fn company_changes(&mut self) {
        self.motions.clear();
        self.seats.iter_mut().for_each(|seat| seat.votes = false);
        self.settle_lapsed_votes();
    }

    /// From now on, no undo brings back the votes that have been passed over.
    fn settle_lapsed_votes(&mut self) {
        for turn in self.seats.iter_mut().flat_map(|seat| &mut seat.turns) {
            turn.passed_over.clear();
        }
    }

    fn vote(&mut self, index: usize, abort: bool) {
        self.seats[index].votes = abort;
        self.settle_lapsed_votes();
        if self.playing().iter().all(|seat| self.seats[*seat].votes) {
            self.aborted = Some("agreed");
        }
    }
}
