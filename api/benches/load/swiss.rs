//! Rounds of a Swiss tournament of 1,000 entrants are paired and started while bystanders take turns.

use std::cell::Cell;
use std::time::{Duration, Instant};

use argon2::password_hash::PasswordHasher;
use argon2::{Argon2, Params};
use futures_util::future::join_all;
use parvis_domain::internal::catalog;
use serde_json::{Value, json};
use tokio::time::sleep;

use crate::cluster::Cluster;
use crate::http::Connection;
use crate::percentile;
use crate::script::Script;
use crate::server::{Players, Server};

const ENTRANTS: usize = 1000;
const ROUNDS: u64 = 4;
const PASSWORD: &str = "only for measuring";
/// Each has a connection of its own, so that every request thread serves some.
const BYSTANDING_TABLES: usize = 4;
const THINKING: Duration = Duration::from_millis(10);
const STRETCH: Duration = Duration::from_secs(3);
const READERS: usize = 10;

struct Bystanders<'a> {
    server: &'a Server,
    script: Script,
    tables: Vec<Players>,
}

impl Bystanders<'_> {
    /// Plays for as long as `event` takes, and adds the times of the turns to its figures.
    async fn during(&self, event: impl Future<Output = Value>) -> Value {
        let (script, is_over) = (&self.script, Cell::new(false));
        let mut seated = Vec::new();
        for players in &self.tables {
            let mut connection = Connection::open(&self.server.address).await;
            let path = script.sit_down(&mut connection, players).await;
            seated.push((connection, players, path));
        }
        let play = async |(mut connection, players, mut path): (_, _, String)| {
            let mut turns = Vec::new();
            loop {
                for number in 0..script.turns.len() {
                    turns.push(script.play(&mut connection, players, &path, number).await);
                    if is_over.get() {
                        return turns;
                    }
                    sleep(THINKING).await;
                }
                path = script.sit_down(&mut connection, players).await;
            }
        };
        let event = async {
            let figures = event.await;
            is_over.set(true);
            figures
        };
        let (mut figures, turns) = tokio::join!(event, join_all(seated.into_iter().map(play)));
        let mut turns = turns.concat();
        figures["turns"] = turns.len().into();
        figures["turn_p50_ms"] = percentile(&mut turns, 0.5).into();
        figures["turn_p99_ms"] = percentile(&mut turns, 0.99).into();
        figures["turn_most_ms"] = milliseconds(*turns.last().unwrap()).into();
        figures
    }

    async fn undisturbed(&self) -> Value {
        let quiet = async {
            sleep(STRETCH).await;
            json!({})
        };
        self.during(quiet).await
    }
}

fn milliseconds(span: Duration) -> f64 {
    span.as_micros() as f64 / 1000.0
}

/// The `Authorization` lines of new accounts, by id. They share one password hash of the least cost, and
/// have names that are their own keys.
async fn entrants(cluster: &Cluster, connection: &mut Connection) -> Value {
    let cheapest = Argon2::from(Params::new(8, 1, 1, None).unwrap());
    let hash = cheapest.hash_password(PASSWORD.as_bytes()).unwrap();
    let (mut rows, mut accounts) = (Vec::new(), Vec::new());
    for number in 0..ENTRANTS {
        let name = format!("player{number}")
            .replace('0', "a")
            .replace('1', "b");
        let id = uuid::Uuid::now_v7();
        rows.push(format!(
            "('{id}', '{name}', '{name}', '{name}', '{hash}', false, now())"
        ));
        accounts.push((id, name));
    }
    let columns = "id, name, name_key, small_key, password_hash, bot, created_at";
    let sql = format!("INSERT INTO users ({columns}) VALUES {}", rows.join(", "));
    cluster.execute("swiss", &sql).await;
    let mut lines = json!({});
    for (id, name) in accounts {
        let credentials = json!({"name": name, "password": PASSWORD});
        let tokens = connection
            .json("POST /v1/auth/login", "", credentials)
            .await;
        let token = tokens["access_token"].as_str().unwrap();
        lines[id.to_string()] = format!("Authorization: Bearer {token}\r\n").into();
    }
    lines
}

