//! Who must be told what, and who must not. Everybody has a webhook, and people get digests too.

use std::collections::BTreeMap;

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
    /// Notices that have yet to come: to whom, of which game and type, and from which entry on.
    owed: Vec<(Uuid, Uuid, &'static str, i32)>,
    /// The latest entry of which each user has heard, by game and type of notice.
    heard: BTreeMap<(Uuid, Uuid, String), i32>,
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
    /// A tournament's notice may be of no game.
    game_id: Option<Uuid>,
    seq: Option<i32>,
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
                // The server's own entries may have come before the step that seated somebody.
                let was_there = |user: &Uuid| before.players().any(|earlier| earlier == *user);
                let others = game.players().filter(was_there);
                let others = others.filter(|user| Some(*user) != entry.actor.user);
                owed.extend(others.map(|user| (user, "game.changed")));
            }
        }
        for (user, kind) in owed {
            let heard = self.post.heard.get(&(user, game.id, kind.to_owned()));
            if heard.is_none_or(|seq| *seq < first.seq) {
                self.owe(user, game.id, kind, first.seq);
            }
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
        self.await_tournaments()?;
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
        if !self.post.owed.is_empty() {
            self.excuse_failed_deliveries();
        }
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

    /// On a loaded machine a first attempt can fail, and a notice that is outdated by then is dropped.
    fn excuse_failed_deliveries(&mut self) {
        let dropped = "SELECT user_id, game_id, kind, seq FROM webhook_deliveries
                       JOIN webhooks ON webhooks.id = webhook_id
                       WHERE status = 'skipped' AND attempts <> '[]' AND seq IS NOT NULL";
        for row in self.db.query(dropped, &[]).unwrap() {
            let notice: (Uuid, Uuid, &str) = (row.get(0), row.get(1), row.get(2));
            let owed = &mut self.post.owed;
            owed.retain(|&(user, game, kind, seq)| {
                (user, game, kind) != notice || row.get::<_, i32>(3) < seq
            });
        }
    }

    fn read_webhooks(&mut self) -> Checked {
        for call in self.receiver.take_calls() {
            let Notification { r#type: kind, data } =
                Notification::deserialize(&call.json).unwrap();
            // The receiver has served earlier stories too.
            if !self.people.contains_key(&data.user_id) {
                continue;
            }
            // A stall of the machine just before a ban is told before it, and read after it.
            if !data
                .text
                .as_ref()
                .is_some_and(|text| text.starts_with("The server was down"))
            {
                self.check_recipient(&kind, data.user_id, data.from.map(|from| from.id))?;
            }
            self.check_for_erased_names(&kind, &call.body)?;
            if kind.starts_with("tournament.") {
                continue;
            }
            let (game_id, latest_seq) = data.game_id.zip(data.seq).expect(&call.body);
            if let Some(standings) = self
                .post
                .standings
                .get(&game_id)
                .filter(|_| kind == "game.finished")
            {
                agree(
                    "a webhook tells the game's standings",
                    &kind,
                    &data.standings,
                    standings,
                )?;
            }
            let is_loss = data.text.is_some_and(|text| text.contains(SEAT_LOST));
            for kind in is_loss
                .then(|| SEAT_LOST.to_owned())
                .into_iter()
                .chain([kind])
            {
                self.post.owed.retain(|&(user, game, owed, seq)| {
                    (user, game, owed) != (data.user_id, game_id, &kind) || latest_seq < seq
                });
                let heard = self.post.heard.entry((data.user_id, game_id, kind));
                let latest = heard.or_default();
                *latest = latest_seq.max(*latest);
            }
        }
        Ok(())
    }

    pub(super) fn check_recipient(&self, what: &str, user: Uuid, from: Option<Uuid>) -> Checked {
        let name = &self.people[&user].name;
        promise!(
            "a banned or erased account is told nothing",
            self.is_active(user),
            "{name} got {what}"
        );
        let personal = !what.starts_with("game.") && !what.starts_with("tournament.");
        let crosses = personal && from.is_some_and(|from| self.kept_apart(user, from));
        promise!("no word crosses a block", !crosses, "{name} got {what}");
        Ok(())
    }
}
