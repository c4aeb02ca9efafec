//! The Parvis server and its command-line tools. `docs/architecture.md` is the map.
//!
//! A module imports only those above it in this list, which `tests/api/architecture/` holds.

#![deny(unsafe_code)]

mod platform;

mod database;

mod store;

mod keys;

mod accounts;

mod play;

mod social;

mod notify;

mod stream;

mod erasure;

mod pruning;

mod settings;

mod app;

mod http;

mod cli;

pub use cli::run;
