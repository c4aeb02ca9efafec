//! Statistics, search and records in bulk.

mod download;
mod readers;
mod search;
mod statistics;

use reqwest::Method;
use serde_json::{Value, json};

use crate::support::{Client, Table, User};

const RULESET: &str = "court-of-miracles";

fn running(players: &[User], mut terms: Value) -> Table {
    if terms["ruleset"].is_null() {
        terms["ruleset"] = RULESET.into();
    }
    Table::start(players, terms)
}

/// Ends a game with a result, without playing it: the last player resigns, and the others call it off.
#[track_caller]
fn concede(table: Table) -> Table {
    let (leaver, others) = table.players.split_last().unwrap();
    leaver.post(&table.url("/resign"), json!({})).ok();
    for player in others {
        let vote = json!({"abort": true});
        player
            .send(Method::PUT, &table.url("/abort-vote"), vote)
            .ok();
    }
    table
}

#[track_caller]
fn conceded(players: &[User], terms: Value) -> Table {
    concede(running(players, terms))
}

#[track_caller]
fn records(client: &Client, query: &str) -> Vec<Value> {
    let reply = client.get(&format!("/v1/records?{query}"));
    assert_eq!(reply.status, 200, "{}", reply.text);
    assert!(reply.text.is_empty() || reply.text.ends_with('\n'));
    let lines = reply.text.lines();
    lines
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

fn texts(items: &[Value], field: &str) -> Vec<String> {
    let texts = items.iter().map(|item| item[field].as_str().unwrap());
    texts.map(str::to_owned).collect()
}

#[track_caller]
fn downloaded(client: &Client, query: &str) -> Vec<String> {
    texts(&records(client, query), "game")
}

/// The earliest first, as in a download.
#[track_caller]
fn found(client: &Client, query: &str) -> Vec<String> {
    let mut games = client.list(&format!("/v1/finished-games?limit=2&{query}"));
    games.reverse();
    texts(&games, "id")
}

fn ids(tables: &[&Table]) -> Vec<String> {
    tables.iter().map(|table| table.id.clone()).collect()
}

#[track_caller]
fn statistics(client: &Client, of: &User, query: &str) -> Value {
    client
        .get(&format!("/v1/users/{}/statistics?{query}", of.id))
        .ok()
}
