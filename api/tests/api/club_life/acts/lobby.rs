//! Steps before a game's start.

use serde_json::{Value, json};
use uuid::Uuid;

use super::{Act, Request};
use crate::club_life::club::{Club, Table};
use crate::club_life::fault::{Checked, agree, promise};
use crate::club_life::shown::{Game, Status};
use crate::club_life::steps::{Dice, Kind};
use crate::club_life::story;

const HOSTING: &str = "a host's change takes effect";

pub(super) fn any_clock(dice: &mut Dice) -> Value {
    let (hour, day) = (3600, 86_400);
    let mut clock = match dice.below(6) {
        0 => return Value::Null,
        1 => json!({"per_turn_seconds": 6 * hour}),
        2 => json!({"per_turn_seconds": day}),
        3 => json!({"per_turn_seconds": 2 * day, "vacation_seconds": 3 * day}),
        4 => json!({"bank_seconds": 3 * day, "increment_seconds": 5 * hour}),
        _ => json!({"bank_seconds": day, "increment_seconds": 12 * hour, "cap_seconds": 2 * day}),
    };
    if dice.one_in(3) {
        clock["on_timeout"] = json!("claim");
    }
    clock
}

impl Club<'_> {
    pub(super) fn in_lobby(&mut self, kind: Kind, mut act: Act) -> Checked<bool> {
        if kind == Kind::Create {
            return self.create(act).map(|()| true);
        }
        let (table, user) = (self.table(act.table), act.user);
        let game = table.game.clone();
        match kind {
            Kind::Join => {
                let welcome = !table.removed.contains(&user) && !self.is_kept_from(&game, user);
                self.ask(
                    &act,
                    Request::new("joins", "POST", "/join", json!({})).allowed(welcome),
                )
            }
            Kind::Leave => self.ask(&act, Request::new("leaves", "POST", "/leave", Value::Null)),
            Kind::AddBot => self.ask(
                &act,
                Request::new("adds a bot", "POST", "/bots", json!({"bot": "random"})),
            ),
            Kind::Agree => {
                let request = Request::new(
                    "agrees to the terms",
                    "POST",
                    "/agreement",
                    json!({"seq": game.seq}),
                );
                self.ask_then(&act, request, |club| {
                    club.table_mut(act.table).must_agree.remove(&user);
                })
            }
            Kind::Start | Kind::StartShort => {
                let (deed, rest) = match kind {
                    Kind::Start => ("starts the game", "/start"),
                    _ => (
                        "starts without the free seats",
                        "/start?drop_free_seats=true",
                    ),
                };
                let started = self.ask(
                    &act,
                    Request::new(deed, "POST", rest, Value::Null).allowed(game.all_agree()),
                )?;
                if started {
                    let now = &self.table(act.table).game;
                    let expected = (Status::Running, game.seats.len() - game.free_seats());
                    agree(
                        HOSTING,
                        "status and seats",
                        (now.status, now.seats.len()),
                        expected,
                    )?;
                }
                Ok(started)
            }
            Kind::PassHost => {
                let heir = act
                    .dice
                    .pick(&Vec::from_iter(game.users().filter(|other| *other != user)));
                let deed = format!("makes {} the host", self.name(heir));
                let agreed = !table.must_agree.contains(&heir);
                let request =
                    Request::new(deed, "PUT", "/host", json!({"seat": game.seat_of(heir)}));
                self.ask_then(&act, request.allowed(agreed.then_some(true)), |club| {
                    club.table_mut(act.table).host = heir;
                    club.owe(heir, game.id, "game.changed", game.seq + 1);
                })
            }
            Kind::Remove => self.remove(act, &game),
            Kind::ChangeTerms => self.change_terms(act, &game),
            Kind::Delete => self.delete(&act, &game),
            _ => unreachable!(),
        }
    }

    /// By a block, or by being no member of the game's club.
    pub(super) fn is_kept_from(&self, game: &Game, user: Uuid) -> bool {
        game.users().any(|other| self.kept_apart(user, other))
            || game.club.is_some() && self.roster.role(user).is_none()
    }

    fn create(
        &mut self,
        Act {
            table,
            user,
            mut dice,
        }: Act,
    ) -> Checked {
        let mut terms = json!({
            "ruleset": dice.pick(&["notre-dame", "court-of-miracles"]),
            "seats": dice.pick(&[2, 2, 3, 3, 4]),
            "clock": any_clock(&mut dice),
            "seating": "chosen",
        });
        // A game with a chosen seed replays exactly, but only one without is rated.
        if dice.one_in(2) {
            terms["seed"] = json!(dice.below(1000).to_string());
            terms["seating"] = json!(dice.pick(&["chosen", "random"]));
            if dice.one_in(3) {
                terms["bots"] = json!(["random"]);
            }
        }
        if dice.one_in(3) {
            terms["start_when_full"] = json!(false);
        }
        if self.roster.role(user).is_some() && dice.one_in(2) {
            terms["club"] = json!(self.roster.id);
        }
        self.story.tell_at(
            table,
            &self.name(user),
            &format!("creates a game: {}", story::terms(&terms)),
        );
        let game: Game = self.demand(Some(user), "POST /v1/games", terms)?.read();
        self.tables[table] = Some(Table::new(game.clone(), user));
        self.watch(table, Some(game))
    }

    fn remove(&mut self, mut act: Act, game: &Game) -> Checked<bool> {
        let others = (0..game.seats.len()).filter(|seat| {
            !game.seats[*seat].is_free() && game.seats[*seat].user_id != Some(act.user)
        });
        let seat = act.dice.pick(&Vec::from_iter(others));
        let removed = game.seats[seat].user_id;
        let deed = format!(
            "removes {}",
            removed.map_or("a bot".into(), |user| self.name(user))
        );
        self.ask_then(
            &act,
            Request::new(deed, "DELETE", &format!("/seats/{seat}"), Value::Null),
            |club| {
                if let Some(user) = removed {
                    club.table_mut(act.table).removed.insert(user);
                    club.owe(user, game.id, "game.changed", game.seq + 1);
                }
            },
        )?;
        promise!(
            HOSTING,
            self.table(act.table).game.seats[seat].is_free(),
            "seat {seat} is still taken"
        );
        Ok(true)
    }

    fn change_terms(&mut self, mut act: Act, game: &Game) -> Checked<bool> {
        let taken = game.seats.len() - game.free_seats();
        let (terms, allowed) = match act.dice.below(3) {
            0 => (json!({"start_when_full": !game.start_when_full}), true),
            1 => {
                let seats = act.dice.pick(&Vec::from_iter(
                    (2..=4).filter(|seats| *seats != game.seats.len()),
                ));
                (json!({"seats": seats}), seats >= taken)
            }
            _ => (json!({"clock": any_clock(&mut act.dice)}), true),
        };
        let deed = format!("changes the terms: {}", story::terms(&terms));
        let request = Request::new(deed, "PATCH", "/terms", terms).allowed(allowed);
        self.ask_then(&act, request, |club| {
            // A clock that is the same as before changes nothing.
            let changed = club
                .view(None, act.table)
                .is_ok_and(|now| now.seq > game.seq);
            if changed {
                let others = || game.users().filter(|other| *other != act.user);
                club.table_mut(act.table).must_agree = others().collect();
                others().for_each(|other| club.owe(other, game.id, "game.changed", game.seq + 1));
            }
        })
    }

    fn delete(&mut self, act: &Act, game: &Game) -> Checked<bool> {
        const PROMISE: &str = "only a table at which nobody else sat is deleted, and whole";
        let alone = self.table(act.table).ever_seated.len() == 1;
        let offered = self
            .view(Some(act.user), act.table)?
            .you
            .unwrap()
            .can_delete;
        agree(PROMISE, "can_delete", offered, alone)?;
        let request = Request::new("deletes the game", "DELETE", "", Value::Null).allowed(alone);
        let deleted = self.ask_then(act, request, |club| club.tables[act.table] = None)?;
        let entries = self
            .db
            .query(&self.log_query, &[&game.id, &-1, &game.seq])
            .unwrap();
        agree(
            PROMISE,
            "entries",
            entries.len() as i32,
            if deleted { 0 } else { game.seq + 1 },
        )?;
        Ok(deleted)
    }
}
