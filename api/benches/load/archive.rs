//! What the archive costs a turn beside 100,000 stored games: by being there, and while it is at work.
//!
//! One table plays on a server without games and on the full one, and there beside each kind of work.
//! They take turns many times, since a shared machine's speed drifts.

use std::cell::Cell;
use std::time::{Duration, Instant};

use futures_util::future::{join, join_all};
use jiff::Timestamp;
use parvis_domain::internal::log::Secret;
use parvis_domain::internal::testing::{Rehearsal, proposal, user};
use serde_json::{Value, json};
use tokio_postgres::{Client, NoTls};
use uuid::Uuid;

use crate::cluster::Cluster;
use crate::http::Connection;
use crate::percentile;
use crate::script::Script;
use crate::server::{Players, Server};

const STORED: usize = 100_000;
/// These have whole logs, to be filed and downloaded. The others are copies of their rows.
const REAL: usize = 200;
const ROUNDS: usize = 8;
const TURNS_AT_A_TIME: usize = 100;
const READERS: usize = 8;
/// They have a seat in every tenth game.
const BUSY_PLAYER: &str = "00000000-0000-0000-0000-0000000000ff";
const UNFILED: &str =
    "games WHERE status = 'finished' AND NOT imported AND NOT sealed AND NOT filed";

/// Plays games outside the server and stores them, each beside a copy of the one row that is there.
async fn store_real_games(db: &Client) {
    let sql = "INSERT INTO users (id, name, password_hash, bot, created_at) SELECT unnest($1::uuid[]), 'Real', '', false, now()";
    db.execute(sql, &[&[0, 1, 2, 3].map(user).as_slice()])
        .await
        .unwrap();
    let proposal = proposal("notre-dame", 4);
    for number in 0..REAL {
        let (id, secret) = (Uuid::now_v7(), [number as u8; 32]);
        let created = Rehearsal::create(
            id.into(),
            Secret::new(secret),
            user(0),
            &proposal,
            Timestamp::now(),
        );
        let mut game = created.unwrap();
        for seat in 1..4 {
            game.request(|tx| tx.join(user(seat), None)).unwrap();
        }
        while game.play_on("archive").is_some() {
            game.pass_time(60);
        }
        let bodies = Vec::from_iter(game.log.iter().map(|entry| &entry.body));
        let hashes = Vec::from_iter(game.log.iter().map(|entry| entry.hash.0.as_slice()));
        let sql = "WITH logged AS (
                       INSERT INTO game_log SELECT $1, n - 1, body, hash FROM unnest($2::text[], $3::bytea[]) WITH ORDINALITY AS e (body, hash, n)
                   ), seated AS (
                       INSERT INTO game_members SELECT $1, id, now() FROM users WHERE name = 'Real'
                   )
                   INSERT INTO games SELECT (jsonb_populate_record(model, jsonb_build_object(
                       'id', $1, 'secret', $4::bytea, 'hash', $3[cardinality($3)], 'status', 'finished', 'counted', true, 'due_at', null))).*
                   FROM (SELECT * FROM games ORDER BY id LIMIT 1) AS first, games model WHERE model.id = first.id";
        db.execute(sql, &[&id, &bodies, &hashes, &secret.as_slice()])
            .await
            .unwrap();
    }
}

