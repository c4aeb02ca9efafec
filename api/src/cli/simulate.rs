//! `parvis simulate`

use std::num::{NonZeroU32, NonZeroUsize};
use std::path::PathBuf;
use std::sync::atomic::{AtomicU32, Ordering};
use std::time::Instant;

use anyhow::{Context, ensure};
use indicatif::ProgressBar;
use parvis_domain::internal::bots::{Contest, Strategy};
use parvis_domain::internal::catalog;
use parvis_domain::internal::engine::{AnyRuleset, ComponentSet};
use serde::Serialize;
use serde_json::Value;

use crate::platform::files;

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// The ruleset's id.
    #[arg(long, value_name = "ID", value_parser = catalog::find)]
    ruleset: &'static AnyRuleset,
    /// How many seats.
    #[arg(long, value_name = "N")]
    seats: u8,
    /// How many games.
    #[arg(long, value_name = "N")]
    games: NonZeroU32,
    /// One of random, gentle, greedy, strong or expert per seat; they move one seat on each game [default: all random]
    #[arg(long, value_name = "a,b,…", value_delimiter = ',')]
    bots: Vec<Strategy>,
    /// The ruleset's options.
    #[arg(long, value_name = "JSON", default_value = "{}")]
    options: String,
    /// A component file to play with, in place of the built-in values.
    #[arg(long, value_name = "FILE")]
    components: Option<PathBuf>,
    /// The same seed gives the same games.
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Print the results as JSON.
    #[arg(long)]
    json: bool,
}

/// Each list is by position in `--bots`.
#[derive(Serialize)]
struct Results {
    games: u32,
    commands: u64,
    seconds: f64,
    bots: Vec<String>,
    /// A shared win is split.
    wins: Vec<f64>,
    /// Where the share of wins lies, with 95% confidence.
    win_rate_intervals: Vec<[f64; 2]>,
    mean_scores: Vec<f64>,
    /// Of whoever won each game.
    mean_winning_score: f64,
}

pub(super) fn run(mut arguments: Arguments) -> anyhow::Result<()> {
    let seats = usize::from(arguments.seats);
    if arguments.bots.len() <= 1 {
        arguments.bots = vec![arguments.bots.pop().unwrap_or(Strategy::Random); seats];
    }
    let named = arguments.bots.len();
    ensure!(
        named == seats,
        "--bots names {named} bots, but there are {seats} seats"
    );
    let options = serde_json::from_str(&arguments.options).context("--options is not JSON")?;

    let components = components(&arguments)?;

    let started = Instant::now();
    let contests = play_all(&arguments, &components, &options)?;
    let results = tally(&arguments.bots, &contests, started.elapsed().as_secs_f64());
    if arguments.json {
        return files::print([serde_json::to_string(&results)?]);
    }
    files::print(table(&results))
}

fn components(arguments: &Arguments) -> anyhow::Result<ComponentSet> {
    let Some(path) = &arguments.components else {
        return Ok(arguments.ruleset.built_in_components());
    };
    let file = files::read(path, catalog::MAX_COMPONENT_BYTES);
    let set = file
        .and_then(|file| Ok(catalog::read_component_file(&file)?))
        .with_context(|| format!("--components {}", path.display()))?;
    let (given, wanted) = (set.ruleset().id(), arguments.ruleset.id());
    ensure!(given == wanted, "--components is for {given}, not {wanted}");
    Ok(set)
}

