//! Reports by and about the user, what is done to them, and what they do as an operator.

use serde_json::json;

use super::{FullServer, NAMES, put};

impl FullServer {
    pub(super) fn appoint_operators(&self) {
        let appoint = |name, reason| {
            let arguments = ["admin", "appoint", name, "--reason", reason];
            self.server.run(&arguments).succeeds();
        };
        appoint(NAMES[3], "Hosts");
        let rename = format!("/v1/operator/users/{}/rename", self.user.id);
        let name = json!({"name": NAMES[0], "reason": "phoebus-asked-for-it"});
        self.others[2].post(&rename, name).expect(204);
        appoint(NAMES[0], "phoebus-helps");
    }

    pub(super) fn report_and_operate(&self) {
        let [user, other] = self.users([0, 1]);
        let own = json!({"user_id": other.id, "comment": "phoebus-comment"});
        user.post("/v1/reports/name", own).expect(201);
        for (kind, matter) in [
            ("name", json!({"user_id": user.id})),
            ("club", json!({"club_id": self.held["club"]})),
            (
                "tournament",
                json!({"tournament_id": self.held["running_tournament"]}),
            ),
        ] {
            other
                .post(&format!("/v1/reports/{kind}"), matter)
                .expect(201);
        }
        let announcement = json!({"text": "captain-announcement", "reason": "captain-why"});
        put(&user, "/v1/operator/announcement", announcement).expect(204);
        let code = json!({"reason": "captain-guest"});
        user.post("/v1/operator/registration-codes", code)
            .expect(201);
    }
}
