//! TLS to PostgreSQL. What connects and what does not is what libpq's manual says.

use crate::support::{Ran, Server, Standalone, parvis, run};

const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/api/fixtures/tls");

fn fixture(name: &str) -> String {
    std::fs::read_to_string(format!("{FIXTURES}/{name}")).unwrap()
}

/// A PostgreSQL that shows this certificate, and takes only encrypted connections.
fn showing(certificate: &str, settings: &str, login: &str) -> Standalone {
    let mut postgres = Standalone::create();
    postgres.write("server.crt", &fixture(certificate));
    postgres.write("server.key", &fixture("server.key"));
    postgres.write("postgresql.auto.conf", &format!("ssl = on\n{settings}"));
    let access = format!("local all all trust\nhostssl all all 127.0.0.1/32 {login}");
    postgres.write("pg_hba.conf", &access);
    postgres.start();
    postgres
}

/// In `options`, `./` stands for the directory of fixtures.
fn url(postgres: &Standalone, host: &str, options: &str) -> String {
    let (port, options) = (
        postgres.port,
        options.replace("./", &format!("{FIXTURES}/")),
    );
    format!("postgres://parvis@{host}:{port}/postgres?{options}")
}

fn connect(postgres: &Standalone, host: &str, options: &str) -> Ran {
    run(parvis().args([
        "admin",
        "prune",
        "--database-url",
        &url(postgres, host, options),
    ]))
}

#[test]
fn tls_follows_sslmode() {
    let postgres = showing("server.crt", "", "trust");
    let connect = |host, options| connect(&postgres, host, options);
    let verified = "sslmode=verify-full&sslrootcert=./ca.crt";
    Server::start_with(&[("DATABASE_URL", &url(&postgres, "localhost", verified))])
        .user("Esmeralda");
    connect("localhost", "").succeeds();
    connect("localhost", "sslmode=require").succeeds();
    connect("localhost", "sslmode=disable").fails_with("no encryption");
    connect("127.0.0.1", verified).fails_with("not valid for name");
    connect("127.0.0.1", "sslmode=verify-ca&sslrootcert=./ca.crt").succeeds();
    connect("localhost", "sslmode=require&sslrootcert=./other-ca.crt").fails_with("UnknownIssuer");
    connect("localhost", "sslrootcert=system").fails_with("UnknownIssuer");
}

#[test]
fn no_way_of_asking_for_tls_is_ignored() {
    let mut postgres = Standalone::create();
    postgres.start();
    let prune = |url: &str, mode| {
        let mut command = parvis();
        run(command
            .args(["admin", "prune", "--database-url", url])
            .env("PGSSLMODE", mode))
    };
    let (plain, lacks) = (postgres.url(), "does not support TLS");
    prune(&plain, "require").fails_with(lacks);
    prune(&format!("{plain}?sslmode=disable"), "require").succeeds();
    prune(&format!("{plain}?sslrootcert=system"), "").fails_with(lacks);
    prune(&format!("{plain}?sslrootcert=system"), "prefer").fails_with("leaves out");
    let with_password = plain.replace("parvis@", "parvis:what?@");
    prune(&format!("{with_password}?sslmode=require"), "").fails_with(lacks);
}

#[test]
fn a_certificate_of_version_1_encrypts_and_can_be_trusted_as_it_stands() {
    for version in ["TLSv1.2", "TLSv1.3"] {
        let settings = format!("ssl_max_protocol_version = '{version}'");
        let postgres = showing("version-1.crt", &settings, "trust");
        let connect = |options| connect(&postgres, "localhost", options);
        connect("").succeeds();
        connect("sslmode=verify-full&sslrootcert=./version-1.crt").succeeds();
        connect("sslmode=verify-ca&sslrootcert=./self-signed.crt").fails_with("version 1");
    }
}

#[test]
fn a_self_signed_certificate_is_its_own_root_and_a_client_can_show_one() {
    let postgres = showing("self-signed.crt", "ssl_ca_file = 'server.crt'", "cert");
    let verified = "sslmode=verify-full&sslrootcert=./self-signed.crt";
    let with_ours = format!("{verified}&sslcert=./client.crt&sslkey=./server.key");
    connect(&postgres, "localhost", &with_ours).succeeds();
    connect(&postgres, "127.0.0.1", &with_ours).fails_with("not valid for name");
    connect(&postgres, "localhost", verified).fails_with("client certificate");
    connect(
        &postgres,
        "localhost",
        "sslmode=verify-ca&sslrootcert=./ca.crt",
    )
    .fails_with("self-signed");
    connect(&postgres, "localhost", "sslcert=./client.crt").fails_with("both sslcert and sslkey");
}
