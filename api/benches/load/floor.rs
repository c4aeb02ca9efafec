//! The floor: what the database does by itself, with one small durable statement for each move.

use std::process::Command;

use crate::cluster::Cluster;

const TABLES: &str = "
    CREATE TABLE game (id bigint PRIMARY KEY, version int NOT NULL DEFAULT 0, updated_at timestamptz);
    CREATE TABLE game_log (game_id bigint, seq int, payload text NOT NULL, at timestamptz DEFAULT now(),
                           PRIMARY KEY (game_id, seq));
    CREATE TABLE outbox (id bigserial PRIMARY KEY, game_id bigint, seq int, kind text, due timestamptz DEFAULT now());
    INSERT INTO game (id) SELECT generate_series(0, 9999);
    ANALYZE game";

pub(crate) struct Floor<'a> {
    cluster: &'a Cluster,
    url: String,
    /// Each run takes new games, since its clients begin at version 0.
    next_game: usize,
}

impl<'a> Floor<'a> {
    pub(crate) async fn new(cluster: &'a Cluster) -> Self {
        let url = cluster.create("floor").await;
        cluster.execute("floor", TABLES).await;
        Self {
            cluster,
            url,
            next_game: 0,
        }
    }

    /// Moves a second, without the time for connecting.
    pub(crate) fn run(&mut self, clients: usize, seconds: u64) -> f64 {
        let script = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/load/floor.sql");
        let output = Command::new("pgbench")
            .args(["-n", "-M", "prepared", "-j", "2", "-D", "version=0"])
            .arg(format!("--define=first={}", self.next_game))
            .arg(format!("--client={clients}"))
            .arg(format!("--time={seconds}"))
            .args(["-f", script, &self.url])
            .env("PATH", self.cluster.search_path())
            .output()
            .expect("pgbench is installed");
        let errors = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.success(), "{errors}");
        self.next_game += clients;
        let report = String::from_utf8(output.stdout).unwrap();
        let rate = report.split_once("tps = ").unwrap().1.split(' ').next();
        rate.unwrap().parse::<f64>().unwrap().round()
    }
}
