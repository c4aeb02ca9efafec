//! The checks that every ruleset passes.

mod briefs;
mod expert;
mod foresight;
mod offers;
mod playthrough;
mod race;
mod secrecy;

use std::collections::BTreeSet;
use std::sync::Arc;

use serde_json::{Value, json};

use crate::canonical::to_value;
use crate::rules::{
    ComponentError, ComponentFile, Journal, Rules, Ruleset, Seat, Seed, Setting, Setup, Stream,
    Viewer,
};
use crate::text::{Languages, Text};
pub(crate) use playthrough::playthrough;
pub(crate) use race::Race;

/// No game needs this many commands.
const MAX_COMMANDS: usize = 20_000;

/// Picks the index of one of a seat's legal commands.
pub(crate) type Player<'a, R> =
    &'a mut dyn FnMut(&R, Seat, &[<R as Rules>::Command], &mut Stream) -> usize;

/// What the harness needs to know of a game beyond its rules.
pub(crate) trait Checked: Ruleset {
    /// The names of all facts that [`secrets`](Self::secrets) can list.
    const SECRETS: &'static [&'static str];

    /// Panics if one of the game's invariants is broken.
    fn assert_invariants(&self);

    /// Each fact that is hidden from the viewer: its name, and its value in any notation.
    fn secrets(&self, viewer: Viewer) -> Vec<(&'static str, String)>;

    /// For a secret choice, what the other seats may learn of it. Commands with the same disguise
    /// must look alike to a spectator. `None` for a command that is given in the open.
    fn disguise(&self, seat: Seat, command: &Self::Command) -> Option<String>;

    /// Whether another seat's command touches nothing that the planning seat might count on, as far
    /// as the game has such a command there.
    fn leaves_alone(&self, command: &Self::Command, planner: Seat) -> bool;

    /// Whether such commands have nevertheless changed what this one would do in the preview.
    fn has_touched(&self, _preview: &Self, _command: &Self::Command) -> bool {
        false
    }

    /// Whether no sensible player would answer otherwise, by the rules and not by the orders' code.
    fn is_only_sensible_answer(&self, _seat: Seat, _command: &Self::Command) -> bool {
        false
    }

    /// Whether the seat is asked even with one choice, because skipping it would tell a secret.
    fn must_be_asked(&self, _seat: Seat) -> bool {
        false
    }
}

/// The text in English, after checking that every language can say it.
pub(crate) fn said(text: &Text) -> String {
    let in_each = Languages::built_in().all().iter().rev().map(|language| {
        let words = language
            .try_say(text)
            .unwrap_or_else(|cause| panic!("{cause}"));
        assert!(
            !words.contains(['{', '}', '\u{2068}', '\u{2069}']),
            "{words}"
        );
        words
    });
    in_each.reduce(|_, english| english).unwrap().into_owned()
}

/// Every released version, each of which is checked for as long as its games can be stored.
pub(crate) fn versions<R: Ruleset>() -> impl Iterator<Item = u32> {
    R::ABOUT.versions.iter().map(|version| version.number)
}

/// The built-in component file of new games.
pub(crate) fn component_file<R: Ruleset>() -> Value {
    serde_json::from_str(R::ABOUT.newest().components).unwrap()
}

/// A component file as new games would read it.
pub(crate) fn read_components<R: Ruleset>(file: &Value) -> Result<R::Components, ComponentError> {
    ComponentFile::read(file, R::ABOUT.newest()).map(|file| file.values)
}

/// A new game under the newest version, with the built-in components.
pub(crate) fn deal<R: Ruleset>(seats: u8, options: R::Options, seed: &str) -> R {
    deal_under(R::ABOUT.newest().number, seats, options, seed)
}

/// A new game with the built-in components of its version.
pub(crate) fn deal_under<R: Ruleset>(
    version: u32,
    seats: u8,
    options: R::Options,
    seed: &str,
) -> R {
    R::setup(setup(version, seats, options, seed), &mut Journal::silent())
}

