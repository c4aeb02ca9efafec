//! Tables of test users who play as a client without rules would.

use reqwest::Method;
use serde_json::{Value, json};

use super::{Client, Reply, Server, User, eventually, verify};

pub(crate) const RULESETS: [&str; 3] = ["notre-dame", "court-of-miracles", "orleans"];

/// A game and the users who sit at it. Seats are chosen, so `players[n]` has seat `n`.
pub(crate) struct Table {
    pub(crate) id: String,
    /// Such as `/v1/games/ID`.
    pub(crate) path: String,
    pub(crate) players: Vec<User>,
}

impl Server {
    pub(crate) fn users(&self, count: usize) -> Vec<User> {
        let names = ["Esmeralda", "Quasimodo", "Gringoire", "Clopin", "Djali"];
        let name = |index: usize| {
            names
                .get(index)
                .map_or(format!("Rogue {index}"), |name| name.to_string())
        };
        (0..count).map(|index| self.user(&name(index))).collect()
    }
}

impl Table {
    /// Seats the players at Notre Dame, or at whatever `terms` say. Bots fill any further seats.
    #[track_caller]
    pub(crate) fn start(players: &[User], terms: Value) -> Self {
        let bots = terms["bots"].as_array().map_or(0, Vec::len);
        let mut body =
            json!({"ruleset": "notre-dame", "seats": players.len() + bots, "seating": "chosen"});
        body.as_object_mut()
            .unwrap()
            .extend(terms.as_object().unwrap().clone());
        let table = Self::of(&players[0].post("/v1/games", body).expect(201), players);
        let mut joining = json!({});
        if terms["private"] == true && players.len() > 1 {
            joining["invitation"] = players[0].get(&table.url("/invitation")).ok()["code"].take();
        }
        for player in &players[1..] {
            player.post(&table.url("/join"), joining.clone()).ok();
        }
        table
    }

    pub(crate) fn of(game: &Value, players: &[User]) -> Self {
        let id = game["id"].as_str().unwrap().to_owned();
        Self {
            path: format!("/v1/games/{id}"),
            id,
            players: players.to_vec(),
        }
    }

    pub(crate) fn url(&self, rest: &str) -> String {
        format!("{}{rest}", self.path)
    }

    /// The game as a seat sees it.
    #[track_caller]
    pub(crate) fn seen_by(&self, seat: usize) -> Value {
        self.players[seat].get(&self.path).ok()
    }

    /// Waits for a player to be prompted, and gives the seat and its game. None once it has ended.
    pub(crate) fn next_prompt(&self) -> Option<(usize, Value)> {
        eventually("a player is prompted", || {
            let game = self.seen_by(0);
            if game["status"] != "running" {
                return Some(None);
            }
            let waiting = game["waiting_for"].as_array().unwrap().iter();
            let seats = waiting
                .map(|seat| seat.as_u64().unwrap() as usize)
                .filter(|seat| *seat < self.players.len());
            let mut games = seats.map(|seat| {
                (
                    seat,
                    if seat == 0 {
                        game.clone()
                    } else {
                        self.seen_by(seat)
                    },
                )
            });
            games
                .find(|(_, game)| !game["you"]["prompt"].is_null())
                .map(Some)
        })
    }

    #[track_caller]
    pub(crate) fn send(&self, client: &Client, turn: &Value) -> Reply {
        client.post(&self.url("/turns"), turn.clone())
    }

    /// Plays one command for the first player who is prompted, and gives the answer.
    pub(crate) fn step(&self) -> Option<Value> {
        let (seat, game) = self.next_prompt()?;
        Some(self.send(&self.players[seat], &any_turn(&game)).ok())
    }

    /// Plays until the game, as the last mover sees it, is as wanted.
    pub(crate) fn play_until(&self, wanted: impl Fn(&Value) -> bool) -> Value {
        std::iter::from_fn(|| self.step())
            .find(wanted)
            .expect("the game ended first")
    }

    /// Plays to the end, and gives the game as seat 0 sees it.
    pub(crate) fn finish(&self) -> Value {
        while let Some((seat, mut game)) = self.next_prompt() {
            while !game["you"]["prompt"].is_null() {
                game = self.send(&self.players[seat], &any_turn(&game)).ok();
            }
        }
        self.seen_by(0)
    }

    /// Everybody votes to abort.
    #[track_caller]
    pub(crate) fn abort(&self) {
        for player in &self.players {
            player
                .send(
                    Method::PUT,
                    &self.url("/abort-vote"),
                    json!({"abort": true}),
                )
                .ok();
        }
    }

    /// The record of a game that has ended, once `parvis verify` has accepted it with these receipts.
    #[track_caller]
    pub(crate) fn verified_record(&self, receipts: &[&str]) -> Value {
        let record = self.players[0].get(&self.url("/record"));
        let flags = receipts.iter().flat_map(|receipt| ["--receipt", receipt]);
        verify(&record.text, &flags.collect::<Vec<_>>()).succeeds();
        record.ok()
    }

    /// Every entry, as this client may read it.
    pub(crate) fn log(&self, client: &Client) -> Vec<Value> {
        client.list(&self.url("/log?limit=200"))
    }
}

/// A turn of one of the prompt's choices, picked by the entry's number so that play varies.
pub(crate) fn any_turn(game: &Value) -> Value {
    let choices = game["you"]["prompt"]["choices"].as_array().unwrap();
    let scrambled = game["seq"]
        .as_u64()
        .unwrap()
        .wrapping_mul(0x9e37_79b9_7f4a_7c15)
        >> 33;
    turn(game, &choices[scrambled as usize % choices.len()])
}

/// A turn of this choice.
pub(crate) fn turn(game: &Value, choice: &Value) -> Value {
    json!({"prompt": game["you"]["prompt"]["id"], "commands": [choice["command"]]})
}
