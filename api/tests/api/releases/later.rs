//! The backups that have every feature of their day, as `full_server` made them.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::reopened::Reopened;
use super::{files_in, fixture, generator, kinds, text};
use crate::full_server::NAMES;
use crate::support::{Table, User, eventually, path_of, saved, verify};
use crate::tournaments::{Tournament, concede};

/// `WRITE_BACKUP=NAME` adds a backup made by this build. Committed ones are never replaced.
#[test]
fn every_committed_backup_restores_rebuilds_and_is_played_on() {
    if let Ok(name) = std::env::var("WRITE_BACKUP") {
        generator::write_fixtures(&name);
    }
    let mut backups = files_in(&fixture("backups"), "backup");
    backups.retain(|file| {
        !file
            .file_name()
            .unwrap()
            .to_str()
            .unwrap()
            .starts_with("schema-0004")
    });
    let mut logged = BTreeSet::new();
    for backup in backups {
        let old = Reopened::from(&backup);
        let sql = "SELECT body::json #>> '{action,type}' FROM tournament_log";
        logged.extend(
            old.server
                .db
                .sql(sql)
                .iter()
                .map(|row| row.get::<_, String>(0)),
        );
        let users = NAMES.map(|name| old.server.log_in(name));
        waiting_messages_go(&old);
        tokens_work(&old, &users[0]);
        all_is_there(&old, &users);
        old.server.run(&["admin", "audit"]).succeeds();
        old.server.run(&["admin", "rebuild"]).succeeds();
        all_is_there(&old, &users);
        the_duplicate_rounds_go_on(&old, &users);
        for game in old.held["games"].as_array().unwrap() {
            let table = Table::of(game, &[users[1].clone(), users[0].clone()]);
            old.play_the_plan_and_verify(&table, game);
        }
    }
    let known = kinds("openapi.json", "/components/schemas/TournamentAction");
    assert_eq!(logged, known, "a new kind of entry needs a new backup");
}

fn waiting_messages_go(old: &Reopened) {
    old.await_mail(&["Still waiting", "?token="]);
    eventually("the webhook and the browser are called", || {
        let calls = old.receiver.calls();
        let is_hooked = calls.iter().any(|call| {
            call.json["data"]["text"] == "Still waiting"
                && call.is_signed_with(text(&old.held["webhook_secret"]))
        });
        (is_hooked && calls.iter().any(|call| call.target.contains("/push/"))).then_some(())
    });
}

fn tokens_work(old: &Reopened, user: &User) {
    let anybody = old.server.anonymous();
    let login = json!({"refresh_token": old.held["refresh_token"]});
    let refreshed = anybody.post("/v1/auth/refresh", login).ok();
    for token in [
        &old.held["api_token"],
        &old.held["grant"],
        &refreshed["access_token"],
    ] {
        assert_eq!(
            anybody.with_token(text(token)).get("/v1/me").ok()["id"],
            user.id
        );
    }
}

fn all_is_there(old: &Reopened, users: &[User]) {
    let (held, user) = (&old.held, &users[0]);
    let export = user.get("/v1/me/export").ok();
    for (pointer, value) in [
        ("/account/operator", json!(true)),
        ("/grants/0/client_id", json!("App")),
        ("/webhooks/0/language", json!("ru")),
        ("/notifications/skip/email", json!(["turn.nudge"])),
        ("/play/saved_orders/0/orders/sword", json!("never")),
        ("/play/notes/0/text", json!("phoebus-notes")),
        ("/clubs/memberships/0/role", json!("owner")),
        ("/clubs/feeds/0/service", json!("slack")),
        ("/tournaments/reasons/0/reason", json!("phoebus-ruling")),
        ("/listing/rulesets", json!(["orleans"])),
    ] {
        assert_eq!(export.pointer(pointer), Some(&value), "{pointer}");
    }
    assert_eq!(user.list("/v1/operator/reports").len(), 5);
    assert_eq!(export["telegram_chats"].as_array().unwrap().len(), 2);
    assert_eq!(user.list("/v1/imports").len(), 1);

    let club = |rest: &str| format!("/v1/clubs/{}{rest}", text(&held["club"]));
    assert_eq!(user.list(&club("/members")).len(), NAMES.len());
    let set = user.get(&club("/components/court-of-miracles")).ok();
    assert_eq!(set["source"], "club");

    let then = &held["finished_tournament"];
    let now = Tournament::of(text(&then["id"]), users).shown();
    let results = |cup: &Value| {
        let lines = cup["standings"].as_array().unwrap().iter();
        Vec::from_iter(lines.map(|line| json!([line["user_id"], line["rank"], line["points"]])))
    };
    assert_eq!(
        (&now["status"], results(&now)),
        (&json!("finished"), results(then))
    );

    let review = format!("/v1/games/{}/review", text(&held["reviewed"]));
    let review = eventually("the review is whole", || {
        Some(user.get(&review)).filter(|reply| reply.status != 202)
    });
    assert_eq!(review.ok()["decisions"][0]["user_id"], user.id);
}

/// The second round is dealt by this build, from the secret to which the old one committed.
fn the_duplicate_rounds_go_on(old: &Reopened, users: &[User]) {
    let cup = Tournament::of(text(&old.held["running_tournament"]), users);
    let mut tables = cup.tables(1);
    users[5].get(&tables[0].path).problem(404, "not_found");
    tables.iter().for_each(concede);
    tables.extend(cup.tables(2));
    tables[2..].iter().for_each(concede);
    let shown = saved(cup.finished());
    for round in tables.chunks(2) {
        let [one, other] = [0, 1].map(|table| users[0].get(&round[table].url("/record")).text);
        let other = saved(other);
        let said = verify(one, &[path_of(&other), "--tournament", path_of(&shown)]).succeeds();
        assert!(said.contains("(2 of 2) all had the deal"), "{said}");
    }
}
