//! Tournaments: their rounds, their organisers' powers, and the duplicate deal.

mod absence;
mod duplicate;
mod organising;
mod rounds;

use reqwest::Method;
use serde_json::{Value, json};

use crate::support::{Reply, Table, User, eventually};

const DAY: std::time::Duration = std::time::Duration::from_hours(24);

pub(crate) struct Tournament {
    pub(crate) id: String,
    path: String,
    organiser: User,
    entrants: Vec<User>,
}

fn terms(more: Value) -> Value {
    let mut terms = json!({"name": "Cup", "ruleset": "notre-dame", "seats": 2, "rounds": 1, "format": "league"});
    let more = more.as_object().unwrap().clone();
    terms.as_object_mut().unwrap().extend(more);
    terms
}

impl Tournament {
    /// The first user organises, and the others enter.
    #[track_caller]
    pub(crate) fn open(users: &[User], more: Value) -> Self {
        let made = users[0].post("/v1/tournaments", terms(more)).expect(201);
        let tournament = Self::of(made["id"].as_str().unwrap(), users);
        for user in &tournament.entrants {
            let entropy = json!({"entropy": format!("dice of {}", user.id)});
            user.post(&tournament.url("/entrants"), entropy).ok();
        }
        tournament
    }

    #[track_caller]
    pub(crate) fn start(users: &[User], more: Value) -> Self {
        let tournament = Self::open(users, more);
        tournament.act("/start", json!({})).ok();
        tournament
    }

    /// One that exists already. The first user organises it.
    pub(crate) fn of(id: &str, users: &[User]) -> Self {
        Self {
            id: id.to_owned(),
            path: format!("/v1/tournaments/{id}"),
            organiser: users[0].clone(),
            entrants: users[1..].to_vec(),
        }
    }

    pub(crate) fn url(&self, rest: &str) -> String {
        format!("{}{rest}", self.path)
    }

    pub(crate) fn act(&self, rest: &str, body: Value) -> Reply {
        self.organiser.post(&self.url(rest), body)
    }

    #[track_caller]
    pub(crate) fn shown(&self) -> Value {
        self.organiser.get(&self.path).ok()
    }

    #[track_caller]
    pub(crate) fn once(&self, what: &str, wanted: impl Fn(&Value) -> bool) -> Value {
        eventually(what, || Some(self.shown()).filter(&wanted))
    }

    #[track_caller]
    pub(crate) fn finished(&self) -> Value {
        self.once("the tournament ends", |shown| shown["status"] == "finished")
    }

    /// Waits for a round to begin.
    #[track_caller]
    pub(crate) fn tables(&self, round: u32) -> Vec<Table> {
        let shown = self.once("the round begins", |shown| shown["round"] == round);
        let user = |player: &Value| {
            let mut entrants = self.entrants.iter();
            entrants
                .find(|user| player["user_id"] == user.id)
                .unwrap()
                .clone()
        };
        let table = |game: &Value| {
            let players = game["players"].as_array().unwrap().iter();
            Table::of(game, &Vec::from_iter(players.map(user)))
        };
        let games = shown["games"].as_array().unwrap().iter();
        games
            .filter(|game| game["round"] == round)
            .map(table)
            .collect()
    }
}

/// Ends a game without playing it. All but seat 0 resign, the last seat first, so they rank by seat.
#[track_caller]
pub(crate) fn concede(table: &Table) {
    // A table that a bot fills has no abort vote.
    if let [alone] = &table.players[..] {
        alone.post(&table.url("/resign"), json!({})).ok();
        return;
    }
    for player in table.players[1..].iter().rev() {
        player.post(&table.url("/resign"), json!({})).ok();
        // Those who leave in the same millisecond are equal.
        std::thread::sleep(std::time::Duration::from_millis(2));
    }
    let vote = json!({"abort": true});
    (table.players[0].send(Method::PUT, &table.url("/abort-vote"), vote)).ok();
}

#[track_caller]
fn line<'a>(shown: &'a Value, user: &User) -> &'a Value {
    let mut lines = shown["standings"].as_array().unwrap().iter();
    lines.find(|line| line["user_id"] == user.id).unwrap()
}

fn points(shown: &Value, users: &[User]) -> Vec<f64> {
    let points = |user| line(shown, user)["points"].as_f64().unwrap();
    users.iter().map(points).collect()
}
