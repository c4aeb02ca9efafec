//! A day of slow play: cold games of all titles, visited as a phone does, with mail and webhooks delivered.
//!
//! `DAY_GAMES` and `DAY_SECONDS` set the size and each run's length, and `DAY_RATE` the steady runs' visits a second.

mod ledger;
mod model;
mod population;
mod receivers;
mod usage;
mod visits;

use std::time::{Duration, Instant};

use serde_json::{Value, json};
use sha2::{Digest, Sha256};
use tokio_postgres::{Client, NoTls};

use crate::cluster::Cluster;
use crate::percentile;
use crate::server::Server;
use model::Model;
use population::Population;
use receivers::Receivers;
use usage::Usage;
use visits::{Pace, Town};

const WARM_UP: Duration = Duration::from_secs(2);
/// Longer than a lease, after which a notice that failed is tried again.
const STUCK: Duration = Duration::from_secs(70);

fn setting(name: &str) -> Option<usize> {
    let number = std::env::var(name).ok()?.trim().parse().ok();
    let positive = number.filter(|number| *number > 0);
    Some(positive.unwrap_or_else(|| panic!("{name} must be a whole number above 0")))
}

/// A number below `limit` that looks random, and is the same in every run.
fn draw(purpose: &str, number: usize, limit: usize) -> usize {
    let hash = Sha256::digest(format!("{purpose} {number}"));
    u32::from_le_bytes(hash[..4].try_into().unwrap()) as usize % limit
}

fn rounded(figure: f64) -> f64 {
    (figure * 100.0).round() / 100.0
}

/// How many there are, and their median and 99th percentile in milliseconds.
fn distribution(mut times: Vec<Duration>) -> Value {
    let [p50, p99] =
        [0.5, 0.99].map(|share| (!times.is_empty()).then(|| percentile(&mut times, share)));
    json!({"count": times.len(), "p50": p50, "p99": p99})
}

/// Waits until every notice has been sent or dropped.
async fn drain(db: &Client) {
    let sql = "SELECT (SELECT count(*) FROM outbox) + (SELECT count(*) FROM mail_queue)
                   + (SELECT count(*) FROM webhook_deliveries WHERE due_at IS NOT NULL)";
    let (mut before, mut changed) = (0, Instant::now());
    loop {
        match db.query_one(sql, &[]).await.unwrap().get::<_, i64>(0) {
            0 => return,
            left if left == before => {
                assert!(changed.elapsed() < STUCK, "{left} notices are stuck");
            }
            left => (before, changed) = (left, Instant::now()),
        }
        tokio::time::sleep(Duration::from_millis(250)).await;
    }
}

struct Site<'a> {
    db: Client,
    nodes: Vec<Server>,
    receivers: Receivers,
    town: Town<'a>,
}

impl Site<'_> {
    /// Visits for so long, waits for the notices and checks them.
    async fn run(&self, name: &str, pace: Pace, length: Duration) -> Value {
        let name = format!("day: {name} on {} node(s)", self.nodes.len());
        eprintln!("{name} begins");
        let before = Usage::now(&self.db, &self.nodes).await;
        let run = self.town.visit(&self.nodes, pace, length).await;
        eprintln!("{name} waits for its notices");
        drain(&self.db).await;
        let after = Usage::now(&self.db, &self.nodes).await;

        let inbox = self.receivers.take();
        let delays = run.ledger.settle(&inbox);
        let last_arrival = delays.last_arrival.unwrap_or(run.ended).max(run.ended);
        let visits = run.visits.len() as f64;
        let per_second = |until: Instant| rounded(visits / (until - run.began).as_secs_f64());
        let requests = Vec::from_iter(run.requests.values().flatten().copied());
        let kinds = run.requests.into_iter();
        let kinds = kinds.map(|(kind, times)| (kind.to_owned(), distribution(times)));
        let figures = json!({
            "visits_per_s": per_second(run.ended),
            "drain_s": rounded((last_arrival - run.ended).as_secs_f64()),
            "visits_with_drain_per_s": per_second(last_arrival),
            "visit_ms": distribution(run.visits),
            "request_ms": distribution(requests),
            "request_ms_by_kind": Value::Object(kinds.collect()),
            "mail_delay_ms": distribution(delays.mail),
            "webhook_delay_ms": distribution(delays.webhooks),
            "smtp_handover_ms": distribution(inbox.handovers),
            "a_visit_costs": after.since(&before, visits),
            "rss_mib": Vec::from_iter(self.nodes.iter().map(Server::rss_mib)),
        });
        eprintln!("{name}: {figures}");
        figures
    }
}

pub(crate) async fn measure(cluster: &Cluster) -> Value {
    let games = setting("DAY_GAMES").unwrap_or(100_000);
    let length = Duration::from_secs(setting("DAY_SECONDS").unwrap_or(15) as u64);
    let fixed_rate = setting("DAY_RATE").map(|rate| rate as f64);
    assert!(games >= 100, "DAY_GAMES must be at least 100");

    let began = Instant::now();
    let url = cluster.create("day").await;
    let (db, link) = tokio_postgres::connect(&url, NoTls).await.unwrap();
    tokio::spawn(link);
    let receivers = Receivers::start().await;
    let models = Model::of_every_title();
    let population = Population::store(&db, &url, &models, games, &receivers.webhook_url).await;
    let sql = "SELECT pg_database_size(current_database()) >> 20";
    let mut figures = json!({
        "games": games,
        "accounts": population.accounts.len(),
        "entries": population.games.iter().map(|game| game.stored().entries).sum::<usize>(),
        "database_mib": db.query_one(sql, &[]).await.unwrap().get::<_, i64>(0),
        "set_up_s": began.elapsed().as_secs(),
    });
    eprintln!("day: set up {figures}");

    let smtp_url = receivers.smtp_url.clone();
    let arguments = [
        ["--smtp-url", &smtp_url],
        ["--webhook-allow", "127.0.0.1/32"],
        // Hours pass in seconds here, so nobody is still at the table when their next turn comes.
        ["--mail-grace-seconds", "0"],
    ];
    let mut site = Site {
        db,
        nodes: Vec::new(),
        receivers,
        town: Town::new(&population),
    };
    for name in ["one_node", "two_nodes"] {
        let node = Server::start(&url, arguments.as_flattened());
        eprintln!("day: a node runs as process {}", node.process_id());
        site.nodes.push(node);
        site.run("the warm-up", Pace::FlatOut, WARM_UP).await;
        let peak = site.run("the peak", Pace::FlatOut, length).await;
        let sustained = peak["visits_with_drain_per_s"].as_f64().unwrap();
        let pace = Pace::PerSecond(fixed_rate.unwrap_or(sustained / 2.0));
        let steady = site.run("the steady run", pace, length).await;
        figures[name] = json!({"peak": peak, "steady": steady});
    }
    json!({"day": figures})
}