fn setup<R: Ruleset>(version: u32, seats: u8, options: R::Options, seed: &str) -> Setup<R> {
    let released = R::ABOUT.version(version).unwrap();
    let json = serde_json::from_str(released.components).unwrap();
    Setup {
        version,
        options,
        components: Arc::new(ComponentFile::read(&json, released).unwrap().values),
        seats,
        seed: Seed::from_text(seed),
    }
}

/// The seat's legal commands; none unless it is waiting.
pub(crate) fn legal<R: Ruleset>(state: &R, seat: Seat) -> Vec<R::Command> {
    let mut legal = Vec::new();
    if state.waiting().contains(seat) {
        state.legal(seat, &mut legal);
    }
    legal
}

/// Every combination of the settings' values, the defaults first.
fn combinations<T: serde::de::DeserializeOwned>(settings: &[Setting]) -> Vec<T> {
    let mut all = vec![json!({})];
    for setting in settings {
        let extended = all.iter().flat_map(|others: &Value| {
            setting.choices.iter().map(move |choice| {
                let mut values = others.clone();
                values[setting.name] = to_value(&choice.value);
                values
            })
        });
        all = extended.collect();
    }
    all.into_iter()
        .map(|values| serde_json::from_value(values).unwrap())
        .collect()
}

/// Checks random games under every version, at every seat count and with every combination of
/// options.
pub(crate) fn check<R: Checked>(games_per_setup: u32) {
    let random =
        &mut |_: &R, _, legal: &[R::Command], stream: &mut Stream| stream.below(legal.len());
    check_with::<R>(games_per_setup, random, &mut |_| {});
}

/// [`check`], with a player of the game's own and an observer of every event.
pub(crate) fn check_with<R: Checked>(
    games_per_setup: u32,
    player: Player<'_, R>,
    observer: &mut dyn FnMut(&R::Event),
) {
    for (version, expected) in versions::<R>().zip(1..) {
        assert_eq!(version, expected, "versions count from 1");
        check_version::<R>(version, games_per_setup, player, observer);
    }
}

fn check_version<R: Checked>(
    version: u32,
    games_per_setup: u32,
    player: Player<'_, R>,
    observer: &mut dyn FnMut(&R::Event),
) {
    let mut options = combinations::<R::Options>(&R::options(version));
    if version == 1 {
        assert_eq!(options[0], R::Options::default(), "the first defaults");
    }
    options.retain(|options| R::check_options(options).is_ok());
    let mut run = Run {
        version,
        player,
        observer,
        orders: combinations(&R::orders()),
        offers: offers::Offers::default(),
        varied: BTreeSet::new(),
        foreseen: 0,
    };
    assert_eq!(
        run.orders[0],
        R::careful_orders(),
        "the standing orders' defaults"
    );
    for seats in R::ABOUT.seats {
        for (variant, options) in options.iter().enumerate() {
            for game in 0..games_per_setup {
                let seed = format!("{seats}/{variant}/{game}");
                println!("version {version}, {seats} seats, {options:?}, seed {seed:?}");
                run.game(seats, options, &seed);
            }
        }
    }
    assert!(
        run.foreseen > 100,
        "only {} previews were held to the game",
        run.foreseen
    );
    let expected: BTreeSet<_> = R::SECRETS.iter().copied().collect();
    assert_eq!(
        run.varied, expected,
        "the hidden facts that resampling varied in version {version}"
    );
}

struct Run<'a, R: Checked> {
    version: u32,
    player: Player<'a, R>,
    observer: &'a mut dyn FnMut(&R::Event),
    orders: Vec<R::Orders>,
    offers: offers::Offers<R>,
    varied: BTreeSet<&'static str>,
    /// The decisions at which a preview was compared with the real game.
    foreseen: u32,
}

