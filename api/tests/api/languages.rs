//! Each reader's language in answers and streams, and names in Cyrillic. Users here have Latin names
//! unless names are the subject, so that any Cyrillic is the server's own.

use std::io::{Read, Write};
use std::sync::Arc;

use flate2::read::GzDecoder;
use flate2::write::GzEncoder;
use reqwest::Method;
use serde_json::{Value, json};

use crate::support::{
    Client, Database, Listener, PASSWORD, Reply, Server, Table, any_turn, at_once, eventually,
    restore, turn,
};

fn is_russian(json: impl ToString) -> bool {
    json.to_string().contains(|c| ('а'..='я').contains(&c))
}

fn wanting(client: &Client, languages: &str) -> Client {
    client.with_header("accept-language", languages)
}

fn change(user: &Client, changes: Value) -> Reply {
    user.send(Method::PATCH, "/v1/me", changes)
}

fn sign_up(server: &Server, name: &str) -> Reply {
    let account = json!({"name": name, "password": PASSWORD});
    server.anonymous().post("/v1/users", account)
}

/// The language of a refusal that needs no token, once its words and headers are found to agree.
#[track_caller]
fn spoken_to(client: &Client) -> String {
    let reply = client.get("/v1/nothing");
    let tag = reply.header("content-language").unwrap().to_owned();
    assert!(reply.header("vary").unwrap().contains("Accept-Language"));
    for part in ["title", "detail"] {
        assert_eq!(is_russian(&reply.json[part]), tag == "ru", "{}", reply.text);
    }
    tag
}

#[track_caller]
fn assert_no_markup(json: &Value) {
    match json {
        Value::String(text) => {
            assert!(!text.contains(['{', '}', '\u{2068}', '\u{2069}']), "{text}")
        }
        Value::Array(items) => items.iter().for_each(assert_no_markup),
        Value::Object(fields) => fields.values().for_each(assert_no_markup),
        _ => {}
    }
}

#[test]
fn the_account_chooses_the_language_then_the_header_and_then_it_is_english() {
    let server = Server::start();
    let (other_node, anonymous) = (server.second_node(), server.anonymous());
    assert_eq!(spoken_to(&anonymous), "en");
    for (header, tag) in [
        ("RU-ru", "ru"),
        ("ru_RU", "ru"),
        ("de, ru;q=0.8, en;q=0.7", "ru"),
        ("ru ; q=0.2, en-GB;q=0.9", "en"),
        ("en, ru", "en"),
        ("ru;q=0", "en"),
        ("en;q=much, ;;, ?!,, ru;q=0.1", "ru"),
        ("de, *;q=0.5, ru;q=0.1", "en"),
        ("en;q=0, *", "ru"),
        ("de", "en"),
        ("", "en"),
    ] {
        assert_eq!(spoken_to(&wanting(&anonymous, header)), tag, "{header}");
    }

    let user = server.user("Esmeralda");
    let token = json!({"name": "bot", "scopes": ["read"]});
    let token = user.post("/v1/me/tokens", token).expect(201);
    let program = anonymous.with_token(token["token"].as_str().unwrap());
    assert_eq!(user.get("/v1/me").ok()["language"], Value::Null);
    assert_eq!(spoken_to(&wanting(&user, "ru")), "ru");
    assert_eq!(spoken_to(&user.on(&other_node)), "en");
    for typed in ["ru", "RU", " ru ", "ru-RU"] {
        let account = change(&user, json!({"language": typed})).ok();
        assert_eq!(account["language"], "ru");
    }
    assert_eq!(spoken_to(&wanting(&user, "en")), "ru");
    assert_eq!(spoken_to(&program), "ru");
    eventually("the other node knows", || {
        (spoken_to(&user.on(&other_node)) == "ru").then_some(())
    });
    assert_eq!(change(&user, json!({"bot": true})).ok()["language"], "ru");
    assert_eq!(user.get("/v1/me/export").ok()["account"]["language"], "ru");
    assert_eq!(
        change(&user, json!({"language": "de", "name": "Agnès"})).problem(422, "invalid_field"),
        "На этом сервере нет такого языка. Есть такие: en, ru."
    );
    assert_eq!(user.get("/v1/me").ok()["name"], "Esmeralda");

    // An extractor refuses at once, while a token that is new to the node takes a query.
    let tokens = anonymous.try_login("Esmeralda", PASSWORD).ok();
    let fresh = anonymous.with_token(tokens["access_token"].as_str().unwrap());
    assert!(is_russian(
        fresh.get("/v1/games/7").problem(404, "not_found")
    ));
    let forged = wanting(&anonymous, "ru").with_token("forged");
    assert!(is_russian(
        forged.get("/v1/me").problem(401, "invalid_token")
    ));
    assert!(is_russian(forged.get("/v1/rulesets").ok()));

    let unchosen = change(&user, json!({"language": null})).ok();
    assert_eq!(unchosen["language"], Value::Null);
    assert_eq!(spoken_to(&user), "en");
    server.db.sql("UPDATE users SET language = 'la'");
    let again = wanting(&server.log_in("Esmeralda"), "ru");
    assert_eq!(again.get("/v1/me").ok()["language"], Value::Null);
    assert_eq!(spoken_to(&again), "ru");

    let newcomer = |language| json!({"name": "Djali", "password": PASSWORD, "language": language});
    let refusal = anonymous.post("/v1/users", newcomer(""));
    assert_eq!(refusal.json["field"], "language");
    let account = anonymous.post("/v1/users", newcomer("RU")).expect(201);
    assert_eq!(account["language"], "ru");
    server.log_in("Djali").delete("/v1/me").expect(204);
    assert_eq!(server.db.count("users WHERE language = 'ru'"), 0);
}

