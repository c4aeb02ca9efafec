//! Where and for whom a step is worth trying. The server may still have to refuse it.

use uuid::Uuid;

use crate::club_life::club::{Club, Table};
use crate::club_life::model::{Role, Tournament};
use crate::club_life::shown::{Left, Millis, Stage, Status};
use crate::club_life::steps::{Kind, MEMBERS, Step, TABLES};

impl Club<'_> {
    /// The step with the table and member to whom it falls, if it is possible at all.
    pub(crate) fn place(&self, step: Step) -> Option<Step> {
        let now = self.now();
        let count = self.tables.len();
        let tables = (0..count).map(|offset| (step.table + offset) % count);
        let mut placings = tables.flat_map(|table| {
            (0..MEMBERS).map(move |offset| Step {
                table,
                member: (step.member + offset) % MEMBERS,
                ..step
            })
        });
        placings.find(|step| self.is_possible(*step, now))
    }

    fn is_possible(&self, mut step: Step, now: Millis) -> bool {
        use Kind::*;
        // Somebody who has yet to register is in no game and no list.
        let user = self.members[step.member].unwrap_or_default();
        let (person, table) = (self.people.get(&user), self.tables[step.table].as_ref());
        let banned = person.is_some_and(|person| person.banned);
        match step.kind {
            Wait | Outage | Failover => true,
            Oversleep => table.is_some_and(|table| table.game.status == Status::Running),
            Unban => banned,
            _ if banned => false,
            Create => step.table < TABLES && table.is_none_or(|table| table.game.has_ended()),
            Ban | Erase if self.is_last_witness(user) => false,
            Travel | Block | Erase => person.is_some(),
            Announce => self.tournaments.last().is_none_or(|last| !last.is_live()),
            Enter | StandBy | Retire | Launch | Disqualify | Replace | Prolong | Rule | Cancel => {
                let last = self.tournaments.last();
                last.is_some_and(|last| self.in_tournament(step, last, user))
            }
            Peek => table.is_some_and(|table| table.game.sealed),
            Enrol => self.roster.role(user).is_none(),
            Quit => self.roster.role(user).is_some(),
            Expel | Appoint => {
                // Mostly by somebody who may, or few would be accepted.
                let least = if step.dice.one_in(4) {
                    Role::Member
                } else {
                    Role::Organiser
                };
                self.roster.role(user) >= Some(least) && self.roster.people().count() > 1
            }
            // Somebody must be left to play.
            Ban => {
                person.is_some() && self.people.values().filter(|person| person.banned).count() < 3
            }
            Return => person.is_some_and(|person| person.away_until > now),
            Unblock => self.blocks.iter().any(|(blocker, _)| *blocker == user),
            Chat => table.is_some_and(|table| table.game.seat_of(user).is_some()),
            _ => table.is_some_and(|table| match table.game.status {
                Status::Open => in_lobby(step, table, user),
                Status::Running => self.in_game(step, table, user, now),
                _ => false,
            }),
        }
    }

    /// Whether nobody else could show the simulator a sealed table.
    fn is_last_witness(&self, user: Uuid) -> bool {
        let mut games = self.tables.iter().flatten().map(|table| &table.game);
        games.any(|game| {
            game.sealed && (game.members()).all(|other| other == user || !self.is_active(other))
        })
    }

    fn in_tournament(&self, mut step: Step, tournament: &Tournament, user: Uuid) -> bool {
        use Kind::*;
        // Now and then by anybody at any time, which is mostly refused.
        if step.dice.one_in(12) {
            return step.kind != Rule || !tournament.rounds.is_empty();
        }
        let (is_open, is_running) = (
            tournament.stage == Stage::Open,
            tournament.stage == Stage::Running,
        );
        let (entrants, is_in) = (tournament.active().len(), tournament.is_available(user));
        let is_welcome = !tournament.in_club || self.roster.role(user).is_some();
        let has_place = tournament.place_of(user).is_some();
        match step.kind {
            // Some are left to be reserves and substitutes.
            Enter if is_open => is_welcome && !is_in && entrants < tournament.terms.field,
            Enter => is_running && !is_in && has_place && !tournament.barred.contains(&user),
            StandBy => is_running && is_welcome && !has_place && tournament.reserves.is_empty(),
            Retire => tournament.is_live() && is_in,
            _ if !self.organises(tournament, user) => false,
            Launch => {
                let will_do = entrants >= 2 && step.dice.one_in(8);
                is_open && (entrants >= tournament.terms.field || will_do)
            }
            Replace => is_running && !tournament.reserves.is_empty(),
            Prolong => is_running,
            Rule => is_running || tournament.stage == Stage::Finished,
            _ => tournament.is_live() && entrants > 0,
        }
    }

    fn in_game(&self, mut step: Step, table: &Table, user: Uuid, now: Millis) -> bool {
        use Kind::*;
        let (game, model) = (&table.game, table.model.as_ref().unwrap());
        let Some(seat) = game.seat_of(user) else {
            return false;
        };
        let others_awaited = || game.waiting_for.iter().filter(|other| **other != seat);
        match step.kind {
            Second | Decline => model
                .open_motions()
                .any(|open| open.waiting_for.contains(&seat)),
            _ if model.left(seat).is_some() => false,
            Move => game.waiting_for.contains(&seat),
            Undo => model.last_mover == Some(seat) || step.dice.one_in(4),
            HandBack => model.seats[seat]
                .earlier_holders
                .iter()
                .any(|user| self.is_active(*user)),
            Vote => !model.seats[seat].votes,
            Unvote => model.seats[seat].votes,
            MoveGiveBack => model
                .leavers
                .iter()
                .any(|leaver| leaver.how == Left::Forfeited),
            EndPause => model.paused_until() > now,
            Nudge => others_awaited().next().is_some(),
            Claim => {
                let too_early = step.dice.one_in(8);
                others_awaited().any(|other| {
                    too_early
                        || game.seats[*other]
                            .deadline
                            .is_some_and(|time| time.millis() <= now)
                })
            }
            Vanish => model.playing().len() > 1,
            WindUp => game.tournament.is_some(),
            PlayOut | Plan | HandOver | MovePause | MoveExtend | Resign => true,
            _ => false,
        }
    }
}

fn in_lobby(step: Step, table: &Table, user: Uuid) -> bool {
    use Kind::*;
    let game = &table.game;
    let (free, seated) = (game.free_seats(), game.seat_of(user).is_some());
    let taken = game.seats.len() - free;
    match step.kind {
        Join => free > 0 && !seated,
        Leave => seated,
        Agree => table.must_agree.contains(&user),
        _ if user != table.host => false,
        Remove => taken > 1,
        AddBot => free > 0,
        Start => free == 0,
        StartShort => free > 0 && taken > 1,
        PassHost => game.users().count() > 1,
        ChangeTerms | Delete => true,
        _ => false,
    }
}
