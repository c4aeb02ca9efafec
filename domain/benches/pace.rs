//! How many days a four-seat game takes when everybody visits once a day, without and with plans.
//! `docs/plans.md` has the method and the figures.

use jiff::{SignedDuration, Timestamp};
use parvis_domain::internal::{AnyRuleset, PlanRequest, Proposal, Rehearsal, Step, catalog};
use serde_json::{Value, json};
use sha2::{Digest, Sha256};
use uuid::Uuid;

const GAMES: u32 = 20;
const PLAYERS: [Uuid; 4] = [
    Uuid::from_u128(1),
    Uuid::from_u128(2),
    Uuid::from_u128(3),
    Uuid::from_u128(4),
];
const MINUTES_A_DAY: i64 = 24 * 60;
const LONGEST_PLAN: usize = 64;

struct Venue {
    game: Rehearsal,
    /// Counts the random picks, so that no two share a seed.
    picks: u64,
}

impl Venue {
    fn open(title: &'static AnyRuleset, options: &Value, game: u32) -> Venue {
        let mut proposal = Proposal::new(title.built_in_components(), 4);
        proposal.options = options.clone();
        proposal.seed = Some(game.to_string());
        Venue {
            game: Rehearsal::full(&proposal).unwrap(),
            picks: u64::from(game) << 32,
        }
    }

    /// The user's next decision after these steps, with a second thought as its fallback.
    fn next_step(&mut self, user: Uuid, steps: &[Step]) -> Option<[Value; 2]> {
        let seeds = [2, 3].map(|ahead| (self.picks + ahead).to_string());
        let commands = self.game.suggest(user, steps, seeds)?;
        self.picks += 2;
        Some(commands)
    }

    /// Does all that the user can, and says whether that was anything.
    fn visit(&mut self, user: Uuid, plans: bool) -> bool {
        let seat = self.game.table.seat_of(user).unwrap();
        let mut acted = false;
        while let Some(prompt) = self.game.prompt(seat) {
            let [command, _] = self.next_step(user, &[]).unwrap();
            self.game
                .request(|sitting| sitting.turn(user, &prompt, &[command], None))
                .unwrap();
            acted = true;
        }
        let planned = self
            .game
            .desk
            .plan(&self.game.table, user)
            .unwrap()
            .is_some_and(|plan| plan.is_in_force());
        if !plans || planned || self.game.table.has_ended() {
            return acted;
        }
        let mut plan = PlanRequest::default();
        while plan.steps.len() < LONGEST_PLAN
            && let Some([command, fallback]) = self.next_step(user, &plan.steps)
        {
            let step = json!({"command": command, "fallbacks": [fallback]});
            plan.steps.push(serde_json::from_value(step).unwrap());
        }
        self.game
            .request(|sitting| sitting.plan(user, &plan))
            .unwrap();
        acted || !plan.steps.is_empty()
    }
}

/// The days that one game takes, and the visits at which somebody did something.
fn play(title: &'static AnyRuleset, options: &Value, game: u32, plans: bool) -> (f64, f64) {
    let minute_of_day = |user: Uuid| {
        let hash = Sha256::digest(format!("{game}/{user}"));
        i64::from(u16::from_be_bytes([hash[0], hash[1]])) % MINUTES_A_DAY
    };
    let mut habits = PLAYERS.map(|user| (minute_of_day(user), user));
    habits.sort_unstable();
    let mut venue = Venue::open(title, options, game);
    let mut visits = 0.0;
    for (day, (minute, user)) in (0..).flat_map(|day| habits.map(|habit| (day, habit))) {
        let minutes = day * MINUTES_A_DAY + minute;
        venue.game.now = Timestamp::UNIX_EPOCH + SignedDuration::from_mins(minutes);
        visits += f64::from(u8::from(venue.visit(user, plans)));
        if venue.game.table.has_ended() {
            return (minutes as f64 / MINUTES_A_DAY as f64, visits);
        }
    }
    unreachable!("the days do not run out")
}

fn measure(title: &'static AnyRuleset, options: &Value) -> Value {
    let [without, with] = [false, true].map(|plans| {
        let games = (0..GAMES).map(|game| play(title, options, game, plans));
        let (days, visits) = games.fold((0.0, 0.0), |sum, game| (sum.0 + game.0, sum.1 + game.1));
        [days, visits].map(|total: f64| (total / f64::from(GAMES) * 10.0).round() / 10.0)
    });
    let (id, share) = (title.id(), 100.0 * with[0] / without[0]);
    println!(
        "{id} {options}: {} days without plans, {} with ({share:.0}%)",
        without[0], with[0]
    );
    json!({
        "days_without_plans": without[0],
        "days_with_plans": with[0],
        "visits_without_plans": without[1],
        "visits_with_plans": with[1],
    })
}

fn main() {
    let mut figures = json!({});
    for title in catalog::all() {
        figures[title.id()] = measure(title, &json!({}));
    }
    let orleans = catalog::find("orleans").unwrap();
    figures["orleans-with-plague"] = measure(orleans, &json!({"plague": true}));
    println!("{figures}");
}
