//! How many days a four-seat game takes when everybody visits once a day, without and with plans.
//! `docs/plans.md` has the method and the figures.

use jiff::{SignedDuration, Timestamp};
use parvis_domain::{
    Change, Choice, Desk, People, PlanRequest, Proposal, Refusal, Seat, Secret, Sitting, Step,
    Table, Title, Viewer,
};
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
static NOBODY: People = People::new();

struct Venue {
    table: Table,
    desk: Desk,
    now: Timestamp,
    /// Counts the random picks, so that no two share a seed.
    picks: u64,
}

fn command(choice: &Choice) -> Value {
    serde_json::from_str(choice.command.get()).unwrap()
}

impl Venue {
    fn open(title: &'static Title, options: &Value, game: u32) -> Venue {
        let mut proposal = Proposal::new(title.built_in_components(), 4);
        proposal.options = options.clone();
        proposal.seed = Some(game.to_string());
        let now = Timestamp::UNIX_EPOCH;
        let sitting = Sitting::create(
            Uuid::nil(),
            Secret([0; 32]),
            PLAYERS[0],
            &proposal,
            &NOBODY,
            now,
        );
        let sitting = PLAYERS[1..]
            .iter()
            .try_fold(sitting.unwrap(), |sitting, user| sitting.join(*user, None));
        let Change { table, desk, .. } = sitting.and_then(Sitting::close).unwrap();
        Venue {
            table,
            desk,
            now,
            picks: u64::from(game) << 32,
        }
    }

    fn request(
        &mut self,
        decide: impl FnOnce(Sitting<'static>) -> Result<Sitting<'static>, Refusal>,
    ) {
        let sitting = Sitting::new(self.table.clone(), self.desk.clone(), &NOBODY, self.now);
        Change {
            table: self.table,
            desk: self.desk,
            ..
        } = decide(sitting).and_then(Sitting::close).unwrap();
    }

    /// The user's next decision after these steps, with a second thought as its fallback.
    fn next_step(&mut self, user: Uuid, steps: &[Step]) -> Option<(Value, Value)> {
        let next = self
            .table
            .project(&self.desk, user, &[], steps, &NOBODY)
            .unwrap()
            .next?;
        self.picks += 2;
        let pick = |number: u64| command(next.suggest(&number.to_string()));
        Some((pick(self.picks), pick(self.picks + 1)))
    }

    fn prompt(&self, seat: Seat) -> Option<String> {
        Some(self.table.game(Viewer::Seat(seat), &NOBODY).you?.prompt?.id)
    }

    /// Does all that the user can, and says whether that was anything.
    fn visit(&mut self, user: Uuid, plans: bool) -> bool {
        let seat = self.table.seat_of(user).unwrap();
        let mut acted = false;
        while let Some(prompt) = self.prompt(seat) {
            let (command, _) = self.next_step(user, &[]).unwrap();
            self.request(|sitting| sitting.turn(user, &prompt, &[command], None));
            acted = true;
        }
        let planned = self
            .desk
            .plan(&self.table, user)
            .unwrap()
            .is_some_and(|plan| plan.is_in_force());
        if !plans || planned || self.table.has_ended() {
            return acted;
        }
        let mut plan = PlanRequest::default();
        while plan.steps.len() < LONGEST_PLAN
            && let Some((command, fallback)) = self.next_step(user, &plan.steps)
        {
            let step = json!({"command": command, "fallbacks": [fallback]});
            plan.steps.push(serde_json::from_value(step).unwrap());
        }
        self.request(|sitting| sitting.plan(user, &plan));
        acted || !plan.steps.is_empty()
    }
}

/// The days that one game takes, and the visits at which somebody did something.
fn play(title: &'static Title, options: &Value, game: u32, plans: bool) -> (f64, f64) {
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
        venue.now = Timestamp::UNIX_EPOCH + SignedDuration::from_mins(minutes);
        visits += f64::from(u8::from(venue.visit(user, plans)));
        if venue.table.has_ended() {
            return (minutes as f64 / MINUTES_A_DAY as f64, visits);
        }
    }
    unreachable!("the days do not run out")
}

fn measure(title: &'static Title, options: &Value) -> Value {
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
    for title in Title::all() {
        figures[title.id()] = measure(title, &json!({}));
    }
    if let Ok(orleans) = Title::find("orleans") {
        measure(orleans, &json!({"plague": true}));
    }
    println!("{figures}");
}
