//! Standing orders and plan previews: what keeps a round to one visit.

use super::scene::*;
use crate::games::orleans::heuristics::orders::{
    HarvestOrder, IndulgenceOrder, Orders, RecallOrder, SweepOrder,
};
use crate::harness::{deal, deal_under, versions};

fn answer(game: &Orleans, change: fn(&mut Orders)) -> Option<Command> {
    let mut orders = Orders::default();
    change(&mut orders);
    game.standing_answer(ME, &orders)
}

fn by_default(game: &Orleans) -> Option<Command> {
    answer(game, |_| {})
}

/// Lets the default orders answer for everybody, as the table does after each turn.
fn follow_orders(game: &mut Orleans) {
    let ordered =
        |game: &Orleans, seat| Some((seat, game.standing_answer(seat, &Orders::default())?));
    while let Some((seat, command)) = game.waiting().iter().find_map(|seat| ordered(game, seat)) {
        game.say(seat, command);
    }
}

/// Plans each of the four own followers on a place that it does not complete.
fn spread_followers(game: &mut Orleans, seat: Seat) {
    let spread = [
        assign(OwnFarmer, Castle, 0),
        assign(OwnBoatman, FarmHouse, 0),
        assign(OwnCraftsman, University, 1),
        assign(OwnTrader, Wagon, 1),
        Commit,
    ];
    for command in spread {
        game.say(seat, command);
    }
}

const RECALL: Command = Recall {
    place: Castle,
    space: 0,
};

#[test]
fn a_seat_that_spread_its_followers_is_asked_to_recall_them() {
    for version in versions::<Orleans>() {
        let mut game: Orleans = deal_under(version, 2, options(false), "spread");
        spread_followers(&mut game, ME);
        for command in [Fill { place: Castle }, Commit] {
            game.say(YOU, command);
        }
        follow_orders(&mut game);
        game.say(YOU, Perform { place: Castle });
        follow_orders(&mut game);
        assert_eq!((game.round, game.asked()), (2, vec![ME]));
        game.say(ME, RECALL);
        game.say(ME, Draw { count: 0 });
        assert!(game.offers(assign(OwnFarmer, Wagon, 0)));
    }
}

#[test]
fn a_game_in_which_both_seats_spread_their_followers_waits_for_both() {
    for plague in [false, true] {
        let mut game: Orleans = deal(2, options(plague), "spread");
        for seat in [ME, YOU] {
            game.players[seat].plague.hand = Set::EMPTY;
            spread_followers(&mut game, seat);
        }
        follow_orders(&mut game);
        assert_eq!((game.round, game.asked()), (2, vec![ME, YOU]));
        assert!(game.allows(ME, &RECALL) && game.allows(YOU, &RECALL));
    }
}

#[test]
fn the_draw_is_made_unasked_only_as_far_as_the_recall_order_allows() {
    let if_short = |game: &Orleans| answer(game, |orders| orders.recall = RecallOrder::AskIfShort);
    let mut game = plague(2);
    game.bag(&[Knight; 4]).put(Village, &[Technology]).drawing();
    assert_eq!(by_default(&game), Some(Draw { count: 4 }));
    game.put(Castle, &[Farmer, Boatman]);
    assert_eq!(by_default(&game), None);
    assert_eq!(if_short(&game), Some(Draw { count: 4 }));
    assert_eq!(if_short(game.clone().step(RECALL)), None, "it has begun");
    game.bag(&[Knight, Knight, Knight, Corpse]);
    assert_eq!(if_short(&game), None, "a corpse is no follower");

    let mut game = plague(2);
    game.market(&[Knight; 8]).put(Castle, &[Doctor]).drawing();
    assert_eq!(by_default(&game), None, "the doctor needs no room");
}

#[test]
fn orders_clear_corpses_that_leave_no_room_for_a_recall() {
    let mut game = plague(2);
    game.put(Castle, &[Farmer]).market(&[Corpse; 8]);
    assert_eq!(by_default(game.aftermath()), Some(Sweep));
    assert_eq!(by_default(game.drawing()), Some(Trim));
    assert_eq!(by_default(game.step(Trim)), None);
    assert!(game.offers(RECALL));
}

#[test]
fn orders_trim_draw_and_sweep() {
    let mut game = plague(2);
    game.market(&[Corpse; 6]).bag(&[Farmer; 6]).drawing();
    assert_eq!(answer(&game, |orders| orders.draw_maximum = false), None);
    assert_eq!(
        answer(&game, |orders| orders.trim = false),
        Some(Draw { count: 2 })
    );
    assert_eq!(by_default(&game), Some(Trim));
    assert_eq!(by_default(game.step(Trim)), Some(Draw { count: 3 }));
    assert_eq!(by_default(game.aftermath()), Some(Sweep));
    assert_eq!(
        answer(&game, |orders| orders.sweep = SweepOrder::Never),
        Some(Decline)
    );
    assert_eq!(by_default(game.market(&[Corpse; 4])), Some(Decline));
    assert_eq!(
        answer(&game, |orders| orders.sweep = SweepOrder::Always),
        Some(Sweep)
    );
}

