//! The draft, and what each seat knows of the cards.

use super::scene::*;

fn offer(game: &NotreDame, seat: u8) -> Vec<Card> {
    game.offer(Seat(seat)).collect()
}

fn hand(game: &NotreDame, seat: u8) -> Vec<Card> {
    game.unplayed(Seat(seat)).collect()
}

fn drafted(seats: u8) -> NotreDame {
    table(seats).play_until(|game| game.phase == Phase::Actions)
}

#[test]
fn a_hand_has_a_card_from_each_of_three_decks_or_two_own_with_two_seats() {
    let colours = |seats| {
        hand(&drafted(seats), 0)
            .iter()
            .map(|card| card.colour)
            .collect::<Vec<_>>()
    };
    assert_eq!(colours(5), [Red, Purple, Blue]);
    assert_eq!(colours(3), [Red, Green, Yellow]);
    assert_eq!(colours(2), [Red, Green, Red]);
}

#[test]
fn the_cards_not_kept_go_left() {
    let mut game = table(4);
    let drawn = offer(&game, 0);
    game.act(ME, Command::KeepCard { card: drawn[1] });
    game.act_anyhow(1);
    assert_eq!(offer(&game, 1), [drawn[0], drawn[2]]);
    game.act(Seat(1), Command::KeepCard { card: drawn[2] });
    let game = game.play_until(|game| game.phase == Phase::Actions);
    let received = [0, 1, 2].map(|seat| hand(&game, seat)[usize::from(seat)]);
    assert_eq!(received, [drawn[1], drawn[2], drawn[0]]);
}

#[test]
fn a_seat_goes_on_as_soon_as_its_own_neighbour_has_passed() {
    assert_eq!(after_picks(&[]).waiting_seats(), [0, 1, 2, 3]);
    assert_eq!(after_picks(&[1]).waiting_seats(), [0, 2, 3]);
    assert_eq!(after_picks(&[1, 0]).waiting_seats(), [1, 2, 3]);
    let game = after_picks(&[0, 1, 1, 2, 2]);
    assert_eq!((hand(&game, 1).len(), hand(&game, 2).len()), (2, 3));
    assert_eq!(game.waiting_seats(), [3]);
}

#[test]
fn nobody_sees_incoming_cards_before_passing() {
    let mut game = table(4);
    let before = offer(&game, 1);
    let journal = game.act_anyhow(0);
    let seen: Vec<_> = journal.seen_by(Viewer::Seat(Seat(1))).collect();
    assert_eq!(
        seen,
        [&Event::CardKept {
            seat: ME,
            card: None
        }]
    );
    assert_eq!(offer(&game, 1), before);
}

#[test]
fn a_pick_is_irreversible_exactly_when_it_shows_somebody_cards() {
    for seats in 2..=5 {
        for order in 0..20 {
            let mut stream = Seed::from_text("order").stream("picks", &[order]);
            let mut game = table(seats);
            while game.phase == Phase::Draft {
                let waiting = game.waiting_seats();
                let seat = Seat(waiting[stream.below(waiting.len())]);
                let command = game.choices_of(seat)[1];
                let (before, irreversible) = (game.clone(), game.irreversible(seat, &command));
                let journal = game.act(seat, command);
                let shown = journal
                    .seen_by(Viewer::All)
                    .any(|event| matches!(event, Event::CardsReceived { .. }));
                assert_eq!((irreversible, game.can_retract(seat)), (shown, !shown));
                if !shown {
                    let mut retracted = game.clone();
                    retracted.retract(seat, &mut Journal::silent());
                    assert_eq!(retracted, before);
                }
            }
        }
    }
}

#[test]
fn a_pick_can_be_retracted_until_either_neighbour_catches_up() {
    assert!(!after_picks(&[]).can_retract(ME));
    assert!(after_picks(&[0, 2]).can_retract(ME));
    assert!(!after_picks(&[0, 1]).can_retract(ME));
    assert!(!after_picks(&[0, 3]).can_retract(ME));
    assert!(after_picks(&[0, 1, 2, 3, 0, 2]).can_retract(ME));
    assert!(!after_picks(&[0, 1, 2, 3, 0, 1]).can_retract(ME));
}

#[test]
fn a_guess_keeps_what_the_seat_passed_but_not_where_it_went() {
    let game = drafted(4);
    let passed = |game: &NotreDame| [hand(game, 1)[1], hand(game, 2)[2]];
    let [first, second] = passed(&game);
    let mut guessed: Vec<_> = game
        .guesses(Viewer::Seat(ME))
        .map(|guess| passed(&guess))
        .collect();
    guessed.sort();
    guessed.dedup();
    assert_eq!(guessed.len(), 2);
    assert!(guessed.contains(&[first, second]) && guessed.contains(&[second, first]));
    for guess in game.guesses(Viewer::Seat(ME)) {
        assert_eq!(
            hand(&guess, 1)[2],
            hand(&game, 1)[2],
            "the second pass has one card"
        );
    }
}

#[test]
fn a_guess_never_deals_a_card_that_the_seat_saw_earlier_in_the_period() {
    let first_round = drafted(4);
    let mut seen = hand(&first_round, 0);
    seen.push(hand(&first_round, 1)[2]);
    let game = first_round.play_until(|game| game.phase == Phase::Hire);
    seen.extend(
        game.view(Viewer::Spectator)
            .players
            .into_iter()
            .flat_map(|player| player.played),
    );
    let game = game.play_until(|game| game.round == 2);
    for guess in game.guesses(Viewer::Seat(ME)) {
        let mut dealt = (0..4).flat_map(|seat| offer(&guess, seat));
        assert!(dealt.all(|card| !seen.contains(&card)));
    }
}

#[test]
fn a_fresh_future_keeps_every_hand_and_changes_the_decks() {
    let game = drafted(4);
    let mut fork = game.clone();
    fork.reshuffle(Seed::from_text("fork"));
    assert!((0..4).all(|seat| hand(&fork, seat) == hand(&game, seat)));
    assert_ne!(fork.decks, game.decks);
}
