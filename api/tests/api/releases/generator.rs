//! Making the fixtures that a release commits.

use std::fs;

use super::{fixture, text};
use crate::full_server::FullServer;
use crate::support::back_up;

/// Writes a backup with what its users hold, and a folder of what they can download.
pub(super) fn write_fixtures(name: &str) {
    let backup = fixture(&format!("backups/{name}"));
    if backup.exists() {
        return;
    }
    let full = FullServer::make();
    let downloads = fixture("downloads").join(backup.file_stem().unwrap());
    fs::create_dir_all(&downloads).unwrap();
    let download = |path: &str, name: &str| {
        let reply = full.server.anonymous().get(path);
        assert_eq!(reply.status, 200, "{}", reply.text);
        fs::write(downloads.join(name), reply.text).unwrap();
    };
    let cup = &full.held["finished_tournament"];
    download(
        &format!("/v1/tournaments/{}", text(&cup["id"])),
        "tournament.json",
    );
    for (number, game) in (1..).zip(cup["games"].as_array().unwrap()) {
        let path = format!("/v1/games/{}/record", text(&game["id"]));
        download(&path, &format!("table-{number}.json"));
    }
    download("/v1/records?limit=3", "records.ndjson");
    download("/.well-known/jwks.json", "keys.json");

    assert!(full.server.terminate().success());
    back_up(&full.server.db, &backup);
    fs::write(backup.with_extension("json"), format!("{:#}\n", full.held)).unwrap();
}
