//! Pits bots against each other without building the server, for tuning a game's heuristics:
//! `cargo run -p parvis-domain --example duel -- RULESET GAMES BOT,BOT,… [OPTIONS_JSON]`

use std::error::Error;
use std::time::Instant;

use parvis_domain::{Strategy, Title};

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    let [ruleset, games, bots, rest @ ..] = arguments.as_slice() else {
        return Err("usage: duel RULESET GAMES BOT,BOT,… [OPTIONS_JSON]".into());
    };
    let components = Title::find(ruleset)?.built_in_components();
    let options = serde_json::from_str(rest.first().map_or("null", String::as_str))?;
    let games: usize = games.parse()?;
    let bots: Vec<Strategy> = bots.split(',').map(str::parse).collect::<Result<_, _>>()?;

    let started = Instant::now();
    let mut totals = vec![(0.0, 0); bots.len()];
    let mut commands = 0;
    for game in 0..games {
        let mut seated = bots.clone();
        seated.rotate_right(game % bots.len());
        let contest = components.simulate(&options, &seated, &game.to_string())?;
        commands += contest.commands as usize;
        for (position, (wins, score)) in totals.iter_mut().enumerate() {
            let seat = (position + game) % bots.len();
            let winners = &contest.outcome.winners;
            *score += contest.outcome.scores[seat];
            if winners.iter().any(|winner| winner.index() == seat) {
                *wins += 1.0 / winners.len() as f64;
            }
        }
    }
    for (bot, (wins, score)) in bots.iter().zip(totals) {
        println!(
            "{bot:?}: {wins:.1} wins, mean score {:.1}",
            f64::from(score) / games as f64
        );
    }
    println!(
        "{} commands a game, {:.1?} in all",
        commands / games.max(1),
        started.elapsed()
    );
    Ok(())
}
