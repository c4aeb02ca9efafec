//! Turns and taking them back.

use std::sync::Arc;

use serde_json::Value;
use uuid::Uuid;

use super::{Ending, Keep, Reason, Refusal, Table};
use crate::engine::{Events, Finality, Position};
use crate::record::{Actor, Answer, Via};
use crate::rules::{Names, Seat, Seats};

/// How many turns in a row can be taken back. Old logs rely on at least this many.
const DEEPEST_UNDO: usize = 16;

/// The positions before the latest turns, while they are all one seat's and showed nothing.
#[derive(Clone, Default)]
pub(super) struct Rewinds {
    seat: Seat,
    positions: Vec<Arc<dyn Position>>,
}

impl Rewinds {
    pub(super) fn clear(&mut self) {
        self.positions.clear();
    }

    pub(super) fn are_open_to(&self, seat: Seat) -> bool {
        self.seat == seat && !self.positions.is_empty()
    }

    fn push(&mut self, seat: Seat, position: Arc<dyn Position>) {
        if self.seat != seat {
            self.clear();
        } else if self.positions.len() == DEEPEST_UNDO {
            self.positions.remove(0);
        }
        self.seat = seat;
        self.positions.push(position);
    }
}

/// Says which command of a turn is meant, if there are several.
pub(super) fn illegal(index: usize, of: usize, cause: &str) -> Refusal {
    Reason::IllegalCommand.because(match of {
        1 => cause.to_owned(),
        _ => format!("Command {} of {of}: {cause}", index + 1),
    })
}

/// Plays a turn's commands and says whether the last was irreversible.
pub(super) fn play_commands(
    position: &mut dyn Position,
    seat: Seat,
    commands: &[Value],
    names: &Names,
) -> Result<bool, Refusal> {
    let mut irreversible = false;
    for (index, command) in commands.iter().enumerate() {
        if irreversible {
            // Refused unread: whether it is legal would tell what the command before it drew.
            let cause = "It draws or shows something hidden, so it must be the last of its turn.";
            return Err(illegal(index - 1, commands.len(), cause));
        }
        let played = position.play(seat, command);
        irreversible = played
            .map_err(|error| illegal(index, commands.len(), &position.explain(&error, names)))?
            == Finality::Irreversible;
    }
    Ok(irreversible)
}

/// Plays what standing orders answered and says whether any of it was irreversible.
pub(super) fn play_answers(
    position: &mut dyn Position,
    answers: &[Answer],
) -> Result<bool, Refusal> {
    answers.iter().try_fold(false, |irreversible, answer| {
        match position.play(answer.seat, &answer.command) {
            Ok(this_one) => Ok(irreversible || this_one == Finality::Irreversible),
            Err(error) => Err(Reason::IllegalCommand.because(format!(
                "A standing order: {}",
                position.explain(&error, &Names::default())
            ))),
        }
    })
}

impl Table {
    /// The position of a running game, copied first if another table shares it.
    fn position_mut(&mut self) -> &mut dyn Position {
        let position = self.position.as_mut().expect("the game is running");
        if Arc::get_mut(position).is_none() {
            *position = Arc::from(position.copy());
        }
        Arc::get_mut(position).expect("a fresh copy is not shared")
    }

    pub(super) fn turn(
        &mut self,
        actor: Actor,
        seat: Seat,
        commands: &[Value],
        answers: &[Answer],
        keep: Keep,
    ) -> Result<Option<Box<dyn Events>>, Refusal> {
        self.running()?;
        let chair = self.chair(seat)?;
        let entitled = match actor.via {
            Via::Player | Via::Plan => actor.user.is_some() && actor.user == chair.awaited_user(),
            Via::Bot => actor.user.is_none() && chair.acting_bot().is_some(),
            _ => false,
        };
        Reason::NotYourTurn.unless(entitled, "The seat was not waiting for that actor.")?;
        Reason::Invalid.unless(!commands.is_empty(), "A turn needs at least one command.")?;

        let before = self
            .position
            .clone()
            .filter(|_| keep.rewind && actor.via != Via::Bot);
        let position = self.position_mut();
        if keep.events {
            position.record_events();
        }
        let irreversible = play_commands(position, seat, commands, &Names::default())?
            | play_answers(position, answers)?;
        let events = position.take_events();
        let movers: Seats = answers
            .iter()
            .map(|answer| answer.seat)
            .chain([seat])
            .collect();
        match before {
            Some(before) if !irreversible && movers == Seats::only(seat) => {
                self.rewinds.push(seat, before)
            }
            _ => self.rewinds.clear(),
        }

        let (seq, now) = (self.seq, self.now());
        let chair = &mut self.chairs[seat];
        if actor.via != Via::Bot {
            chair.missed = 0;
            chair.timer.heard_from(now);
        }
        if actor.via == Via::Player {
            chair.last_turn = Some(seq);
        }
        self.follow_position(movers);
        Ok(events)
    }

