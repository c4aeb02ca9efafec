//! What one account or address may take leaves enough for the others.

use std::io::{Read, Write};
use std::net::TcpStream;
use std::time::Duration;

use serde_json::json;

use crate::support::{Client, Listener, Receiver, Server, Table, eventually};

const GREEDY_GAMES: i64 = 60;

#[test]
fn an_address_and_an_account_each_get_a_tenth_of_the_streams() {
    let server = Server::start_with(&[
        ("PARVIS_RATE_LIMIT", "on"),
        ("PARVIS_MAX_STREAMS", "20"),
        ("PARVIS_TRUSTED_PROXIES", "127.0.0.1"),
    ]);
    let table = Table::start(&server.users(2), json!({}));
    let (path, anonymous, player) = (table.url("/stream"), server.anonymous(), &table.players[0]);
    let from = |client: &Client, last: u8| {
        client.with_header("x-forwarded-for", &format!("192.0.2.{last}"))
    };

    let of_address = [1, 1].map(|last| Listener::open(&from(&anonymous, last), &path));
    let _of_account = [2, 3].map(|last| Listener::open(&from(player, last), "/v1/me/stream"));
    for (refused, whose) in [
        (from(&anonymous, 1), "address"),
        (from(player, 4), "account"),
    ] {
        let reply = refused.get(&path);
        assert!(
            reply.text.contains(&format!("This {whose} has")),
            "{}",
            reply.text
        );
        reply.problem(429, "rate_limited");
    }
    let _of_another = Listener::open(&from(&table.players[1], 4), &path);

    drop(of_address);
    eventually("the closed ones are noticed", || {
        (server.metric("streams_open") == 3).then_some(())
    });
    Listener::open(&from(&anonymous, 1), &path).expect("ready");
}

#[test]
fn an_account_opens_at_most_300_tables_in_vain_in_a_day() {
    let server = Server::start();
    let users = server.users(2);
    let create =
        |user: &Client| user.post("/v1/games", json!({"ruleset": "notre-dame", "seats": 2}));
    let leave = |game: serde_json::Value| {
        let path = format!("/v1/games/{}/leave", game["id"].as_str().unwrap());
        assert_eq!(users[0].post(&path, json!({})).ok()["status"], "aborted");
    };
    let earlier = create(&users[0]).expect(201);
    for _ in 0..300 {
        leave(create(&users[0]).expect(201));
    }
    create(&users[0]).problem(409, "limit_reached");
    leave(earlier);
    create(&users[1]).expect(201);
    server.advance_clock(Duration::from_hours(25));
    create(&users[0]).expect(201);
}

#[test]
fn one_account_s_bots_hold_up_neither_another_s_bot_nor_a_deadline() {
    let server = Server::start();
    let users = server.users(3);
    // No bot moves until the scene is set.
    let mut db = server.db.connect();
    db.batch_execute(
        "CREATE FUNCTION delay() RETURNS trigger LANGUAGE plpgsql
             AS $$ BEGIN NEW.bot_due_at := NEW.bot_due_at + '1 hour'; RETURN NEW; END $$;
         CREATE TRIGGER delay BEFORE UPDATE OF revision ON games FOR EACH ROW EXECUTE FUNCTION delay()",
    )
    .unwrap();
    let slow = json!({"ruleset": "orleans", "bots": ["strong", "strong", "strong"]});
    for _ in 0..GREEDY_GAMES {
        Table::start(&users[..1], slow.clone());
    }
    let against_bot = Table::start(&users[1..2], json!({"bots": ["random"]}));
    let timed = Table::start(&users[1..], json!({"clock": {"per_turn_seconds": 7200}}));
    db.batch_execute("DROP TRIGGER delay ON games").unwrap();

    // All are due at once, and the greedy account's have been for longest.
    server.advance_clock(Duration::from_hours(3));
    let first = |table: &Table, kind: &str| {
        let mut log = table.log(&table.players[0]).into_iter();
        log.find(|entry| entry["type"] == kind)?["at"]
            .as_str()
            .map(str::to_owned)
    };
    for (table, kind) in [(&against_bot, "turn"), (&timed, "timeout")] {
        let at = eventually("it has its turn", || first(table, kind));
        let earlier = format!(
            "(SELECT DISTINCT game_id FROM game_log JOIN games ON id = game_id WHERE creator = '{}'
              AND body LIKE '%\"type\":\"turn\"%' AND (body::json->>'at')::timestamptz < '{at}') moved",
            users[0].id
        );
        assert!(
            server.db.count(&earlier) < GREEDY_GAMES / 2,
            "the {kind} waited"
        );
    }
}

