//! What happens around the tables.

mod erasure;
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
fn open_table(creator: &User, mut terms: Value) -> Table {
    terms["ruleset"] = RULESET.into();
    terms["seating"] = "chosen".into();
    let game = creator.post("/v1/games", terms).expect(201);
    Table::of(&game, std::slice::from_ref(creator))
}

/// A running game of these players, public or private.
fn running_table(players: &[User], mut terms: Value) -> Table {
    terms["seats"] = players.len().into();
    let mut table = open_table(&players[0], terms);
    let code = &players[0].get(&table.url("/invitation")).ok()["code"];
    for player in &players[1..] {
        player
            .post(&table.url("/join"), json!({"invitation": code}))
            .ok();
    }
    table.players = players.to_vec();
    table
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

/// One value, given by a JSON pointer, of each item on a list's first page.
#[track_caller]
fn listed(client: &Client, path: &str, pointer: &str) -> Value {
    let page = client.get(path).ok();
    let items = page["items"].as_array().unwrap().iter();
    items
        .map(|item| item.pointer(pointer).unwrap().clone())
        .collect()
}