#[test]
fn two_players_at_one_table_each_read_their_own_language() {
    let server = Server::start();
    let table = Table::start(&server.users(2), json!({"ruleset": "orleans"}));
    let [russian, english] = [&table.players[0], &table.players[1]];
    change(russian, json!({"language": "ru"})).ok();
    let ticket = russian.post("/v1/stream-tickets", json!({"game_id": table.id}));
    let ticket = ticket.ok()["ticket"].as_str().unwrap().to_owned();
    let (anonymous, stream) = (server.anonymous(), table.url("/stream?after=0"));
    let streams = [(russian, &stream, true), (english, &stream, false)];
    let mut streams = Vec::from(streams.map(|(user, path, ru)| (Listener::open(user, path), ru)));
    let by_ticket = format!("{stream}&ticket={ticket}");
    streams.push((Listener::open(&wanting(&anonymous, "en"), &by_ticket), true));
    streams.push((Listener::open(&wanting(&anonymous, "ru"), &stream), true));

    let mut have_played = [false; 2];
    while have_played != [true; 2] {
        let (seat, game) = table.next_prompt().unwrap();
        let (player, in_russian) = (&table.players[seat], seat == 0);
        assert_eq!(is_russian(&game["you"]["prompt"]["text"]), in_russian);
        let nonsense = turn(&game, &json!({"command": {"type": "fly"}}));
        let refusal = table
            .send(player, &nonsense)
            .problem(422, "illegal_command");
        assert_eq!(is_russian(refusal), in_russian);
        let keyed = player.with_header("idempotency-key", &game["seq"].to_string());
        let answer = table.send(&keyed, &any_turn(&game)).ok();
        assert_eq!(is_russian(&answer), in_russian);
        assert_no_markup(&answer);
        let repeated = table.send(&wanting(&keyed, "ru"), &any_turn(&game)).ok();
        assert!(is_russian(&repeated) && repeated["receipt"] == answer["receipt"]);
        have_played[seat] = true;
    }
    let answers = at_once(8, |index| is_russian(table.seen_by(index % 2)));
    assert_eq!(answers, [true, false].repeat(4));
    let tag = |client: &Client| client.get(&table.path).header("etag").unwrap().to_owned();
    let knowing = anonymous.with_header("if-none-match", &tag(&anonymous));
    knowing.get(&table.path).expect(304);
    wanting(&knowing, "ru").get(&table.path).ok();

    table.abort();
    for (stream, in_russian) in streams {
        let entries = Vec::from_iter(stream.filter(|event| event.name == "entry"));
        assert!(entries.len() > 3);
        assert_eq!(is_russian(&entries[0].data), in_russian);
        assert_eq!(is_russian(&entries.last().unwrap().data), in_russian);
    }
    let log = json!(table.log(russian));
    assert_no_markup(&log);
    assert!(is_russian(&log) && !is_russian(json!(table.log(english))));
    let record = |client: &Client| client.get(&table.url("/record")).text;
    assert_eq!(
        record(&russian.with_header("prefer", "messages")),
        record(english)
    );
    assert!(!is_russian(table.verified_record(&[])));

    english.delete("/v1/me").expect(204);
    assert_eq!(table.seen_by(0)["seats"][1]["name"], "[бывший игрок]");
    let seen = anonymous.get(&table.path).ok();
    assert_eq!(seen["seats"][1]["name"], "[former player]");
}

