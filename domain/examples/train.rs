//! Trains the `expert` bot by self-play, each game on a thread of its own. `docs/bots.md` explains it.

#![expect(clippy::disallowed_methods, reason = "it writes files")]

use std::error::Error;
use std::path::PathBuf;
use std::process::ExitCode;

use parvis_domain::internal::bots::Lesson;
use parvis_domain::internal::catalog;
use parvis_domain::internal::engine::AnyRuleset;
use parvis_domain::internal::rules::Outcome;

type Done<T = ()> = Result<T, Box<dyn Error + Send + Sync>>;

const USAGE: &str = "cargo run --release -p parvis-domain --example train -- \
                     [--seed N] [--games N] [--into FOLDER] [RULESET…]";

struct Course {
    rulesets: Vec<&'static AnyRuleset>,
    seed: u64,
    /// For a trial: one lesson of this many games, in place of the ruleset's own lessons.
    games: Option<u32>,
    folder: PathBuf,
}

fn read_arguments() -> Done<Course> {
    let mut course = Course {
        rulesets: Vec::new(),
        seed: 0,
        games: None,
        folder: concat!(env!("CARGO_MANIFEST_DIR"), "/data/weights").into(),
    };
    let mut arguments = std::env::args().skip(1);
    while let Some(word) = arguments.next() {
        let mut value = || arguments.next().ok_or(format!("{word} needs a value"));
        let no_number = |cause| format!("{word} needs a whole number: {cause}");
        match word.as_str() {
            "--seed" => course.seed = value()?.parse().map_err(no_number)?,
            "--games" => course.games = Some(value()?.parse().map_err(no_number)?),
            "--into" => course.folder = value()?.into(),
            _ if word.starts_with('-') => return Err(format!("usage: {USAGE}").into()),
            _ => course.rulesets.push(catalog::find(&word)?),
        }
    }
    if !course.folder.is_dir() {
        return Err(format!("{} is no folder", course.folder.display()).into());
    }
    if course.rulesets.is_empty() {
        course.rulesets.extend(catalog::all());
    }
    Ok(course)
}

fn train(ruleset: &'static AnyRuleset, course: &Course) -> Done {
    let (id, components) = (ruleset.id(), ruleset.built_in_components());
    let lessons = course
        .games
        .as_ref()
        .map_or(ruleset.lessons, std::slice::from_ref);
    let mut weights = Vec::new();
    for (number, &games) in (0..).zip(lessons) {
        let (mut played, mut scores) = (0, Vec::new());
        let mut report = |outcome: &Outcome| {
            played += 1;
            scores.extend(outcome.scores.iter().map(|score| f64::from(*score)));
            if played % games.div_ceil(10) == 0 {
                let mean = scores.iter().sum::<f64>() / scores.len() as f64;
                eprintln!("{id}, lesson {number}: {played} of {games} games, mean score {mean:.1}");
                scores.clear();
            }
        };
        let lesson = Lesson {
            weights: &weights,
            number,
            games,
            seed: course.seed,
        };
        weights = components.train(lesson, &mut report)?;
    }
    let path = course.folder.join(format!("{id}.bin"));
    let draft = path.with_extension("new");
    std::fs::write(&draft, weights)
        .and_then(|()| std::fs::rename(&draft, &path))
        .map_err(|cause| format!("{}: {cause}", path.display()))?;
    eprintln!(
        "Wrote {}. The next build has these weights.",
        path.display()
    );
    Ok(())
}

fn run() -> Done {
    let course = &read_arguments()?;
    std::thread::scope(|scope| {
        let start = |&ruleset| scope.spawn(move || train(ruleset, course));
        let threads: Vec<_> = course.rulesets.iter().map(start).collect();
        let mut threads = threads.into_iter();
        threads.try_for_each(|thread| thread.join().expect("training does not panic"))
    })
}

fn main() -> ExitCode {
    if let Err(cause) = run() {
        eprintln!("{cause}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}
