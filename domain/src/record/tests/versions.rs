//! A ruleset with two versions that differ, whose games each replay under their own.

use serde_json::json;

use super::*;
use crate::harness::Race;
use crate::record::file::LIMITS;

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
