//! Nothing that a viewer is shown may change when what it cannot know is dealt anew.

use std::collections::BTreeSet;

use super::{Checked, expert, legal};
use crate::bots::Strategy;
use crate::rules::{Journal, Rules, Ruleset, Seat, Seats, Seed, Stage, Stream, Viewer};
use crate::text::Text;

/// All that a viewer can be shown of a position. Texts are compared with their arguments, since
/// clients get those, and one language may say what another leaves out.
#[derive(Debug, PartialEq)]
struct Sight<R: Ruleset> {
    view: R::View,
    stage: Stage,
    waiting: Seats,
    tallies: Vec<Vec<(&'static str, i32)>>,
    can_retract: bool,
    prompt: Option<Prompt<R>>,
}

/// A question, and each command with its label and whether it is irreversible.
type Prompt<R> = (Text, Vec<(<R as Rules>::Command, Text, bool)>);

pub(super) fn prompt<R: Ruleset>(state: &R, seat: Seat) -> Option<Prompt<R>> {
    let choices = Vec::from_iter(legal(state, seat).into_iter().map(|command| {
        let label = state.label(seat, &command);
        let irreversible = state.irreversible(seat, &command);
        (command, label, irreversible)
    }));
    (!choices.is_empty()).then(|| (state.question(seat), choices))
}

fn sight<R: Ruleset>(state: &R, viewer: Viewer) -> Sight<R> {
    let open = |seat: &Seat| state.tallies_are_open() || viewer.sees(*seat);
    let mut sight = Sight {
        view: state.view(viewer),
        stage: state.stage(),
        waiting: state.waiting(),
        tallies: Seat::all(state.seats())
            .filter(open)
            .map(|seat| state.tally(seat))
            .collect(),
        can_retract: false,
        prompt: None,
    };
    if let Viewer::Seat(seat) = viewer {
        sight.can_retract = state.can_retract(seat);
        sight.prompt = prompt(state, seat);
    }
    sight
}

/// What a viewer is shown of a command and of the position after it.
fn aftermath<R: Ruleset>(
    state: &R,
    seat: Seat,
    command: &R::Command,
    viewer: Viewer,
) -> (Vec<R::Event>, Sight<R>) {
    let (mut state, mut journal) = (state.clone(), Journal::recording());
    state.apply(seat, command, &mut journal);
    (
        journal.seen_by(viewer).cloned().collect(),
        sight(&state, viewer),
    )
}

pub(super) fn resampled<R: Ruleset>(state: &R, viewer: Viewer, seed: Seed) -> R {
    let mut twin = state.clone();
    twin.resample(viewer, seed);
    twin
}

/// The mover's previews and refusals.
pub(super) fn check_mover<R: Checked>(
    state: &R,
    seat: Seat,
    commands: [&R::Command; 2],
    stranger: &R::Command,
    seed: Seed,
) {
    let viewer = Viewer::Seat(seat);
    let twin = resampled(state, viewer, seed);
    assert_eq!(sight(state, viewer), sight(&twin, viewer));
    for command in commands
        .into_iter()
        .filter(|command| !state.irreversible(seat, command))
    {
        assert_eq!(
            aftermath(state, seat, command, viewer),
            aftermath(&twin, seat, command, viewer),
            "{command:?} shows something hidden, but is not irreversible"
        );
    }
    if !state.allows(seat, stranger) {
        assert_eq!(state.refusal(seat, stranger), twin.refusal(seat, stranger));
    }
}

/// Two secret choices look alike.
pub(super) fn check_disguise<R: Checked>(
    state: &R,
    seat: Seat,
    legal: &[R::Command],
    command: &R::Command,
    stream: &mut Stream,
) {
    let Some(disguise) = state.disguise(seat, command) else {
        return;
    };
    let alike = |other: &&R::Command| state.disguise(seat, other).as_ref() == Some(&disguise);
    let alike: Vec<_> = legal.iter().filter(alike).collect();
    let other = alike[stream.below(alike.len())];
    assert_eq!(
        aftermath(state, seat, command, Viewer::Spectator),
        aftermath(state, seat, other, Viewer::Spectator),
        "{command:?} and {other:?} can be told apart"
    );
    // A choice that takes effect at once may rightly show a neighbour something.
    if !state.irreversible(seat, command) {
        for onlooker in seat.onwards(state.seats()).skip(1).map(Viewer::Seat) {
            assert_eq!(
                aftermath(state, seat, command, onlooker),
                aftermath(state, seat, other, onlooker),
                "{onlooker:?} can tell {command:?} from {other:?}"
            );
        }
    }
}

/// Any viewer's sight. Notes which hidden facts were varied, and gives the state with them varied.
pub(super) fn check_viewer<R: Checked>(
    state: &R,
    viewer: Viewer,
    seed: Seed,
    varied: &mut BTreeSet<&'static str>,
) -> R {
    let twin = resampled(state, viewer, seed);
    twin.assert_invariants();
    assert_eq!(sight(state, viewer), sight(&twin, viewer));
    let spectator = Viewer::Spectator;
    assert_eq!(
        sight(state, spectator),
        sight(&twin, spectator),
        "hidden from {viewer:?}"
    );
    let other = resampled(state, viewer, seed.derive("other", &[]));
    assert_eq!(
        resampled(&other, viewer, seed),
        twin,
        "a guess depends on hidden facts"
    );
    let guessed = twin.secrets(viewer);
    let changed = state
        .secrets(viewer)
        .into_iter()
        .filter(|fact| !guessed.contains(fact));
    varied.extend(changed.map(|(name, _)| name));

    // Searching is slow, so only about one position in 64.
    if let Viewer::Seat(seat) = viewer
        && state.waiting().contains(seat)
        && seed.0[0] < 4
    {
        for bot in [Strategy::Gentle, Strategy::Strong] {
            let choose = |state| bot.choose::<R>(state, seat, seed);
            assert_eq!(choose(state), choose(&twin), "{bot:?} saw something hidden");
        }
    }
    expert::check(state, &twin, viewer, seed);

    let mut fork = state.clone();
    fork.reshuffle(seed);
    fork.assert_invariants();
    assert_eq!(
        sight(state, viewer),
        sight(&fork, viewer),
        "a fresh future changed the present"
    );
    twin
}
