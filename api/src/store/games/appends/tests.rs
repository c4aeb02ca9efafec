use parvis_domain::internal::catalog;
use parvis_domain::internal::testing::{Rehearsal, proposal};

use super::*;

#[test]
fn an_alarm_is_never_late_and_is_exact_once_it_has_rung_early() {
    let at = |time: &str| format!("2027-01-10T{time}Z").parse::<Timestamp>().unwrap();
    assert_eq!(alarm(at("18:40"), at("09:15")), at("18:00"));
    assert_eq!(alarm(at("18:40"), at("18:00")), at("18:40"));
    assert_eq!(alarm(at("09:15"), at("09:15")), at("09:15"));
}

/// A running game of two seats, as if its last `entries` were one change.
fn change(entries: usize) -> (Rehearsal, Append) {
    let game = Rehearsal::full(&proposal(catalog::all()[0].id(), 2));
    let append = Append {
        expected: Revision::random(),
        row: GameRow::of(&game.table, &game.instructions, Revision::random(), false),
        members_changed: false,
        entries: game.log[game.log.len() - entries..].to_vec(),
        notices: Vec::new(),
        key: None,
        now: game.now,
    };
    (game, append)
}

#[test]
fn each_entry_is_stored_under_the_number_that_it_was_sealed_with() {
    for count in [0, 1, 3] {
        let (game, append) = change(count);
        let numbered: Vec<_> = numbered_entries(&append).collect();
        assert_eq!(numbered.len(), count);
        for (id, seq, entry) in numbered {
            assert_eq!((id, entry), (game.table.id(), &game.log[seq as usize]));
        }
    }
}

#[test]
fn a_row_pairs_each_awaited_user_with_a_deadline_until_the_game_ends() {
    let (mut game, append) = change(0);
    let row = append.row;
    assert!(!row.awaited.is_empty() && row.awaited.len() == row.deadlines.len());
    assert_eq!((row.members.len(), row.ended_at), (2, None));

    game.request(|transaction| transaction.abort()).unwrap();
    let row = GameRow::of(&game.table, &game.instructions, Revision::random(), false);
    assert!(row.awaited.is_empty() && row.deadlines.is_empty());
    assert_eq!((row.due_at, row.ended_at), (None, Some(game.now)));
}

#[test]
fn both_statements_use_every_parameter_once_and_only_one_writes_members() {
    let parts = [change_columns(&[]), entry_columns(&[]), notice_columns(&[])];
    let count = Columns::parameters(&parts).len();
    for seats_somebody in [false, true] {
        let sql = statement(&parts, seats_somebody);
        assert_eq!(sql.matches('$').count(), count);
        assert!((1..=count).all(|number| sql.contains(&format!("${number}::"))));
        assert_eq!(sql.contains("game_members"), seats_somebody);
    }
}