#[test]
fn a_plan_that_stops_in_the_request_of_another_is_stored_in_no_language() {
    let server = Server::start();
    let table = Table::start(&server.users(2), json!({}));
    table.play_until(|game| game["phase"] == "actions");
    let (first, game) = table.next_prompt().unwrap();
    let (owner, path) = (&table.players[1 - first], table.url("/plan"));
    let next = owner.post(&table.url("/plan/previews"), json!({})).ok()["next"].take();
    let rival_has_played =
        json!({"path": format!("/players/{first}/hand_size"), "test": "below", "value": 3});
    let step = json!({"command": next["choices"][0]["command"], "stop_if": [rival_has_played]});
    let plan = json!({"steps": [step]});
    wanting(owner, "ru").send(Method::PUT, &path, plan).ok();

    let choices = game["you"]["prompt"]["choices"].as_array().unwrap();
    let rival = wanting(&table.players[first], "ru");
    table
        .send(&rival, &turn(&game, choices.last().unwrap()))
        .ok();
    let rows = "SELECT g::text FROM games g UNION ALL SELECT l::text FROM game_log l";
    for row in server.db.sql(rows) {
        let row: String = row.get(0);
        assert!(!is_russian(&row), "{row}");
    }

    server.restart();
    let (english, russian) = (owner.get(&path).ok(), wanting(owner, "ru").get(&path).ok());
    let stopped = |plan: &Value| plan["stopped"].as_str().unwrap().to_owned();
    assert!(stopped(&english).starts_with("You asked to stop") && !is_russian(&english));
    assert!(stopped(&russian).starts_with("Вы просили остановиться"));
    assert_no_markup(&russian);
}

