//! Other people's bots: in `parvis simulate` and `parvis play`, and on `parvis engine`.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;
use std::time::Duration;

use reqwest::Method;
use rustix::process::{Pid, Signal};
use serde_json::{Value, json};

use crate::support::{
    PASSWORD, RULESETS, Ran, Server, Table, User, eventually, parvis, run, spawn,
};

fn example() -> String {
    format!(
        "python3 '{}/../openapi/examples/line_bot.py'",
        env!("CARGO_MANIFEST_DIR")
    )
}

fn simulate(bots: &str) -> Ran {
    let arguments = "simulate --ruleset notre-dame --seats 2 --games 2 --json --timeout 1 --bots";
    run(parvis().args(arguments.split(' ')).arg(bots))
}

#[test]
fn a_program_plays_a_seat_of_a_simulation_and_is_told_what_it_does_wrong() {
    let arguments = "simulate --ruleset notre-dame --seats 3 --games 3 --json --bots";
    let bots = format!("random,exec:{},strong", example());
    let results = run(parvis().args(arguments.split(' ')).arg(&bots)).succeeds();
    let results: Value = serde_json::from_str(&results).unwrap();
    assert_eq!(
        json!([results["bots"][1], results["wins"]]),
        json!([format!("exec:{}", example()), [0.0, 0.0, 3.0]])
    );

    for (program, cause) in [
        ("exit 3", "has ended with exit status 3"),
        ("sleep 100", "has not answered in 1 s"),
        (
            "echo hello; cat",
            "has answered `hello`, which is no JSON object",
        ),
        (
            r#"echo '{"type":"fly"}'; cat"#,
            r#"has answered {"type":"fly"}, which is refused"#,
        ),
        ("cat /dev/zero", "more than 65536 bytes"),
    ] {
        simulate(&format!("exec:{program},random")).fails_with(cause);
    }
    simulate("exec:,random").fails_with("needs a command");
    simulate("exec:cat,greedy").fails_with("`greedy` cannot");
}

#[test]
fn an_interrupt_ends_a_program_that_is_stuck() {
    let mut command = parvis();
    let arguments = "simulate --ruleset notre-dame --seats 2 --games 1 --timeout 600 --bots";
    let bots = "exec:read game; echo thinking >&2; sleep 600,random";
    command
        .args(arguments.split(' '))
        .arg(bots)
        .stderr(Stdio::piped());
    let mut simulation = spawn(command);
    let mut said = BufReader::new(simulation.stderr.take().unwrap()).lines();
    assert_eq!(said.next().unwrap().unwrap(), "thinking");
    rustix::process::kill_process(Pid::from_child(&simulation), Signal::INT).unwrap();
    // The pipe ends only when the program, which shares it, has ended too.
    assert_eq!(
        Vec::from_iter(said.map(Result::unwrap)),
        ["error: interrupted"]
    );
    assert!(!simulation.wait().unwrap().success());
}

fn program(server: &Server, name: &str) -> (User, String) {
    let account = json!({"name": name, "password": PASSWORD, "bot": true});
    server.anonymous().post("/v1/users", account).expect(201);
    let user = server.log_in(name);
    let token = user.post("/v1/me/tokens", json!({"name": "bot", "scopes": ["play"]}));
    let token = token.expect(201)["token"].as_str().unwrap().to_owned();
    (user, token)
}

