//! What happens around the tables.

mod bans;
mod entropy;
mod erasure;
mod hosting;
mod invitations;
mod ratings;
mod substitutes;
mod talk;
mod vacation;

use std::time::Duration;

use reqwest::Method;
use serde_json::{Value, json};

use crate::support::{Client, Reply, Server, Table, User};

const DAY: Duration = Duration::from_secs(86_400);
const RULESET: &str = "court-of-miracles";

/// A table with `terms` at which only its creator sits.
fn open_table(creator: &User, terms: Value) -> Table {
    running_table(std::slice::from_ref(creator), terms)
}

/// A game of these players, which runs unless `terms` ask for more seats.
fn running_table(players: &[User], mut terms: Value) -> Table {
    terms["ruleset"] = RULESET.into();
    Table::start(players, terms)
}

/// Copies every notice from now on to the table `notices`, since the outbox is drained at once.
fn keep_notices(server: &Server) {
    let sql = "CREATE TABLE notices (LIKE outbox);
               CREATE FUNCTION keep() RETURNS trigger LANGUAGE plpgsql
                   AS 'BEGIN INSERT INTO notices SELECT NEW.*; RETURN NULL; END';
               CREATE TRIGGER keep AFTER INSERT ON outbox FOR EACH ROW EXECUTE FUNCTION keep()";
    server.db.connect().batch_execute(sql).unwrap();
}

/// The details of the kept notices of one kind for a user, in order.
fn notices(server: &Server, kind: &str, user: &User) -> Value {
    let sql = format!(
        "SELECT detail FROM notices WHERE kind = '{kind}' AND user_id = '{}' ORDER BY id",
        user.id
    );
    server
        .db
        .sql(&sql)
        .iter()
        .map(|row| row.get::<_, String>(0))
        .collect()
}

fn put(client: &Client, path: &str, body: Value) -> Reply {
    client.send(Method::PUT, path, body)
}

fn block(user: &User, other: &User) {
    put(user, &format!("/v1/me/blocks/{}", other.id), json!({})).expect(204);
}

fn say(table: &Table, client: &Client, text: &str) -> Reply {
    client.post(&table.url("/chat"), json!({"text": text}))
}

/// One value, given by a JSON pointer, of each item of a list.
#[track_caller]
fn listed(client: &Client, path: &str, pointer: &str) -> Value {
    client
        .list(path)
        .iter()
        .map(|item| item.pointer(pointer).unwrap().clone())
        .collect()
}