/// Plays on every core, and gives the games in order.
fn play_all(
    arguments: &Arguments,
    components: &ComponentSet,
    options: &Value,
) -> anyhow::Result<Vec<Contest>> {
    let (games, next) = (arguments.games.get(), AtomicU32::new(0));
    let progress = ProgressBar::new(games.into());
    let take = || {
        next.try_update(Ordering::Relaxed, Ordering::Relaxed, |game| {
            (game < games).then(|| game + 1)
        })
        .ok()
    };
    let play = |game: u32| {
        let mut seated = arguments.bots.clone();
        seated.rotate_right(game as usize % arguments.bots.len().max(1));
        let contest = components.simulate(options, &seated, &format!("{}/{game}", arguments.seed));
        progress.inc(1);
        contest.map(|contest| (game, contest))
    };
    let cores = std::thread::available_parallelism().map_or(1, NonZeroUsize::get);
    let played: Result<Vec<Vec<_>>, _> = std::thread::scope(|scope| {
        let work = || std::iter::from_fn(take).map(play).collect();
        let threads: Vec<_> = (0..cores).map(|_| scope.spawn(work)).collect();
        threads
            .into_iter()
            .map(|thread| thread.join().expect("a game does not panic"))
            .collect()
    });
    progress.finish_and_clear();
    let mut played: Vec<_> = played?.into_iter().flatten().collect();
    played.sort_unstable_by_key(|(game, _)| *game);
    Ok(played.into_iter().map(|(_, contest)| contest).collect())
}

fn tally(bots: &[Strategy], contests: &[Contest], seconds: f64) -> Results {
    let games = contests.len() as f64;
    let (mut wins, mut scores) = (vec![0.0; bots.len()], vec![0.0; bots.len()]);
    let mut winning_scores = 0.0;
    for (game, Contest { outcome, .. }) in contests.iter().enumerate() {
        let position = |seat: usize| (seat + bots.len() - game % bots.len()) % bots.len();
        winning_scores += f64::from(outcome.scores[outcome.winners[0].index()]);
        for winner in &outcome.winners {
            wins[position(winner.index())] += 1.0 / outcome.winners.len() as f64;
        }
        for (seat, score) in outcome.scores.iter().enumerate() {
            scores[position(seat)] += f64::from(*score) / games;
        }
    }
    Results {
        games: contests.len() as u32,
        commands: contests
            .iter()
            .map(|contest| u64::from(contest.commands))
            .sum(),
        seconds,
        bots: bots
            .iter()
            .map(|bot| format!("{bot:?}").to_lowercase())
            .collect(),
        win_rate_intervals: wins
            .iter()
            .map(|wins| wilson_interval(*wins, games))
            .collect(),
        wins,
        mean_scores: scores,
        mean_winning_score: winning_scores / games,
    }
}

/// Wilson's score interval, which stays sensible for shares near 0 and 1.
fn wilson_interval(wins: f64, games: f64) -> [f64; 2] {
    const Z: f64 = 1.96;
    let centre = wins + Z * Z / 2.0;
    let spread = Z * (wins * (games - wins).max(0.0) / games + Z * Z / 4.0).sqrt();
    [centre - spread, centre + spread].map(|bound| (bound / (games + Z * Z)).clamp(0.0, 1.0))
}

fn table(results: &Results) -> Vec<String> {
    let Results {
        games,
        commands,
        seconds,
        mean_winning_score,
        ..
    } = results;
    let mut lines = vec![
        format!(
            "{games} games, {commands} commands, {seconds:.1} s, mean winning score {mean_winning_score:.1}"
        ),
        "bot         wins   share   95% interval   mean score".to_owned(),
    ];
    for (position, bot) in results.bots.iter().enumerate() {
        let (wins, score) = (results.wins[position], results.mean_scores[position]);
        let [low, high] = results.win_rate_intervals[position].map(|share| share * 100.0);
        let share = 100.0 * wins / f64::from(*games);
        lines.push(format!(
            "{bot:<8}{wins:>8.1}{share:>7.1}%{low:>6.1} to{high:>6.1}{score:>13.1}"
        ));
    }
    lines
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_interval_for_81_of_263_is_the_textbook_one() {
        let [low, high] = super::wilson_interval(81.0, 263.0);
        assert_eq!(format!("{low:.4} {high:.4}"), "0.2553 0.3662");
    }
}
