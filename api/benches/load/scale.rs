//! The latency of a turn and of "my games" beside 10,000 and 100,000 stored games.

use std::time::Instant;

use parvis_domain::internal::catalog;
use serde_json::{Value, json};

use crate::cluster::Cluster;
use crate::http::Connection;
use crate::percentile;
use crate::script::Script;
use crate::server::Server;

/// Copies of one game after 20 turns, a quarter of them running, among a user per five games.
fn filling(games: usize) -> String {
    format!(
        "CREATE TEMP TABLE copy AS SELECT n, gen_random_uuid() AS id FROM generate_series(1, {games}) n ORDER BY 2;
         CREATE TEMP TABLE model AS SELECT * FROM games LIMIT 1;
         INSERT INTO game_log SELECT copy.id, seq, body, log.hash FROM copy, game_log log ORDER BY 1, 2;
         INSERT INTO games SELECT (jsonb_populate_record(null::games, to_jsonb(model) || jsonb_build_object(
             'id', copy.id, 'filed', true, 'status', CASE WHEN n % 4 = 0 THEN 'running' ELSE 'finished' END))).* FROM copy, model;
         INSERT INTO game_members
             SELECT id, md5(((n + seat * 997) % ({games} / 5))::text)::uuid, CASE WHEN n % 4 > 0 THEN now() END
             FROM copy, generate_series(0, 3) seat;
         ANALYZE;"
    )
}

pub(crate) async fn measure(cluster: &Cluster) -> Value {
    let script = Script::write(catalog::find("notre-dame").unwrap(), 0);
    let mut sites = Vec::new();
    for games in [10_000, 100_000] {
        let database = format!("games_{games}");
        let server = Server::start(&cluster.create(&database).await, &[]);
        let players = server.players(0).await;
        let mut connection = Connection::open(&server.address).await;
        let path = script.sit_down(&mut connection, &players).await;
        for number in 0..20 {
            script.play(&mut connection, &players, &path, number).await;
        }
        cluster.execute(&database, &filling(games)).await;
        cluster.execute(&database, "VACUUM").await;
        sites.push((games, server, players, Vec::new(), Vec::new()));
    }
    cluster.execute("postgres", "CHECKPOINT").await;

    // One request at a time, the two servers taking turns.
    for _ in 0..5 {
        for (_, server, players, turns, lists) in &mut sites {
            let mut connection = Connection::open(&server.address).await;
            let path = script.sit_down(&mut connection, players).await;
            for number in 0..script.turns.len() {
                turns.push(script.play(&mut connection, players, &path, number).await);
                let sent = Instant::now();
                connection.send("GET /v1/me/games", &players[0], "").await;
                lists.push(sent.elapsed());
            }
        }
    }
    let mut figures = json!({});
    for (games, _, _, turns, lists) in &mut sites {
        figures[games.to_string()] =
            json!({"turn_ms": percentile(turns, 0.5), "my_games_ms": percentile(lists, 0.5)});
    }
    json!({"stored_games": figures})
}
