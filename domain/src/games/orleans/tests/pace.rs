//! Standing orders and projections: what keeps a round to one visit.

use super::scene::*;
use crate::games::orleans::orders::{HarvestOrder, IndulgenceOrder, Orders, SweepOrder};
use crate::harness::deal;

fn answer(game: &Orleans, change: fn(&mut Orders)) -> Option<Command> {
    let mut orders = Orders::default();
    change(&mut orders);
    game.standing_answer(ME, &orders)
}

fn by_default(game: &Orleans) -> Option<Command> {
    answer(game, |_| {})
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
fn a_projection_runs_from_the_commit_through_the_event() {
    let mut game: Orleans = deal(4, options(false), "projection");
    game.market(&[Monk; 6])
        .goods(&[Grain])
        .during(Happening::Harvest);
    for command in [Fill { place: Village }, Fill { place: Ship }, Commit] {
        game.say(ME, command);
    }
    game.resample(Viewer::Seat(ME), Seed::from_text("guess"));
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
        PayCoins,
    ];
    for command in steps {
        assert_eq!(game.asked(), [ME]);
        game.say(ME, command);
    }
    assert!(!game.project(ME) && game.round == 1);
}

#[test]
fn a_seat_that_has_drawn_can_plan_before_the_others_draw() {
    let mut game = base(2);
    game.bag(&[Monk; 3])
        .swap_seats()
        .bag(&[Monk; 3])
        .end_round();
    game.say(ME, Draw { count: 3 });
    assert!(game.project(ME) && game.offers(Fill { place: Castle }));
}