/// Over three years and 5,000 players, of three rulesets. Every third game is private.
fn copies() -> String {
    format!(
        "CREATE TEMP TABLE copy AS
             SELECT n, gen_random_uuid() AS id, now() - ({STORED} - n) * interval '15 minutes' AS ended_at, models[n % {REAL} + 1] AS model,
                 (ARRAY['notre-dame', 'orleans', 'court-of-miracles'])[n / 7 % 3 + 1] AS ruleset, n % 3 = 0 AS private, 2 + n / 5 % 3 AS seats
             FROM generate_series(1, {STORED} - {REAL}) n, (SELECT array_agg(game_id) AS models FROM archived_games) real;
         CREATE TEMP TABLE seat AS
             SELECT copy.*, seat, CASE WHEN seat = 0 AND n % 10 = 0 THEN '{BUSY_PLAYER}' ELSE md5(((n + seat * (1 + n % 97)) % 5000)::text)::uuid END AS user_id
             FROM copy, generate_series(0, seats - 1) seat;
         INSERT INTO users (id, name, password_hash, bot, created_at) SELECT DISTINCT user_id, 'Copy', '', false, now() FROM seat;
         INSERT INTO games SELECT copied.* FROM copy JOIN games ON games.id = model,
             jsonb_populate_record(games, jsonb_build_object('id', copy.id, 'private', copy.private)) copied;
         INSERT INTO game_members SELECT id, user_id, ended_at FROM seat;
         INSERT INTO rated_results SELECT id, user_id, ruleset, ended_at, seat + 1, 25, 8, 1, 0 FROM seat;
         INSERT INTO archived_games (game_id, ruleset, seats, options, private, ended_at, has_result, with_bots, played_ms)
             SELECT id, ruleset, seats, CASE WHEN n % 4 = 0 THEN '{{plague=true}}' ELSE '{{}}' END::text[], private, ended_at, true, n % 11 = 0, n FROM copy;
         INSERT INTO archived_seats
             SELECT id, s.seat, seat.user_id, bot, rank, has_left, score, sources, points, waits, waited_ms, median_wait_ms, turn_order
             FROM seat JOIN archived_seats s ON (s.game_id, s.seat) = (model, seat.seat) ORDER BY n;
         ANALYZE;"
    )
}

async fn count(db: &Client, from: &str) -> i64 {
    let sql = format!("SELECT count(*) FROM {from}");
    db.query_one(&sql, &[]).await.unwrap().get(0)
}

async fn await_filing(db: &Client) {
    while count(db, UNFILED).await > 0 {
        tokio::time::sleep(Duration::from_millis(20)).await;
    }
}

/// A table that goes on from game to game.
struct Table<'a> {
    script: &'a Script,
    connection: Connection,
    players: Players,
    path: String,
    played: usize,
}

impl<'a> Table<'a> {
    async fn at(server: &Server, script: &'a Script) -> Self {
        let (mut connection, players) = (
            Connection::open(&server.address).await,
            server.players(0).await,
        );
        let path = script.sit_down(&mut connection, &players).await;
        Self {
            script,
            connection,
            players,
            path,
            played: 0,
        }
    }

    async fn play(&mut self) -> Vec<Duration> {
        let Self {
            script,
            connection,
            players,
            path,
            played,
        } = self;
        let mut times = Vec::new();
        for _ in 0..TURNS_AT_A_TIME {
            if *played == script.turns.len() {
                (*path, *played) = (script.sit_down(connection, players).await, 0);
            }
            times.push(script.play(connection, players, path, *played).await);
            *played += 1;
        }
        times
    }

    /// Plays while each of the readers does `work` over and over.
    async fn play_beside(&mut self, readers: usize, work: impl AsyncFn(usize)) -> Vec<Duration> {
        let done = Cell::new(false);
        let flood = join_all((0..readers).map(async |reader| {
            while !done.get() {
                work(reader).await;
            }
        }));
        let play = async {
            let times = self.play().await;
            done.set(true);
            times
        };
        join(play, flood).await.0
    }
}

