//! FROZEN. Turns, and the waits that they begin and end.

use std::sync::Arc;

use super::Table;
use super::apply::Retention;
use super::error::{ErrorKind, TableError};
use super::state::{Rewind, State};
use super::timer::Stretch;
use super::versions::TableRules;
use crate::engine::{Events, Finality, Position, RawCommand};
use crate::log::{Actor, OrderedCommand, Via};
use crate::rules::{Seat, Seats, Stage};
use crate::text;
use crate::text::ToText;

/// Says which command of a turn is meant, if there are several.
pub(crate) fn illegal_command(index: usize, of: usize, cause: impl ToText) -> TableError {
    ErrorKind::IllegalCommand.because(match of {
        1 => cause.into_text(),
        _ => text!("turn-command", number = index + 1, of, cause),
    })
}

/// Plays a turn's commands and gives the last one's finality.
pub(crate) fn play_commands<'a>(
    position: &mut dyn Position,
    seat: Seat,
    commands: impl ExactSizeIterator<Item = &'a RawCommand>,
) -> Result<Finality, TableError> {
    let count = commands.len();
    let mut finality = Finality::Reversible;
    for (index, command) in commands.enumerate() {
        if finality == Finality::Irreversible {
            // What is legal now depends on what the command before drew. A refusal costs nothing,
            // so checking this command would let a player probe the draw and then not make it.
            let cause = text!("turn-must-be-last");
            return Err(illegal_command(index - 1, count, cause));
        }
        finality = position
            .play(seat, command)
            .map_err(|error| illegal_command(index, count, position.explain(&error)))?;
    }
    Ok(finality)
}

/// Plays what standing orders answered. It is irreversible if any of it is.
pub(super) fn play_answers(
    position: &mut dyn Position,
    answers: &[OrderedCommand],
) -> Result<Finality, TableError> {
    let mut finality = Finality::Reversible;
    for OrderedCommand { seat, command } in answers {
        position.note_answer(*seat, command);
        let played = position.play(*seat, command).map_err(|error| {
            let cause = position.explain(&error);
            ErrorKind::IllegalCommand.because(text!("log-wrong-order", cause))
        });
        finality = finality.max(played?);
    }
    Ok(finality)
}

impl TableRules {
    /// The stretch that a seat's wait would belong to.
    pub(crate) fn stretch(&self, position: &dyn Position, seat: Seat) -> Stretch {
        let Stage { round, phase } = position.stage();
        if !self.wait_per_step {
            return Stretch {
                round,
                ..Stretch::default()
            };
        }
        Stretch {
            round,
            phase,
            simultaneous_step: position.simultaneous_step(seat),
        }
    }
}

impl Table {
    pub(super) fn turn(
        &mut self,
        actor: Actor,
        seat: Seat,
        commands: &[RawCommand],
        answers: &[OrderedCommand],
        retention: Retention,
    ) -> Result<Option<Box<dyn Events>>, TableError> {
        self.running()?;
        let chair = self.checked_chair(seat)?;
        let entitled = match actor.via {
            Via::Player | Via::Plan => actor.user.is_some() && actor.user == chair.awaited_user(),
            Via::Bot => actor.user.is_none() && self.acting_bot(seat).is_some(),
            _ => false,
        };
        ErrorKind::NotYourTurn.unless(entitled, text!("log-wrong-actor"))?;
        ErrorKind::Invalid.unless(!commands.is_empty(), text!("turn-empty"))?;

        let (seq, now) = (self.seq, self.now());
        let play = self.state.play_mut()?;
        let may_be_undone = retention.rewind && actor.via != Via::Bot;
        let before = may_be_undone.then(|| Arc::clone(&play.position));
        let (finality, events) = play.change(|position| {
            if retention.events {
                position.record_events();
            }
            let given = play_commands(position, seat, commands.iter())?;
            let ordered = play_answers(position, answers)?;
            Ok::<_, TableError>((given.max(ordered), position.take_events()))
        })?;
        let answering = answers.iter().map(|answer| answer.seat);
        let movers: Seats = answering.chain([seat]).collect();
        let is_reversible = finality == Finality::Reversible
            && movers == Seats::only(seat)
            && actor.via != Via::Bot;
        match before.filter(|_| is_reversible) {
            Some(position) => {
                let rewind = Rewind {
                    position,
                    chairs: self.chairs.clone(),
                    seq,
                    at: now,
                };
                play.rewinds.push(seat, rewind, self.rules.max_undos);
            }
            None => play.rewinds.clear(),
        }

        let passes_over_votes =
            self.rules.votes_lapse && actor.via != Via::Bot && !self.chairs[seat].votes_to_abort;
        let mut passed_over = Seats::NONE;
        for (other, chair) in Seat::all(self.config.seats).zip(&mut self.chairs) {
            if passes_over_votes && std::mem::take(&mut chair.votes_to_abort) {
                passed_over.insert(other);
            }
            if other != seat || !is_reversible {
                chair.timer.spent = 0;
            }
        }
        let chair = &mut self.chairs[seat];
        chair.before_turn = (chair.missed, chair.last_turn);
        chair.passed_over = passed_over;
        if actor.via != Via::Bot {
            chair.missed = 0;
            chair.timer.heard_from(now);
        }
        if actor.via == Via::Player {
            chair.last_turn = Some(seq);
        }
        self.follow_position(movers)?;
        Ok(events)
    }

    /// Begins and ends waits, opens prompts, and ends the game, as the position now requires.
    pub(super) fn follow_position(&mut self, movers: Seats) -> Result<(), TableError> {
        let position = &self.state.play()?.position;
        let (waiting, now) = (position.waiting(), self.now());
        for (seat, chair) in Seat::all(self.config.seats).zip(&mut self.chairs) {
            let (waits, timer) = (waiting.contains(seat), &mut chair.timer);
            let stretch = self.rules.stretch(&**position, seat);
            // A wait outlives a retraction within its round. So going back to an earlier stretch,
            // and into the later one again, gains no time.
            if timer
                .wait
                .is_some_and(|wait| !waits || stretch > wait.stretch)
            {
                timer.end(now);
            }
            if waits && (timer.wait.is_none() || movers.contains(seat)) {
                chair.asked_at = self.seq;
            }
            if waits && timer.wait.is_none() {
                timer.begin(self.seq, stretch, now);
            }
        }
        if waiting.is_empty()
            && let Some(outcome) = position.outcome()
        {
            let position = Arc::clone(position);
            self.state = State::Finished { position, outcome };
        }
        self.leave_waits_to_bots();
        Ok(())
    }
}
