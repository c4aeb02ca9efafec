//! FROZEN. From creation to the start, and calling a game off.

use std::sync::Arc;

use jiff::Timestamp;

use super::chair::Chair;
use super::error::{ErrorKind, TableError};
use super::recent::{Aftermath, Recent};
use super::state::{Play, Rewinds, State, Status};
use super::timer::{Millis, timestamp};
use super::turns::play_answers;
use super::{Origin, Table, config};
use crate::canonical::Digest;
use crate::engine::{ComponentSet, Deal, Events, Position};
use crate::ids::UserId;
use crate::log::{
    AbortReason, Action, Actor, Entry, OrderedCommand, Pool, Seating, Secret, Via, chosen_seed,
};
use crate::rules::{Seat, Seats, Seed};
use crate::text;

impl Table {
    /// The table after entry 0.
    pub(crate) fn open(
        secret: Secret,
        components: &ComponentSet,
        entry: Entry,
        hash: Digest,
    ) -> Result<Table, TableError> {
        let (
            0,
            Action::Create {
                game,
                commitment,
                config,
            },
        ) = (entry.seq, &entry.action)
        else {
            return Err(ErrorKind::Invalid.because(text!("log-no-creation")));
        };
        let creator = match (entry.actor.via, entry.actor.user, &config.tournament) {
            (Via::Player, Some(creator), None) => creator,
            (Via::Table, None, Some(_)) => UserId::NIL,
            _ => return Err(ErrorKind::Invalid.because(text!("log-no-creation"))),
        };
        let committed = *commitment == secret.commitment();
        ErrorKind::Invalid.unless(committed, text!("log-wrong-secret"))?;
        let rules = config::check(config, components)?;
        let mut chairs = vec![Chair::empty(config.clock, rules); usize::from(config.seats)];
        for bot in &config.bots {
            chairs[bot.seat].bot = Some(bot.bot);
        }
        let mut table = Table {
            logged_id: *game,
            origin: Origin::Local,
            rules,
            creator,
            created_at: entry.at,
            host: creator,
            config: config.clone(),
            terms_set_at: 0,
            pool: None,
            components: components.clone(),
            secret,
            seq: 0,
            hash,
            at: entry.at,
            chairs,
            visitors: Vec::new(),
            removed: Vec::new(),
            former_misses: Vec::new(),
            voted_at: 0,
            motions: Vec::new(),
            handovers: Vec::new(),
            entropy: Vec::new(),
            played_out: false,
            state: State::Open,
            recent: Recent::new(),
        };
        if let Some(creator) = entry.actor.user {
            table.note_visitor(creator);
        }
        table.seat_entrants()?;
        table.remember(entry, None, Aftermath::default());
        Ok(table)
    }

    /// When a table that is still open can be called off.
    pub(crate) fn expiry(&self) -> Millis {
        self.created_at.as_millisecond() + self.rules.open_for
    }

    /// [`expiry`](Self::expiry), as a time.
    pub fn expires_at(&self) -> Timestamp {
        timestamp(self.expiry())
    }

    pub(crate) fn free_seat(&self) -> Option<Seat> {
        self.chairs()
            .find(|(_, chair)| chair.is_free())
            .map(|(seat, _)| seat)
    }

    pub(super) fn join(&mut self, user: UserId, seat: Seat) -> Result<(), TableError> {
        self.state.check_open()?;
        let may_take_more = self.config.fork.is_some() && user == self.creator;
        let newcomer = may_take_more || self.seat_of(user).is_none();
        ErrorKind::AlreadySeated.unless(newcomer, text!("table-already-seated"))?;
        ErrorKind::SeatTaken.unless(
            self.checked_chair(seat)?.is_free(),
            text!("table-seat-taken"),
        )?;
        self.chairs[seat].user = Some(user);
        Ok(())
    }

    pub(super) fn leave(&mut self, user: UserId) -> Result<(), TableError> {
        if self.status() == Status::Running {
            self.playing_seat(user)?;
            return Err(ErrorKind::WrongStatus.because(text!("table-resign-instead")));
        }
        let empty = Chair::empty(self.config.clock, self.rules);
        self.chairs_of(user)?.for_each(|chair| *chair = empty);
        if user == self.host {
            self.state.abort(AbortReason::Cancelled);
        }
        Ok(())
    }

    pub(super) fn add_entropy(&mut self, user: UserId, entropy: &str) -> Result<(), TableError> {
        self.playing_seat(user)?;
        self.state.check_open()?;
        self.entropy.push(entropy.to_owned());
        Ok(())
    }

    /// The seed that the game is dealt from. Final once it has started.
    pub(crate) fn seed(&self) -> Seed {
        match (&self.config.seed, self.shared_deal()) {
            (Some(chosen), _) => chosen_seed(chosen),
            (None, Some(deal)) => deal.seed(),
            (None, None) => self.secret.seed(&self.entropy),
        }
    }

    /// The chairs and the position that the game would start with.
    pub(crate) fn opening(&self) -> Result<(Vec<Chair>, Box<dyn Position>), TableError> {
        self.state.check_open()?;
        ErrorKind::WrongStatus.unless(self.free_seat().is_none(), text!("table-seats-free"))?;
        let unagreed = text!("table-terms-unagreed");
        ErrorKind::WrongStatus.unless(self.could_start(), unagreed)?;
        let seed = self.seed();
        let mut chairs = self.chairs.clone();
        if self.config.seating == Seating::Random {
            seed.stream("seating", &[]).shuffle(&mut chairs);
        }
        let position = match &self.config.fork {
            Some(fork) => self.forked_position(fork)?,
            None => self.deal(seed)?,
        };
        Ok((chairs, position))
    }

    pub(super) fn deal(&self, seed: Seed) -> Result<Box<dyn Position>, TableError> {
        Ok(self.components.deal(&Deal {
            version: self.config.version,
            options: &self.config.options,
            seats: self.config.seats,
            seed,
        })?)
    }

    pub(super) fn start(
        &mut self,
        actor: Actor,
        answers: &[OrderedCommand],
        pool: Option<Pool>,
    ) -> Result<Option<Box<dyn Events>>, TableError> {
        let by_itself = self.config.start_when_full && actor == Actor::impersonal(Via::Table);
        let allowed = by_itself || actor == Actor::player(self.host);
        ErrorKind::NotCreator.unless(allowed, text!("table-host-starts"))?;
        let (chairs, mut position) = self.opening()?;
        play_answers(&mut *position, answers)?;
        let (events, now) = (position.take_events(), self.now());
        (self.chairs, self.pool) = (chairs, pool);
        for chair in &mut self.chairs {
            chair.starter = chair.user;
            // A vacation that was booked while the table was open costs allowance only from here.
            chair.timer.pause(chair.booked_vacation, now);
        }
        self.state = State::Running(Play {
            position: Arc::from(position),
            rewinds: Rewinds::default(),
        });
        self.follow_position(Seats::NONE)?;
        Ok(events)
    }

    pub(super) fn abort(&mut self, actor: Actor) -> Result<(), TableError> {
        let expired = self.status() == Status::Open && self.now() >= self.expiry();
        let reason = match (actor.via, actor.user) {
            (Via::Operator, None) => AbortReason::Operator,
            (Via::Clock, None) if expired => AbortReason::Expired,
            _ => return Err(ErrorKind::Invalid.because(text!("log-wrong-abort"))),
        };
        self.state.abort(reason);
        Ok(())
    }
}
