//! The operator's routes, and what `parvis admin` shares with them.

mod clubs;
mod logging;
mod reports;
mod role;
mod site;
mod tournaments;

use serde_json::Value;

use crate::support::{Client, Server};

fn appoint(server: &Server, name: &str) {
    let appointment = ["admin", "appoint", name, "--reason", "runs the club"];
    server.run(&appointment).succeeds();
}

/// These fields of each act in the log, the oldest first.
fn log(operator: &Client, pointers: &[&str]) -> Value {
    let field = |act: &Value, pointer: &str| act.pointer(pointer).cloned().unwrap_or_default();
    let acts = operator.list("/v1/operator/acts?limit=4").into_iter().rev();
    acts.map(|act| Value::from_iter(pointers.iter().map(|pointer| field(&act, pointer))))
        .collect()
}
