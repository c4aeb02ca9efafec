//! What the tests stand on. A test starts with `Server::start()` and `server.user("Name")`.

mod client;
mod contract;
mod database;
mod games;
mod listener;
mod logs;
mod process;
mod projections;
mod push_service;
mod receiver;
mod server;
mod standalone;
mod telegram;
mod tls;
mod tools;

use std::time::{Duration, Instant};

pub(crate) use client::{Client, PASSWORD, Reply, User};
pub(crate) use contract::EXACT_DOCUMENT;
pub(crate) use database::Database;
pub(crate) use games::{RULESETS, Table, any_turn, turn};
pub(crate) use listener::Listener;
pub(crate) use logs::{meddle, take_back_newer_entry, write_as_newer_version};
pub(crate) use process::{Ran, parvis, run, spawn};
pub(crate) use projections::{await_ratings, projections};
pub(crate) use push_service::{Browser, Push, PushService};
pub(crate) use receiver::{Behaviour, Hook, Receiver};
pub(crate) use server::Server;
pub(crate) use standalone::{Standalone, free_port, open_dir_in, open_temp_dir, postgres_bin};
pub(crate) use telegram::{BotApi, Chat, Message, Trouble};
pub(crate) use tls::certify;
pub(crate) use tools::{back_up, path_of, restore, saved, verify};

/// Waits for `probe` to give something. The limit is generous: it is only reached by a failure.
#[track_caller]
pub(crate) fn eventually<T>(what: &str, mut probe: impl FnMut() -> Option<T>) -> T {
    let started = Instant::now();
    loop {
        if let Some(found) = probe() {
            return found;
        }
        assert!(
            started.elapsed() < Duration::from_secs(60),
            "gave up waiting until {what}"
        );
        std::thread::sleep(Duration::from_millis(20));
    }
}

/// Runs `work` on `count` threads that start together, and returns the results in order.
pub(crate) fn at_once<T: Send>(count: usize, work: impl Fn(usize) -> T + Sync) -> Vec<T> {
    let (start, work) = (&std::sync::Barrier::new(count), &work);
    std::thread::scope(|scope| {
        let threads: Vec<_> = (0..count)
            .map(|index| {
                scope.spawn(move || {
                    start.wait();
                    work(index)
                })
            })
            .collect();
        threads
            .into_iter()
            .map(|thread| thread.join().unwrap())
            .collect()
    })
}
