use serde_json::Value;

use super::venue::*;
use crate::internal::*;

#[test]
fn a_bot_finishes_for_whoever_resigns_and_they_rank_last() {
    let mut venue = Venue::drafting(2, Value::Null);
    venue.request(|s| s.resign(user(0))).unwrap();
    assert_eq!(venue.prompt(0), None);
    while !venue.table.has_ended() {
        venue.let_bots_play();
        if venue.prompt(1).is_some() {
            venue.play(1, venue.commands(1).len() - 1);
        }
    }
    assert_eq!(
        venue.table.outcome().unwrap().winners,
        [Seat(0)],
        "seat 1 played every card for nothing"
    );
    let ranks: Vec<_> = venue
        .table
        .standings()
        .unwrap()
        .iter()
        .map(|s| (s.user, s.rank))
        .collect();
    assert_eq!(ranks, [(user(0), 2), (user(1), 1)]);
}

#[test]
fn a_game_is_aborted_only_while_all_who_play_agree() {
    let mut venue = Venue::drafting(3, Value::Null);
    venue
        .request(|s| {
            s.vote(user(0), true)?
                .vote(user(1), true)?
                .vote(user(0), false)?
                .vote(user(2), true)
        })
        .unwrap();
    assert_eq!(venue.table.status(), Status::Running);
    venue.request(|s| s.vote(user(0), true)).unwrap();
    assert_eq!(venue.game(0)["abort_reason"], "agreed");
    assert_eq!((venue.prompt(0), venue.table.standings()), (None, None));
    assert_eq!(venue.send(0, &[]).unwrap_err().reason, Reason::WrongStatus);
}

#[test]
fn a_substitute_gets_the_seat_its_secrets_and_its_clock() {
    let mut venue = Venue::drafting(3, serde_json::json!({"per_turn_seconds": DAY}));
    venue.wait(HOUR);
    let commands = venue.commands(0);
    assert_eq!(
        venue.refusal(|s| s.substitute(user(1), Seat(0), user(0))),
        Reason::AlreadySeated
    );
    assert_eq!(
        venue.refusal(|s| s.substitute(user(7), Seat(0), user(1))),
        Reason::SeatTaken
    );
    venue
        .request(|s| s.substitute(user(7), Seat(0), user(0)))
        .unwrap();
    assert_eq!(venue.told(7), [NoticeKind::TurnReady { for_people: true }]);
    assert_eq!(
        (venue.commands(0), venue.seconds_left(0)),
        (commands, 23 * HOUR)
    );
    assert_eq!(venue.table.seat_of(user(0)), None);
    assert_eq!(
        venue.refusal(|s| s.substitute(user(0), Seat(1), user(1))),
        Reason::AlreadySeated
    );
}
