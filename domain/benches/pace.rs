//! How many days a four-seat game takes when everybody visits once a day, without and with plans,
//! and what planning costs in points. `docs/plans.md` has the method and the figures.
//! Name games to run only those: `cargo bench -p parvis-domain --bench pace -- notre-dame`

use std::thread;

use jiff::{SignedDuration, Timestamp};
use parvis_domain::internal::catalog;
use parvis_domain::internal::decide::Proposal;
use parvis_domain::internal::engine::AnyRuleset;
use parvis_domain::internal::ids::UserId;
use parvis_domain::internal::plans::PlanRequest;
use parvis_domain::internal::testing::{Rehearsal, user};
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

const GAMES: u32 = 20;
/// Scores vary far more than days do.
const CONTESTS: u32 = 60;
const THREADS: u32 = 2;
const MINUTES_A_DAY: i64 = 24 * 60;

#[derive(Clone, Copy, PartialEq)]
enum Player {
    /// Chooses as `strong` does, and never plans.
    Patient,
    /// The same, but plans what it would also choose on seeing the real position.
    Careful,
    /// Follows its hunches, and plans all that it can.
    Hasty,
}

struct Title {
    ruleset: &'static AnyRuleset,
    options: Value,
}

struct Played {
    days: f64,
    /// Those at which somebody sent a turn or a plan.
    visits: f64,
    /// By user.
    scores: [i32; 4],
}

/// Does all that the user can, and says whether that was anything.
fn visit(game: &mut Rehearsal, user: UserId, player: Player, seed: &str) -> bool {
    let seat = game.table.seat_of(user).unwrap();
    // Whatever is left of the last plan, a new one is made from what is known now.
    game.request(|tx| tx.plan(user, &PlanRequest::default()))
        .unwrap();
    let mut acted = false;
    while let Some(prompt) = game.prompt(seat.0) {
        let seed = format!("{seed}/{prompt}");
        let command = match player {
            Player::Hasty => game.suggest(seat, &seed),
            Player::Patient | Player::Careful => game.think(seat, &seed),
        };
        game.request(|tx| tx.turn(user, &prompt, &[command], None))
            .unwrap();
        acted = true;
    }
    let plan = match player {
        _ if game.table.has_ended() => return acted,
        Player::Patient => return acted,
        Player::Careful => game.careful_plan(seat, seed),
        Player::Hasty => game.hasty_plan(seat, seed),
    };
    game.request(|tx| tx.plan(user, &plan)).unwrap();
    acted || !plan.steps.is_empty()
}

fn play(title: &Title, number: u32, players: [Player; 4]) -> Played {
    let minute_of_day = |user: UserId| {
        let hash = Sha256::digest(format!("{number}/{user}"));
        i64::from(u16::from_be_bytes([hash[0], hash[1]])) % MINUTES_A_DAY
    };
    let mut habits = [0, 1, 2, 3].map(|index| (minute_of_day(user(index)), index));
    habits.sort_unstable();
    let mut proposal = Proposal::new(title.ruleset.built_in_components(), 4);
    (proposal.options, proposal.seed) = (title.options.clone(), Some(number.to_string()));
    let mut game = Rehearsal::full(&proposal);
    let mut visits = 0.0;
    for (day, (minute, index)) in (0..).flat_map(|day| habits.map(|habit| (day, habit))) {
        let minutes = day * MINUTES_A_DAY + minute;
        game.now = Timestamp::UNIX_EPOCH + SignedDuration::from_mins(minutes);
        let (player, seed) = (players[usize::from(index)], format!("{number}/{minutes}"));
        visits += f64::from(u8::from(visit(&mut game, user(index), player, &seed)));
        if let Some(outcome) = game.table.outcome() {
            let score = |index| outcome.scores[game.table.seat_of(user(index)).unwrap()];
            return Played {
                days: minutes as f64 / MINUTES_A_DAY as f64,
                visits,
                scores: [0, 1, 2, 3].map(score),
            };
        }
    }
    unreachable!("the days do not run out")
}

fn play_many(title: &Title, games: u32, players: [Player; 4]) -> Vec<Played> {
    thread::scope(|scope| {
        let share = |first| {
            let numbers = (first..games).step_by(THREADS as usize);
            scope.spawn(move || Vec::from_iter(numbers.map(|n| play(title, n, players))))
        };
        let shares: Vec<_> = (0..THREADS).map(share).collect();
        let played = shares.into_iter().map(|share| share.join().unwrap());
        played.flatten().collect()
    })
}

fn mean(values: impl ExactSizeIterator<Item = f64>) -> f64 {
    let count = values.len() as f64;
    values.sum::<f64>() / count
}

fn rounded(value: f64, places: i32) -> f64 {
    (value * 10_f64.powi(places)).round() / 10_f64.powi(places)
}

/// Two careful planners at a table with two equals who never plan.
fn contest(title: &Title) -> Value {
    use Player::{Careful, Patient};
    let games = play_many(title, CONTESTS, [Careful, Careful, Patient, Patient]);
    let lead = |Played { scores: s, .. }: &Played| f64::from(s[0] + s[1] - s[2] - s[3]) / 2.0;
    let mean_lead = mean(games.iter().map(lead));
    let variance = mean(games.iter().map(|game| (lead(game) - mean_lead).powi(2)));
    let of_the_patient = |game: &Played| f64::from(game.scores[2] + game.scores[3]) / 2.0;
    json!({
        "score_without_plans": rounded(mean(games.iter().map(of_the_patient)), 2),
        "careful_lead": rounded(mean_lead, 2),
        "careful_lead_95": rounded(1.96 * (variance / f64::from(CONTESTS - 1)).sqrt(), 2),
    })
}

fn measure(title: &Title) -> Value {
    let mut figures = contest(title);
    for (player, key) in [
        (Player::Patient, "without_plans"),
        (Player::Careful, "careful"),
        (Player::Hasty, "with_plans"),
    ] {
        let games = play_many(title, GAMES, [player; 4]);
        figures[format!("days_{key}")] = rounded(mean(games.iter().map(|g| g.days)), 1).into();
        figures[format!("visits_{key}")] = rounded(mean(games.iter().map(|g| g.visits)), 1).into();
    }
    figures
}

fn main() {
    let named: Vec<_> = std::env::args().skip(1).collect();
    let named: Vec<_> = named.iter().filter(|name| !name.starts_with('-')).collect();
    let plain = catalog::all()
        .iter()
        .map(|game| (game.id(), game, json!({})));
    let orleans = catalog::find("orleans").unwrap();
    let plague = ("orleans-with-plague", orleans, json!({"plague": true}));
    let mut figures = json!({});
    for (name, ruleset, options) in plain.chain([plague]) {
        if named.is_empty() || named.iter().any(|wanted| *wanted == name) {
            figures[name] = measure(&Title { ruleset, options });
            eprintln!("{name}: {}", figures[name]);
        }
    }
    println!("{figures}");
}
