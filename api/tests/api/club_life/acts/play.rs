//! Steps in a running game.

use serde_json::{Value, json};
use uuid::Uuid;

use super::{Act, Request};
use crate::club_life::club::{Club, Table};
use crate::club_life::fault::{Checked, Fault, agree};
use crate::club_life::shown::{DAY, Game, HOUR, Left, MINUTE, Millis, Motion, Seat, Time};
use crate::club_life::steps::{Kind, MEMBERS};
use crate::club_life::story;

impl Club<'_> {
    pub(super) fn in_play(&mut self, kind: Kind, mut act: Act) -> Checked<bool> {
        let (game, now) = (self.table(act.table).game.clone(), self.now());
        let own = game.seat_of(act.user).unwrap();
        let others_awaited =
            Vec::from_iter(game.waiting_for.iter().copied().filter(|seat| *seat != own));
        let request = match kind {
            Kind::Move => return self.play(&mut act, "moves"),
            Kind::PlayOut => return self.play_out(act),
            Kind::Vanish => return self.vanish(act, own),
            Kind::WindUp => return self.wind_up(act),
            Kind::Plan => return self.plan(act),
            Kind::Undo => return self.undo(&act),
            Kind::HandOver | Kind::HandBack => return self.hand_over(kind, act, &game),
            Kind::Chat => return self.chat(&act, &game),
            Kind::Nudge => {
                let seat = act.dice.pick(&others_awaited);
                return self.nudge(&act, &game, seat);
            }
            Kind::Vote => Request::new(
                "votes to abort",
                "PUT",
                "/abort-vote",
                json!({"abort": true}),
            )
            .allowed(game.allows(|allow| allow.abort_votes)),
            Kind::Unvote => Request::new(
                "withdraws the vote",
                "PUT",
                "/abort-vote",
                json!({"abort": false}),
            ),
            Kind::Resign => Request::new("resigns", "POST", "/resign", Value::Null),
            Kind::EndPause => Request::new("ends the pause", "DELETE", "/pause", Value::Null),
            Kind::Claim => {
                let deadline = |seat: &usize| game.seats[*seat].deadline.unwrap().millis();
                let seat = others_awaited.into_iter().min_by_key(deadline).unwrap();
                let is_certain =
                    !(deadline(&seat)..self.surely_overdue(&game, seat)).contains(&now);
                Request::new(
                    format!("claims seat {seat}"),
                    "POST",
                    "/claims",
                    json!({"seat": seat}),
                )
                .allowed(is_certain.then(|| deadline(&seat) <= now))
            }
            _ => return self.motion(kind, act, &game),
        };
        self.ask(&act, request)
    }

    /// Without a clock, outages put a claim off although no deadline shows it. This allows for all of them.
    fn surely_overdue(&mut self, game: &Game, seat: usize) -> Millis {
        let deadline = game.seats[seat].deadline.unwrap().millis();
        if game.clock.is_some() {
            return deadline;
        }
        let down = "SELECT coalesce(1000 * extract(epoch FROM sum(ended_at - began_at)), 0)::int8 FROM outages";
        deadline + self.db.query_one(down, &[]).unwrap().get::<_, Millis>(0)
    }

    fn play(&mut self, act: &mut Act, deed: &str) -> Checked<bool> {
        let prompt = self
            .view(Some(act.user), act.table)?
            .you
            .and_then(|you| you.prompt);
        let prompt = prompt.ok_or_else(|| Fault {
            promise: "a game waits for somebody who can act",
            detail: format!("{} is waited for, and has no prompt", self.name(act.user)),
        })?;
        let choice = &prompt.choices[act.dice.below(prompt.choices.len())];
        let turn = json!({"prompt": prompt.id, "commands": [choice.command]});
        self.ask(act, Request::new(deed, "POST", "/turns", turn))
    }

    fn play_out(&mut self, mut act: Act) -> Checked<bool> {
        self.story
            .tell_at(act.table, "everybody", "plays to the end");
        loop {
            let game = &self.table(act.table).game;
            let Some(&seat) = game.waiting_for.first() else {
                return Ok(true);
            };
            act.user = game.seats[seat].user_id.unwrap();
            self.play(&mut act, "")?;
        }
    }

    /// Ends a tournament's game soon, so that its rounds go by. Each player resigns or votes to abort.
    fn wind_up(&mut self, mut act: Act) -> Checked<bool> {
        loop {
            let game = &self.table(act.table).game;
            let undecided = game.seats.iter().filter(|seat| !seat.votes_to_abort);
            let undecided = Vec::from_iter(undecided.filter_map(Seat::player));
            if game.has_ended() {
                return Ok(true);
            }
            let votes = game.allows(|allow| allow.abort_votes) && act.dice.one_in(2);
            act.user = act.dice.pick(&undecided);
            let kind = if votes { Kind::Vote } else { Kind::Resign };
            self.in_play(kind, act)?;
            self.read_urgent_post()?;
        }
    }

    /// The others play on, and the actor's turns are missed until the seat is forfeited.
    fn vanish(&mut self, mut act: Act, own: usize) -> Checked<bool> {
        let name = self.name(act.user);
        self.story
            .tell_at(act.table, &name, "stays away, and the others play on");
        loop {
            let game = self.table(act.table).game.clone();
            let other = game.players().find(|user| game.seat_of(*user) != Some(own));
            let has_left = game.seats[own].left.is_some();
            let Some(other) = other.filter(|_| !has_left && !game.has_ended()) else {
                return Ok(has_left);
            };
            if let Some(&seat) = game.waiting_for.iter().find(|seat| **seat != own) {
                act.user = game.seats[seat].user_id.unwrap();
                self.play(&mut act, "")?;
            } else if let left @ 1.. = self.surely_overdue(&game, own) - self.now() {
                self.read_all_post()?;
                self.wait(left + MINUTE)?;
                self.read_all_post()?;
            } else {
                act.user = other;
                let deed = format!("claims {name}'s turn");
                self.ask(
                    &act,
                    Request::new(deed, "POST", "/claims", json!({"seat": own})),
                )?;
            }
            self.read_urgent_post()?;
        }
    }

    fn plan(&mut self, mut act: Act) -> Checked<bool> {
        let route = format!(
            "POST /v1/games/{}/plan/previews",
            self.table(act.table).game.id
        );
        let mut steps = Vec::new();
        for _ in 0..=act.dice.below(2) {
            let preview: Value = self
                .send(Some(act.user), &route, json!({"steps": steps}))?
                .read();
            if let Some(choices) = preview["next"]["choices"]
                .as_array()
                .filter(|choices| !choices.is_empty())
            {
                steps.push(json!({"command": act.dice.pick(choices)["command"]}));
            }
        }
        let request = Request::new(
            format!("plans {} ahead", steps.len()),
            "PUT",
            "/plan",
            json!({"steps": steps}),
        );
        let planned = !steps.is_empty();
        Ok(self.ask(&act, request.allowed(planned.then_some(true)))? && planned)
    }

    fn undo(&mut self, act: &Act) -> Checked<bool> {
        let offered = self.view(Some(act.user), act.table)?.you.unwrap().can_undo;
        let is_forbidden = !self.table(act.table).game.allows(|allow| allow.undo);
        let undone = self.ask(
            act,
            Request::new("undoes", "POST", "/undo", Value::Null)
                .allowed(is_forbidden.then_some(false)),
        )?;
        agree(
            "can_undo says whether undo works",
            "can_undo",
            offered,
            undone,
        )?;
        Ok(undone)
    }

    fn hand_over(&mut self, kind: Kind, mut act: Act, game: &Game) -> Checked<bool> {
        let (holder, seat) = (act.user, game.seat_of(act.user).unwrap());
        if !game.allows(|allow| allow.substitutes) {
            let offer = Request::new("offers the seat", "POST", "/seat-offers", json!({}));
            return self.ask(&act, offer.allowed(false));
        }
        let substitute = if kind == Kind::HandBack {
            let earlier =
                &self.table(act.table).model.as_ref().unwrap().seats[seat].earlier_holders;
            *earlier.iter().rfind(|user| self.is_active(**user)).unwrap()
        } else {
            let first = act.dice.below(MEMBERS);
            let is_free = |user: Uuid| self.is_active(user) && game.seat_of(user).is_none();
            let members = (first..first + MEMBERS).map(|member| member % MEMBERS);
            let free = members.filter(|member| self.members[*member].is_none_or(is_free));
            // Mostly somebody from outside the game's tournament, or few would be accepted.
            let tournament = self.tournament_of(game).filter(|_| !act.dice.one_in(4));
            let has_stake = |member: &usize| {
                let both = tournament.zip(self.members[*member]);
                both.is_some_and(|(tournament, user)| tournament.is_member(user))
            };
            self.member(free.min_by_key(has_stake).unwrap())?
        };
        let offers = format!("POST /v1/games/{}/seat-offers", game.id);
        let offer: Value = self.demand(Some(holder), &offers, json!({}))?.read();

        let allowed = self.tournament_admits(act.table, substitute)
            && self.could_take(act.table, seat, substitute)
            && substitute != holder
            && !self.is_kept_from(game, substitute);
        let deed = format!("takes over from {}", self.name(holder));
        let request = Request::new(deed, "POST", "/substitute", json!({"code": offer["code"]}));
        act.user = substitute;
        self.ask_then(&act, request.allowed(allowed), |club| {
            club.note_lateness(act.table, seat, substitute);
            club.owe(holder, game.id, "game.changed", game.seq + 1);
        })
    }

    /// Unless they know another of its seats, or would be a program among rated people.
    pub(super) fn could_take(&self, table: usize, seat: usize, user: Uuid) -> bool {
        let Table { game, model, .. } = self.table(table);
        let seats = model.as_ref().unwrap().seats.iter().enumerate();
        let knows_another = seats
            .filter(|(index, _)| *index != seat)
            .any(|(_, other)| other.has_been_held_by(user));
        let outclasses =
            self.people[&user].program && game.rated && game.pool.as_deref() == Some("people");
        !knows_another && !outclasses
    }

    fn motion(&mut self, kind: Kind, mut act: Act, game: &Game) -> Checked<bool> {
        let (now, own) = (self.now(), game.seat_of(act.user).unwrap());
        let motion = match kind {
            Kind::MovePause => Motion::Pause {
                until: Time::at(now + act.dice.pick(&[5 * HOUR, 3 * DAY])),
            },
            Kind::MoveExtend => Motion::Extend {
                seat: act.dice.pick(&game.waiting_for),
                seconds: act.dice.pick(&[7200, 86_400]),
            },
            Kind::MoveGiveBack => {
                let forfeited = (0..game.seats.len())
                    .filter(|seat| game.seats[*seat].left == Some(Left::Forfeited));
                Motion::GiveBack {
                    seat: act.dice.pick(&Vec::from_iter(forfeited)),
                }
            }
            _ => {
                let model = self.table(act.table).model.as_ref().unwrap();
                let asked = model
                    .open_motions()
                    .filter(|open| open.waiting_for.contains(&own));
                act.dice.pick(&Vec::from_iter(asked)).motion
            }
        };
        let verb = match kind {
            Kind::Second => "agrees to",
            Kind::Decline => "declines",
            _ => "proposes",
        };
        let deed = format!("{verb} {}", story::motion(motion, now));
        let body = json!({"motion": motion, "agree": kind != Kind::Decline});
        let (allowed, returning) = match motion {
            Motion::GiveBack { seat } => {
                let user = game.seats[seat].user_id.unwrap();
                (self.is_active(user).then_some(true), Some(user))
            }
            Motion::Pause { .. } if !game.allows(|allow| allow.vacations) => (Some(false), None),
            _ => (game.clock.map(|_| true), None),
        };
        self.ask_then(
            &act,
            Request::new(deed, "POST", "/motions", body).allowed(allowed),
            |club| {
                club.table_mut(act.table)
                    .too_late
                    .retain(|user| Some(*user) != returning);
            },
        )
    }

    fn nudge(&mut self, act: &Act, game: &Game, seat: usize) -> Checked<bool> {
        let (table, now) = (self.table(act.table), self.now());
        let user = game.seats[seat].user_id.unwrap();
        let paused = table.model.as_ref().unwrap().seats[seat].clock.runs_from() > now;
        let lately = table
            .nudged
            .get(&user)
            .is_some_and(|at| now < at + 12 * HOUR);
        let blocked = self.kept_apart(act.user, user);
        let request = Request::new(
            format!("nudges {}", self.name(user)),
            "POST",
            "/nudges",
            json!({"seat": seat}),
        );
        self.ask_then(
            act,
            request.allowed((!blocked).then_some(!paused && !lately)),
            |club| {
                club.table_mut(act.table).nudged.insert(user, now);
                if !blocked {
                    club.owe(user, game.id, "turn.nudge", 0);
                }
            },
        )
    }

    fn chat(&mut self, act: &Act, game: &Game) -> Checked<bool> {
        let text = format!("Remark {} of the day", self.mail.chat.len());
        let request = Request::new("chats", "POST", "/chat", json!({"text": text}));
        self.ask_then(act, request, |club| {
            club.mail.chat.push((text, act.user));
            for other in game.players() {
                if other != act.user && !club.kept_apart(act.user, other) {
                    club.owe(other, game.id, "chat.message", 0);
                }
            }
        })
    }
}
