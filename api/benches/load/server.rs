//! The real `parvis serve`, and users who are logged in to it.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::http::Connection;

pub(crate) const THIS_BUILD: &str = env!("CARGO_BIN_EXE_parvis");

pub(crate) struct Server {
    process: Child,
    pub(crate) address: String,
    _data: TempDir,
}

/// Four users' `Authorization` lines, by seat.
pub(crate) type Players = [String; 4];

pub(crate) fn account(table: usize, seat: usize) -> Value {
    json!({"name": format!("Table {table} seat {seat}"), "password": "only for measuring"})
}

impl Server {
    /// With the default settings but for rate limits. Its request log goes to a file.
    pub(crate) fn start(database_url: &str, arguments: &[&str]) -> Self {
        Self::start_build(THIS_BUILD, database_url, arguments)
    }

    pub(crate) fn start_build(binary: &str, database_url: &str, arguments: &[&str]) -> Self {
        let data = TempDir::new().unwrap();
        let mut command = Command::new(binary);
        command
            .args(["serve", "--listen", "127.0.0.1:0", "--data-dir"])
            .arg(data.path())
            .args(arguments);
        command
            .env("DATABASE_URL", database_url)
            .env("PARVIS_RATE_LIMIT", "off");
        command
            .stdout(Stdio::piped())
            .stderr(tempfile::tempfile().unwrap());
        let mut process = command.spawn().unwrap();
        let mut banner = BufReader::new(process.stdout.as_mut().unwrap())
            .lines()
            .map(Result::unwrap);
        let address =
            banner.find_map(|line| Some(line.split_once("is listening on http://")?.1.to_owned()));
        Self {
            address: address.expect("the server starts"),
            process,
            _data: data,
        }
    }

    pub(crate) async fn players(&self, table: usize) -> Players {
        let mut connection = Connection::open(&self.address).await;
        let mut players = Players::default();
        for (seat, player) in players.iter_mut().enumerate() {
            let account = account(table, seat);
            connection.json("POST /v1/users", "", account.clone()).await;
            let tokens = connection.json("POST /v1/auth/login", "", account).await;
            *player = format!(
                "Authorization: Bearer {}\r\n",
                tokens["access_token"].as_str().unwrap()
            );
        }
        players
    }

    pub(crate) fn process_id(&self) -> u32 {
        self.process.id()
    }

    /// The resident memory, as Linux reports it.
    pub(crate) fn rss_mib(&self) -> u64 {
        let status =
            std::fs::read_to_string(format!("/proc/{}/status", self.process.id())).unwrap();
        let line = status
            .lines()
            .find_map(|line| line.strip_prefix("VmRSS:"))
            .unwrap();
        line.trim_end_matches("kB")
            .trim()
            .parse::<u64>()
            .unwrap()
            .div_ceil(1024)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.process.kill().unwrap();
        self.process.wait().unwrap();
    }
}
