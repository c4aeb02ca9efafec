//! From creation to the start, and calling a game off.

use std::sync::Arc;

use uuid::Uuid;

use super::clock::{DAY, Millis};
use super::{Chair, Ending, Reason, Recent, Refusal, Seating, Status, Table};
use crate::canonical::Digest;
use crate::engine::{ComponentSet, Deal, Events, Position};
use crate::record::{AbortReason, Action, Actor, Answer, Entry, Secret, Via};
use crate::rules::{Seat, Seats, Seed};

/// A table that has not started after this long is called off.
const OPEN_FOR: Millis = 30 * DAY;

impl Table {
    /// The table after entry 0.
    pub(super) fn open(
        secret: Secret,
        components: &ComponentSet,
        entry: Entry,
        hash: Digest,
    ) -> Result<Table, Refusal> {
        let (
            0,
            Via::Player,
            Some(creator),
            Action::Create {
                game,
                commitment,
                terms,
            },
        ) = (entry.seq, entry.actor.via, entry.actor.user, &entry.action)
        else {
            return Err(Reason::Invalid.because("A log begins with a player creating the game."));
        };
        let committed = *commitment == secret.commitment();
        Reason::Invalid.unless(committed, "The secret does not match the commitment.")?;
        terms
            .check(components)
            .map_err(|cause| Reason::Invalid.because(cause))?;
        let mut chairs = vec![Chair::empty(terms.clock); usize::from(terms.seats)];
        for bot in &terms.bots {
            chairs[bot.seat].bot = Some(bot.bot);
        }
        let mut table = Table {
            id: *game,
            foreign_id: None,
            creator,
            created_at: entry.at,
            terms: terms.clone(),
            components: components.clone(),
            secret,
            seq: 0,
            hash,
            at: entry.at,
            chairs,
            visitors: vec![(creator, 1)],
            substitutes: Vec::new(),
            entropy: Vec::new(),
            position: None,
            rewinds: Default::default(),
            ending: None,
            recent: Recent::new(),
        };
        table.remember(entry, None, None);
        Ok(table)
    }

    pub(super) fn expiry(&self) -> Millis {
        self.created_at.as_millisecond() + OPEN_FOR
    }

    pub(super) fn free_seat(&self) -> Option<Seat> {
        self.chairs()
            .find(|(_, chair)| chair.is_free())
            .map(|(seat, _)| seat)
    }

    pub(super) fn join(&mut self, user: Uuid, seat: Seat) -> Result<(), Refusal> {
        self.expect(Status::Open)?;
        let may_take_more = self.terms.fork.is_some() && user == self.creator;
        let newcomer = may_take_more || self.seat_of(user).is_none();
        Reason::AlreadySeated.unless(newcomer, "You already have a seat in this game.")?;
        Reason::SeatTaken.unless(self.chair(seat)?.is_free(), "That seat is taken.")?;
        self.chairs[seat].user = Some(user);
        Ok(())
    }

    pub(super) fn leave(&mut self, user: Uuid) -> Result<(), Refusal> {
        if self.status() == Status::Running {
            self.playing_seat(user)?;
            return Err(Reason::WrongStatus.because("The game has started: resign instead."));
        }
        let empty = Chair::empty(self.terms.clock);
        self.chairs_of(user)?.for_each(|chair| *chair = empty);
        if user == self.creator {
            self.ending = Some(Ending::Aborted(AbortReason::Cancelled));
        }
        Ok(())
    }

    pub(super) fn add_entropy(&mut self, user: Uuid, entropy: &str) -> Result<(), Refusal> {
        self.playing_seat(user)?;
        self.expect(Status::Open)?;
        self.entropy.push(entropy.to_owned());
        Ok(())
    }

    /// The seed that the game is dealt from. Final once it has started.
    pub(crate) fn seed(&self) -> Seed {
        match &self.terms.seed {
            Some(chosen) => Seed::chosen(chosen),
            None => self.secret.seed(&self.entropy),
        }
    }

    /// The chairs and the position that the game would start with.
    pub(super) fn opening(&self) -> Result<(Vec<Chair>, Box<dyn Position>), Refusal> {
        self.expect(Status::Open)?;
        Reason::WrongStatus.unless(self.free_seat().is_none(), "Some seats are still free.")?;
        let seed = self.seed();
        let mut chairs = self.chairs.clone();
        if self.terms.seating == Seating::Random {
            seed.stream("seating", &[]).shuffle(&mut chairs);
        }
        let deal = |seed| {
            self.components
                .deal(&Deal {
                    version: self.terms.version,
                    options: &self.terms.options,
                    seats: self.terms.seats,
                    seed,
                })
                .map_err(|cause| cause.to_string())
        };
        let position = match &self.terms.fork {
            Some(fork) => fork.position(deal, self.terms.seats, seed),
            None => deal(seed),
        };
        Ok((
            chairs,
            position.map_err(|cause| Reason::Invalid.because(cause))?,
        ))
    }

    pub(super) fn start(
        &mut self,
        actor: Actor,
        answers: &[Answer],
    ) -> Result<Option<Box<dyn Events>>, Refusal> {
        let by_itself = self.terms.start_when_full && actor == Actor::impersonal(Via::Table);
        let allowed = by_itself || actor == Actor::player(self.creator);
        Reason::NotCreator.unless(allowed, "Only its creator can start the game.")?;
        let (chairs, mut position) = self.opening()?;
        super::turns::play_answers(&mut *position, answers)?;
        let (events, now) = (position.take_events(), self.now());
        self.chairs = chairs;
        for chair in &mut self.chairs {
            chair.starter = chair.user;
            chair.timer.start(chair.booked_vacation, now);
        }
        self.position = Some(Arc::from(position));
        self.follow_position(Seats::NONE);
        Ok(events)
    }

    pub(super) fn abort(&mut self, actor: Actor) -> Result<(), Refusal> {
        let expired = self.status() == Status::Open && self.now() >= self.expiry();
        let reason = match (actor.via, actor.user) {
            (Via::Operator, None) => AbortReason::Operator,
            (Via::Clock, None) if expired => AbortReason::Expired,
            _ => return Err(Reason::Invalid.because("The game cannot be called off that way.")),
        };
        self.ending = Some(Ending::Aborted(reason));
        Ok(())
    }
}
