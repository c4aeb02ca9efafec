//! Settings, the banner and `parvis admin`.

use std::time::Duration;

use serde_json::json;

use crate::support::{PASSWORD, Server, Table, any_turn, eventually, parvis, run};

/// The text between `opening` and the next `]`.
fn bracketed<'a>(text: &'a str, opening: &str) -> Option<&'a str> {
    Some(text.split_once(opening)?.1.split_once(']')?.0)
}

#[test]
fn the_manual_has_every_setting_with_its_variable_and_default() {
    let manual = std::fs::read_to_string(concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/../docs/configuration.md"
    ))
    .unwrap();
    let rows: Vec<_> = manual
        .lines()
        .filter(|line| line.starts_with("| `--"))
        .collect();
    let help = run(parvis().args(["serve", "--help"])).succeeds();
    let settings: Vec<_> = help.split("\n      --").skip(1).collect();
    for setting in &settings {
        let flag = setting.split_whitespace().next().unwrap();
        let variable =
            bracketed(setting, "[env: ").unwrap_or_else(|| panic!("--{flag} has no variable"));
        let start = format!(
            "| `--{flag}` | `{}` | ",
            variable.split('=').next().unwrap()
        );
        let row = rows.iter().find_map(|row| row.strip_prefix(&start));
        let row =
            row.unwrap_or_else(|| panic!("docs/configuration.md needs a row that starts {start}"));
        if let Some(default) = bracketed(setting, "[default: ") {
            assert!(
                row.replace('`', "").starts_with(default),
                "the default of --{flag} is {default}"
            );
        }
    }
    assert_eq!(
        rows.len(),
        settings.len(),
        "the manual has a setting too many"
    );
}

#[test]
fn a_wrong_setting_stops_the_start_and_is_named() {
    let server = Server::start();
    for (variable, value) in [
        ("PARVIS_LISTEN", "8080"),
        ("PARVIS_LISTEN", server.address()),
        ("PARVIS_PUBLIC_URL", "games.example.org"),
        ("PARVIS_RATE_LIMIT", "maybe"),
        ("PARVIS_TRUSTED_PROXIES", "10.0.0.0/8,nginx"),
        ("PARVIS_LOG", "inof"),
        ("DATABASE_URL", "mysql://parvis:hunter2@localhost/parvis"),
        (
            "DATABASE_URL",
            "postgres://parvis:hunter2@localhost/parvis?sslmode=yes",
        ),
    ] {
        let mut command = parvis();
        command
            .arg("serve")
            .env("DATABASE_URL", &server.db.url)
            .env("PARVIS_LISTEN", "127.0.0.1:0");
        let message = run(command.env(variable, value)).fails_with(variable);
        assert!(!message.contains("hunter2"), "{message}");
    }
}

#[test]
fn an_empty_variable_counts_as_unset() {
    let server = Server::start_with(&[("PARVIS_PUBLIC_URL", ""), ("PARVIS_METRICS_TOKEN", " ")]);
    server.anonymous().get("/metrics").ok();

    // `admin` takes some settings as its own flags, and reads the server's others besides.
    let help = run(parvis().args(["serve", "--help"])).succeeds();
    let mut admin = parvis();
    let variables = help.split("[env: ").skip(1);
    for variable in variables.filter_map(|rest| rest.split(['=', ']']).next()) {
        admin.env(variable, "");
    }
    assert!(
        admin
            .get_envs()
            .any(|(name, _)| name == "PARVIS_CACHED_GAMES")
    );
    run(admin
        .env("DATABASE_URL", &server.db.url)
        .args(["admin", "prune"]))
    .succeeds();
}

#[test]
fn an_invitation_admits_as_many_as_it_says_for_as_long_as_it_says() {
    let server = Server::start_with(&[("PARVIS_REGISTRATION", "invitation")]);
    let register = |name, code: Option<&str>| {
        server.anonymous().post(
            "/v1/users",
            json!({"name": name, "password": PASSWORD, "invitation": code}),
        )
    };
    register("Frollo", None).problem(403, "invitation_required");
    register("Frollo", Some("made up")).problem(403, "invitation_required");

    let code = server.run(&["admin", "invite", "--uses", "2"]).succeeds();
    register("Esmeralda", Some(&code)).expect(201);
    register("Esmeralda", Some(&code)).problem(409, "name_taken");
    register("Phoebus", Some(&code.to_uppercase())).expect(201);
    register("Frollo", Some(&code)).problem(403, "invitation_required");

    let code = server.run(&["admin", "invite", "--days", "1"]).succeeds();
    server.advance_clock(Duration::from_hours(25));
    register("Frollo", Some(&code)).problem(403, "invitation_required");
}

#[test]
fn a_ban_or_a_reset_password_ends_logins_and_tokens() {
    let server = Server::start();
    let anybody = server.anonymous();
    for name in ["Frollo", "Esmeralda"] {
        server
            .user(name)
            .post("/v1/me/tokens", json!({"name": "Bot", "scopes": ["play"]}))
            .expect(201);
    }
    server.run(&["admin", "ban", "frollo"]).succeeds();
    let password = server
        .run(&["admin", "reset-password", "esmeralda"])
        .succeeds();
    assert_eq!(
        (server.db.count("logins"), server.db.count("api_tokens")),
        (0, 0)
    );

    anybody
        .try_login("Esmeralda", PASSWORD)
        .problem(401, "wrong_credentials");
    anybody.try_login("Esmeralda", password.trim()).ok();
    anybody.try_login("Frollo", PASSWORD).problem(403, "banned");
    server.run(&["admin", "unban", "Frollo"]).succeeds();
    anybody.try_login("Frollo", PASSWORD).ok();
    server
        .run(&["admin", "ban", "Nobody"])
        .fails_with("no account is called \"Nobody\"");
}

#[test]
fn the_banner_names_an_external_database() {
    let server = Server::start();
    let said = server.banner("Data");
    assert!(
        said.contains(&server.db.name) && said.contains("DATABASE_URL"),
        "{said}"
    );
}

#[test]
fn sent_mail_and_idempotency_keys_are_pruned_and_logs_never() {
    let server = Server::start();
    let account = json!({"name": "Frollo", "password": PASSWORD, "email": "frollo@example.org"});
    server.anonymous().post("/v1/users", account).expect(201);
    let table = Table::start(&server.users(2), json!({}));
    let keyed = table.players[0].with_header("idempotency-key", "first turn");
    table.send(&keyed, &any_turn(&table.seen_by(0))).ok();
    table.abort();
    eventually("the mail has gone out", || {
        (server.db.count("mail_queue WHERE due_at IS NULL") == 1).then_some(())
    });
    let entries = table.log(&table.players[0]).len() as i64;

    let left_after = |hours| {
        server.advance_clock(Duration::from_hours(hours));
        server.run(&["admin", "prune"]).succeeds();
        ["mail_queue", "idempotency_keys", "game_log"].map(|rows| server.db.count(rows))
    };
    assert_eq!(left_after(23), [1, 1, entries]);
    assert_eq!(left_after(2), [0, 1, entries]);
    assert_eq!(left_after(6 * 24 - 2), [0, 1, entries]);
    assert_eq!(left_after(2), [0, 0, entries]);
    assert_eq!(left_after(10 * 365 * 24), [0, 0, entries]);
}
