//! `parvis simulate`

use std::num::{NonZeroU32, NonZeroUsize};
use std::path::PathBuf;
use std::str::FromStr;
use std::sync::atomic::{AtomicU32, Ordering};
use std::time::Instant;

use anyhow::{Context, bail, ensure};
use indicatif::ProgressBar;
use parvis_domain::internal::bots::{Contest, Strategy};
use parvis_domain::internal::catalog;
use parvis_domain::internal::decide::Proposal;
use parvis_domain::internal::engine::{AnyRuleset, ComponentSet};
use serde::Serialize;
use serde_json::Value;

use super::program::{Patience, Program};
use super::program_table::{self, Sitter};
use crate::platform::{files, variants};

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
    /// One of random, gentle, greedy, strong, expert or exec:COMMAND per seat; they move one seat on each game [default: all random]
    #[arg(long, value_name = "a,b,…", value_delimiter = ',')]
    bots: Vec<Player>,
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
    #[command(flatten)]
    patience: Patience,
}

#[derive(Clone)]
enum Player {
    BuiltIn(Strategy),
    /// The command that starts it.
    Program(String),
}

impl FromStr for Player {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> anyhow::Result<Self> {
        match text
            .split_once(':')
            .map(|(kind, rest)| (kind.trim(), rest.trim()))
        {
            Some((kind, command)) if kind.eq_ignore_ascii_case("exec") => {
                ensure!(!command.is_empty(), "`exec:` needs a command");
                Ok(Self::Program(command.to_owned()))
            }
            _ => match text.parse() {
                Ok(strategy) => Ok(Self::BuiltIn(strategy)),
                Err(unknown) => bail!("{unknown}, or `exec:` and a command without a comma"),
            },
        }
    }
}

impl Player {
    fn name(&self) -> String {
        match self {
            Self::BuiltIn(strategy) => format!("{strategy:?}").to_lowercase(),
            Self::Program(command) => format!("exec:{command}"),
        }
    }

    fn strategy(&self) -> Option<Strategy> {
        match self {
            Self::BuiltIn(strategy) => Some(*strategy),
            Self::Program(_) => None,
        }
    }

    fn sit_down(&self, patience: Patience) -> anyhow::Result<Sitter> {
        match self {
            Self::Program(command) => Ok(Sitter::Program(Program::start(command, patience)?)),
            Self::BuiltIn(_) => variants::named(&self.name())
                .map(Sitter::Bot)
                .with_context(|| {
                    format!(
                        "`{}` cannot sit at a table, so it cannot play a program",
                        self.name()
                    )
                }),
        }
    }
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
        arguments.bots = vec![
            arguments
                .bots
                .pop()
                .unwrap_or(Player::BuiltIn(Strategy::Random));
            seats
        ];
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
    // Without a program, games need no table, which is much faster.
    let strategies: Option<Vec<_>> = arguments.bots.iter().map(Player::strategy).collect();
    let play = |game: u32, sitters: &mut Vec<Sitter>| {
        let (shift, seed) = (
            game as usize % arguments.bots.len().max(1),
            format!("{}/{game}", arguments.seed),
        );
        if let Some(mut seated) = strategies.clone() {
            seated.rotate_right(shift);
            return Ok(components.simulate(options, &seated, &seed)?);
        }
        if sitters.is_empty() {
            let sit_down = |player: &Player| player.sit_down(arguments.patience);
            *sitters = arguments
                .bots
                .iter()
                .map(sit_down)
                .collect::<Result<_, _>>()?;
        }
        let mut seated = Vec::from_iter(sitters);
        seated.rotate_right(shift);
        let terms = Proposal {
            options: options.clone(),
            seed: Some(seed),
            ..Proposal::new(components.clone(), arguments.seats)
        };
        program_table::play(terms, game, &mut seated)
    };
    let work = || {
        let mut sitters = Vec::new();
        let play = |game| match play(game, &mut sitters) {
            Ok(contest) => {
                progress.inc(1);
                Ok((game, contest))
            }
            Err(error) => {
                // The other cores stop too.
                next.store(games, Ordering::Relaxed);
                Err(error)
            }
        };
        std::iter::from_fn(take).map(play).collect()
    };
    let cores = std::thread::available_parallelism().map_or(1, NonZeroUsize::get);
    let played: anyhow::Result<Vec<Vec<_>>> = std::thread::scope(|scope| {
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

fn tally(bots: &[Player], contests: &[Contest], seconds: f64) -> Results {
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
        bots: bots.iter().map(Player::name).collect(),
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
    let width = results
        .bots
        .iter()
        .map(|bot| bot.chars().count())
        .fold(8, usize::max);
    let mut lines = vec![
        format!(
            "{games} games, {commands} commands, {seconds:.1} s, mean winning score {mean_winning_score:.1}"
        ),
        format!(
            "{:<width$}    wins   share   95% interval   mean score",
            "bot"
        ),
    ];
    for (position, bot) in results.bots.iter().enumerate() {
        let (wins, score) = (results.wins[position], results.mean_scores[position]);
        let [low, high] = results.win_rate_intervals[position].map(|share| share * 100.0);
        let share = 100.0 * wins / f64::from(*games);
        lines.push(format!(
            "{bot:<width$}{wins:>8.1}{share:>7.1}%{low:>6.1} to{high:>6.1}{score:>13.1}"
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
