//! Pauses, extensions and seats given back by agreement, and nudges.

use std::time::Duration;

use jiff::SignedDuration;

use super::*;

fn agree(game: &mut Rehearsal, seats: &[u8], motion: Motion) {
    for seat in seats {
        game.request(|tx| tx.answer_motion(user(*seat), motion, true))
            .unwrap();
    }
}

fn pause(game: &Rehearsal, seconds: i64) -> Motion {
    Motion::Pause {
        until: game.now + SignedDuration::from_secs(seconds),
    }
}

fn an_hour_more(seat: u8) -> Motion {
    Motion::Extend {
        seat: Seat(seat),
        seconds: 3600,
    }
}

#[test]
fn a_pause_needs_everybody_stops_every_clock_and_is_ended_by_anybody() {
    let (mut game, [first, second, third]) = Rehearsal::acting(daily());
    let motion = pause(&game, 7 * DAY);
    agree(&mut game, &[second], motion);
    assert_eq!(
        [first, second].map(|n| game.topics(n)),
        [vec![Topic::Motion], vec![]]
    );
    agree(&mut game, &[third, third], motion);
    assert_eq!(game.summary().motions[0].waiting_for, [Seat(first)]);
    assert_eq!(game.seconds_left(first), DAY);
    agree(&mut game, &[first], motion);
    assert_eq!(game.seconds_left(first), 8 * DAY);

    game.wait(2 * DAY);
    game.waste(first);
    assert_eq!(game.seconds_left(second), 6 * DAY);
    game.request(|tx| tx.resume(user(third))).unwrap();
    assert_eq!(
        (game.seconds_left(second), game.topics(second)),
        (DAY, vec![Topic::Resumed])
    );
    game.assert_replays();
}

#[test]
fn a_motion_ends_when_one_declines_or_the_players_change() {
    let mut game = Rehearsal::drafting(3, daily());
    let motion = pause(&game, DAY);
    agree(&mut game, &[0, 1], motion);
    let mut declined = game.clone();
    declined
        .request(|tx| tx.answer_motion(user(2), motion, false))
        .unwrap();
    game.request(|tx| tx.resign(user(2))).unwrap();
    for game in [declined, game] {
        assert_eq!(
            (game.summary().motions, game.seconds_left(0)),
            (vec![], DAY)
        );
    }
}

#[test]
fn an_extension_needs_the_others_and_is_for_that_wait_alone() {
    let (mut game, [late, second, third]) = Rehearsal::acting(daily());
    agree(&mut game, &[late, second], an_hour_more(late));
    assert_eq!(game.seconds_left(late), DAY);
    let mut moved = game.clone();
    moved.waste(late);
    assert_eq!(moved.summary().motions, []);

    game.wait(20 * HOUR);
    let motion = Motion::Extend {
        seat: Seat(late),
        seconds: 86_400,
    };
    agree(&mut game, &[second, third], motion);
    assert_eq!(game.seconds_left(late), 28 * HOUR);
    game.wait(22 * HOUR);
    assert_eq!(game.told(late), [NoticeKind::Reminder], "a second one");
    game.assert_replays();
}

#[test]
fn motions_that_cannot_be_carried_are_refused() {
    let (game, [first, second, _]) = Rehearsal::acting(daily());
    for (by, motion, kind) in [
        (first, pause(&game, 0), ErrorKind::Invalid),
        (first, pause(&game, 366 * DAY), ErrorKind::Invalid),
        (first, an_hour_more(second), ErrorKind::WrongStatus),
        (first, an_hour_more(4), ErrorKind::Invalid),
        (
            first,
            Motion::GiveBack { seat: Seat(second) },
            ErrorKind::WrongStatus,
        ),
        (9, pause(&game, DAY), ErrorKind::NotSeated),
    ] {
        assert_eq!(
            game.refusal(|tx| tx.answer_motion(user(by), motion, true)),
            kind
        );
    }
}

