//! The Parvis server and its command-line tools. `docs/architecture.md` is the map.

mod accounts;
mod app;
mod archive;
mod backups;
mod bans;
mod cli;
mod database;
mod doctor;
mod erasure;
mod http;
mod keys;
mod languages;
mod notify;
mod operator;
mod platform;
mod play;
mod pruning;
mod settings;
mod social;
mod store;
mod stream;
mod tournaments;

pub use cli::run;
