//! Who must be told what, and who must not. Everybody has a webhook, and people get digests too.

use std::collections::BTreeMap;
use std::fs;

use mail_parser::MessageParser;
use serde::Deserialize;
use uuid::Uuid;

use super::club::{Club, Table};
use super::fault::{Checked, agree, promise};
use super::shown::{Action, Entry, Game, Seat, Standing, Status};

const SENT: &str = "notices are sent";
/// The words of a `turn.timeout` that has cost the seat. They are owed like a type of notice.
const SEAT_LOST: &str = "you have lost your seat";

#[derive(Default)]
pub(super) struct Post {
    pub(super) addresses: BTreeMap<String, Uuid>,
    /// Each chat message's text, with its author.
    pub(super) chat: Vec<(String, Uuid)>,
    /// Notices that have yet to come: to whom, of which game and type, and from which entry on.
    owed: Vec<(Uuid, Uuid, &'static str, i32)>,
    /// Whether one of them holds only for now, and so must come before the next step.
    urgent: bool,
    standings: BTreeMap<Uuid, Option<Vec<Standing>>>,
}

#[derive(Deserialize)]
struct Notification {
    r#type: String,
    data: Data,
}

#[derive(Deserialize)]
struct Data {
    user_id: Uuid,
    game_id: Uuid,
    seq: i32,
    standings: Option<Vec<Standing>>,
    from: Option<Sender>,
    text: Option<String>,
}

#[derive(Deserialize)]
struct Sender {
    id: Uuid,
}

impl Club<'_> {
    pub(super) fn owe(&mut self, user: Uuid, game: Uuid, kind: &'static str, seq: i32) {
        if self.is_active(user) {
            self.post.owed.push((user, game, kind, seq));
            self.post.urgent |= !matches!(
                kind,
                "turn.ready" | "turn.timeout" | "game.started" | "game.finished"
            );
        }
    }

    /// Notes the notices that these entries call for.
    pub(super) fn expect_notices(&mut self, table: &Table, before: &Game, entries: &[Entry]) {
        let (game, Some(first)) = (&table.game, entries.first()) else {
            return;
        };
        let mut owed = Vec::new();
        let is_ready =
            |game: &Game| game.status == Status::Open && game.free_seats() == 0 && game.all_agree();
        if is_ready(game)
            && (!is_ready(before) || game.host != before.host)
            && first.actor.user != Some(game.host)
        {
            owed.push((game.host, "game.ready"));
        }
        if game.has_ended() {
            self.post.standings.insert(game.id, game.standings.clone());
            owed.extend(game.users().map(|user| (user, "game.finished")));
        }
        for &index in &game.waiting_for {
            let (seat, earlier) = (&game.seats[index], before.seats.get(index));
            let same = |earlier: &Seat| {
                (earlier.player(), earlier.waiting_since) == (seat.player(), seat.waiting_since)
            };
            if first.seq == 0 || !earlier.is_some_and(same) {
                owed.extend(seat.player().map(|user| (user, "turn.ready")));
            }
        }
        for entry in entries {
            let is_news = match entry.action {
                Action::Start {} => {
                    owed.extend(game.users().map(|user| (user, "game.started")));
                    false
                }
                Action::Timeout { seat } => {
                    let Seat { user_id, left, .. } = game.seats[seat];
                    owed.extend(user_id.map(|user| (user, "turn.timeout")));
                    owed.extend(left.and(user_id).map(|user| (user, SEAT_LOST)));
                    left.is_some()
                }
                Action::Motion { motion, .. } => {
                    let open = game.motions.iter().find(|open| open.motion == motion);
                    if before.motions.iter().all(|open| open.motion != motion) {
                        let asked = open.iter().flat_map(|open| &open.waiting_for);
                        let asked = asked.filter_map(|seat| game.seats[*seat].user_id);
                        owed.extend(asked.map(|user| (user, "game.changed")));
                    }
                    // It has been carried or declined.
                    open.is_none()
                }
                Action::Vote { abort: true } if !game.has_ended() => {
                    let undecided = game.seats.iter().filter(|seat| !seat.votes_to_abort);
                    let undecided = undecided.filter_map(Seat::player);
                    owed.extend(undecided.map(|user| (user, "game.changed")));
                    false
                }
                Action::Outage { .. }
                | Action::Resign {}
                | Action::Substitute { .. }
                | Action::Resume {} => true,
                _ => false,
            };
            if is_news && !game.has_ended() {
                let others = game
                    .players()
                    .filter(|user| Some(*user) != entry.actor.user);
                owed.extend(others.map(|user| (user, "game.changed")));
            }
        }
        for (user, kind) in owed {
            self.owe(user, game.id, kind, first.seq);
        }
    }

