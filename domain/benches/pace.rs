//! How many days a four-seat game takes when everybody visits once a day, without and with plans.
//! `docs/plans.md` has the method and the figures.

use jiff::{SignedDuration, Timestamp};
use parvis_domain::internal::catalog;
use parvis_domain::internal::decide::Proposal;
use parvis_domain::internal::engine::AnyRuleset;
use parvis_domain::internal::ids::UserId;
use parvis_domain::internal::plans::{PlanRequest, Step};
use parvis_domain::internal::testing::{Rehearsal, user};
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

const GAMES: u32 = 20;
const MINUTES_A_DAY: i64 = 24 * 60;
const MAX_PLAN_STEPS: usize = 64;

struct Club {
    game: Rehearsal,
    /// Counts the random picks, so that no two share a seed.
    picks: u64,
}

impl Club {
    fn open(ruleset: &'static AnyRuleset, options: &Value, game: u32) -> Club {
        let mut proposal = Proposal::new(ruleset.built_in_components(), 4);
        proposal.options = options.clone();
        proposal.seed = Some(game.to_string());
        Club {
            game: Rehearsal::full(&proposal),
            picks: u64::from(game) << 32,
        }
    }

    /// The user's next decision after these steps, with a second thought as its fallback.
    fn next_step(&mut self, user: UserId, steps: &[Step]) -> Option<[Value; 2]> {
        let seeds = [2, 3].map(|ahead| (self.picks + ahead).to_string());
        let commands = self.game.suggest(user, steps, seeds)?;
        self.picks += 2;
        Some(commands)
    }

    /// Does all that the user can, and says whether that was anything.
    fn visit(&mut self, user: UserId, plans: bool) -> bool {
        let seat = self.game.table.seat_of(user).unwrap();
        let mut acted = false;
        while let Some(prompt) = self.game.prompt(seat.0) {
            let [command, _] = self.next_step(user, &[]).unwrap();
            self.game
                .request(|tx| tx.turn(user, &prompt, &[command], None))
                .unwrap();
            acted = true;
        }
        let planned = self
            .game
            .instructions
            .plan(&self.game.table, user)
            .unwrap()
            .is_some_and(|plan| plan.is_in_force());
        if !plans || planned || self.game.table.has_ended() {
            return acted;
        }
        let mut plan = PlanRequest::default();
        while plan.steps.len() < MAX_PLAN_STEPS
            && let Some([command, fallback]) = self.next_step(user, &plan.steps)
        {
            let step = json!({"command": command, "fallbacks": [fallback]});
            plan.steps.push(serde_json::from_value(step).unwrap());
        }
        self.game.request(|tx| tx.plan(user, &plan)).unwrap();
        acted || !plan.steps.is_empty()
    }
}

/// The days that one game takes, and the visits at which somebody did something.
fn play(ruleset: &'static AnyRuleset, options: &Value, game: u32, plans: bool) -> (f64, f64) {
    let minute_of_day = |user: UserId| {
        let hash = Sha256::digest(format!("{game}/{user}"));
        i64::from(u16::from_be_bytes([hash[0], hash[1]])) % MINUTES_A_DAY
    };
    let mut habits = [0, 1, 2, 3]
        .map(user)
        .map(|user| (minute_of_day(user), user));
    habits.sort_unstable();
    let mut club = Club::open(ruleset, options, game);
    let mut visits = 0.0;
    for (day, (minute, user)) in (0..).flat_map(|day| habits.map(|habit| (day, habit))) {
        let minutes = day * MINUTES_A_DAY + minute;
        club.game.now = Timestamp::UNIX_EPOCH + SignedDuration::from_mins(minutes);
        visits += f64::from(u8::from(club.visit(user, plans)));
        if club.game.table.has_ended() {
            return (minutes as f64 / MINUTES_A_DAY as f64, visits);
        }
    }
    unreachable!("the days do not run out")
}

fn measure(ruleset: &'static AnyRuleset, options: &Value) -> Value {
    let [without, with] = [false, true].map(|plans| {
        let games = (0..GAMES).map(|game| play(ruleset, options, game, plans));
        let (days, visits) = games.fold((0.0, 0.0), |sum, game| (sum.0 + game.0, sum.1 + game.1));
        [days, visits].map(|total: f64| (total / f64::from(GAMES) * 10.0).round() / 10.0)
    });
    let (id, share) = (ruleset.id(), 100.0 * with[0] / without[0]);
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
    for ruleset in catalog::all() {
        figures[ruleset.id()] = measure(ruleset, &json!({}));
    }
    let orleans = catalog::find("orleans").unwrap();
    figures["orleans-with-plague"] = measure(orleans, &json!({"plague": true}));
    println!("{figures}");
}
