//! Statements that wait for a lock. With `FAULTS_PGBOUNCER=1` they do so behind PgBouncer.

use super::pooler::Pooler;
use crate::support::{Server, Standalone, at_once, eventually};

#[test]
fn statements_that_hang_harm_neither_a_pooler_nor_other_clients() {
    let mut postgres = Standalone::create();
    postgres.start();
    let pooler =
        (super::setting("FAULTS_PGBOUNCER", 0) == 1).then(|| Pooler::before(postgres.port));
    let port = pooler.as_ref().map_or(postgres.port, |pooler| pooler.port);
    let url = format!("postgres://parvis@127.0.0.1:{port}/postgres");
    let server = Server::start_with(&[("DATABASE_URL", &url)]);
    let user = server.user("Esmeralda");
    let mut blocker = postgres.connect();
    blocker.batch_execute("BEGIN; LOCK api_tokens").unwrap();
    at_once(3, |_| {
        user.get("/v1/me/tokens")
            .problem(503, "database_unavailable")
    });
    drop(blocker);
    eventually("service returns", || {
        (user.get("/v1/me/tokens").status == 200).then_some(())
    });
    let mut another = postgres::Client::connect(&url, postgres::NoTls).unwrap();
    let limit = another.query_typed("SHOW statement_timeout", &[]).unwrap();
    assert_eq!(limit[0].get::<_, &str>(0), "0");
}