    /// After each step.
    pub(super) fn read_urgent_post(&mut self) -> Checked {
        if self.post.urgent {
            self.await_webhooks()
        } else {
            self.read_webhooks()
        }
    }

    /// Reads all that is due. This comes before every change in who may hear what, so that each
    /// notice is judged by the blocks and bans under which it was sent.
    pub(super) fn read_all_post(&mut self) -> Checked {
        self.await_timers()?;
        self.await_webhooks()?;
        self.await_none(SENT, "SELECT FROM mail_queue WHERE due_at <= $1")?;
        self.read_mail()
    }

    fn await_webhooks(&mut self) -> Checked {
        self.await_none(
            SENT,
            "SELECT FROM outbox UNION ALL SELECT FROM webhook_deliveries WHERE due_at IS NOT NULL",
        )?;
        self.read_webhooks()?;
        self.post.urgent = false;
        let missing = self
            .post
            .owed
            .iter()
            .map(|(user, _, kind, _)| format!("{kind} to {}", self.name(*user)));
        let missing: Vec<_> = missing.collect();
        promise!(
            "whoever is concerned is told",
            missing.is_empty(),
            "never sent: {}",
            missing.join(", ")
        );
        Ok(())
    }

    fn read_webhooks(&mut self) -> Checked {
        for call in self.receiver.take_calls() {
            let Notification { r#type: kind, data } =
                Notification::deserialize(&call.json).unwrap();
            // The receiver has served earlier stories too.
            if !self.people.contains_key(&data.user_id) {
                continue;
            }
            self.check_recipient(&kind, data.user_id, data.from.map(|from| from.id))?;
            self.check_for_erased_names(&kind, &call.body)?;
            if let Some(standings) = self
                .post
                .standings
                .get(&data.game_id)
                .filter(|_| kind == "game.finished")
            {
                agree(
                    "a webhook tells the game's standings",
                    &kind,
                    &data.standings,
                    standings,
                )?;
            }
            let text = data.text.unwrap_or_default();
            self.post.owed.retain(|&(user, game, owed, seq)| {
                let says_it = owed == kind || owed == SEAT_LOST && text.contains(owed);
                !(says_it && (user, game) == (data.user_id, data.game_id) && data.seq >= seq)
            });
        }
        Ok(())
    }

    fn read_mail(&mut self) -> Checked {
        let files = fs::read_dir(self.server.data_dir().join("mail"))
            .into_iter()
            .flatten();
        for path in files.map(|file| file.unwrap().path()) {
            if path.extension().is_none_or(|extension| extension != "eml") {
                continue;
            }
            let bytes = fs::read(&path).unwrap();
            fs::remove_file(path).unwrap();
            let mail = MessageParser::new().parse(&bytes).unwrap();
            let address = mail.to().and_then(|to| to.first()?.address()).unwrap();
            let (user, text) = (self.post.addresses[address], mail.body_text(0).unwrap());
            self.check_recipient("a mail", user, None)?;
            self.check_for_erased_names("a mail", &text)?;
            for (_, author) in self
                .post
                .chat
                .iter()
                .filter(|(words, _)| text.contains(words))
            {
                self.check_recipient("a mail with chat", user, Some(*author))?;
            }
        }
        Ok(())
    }

    fn check_recipient(&self, what: &str, user: Uuid, from: Option<Uuid>) -> Checked {
        let name = &self.people[&user].name;
        promise!(
            "a banned or erased account is told nothing",
            self.is_active(user),
            "{name} got {what}"
        );
        let personal = !what.starts_with("game.");
        let crosses = personal && from.is_some_and(|from| self.kept_apart(user, from));
        promise!("no word crosses a block", !crosses, "{name} got {what}");
        Ok(())
    }
}
