//! What one greedy account or address costs a bystander, with the rate limits on.

use std::future::pending;
use std::time::Duration;

use futures_util::future::join_all;
use parvis_domain::internal::catalog;
use serde_json::{Value, json};
use tokio::sync::oneshot;
use tokio::time::sleep;

use crate::bystander;
use crate::cluster::Cluster;
use crate::http::{Connection, allow_many_sockets};
use crate::script::Script;
use crate::server::{Players, Server};

const LENGTH: Duration = Duration::from_secs(10);
const FLOODS: [&str; 5] = ["bots", "resumes", "streams", "tables", "chat"];
const GREEDY: &str = "X-Forwarded-For: 192.0.2.1\r\n";
/// After which an account may send its whole burst of requests again.
const RECOVERY: Duration = Duration::from_secs(30);

pub(crate) async fn measure(cluster: &Cluster) -> Value {
    allow_many_sockets();
    let mut figures = json!({});
    for name in FLOODS {
        let flags = ["--rate-limit", "on", "--trusted-proxies", "127.0.0.1"];
        let server = Server::start(&cluster.create(&format!("greed_{name}")).await, &flags);
        let greedy = server.players(0).await.map(|player| player + GREEDY);
        let [first, second, ..] = server.players(1).await;
        let quiet = bystander::play(&server.address, &first, LENGTH).await;

        // On a thread of its own, so that the bystander's client does not wait for the flood's.
        let ((begin, begun), (stop, stopped)) = (oneshot::channel(), oneshot::channel::<()>());
        let address = server.address.clone();
        let flooding = std::thread::spawn(move || {
            let mut runtime = tokio::runtime::Builder::new_current_thread();
            runtime.enable_all().build().unwrap().block_on(async {
                tokio::select! {
                    () = flood(name, &address, &greedy, begin) => panic!("the flood ended early"),
                    _ = stopped => {}
                }
            });
        });
        begun.await.expect("the flood begins");
        let mut flooded = bystander::play(&server.address, &second, LENGTH).await;
        drop(stop);
        flooding.join().unwrap();

        for (wait, figures) in flooded.as_object_mut().unwrap() {
            for (figure, ratio) in [("p50_ms", "p50_ratio"), ("p95_ms", "p95_ratio")] {
                let [flooded, quiet] =
                    [&*figures, &quiet[wait]].map(|of| of[figure].as_f64().unwrap());
                figures[ratio] = ((flooded / quiet * 10.0).round() / 10.0).into();
            }
        }
        figures[name] = json!({"quiet": quiet, "flooded": flooded});
    }
    json!({"greed": figures})
}

/// Sets the scene, says when it `begin`s, and goes on for ever.
async fn flood(name: &str, address: &str, players: &Players, begin: oneshot::Sender<()>) {
    let (mut connection, player) = (Connection::open(address).await, &players[0]);
    let orleans = Script::write(catalog::find("orleans").unwrap(), 0);
    match name {
        "bots" => {
            let terms = json!({"ruleset": "orleans", "seats": 4, "bots": vec!["strong"; 3], "clock": {"per_turn_seconds": 1}});
            for _ in 0..300 {
                connection
                    .send("POST /v1/games", player, &terms.to_string())
                    .await;
            }
            begin.send(()).unwrap();
            pending().await
        }
        "resumes" => {
            let mut stream = Connection::stream(address, "/v1/me/stream", player).await;
            let resuming = format!(
                "{player}Last-Event-ID: {}\r\n",
                stream.next_field("id").await
            );
            drop(stream);
            let path = orleans.sit_down(&mut connection, players).await;
            for number in 0..orleans.turns.len() {
                orleans.play(&mut connection, players, &path, number).await;
            }
            sleep(RECOVERY).await;
            begin.send(()).unwrap();
            let resume = async |_| {
                Connection::stream(address, "/v1/me/stream", &resuming)
                    .await
                    .drain()
                    .await
            };
            join_all((0..560).map(resume)).await;
        }
        "streams" => {
            let path = orleans.sit_down(&mut connection, players).await;
            begin.send(()).unwrap();
            let mut open = Vec::new();
            loop {
                let mut stream = Connection::open(address).await;
                match stream
                    .try_begin(&format!("GET {path}/stream"), GREEDY, "")
                    .await
                {
                    Ok(_) => open.push(stream),
                    Err(_) => sleep(Duration::from_millis(5)).await,
                }
            }
        }
        "tables" => {
            begin.send(()).unwrap();
            let terms = json!({"ruleset": "orleans", "seats": 4});
            loop {
                let game = insist(address, "POST /v1/games", player, &terms).await;
                let path = format!("/v1/games/{}", game["id"].as_str().unwrap());
                let notes = json!({"text": "🐀".repeat(5000)});
                insist(address, &format!("PUT {path}/notes"), player, &notes).await;
                insist(address, &format!("POST {path}/leave"), player, &json!({})).await;
            }
        }
        _ => {
            let chat = format!(
                "POST {}/chat",
                orleans.sit_down(&mut connection, players).await
            );
            begin.send(()).unwrap();
            loop {
                insist(address, &chat, player, &json!({"text": "🐀".repeat(2000)})).await;
            }
        }
    }
}

/// Sends a request until no limit refuses it.
async fn insist(address: &str, request: &str, headers: &str, body: &Value) -> Value {
    loop {
        // The server closes a connection whose request it refused unread.
        let mut connection = Connection::open(address).await;
        match connection
            .try_begin(request, headers, &body.to_string())
            .await
        {
            Ok(length) => return serde_json::from_slice(connection.body(length).await).unwrap(),
            Err(refusal) => assert!(
                refusal.contains("rate_limited") || refusal.contains("limit_reached"),
                "{request}: {refusal}"
            ),
        }
        sleep(Duration::from_millis(5)).await;
    }
}