/// All four resign, which gives standings. Whoever is waited for goes last, so that no bot has to think.
async fn concede(connection: &mut Connection, game: &Value, entrants: &Value) {
    let path = format!("/v1/games/{}", game["id"].as_str().unwrap());
    let game = connection.send(&format!("GET {path}"), "", "").await;
    let game: Value = serde_json::from_slice(game).unwrap();
    let mut seats = Vec::from_iter(game["seats"].as_array().unwrap());
    seats.sort_by_key(|seat| !seat["waiting_since"].is_null());
    for seat in seats {
        let player = entrants[seat["user_id"].as_str().unwrap()]
            .as_str()
            .unwrap();
        connection
            .send(&format!("POST {path}/resign"), player, "")
            .await;
    }
}

/// A round is listed once all its games run. The list is asked, since that costs next to nothing.
async fn until_round(connection: &mut Connection, round: u64, since: Instant) -> Value {
    loop {
        let list = connection.send("GET /v1/tournaments", "", "").await;
        if serde_json::from_slice::<Value>(list).unwrap()["items"][0]["round"] == round {
            return json!({"all_running_ms": milliseconds(since.elapsed())});
        }
        sleep(Duration::from_millis(25)).await;
    }
}

/// The tournament, and the median time and the size of 21 such reads.
async fn read(connection: &mut Connection, request: &str) -> (Value, Value) {
    let mut times = Vec::new();
    for _ in 0..21 {
        let sent = Instant::now();
        connection.send(request, "", "").await;
        times.push(sent.elapsed());
    }
    let body = connection.send(request, "", "").await;
    let figures = json!({"ms": percentile(&mut times, 0.5), "kib": body.len() / 1024});
    (serde_json::from_slice(body).unwrap(), figures)
}

/// Reads the tournament without pause on many connections, as its entrants might when a round begins.
async fn crowd(server: &Server, request: &str) -> Value {
    let started = Instant::now();
    let reader = async |_| {
        let (mut connection, mut reads) = (Connection::open(&server.address).await, 0);
        while started.elapsed() < STRETCH {
            connection.send(request, "", "").await;
            reads += 1;
        }
        reads
    };
    let reads: u32 = join_all((0..READERS).map(reader)).await.iter().sum();
    json!({"reads_per_s": (f64::from(reads) / started.elapsed().as_secs_f64()).round()})
}

pub(crate) async fn measure(cluster: &Cluster) -> Value {
    let server = Server::start(&cluster.create("swiss").await, &[]);
    let bystanders = Bystanders {
        server: &server,
        script: Script::write(catalog::find("notre-dame").unwrap(), 0),
        tables: join_all((0..BYSTANDING_TABLES).map(|table| server.players(table))).await,
    };
    let [organiser, ..] = server.players(BYSTANDING_TABLES).await;
    let connection = &mut Connection::open(&server.address).await;
    let entrants = entrants(cluster, connection).await;
    let terms = json!({"name": "Open", "ruleset": "court-of-miracles", "seats": 4, "rounds": ROUNDS, "format": "swiss"});
    let made = connection
        .json("POST /v1/tournaments", &organiser, terms)
        .await;
    let path = format!("/v1/tournaments/{}", made["id"].as_str().unwrap());
    let (entering, reading) = (format!("POST {path}/entrants"), format!("GET {path}"));
    for entrant in entrants.as_object().unwrap().values() {
        connection
            .send(&entering, entrant.as_str().unwrap(), "{}")
            .await;
    }

    let (mut figures, mut games) = (json!({}), Vec::new());
    for round in 1..=ROUNDS {
        let last = games.pop();
        for game in &games {
            concede(connection, game, &entrants).await;
        }
        let quiet = bystanders.undisturbed().await;
        // The connection has been idle for nearly as long as the server keeps one.
        *connection = Connection::open(&server.address).await;
        let begin = async {
            let mut since = Instant::now();
            if let Some(game) = &last {
                concede(connection, game, &entrants).await;
                since = Instant::now();
            } else {
                connection
                    .send(&format!("POST {path}/start"), &organiser, "")
                    .await;
            }
            until_round(connection, round, since).await
        };
        let starting = bystanders.during(begin).await;
        let (mut shown, read) = read(connection, &reading).await;
        games = serde_json::from_value(shown["games"].take()).unwrap();
        games.retain(|game: &Value| game["round"] == round && game["status"] == "running");
        assert_eq!(games.len(), ENTRANTS / 4);
        figures[format!("round_{round}")] =
            json!({"quiet": quiet, "starting": starting, "read": read});
    }
    figures["crowd"] = bystanders.during(crowd(&server, &reading)).await;
    json!({"swiss": figures})
}
