//! Tournaments of the user's, which together have every kind of entry.

use std::time::Duration;

use serde_json::json;

use super::{DAY, FullServer};
use crate::tournaments::Tournament;

const HOUR: Duration = Duration::from_hours(1);

impl FullServer {
    /// One duplicate round, which an outage extends and bots then finish.
    pub(super) fn finish_a_tournament(&mut self) {
        let terms = json!({"name": "captain-cup", "ruleset": "court-of-miracles", "duplicate": true,
                           "round_seconds": DAY.as_secs()});
        let cup = Tournament::start(&self.users([0, 0, 1, 2]), terms);
        let table = cup.tables(1).remove(0);
        table.step();
        let first_end = cup.shown()["round_ends_at"].take();
        self.server.kill();
        self.server.advance_clock(DAY + HOUR);
        self.server.restart();
        cup.once("the round is extended", |shown| {
            shown["round_ends_at"] != first_end
        });
        self.server.advance_clock(DAY + HOUR);
        cup.finished();
        let ranks = table
            .players
            .iter()
            .map(|user| json!({"user_id": user.id, "rank": 1}));
        let ruling =
            json!({"game": table.id, "ranks": Vec::from_iter(ranks), "reason": "phoebus-ruling"});
        self.held["finished_tournament"] = cup.act("/rulings", ruling).ok();
    }

    /// A club's, in the first of two duplicate rounds, one that is cancelled, and one that is open.
    pub(super) fn begin_tournaments(&mut self) {
        let terms = json!({"name": "captain-league", "club": self.held["club"], "duplicate": true,
                           "rounds": 2, "format": "swiss", "clock": {"per_turn_seconds": 604_800}});
        let cup = Tournament::open(&self.users([0, 1, 2, 3, 4]), terms);
        cup.act("/start", json!({})).ok();
        let table = cup.tables(1).remove(0);
        table.step();
        let offer = table.players[0].post(&table.url("/seat-offers"), json!({}));
        let code = offer.expect(201)["code"].take();
        let look = format!("?invitation={}", code.as_str().unwrap());
        self.user.get(&table.url(&look)).ok();
        self.held["running_tournament"] = json!(cup.id);

        let [entrant, withdrawn, reserve] = self.users([1, 2, 3]);
        let cup = Tournament::start(&self.users([0, 1, 2]), json!({"rounds": 2}));
        cup.tables(1);
        (reserve.post(&cup.url("/entrants"), json!({"reserve": true}))).ok();
        let replacement = json!({"entrant": entrant.id, "reserve": reserve.id});
        cup.act("/replacements", replacement).ok();
        cup.act("/cancellation", json!({"reason": "phoebus-cancels"}))
            .ok();
        let cup = Tournament::open(&self.users([0, 2]), json!({}));
        cup.act("/withdrawals", json!({"entrant": withdrawn.id}))
            .ok();
    }
}
