//! Three friends who play one game after another, and try again until they get an answer.

use std::sync::atomic::{AtomicUsize, Ordering};

use reqwest::Method;
use serde_json::{Value, json};

use crate::support::{Client, RULESETS, Server, User, any_turn, eventually};

/// How often a party has been told that the database is not available.
pub(super) static TURNED_AWAY: AtomicUsize = AtomicUsize::new(0);

/// A game, and every turn of it that the server acknowledged.
pub(super) struct Played {
    pub(super) path: String,
    /// The entry's number, the commands and the receipt.
    pub(super) turns: Vec<(usize, Value, String)>,
    finished: bool,
}

pub(super) struct Party<'a> {
    pub(super) users: Vec<User>,
    pub(super) games: Vec<Played>,
    nodes: &'a [Server],
    requests: usize,
}

impl<'a> Party<'a> {
    pub(super) fn gather(number: usize, nodes: &'a [Server]) -> Self {
        let users = (0..3).map(|seat| nodes[0].user(&format!("Party {number} seat {seat}")));
        Self {
            users: users.collect(),
            games: Vec::new(),
            nodes,
            requests: 0,
        }
    }

    /// Sends a request under one key, to one node after the other, until one answers for good.
    pub(super) fn insist(
        &mut self,
        seat: usize,
        method: Method,
        path: &str,
        body: &Value,
    ) -> Value {
        let client: Client =
            self.users[seat].with_header("idempotency-key", &self.requests.to_string());
        eventually("a node answers", || {
            self.requests += 1;
            // Mostly the same node for a while, so that caches go stale and are caught up.
            let node = &self.nodes[self.requests / 3 % self.nodes.len()];
            let request = client.on(node).request(method.clone(), path);
            let request = if body.is_null() {
                request
            } else {
                request.body(body.to_string())
            };
            let response = request
                .header("content-type", "application/json")
                .send()
                .ok()?;
            let (status, text) = (response.status(), response.text().ok()?);
            // Joining takes no key; this is its answer to a repeat.
            let settled = status.is_success() || text.contains("already_seated");
            assert!(settled || status == 503, "{method} {path}: {status} {text}");
            if !settled && text.contains("database_unavailable") {
                TURNED_AWAY.fetch_add(1, Ordering::Relaxed);
            }
            settled.then(|| text.parse().unwrap())
        })
    }

    /// Plays on until there is `enough`, leaving the last game unfinished.
    pub(super) fn play(
        &mut self,
        first_ruleset: usize,
        seed: usize,
        turns: &AtomicUsize,
        enough: impl Fn() -> bool,
    ) {
        while !enough() {
            let mut played = self
                .games
                .pop_if(|game| !game.finished)
                .unwrap_or_else(|| self.sit_down(first_ruleset, seed));
            let mut game = self.insist(0, Method::GET, &played.path, &Value::Null);
            while game["status"] == "running" && !enough() {
                if game["you"]["prompt"].is_null() {
                    game = self.insist(
                        number(&game["waiting_for"][0]),
                        Method::GET,
                        &played.path,
                        &Value::Null,
                    );
                }
                let mut turn = any_turn(&game);
                game = self.insist(
                    number(&game["you"]["seat"]),
                    Method::POST,
                    &format!("{}/turns", played.path),
                    &turn,
                );
                let receipt = game["receipt"].as_str().unwrap().to_owned();
                played
                    .turns
                    .push((number(&game["seq"]), turn["commands"].take(), receipt));
                turns.fetch_add(1, Ordering::Relaxed);
            }
            played.finished = game["status"] == "finished";
            self.games.push(played);
        }
    }

    fn sit_down(&mut self, first_ruleset: usize, seed: usize) -> Played {
        let ruleset = RULESETS[(first_ruleset + self.games.len()) % RULESETS.len()];
        // Every other game has a chosen seed; the rest are rated.
        let seed = (self.games.len() % 2 == 1).then(|| format!("{seed}/{}", self.games.len()));
        let terms = json!({"ruleset": ruleset, "seats": 3, "seating": "chosen", "seed": seed});
        let game = self.insist(0, Method::POST, "/v1/games", &terms);
        let path = format!("/v1/games/{}", game["id"].as_str().unwrap());
        for seat in 1..3 {
            self.insist(seat, Method::POST, &format!("{path}/join"), &json!({}));
        }
        Played {
            path,
            turns: Vec::new(),
            finished: false,
        }
    }
}

pub(super) fn number(value: &Value) -> usize {
    value.as_u64().unwrap() as usize
}
