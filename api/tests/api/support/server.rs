//! A running `parvis serve`.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use jiff::{SignedDuration, Timestamp};
use serde_json::json;
use tempfile::{NamedTempFile, TempDir};

use super::process::wait;
use super::{Client, Database, PASSWORD, Ran, User, eventually, parvis, run, spawn};

/// Killed on drop. Its log is printed if the test failed.
pub(crate) struct Server {
    /// Such as `http://127.0.0.1:40123`. It stays the same across restarts.
    pub(crate) url: String,
    pub(crate) db: Arc<Database>,
    settings: Vec<(String, String)>,
    clock: Arc<Clock>,
    log: NamedTempFile,
    process: Mutex<Option<Child>>,
}

/// How far all nodes on one database run ahead of the real time.
struct Clock {
    dir: TempDir,
    milliseconds_ahead: Mutex<i128>,
}

impl Clock {
    fn file(&self) -> PathBuf {
        self.dir.path().join("offset")
    }

    fn shift(&self, milliseconds: i128) {
        let mut ahead = self.milliseconds_ahead.lock().unwrap();
        *ahead += milliseconds;
        let next = self.dir.path().join("next");
        fs::write(&next, ahead.to_string()).unwrap();
        fs::rename(next, self.file()).unwrap();
    }
}

impl Server {
    pub(crate) fn start() -> Self {
        Self::start_with(&[])
    }

    /// Starts with these environment variables, which override the tests' defaults.
    pub(crate) fn start_with(settings: &[(&str, &str)]) -> Self {
        Self::start_on(Arc::new(Database::create()), settings)
    }

    /// Starts with a private database in `data_dir`. The field `db` is then not its database.
    pub(crate) fn start_private(data_dir: &Path) -> Self {
        Self::start_with(&[
            ("DATABASE_URL", ""),
            ("PARVIS_DATA_DIR", data_dir.to_str().unwrap()),
        ])
    }

    pub(crate) fn start_on(db: Arc<Database>, settings: &[(&str, &str)]) -> Self {
        Self::start_ahead(db, settings, 0)
    }

    /// Starts with its clock at this time.
    pub(crate) fn start_at(db: Arc<Database>, settings: &[(&str, &str)], time: Timestamp) -> Self {
        Self::start_ahead(
            db,
            settings,
            time.duration_since(Timestamp::now()).as_millis(),
        )
    }

    fn start_ahead(db: Arc<Database>, settings: &[(&str, &str)], milliseconds: i128) -> Self {
        let settings = settings
            .iter()
            .map(|&(name, value)| (name.into(), value.into()));
        let clock = Clock {
            dir: TempDir::new().unwrap(),
            milliseconds_ahead: Mutex::default(),
        };
        clock.shift(milliseconds);
        Self::launch(db, settings.collect(), Arc::new(clock))
    }

    /// Another process with the same database, settings and clock.
    pub(crate) fn second_node(&self) -> Self {
        Self::launch(self.db.clone(), self.settings.clone(), self.clock.clone())
    }

    fn launch(db: Arc<Database>, settings: Vec<(String, String)>, clock: Arc<Clock>) -> Self {
        let log = NamedTempFile::new().unwrap();
        let mut server = Self {
            url: String::new(),
            db,
            settings,
            clock,
            log,
            process: Mutex::default(),
        };
        server.url = server.serve("127.0.0.1:0");
        server
    }

    /// Returns the URL from the banner.
    fn serve(&self, address: &str) -> String {
        let earlier = self.log().len();
        let log = File::options().append(true).open(self.log.path()).unwrap();
        let mut command = self.command();
        command
            .args(["serve", "--listen", address])
            .stdout(log.try_clone().unwrap())
            .stderr(log);
        *self.process.lock().unwrap() = Some(spawn(command));
        eventually("the server listens", || {
            let ended = self.process.lock().unwrap().as_mut()?.try_wait().unwrap();
            assert_eq!(ended, None, "the server did not start");
            let log = self.log();
            let (_, rest) = log[earlier..].split_once("is listening on ")?;
            Some(rest.split_once('\n')?.0.to_owned())
        })
    }

