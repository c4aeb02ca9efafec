//! How long one table's turns take while 100 connections ask for something costly without pause.

use std::time::{Duration, Instant};

use futures_util::future::join_all;
use parvis_domain::internal::catalog;
use serde_json::{Value, json};

use crate::cluster::Cluster;
use crate::http::Connection;
use crate::percentile;
use crate::script::Script;
use crate::server::{Players, Server, account};

const CONNECTIONS: usize = 100;
const LENGTH: Duration = Duration::from_secs(3);

/// Each flood's name, request and body.
async fn floods(
    connection: &mut Connection,
    players: &Players,
) -> [(&'static str, String, String); 3] {
    let orleans = Script::write(catalog::find("orleans").unwrap(), 0);
    let late = orleans.sit_down(connection, players).await;
    for number in 0..orleans.turns.len() {
        orleans.play(connection, players, &late, number).await;
    }
    let planning = format!(
        "POST {}/plan/previews",
        orleans.sit_down(connection, players).await
    );
    let offered = connection.json(&planning, &players[0], json!({})).await;
    // Once it has been played, the step is passed over, and every choice is weighed again.
    let step = json!({
        "command": offered["next"]["choices"][0]["command"],
        "optional": true,
        "stop_if": [{"path": "/round", "test": "above", "value": 99}],
    });
    [
        (
            "logins",
            "POST /v1/auth/login".to_owned(),
            account(1, 0).to_string(),
        ),
        (
            "replays",
            format!("GET {late}?at={}", orleans.turns.len()),
            String::new(),
        ),
        (
            "long_plans",
            planning,
            json!({"steps": vec![step; 64]}).to_string(),
        ),
    ]
}

pub(crate) async fn measure(cluster: &Cluster) -> Value {
    let server = Server::start(&cluster.create("floods").await, &[]);
    let players = server.players(0).await;
    // Another table logs in, since an account keeps only its latest 100 logins.
    server.players(1).await;
    let mut connection = Connection::open(&server.address).await;
    let floods = floods(&mut connection, &players).await;
    let script = Script::write(catalog::find("notre-dame").unwrap(), 0);

    let mut play = async || {
        let (started, mut turns) = (Instant::now(), Vec::new());
        while started.elapsed() < LENGTH {
            let path = script.sit_down(&mut connection, &players).await;
            for number in (0..script.turns.len()).take_while(|_| started.elapsed() < LENGTH) {
                turns.push(script.play(&mut connection, &players, &path, number).await);
            }
        }
        json!({
            "turn_p50_ms": percentile(&mut turns, 0.5),
            "turn_p99_ms": percentile(&mut turns, 0.99),
            "rss_mib": server.rss_mib(),
        })
    };
    let mut figures = json!({"none": play().await});
    for (name, request, body) in &floods {
        let started = Instant::now();
        let flood = async |_| {
            let (mut connection, mut answered) = (Connection::open(&server.address).await, 0);
            while started.elapsed() < LENGTH {
                connection.send(request, &players[0], body).await;
                answered += 1;
            }
            answered
        };
        let (mut measured, answered) = tokio::join!(play(), join_all((0..CONNECTIONS).map(flood)));
        let per_second = f64::from(answered.iter().sum::<u32>()) / started.elapsed().as_secs_f64();
        measured["flood_per_s"] = per_second.round().into();
        figures[name] = measured;
    }
    json!({"floods": figures})
}
