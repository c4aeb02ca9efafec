//! Who sits where, and what to call them.

use std::collections::BTreeMap;
use std::sync::Arc;

use uuid::Uuid;

use super::clock::{Millis, Timer};
use super::{Clock, Reason, Refusal, Table};
use crate::bots::Bot;
use crate::rules::{Names, Seat, Seats};

/// A seat and whoever plays it.
#[derive(Clone, Copy)]
pub(super) struct Chair {
    pub(super) user: Option<Uuid>,
    /// Who held it at the start, and answers for it in the ratings.
    pub(super) starter: Option<Uuid>,
    /// The bot that plays it: from the start, or since its user resigned or forfeited.
    pub(super) bot: Option<Bot>,
    pub(super) timer: Timer,
    /// A vacation announced before the start.
    pub(super) booked_vacation: Option<Millis>,
    /// Spells missed in a row.
    pub(super) missed: u8,
    pub(super) votes_to_abort: bool,
    /// The entry that opened the seat's present decision.
    pub(super) asked_at: u32,
    /// The last turn that its user gave in person.
    pub(super) last_turn: Option<u32>,
}

impl Chair {
    pub(super) fn empty(clock: Option<Clock>) -> Chair {
        Chair {
            user: None,
            starter: None,
            bot: None,
            timer: Timer::new(clock),
            booked_vacation: None,
            missed: 0,
            votes_to_abort: false,
            asked_at: 0,
            last_turn: None,
        }
    }

    pub(super) fn is_free(&self) -> bool {
        self.user.is_none() && self.bot.is_none()
    }

    /// The user, unless a bot has taken over for good.
    pub(super) fn human(&self) -> Option<Uuid> {
        self.user.filter(|_| self.bot.is_none())
    }

    /// The bot that decides for the seat now, if any.
    pub(super) fn acting_bot(&self) -> Option<Bot> {
        let stand_in = self.timer.spell.is_some_and(|spell| spell.stand_in);
        self.bot.or(stand_in.then_some(Bot::Strong))
    }

    /// The user whose decision the seat waits for.
    pub(super) fn awaited_user(&self) -> Option<Uuid> {
        self.timer
            .spell
            .filter(|spell| !spell.stand_in)
            .and(self.human())
    }
}

/// What is known of a user beyond the log, which holds ids only.
#[derive(Clone, Debug)]
pub struct Person {
    pub name: Arc<str>,
    /// The account is marked as a program's.
    pub is_bot: bool,
}

/// The users of a table by id. Whoever is missing is called by their seat.
pub type People = BTreeMap<Uuid, Person>;

impl Table {
    /// Everybody whom this game's sentences may name.
    pub fn users(&self) -> impl Iterator<Item = Uuid> {
        self.visitors.iter().map(|(user, _)| *user)
    }

    /// Those of them who hold a seat.
    pub fn seated(&self) -> impl Iterator<Item = Uuid> {
        self.users()
            .filter(|user| self.seats_of(*user).next().is_some())
    }

    /// The seats that a user holds; more than one only in a fork.
    pub fn seats_of(&self, user: Uuid) -> impl Iterator<Item = Seat> {
        self.chairs()
            .filter(move |(_, chair)| chair.user == Some(user))
            .map(|(seat, _)| seat)
    }

    /// The seat through which a user sees the game: the first of theirs that must decide, or else
    /// their first.
    pub fn seat_of(&self, user: Uuid) -> Option<Seat> {
        let waiting = self.waiting();
        self.seats_of(user)
            .min_by_key(|seat| !waiting.contains(*seat))
    }

    pub fn has_seat(&self, seat: Seat) -> bool {
        seat.0 < self.terms.seats
    }

    /// The seats that must decide.
    pub fn waiting(&self) -> Seats {
        let spells = self
            .chairs()
            .filter(|(_, chair)| chair.timer.spell.is_some());
        spells
            .map(|(seat, _)| seat)
            .filter(|_| !self.has_ended())
            .collect()
    }

    pub(super) fn chairs(&self) -> impl Iterator<Item = (Seat, &Chair)> {
        Seat::all(self.terms.seats).zip(&self.chairs)
    }

    pub(super) fn chair(&self, seat: Seat) -> Result<&Chair, Refusal> {
        self.chairs.get(seat.index()).ok_or_else(|| {
            let last = self.terms.seats - 1;
            Reason::Invalid.because(format!(
                "There is no seat {seat}; they run from 0 to {last}."
            ))
        })
    }

    /// [`seat_of`](Self::seat_of), for a user who still plays.
    pub(super) fn playing_seat(&self, user: Uuid) -> Result<Seat, Refusal> {
        let waiting = self.waiting();
        let playing = self
            .seats_of(user)
            .filter(|seat| self.chairs[*seat].bot.is_none());
        playing
            .min_by_key(|seat| !waiting.contains(*seat))
            .ok_or_else(|| {
                Reason::NotSeated.because(match self.seat_of(user) {
                    Some(_) => "You have left this game, and a bot plays your seat.",
                    None => "You have no seat in this game.",
                })
            })
    }

    pub(super) fn chairs_of(
        &mut self,
        user: Uuid,
    ) -> Result<impl Iterator<Item = &mut Chair>, Refusal> {
        self.playing_seat(user)?;
        Ok(self
            .chairs
            .iter_mut()
            .filter(move |chair| chair.human() == Some(user)))
    }

    pub(crate) fn names(&self, people: &People) -> Names {
        let holders: Vec<_> = self
            .chairs
            .iter()
            .map(|chair| (chair.user, chair.bot))
            .collect();
        name_seats(&holders, people)
    }
}

/// Gives every seat a name that tells it from the others.
pub(super) fn name_seats(holders: &[(Option<Uuid>, Option<Bot>)], people: &People) -> Names {
    let mut bots = 0;
    let name = |(seat, &(user, bot)): (usize, &(Option<Uuid>, Option<Bot>))| {
        let seats_held = holders.iter().filter(|(holder, _)| *holder == user).count();
        match user.and_then(|user| people.get(&user)) {
            Some(person) if seats_held == 1 => person.name.to_string(),
            Some(person) => format!("{} (seat {seat})", person.name),
            None if user.is_none() && bot.is_some() => {
                bots += 1;
                format!("Bot {bots}")
            }
            None => format!("Seat {seat}"),
        }
    };
    Names::new(holders.iter().enumerate().map(name).collect())
}