    /// Begins and ends spells, opens prompts, and ends the game, as the position now requires.
    pub(super) fn follow_position(&mut self, movers: Seats) {
        let position = self.position.as_deref().expect("the game has started");
        let (waiting, round, now) = (position.waiting(), position.stage().round, self.now());
        for (seat, chair) in Seat::all(self.terms.seats).zip(&mut self.chairs) {
            let waits = waiting.contains(seat);
            if chair
                .timer
                .spell
                .is_some_and(|spell| !waits || spell.round != round)
            {
                chair.timer.end(now);
            }
            if waits && (chair.timer.spell.is_none() || movers.contains(seat)) {
                chair.asked_at = self.seq;
            }
            if waits && chair.timer.spell.is_none() {
                chair.timer.begin(self.seq, round, now);
            }
        }
        if waiting.is_empty() {
            self.ending = position.outcome().map(Ending::Finished);
            self.rewinds.clear();
        }
    }

    pub(super) fn can_retract(&self, seat: Seat) -> bool {
        let chair = &self.chairs[seat];
        let own_choice = chair.missed == 0 && chair.acting_bot().is_none();
        own_choice
            && self
                .running()
                .is_ok_and(|position| position.can_retract(seat))
    }

    pub(super) fn can_undo(&self, seat: Seat) -> bool {
        !self.has_ended() && self.rewinds.are_open_to(seat) || self.can_retract(seat)
    }

    fn check_undo(
        &self,
        user: Uuid,
        seat: Seat,
        possible: impl Fn() -> bool,
    ) -> Result<(), Refusal> {
        self.running()?;
        Reason::NotSeated.unless(
            self.chair(seat)?.human() == Some(user),
            "That is not your seat.",
        )?;
        Reason::CannotUndo.unless(
            possible(),
            "There is no turn to take back. One that drew or showed something hidden stands, \
             and so does one that somebody has acted on.",
        )
    }

    pub(super) fn undo(&mut self, user: Uuid, seat: Seat) -> Result<(), Refusal> {
        self.check_undo(user, seat, || self.rewinds.are_open_to(seat))?;
        self.position = self.rewinds.positions.pop();
        self.reopen(seat);
        Ok(())
    }

    pub(super) fn retract(
        &mut self,
        user: Uuid,
        seat: Seat,
    ) -> Result<Option<Box<dyn Events>>, Refusal> {
        self.check_undo(user, seat, || self.can_retract(seat))?;
        self.rewinds.clear();
        let position = self.position_mut();
        position.record_events();
        position.retract(seat);
        let events = position.take_events();
        self.reopen(seat);
        Ok(events)
    }

    /// Sets the clocks back to a position that has gone back. Only the seat that undid pays.
    fn reopen(&mut self, undoer: Seat) {
        let position = self.position.as_deref().expect("the game is running");
        let (waiting, round, now) = (position.waiting(), position.stage().round, self.now());
        for (seat, chair) in Seat::all(self.terms.seats).zip(&mut self.chairs) {
            let goes_on =
                |spell: &super::clock::Spell| waiting.contains(seat) && spell.round == round;
            chair.timer.spell = chair.timer.spell.filter(goes_on);
            if seat == undoer && chair.timer.spell.is_none() {
                chair.timer.resume(now);
            }
        }
        self.follow_position(Seats::only(undoer));
    }
}
