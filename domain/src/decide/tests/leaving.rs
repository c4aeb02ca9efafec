use super::*;

#[test]
fn a_bot_finishes_for_whoever_resigns_and_they_rank_last() {
    let mut rehearsal = Rehearsal::drafting(2, Value::Null);
    rehearsal.request(|s| s.resign(user(0))).unwrap();
    assert_eq!(rehearsal.prompt(0), None);
    while !rehearsal.table.has_ended() {
        rehearsal.let_bots_play();
        if rehearsal.prompt(1).is_some() {
            rehearsal.play(1, rehearsal.commands(1).len() - 1);
        }
    }
    assert_eq!(
        rehearsal.table.outcome().unwrap().winners,
        [Seat(0)],
        "seat 1 played every card for nothing"
    );
    assert_eq!(rehearsal.ranks().unwrap(), [(1, 1), (0, 2)]);
    let told = rehearsal.game(1)["you"].to_string();
    assert!(
        told.contains("But Seat 0 had left the game to a bot, so the win goes to Seat 1."),
        "{told}"
    );
}

#[test]
fn a_game_is_aborted_only_while_all_who_play_agree() {
    let mut rehearsal = Rehearsal::drafting(3, Value::Null);
    rehearsal
        .request(|s| {
            s.vote(user(0), true)?
                .vote(user(1), true)?
                .vote(user(0), false)?
                .vote(user(2), true)
        })
        .unwrap();
    assert_eq!(rehearsal.table.status(), Status::Running);
    rehearsal.request(|s| s.vote(user(0), true)).unwrap();
    assert_eq!(rehearsal.game(0)["abort_reason"], "agreed");
    assert_eq!((rehearsal.prompt(0), rehearsal.ranks()), (None, None));
    assert_eq!(
        rehearsal.send(0, &[]).unwrap_err().kind,
        ErrorKind::WrongStatus
    );
}

#[test]
fn a_substitute_gets_the_seat_its_secrets_and_its_clock() {
    let mut rehearsal = Rehearsal::drafting(3, serde_json::json!({"per_turn_seconds": DAY}));
    rehearsal.wait(HOUR);
    let commands = rehearsal.commands(0);
    assert_eq!(
        rehearsal.refusal(|s| s.substitute(user(1), Seat(0), user(0))),
        ErrorKind::AlreadySeated
    );
    assert_eq!(
        rehearsal.refusal(|s| s.substitute(user(7), Seat(0), user(1))),
        ErrorKind::SeatTaken
    );
    rehearsal
        .request(|s| s.substitute(user(7), Seat(0), user(0)))
        .unwrap();
    assert_eq!(
        rehearsal.told(7),
        [NoticeKind::TurnReady { for_people: true }]
    );
    assert_eq!(
        (rehearsal.commands(0), rehearsal.seconds_left(0)),
        (commands, 23 * HOUR)
    );
    assert_eq!(rehearsal.table.seat_of(user(0)), None);
    assert_eq!(
        rehearsal.refusal(|s| s.substitute(user(0), Seat(1), user(1))),
        ErrorKind::AlreadySeated
    );
}