#[test]
fn a_seat_that_is_given_back_does_not_stop_the_bots_that_finish_a_tournaments_game() {
    let terms = json!({"id": uuid::Uuid::max(), "round": 1, "table": 1, "players": [user(0), user(1)], "allow": {}, "deal": null});
    let paired = Proposal {
        own_seats: Vec::new(),
        clock: serde_json::from_value(daily()).unwrap(),
        tournament: serde_json::from_value(terms).unwrap(),
        ..proposal("notre-dame", 2)
    };
    let mut game = Rehearsal::open(&paired).unwrap();
    while game.seat(0)["left"] != "forfeited" {
        game.let_bots_play();
        while game.prompt(1).is_some() {
            game.play(1, 0);
        }
        if game.prompt(0).is_some() {
            game.wait(DAY);
        }
    }
    game.request(TableTransaction::play_out).unwrap();
    agree(&mut game, &[0, 1], Motion::GiveBack { seat: Seat(0) });
    let seat = &game.summary().seats[0];
    assert!(seat.waiting_since.is_some());
    assert_eq!((seat.left, seat.deadline), (None, None));
    game.assert_replays();
}

#[test]
fn a_forfeited_seat_is_given_back_with_its_players_word_and_a_resigned_one_never() {
    let mut game = Rehearsal::drafting(2, daily());
    let (mut resigned, motion) = (game.clone(), Motion::GiveBack { seat: Seat(0) });
    while game.seat(0)["left"] != "forfeited" {
        while game.prompt(1).is_some() {
            game.play(1, 0);
        }
        game.wait(DAY);
        game.let_bots_play();
    }
    agree(&mut game, &[1], motion);
    assert_eq!(
        (game.topics(0), &game.seat(0)["bot"]),
        (vec![Topic::Motion], &json!("strong"))
    );
    agree(&mut game, &[0], motion);
    let seat = &game.summary().seats[0];
    assert_eq!((seat.bot, seat.left, seat.missed_turns), (None, None, 0));
    while game.prompt(0).is_none() {
        game.play(1, 0);
    }
    assert_eq!(game.seconds_left(0), DAY);
    game.assert_replays();

    resigned.request(|tx| tx.resign(user(0))).unwrap();
    let refusal = resigned.refusal(|tx| tx.answer_motion(user(1), motion, true));
    assert_eq!(refusal, ErrorKind::WrongStatus);
}

#[test]
fn a_player_is_nudged_once_in_12_hours_whoever_asks_and_not_while_away() {
    let (mut game, [late, second, third]) = Rehearsal::acting(daily());
    assert_eq!(
        game.refusal(|tx| tx.nudge(user(late), None)),
        ErrorKind::WrongStatus
    );
    game.request(|tx| tx.nudge(user(second), None)).unwrap();
    assert_eq!(game.told(late), [NoticeKind::Nudge { from: user(second) }]);
    game.wait(11 * HOUR);
    let too_soon = ErrorKind::TooSoon(Duration::from_hours(1));
    assert_eq!(game.refusal(|tx| tx.nudge(user(third), None)), too_soon);
    game.wait(HOUR);
    game.clone()
        .request(|tx| tx.nudge(user(third), None))
        .unwrap();
    game.go_away(late, DAY);
    assert_eq!(
        game.refusal(|tx| tx.nudge(user(third), None)),
        ErrorKind::WrongStatus
    );
}

#[test]
fn no_bank_keeps_an_extension_and_no_undo_takes_it_away() {
    let (mut game, [first, second, third]) = Rehearsal::acting(json!({"bank_seconds": DAY}));
    game.waste(first);
    game.wait(10 * HOUR);
    agree(&mut game, &[first, third], an_hour_more(second));
    assert_eq!(
        game.refusal(|tx| tx.undo(user(first))),
        ErrorKind::CannotUndo
    );
    game.waste(second);
    assert_eq!(game.seat(second)["bank_seconds"], 14 * HOUR);
    game.assert_replays();
}

#[test]
fn a_motion_to_pause_is_not_shown_once_its_time_has_passed() {
    let mut game = Rehearsal::drafting(2, daily());
    let motion = pause(&game, HOUR);
    agree(&mut game, &[0], motion);
    for (seconds, shown) in [(HOUR - 1, 1), (1, 0)] {
        game.pass_time(seconds);
        let mut summary = game.summary();
        summary.drop_lapsed_motions(game.now);
        assert_eq!(summary.motions.len(), shown);
    }
}
