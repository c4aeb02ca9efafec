//! What 5,000 idle event streams cost in memory and in turns.

use serde_json::{Value, json};

use crate::cluster::Cluster;
use crate::http::{Connection, allow_many_sockets};
use crate::server::Server;
use crate::turns::Hall;

const STREAMS: usize = 5000;
const GAMES: usize = 500;

pub(crate) async fn measure(cluster: &Cluster) -> Value {
    allow_many_sockets();
    let server = Server::start(&cluster.create("streams").await, &[]);
    let hall = Hall::warmed_up(&server).await;
    let mut connection = Connection::open(&server.address).await;
    let mut watched = Vec::new();
    for group in 0..GAMES / 100 {
        for player in server.players(100 + group).await {
            for _ in 0..25 {
                let game = connection
                    .json(
                        "POST /v1/games",
                        &player,
                        json!({"ruleset": "notre-dame", "seats": 4}),
                    )
                    .await;
                watched.push((
                    format!("GET /v1/games/{}/stream", game["id"].as_str().unwrap()),
                    player.clone(),
                ));
            }
        }
    }

    // Taking turns about evens out the machine's drift.
    let (mut without, mut with, mut more_memory) = (0.0, 0.0, None);
    for _ in 0..3 {
        without += hall.play(3, false).await.per_second;
        let before = server.rss_mib();
        let mut streams = Vec::new();
        for (request, player) in watched.iter().cycle().take(STREAMS) {
            let mut stream = Connection::open(&server.address).await;
            stream.begin(request, player, "").await;
            streams.push(stream);
        }
        more_memory.get_or_insert(server.rss_mib().saturating_sub(before));
        with += hall.play(3, false).await.per_second;
        drop(streams);
        tokio::time::sleep(std::time::Duration::from_secs(2)).await;
    }
    json!({"streams_more_rss_mib": more_memory, "streams_turns_ratio": (with / without * 100.0).round() / 100.0})
}