#[test]
fn a_client_can_get_messages_and_the_catalogues_to_word_them_itself() {
    let server = Server::start();
    let anonymous = server.anonymous();
    let languages = anonymous.list("/v1/languages");
    let names = Vec::from_iter(languages.iter().map(|one| [&one["tag"], &one["name"]]));
    assert_eq!(json!(names), json!([["en", "English"], ["ru", "Русский"]]));
    let catalogues = languages[1]["catalogues"].as_array().unwrap();
    assert!(catalogues.contains(&json!("server.problems")));
    let path = "/v1/languages/RU/catalogues/server.problems";
    let source = anonymous.get(path);
    assert_eq!(
        source.text,
        include_str!("../../../domain/languages/ru/server/problems.ftl")
    );
    assert_eq!(source.header("content-language"), Some("ru"));
    let knowing = anonymous.with_header("if-none-match", source.header("etag").unwrap());
    knowing.get(path).expect(304);
    for missing in ["de/catalogues/common", "ru/catalogues/nothing"] {
        let reply = anonymous.get(&format!("/v1/languages/{missing}"));
        reply.problem(404, "not_found");
    }

    // Not through `Reply`, since the document shows texts as the strings that they are by default.
    let client = wanting(&anonymous, "ru").with_header("prefer", "respond-async, Messages");
    let refusal = client
        .request(Method::GET, "/v1/games?limit=0")
        .send()
        .unwrap();
    assert_eq!(refusal.headers()["preference-applied"], "messages");
    assert_eq!(
        refusal.json::<Value>().unwrap()["detail"],
        json!({
            "text": "Значение `limit` — от 1 до 200.",
            "message": {"id": "api-page-limit", "args": {"most": 200}},
        })
    );
    assert_eq!(source.header("preference-applied"), None);

    let ruleset = anonymous.list("/v1/rulesets").remove(0);
    let options = ruleset["options"].as_array().unwrap().iter();
    let path = format!(
        "/v1/rulesets/{}/components",
        ruleset["id"].as_str().unwrap()
    );
    let with = |options: &str| anonymous.get(&format!("{path}?options={options}"));
    let plain = anonymous.get(&path).ok();
    assert_eq!(with("{}").ok(), plain);
    let mut switches = options.filter(|option| option["default"] == false);
    assert!(switches.any(|option| {
        with(&format!("{{{}:true}}", option["name"])).ok()["glossary"] != plain["glossary"]
    }));
    for (wrong, cause) in [
        ("{", "not JSON"),
        ("7", "object"),
        (r#"{"wings":1}"#, "wings"),
    ] {
        let detail = with(wrong).problem(400, "invalid_query");
        assert!(detail.contains(cause), "{detail}");
    }
}

/// The first release's backup, with its two users renamed and keyed as it would have done.
fn database_with_twins() -> Database {
    let (mut rows, backup) = (
        String::new(),
        include_bytes!("fixtures/backups/schema-0004.backup"),
    );
    GzDecoder::new(&backup[..])
        .read_to_string(&mut rows)
        .unwrap();
    let rows = rows
        .replace("\tEsmeralda\tesrneralda\tesrneralda\t", "\tЕва\teba\teʙa\t")
        .replace(
            "\tQuasimodo\tquaslrnodo\tquasirnodo\t",
            "\tЁва\te\u{308}ba\te\u{308}ʙa\t",
        );
    let file = tempfile::NamedTempFile::new().unwrap();
    let mut packer = GzEncoder::new(&file, flate2::Compression::fast());
    packer.write_all(rows.as_bytes()).unwrap();
    packer.finish().unwrap();
    let db = Database::create();
    restore(&db, file.path()).succeeds();
    db
}

#[test]
fn cyrillic_names_do_not_differ_by_dots_but_those_that_already_did_go_on_working() {
    let server = Server::start_on(Arc::new(database_with_twins()), &[]);
    let find = |name: &str| {
        let found = server.anonymous().list(&format!("/v1/users?name={name}"));
        found
            .first()
            .map(|user| user["name"].as_str().unwrap().to_owned())
    };
    let [plain, dotted] = ["ева", "ЁВА"].map(|name| server.log_in(name));
    for (user, name) in [(&plain, "Ева"), (&dotted, "Ёва")] {
        assert_eq!(user.get("/v1/me").ok()["name"], name);
        assert_eq!(find(name).unwrap(), name);
        change(user, json!({"name": name.to_uppercase()})).ok();
    }
    change(&plain, json!({"name": "Ёва"})).problem(409, "name_taken");
    change(&dotted, json!({"name": "Артём"})).ok();
    assert_eq!(find("ёва").unwrap(), "ЕВА");
    assert_eq!(server.log_in("артем").id, dotted.id);
    let game = plain.post("/v1/games", json!({"ruleset": "notre-dame", "seats": 2}));
    let guests = Table::of(&game.expect(201), &[]).url("/guests");
    assert_eq!(
        plain.post(&guests, json!({"name": "Артем"})).expect(201)["id"],
        dotted.id
    );
    change(&plain, json!({"name": "Артем"})).problem(409, "name_taken");
    change(&dotted, json!({"name": "Артем"})).ok();
    for taken in ["Артём", "Арте\u{308}м", "Арт\u{eb}м"] {
        sign_up(&server, taken).problem(409, "name_taken");
    }
    let mut race = at_once(2, |index| {
        sign_up(&server, ["Фёдор", "Федор"][index]).status
    });
    race.sort_unstable();
    assert_eq!(race, [201, 409]);

    sign_up(&server, "Zoë").expect(201);
    assert_eq!(find("Zoe"), None);
    sign_up(&server, "Zoe").expect(201);
    sign_up(&server, "[бывший игрок]").problem(422, "invalid_field");
    let table = Table::start(&[server.user("Бот 1")], json!({"bots": ["random"]}));
    let seats = wanting(&server.anonymous(), "ru").get(&table.path).ok()["seats"].take();
    assert_eq!(
        [&seats[0]["name"], &seats[1]["name"]],
        ["Бот 1 (место 0)", "Бот 1 (место 1)"]
    );
}

#[test]
fn a_games_components_follow_its_options_and_each_reader() {
    let server = Server::start();
    let players = server.users(2);
    for plague in [false, true] {
        let options = json!({"plague": plague});
        let table = Table::start(&players, json!({"ruleset": "orleans", "options": options}));
        let query = format!("options=%7B%22plague%22:{plague}%7D");
        for (name, value) in [
            ("accept-language", "en"),
            ("accept-language", "ru"),
            ("prefer", "messages"),
        ] {
            let reader = players[0].with_header(name, value);
            let get = |path: &str| {
                let sent = reader.request(Method::GET, path).send().unwrap();
                sent.error_for_status().unwrap().json::<Value>().unwrap()
            };
            // Those of a ruleset are written anew for each request.
            let fresh = get(&format!("/v1/rulesets/orleans/components?{query}"));
            assert!(get(&table.url("/components")) == fresh, "{plague} {value}");
        }
    }
}
