//! The work done so far: each party's processor time as Linux reports it, and the nodes' replays.

use serde_json::{Value, json};
use tokio_postgres::Client;

use super::rounded;
use crate::http::Connection;
use crate::server::Server;

/// The unit of the times in `/proc`.
const TICK_MS: f64 = 10.0;
/// Fields of `/proc/PID/stat`, by their numbers in its manual.
const PARENT: [usize; 1] = [4];
const OWN_TIME: [usize; 2] = [14, 15];
const WITH_ENDED_CHILDREN: [usize; 4] = [14, 15, 16, 17];

/// The sum of these fields. A process that has ended has none.
fn stat(process: u32, fields: &[usize]) -> f64 {
    let Ok(line) = std::fs::read_to_string(format!("/proc/{process}/stat")) else {
        return 0.0;
    };
    // The second field is a name, which may have spaces.
    let from_third = Vec::from_iter(line.rsplit_once(") ").unwrap().1.split(' '));
    let value = |field: &usize| from_third[field - 3].parse::<f64>().unwrap();
    fields.iter().map(value).sum()
}

async fn postgres_ticks(db: &Client) -> f64 {
    let sql = "SELECT pid FROM pg_stat_activity ORDER BY pid = pg_backend_pid() DESC";
    let rows = db.query(sql, &[]).await.unwrap();
    let running = Vec::from_iter(rows.iter().map(|row| row.get::<_, i32>(0).cast_unsigned()));
    let postmaster = stat(running[0], &PARENT) as u32;
    let ticks = running.iter().map(|process| stat(*process, &OWN_TIME));
    ticks.sum::<f64>() + stat(postmaster, &WITH_ENDED_CHILDREN)
}

async fn replays(node: &Server) -> f64 {
    let mut connection = Connection::open(&node.address).await;
    let metrics = str::from_utf8(connection.send("GET /metrics", "", "").await).unwrap();
    let mut lines = metrics.lines().filter(|line| !line.starts_with('#'));
    let count = lines.find_map(|line| line.split_once("game_cache_misses_total "));
    count.unwrap().1.parse().unwrap()
}

pub(super) struct Usage {
    ticks: [(&'static str, f64); 3],
    replays: f64,
}

impl Usage {
    pub(super) async fn now(db: &Client, nodes: &[Server]) -> Self {
        let servers = nodes.iter().map(|node| stat(node.process_id(), &OWN_TIME));
        let ticks = [
            ("server", servers.sum()),
            ("postgres", postgres_ticks(db).await),
            ("client", stat(std::process::id(), &OWN_TIME)),
        ];
        let mut usage = Self {
            ticks,
            replays: 0.0,
        };
        for node in nodes {
            usage.replays += replays(node).await;
        }
        usage
    }

    /// What each of so many visits took.
    pub(super) fn since(&self, earlier: &Self, visits: f64) -> Value {
        let spent = [0, 1, 2].map(|party| self.ticks[party].1 - earlier.ticks[party].1);
        let mut figures = json!({"replays": rounded((self.replays - earlier.replays) / visits)});
        for ((party, _), ticks) in self.ticks.iter().zip(spent) {
            figures["cpu_ms"][party] = rounded(ticks * TICK_MS / visits).into();
            figures["cpu_share"][party] = rounded(ticks / spent.iter().sum::<f64>()).into();
        }
        figures
    }
}
