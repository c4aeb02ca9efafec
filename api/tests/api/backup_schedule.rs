//! Backups that the server makes and prunes by itself.

use std::fs;
use std::path::Path;
use std::time::Duration;

use crate::doctor::{doctor, finds};
use crate::support::{Database, Server, eventually, open_temp_dir, restore};

const DAY: Duration = Duration::from_secs(86_400);

fn backups(dir: &Path) -> Vec<String> {
    let names = fs::read_dir(dir)
        .unwrap()
        .map(|file| file.unwrap().file_name().into_string().unwrap());
    let mut names: Vec<_> = names.filter(|name| name.starts_with("parvis-2")).collect();
    names.sort();
    names
}

#[test]
fn two_nodes_make_one_a_day_and_keep_the_latest() {
    let home = open_temp_dir();
    let dir = home.path().join("backups");
    let server = Server::start_with(&[
        ("PARVIS_BACKUP_DIR", dir.to_str().unwrap()),
        ("PARVIS_BACKUP_KEEP", "2"),
    ]);
    let other = server.second_node();
    let made = || {
        [&server, &other]
            .iter()
            .map(|node| node.log().matches("backed up").count())
            .sum::<usize>()
    };
    let await_backup = |count| eventually("it backs up", || (made() == count).then_some(()));
    await_backup(1);
    let first = backups(&dir).remove(0);
    let foreign = [
        "parvis-before-the-upgrade.backup",
        "parvis-19990101-000000-0123abcd.backup",
    ];
    let foreign = foreign.map(|name| dir.join(name));
    for file in &foreign {
        fs::write(file, "").unwrap();
    }

    server.user("Esmeralda");
    for count in [2, 3] {
        server.advance_clock(DAY);
        await_backup(count);
    }
    eventually("the first is pruned", || {
        (!backups(&dir).contains(&first)).then_some(())
    });
    let kept = backups(&dir);
    assert_eq!(
        (kept.len(), made(), foreign.map(|file| file.exists())),
        (2, 3, [true; 2])
    );
    let copy = Database::create();
    restore(&copy, &dir.join(&kept[1])).succeeds();
    assert_eq!(copy.count("users"), 1);
}

#[test]
fn one_that_fails_prunes_nothing_and_is_tried_again() {
    let dir = open_temp_dir();
    let path = dir.path().to_str().unwrap();
    let server = Server::start_with(&[("PARVIS_BACKUP_DIR", path), ("PARVIS_BACKUP_KEEP", "1")]);
    let first = eventually("it backs up", || {
        Some(backups(dir.path())).filter(|all| all.len() == 1)
    });
    server.db.sql("ALTER TABLE migrations RENAME TO elsewhere");
    server.advance_clock(DAY);
    eventually("it fails", || {
        server.log().contains("cannot back up").then_some(())
    });
    assert_eq!(backups(dir.path()), first);

    server.db.sql("ALTER TABLE elsewhere RENAME TO migrations");
    finds(&doctor(&server, &[]), "", "The latest backup was made");
    server.advance_clock(DAY / 24);
    eventually("a new one replaces it", || {
        Some(backups(dir.path())).filter(|all| all.len() == 1 && *all != first)
    });

    let under_a_file = dir.path().join(".parvis-lock/backups");
    server
        .run(&[
            "serve",
            "--listen",
            "127.0.0.1:0",
            "--backup-dir",
            under_a_file.to_str().unwrap(),
        ])
        .fails_with("PARVIS_BACKUP_DIR");
}
