//! The table's own rules have a version, which a game and its forks keep.

use super::*;
use crate::table::STRICT_TABLE_VERSION;

fn timed(proposal: Proposal) -> Rehearsal {
    Rehearsal::full(&Proposal {
        clock: serde_json::from_value(json!({"per_turn_seconds": DAY})).unwrap(),
        ..proposal
    })
}

fn under(table_version: u32) -> Proposal {
    Proposal {
        table_version,
        ..proposal("court-of-miracles", 2)
    }
}

/// Whether one missed turn costs the seat, both at the live table and in a replay.
fn one_miss_forfeits(game: &mut Rehearsal) -> bool {
    let late = Seat(game.awaited());
    game.wait(DAY);
    let forfeited = |table: &Table| Summary::unlabelled(table).seats[late].bot.is_some();
    assert_eq!(forfeited(&game.table), forfeited(&game.replayed().unwrap()));
    forfeited(&game.table)
}

#[test]
fn version_1_is_not_written_so_that_earlier_releases_can_read_the_game() {
    assert!(!timed(under(1)).log[0].body.contains("table_version"));
    let strict = timed(under(STRICT_TABLE_VERSION));
    assert!(strict.log[0].body.contains(r#""table_version":1000"#));
}

#[test]
fn a_game_and_its_fork_are_played_under_the_version_of_its_first_entry() {
    for (version, forfeits) in [(1, false), (STRICT_TABLE_VERSION, true)] {
        let mut game = timed(under(version));
        let started = game.table.seq();
        assert_eq!(one_miss_forfeits(&mut game), forfeits);
        game.request(TableTransaction::abort).unwrap();
        let fork = Proposal::fork(&game.table, &game.log, started, true).unwrap();
        assert_eq!(one_miss_forfeits(&mut timed(fork)), forfeits);
    }
}

#[test]
fn no_game_is_created_under_a_version_that_this_build_lacks() {
    for version in [0, 3] {
        let error = Rehearsal::open(&under(version)).err().unwrap();
        let expected = format!("There is no version {version} of the table's rules.");
        assert_eq!(error.detail, expected);
    }
}
