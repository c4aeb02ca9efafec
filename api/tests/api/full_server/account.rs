//! Tokens, channels and settings.

use serde_json::json;

use super::{DAY, FullServer, patch, put};
use crate::notifications::post_office::Refusal;
use crate::oauth::grant_of;
use crate::support::{Behaviour, Listener, PASSWORD, PushService, Table, eventually};

impl FullServer {
    pub(super) fn connect_channels(&mut self) {
        let user = &self.user;
        let token = json!({"name": "phoebus-token", "scopes": ["play", "manage"]});
        self.held["api_token"] = user.post("/v1/me/tokens", token).expect(201)["token"].take();
        self.held["refresh_token"] = json!(user.refresh_token);
        let grant = grant_of(&self.server, user);
        let url = format!("{}/phoebus-hook", self.receiver.url);
        let terms = json!({"url": url, "language": "ru", "event_types": ["chat.message"]});
        let hook = self.receiver.hook(&user.with_token(&grant), terms);
        (self.held["grant"], self.held["webhook_secret"]) = (json!(grant), json!(hook.secret));

        Listener::open(user, "/v1/me/stream").expect("ready");
        let preferences = json!({"time_zone": "Europe/Paris", "skip": {"email": ["turn.nudge"]}});
        patch(user, "/v1/me/notifications", preferences).ok();
    }

    /// Everything fails from now on, and the last chat message is not delivered.
    pub(super) fn leave_messages_waiting(&self) {
        let players = self.users([0, 1]);
        // Only now, since the bot paces what it sends to one chat.
        self.telegram.person("en").link(&self.user);
        // With this deal the user begins.
        let terms = json!({"ruleset": "court-of-miracles", "seed": "bells", "private": true});
        let table = Table::start(&players, terms);
        let await_rows = |from: &str| {
            eventually(from, || (self.server.db.count(from) > 0).then_some(()));
        };
        await_rows(&format!("move_links WHERE user_id = '{}'", self.user.id));
        await_rows("telegram_messages");

        (self.office).refuse(Some(Refusal::Sender(451, "4.3.0 Try later")));
        self.receiver.behave(Behaviour::Status(503));
        PushService::start().subscribe(&self.user).answer(503, None);
        let words = json!({"text": "Still waiting"});
        players[1].post(&table.url("/chat"), words).expect(201);
        for queue in ["mail_queue", "webhook_deliveries", "subscription_queue"] {
            let id = &table.id;
            await_rows(&format!(
                "{queue} WHERE kind = 'chat.message' AND game_id = '{id}'"
            ));
        }
    }

    /// These would get in the way of the rest.
    pub(super) fn settle_the_account(&self) {
        let [user, blocked] = self.users([0, 5]);
        let address = json!({"email": "phoebus-next@example.org", "password": PASSWORD});
        put(&user, "/v1/me/email", address).ok();
        // A link's token is made when its mail is written.
        eventually("the link is made", || {
            (self.server.db.count("mail_tokens") > 0).then_some(())
        });
        user.post("/v1/me/telegram/link", json!({})).expect(201);
        let until = self.server.now() + 3 * DAY;
        put(&user, "/v1/me/vacation", json!({"until": until})).ok();
        for (by, whom) in [(&user, &blocked), (&blocked, &user)] {
            put(by, &format!("/v1/me/blocks/{}", whom.id), json!({})).expect(204);
        }
        patch(&user, "/v1/me", json!({"bot": true, "language": "en"})).ok();
        put(&user, "/v1/me/listing", json!({"rulesets": ["orleans"]})).ok();
    }
}
