use super::*;

fn seating(rehearsal: &Rehearsal) -> Vec<Option<Seat>> {
    (0..4)
        .map(|number| rehearsal.table.seat_of(user(number)))
        .collect()
}

#[test]
fn the_game_starts_when_full_and_everybody_is_told() {
    let mut rehearsal = Rehearsal::open(&proposal("notre-dame", 2)).unwrap();
    assert_eq!(rehearsal.table.status(), Status::Open);
    assert_eq!(
        rehearsal.refusal(|s| s.join(user(0), None)),
        ErrorKind::AlreadySeated
    );
    assert_eq!(
        rehearsal.refusal(|s| s.join(user(1), Some(Seat(0)))),
        ErrorKind::SeatTaken
    );
    assert_eq!(
        rehearsal.refusal(|s| s.join(user(1), Some(Seat(2)))),
        ErrorKind::Invalid
    );
    rehearsal.request(|s| s.join(user(1), None)).unwrap();
    for seat in 0..2 {
        assert_eq!(
            rehearsal.told(seat),
            [
                NoticeKind::GameStarted,
                NoticeKind::TurnReady { for_people: true }
            ]
        );
    }
    assert_eq!(
        rehearsal.refusal(|s| s.join(user(2), None)),
        ErrorKind::SeatTaken
    );
}

#[test]
fn each_players_entropy_changes_the_seed() {
    let seed = |entropy: [&str; 2]| {
        let mut proposal = proposal("notre-dame", 2);
        proposal.start_when_full = false;
        let mut rehearsal = Rehearsal::full(&proposal);
        rehearsal
            .request(|s| {
                s.add_entropy(user(0), entropy[0])?
                    .add_entropy(user(1), entropy[1])
            })
            .unwrap();
        assert_eq!(
            rehearsal.refusal(|s| s.start(user(1))),
            ErrorKind::NotCreator
        );
        rehearsal.request(|s| s.start(user(0))).unwrap();
        assert_eq!(
            rehearsal.refusal(|s| s.add_entropy(user(0), "late")),
            ErrorKind::WrongStatus
        );
        rehearsal.table.seed()
    };
    assert_eq!(seed(["ab", "c"]), seed(["ab", "c"]));
    for other in [["ab", "d"], ["x", "c"], ["a", "bc"]] {
        assert_ne!(seed(["ab", "c"]), seed(other));
    }
}

#[test]
fn a_chosen_seed_fixes_deal_and_seating_and_is_labelled() {
    let start = |seed: u32| {
        let mut proposal = proposal("notre-dame", 4);
        (proposal.seating, proposal.seed) = (Seating::Random, Some(seed.to_string()));
        Rehearsal::full(&proposal)
    };
    let (one, again) = (start(1), start(1));
    assert_eq!(
        (seating(&one), one.game(2)),
        (seating(&again), again.game(2))
    );
    assert!((2..8).any(|seed| seating(&start(seed)) != seating(&one)));
    assert_eq!(
        (&one.game(0)["seeded"], &one.game(0)["rated"]),
        (&json!(true), &json!(false))
    );
}

#[test]
fn leaving_frees_a_seat_and_the_creator_leaving_cancels() {
    let mut rehearsal = Rehearsal::open(&proposal("notre-dame", 3)).unwrap();
    rehearsal
        .request(|s| s.join(user(1), None)?.leave(user(1)))
        .unwrap();
    assert_eq!(rehearsal.table.seat_of(user(1)), None);
    rehearsal
        .request(|s| s.join(user(2), None)?.leave(user(0)))
        .unwrap();
    assert_eq!(rehearsal.game(1)["abort_reason"], "cancelled");
    assert_eq!(rehearsal.told(2), [NoticeKind::GameEnded]);
}

#[test]
fn an_open_table_expires_after_30_days() {
    let mut rehearsal = Rehearsal::open(&proposal("notre-dame", 3)).unwrap();
    rehearsal.wait(30 * DAY - 1);
    assert_eq!(rehearsal.table.status(), Status::Open);
    rehearsal.wait(1);
    assert_eq!(rehearsal.game(0)["abort_reason"], "expired");
    assert_eq!(due_at(&rehearsal.table, &rehearsal.instructions), None);
}

#[test]
fn coming_and_going_cannot_grow_the_log_without_end() {
    let mut rehearsal = Rehearsal::open(&proposal("notre-dame", 3)).unwrap();
    let refusal = (0..500).find_map(|_| {
        rehearsal
            .request(|s| s.join(user(1), None)?.leave(user(1)))
            .err()
    });
    assert_eq!(refusal.unwrap().kind, ErrorKind::LimitReached);
    rehearsal.request(|s| s.join(user(2), None)).unwrap();
}

#[test]
fn wrong_terms_are_refused_by_name() {
    let refusal = |change: &dyn Fn(&mut Proposal)| {
        let mut proposal = proposal("notre-dame", 3);
        change(&mut proposal);
        Rehearsal::open(&proposal).err().unwrap().detail
    };
    let clock = |clock: serde_json::Value| {
        refusal(&|p| p.clock = serde_json::from_value(clock.clone()).unwrap())
    };
    assert!(refusal(&|p| p.seats = 6).contains("2 to 5 seats"));
    assert!(refusal(&|p| p.bots = vec![Bot::Random; 3]).contains("at most 2 bots"));
    assert!(refusal(&|p| p.options = json!({"editon": "2007"})).contains("editon"));
    assert!(clock(json!({})).contains("either"));
    assert!(clock(json!({"per_turn_seconds": 0})).contains("1 second"));
    assert!(clock(json!({"bank_seconds": 60, "cap_seconds": 59})).contains("cap_seconds"));
}
