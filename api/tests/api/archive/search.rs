//! Choosing among finished games.

use std::time::Duration;

use serde_json::json;

use super::{RULESET, conceded, downloaded, found, ids, running};
use crate::support::Server;

#[test]
fn games_are_found_by_player_game_options_and_date() {
    let server = Server::start();
    let users = server.users(3);
    let court = conceded(&users[..2], json!({}));
    server.advance_clock(Duration::from_secs(3600));
    let plain = conceded(&users[1..], json!({"ruleset": "orleans", "seed": "known"}));
    let plague = conceded(
        &users,
        json!({"ruleset": "orleans", "options": {"plague": true}}),
    );
    let called_off = running(&users[..2], json!({}));
    called_off.abort();

    let anybody = server.anonymous();
    let end = plain.seen_by(0)["updated_at"].as_str().unwrap().to_owned();
    let [first, _, third] = [0, 1, 2].map(|n| &users[n].id);
    for (query, tables) in [
        (
            "ruleset=&player=&from=".to_owned(),
            vec![&court, &plain, &plague],
        ),
        (format!("ruleset={RULESET}"), vec![&court]),
        (
            format!("player=%20{}", first.to_uppercase()),
            vec![&court, &plague],
        ),
        (format!("player={first}&opponent={third}"), vec![&plague]),
        ("seats=2".to_owned(), vec![&court, &plain]),
        (
            r#"ruleset=orleans&options={"plague":true}"#.to_owned(),
            vec![&plague],
        ),
        (
            r#"ruleset=orleans&options={"plague":false}"#.to_owned(),
            vec![&plain],
        ),
        (format!("from={end}"), vec![&plain, &plague]),
        (format!("before={end}"), vec![&court]),
        (
            "from=-009999-01-01&before=9999-12-31".to_owned(),
            vec![&court, &plain, &plague],
        ),
        ("before=2001-01-01".to_owned(), vec![]),
        ("with_bots=TRUE".to_owned(), vec![]),
    ] {
        assert_eq!(found(&anybody, &query), ids(&tables), "{query}");
    }
    // A game without a result has a record all the same.
    assert_eq!(
        downloaded(&anybody, &format!("player={first}&seats=2")),
        ids(&[&court, &called_off])
    );

    assert_eq!(downloaded(&anybody, "limit=").len(), 4);
    assert_eq!(anybody.list("/v1/finished-games?limit=").len(), 3);
    let of_orleans = "/v1/rulesets/orleans/statistics?ruleset";
    anybody.get(&format!("{of_orleans}=orleans")).ok();
    for path in [
        format!("{of_orleans}={RULESET}"),
        format!("{of_orleans}=orleans&seat=2"),
        format!("/v1/users/{first}/statistics?since=2020-02-02"),
        format!("/v1/users/{first}/statistics?opponent={first}"),
    ] {
        anybody.get(&path).problem(400, "invalid_query");
    }

    for (query, cause) in [
        ("ruleset=chess", "chess"),
        ("seats=2&rulset=orleans", "no parameter `rulset`"),
        ("seats=many", "`seats`"),
        ("player=Esmeralda", "`player`"),
        ("from=yesterday", "`from` must be a date"),
        ("before=2026-03-01T18:00", "`before` must be a date"),
        ("options=[1]", "`options` cannot be read"),
        (r#"options={"plague":true}"#, "needs a `ruleset`"),
        (
            r#"ruleset=orleans&options={"plage":true}"#,
            "no option `plage`",
        ),
        (
            r#"ruleset=orleans&options={"plague":"\u0000"}"#,
            "[false,true]",
        ),
        ("limit=0", "`limit` is "),
        ("limit=many", "`limit` is "),
        (
            format!("player={first}&opponent={first}").as_str(),
            "own opponent",
        ),
    ] {
        for route in ["finished-games", "records"] {
            let detail = anybody
                .get(&format!("/v1/{route}?{query}"))
                .problem(400, "invalid_query");
            assert!(detail.contains(cause), "{query}: {detail}");
        }
    }
}