    fn command(&self) -> Command {
        let mut command = parvis();
        command
            .env("DATABASE_URL", &self.db.url)
            .env("PARVIS_RATE_LIMIT", "off")
            .env("PARVIS_DATABASE_CONNECTIONS", "6")
            .env("PARVIS_DATA_DIR", self.data_dir())
            .env("PARVIS_CLOCK_OFFSET_FILE", self.clock.file())
            .envs(self.settings.iter().cloned());
        command
    }

    /// Runs another subcommand with this server's database and settings.
    pub(crate) fn run(&self, arguments: &[&str]) -> Ran {
        run(self.command().args(arguments))
    }

    /// `kill -9`
    pub(crate) fn kill(&self) {
        if let Some(mut process) = self.process.lock().unwrap().take() {
            process.kill().unwrap();
            process.wait().unwrap();
        }
    }

    /// `kill -9` if it is running, then a new process on the same port.
    pub(crate) fn restart(&self) {
        self.kill();
        self.serve(self.address());
    }

    /// Changes environment variables for the next start.
    pub(crate) fn set(&mut self, settings: &[(&str, &str)]) {
        let owned = |&(name, value): &(&str, &str)| (name.into(), value.into());
        self.settings.extend(settings.iter().map(owned));
    }

    /// Sends SIGTERM and waits for the exit.
    pub(crate) fn terminate(&self) -> ExitStatus {
        let process = self.process.lock().unwrap().take().unwrap();
        // SAFETY: the child has not been reaped, so the id is still its own.
        unsafe { libc::kill(process.id() as libc::pid_t, libc::SIGTERM) };
        wait("the server", process)
    }

    pub(crate) fn data_dir(&self) -> PathBuf {
        self.clock.dir.path().join("data")
    }

    pub(crate) fn address(&self) -> &str {
        self.url.trim_start_matches("http://")
    }

    /// Moves the clock of every node on this database. Access tokens do not expire by it.
    pub(crate) fn advance_clock(&self, by: Duration) {
        self.clock.shift(by.as_millis().cast_signed());
    }

    /// What its clock says.
    pub(crate) fn now(&self) -> Timestamp {
        let ahead = *self.clock.milliseconds_ahead.lock().unwrap();
        Timestamp::now() + SignedDuration::from_millis(ahead as i64)
    }

    pub(crate) fn clock_ahead(&self) -> Duration {
        Duration::from_millis(*self.clock.milliseconds_ahead.lock().unwrap() as u64)
    }

    pub(crate) fn turn_clock_back(&self, by: Duration) {
        self.clock.shift(-by.as_millis().cast_signed());
    }

    /// Everything that it has printed, across restarts.
    pub(crate) fn log(&self) -> String {
        String::from_utf8_lossy(&fs::read(self.log.path()).unwrap()).into_owned()
    }

    /// What the first start's banner says after `label`.
    #[track_caller]
    pub(crate) fn banner(&self, label: &str) -> String {
        let (log, start) = (self.log(), format!("  {label} "));
        let line = log.lines().find_map(|line| line.strip_prefix(&start));
        line.expect("the banner has the line").trim().to_owned()
    }

    /// The value of the metric `parvis_NAME`, which must be there.
    #[track_caller]
    pub(crate) fn metric(&self, name: &str) -> i64 {
        let metrics = self.anonymous().get("/metrics").text;
        let start = format!("parvis_{name} ");
        match metrics.lines().find_map(|line| line.strip_prefix(&start)) {
            Some(value) => value.parse().unwrap(),
            None => panic!("no {name} in {metrics}"),
        }
    }

    pub(crate) fn anonymous(&self) -> Client {
        Client::new(&self.url)
    }

    /// Registers and logs in.
    #[track_caller]
    pub(crate) fn user(&self, name: &str) -> User {
        let account = json!({"name": name, "password": PASSWORD});
        self.anonymous().post("/v1/users", account).expect(201);
        self.log_in(name)
    }

    #[track_caller]
    pub(crate) fn log_in(&self, name: &str) -> User {
        User::log_in(&self.anonymous(), name)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.kill();
        if std::thread::panicking() {
            let log = self.log();
            let lines: Vec<_> = log.lines().collect();
            let tail = &lines[lines.len().saturating_sub(30)..];
            eprintln!(
                "--- end of the log of {} ---\n{}",
                self.url,
                tail.join("\n")
            );
        }
    }
}
