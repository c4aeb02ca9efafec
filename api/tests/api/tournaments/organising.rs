//! What an organiser sets and decides.

use reqwest::Method;
use serde_json::json;

use super::{Tournament, concede, line, points, terms};
use crate::support::{Server, eventually};

#[test]
fn terms_that_cannot_be_played_are_refused_with_their_cause() {
    let server = Server::start();
    let users = server.users(2);
    for (wrong, cause) in [
        (json!({"name": " "}), "needs a name"),
        (json!({"seats": 6}), "2 to 5"),
        (json!({"finalists": 1}), "2 to 5"),
        (json!({"rounds": 0}), "from 1 to 30 rounds"),
        (json!({"options": {"dragons": true}}), "dragons"),
        (json!({"clock": {}}), "per_turn_seconds"),
        (
            json!({"clock": {"per_turn_seconds": 60, "on_timeout": "claim"}}),
            "by itself",
        ),
        (json!({"round_seconds": 60}), "at least as long"),
    ] {
        let detail = (users[0].post("/v1/tournaments", terms(wrong))).problem(422, "invalid_field");
        assert!(detail.contains(cause), "{detail}");
    }
    assert!(users[0].list("/v1/tournaments").is_empty());
    let cup = Tournament::open(&users, json!({}));
    let detail = cup.act("/start", json!({})).problem(409, "wrong_status");
    assert_eq!(detail, "It takes at least 2 entrants to start.");
    users[1].delete(&cup.url("/entrants/me")).expect(204);
    assert_eq!(cup.shown()["standings"], json!([]));
}

#[test]
fn a_request_that_is_sent_again_under_its_key_creates_one_tournament() {
    let server = Server::start();
    let users = server.users(2);
    let create = |user: usize, more| {
        let keyed = users[user].with_header("idempotency-key", "cup");
        keyed.post("/v1/tournaments", terms(more))
    };
    let first = create(0, json!({})).expect(201);
    assert_eq!(create(0, json!({})).expect(201)["id"], first["id"]);
    let other = create(0, json!({"rounds": 2}));
    assert_eq!(other.json["code"], "idempotency_key_reused");
    assert_ne!(create(1, json!({})).expect(201)["id"], first["id"]);
    assert_eq!(users[0].list("/v1/tournaments").len(), 2);
}

#[test]
fn what_the_organiser_has_not_allowed_is_refused_at_every_table() {
    let server = Server::start();
    let users = server.users(3);
    let until = (jiff::Timestamp::now() + super::DAY * 5).to_string();
    users[1]
        .send(Method::PUT, "/v1/me/vacation", json!({"until": until}))
        .ok();
    for is_allowed in [true, false] {
        let allow = json!({"undo": is_allowed, "substitutes": is_allowed, "vacations": is_allowed, "abort_votes": is_allowed});
        let table = Tournament::start(&users, json!({"allow": allow}))
            .tables(1)
            .remove(0);
        let (game, player) = (table.step().unwrap(), &table.players[0]);
        let mut seats = game["seats"].as_array().unwrap().iter();
        assert_eq!(seats.any(|seat| !seat["away_until"].is_null()), is_allowed);
        assert_eq!(game["you"]["can_undo"], is_allowed);
        let motion = json!({"motion": {"type": "pause", "until": until}, "agree": true});
        for reply in [
            player.post(&table.url("/undo"), json!({})),
            player.post(&table.url("/seat-offers"), json!({})),
            player.post(&table.url("/motions"), motion),
            player.send(
                Method::PUT,
                &table.url("/abort-vote"),
                json!({"abort": true}),
            ),
        ] {
            let is_refused = reply.status == 409 && reply.text.contains("This tournament");
            assert!(
                if is_allowed {
                    reply.status < 300
                } else {
                    is_refused
                },
                "{}",
                reply.text
            );
        }
    }
}

