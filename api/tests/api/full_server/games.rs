//! Games that have ended and that go on, and all that surrounds them.

use serde_json::{Value, json};

use super::{DAY, FullServer, patch, put};
use crate::support::{RULESETS, Table, await_ratings, eventually};
use crate::tournaments::concede;

const COURT: &str = "court-of-miracles";

/// Plays until seat 1 waits and can plan, and has it plan one step. Gives the game's id, that
/// command and the last receipt. Aborts the game if no such moment comes soon.
fn leave_a_plan(table: &Table) -> Option<Value> {
    for _ in 0..20 {
        let moved = table.step().expect("the game ended first");
        let planner = &table.players[1];
        let next = planner.post(&table.url("/plan/previews"), json!({})).ok()["next"].take();
        if table.seen_by(1)["you"]["prompt"].is_null() && !next.is_null() {
            let command = &next["choices"][0]["command"];
            let plan = json!({"steps": [{"command": command}]});
            put(planner, &table.url("/plan"), plan).ok();
            return Some(json!({"id": table.id, "planned": command, "receipt": moved["receipt"]}));
        }
    }
    table.abort();
    None
}

impl FullServer {
    /// The server's first three games to end. They have the entries that a finished game seldom has.
    pub(super) fn end_short_games(&self) {
        for program in self.users([4, 5]) {
            patch(&program, "/v1/me", json!({"bot": true})).ok();
        }
        concede(&Table::start(&self.users([4, 5]), json!({})));
        let terms = json!({"ruleset": COURT, "bots": ["gentle", "expert"]});
        Table::start(&self.users([1, 4]), terms).abort();

        let [host, visitor, guest] = self.users([0, 2, 1]);
        let terms =
            json!({"ruleset": COURT, "start_when_full": false, "title": "phoebus-old-title"});
        let mut table = Table::start(&[host.clone(), visitor.clone()], terms);
        visitor.post(&table.url("/leave"), json!({})).ok();
        guest.post(&table.url("/join"), json!({})).ok();
        table.players[1] = guest;
        let entropy = json!({"entropy": "captain-entropy"});
        host.post(&table.url("/entropy"), entropy).ok();
        host.post(&table.url("/start"), json!({})).ok();
        let (late, _) = table.next_prompt().unwrap();
        self.server.advance_clock(31 * DAY);
        let claim = json!({"seat": late});
        table.players[1 - late]
            .post(&table.url("/claims"), claim)
            .ok();
        for seat in [late, 1 - late] {
            let motion = json!({"motion": {"type": "give_back", "seat": late}});
            table.players[seat]
                .post(&table.url("/motions"), motion)
                .ok();
        }
        let operator = self.server.log_in(super::NAMES[3]);
        let abort = format!("/v1/operator/games/{}/abort", table.id);
        operator.post(&abort, json!({"reason": "Asked for"})).ok();
        await_ratings(&mut self.server.db.connect());
    }

    pub(super) fn begin_games(&mut self) {
        let [user, rival, guest] = self.users([0, 1, 2]);
        let ended = Table::start(&self.users([0, 1]), json!({"private": true}));
        ended.step();
        concede(&ended);
        eventually("the review is whole", || {
            (user.get(&ended.url("/review")).status == 200).then_some(())
        });
        self.held["reviewed"] = json!(ended.id);
        let record = user.get(&ended.url("/record")).ok();
        user.post("/v1/imports", record).expect(201);
        let fork = json!({"at": 3, "own_seats": [0, 1], "title": "phoebus-fork"});
        user.post(&ended.url("/forks"), fork).expect(201);
        let rematch = json!({"title": "phoebus-rematch"});
        user.post(&ended.url("/rematch"), rematch).expect(201);

        // A table that goes on under another host, and one to which the user is invited.
        let terms = json!({"seats": 4, "seed": "captain-seed", "title": "phoebus-title"});
        let open = Table::start(&self.users([0, 1]), terms);
        let invitation = json!({"name": super::NAMES[2]});
        user.post(&open.url("/guests"), invitation).expect(201);
        put(&user, &open.url("/host"), json!({"seat": 1})).ok();
        let open = Table::start(&self.users([2]), json!({"seats": 2, "private": true}));
        let invitation = json!({"name": super::NAMES[0]});
        guest.post(&open.url("/guests"), invitation).expect(201);

        let orders = json!({"orders": {"sword": "never"}});
        put(&user, &format!("/v1/me/orders/{COURT}"), orders).ok();
        let games = RULESETS.map(|ruleset| {
            // With some deals, aimless play in Orléans never leaves anything to plan.
let planned = (0..20).find_map(|seed: u32| {
            let terms = json!({"ruleset": ruleset, "seed": seed.to_string(), "clock": {"per_turn_seconds": 604_800}});
            leave_a_plan(&Table::start(&self.users([1, 0]), terms))
});
planned.expect("some deal allows a plan")
        });
        self.held["games"] = json!(games);

        let table = Table::start(&self.users([0, 1]), json!({}));
        let keyed = user.with_header("idempotency-key", "phoebus-key");
        let words = json!({"text": "phoebus-words"});
        let message = keyed.post(&table.url("/chat"), words).expect(201);
        let report = json!({"game_id": table.id, "message_id": message["id"]});
        rival.post("/v1/reports/chat", report).expect(201);
        put(
            &user,
            &table.url("/notes"),
            json!({"text": "phoebus-notes"}),
        )
        .ok();
        rival.post(&table.url("/nudges"), json!({})).expect(204);
        user.post(&table.url("/seat-offers"), json!({})).expect(201);
        let link = user.post(&table.url("/telegram/link"), json!({}));
        self.telegram.group().open(&link.expect(201));
        put(&user, &table.url("/mute"), json!({})).expect(204);
        let alone = json!({"ruleset": COURT, "seats": 2});
        keyed.post("/v1/games", alone).expect(201);
        await_ratings(&mut self.server.db.connect());
    }
}
