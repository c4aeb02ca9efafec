//! What membership admits to, and the club's results.

use serde_json::{Value, json};

use super::{Club, abandon, listed};
use crate::support::{Listener, Server, Table, User, await_ratings};

#[test]
fn membership_alone_admits_to_a_clubs_games_and_a_removed_member_keeps_only_their_own() {
    let server = Server::start();
    let users = server.users(4);
    let [owner, player, watcher, stranger] = &users[..] else {
        unreachable!()
    };
    let club = Club::of(&users[..3], json!({"name": "Truands"}));
    let terms = json!({"ruleset": "notre-dame", "seats": 2, "club": club.id});
    stranger.post("/v1/games", terms).problem(403, "not_member");
    let open = club.table(&users[..1], json!({"seats": 2, "private": false}));
    let [running, ended] = [(); 2].map(|()| club.table(&users[..2], json!({})));
    ended.step();
    let played = ended.seen_by(0)["seq"].clone();
    abandon(&ended, &[1]);

    let is_hidden = |user: &User, table: &Table| {
        for rest in [
            "",
            "/log",
            "/scores",
            "/components",
            "/record",
            "/stream",
            "/chat",
        ] {
            user.get(&table.url(rest)).problem(404, "not_found");
        }
        for (rest, body) in [
            ("/join", json!({})),
            ("/rematch", json!({})),
            ("/forks", json!({"at": played})),
        ] {
            user.post(&table.url(rest), body).problem(404, "not_found");
        }
    };
    for (status, table) in [("open", &open), ("running", &running), ("ended", &ended)] {
        let games = listed(
            watcher,
            &club.url(&format!("/games?status={status}")),
            &["/id", "/club", "/private"],
        );
        assert_eq!(games, json!([[table.id, club.id, true]]));
        assert_eq!(watcher.get(&table.path).ok()["club"], club.id);
        is_hidden(stranger, table);
    }
    assert!(stranger.list("/v1/games").is_empty());
    watcher
        .get(&running.url("/chat"))
        .problem(403, "not_seated");
    watcher
        .get(&running.url("?as=0"))
        .problem(403, "still_secret");
    watcher.get(&ended.url("/record")).ok();
    let fork = |user: &User| {
        user.post(&ended.url("/forks"), json!({"at": played}))
            .expect(201)
    };
    assert_eq!(fork(watcher)["club"], club.id);

    // No link, invitation or offer lets an outsider in.
    assert_eq!(
        owner.post(&open.url("/invitation"), json!({})).ok()["code"],
        Value::Null
    );
    let invite = |name| owner.post(&open.url("/guests"), json!({"name": name}));
    invite("Clopin").problem(403, "not_member");
    invite("Gringoire").expect(201);
    let code = owner
        .post(&running.url("/seat-offers"), json!({}))
        .expect(201)["code"]
        .take();
    let substitute = |user: &User| user.post(&running.url("/substitute"), json!({"code": code}));
    substitute(stranger).problem(404, "not_found");
    let offer = running.url(&format!("/substitute?code={}", code.as_str().unwrap()));
    assert_eq!(watcher.get(&offer).ok()["from"]["id"], owner.id);
    stranger.get(&offer).problem(404, "not_found");
    server.anonymous().get(&offer).problem(404, "not_found");
    stranger
        .get(&running.url(&format!("?invitation={}", code.as_str().unwrap())))
        .problem(404, "not_found");

    // A stream ends although nothing happens in its game.
    let mut stream = Listener::open(watcher, &running.url("/stream"));
    stream.expect("ready");
    let [hosted, joined] =
        [&users[1..2], &users[..1]].map(|host| club.table(host, json!({"seats": 3})));
    player.post(&joined.url("/join"), json!({})).ok();
    for user in [watcher, player] {
        club.remove(owner, user).expect(204);
    }
    // From the database, since nobody sees a closed club's cancelled table.
    let status = |table: &Table| -> String {
        let sql = "SELECT status FROM games WHERE id::text = $1";
        let row = server.db.connect().query_one(sql, &[&table.id]);
        row.unwrap().get(0)
    };
    assert_eq!(
        [&hosted, &joined, &running].map(status),
        ["aborted", "open", "running"]
    );
    is_hidden(player, &joined);
    assert_eq!(stream.expect("end").data["reason"], "access_ended");
    for table in [&open, &running, &ended] {
        is_hidden(watcher, table);
    }
    assert!(watcher.list("/v1/me/invitations").is_empty());
    substitute(watcher).problem(404, "not_found");
    watcher.get(&offer).problem(404, "not_found");
    is_hidden(player, &open);
    player
        .post(&running.url("/chat"), json!({"text": "Still here"}))
        .expect(201);
    assert_eq!(fork(player)["club"], Value::Null);
    let rematch = |user: &User| user.post(&ended.url("/rematch"), json!({}));
    rematch(player).problem(403, "not_member");
    assert_eq!(rematch(owner).expect(201)["club"], club.id);
    assert!(player.list("/v1/me/invitations").is_empty());

    // The games outlive the club, and stay private.
    owner.delete(&club.path).expect(204);
    assert_eq!(
        [&open, &joined, &running].map(status),
        ["aborted", "aborted", "running"]
    );
    assert!(owner.list(&running.url("/seat-offers")).is_empty());
    owner
        .post(&running.url("/seat-offers"), json!({}))
        .problem(409, "wrong_status");
    abandon(&running, &[]);
    is_hidden(watcher, &running);
    let again = player.post(&running.url("/rematch"), json!({})).expect(201);
    assert_eq!(
        json!([again["club"], again["private"]]),
        json!([null, true])
    );
}

#[test]
fn the_leaderboard_counts_the_clubs_fair_games_and_is_rebuilt_from_the_logs() {
    let server = Server::start();
    let users = server.users(3);
    let club = Club::of(&users, json!({"name": "Truands"}));
    let counted = [
        club.table(&users, json!({})),
        club.table(&users[1..], json!({})),
    ];
    let seeded = club.table(&users, json!({"seed": "known"}));
    abandon(&counted[1], &[1]);
    abandon(&counted[0], &[2]);
    abandon(&seeded, &[0]);
    abandon(&club.table(&users, json!({})), &[]);
    abandon(&Table::start(&users, json!({})), &[1]);

    let history = || {
        listed(
            &users[0],
            &club.url("/games?status=ended&limit=1"),
            &["/id"],
        )
    };
    let board = |query: &str| {
        await_ratings(&mut server.db.connect());
        let path = club.url(&format!("/leaderboard?limit=2{query}"));
        listed(
            &users[0],
            &path,
            &["/rank", "/user/name", "/points", "/wins", "/games"],
        )
    };
    let expected = json!([
        [1, "Quasimodo", 2, 2, 2],
        [2, "Esmeralda", 1, 1, 1],
        [3, "Gringoire", 0, 0, 2]
    ]);
    assert_eq!(board(""), expected);
    assert_eq!(board("&ruleset=notre-dame"), json!([]));

    server.db.sql("UPDATE rated_results SET rank = 1");
    server.run(&["admin", "rebuild"]).succeeds();
    assert_eq!(board("&ruleset=court-of-miracles"), expected);
    assert_eq!(
        history(),
        json!([[seeded.id], [counted[0].id], [counted[1].id]])
    );

    // Whoever leaves the club is not listed, takes no points from the others, and sheds no loss.
    club.remove(&users[2], &users[2]).expect(204);
    assert_eq!(board(""), json!([expected[0], expected[1]]));
    club.join(&users[2]).ok();
    assert_eq!(board(""), expected);
}