#[test]
fn an_address_gets_three_quarters_of_the_requests_and_a_share_of_the_connections() {
    let server = Server::start_with(&[
        ("PARVIS_RATE_LIMIT", "on"),
        ("PARVIS_MAX_REQUESTS", "4"),
        ("PARVIS_MAX_STREAMS", "10"),
    ]);
    let connect = |request: &str| {
        let mut socket = TcpStream::connect(server.address()).unwrap();
        socket.write_all(request.as_bytes()).unwrap();
        socket
    };
    let answer = |mut socket: &TcpStream| {
        let mut bytes = [0; 1024];
        let count = socket.read(&mut bytes).unwrap_or(0);
        String::from_utf8_lossy(&bytes[..count]).into_owned()
    };
    const ASK: &str = "GET /v1/client-address HTTP/1.1\r\nHost: parvis\r\n\r\n";
    const PROBE: &str = "GET /healthz HTTP/1.1\r\nHost: parvis\r\n\r\n";
    let unfinished = "POST /v1/users HTTP/1.1\r\nHost: parvis\r\nContent-Length: 9\r\n\r\n";
    let await_answer = |request, words| {
        eventually(words, || {
            answer(&connect(request)).contains(words).then_some(())
        })
    };

    let uploads = [(); 3].map(|()| connect(unfinished));
    // Not by the tests' client, which would keep its connection.
    eventually("they are in progress", || {
        let metrics = std::io::read_to_string(connect("GET /metrics HTTP/1.0\r\n\r\n")).unwrap();
        metrics.contains("requests_in_progress 3").then_some(())
    });
    await_answer(ASK, "all the requests in progress that one may: 3");
    drop(uploads);
    await_answer(ASK, "200 OK");

    // One for its stream, and two for each request. Those closed just now may count for a moment.
    let served = || Some(connect(PROBE)).filter(|socket| answer(socket).contains("200 OK"));
    let mut open = [(); 9]
        .map(|()| eventually("it is served", served))
        .into_iter();
    assert!(served().is_none());
    drop(open.next());
    eventually("there is room again", served);
}

#[test]
fn an_account_asks_for_at_most_300_pings_at_once() {
    let server = Server::start_with(&[
        ("PARVIS_RATE_LIMIT", "on"),
        ("PARVIS_WEBHOOK_ALLOW", "127.0.0.1/32"),
    ]);
    let (users, receiver) = (server.users(2), Receiver::start());
    let ping = |user: &Client| {
        let path = format!(
            "/v1/me/webhooks/{}/ping",
            user.list("/v1/me/webhooks")[0]["id"].as_str().unwrap()
        );
        move |user: &Client| user.post(&path, json!({}))
    };
    let pings = [0, 1].map(|index| {
        receiver.hook(&users[index], json!({}));
        ping(&users[index])
    });
    let mut answers = (0..400).map(|_| pings[0](&users[0])).enumerate();
    let (taken, refusal) = answers.find(|(_, reply)| reply.status != 202).unwrap();
    assert!(taken >= 300 && refusal.problem(429, "rate_limited").contains("pings"));
    pings[1](&users[1]).expect(202);
}

#[test]
fn an_account_has_four_requests_at_work_and_leaves_the_other_connections_free() {
    let server = Server::start_with(&[
        ("PARVIS_RATE_LIMIT", "on"),
        ("PARVIS_DATABASE_CONNECTIONS", "8"),
    ]);
    let table = Table::start(&server.users(2), json!({}));
    let mut db = server.db.connect();
    db.batch_execute("BEGIN; LOCK game_notes").unwrap();
    std::thread::scope(|scope| {
        for _ in 0..20 {
            scope.spawn(|| table.players[0].get(&table.url("/notes")));
        }
        let blocked =
            "pg_stat_activity WHERE datname = current_database() AND wait_event = 'relation'";
        eventually("all have arrived", || {
            (server.metric("http_requests_in_progress") == 20 && server.db.count(blocked) == 4)
                .then_some(())
        });
        table.seen_by(1);
        drop(db);
    });
}
