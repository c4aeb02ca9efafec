//! Each plot card's effect, and when it cannot be played.

use super::scene::*;

fn holding(name: &str) -> Table {
    table().hand(A, &[name])
}

#[test]
fn fat_purse_takes_three_coins_and_is_discarded() {
    let t = holding("Fat Purse").plot("Fat Purse");
    assert_eq!((t.of(A).coins, t.of(A).hand.len()), (3, 0));
    assert_eq!(t.game.discards, Cards::from_iter([t.card("Fat Purse")]));
}

#[test]
fn protection_money_counts_neighbourhoods_but_not_lines() {
    let t = holding("Protection Money")
        .controls(A, &[TAV, HAL])
        .lines(A, &[1]);
    assert_eq!(t.plot("Protection Money").of(A).coins, 3);
}

#[test]
fn shakedown_robs_an_opponent_with_most_renown() {
    let start = holding("Shakedown")
        .coins(B, 5)
        .coins(C, 1)
        .lines(A, &[1, 2]);
    assert_eq!(
        start.clone().lines(B, &[1]).plot("Shakedown").purses(),
        [2, 3, 1]
    );
    let tied = start.plot("Shakedown");
    assert_eq!(tied.legal(), [Rob { seat: B }, Rob { seat: C }]);
    assert_eq!(tied.play(Rob { seat: C }).purses(), [1, 5, 0]);
}

#[test]
fn bribe_cuts_a_lines_price_for_this_turn() {
    let t = holding("Bribe").plot("Bribe").place(Henchman, HAL.spot(3));
    assert_eq!(t.legal(), [BuyLine { line: 1 }, EndTurn]);
    assert_eq!(t.clone().play(BuyLine { line: 1 }).of(A).coins, 0);
    assert_eq!(t.play(EndTurn).turn_of(A).game.price(1), 4);
}

#[test]
fn press_gang_shows_two_rogues_and_returns_those_not_kept() {
    let t = holding("Press Gang").controls(B, &[TAV]).plot("Press Gang");
    let offer = t.view(A).turn.recruits.unwrap();
    assert_eq!((offer.len(), t.view(B).turn.recruits), (2, None));
    let kept = t.clone().play(keep(Beggar));
    assert_eq!(kept.of(A).reserve, rogues([Henchman, Henchman, offer[0]]));
    assert_eq!((kept.view(A).bag_size, kept.view(A).seine_size), (11, 1));
    assert_eq!(kept.of(B).coins, 0);
    let view = t.play(RejectRecruits).view(A);
    assert_eq!((view.bag_size, view.seine_size), (12, 0));
}

#[test]
fn press_gang_needs_a_reserve_and_a_rogue_in_the_bag() {
    let t = holding("Press Gang").crowd(TAV, &[(A, Henchman), (A, Henchman)]);
    assert!(!t.with(HAL.spot(1), A, Beggar).can_plot("Press Gang"));
    let mut t = holding("Press Gang");
    t.game.player_mut(B).drowned = t.game.bag.minus(rogues([Brute]));
    t.game.bag = rogues([Brute]);
    assert_eq!(
        t.clone().plot("Press Gang").game.recruits(),
        rogues([Brute])
    );
    t.game.bag = Rogues::EMPTY;
    assert!(!t.can_plot("Press Gang"));
}

#[test]
fn informer_shows_one_neighbourhood_to_its_player_alone() {
    let t = holding("Informer")
        .with(TAV.spot(1), B, Brute)
        .with(HAL.spot(1), B, Henchman);
    let t = t.plot("Informer").play(Spy { neighbourhood: TAV });
    assert_eq!((t.face(A, TAV.spot(1)), t.of(A).coins), (Some(Brute), 1));
    assert_eq!(
        (t.face(A, HAL.spot(1)), t.face(C, TAV.spot(1))),
        (None, None)
    );
}

#[test]
fn back_alley_moves_ones_own_rogue_for_no_reward() {
    let t = holding("Back Alley").with(TAV.spot(1), B, Henchman);
    assert!(!t.can_plot("Back Alley"));
    let t = t.with(HAL.spot(1), A, Beggar).plot("Back Alley");
    assert!(!t.allows(move_rogue(TAV.spot(1), CHA.spot(3))));
    let t = t.play(move_rogue(HAL.spot(1), CHA.spot(3)));
    assert_eq!((t.at(CHA.spot(3)), t.of(A).coins), (Some((A, Beggar)), 0));
    assert_eq!(t.game.step, Step::Place);
}

#[test]
fn switcheroo_exchanges_any_two_rogues() {
    let t = holding("Switcheroo").with(TAV.spot(3), B, Henchman);
    assert!(!t.can_plot("Switcheroo"));
    let t = t
        .with(HAL.spot(3), C, Beggar)
        .with(CHA.spot(1), A, Beggar)
        .plot("Switcheroo");
    assert_eq!(t.legal().len(), 3);
    let (first, second) = (TAV.spot(3), HAL.spot(3));
    let t = t.play(Swap { first, second });
    assert_eq!(
        (t.at(first), t.at(second)),
        (Some((C, Beggar)), Some((B, Henchman)))
    );
    assert_eq!((t.purses(), t.face(A, first)), ([0, 0, 0], None));
}

#[test]
fn night_watch_sends_a_rogue_home_unseen() {
    assert!(!holding("Night Watch").can_plot("Night Watch"));
    let t = holding("Night Watch")
        .with(TAV.spot(1), B, Brute)
        .plot("Night Watch");
    assert_eq!((t.at(TAV.spot(1)), t.of(B).reserve[Brute]), (None, 1));
    assert!(!t.view(A).players[B].known_rogues.contains(&Brute));
}

#[test]
fn brawl_causes_a_standoff_at_the_end_of_the_turn() {
    assert!(!holding("Brawl").can_plot("Brawl"));
    let t = holding("Brawl").with(GCM.spot(3), B, Beggar).plot("Brawl");
    assert_eq!(t.controller(GCM), None);
    let t = t.place(Henchman, GCM.spot(2)).play(EndTurn);
    assert_eq!(t.controller(GCM), Some(A));
}

#[test]
fn hidden_blades_adds_one_to_each_standoff_that_its_player_is_in() {
    let winner = |rogues: &[(Seat, Rogue)]| {
        let t = holding("Hidden Blades").crowd(HAL, rogues);
        t.plot("Hidden Blades").resolve(HAL).controller(HAL)
    };
    assert_eq!(winner(&[(B, Henchman), (A, Henchman)]), Some(A));
    assert_eq!(winner(&[(B, Brute), (A, Henchman), (A, Beggar)]), Some(B));
    assert_eq!(winner(&[(B, Beggar), (C, Beggar)]), Some(B));
}

#[test]
fn procession_advances_an_unlocked_king_one_to_three() {
    let t = holding("Procession").plot("Procession");
    assert_eq!(t.legal(), [1, 2, 3].map(|steps| AdvanceKing { steps }));
    assert_eq!(t.play(AdvanceKing { steps: 3 }).game.king, 3);
    let t = holding("Procession")
        .king(2)
        .plot("Procession")
        .play(AdvanceKing { steps: 3 });
    assert_eq!(t.place(Henchman, GCM.spot(1)).game.king, 4);
    let t = holding("Procession").king(3).place(Henchman, GCM.spot(1));
    assert!(!t.can_plot("Procession"));
}
