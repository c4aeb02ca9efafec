//! A player who minds their own game against a `random` bot, and times what they wait for.

use std::time::{Duration, Instant};

use serde_json::{Value, json};

use crate::http::Connection;
use crate::percentile;

/// Slow enough for an account's rate of requests.
const PAUSE: Duration = Duration::from_millis(40);

#[derive(Default)]
struct Waits {
    turn: Vec<Duration>,
    /// From the turn's answer until the bot's entry is on the game's stream.
    bot_move: Vec<Duration>,
    /// From the turn's answer until the next `turn.ready` is on the player's stream.
    notice: Vec<Duration>,
    past_read: Vec<Duration>,
}

/// Plays for that long, and gives the median and the 95th percentile of each wait.
pub(crate) async fn play(address: &str, player: &str, length: Duration) -> Value {
    let (started, mut waits) = (Instant::now(), Waits::default());
    let mut connection = Connection::open(address).await;
    let mut notices = Connection::stream(address, "/v1/me/stream", player).await;
    for seed in (0..).take_while(|_| started.elapsed() < length) {
        let terms = json!({"ruleset": "court-of-miracles", "seats": 2, "bots": ["random"], "seed": format!("{seed}")});
        let id = connection.json("POST /v1/games", player, terms).await["id"].take();
        let path = format!("/v1/games/{}", id.as_str().unwrap());
        let mut entries = Connection::stream(address, &format!("{path}/stream"), player).await;
        while started.elapsed() < length {
            tokio::time::sleep(PAUSE).await;
            let game = connection.send(&format!("GET {path}"), player, "").await;
            let game: Value = serde_json::from_slice(game).unwrap();
            let prompt = &game["you"]["prompt"];
            if game["status"] != "running" {
                break;
            } else if prompt.is_null() {
                continue;
            }
            let turn =
                json!({"prompt": prompt["id"], "commands": [prompt["choices"][0]["command"]]});
            let sent = Instant::now();
            let game = connection
                .json(&format!("POST {path}/turns"), player, turn)
                .await;
            waits.turn.push(sent.elapsed());
            if game["status"] != "running" || !game["you"]["prompt"].is_null() {
                continue;
            }
            let (answered, seq) = (Instant::now(), game["seq"].as_u64());
            let bot_move = async {
                while entries.next_field("id").await.parse().ok() <= seq {}
                answered.elapsed()
            };
            let notice = async {
                loop {
                    let event: Value =
                        serde_json::from_str(&notices.next_field("data").await).unwrap();
                    if event["data"]["game_id"] == id && event["data"]["seq"].as_u64() > seq {
                        return answered.elapsed();
                    }
                }
            };
            let (bot_move, notice) = tokio::join!(bot_move, notice);
            waits.bot_move.push(bot_move);
            waits.notice.push(notice);
            let asked = Instant::now();
            let past = format!("GET {path}?at={}", seq.unwrap() / 2);
            connection.send(&past, player, "").await;
            waits.past_read.push(asked.elapsed());
        }
    }
    let spread = |mut samples: Vec<_>| {
        let [median, most] = [0.5, 0.95].map(|share| percentile(&mut samples, share));
        json!({"p50_ms": median, "p95_ms": most, "samples": samples.len()})
    };
    json!({
        "turn": spread(waits.turn),
        "bot_move": spread(waits.bot_move),
        "notice": spread(waits.notice),
        "past_read": spread(waits.past_read),
    })
}
