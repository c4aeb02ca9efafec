//! Who gets in, who may do what, and who takes over.

use reqwest::Method;
use serde_json::json;

use super::{Club, listed};
use crate::support::{Server, at_once};

#[test]
fn a_club_admits_by_its_code_or_to_all_keeps_the_removed_out_and_outlives_its_owners() {
    let server = Server::start();
    let users = server.users(5);
    let [owner, elder, organiser, member, stranger] = &users[..] else {
        unreachable!()
    };
    for name in ["", " \n", "***", "a\u{202e}b", "a\u{7}", &"я".repeat(61)] {
        owner
            .post("/v1/clubs", json!({"name": name}))
            .problem(422, "invalid_field");
    }
    let mut club = Club::of(&users[..4], json!({"name": "  Двор \n чудес "}));
    let roster = |reader| {
        listed(
            reader,
            &club.url("/members?limit=3"),
            &["/user/name", "/role"],
        )
    };
    assert_eq!(roster(member).as_array().unwrap().len(), 4);

    // To a stranger it does not exist, but for a look with the code.
    let anybody = server.anonymous();
    for rest in [
        "",
        "?invitation=x",
        "/members",
        "/games",
        "/leaderboard",
        "/feeds",
        "/removals",
    ] {
        stranger.get(&club.url(rest)).problem(404, "not_found");
    }
    stranger
        .post(&club.url("/members"), json!({}))
        .problem(404, "not_found");
    let look = club.url(&format!("?invitation={}", club.code.as_str().unwrap()));
    let seen = anybody.get(&look).ok();
    assert_eq!(
        json!([
            seen["name"],
            seen["member_count"],
            seen["role"],
            seen["invitation"]
        ]),
        json!(["Двор чудес", 4, null, null])
    );
    assert!(anybody.list("/v1/clubs").is_empty());

    // The code is for organisers, and not for a token that only reads.
    assert_eq!(club.join(member).ok()["invitation"], json!(null));
    let token = owner
        .post(
            "/v1/me/tokens",
            json!({"name": "Reader", "scopes": ["read"]}),
        )
        .expect(201);
    let reader = anybody.with_token(token["token"].as_str().unwrap());
    assert_eq!(
        listed(&reader, "/v1/me/clubs", &["/role", "/invitation"]),
        json!([["owner", null]])
    );
    club.appoint(member, member, "owner")
        .problem(403, "insufficient_role");
    club.appoint(owner, owner, "member")
        .problem(422, "invalid_field");
    club.appoint(owner, stranger, "member")
        .problem(404, "not_found");
    club.appoint(owner, organiser, "organiser").ok();
    club.remove(member, elder).problem(403, "insufficient_role");
    club.remove(organiser, owner)
        .problem(403, "insufficient_role");
    organiser
        .delete(&club.path)
        .problem(403, "insufficient_role");
    let renewed = organiser.post(&club.url("/invitation"), json!({})).ok();
    anybody.get(&look).problem(404, "not_found");
    club.join(stranger).problem(404, "not_found");
    club.code = renewed["invitation"].clone();

    // Neither the code nor an open door lets a removed member back.
    club.remove(organiser, member).expect(204);
    club.join(member).problem(403, "blocked");
    owner
        .send(Method::PATCH, &club.path, json!({"open": true}))
        .ok();
    assert_eq!(listed(&anybody, "/v1/clubs", &["/id"]), json!([[club.id]]));
    let walk_in = |user: &crate::support::User| user.post(&club.url("/members"), json!({}));
    walk_in(member).problem(403, "blocked");
    member.get(&club.url("/games")).problem(403, "not_member");
    assert_eq!(
        member.get("/v1/me/export").ok()["clubs"]["removals"][0]["club"],
        club.id
    );
    assert_eq!(
        listed(owner, &club.url("/removals"), &["/user/id"]),
        json!([[member.id]])
    );
    organiser
        .delete(&club.url(&format!("/removals/{}", member.id)))
        .expect(204);
    walk_in(member).ok();
    owner
        .send(
            Method::PUT,
            &format!("/v1/me/blocks/{}", stranger.id),
            json!({}),
        )
        .expect(204);
    walk_in(stranger).problem(403, "blocked");

    // An organiser takes over before an older member, and then the oldest member.
    assert_eq!(
        owner.get("/v1/me/export").ok()["clubs"]["memberships"][0]["role"],
        "owner"
    );
    owner.delete("/v1/me").expect(204);
    let roster = || listed(member, &club.url("/members"), &["/user/name", "/role"]);
    assert_eq!(
        roster(),
        json!([
            ["Quasimodo", "member"],
            ["Gringoire", "owner"],
            ["Clopin", "member"]
        ])
    );
    server.run(&["admin", "ban", "Gringoire"]).succeeds();
    assert_eq!(
        roster(),
        json!([["Quasimodo", "owner"], ["Clopin", "member"]])
    );
    at_once(2, |n| {
        club.remove([elder, member][n], [elder, member][n])
            .expect(204)
    });
    assert_eq!(
        server.db.count("clubs") + server.db.count("club_members"),
        0
    );

    let fill = format!(
        "WITH made AS (INSERT INTO clubs SELECT gen_random_uuid(), 'c', '', false, 'x', now() FROM generate_series(1, 50) RETURNING id)
         INSERT INTO club_members SELECT id, '{}', 'owner', now() FROM made",
        member.id
    );
    server.db.sql(&fill);
    member
        .post("/v1/clubs", json!({"name": "One more"}))
        .problem(409, "limit_reached");
    assert_eq!(server.db.count("clubs"), 50);
}

#[test]
fn leaving_first_does_not_escape_a_removal() {
    let server = Server::start();
    let users = server.users(4);
    let [owner, member, leaver, stranger] = &users[..] else {
        unreachable!()
    };
    let club = Club::of(&users[..3], json!({"name": "Truands", "open": true}));
    let [hosted, other] = [2, 1].map(|host| club.table(&users[host..=host], json!({"seats": 2})));
    let is_open = |id: &str| {
        server
            .db
            .count(&format!("games WHERE id = '{id}' AND status = 'open'"))
            == 1
    };
    club.remove(leaver, leaver).expect(204);
    club.remove(member, leaver)
        .problem(403, "insufficient_role");
    assert!(is_open(&hosted.id));
    for user in [leaver, leaver, stranger] {
        club.remove(owner, user).expect(204);
        club.join(user).problem(403, "blocked");
    }
    assert!(!is_open(&hosted.id));
    stranger.delete("/v1/me").expect(204);
    club.remove(owner, stranger).problem(404, "not_found");
    assert_eq!(
        listed(owner, &club.url("/removals"), &["/user/id"]),
        json!([[leaver.id]])
    );

    // The last to leave closes the club, and nobody could join its tables.
    club.remove(member, member).expect(204);
    assert!(is_open(&other.id));
    club.remove(owner, owner).expect(204);
    assert!(!is_open(&other.id));
}
