//! Noticing a pooler in transaction mode, such as PgBouncer.
//!
//! A prepared statement lives in one of PostgreSQL's processes. Such a pooler gives each
//! transaction whichever process is free, where the statement is missing or is another client's.

use postgres::{Client, Error};

const ROUNDS: usize = 4;

/// Whether two connections share or change their process, which direct ones never do.
pub(super) fn stands_between(mut clients: [Client; 2]) -> Result<bool, Error> {
    let mut rounds = Vec::new();
    for _ in 0..ROUNDS {
        let [one, other] = clients.each_mut().map(answering_process);
        rounds.push((one?, other?));
    }
    Ok(rounds
        .iter()
        .any(|round| round.0 == round.1 || *round != rounds[0]))
}

fn answering_process(client: &mut Client) -> Result<i32, Error> {
    Ok(client.query_typed("SELECT pg_backend_pid()", &[])?[0].get(0))
}
