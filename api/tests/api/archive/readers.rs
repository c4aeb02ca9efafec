//! Who is told of which games.

use reqwest::Method;
use serde_json::{Value, json};

use super::{concede, conceded, downloaded, found, ids, running, statistics};
use crate::support::{Client, Server, Table, await_ratings};

#[test]
fn everybody_gets_just_the_games_whose_records_they_may_read() {
    let server = Server::start();
    let users = server.users(5);
    let (players, [member, guest, stranger]) = (&users[..2], [2, 3, 4].map(|n| &users[n]));
    let club = users[0]
        .post("/v1/clubs", json!({"name": "Tuesdays"}))
        .expect(201);
    let members = format!("/v1/clubs/{}/members", club["id"].as_str().unwrap());
    for user in [&users[1], member] {
        user.post(&members, json!({"invitation": club["invitation"]}))
            .ok();
    }
    let public = conceded(players, json!({}));
    let private = conceded(players, json!({"private": true}));
    let of_club = conceded(players, json!({"club": club["id"]}));
    let (game, user) = (&private.id, &guest.id);
    server.db.sql(&format!(
        "INSERT INTO game_guests (game_id, user_id) VALUES ('{game}', '{user}')"
    ));
    guest.get(&private.path).ok();
    let embargoed = running(players, json!({}));
    let seal = |on: bool| {
        let id = &embargoed.id;
        server.db.sql(&format!(
            "UPDATE games SET sealed = {on}, revision = revision # 1 WHERE id = '{id}'"
        ));
    };
    seal(true);
    let id = embargoed.id.clone();
    concede(Table::of(&json!({"id": id}), players));
    running(players, json!({}));
    let record = users[0].get(&private.url("/record")).ok();
    stranger.post("/v1/imports", record).expect(201);

    let sees = |client: &Client, tables: &[&Table]| {
        await_ratings(&mut server.db.connect());
        assert_eq!(downloaded(client, ""), ids(tables));
        assert_eq!(found(client, ""), ids(tables));
        let figures = statistics(client, &users[0], "");
        assert_eq!(figures["games"], tables.len());
        assert_eq!(figures["opponents"][0]["ahead"], tables.len());
        let points = figures["ratings"][0]["points"].as_array().unwrap();
        assert_eq!(super::texts(points, "game_id"), ids(tables));
    };
    sees(&users[1], &[&public, &private, &of_club]);
    sees(member, &[&public, &of_club]);
    for outsider in [&server.anonymous(), guest, stranger] {
        sees(outsider, &[&public]);
    }
    let in_club = format!("club={}", club["id"].as_str().unwrap());
    assert_eq!(found(member, &in_club), ids(&[&of_club]));
    assert_eq!(found(stranger, &in_club), ids(&[]));
    let since = |id: &str| {
        stranger
            .get(&format!("/v1/records?since={id}"))
            .problem(400, "invalid_query")
    };
    assert_eq!(since(&private.id), since(&stranger.id));

    member
        .delete(&format!("{members}/{}", member.id))
        .expect(204);
    seal(false);
    sees(member, &[&public, &embargoed]);

    let for_one_game = json!({"name": "one", "scopes": ["read"], "game_id": public.id});
    let token = users[0].post("/v1/me/tokens", for_one_game).expect(201);
    let narrow = server
        .anonymous()
        .with_token(token["token"].as_str().unwrap());
    narrow.get("/v1/records").problem(403, "insufficient_scope");
}

#[test]
fn an_erased_account_has_no_statistics_and_a_banned_or_blocked_one_is_no_listed_opponent() {
    let server = Server::start();
    let users = server.users(4);
    let table = conceded(&users, json!({}));
    let opponents = |client: &Client| {
        let figures = statistics(client, &users[0], "");
        assert_eq!(figures["games"], 1);
        let all = figures["opponents"].as_array().unwrap().iter();
        let mut names = Vec::from_iter(all.map(|one| one["user"]["name"].clone()));
        names.sort_by_key(Value::to_string);
        Value::from(names)
    };
    assert_eq!(
        opponents(&users[0]),
        json!(["Clopin", "Gringoire", "Quasimodo"])
    );
    let export = users[3].get("/v1/me/export").ok();
    assert_eq!(export["statistics"]["left"], 1);

    let block = format!("/v1/me/blocks/{}", users[1].id);
    users[0].send(Method::PUT, &block, json!({})).expect(204);
    server.run(&["admin", "ban", "Gringoire"]).succeeds();
    users[3].delete("/v1/me").expect(204);
    let (anybody, erased) = (server.anonymous(), &users[3].id);
    for rebuilt in [false, true] {
        if rebuilt {
            server.run(&["admin", "rebuild"]).succeeds();
        }
        assert_eq!(
            server
                .db
                .count(&format!("archived_seats WHERE user_id = '{erased}'")),
            0
        );
        assert_eq!(opponents(&users[0]), json!([]));
        assert_eq!(opponents(&anybody), json!(["Quasimodo"]));
        assert_eq!(found(&anybody, ""), ids(&[&table]));
    }
    for path in [
        format!("/v1/users/{erased}/statistics"),
        format!("/v1/finished-games?player={erased}"),
        format!("/v1/records?opponent={erased}"),
    ] {
        anybody.get(&path).problem(404, "not_found");
    }
}
