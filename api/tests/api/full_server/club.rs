//! A club with its own components, feeds and results, and another that keeps the user out.

use serde_json::{Value, json};

use super::{FullServer, id, put};
use crate::support::Table;
use crate::tournaments::concede;

impl FullServer {
    pub(super) fn found_a_club(&mut self) {
        let [user, rival] = self.users([0, 1]);
        let terms = json!({"name": "captain-club", "description": "captain-description"});
        let club = user.post("/v1/clubs", terms).expect(201);
        let url = |rest: &str| format!("/v1/clubs/{}{rest}", id(&club));
        for member in &self.others {
            let code = json!({"invitation": club["invitation"]});
            member.post(&url("/members"), code).ok();
        }
        let file = include_str!("../fixtures/components/court-of-miracles.json");
        let file = json!({"file": file.parse::<Value>().unwrap()});
        put(&user, &url("/components/court-of-miracles"), file).ok();
        let feed =
            json!({"url": format!("{}/phoebus-feed", self.receiver.url), "service": "slack"});
        user.post(&url("/feeds"), feed).expect(201);
        user.post(&url("/telegram/link"), json!({})).expect(201);
        let terms = json!({"ruleset": "court-of-miracles", "club": club["id"]});
        concede(&Table::start(&self.users([0, 1]), terms));
        self.held["club"] = club["id"].clone();

        let other = json!({"name": "Truands", "open": true});
        let members = format!(
            "/v1/clubs/{}/members",
            id(&rival.post("/v1/clubs", other).expect(201))
        );
        user.post(&members, json!({})).ok();
        rival.delete(&format!("{members}/{}", user.id)).expect(204);
    }
}
