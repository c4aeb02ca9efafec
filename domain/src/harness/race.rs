//! A toy game with two rules versions, for the tests of all that must tell versions apart.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::rules::{
    About, Aim, Assumption, ComponentError, Components, Concern, DecisionKind, Expertise, Features,
    GlossaryEntry, Heuristics, Inputs, Journal, Narration, Outcome, Rules, Search, Seat, Seats,
    Secrecy, Seed, Setting, Setup, Stage, Version, Viewer,
};
use crate::text::Text;

/// Two seats take turns to run 1 or 3 paces, and score how far they came when one reaches the goal.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
pub(crate) struct Race {
    /// Since version 2, nobody may run past the goal.
    exact_finish: bool,
    jogging: bool,
    goal: i32,
    paces: [i32; 2],
    turns: u8,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(crate) enum Stride {
    Run { paces: i32 },
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, ToSchema)]
pub(crate) struct Nothing {}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Options {
    /// Allows 2 paces as well. Version 2 offers it, and has it on by default.
    jogging: bool,
}

#[derive(Debug, PartialEq, Deserialize)]
pub(crate) struct Track {
    goal: i32,
}

impl Components for Track {
    fn prepare(&mut self, format: u32, _: &[Assumption]) -> Result<(), ComponentError> {
        if format >= 2 && self.goal > 100 {
            return Err(ComponentError::new("goal", "too far"));
        }
        Ok(())
    }
}

const TRACK: &str = r#"{"ruleset": "race", "revision": 1, "assumed": [], "values": {"goal": 5}}"#;

#[rustfmt::skip]
impl Rules for Race {
    const ABOUT: About = About {
        // A message that no catalogue has reads as its id.
        id: "race", message: "Race", seats: 2..=2, phases: &["race"],
        versions: &[
            Version { number: 1, components: TRACK, formats: 1..=1 },
            Version { number: 2, components: TRACK, formats: 1..=2 },
        ],
    };
    type Options = Options;
    type Components = Track;
    type Command = Stride;
    type Event = Nothing;

    fn setup(setup: Setup<Race>, _: &mut Journal<Nothing>) -> Race {
        let Options { jogging } = setup.options;
        Race { exact_finish: setup.version >= 2, jogging, goal: setup.components.goal, paces: [0; 2], turns: 0 }
    }

    fn legal(&self, seat: Seat, into: &mut Vec<Stride>) {
        let fits = |paces: &i32| !self.exact_finish || self.paces[seat.index()] + paces <= self.goal;
        into.extend([3, 1].into_iter().chain(self.jogging.then_some(2)).filter(fits).map(|paces| Stride::Run { paces }));
    }

    fn apply(&mut self, seat: Seat, Stride::Run { paces }: &Stride, _: &mut Journal<Nothing>) {
        self.paces[seat.index()] += paces;
        self.turns += 1;
    }

    fn outcome(&self) -> Option<Outcome> {
        let over = self.paces.iter().any(|paces| *paces >= self.goal);
        over.then(|| Outcome::by_score(self.paces.into(), |_| ()))
    }

    fn waiting(&self) -> Seats { self.outcome().map_or(Seats::only(Seat(self.turns % 2)), |_| Seats::NONE) }
    fn stage(&self) -> Stage { Stage { round: u32::from(self.turns / 2) + 1, phase: 0 } }
    fn tally(&self, seat: Seat) -> Vec<(&'static str, i32)> { vec![("paces", self.paces[seat.index()])] }
    fn options(version: u32) -> Vec<Setting> { (version >= 2).then(|| Setting::switch("jogging", Text::verbatim(""), Text::verbatim(""), true)).into_iter().collect() }
    fn seats(&self) -> u8 { 2 }
    fn irreversible(&self, _: Seat, _: &Stride) -> bool { false }
    fn reshuffle(&mut self, _: Seed) {}
}

#[rustfmt::skip]
impl Secrecy for Race {
    type View = Race;
    fn view(&self, _: Viewer) -> Race { self.clone() }
    fn resample(&mut self, _: Viewer, _: Seed) {}
    fn isolate(&mut self, _: Seat) {}
    fn project(&mut self, _: Seat) -> bool { false }
    fn is_guess(&self, _: &Race, _: Seat) -> bool { false }
    fn decision_kind(&self, _: Seat) -> DecisionKind { DecisionKind::opening("run") }
    fn concerns(&self, _: Seat) -> Vec<Concern<Stride>> { Vec::new() }
}

#[rustfmt::skip]
impl Narration for Race {
    fn start_seat(&self) -> Seat { Seat(0) }
    fn question(&self, _: Seat) -> Text { Text::verbatim("") }
    fn label(&self, _: Seat, _: &Stride) -> Text { Text::verbatim("") }
    fn refusal(&self, _: Seat, _: &Stride) -> Text { Text::verbatim("That is past the goal.") }
    fn brief(&self, _: Seat, _: Viewer) -> Vec<Text> { Vec::new() }
    fn is_prompt_secret(&self, _: Seat) -> bool { false }
    fn tell(_: u32, _: &Nothing, _: &Track) -> Text { Text::verbatim("") }
    fn glossary(_: u32, _: &Track, _: &Options) -> Vec<GlossaryEntry> { Vec::new() }
}

#[rustfmt::skip]
impl Heuristics for Race {
    type Orders = Nothing;
    const SEARCH: Search = Search { commands: 1, rounds: 1, candidates: 1 };
    fn appraise(&self, _: Seat) -> f32 { 0.0 }
}

#[rustfmt::skip]
impl Features for Race {
    const EXPERT: Expertise = Expertise {
        weights: &[], aim: Aim::Win, error: 0.05, bluffs: false, glances: 0, candidates: 3, rounds: 1, turns: 1, lessons: &[],
    };
    fn elapsed(&self) -> f32 { 0.0 }
    fn describe(&self, seat: Seat, inputs: &mut Inputs) -> f32 {
        inputs.count(5, (self.goal - self.paces[seat.index()]) as u8);
        inputs.flag(self.waiting().contains(seat));
        0.0
    }
}
