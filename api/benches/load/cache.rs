//! Reading a game just before its last turn, from the log and from the cache.

use std::time::Instant;

use parvis_domain::internal::catalog;
use serde_json::{Value, json};

use crate::cluster::Cluster;
use crate::http::Connection;
use crate::percentile;
use crate::script::Script;
use crate::server::Server;

const READS: usize = 300;

pub(crate) async fn measure(cluster: &Cluster) -> Value {
    let server = Server::start(&cluster.create("cache").await, &["--cached-games", "1"]);
    let players = server.players(0).await;
    let mut connection = Connection::open(&server.address).await;
    let mut figures = json!({});
    for title in catalog::all() {
        let script = Script::write(title, 0);
        let mut games = Vec::new();
        for _ in 0..2 {
            let path = script.sit_down(&mut connection, &players).await;
            for number in 0..script.turns.len() - 1 {
                script.play(&mut connection, &players, &path, number).await;
            }
            games.push(format!("GET {path}"));
        }
        // The cache holds one game, so the first read of each finds the other there.
        let mut times = [Vec::new(), Vec::new()];
        for request in games.iter().cycle().take(READS) {
            for times in &mut times {
                let sent = Instant::now();
                connection.send(request, &players[0], "").await;
                times.push(sent.elapsed());
            }
        }
        let [uncached, cached] = times.map(|mut times| percentile(&mut times, 0.5));
        figures[title.id()] =
            json!({"turns": script.turns.len(), "uncached_ms": uncached, "cached_ms": cached});
    }
    json!({"late_game_reads": figures})
}
