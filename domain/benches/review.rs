//! Checks reviews on games that no training saw: whether their chances are calibrated, whether they
//! find planted blunders, and how often they fault the expert's own moves.
//!
//! Arguments: the games for each ruleset and number of seats, and the bot that plays them.

use parvis_domain::internal::bots::Bot;
use parvis_domain::internal::catalog;
use parvis_domain::internal::decide::Proposal;
use parvis_domain::internal::testing::{Calibration, Rehearsal, proposal};
use serde_json::{Value, json};

/// The chances are noted at every so many entries.
const EVERY: u32 = 10;
/// A blunder costs next to nothing in a game that is lost, and a missed win in one that is safe.
const OPEN: std::ops::Range<f32> = 0.2..0.9;

/// How many of so many commands were called mistakes.
#[derive(Default)]
struct Called([u32; 2]);

impl Called {
    fn add(&mut self, is_mistake: bool) {
        self.0[0] += u32::from(is_mistake);
        self.0[1] += 1;
    }
}

fn measure(ruleset: &str, seats: u8, games: u32, bot: Bot) -> Value {
    let mut calibration = Calibration::default();
    let (mut blunders, mut experts) = (Called::default(), Called::default());
    for number in 0..games {
        let mut game = Rehearsal::full(&Proposal {
            seed: Some(format!("held out for the review {number}")),
            ..proposal(ruleset, seats)
        });
        // One blunder is planted in every fifth game, on a fork, at entries that vary.
        let mut plant_from = number.is_multiple_of(5).then_some(number % 8 * 10);
        let mut moments = Vec::new();
        while !game.table.has_ended() {
            let seq = game.table.seq();
            if seq.is_multiple_of(EVERY) {
                moments.push(game.chances());
            }
            if plant_from.is_some_and(|first| seq >= first)
                && let Some((seat, blunder)) = game.blunder()
                && OPEN.contains(&game.chances()[seat])
            {
                blunders.add(game.verdict_on(seat, &blunder).mistake);
                experts.add(game.verdict_on(seat, &game.advice(Bot::Expert).1).mistake);
                plant_from = None;
            }
            game.play_like(bot);
        }
        calibration.add(&moments, game.table.outcome().unwrap());
    }
    json!({
        "error": calibration.error(), "skill": calibration.skill(), "bins": calibration.bins(),
        "blunders_found": blunders.0, "expert_faulted": experts.0,
    })
}

fn main() {
    let mut arguments = std::env::args().skip(1).filter(|one| one != "--bench");
    let games = arguments.next().map_or(Ok(100), |games| games.parse());
    let games = games.expect("the first argument is a number of games");
    let bot = serde_json::from_value(json!(arguments.next().as_deref().unwrap_or("gentle")));
    let bot: Bot = bot.expect("the second argument is a bot");
    let mut figures = json!({});
    for ruleset in catalog::all() {
        for seats in [2, 4] {
            let measured = measure(ruleset.id(), seats, games, bot);
            eprintln!("{} for {seats}: {measured}", ruleset.id());
            figures[ruleset.id()][seats.to_string()] = measured;
        }
    }
    println!("{figures}");
}