#[test]
fn an_organiser_replaces_withdraws_and_rules_and_everybody_can_read_why() {
    let server = Server::start();
    let users = server.users(5);
    let reserve = server.user("Phoebus");
    let mut cup = Tournament::start(
        &users,
        json!({"rounds": 2, "allow": {"substitutes": false}}),
    );
    let tables = cup.tables(1);
    let (first, second) = (&tables[0], &tables[1]);
    let replacement = json!({"entrant": first.players[0].id, "reserve": reserve.id});
    cup.act("/replacements", replacement.clone())
        .problem(422, "invalid_field");
    reserve
        .post(&cup.url("/entrants"), json!({"reserve": true}))
        .ok();
    (users[1].post(&cup.url("/replacements"), replacement.clone()))
        .problem(403, "insufficient_role");
    cup.act("/replacements", replacement).ok();
    cup.entrants.push(reserve.clone());
    eventually("the reserve sits", || {
        (reserve.get(&first.path).ok()["you"]["seat"] == 0).then_some(())
    });

    let cheat = &second.players[1];
    cup.act(
        "/withdrawals",
        json!({"entrant": cheat.id, "reason": "Two accounts"}),
    )
    .ok();
    eventually("the cheat has resigned", || {
        (second.seen_by(0)["seats"][1]["left"] == "resigned").then_some(())
    });
    cheat
        .post(&cup.url("/entrants"), json!({}))
        .problem(403, "blocked");
    let vote = json!({"abort": true});
    second.players[0]
        .send(Method::PUT, &second.url("/abort-vote"), vote)
        .ok();

    let rank = |user: &crate::support::User, rank: u32| json!({"user_id": user.id, "rank": rank});
    let ruling = |ranks, reason| json!({"game": first.id, "ranks": ranks, "reason": reason});
    let ranks = json!([rank(&reserve, 1), rank(&first.players[1], 2)]);
    for wrong in [
        ruling(ranks.clone(), " "),
        ruling(json!([rank(&reserve, 1), rank(&reserve, 2)]), "No"),
        ruling(json!([rank(&reserve, 1), rank(&first.players[1], 3)]), "No"),
    ] {
        cup.act("/rulings", wrong).problem(422, "invalid_field");
    }
    cup.act("/rulings", ruling(ranks, "Stalling")).ok();

    // The round has not waited for the game, which goes on.
    let next = cup.tables(2);
    assert_eq!(
        (next.len(), &first.seen_by(1)["status"]),
        (1, &json!("running"))
    );
    let shown = server.anonymous().get(&cup.path).ok();
    assert_eq!(line(&shown, &reserve)["rounds"][0]["points"], 24.0);
    assert_eq!(line(&shown, cheat)["withdrawn"], "organiser");
    let acts = shown["acts"].as_array().unwrap().iter();
    assert_eq!(
        json!(Vec::from_iter(acts.map(|act| json!([
            act["kind"],
            act["by"]["name"],
            act["reason"]
        ])))),
        json!([
            ["replacement", "Esmeralda", null],
            ["withdrawal", "Esmeralda", "Two accounts"],
            ["ruling", "Esmeralda", "Stalling"]
        ])
    );
    cup.act("/cancellation", json!({})).ok();
    concede(&next[0]);
    let shown = cup.once("the result is in", |shown| {
        shown["games"][2]["status"] == "decided"
    });
    assert_eq!(
        (
            &shown["status"],
            points(&shown, std::slice::from_ref(cheat))
        ),
        (&json!("cancelled"), vec![0.0])
    );
}

#[test]
fn a_clubs_tournament_is_for_its_members_and_is_run_by_its_organisers() {
    let server = Server::start();
    let users = server.users(5);
    let (members, stranger) = (&users[..4], &users[4]);
    let club = users[0]
        .post("/v1/clubs", json!({"name": "Truands"}))
        .expect(201);
    let club_path = format!("/v1/clubs/{}", club["id"].as_str().unwrap());
    for member in &members[1..] {
        let code = json!({"invitation": club["invitation"]});
        member.post(&format!("{club_path}/members"), code).ok();
    }
    let in_club = json!({"club": club["id"], "seats": 3, "rounds": 2});
    (users[1].post("/v1/tournaments", terms(in_club.clone()))).problem(403, "insufficient_role");
    let cup = Tournament::start(members, in_club);
    let table = cup.tables(1).remove(0);
    for path in [
        &cup.path,
        &cup.url("/log"),
        &cup.url("/standings.csv"),
        &table.path,
    ] {
        stranger.get(path).problem(404, "not_found");
    }
    stranger
        .post(&cup.url("/entrants"), json!({"reserve": true}))
        .problem(404, "not_found");
    assert!(stranger.list("/v1/tournaments").is_empty());
    assert_eq!(
        users[1].list(&format!("{club_path}/tournaments"))[0]["id"],
        cup.id
    );

    let removed = &table.players[0];
    users[0]
        .delete(&format!("{club_path}/members/{}", removed.id))
        .expect(204);
    concede(&table);
    assert_eq!(cup.tables(2)[0].players.len(), 2);
    let shown = removed.get(&cup.path).ok();
    assert_eq!(
        json!([
            line(&shown, removed)["withdrawn"],
            line(&shown, removed)["points"]
        ]),
        json!(["gone", 24.0])
    );
    removed
        .post(&cup.url("/entrants"), json!({}))
        .problem(403, "not_member");
}
