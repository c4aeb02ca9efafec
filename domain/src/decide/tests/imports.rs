//! Whoever made an imported record chose its ids, so none of them is taken for a user of ours.

use super::*;
use crate::ids::{GameId, UserId};

#[test]
fn an_imported_game_has_no_users_names_nobody_and_takes_no_request() {
    let mut game = Rehearsal::drafting(2, Value::Null);
    let running = game.log.clone();
    game.request(TableTransaction::abort).unwrap();
    let people = &People::from([(user(0), person("Esmeralda"))]);
    let shown = |table: &Table| {
        let game = Game::of(
            table,
            Viewer::Seat(Seat(0)),
            Labels {
                sealed: false,
                people,
                ..Labels::NONE
            },
        );
        json!([game, recent_log(table, 0, Viewer::All, people)]).to_string()
    };
    let traces = ["Esmeralda".to_owned(), user(0).to_string()];
    assert!(
        traces
            .iter()
            .all(|trace| shown(&game.table).contains(trace))
    );

    let local_id = GameId::from(uuid::Uuid::from_u128(99));
    let imported = game.table.imported_as(local_id);
    for table in [imported.rewound(&running).unwrap(), imported] {
        assert_eq!((table.id(), table.creator()), (local_id, UserId::NIL));
        assert_eq!((table.users().count(), table.seat_of(user(0))), (0, None));
        assert_eq!(Summary::unlabelled(&table).users().count(), 0);
        assert!(!traces.iter().any(|trace| shown(&table).contains(trace)));
        game.table = table;
        assert_eq!(game.refusal(Ok), ErrorKind::WrongStatus);
    }
}