#[test]
fn the_same_program_takes_an_invitation_and_plays_online_through_a_restart() {
    let server = Server::start();
    let (host, (bot, token)) = (server.user("Esmeralda"), program(&server, "Djali"));
    let play = |token: &str, program: &str, more: &[&str]| {
        let mut command = parvis();
        command
            .args(["play", program, "--url", &server.url])
            .args(more)
            .env("PARVIS_TOKEN", token);
        command
    };
    run(&mut play("nonsense", "cat", &[])).fails_with("--token");
    let reader = bot.post("/v1/me/tokens", json!({"name": "eye", "scopes": ["read"]}));
    let reader = reader.expect(201)["token"].take();
    run(&mut play(
        reader.as_str().unwrap(),
        "cat",
        &["--until-done"],
    ))
    .fails_with("`play`");
    run(&mut play(
        &host.access_token,
        "cat",
        &["--accept", "orleans"],
    ))
    .fails_with("marked as a program's");

    let mut player = play(&token, &example(), &["--accept", "notre-dame"]);
    player.stdout(Stdio::null()).stderr(Stdio::null());
    let mut player = spawn(player);
    let listed = eventually("it is listed", || host.list("/v1/bots").pop());
    assert_eq!(
        json!([listed["user"]["id"], listed["rulesets"]]),
        json!([bot.id, ["notre-dame"]])
    );
    let [unwanted, table] = ["orleans", "notre-dame"].map(|ruleset| {
        let table = Table::start(
            std::slice::from_ref(&host),
            json!({"ruleset": ruleset, "seats": 2}),
        );
        host.post(&table.url("/guests"), json!({"name": "Djali"}))
            .expect(201);
        table
    });
    eventually("it joins", || {
        (table.seen_by(0)["status"] == "running").then_some(())
    });
    table.play_until(|game| game["round"] == 2);
    server.restart();
    assert_eq!(table.finish()["status"], "finished");
    let by_a_bot = |entry: &Value| entry["via"] == "bot";
    assert!(!table.log(&host).iter().any(by_a_bot));
    assert!(
        host.list(&unwanted.url("/guests")).is_empty() && unwanted.seen_by(0)["status"] == "open"
    );
    rustix::process::kill_process(Pid::from_child(&player), Signal::INT).unwrap();
    assert!(player.wait().unwrap().success() && host.list("/v1/bots").is_empty());
    run(&mut play(&token, "exit 2", &["--accept", "orleans"])).fails_with("exit status 2");
    assert!(host.list("/v1/bots").is_empty());
    bot.send(
        Method::PUT,
        "/v1/me/listing",
        json!({"rulesets": ["orleans"]}),
    )
    .ok();
    server.advance_clock(Duration::from_hours(3));
    assert!(host.list("/v1/bots").is_empty());

    Table::start(std::slice::from_ref(&bot), json!({"bots": ["random"]}));
    run(&mut play(&token, "echo '{}'; cat", &[])).fails_with("which is refused");
    let said = run(&mut play(&token, &example(), &["--until-done"])).succeeds();
    let game = bot.list("/v1/me/games").swap_remove(0);
    let mut standings = game["standings"].as_array().unwrap().iter();
    let own = standings.find(|one| one["user_id"] == bot.id).unwrap();
    let (id, rank, score) = (game["id"].as_str().unwrap(), &own["rank"], &own["score"]);
    assert_eq!(
        Vec::from_iter(said.lines().skip(1)),
        [format!(
            "Game {id} has ended: place {rank} of 2, score {score}."
        )]
    );
    bot.send(
        Method::PUT,
        "/v1/me/listing",
        json!({"rulesets": ["chess"]}),
    )
    .problem(422, "invalid_field");
}

#[test]
fn the_engine_plays_copies_and_resamples_every_game_and_survives_bad_lines() {
    let mut engine = parvis();
    engine
        .arg("engine")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped());
    let mut engine = spawn(engine);
    let (mut input, mut output) = (
        engine.stdin.take().unwrap(),
        BufReader::new(engine.stdout.take().unwrap()).lines(),
    );
    let mut ask = |request: Value| -> Value {
        write!(input, "{request}\r\n").unwrap();
        serde_json::from_str(&output.next().unwrap().unwrap()).unwrap()
    };
    for ruleset in RULESETS {
        let mut state = ask(json!({"op": "new", "ruleset": ruleset, "seats": 3, "seed": 7}));
        let (game, seat) = (state["game"].clone(), state["waiting"][0].clone());
        let copy = ask(json!({"op": "copy", "game": game}))["game"].take();
        let world =
            ask(json!({"op": "resample", "game": game, "seat": seat, "seed": 1}))["game"].take();
        let mut view = |game: &Value, seat: &Value| {
            ask(json!({"op": "view", "game": game, "seat": seat}))["view"].take()
        };
        let opening = view(&game, &Value::Null);
        assert_eq!(view(&world, &seat), view(&game, &seat));
        if ruleset == "notre-dame" {
            assert_ne!(view(&world, &Value::Null), opening);
        }
        for (request, cause) in [
            (
                json!({"op": "apply", "game": game, "seat": seat, "command": {"type": "fly"}}),
                "fly",
            ),
            (json!({"op": "legal", "game": game, "seat": 3}), "no seat 3"),
            (json!({"op": "copy", "game": 0}), "no game 0"),
            (json!({"op": "new", "ruleset": ruleset, "seats": 9}), "9"),
            (json!({"op": "dance"}), "no request"),
            (json!("x".repeat(100_000)), "at most 65536 bytes"),
        ] {
            let answer = ask(request);
            assert!(
                answer["error"].as_str().unwrap().contains(cause),
                "{answer}"
            );
        }
        for step in 0.. {
            let Some(seat) = state["waiting"].get(0).cloned() else {
                break;
            };
            let legal = ask(json!({"op": "legal", "game": game, "seat": seat}))["commands"].take();
            let command = &legal[step * 7 % legal.as_array().unwrap().len()];
            state = ask(json!({"op": "apply", "game": game, "seat": seat, "command": command}));
        }
        assert_eq!(
            state["outcome"]["scores"].as_array().unwrap().len(),
            3,
            "{state}"
        );
        assert_eq!(ask(json!({"op": "view", "game": copy}))["view"], opening);
        assert_eq!(ask(json!({"op": "drop", "game": game})), json!({}));
    }
    drop(input);
    assert!(engine.wait().unwrap().success());
}
