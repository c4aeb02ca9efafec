//! A ruleset with two versions that differ, whose games each replay under their own.

use serde::{Deserialize, Serialize};
use serde_json::json;
use utoipa::ToSchema;

use super::*;
use crate::record::file::LIMITS;
use crate::rules::{
    About, Assumption, Components, Flaw, GlossaryEntry, Journal, Names, Outcome, Ruleset, Search,
    Seat, Seats, Seed, Setting, Setup, Stage, Watch,
};

/// Two seats take turns to run 1 or 3 paces, and score how far they came when one reaches the goal.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
struct Race {
    /// Since version 2, nobody may run past the goal.
    exact_finish: bool,
    goal: i32,
    paces: [i32; 2],
    turns: u8,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
enum Stride {
    Run { paces: i32 },
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, ToSchema)]
struct Nothing {}

#[derive(Debug, PartialEq, Deserialize)]
struct Track {
    goal: i32,
}

impl Components for Track {
    fn prepare(&mut self, _: &[Assumption]) -> Result<(), Flaw> {
        Ok(())
    }
}

#[rustfmt::skip]
impl Ruleset for Race {
    const ABOUT: About = About {
        id: "race", name: "Race", summary: "", credits: "", version: 2, seats: 2..=2, phases: &["race"],
        components: r#"{"ruleset": "race", "revision": 1, "assumed": [], "values": {"goal": 5}}"#,
    };
    const SEARCH: Search = Search { commands: 1, rounds: 1, candidates: 1 };
    type Options = Nothing;
    type Orders = Nothing;
    type Components = Track;
    type Command = Stride;
    type Event = Nothing;
    type View = Race;

    fn setup(setup: Setup<Race>, _: &mut Journal<Nothing>) -> Race {
        Race { exact_finish: setup.version >= 2, goal: setup.components.goal, paces: [0; 2], turns: 0 }
    }

    fn legal(&self, seat: Seat, into: &mut Vec<Stride>) {
        let fits = |paces: &i32| !self.exact_finish || self.paces[seat.index()] + paces <= self.goal;
        into.extend([3, 1].into_iter().filter(fits).map(|paces| Stride::Run { paces }));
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
    fn refusal(&self, _: Seat, _: &Stride, _: &Names) -> String { "That is past the goal.".into() }
    fn options() -> Vec<Setting> { Vec::new() }
    fn glossary(_: &Track, _: &Nothing) -> Vec<GlossaryEntry> { Vec::new() }
    fn seats(&self) -> u8 { 2 }
    fn irreversible(&self, _: Seat, _: &Stride) -> bool { false }
    fn view(&self, _: Viewer) -> Race { self.clone() }
    fn question(&self, _: Seat, _: &Names) -> String { String::new() }
    fn label(&self, _: Seat, _: &Stride, _: &Names) -> String { String::new() }
    fn tell(_: &Nothing, _: &Track, _: &Names) -> String { String::new() }
    fn resample(&mut self, _: Viewer, _: Seed) {}
    fn reshuffle(&mut self, _: Seed) {}
    fn project(&mut self, _: Seat) -> bool { false }
    fn watches(&self, _: Seat, _: &Names) -> Vec<Watch> { Vec::new() }
    fn appraise(&self, _: Seat) -> f32 { 0.0 }
}

static RACE: AnyRuleset = AnyRuleset::of::<Race>();

fn new_race() -> Proposal {
    let mut proposal = Proposal::new(RACE.built_in_components(), 2);
    proposal.seating = Seating::Chosen;
    proposal
}

fn old_race() -> Proposal {
    Proposal {
        version: 1,
        ..new_race()
    }
}

/// Each seat always runs as far as it may.
fn run(proposal: &Proposal) -> Rehearsal {
    let mut rehearsal = Rehearsal::full(proposal);
    while !rehearsal.table.has_ended() {
        rehearsal.play(rehearsal.awaited(), 0);
    }
    rehearsal
}

fn replayed_scores(file: &Value) -> Result<Vec<i32>, String> {
    let record = Record::verify_within(file.to_string().as_bytes(), LIMITS, |set| {
        Ok(RACE.load(set)?)
    });
    let record = record.map_err(|fault| fault.to_string())?;
    Ok(record.table().outcome().unwrap().scores.clone())
}

#[test]
fn two_versions_differ_and_both_replay() {
    let (old, new) = (file_of(&run(&old_race())), file_of(&run(&new_race())));
    assert_eq!((&old["version"], &new["version"]), (&json!(1), &json!(2)));
    assert_eq!(replayed_scores(&old), Ok(vec![6, 3]));
    assert_eq!(replayed_scores(&new), Ok(vec![5, 4]));

    let relabelled = |version: u32| {
        let mut file = old.clone();
        file["entries"][0]["action"]["terms"]["version"] = json!(version);
        reseal(&mut file);
        replayed_scores(&file).unwrap_err()
    };
    assert_eq!(relabelled(2), "entry 6: That is past the goal.");
    assert!(relabelled(3).contains("this program knows versions 1 to 2"));
}

#[test]
fn a_fork_keeps_the_version_of_its_origin() {
    let old = run(&old_race());
    let fork = run(&Proposal::fork(&old.table, &old.log, 5, false).unwrap());
    assert_eq!(replayed_scores(&file_of(&fork)), Ok(vec![6, 3]));
}

#[test]
fn the_score_sheet_has_each_round_as_it_finally_stood() {
    let mut rehearsal = Rehearsal::full(&new_race());
    rehearsal.play(0, 0);
    rehearsal.play(1, 0);
    rehearsal.request(|tx| tx.undo(user(1))).unwrap();
    let sheet = |rehearsal: &Rehearsal| {
        let sheet = ScoreSheet::of(&rehearsal.table, &rehearsal.log, Viewer::Spectator).unwrap();
        assert_eq!(sheet.began, Some(3));
        let row = |row: &RoundScores| (row.round, row.seq, [0, 1].map(|s| row.seats[s].total));
        sheet.rounds.iter().map(row).collect::<Vec<_>>()
    };
    assert_eq!(sheet(&rehearsal), [(1, 6, [3, 0])]);
    rehearsal.play(1, 1);
    rehearsal.play(0, 0);
    assert_eq!(sheet(&rehearsal), [(1, 7, [3, 1]), (2, 8, [4, 1])]);
}
