//! Whole games, worked out beforehand from a seed, so that the client spends nothing on choosing.

use std::time::{Duration, Instant};

use parvis_domain::{Desk, People, Proposal, Seating, Secret, Sitting, Title, Viewer};
use serde_json::{Value, json};
use uuid::Uuid;

use crate::http::Connection;
use crate::server::Players;

pub(crate) struct Script {
    terms: Value,
    /// The seat and the body of each turn, of one command each.
    pub(crate) turns: Vec<(usize, String)>,
}

impl Script {
    pub(crate) fn write(title: &'static Title, seed: usize) -> Self {
        let (nobody, now) = (People::new(), jiff::Timestamp::UNIX_EPOCH);
        let users = [1, 2, 3, 4].map(Uuid::from_u128);
        let mut proposal = Proposal::new(title.built_in_components(), 4);
        (proposal.seed, proposal.seating) = (Some(seed.to_string()), Seating::Chosen);
        let sitting = Sitting::create(
            Uuid::nil(),
            Secret([0; 32]),
            users[0],
            &proposal,
            &nobody,
            now,
        )
        .unwrap();
        let sitting = users[1..]
            .iter()
            .try_fold(sitting, |sitting, user| sitting.join(*user, None));
        let mut table = sitting.and_then(Sitting::close).unwrap().table;

        let mut turns = Vec::new();
        while let Some(seat) = table.waiting().iter().next() {
            let (user, desk) = (users[seat.index()], Desk::default());
            let prompt = table
                .game(Viewer::Seat(seat), &nobody)
                .you
                .unwrap()
                .prompt
                .unwrap()
                .id;
            let next = table
                .project(&desk, user, &[], &[], &nobody)
                .unwrap()
                .next
                .unwrap();
            let commands = [json!(next.suggest(&format!("{seed}/{prompt}")).command)];
            let sitting =
                Sitting::new(table, desk, &nobody, now).turn(user, &prompt, &commands, None);
            table = sitting.and_then(Sitting::close).unwrap().table;
            turns.push((
                seat.index(),
                json!({"prompt": prompt, "commands": commands}).to_string(),
            ));
        }
        let terms =
            json!({"ruleset": title.id(), "seats": 4, "seed": proposal.seed, "seating": "chosen"});
        Self { terms, turns }
    }

    /// Creates and fills the table, and gives its path.
    pub(crate) async fn sit_down(&self, connection: &mut Connection, players: &Players) -> String {
        let game = connection
            .json("POST /v1/games", &players[0], self.terms.clone())
            .await;
        let path = format!("/v1/games/{}", game["id"].as_str().unwrap());
        for player in &players[1..] {
            connection
                .send(&format!("POST {path}/join"), player, "{}")
                .await;
        }
        path
    }

    /// Plays turn `number` under an idempotency key, and says how long its answer took.
    pub(crate) async fn play(
        &self,
        connection: &mut Connection,
        players: &Players,
        path: &str,
        number: usize,
    ) -> Duration {
        let (seat, body) = &self.turns[number];
        let headers = format!("{}Idempotency-Key: {}\r\n", players[*seat], Uuid::new_v4());
        let sent = Instant::now();
        connection
            .send(&format!("POST {path}/turns"), &headers, body)
            .await;
        sent.elapsed()
    }
}