#[test]
fn orders_pay_harvests_torture_and_rats() {
    let mut game = plague(2);
    assert_eq!(
        by_default(game.goods(&[Wine, Cheese]).event(Happening::Drought)),
        Some(GiveGood { good: Cheese })
    );
    assert_eq!(
        answer(&game, |orders| orders.harvest = HarvestOrder::Coins),
        Some(PayCoins)
    );
    assert_eq!(
        answer(&game, |orders| orders.harvest = HarvestOrder::Ask),
        None
    );
    assert_eq!(by_default(game.owe(7)), Some(give_up(Item::UnbuiltStation)));
    game.me().unbuilt_stations = 5;
    assert_eq!(by_default(&game), None);
    game.round = 14;
    assert_eq!(by_default(&game), Some(give_up(Item::UnbuiltStation)));
    game.bag(&[Farmer, Knight, Knight]).event(Happening::Rats);
    assert_eq!(
        by_default(&game),
        Some(give_up(Item::Follower {
            follower: Follower::Knight
        }))
    );
}

#[test]
fn orders_close_indulgence_windows_but_never_donate() {
    let (donation, trigger) = (Indulgence::DonateThreeCoins, Indulgence::BuildInBlois);
    let mut game = plague(2);
    assert_eq!(by_default(game.hand(&[donation, trigger]).turn()), None);
    game.me().merchant = Town::Blois;
    assert_eq!(
        by_default(game.staff(Guildhall).act(Guildhall)),
        Some(PlayIndulgence { card: trigger })
    );
    assert_eq!(
        by_default(game.step(PlayIndulgence { card: trigger })),
        Some(KeepIndulgences)
    );
    assert_eq!(
        answer(&game, |orders| orders.indulgences =
            IndulgenceOrder::AskIfPlayable),
        None
    );
    game.round = 18;
    assert_eq!(
        by_default(game.event(Happening::PlaguesEnd)),
        None,
        "the last chance"
    );
    assert_eq!(by_default(game.coins(0)), Some(KeepIndulgences));
}

#[test]
fn an_idle_pass_tells_nothing_of_the_hand() {
    use Indulgence::{DonateBrocade, DonateThreeCoins, VisitLoches};
    let idle = |card, coins| by_default(plague(2).hand(&[card]).coins(coins).turn());
    for card in [DonateThreeCoins, DonateBrocade] {
        assert_eq!([3, 2].map(|coins| idle(card, coins)), [None, Some(Pass)]);
    }
    assert_eq!(idle(VisitLoches, 3), Some(Pass), "deck B has no donation");

    let mut game = plague(2);
    game.hand(&[DonateBrocade]).turn();
    assert_eq!(
        by_default(game.clone().during(Happening::Holiday)),
        Some(Pass)
    );
    game.players[YOU].plague.played.insert(DonateThreeCoins);
    assert_eq!(by_default(&game), Some(Pass), "the suspect card lies open");
}

#[test]
fn an_order_can_place_drawn_followers() {
    let mut game = base(2);
    game.put(Castle, &[Farmer, Boatman])
        .staff(Bathhouse)
        .bag(&[Trader, Knight])
        .act(Bathhouse);
    assert_eq!(by_default(&game), None);
    assert_eq!(
        answer(&game, |orders| orders.place_drawn = true),
        Some(assign(Trader, Castle, 2))
    );
}

#[test]
fn a_plan_preview_runs_from_the_commit_through_the_event() {
    let mut game: Orleans = deal(4, options(false), "preview");
    game.market(&[Monk; 6])
        .goods(&[Grain, Wine])
        .during(Happening::Harvest);
    for command in [Fill { place: Village }, Fill { place: Ship }, Commit] {
        game.say(ME, command);
    }
    game.resample(Viewer::Seat(ME), Seed::from_text("guess"));
    game.isolate(ME);
    assert!(game.project(ME));
    let steps = [
        Perform { place: Village },
        Recruit {
            follower: Follower::Craftsman,
        },
        Pass,
        Install {
            place: Castle,
            space: 0,
        },
        GiveGood { good: Wine },
    ];
    for command in steps {
        assert_eq!(game.asked(), [ME]);
        game.say(ME, command);
    }
    assert_eq!((game.asked(), game.round), (vec![], 1));
    assert!(game.project(ME) && game.round == 2);
}

#[test]
fn a_seat_that_has_drawn_can_plan_before_the_others_draw() {
    let mut game = base(2);
    game.bag(&[Monk; 3])
        .swap_seats()
        .bag(&[Monk; 3])
        .end_round();
    game.say(ME, Draw { count: 3 });
    game.isolate(ME);
    assert!(game.project(ME) && game.offers(Fill { place: Castle }));
}
