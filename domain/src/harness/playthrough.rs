//! One seeded game as readable text, so that a change of rules shows as a diff.

use std::fmt::Write;
use std::path::Path;

use super::{legal, setup};
use crate::canonical::to_value;
use crate::rules::{Journal, Names, Ruleset, Viewer};

/// Compares a game with `tests/playthroughs/NAME.txt`. The commands come from that file, so only
/// the rules and their wording can change it. `PARVIS_WRITE_PLAYTHROUGHS=1` plays a missing one.
pub(crate) fn playthrough<R: Ruleset>(name: &str, seats: u8, options: R::Options, seed: &str) {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/playthroughs/{name}.txt"));
    if std::env::var_os("PARVIS_WRITE_PLAYTHROUGHS").is_some() && !path.exists() {
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        let text = narrate::<R>(seats, options.clone(), seed, |state, number| {
            let seat = state.waiting().iter().next().unwrap();
            let seed = crate::rules::Seed::from_text(seed).derive("playthrough", &[number]);
            crate::bots::Strategy::Strong.choose(state, seat, seed)
        });
        std::fs::write(&path, text).unwrap();
    }
    let committed = std::fs::read_to_string(&path).expect("the playthrough is committed");
    let mut commands = committed
        .lines()
        .filter_map(|line| line.strip_prefix("  > "));
    let text = narrate::<R>(seats, options, seed, |_, _| {
        serde_json::from_str(commands.next().expect("the playthrough ends early")).unwrap()
    });
    for (index, (ours, theirs)) in text.lines().zip(committed.lines()).enumerate() {
        assert_eq!(ours, theirs, "{name}.txt, line {}", index + 1);
    }
    assert_eq!(text.lines().count(), committed.lines().count());
}

fn narrate<R: Ruleset>(
    seats: u8,
    options: R::Options,
    seed: &str,
    mut choose: impl FnMut(&R, u32) -> R::Command,
) -> String {
    let names = &Names::default();
    let (id, version) = (R::ABOUT.id, R::ABOUT.version);
    let mut text = format!(
        "{id} version {version}, {seats} seats, {}\n",
        to_value(&options)
    );
    let setup = setup::<R>(seats, options, seed);
    let components = setup.components.clone();
    let mut journal = Journal::recording();
    let mut state = R::setup(setup, &mut journal);
    for number in 0.. {
        for event in journal.seen_by(Viewer::All) {
            writeln!(text, "    {}", R::tell(event, &components, names)).unwrap();
        }
        let Some(seat) = state.waiting().iter().next() else {
            break;
        };
        let (legal, command) = (legal(&state, seat), choose(&state, number));
        assert!(
            legal.contains(&command),
            "{command:?} is refused after:\n{text}"
        );
        let (question, label) = (
            state.question(seat, names),
            state.label(seat, &command, names),
        );
        writeln!(
            text,
            "Seat {seat}: {question} [1 of {}] {label}",
            legal.len()
        )
        .unwrap();
        writeln!(text, "  > {}", serde_json::to_string(&command).unwrap()).unwrap();
        journal = Journal::recording();
        state.apply(seat, &command, &mut journal);
    }
    writeln!(text, "{}", to_value(&state.outcome())).unwrap();
    text
}