pub(crate) async fn measure(cluster: &Cluster) -> Value {
    let script = Script::write(proposal("notre-dame", 4).components.ruleset(), 0);
    let empty = Server::start(&cluster.create("no_archive").await, &[]);
    let url = cluster.create("archive").await;
    let full = Server::start(&url, &[]);
    let (mut on_empty, mut on_full) = (
        Table::at(&empty, &script).await,
        Table::at(&full, &script).await,
    );
    let (db, link) = tokio_postgres::connect(&url, NoTls).await.unwrap();
    tokio::spawn(link);
    store_real_games(&db).await;
    await_filing(&db).await;
    assert_eq!(count(&db, "archived_games").await, REAL as i64);
    db.batch_execute(&copies()).await.unwrap();
    db.batch_execute("VACUUM").await.unwrap();
    db.batch_execute("CHECKPOINT").await.unwrap();
    assert_eq!(count(&db, "archived_games").await, STORED as i64);
    // The server has closed them by now.
    on_empty.connection = Connection::open(&empty.address).await;
    on_full.connection = Connection::open(&full.address).await;

    let http = reqwest::Client::builder()
        .no_proxy()
        .tls_certs_only([])
        .build()
        .unwrap();
    let token = on_full.players[0]
        .trim()
        .trim_start_matches("Authorization: ")
        .to_owned();
    let get = async |path: &str| {
        let request = http.get(format!("http://{}{path}", full.address));
        let answer = request.header("authorization", &token).send().await;
        answer
            .unwrap()
            .error_for_status()
            .unwrap()
            .bytes()
            .await
            .unwrap()
    };
    let ordinary: Uuid = db
        .query_one("SELECT md5('7')::uuid", &[])
        .await
        .unwrap()
        .get(0);
    let readings = [
        ("busy_player", format!("/v1/users/{BUSY_PLAYER}/statistics")),
        (
            "ordinary_player",
            format!("/v1/users/{ordinary}/statistics"),
        ),
        ("ruleset", "/v1/rulesets/orleans/statistics".to_owned()),
        (
            "search",
            r#"/v1/finished-games?ruleset=orleans&options={"plague":true}"#.to_owned(),
        ),
        (
            "search_by_player",
            format!("/v1/finished-games?player={BUSY_PLAYER}"),
        ),
        (
            "search_in_vain",
            format!("/v1/finished-games?club={}", Uuid::nil()),
        ),
    ];
    let mut reading_ms = json!({});
    for (name, path) in &readings {
        let mut times = Vec::new();
        for _ in 0..7 {
            let sent = Instant::now();
            get(path).await;
            times.push(sent.elapsed());
        }
        reading_ms[name] = percentile(&mut times, 0.5).into();
    }

    let records = format!("/v1/records?player={}", user(0));
    get(&format!("{records}&limit=20")).await;
    let (rss_before, sent) = (full.rss_mib(), Instant::now());
    let file = get(&records).await;
    assert_eq!(file.iter().filter(|byte| **byte == b'\n').count(), REAL);
    let download = json!({
        "records_per_s": (REAL as f64 / sent.elapsed().as_secs_f64()).round(),
        "mib": file.len() >> 20,
        "rss_mib": [rss_before, full.rss_mib()],
    });

    let unfile = "UPDATE games SET filed = false WHERE id IN (SELECT game_id FROM game_members WHERE user_id = $1 LIMIT 100)";
    let mut turns: [Vec<Duration>; 5] = Default::default();
    for _ in 0..ROUNDS {
        turns[0].extend(on_empty.play().await);
        turns[1].extend(on_full.play().await);
        let read = async |reader: usize| drop(get(&readings[reader % readings.len()].1).await);
        turns[2].extend(on_full.play_beside(READERS, read).await);
        let download = async |_| drop(get(&format!("{records}&limit=10")).await);
        turns[3].extend(on_full.play_beside(READERS, download).await);

        let unfiled = db.execute(unfile, &[&user(0)]).await.unwrap();
        while count(&db, UNFILED).await == unfiled as i64 {
            tokio::time::sleep(Duration::from_millis(5)).await;
        }
        turns[4].extend(on_full.play().await);
        assert!(
            count(&db, UNFILED).await > 0,
            "the filing ended before the turns"
        );
        await_filing(&db).await;
    }
    let mut turn_ms = json!({});
    for (name, times) in ["no_games", "idle", "reading", "downloading", "filing"]
        .into_iter()
        .zip(&mut turns)
    {
        turn_ms[name] = json!({"p50": percentile(times, 0.5), "p99": percentile(times, 0.99)});
    }
    json!({"archive": {"turn_ms": turn_ms, "reading_ms": reading_ms, "download": download}})
}