impl<R: Checked> Run<'_, R> {
    fn game(&mut self, seats: u8, options: &R::Options, seed: &str) {
        let setup = setup::<R>(self.version, seats, options.clone(), seed);
        let components = setup.components.clone();
        let glossary = R::glossary(self.version, &components, options);
        assert!(
            !glossary.is_empty()
                && glossary
                    .iter()
                    .all(|entry| !said(&entry.name).is_empty() && !said(&entry.text).is_empty())
        );
        let stream = &mut setup.seed.stream("harness", &[]);
        let mut journal = Journal::recording();
        let mut state = R::setup(setup, &mut journal);
        let (mut played, mut facts) = (Vec::new(), None);
        loop {
            for event in journal.seen_by(Viewer::All) {
                (self.observer)(event);
            }
            for event in journal
                .seen_by(Viewer::All)
                .chain(journal.seen_by(Viewer::Spectator))
            {
                assert!(!said(&R::tell(self.version, event, &components)).is_empty());
            }
            state.assert_invariants();
            let waiting: Vec<_> = state.waiting().iter().collect();
            assert_eq!(waiting.is_empty(), state.outcome().is_some());
            if waiting.is_empty() {
                break;
            }
            assert!(played.len() < MAX_COMMANDS, "the game does not end");
            let seat = waiting[stream.below(waiting.len())];
            let legal = legal(&state, seat);
            let orders = &self.orders[stream.below(self.orders.len())];
            self.offers.check(&state, seat, &legal, orders, stream);
            let command = legal[(self.player)(&state, seat, &legal, stream)].clone();
            let hidden = Seed::from_text(seed).derive("twin", &[played.len() as u32]);
            let probes = [&command, &legal[stream.below(legal.len())]];
            secrecy::check_mover(&state, seat, probes, self.offers.stranger(stream), hidden);
            secrecy::check_disguise(&state, seat, &legal, &command, stream);
            let onlooker = stream.below(usize::from(seats) + 1) as u8;
            let viewer = if onlooker < seats {
                Viewer::Seat(Seat(onlooker))
            } else {
                Viewer::Spectator
            };
            let twin = secrecy::check_viewer(&state, viewer, hidden, &mut self.varied);
            foresight::check_default_orders(
                &state,
                seat,
                hidden,
                &mut hidden.stream("orders", &[]),
            );
            // A preview is long, so only about one position in four.
            if let Viewer::Seat(planner) = viewer
                && hidden.0[1] < 64
            {
                foresight::check_concerns(&state, &twin, planner, &mut facts);
                self.foreseen += foresight::check_preview(&state, planner, hidden);
            }
            // About one prompt in four, and one brief in 32, since a brief is slow to say.
            if hidden.0[2] < 64 {
                briefs::check_prompt(&state, seat, hidden);
            }
            if hidden.0[3] < 8 {
                briefs::check_lines(&state, Seat(onlooker % seats), hidden);
            }

            let before = state.clone();
            journal = Journal::recording();
            state.apply(seat, &command, &mut journal);
            offers::check_step(&before, seat, &state);
            played.push((seat, command));
        }
        check_ending(&state);
        briefs::check_lines(&state, Seat(0), Seed::from_text(seed));
        let mut replayed = deal_under::<R>(self.version, seats, options.clone(), seed);
        for (seat, command) in &played {
            replayed.apply(*seat, command, &mut Journal::silent());
        }
        assert_eq!(replayed, state, "replay gives the same state");
    }
}

fn check_ending<R: Ruleset>(state: &R) {
    let outcome = state.outcome().unwrap();
    assert!(!outcome.winners.is_empty());
    let total = |seat| {
        state
            .tally(seat)
            .iter()
            .map(|(_, points)| points)
            .sum::<i32>()
    };
    let totals: Vec<_> = Seat::all(state.seats()).map(total).collect();
    assert_eq!(totals, outcome.scores, "the tallies add up to the scores");
}
