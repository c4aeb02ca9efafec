//! Sending the visits' requests.

use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, VecDeque};
use std::time::{Duration, Instant};

use futures_util::future::join_all;
use uuid::Uuid;

use super::draw;
use super::ledger::{Exchange, Ledger};
use super::population::{Game, Population};
use crate::http::Connection;
use crate::server::Server;

#[derive(Clone, Copy)]
pub(super) enum Pace {
    /// Each client begins a visit when its last has ended.
    FlatOut,
    /// Visits are due at even intervals, and are timed from then even if no client is free.
    PerSecond(f64),
}

impl Pace {
    fn clients(self) -> usize {
        match self {
            Self::FlatOut => 32,
            // Few enough that the server closes no connection as idle.
            Self::PerSecond(rate) => (rate as usize).clamp(4, 64),
        }
    }
}

pub(super) struct Run {
    pub(super) began: Instant,
    pub(super) ended: Instant,
    pub(super) visits: Vec<Duration>,
    pub(super) requests: BTreeMap<&'static str, Vec<Duration>>,
    pub(super) ledger: Ledger,
}

pub(super) struct Town<'a> {
    population: &'a Population<'a>,
    /// Each running game with its next visit. It goes to the back after that, so it is cold when it comes up.
    line: RefCell<VecDeque<(&'a Game<'a>, usize)>>,
    requests_sent: Cell<usize>,
}

impl<'a> Town<'a> {
    pub(super) fn new(population: &'a Population<'a>) -> Self {
        let mut games = Vec::from_iter(population.games.iter().enumerate());
        games.sort_by_cached_key(|(number, _)| draw("order", *number, usize::MAX));
        let line = games.into_iter().map(|(_, game)| (game, game.visits_made));
        Self {
            population,
            line: RefCell::new(line.collect()),
            requests_sent: Cell::new(0),
        }
    }

    pub(super) async fn visit(&self, nodes: &[Server], pace: Pace, length: Duration) -> Run {
        let connect = async |node: &Server| {
            let mut connection = Connection::open(&node.address).await;
            // The server waits only briefly for a first request.
            connection.send("GET /healthz", "", "").await;
            connection
        };
        let clients = (0..pace.clients()).map(|_| join_all(nodes.iter().map(connect)));
        let clients = join_all(clients).await;

        let (began, begun) = (Instant::now(), Cell::new(0.0));
        let run = RefCell::new(Run {
            began,
            ended: began + length,
            visits: Vec::new(),
            requests: BTreeMap::new(),
            ledger: Ledger::default(),
        });
        let keep_visiting = async |mut connections: Vec<Connection>| {
            loop {
                let number = begun.replace(begun.get() + 1.0);
                let due = match pace {
                    Pace::FlatOut => Instant::now(),
                    Pace::PerSecond(rate) => began + Duration::from_secs_f64(number / rate),
                };
                if due >= began + length {
                    return;
                }
                if due > Instant::now() {
                    tokio::time::sleep_until(due.into()).await;
                }
                self.visit_next_game(&mut connections, &run).await;
                let mut run = run.borrow_mut();
                run.visits.push(due.elapsed());
                run.ended = run.ended.max(Instant::now());
            }
        };
        join_all(clients.into_iter().map(keep_visiting)).await;
        run.into_inner()
    }

    /// There is a connection to each node, and the nodes take the requests in turn.
    async fn visit_next_game(&self, connections: &mut [Connection], run: &RefCell<Run>) {
        let next = self.line.borrow_mut().pop_front();
        let (game, number) = next.expect("the games have run out; raise DAY_GAMES");
        let (visit, id) = (&game.model.visits[number], game.id.to_string());
        let account = |seat: usize| &self.population.accounts[game.players[seat]];
        run.borrow_mut().ledger.note_visit(game.id);
        for request in &visit.requests {
            let mut headers = account(visit.seat).authorization.clone();
            if request.changes_the_game {
                headers += &format!("Idempotency-Key: {}\r\n", Uuid::new_v4());
            }
            let node = self.requests_sent.get() % connections.len();
            self.requests_sent.update(|count| count + 1);
            let (line, sent) = (request.line.replace("{id}", &id), Instant::now());
            connections[node].send(&line, &headers, &request.body).await;
            let answered = Instant::now();

            let mut run = run.borrow_mut();
            let times = run.requests.entry(request.kind).or_default();
            times.push(answered - sent);
            for notice in &request.notices {
                let (to, cause) = (account(notice.seat), Exchange { sent, answered });
                run.ledger.expect(game.id, to, notice, cause);
            }
        }
        if number + 1 < game.model.visits.len() {
            self.line.borrow_mut().push_back((game, number + 1));
        }
    }
}
