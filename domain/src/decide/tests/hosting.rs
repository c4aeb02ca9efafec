//! What a host arranges before the start.

use super::*;

/// Notre Dame for four, at which users 0, 1 and 2 sit.
fn three_of_four(start_when_full: bool) -> Rehearsal {
    let proposal = Proposal {
        start_when_full,
        ..proposal("notre-dame", 4)
    };
    let mut game = Rehearsal::open(&proposal).unwrap();
    game.request(|tx| tx.join(user(1), None)?.join(user(2), Some(Seat(3))))
        .unwrap();
    game
}

fn a_clock() -> TermsChange {
    TermsChange {
        clock: Some(serde_json::from_value(daily()).unwrap()),
        ..TermsChange::default()
    }
}

#[test]
fn only_the_host_arranges_the_table_and_only_before_the_start() {
    type Request = fn(TableTransaction, u8) -> Result<TableTransaction, TableError>;
    let requests: [Request; 5] = [
        |tx, by| tx.clear_seat(user(by), Seat(1)),
        |tx, by| tx.add_bot(user(by), Bot::Random, None),
        |tx, by| tx.change_terms(user(by), &a_clock()),
        |tx, by| tx.pass_hosting(user(by), Seat(1)),
        |tx, by| tx.start_without_free_seats(user(by)),
    ];
    let (open, running) = (three_of_four(true), Rehearsal::drafting(3, Value::Null));
    for request in requests {
        assert_eq!(open.refusal(|tx| request(tx, 2)), ErrorKind::NotCreator);
        assert_eq!(running.refusal(|tx| request(tx, 0)), ErrorKind::WrongStatus);
        let mut game = open.clone();
        game.request(|tx| request(tx, 0)).unwrap();
        assert!(game.table.seq() > open.table.seq());
        game.assert_replays();
    }
}

#[test]
fn the_host_is_told_of_a_full_table_and_a_bot_makes_it_unrated_until_it_is_removed() {
    let mut game = three_of_four(false);
    game.request(|tx| tx.add_bot(user(0), Bot::Random, None))
        .unwrap();
    assert_eq!(game.told(0), [NoticeKind::GameReady]);
    assert_eq!(
        (game.table.awaited_before_start(), game.summary().rated),
        (vec![user(0)], false)
    );
    game.request(|tx| tx.clear_seat(user(0), Seat(2))).unwrap();
    assert_eq!(
        (game.table.awaited_before_start(), game.summary().rated),
        (vec![], true)
    );
}

#[test]
fn new_terms_hold_the_start_until_all_who_sat_there_have_agreed_to_the_latest() {
    let mut game = three_of_four(true);
    let seen = game.table.seq();
    game.request(|tx| tx.change_terms(user(0), &a_clock()))
        .unwrap();
    assert_eq!(game.topics(1), [Topic::Terms]);
    assert_eq!(
        game.refusal(|tx| tx.agree(user(1), Some(seen))),
        ErrorKind::StalePrompt
    );
    game.request(|tx| tx.join(user(3), None)?.agree(user(1), None))
        .unwrap();
    assert_eq!(game.table.awaited_before_start(), [user(2)]);
    assert_eq!(game.refusal(|tx| tx.start(user(0))), ErrorKind::WrongStatus);
    game.request(|tx| tx.agree(user(2), Some(seen + 1)))
        .unwrap();
    assert_eq!(
        (game.table.status(), game.seconds_left(0)),
        (Status::Running, DAY)
    );
    game.assert_replays();
}

#[test]
fn starting_with_fewer_seats_closes_the_gap_and_needs_enough_players() {
    let mut game = three_of_four(true);
    game.request(|tx| tx.start_without_free_seats(user(0)))
        .unwrap();
    assert_eq!(game.summary().seats.len(), 3);
    assert_eq!(game.table.seat_of(user(2)), Some(Seat(2)));

    let alone = Rehearsal::open(&proposal("notre-dame", 4)).unwrap();
    assert_eq!(
        alone.refusal(|tx| tx.start_without_free_seats(user(0))),
        ErrorKind::Invalid
    );
    let two = TermsChange {
        seats: Some(2),
        ..TermsChange::default()
    };
    let refusal = three_of_four(true).refusal(|tx| tx.change_terms(user(0), &two));
    assert_eq!(refusal, ErrorKind::SeatTaken);
}

#[test]
fn after_passing_on_the_hosting_the_creator_leaves_like_anybody() {
    let mut game = three_of_four(true);
    game.request(|tx| tx.pass_hosting(user(0), Seat(1)))
        .unwrap();
    assert_eq!(game.topics(1), [Topic::Hosting]);
    game.request(|tx| tx.leave(user(0))).unwrap();
    assert_eq!(game.table.status(), Status::Open);
    game.request(|tx| tx.leave(user(1))).unwrap();
    assert_eq!(game.table.abort_reason(), Some(AbortReason::Cancelled));
}
