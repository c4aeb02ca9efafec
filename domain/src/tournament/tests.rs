//! Tournaments whose games are not played: a test says how each has ended.

use std::collections::BTreeMap;

use jiff::Timestamp;
use serde_json::{Value, json};
use uuid::Uuid;

use super::entry::SeatResult;
use super::*;
use crate::canonical::to_value;
use crate::catalog;
use crate::ids::{GameId, UserId};
use crate::log::{Allowed, Secret};
use crate::people::NOBODY;
use crate::table::Leaving;

fn user(number: usize) -> UserId {
    Uuid::from_u128(number as u128 + 1).into()
}

fn number(user: UserId) -> usize {
    user.as_uuid().as_u128() as usize - 1
}

fn proposal(format: TournamentFormat, seats: u8, rounds: u32) -> TournamentProposal {
    TournamentProposal {
        components: catalog::find("notre-dame").unwrap().built_in_components(),
        options: Value::Null,
        seats,
        rounds,
        format,
        finalists: None,
        duplicate: false,
        clock: None,
        round_seconds: None,
        allow: Allowed::default(),
    }
}

fn ranked(rank: u32) -> SeatResult {
    SeatResult {
        rank,
        score: None,
        left: None,
        reserve: None,
    }
}

/// The lower an entrant's number, the better they play.
fn by_number(players: &[usize]) -> Vec<SeatResult> {
    let rank = |own| players.iter().filter(|other| *other <= own).count() as u32;
    players.iter().map(|own| ranked(rank(own))).collect()
}

struct Event {
    transaction: TournamentTransaction,
    games: u128,
}

impl Event {
    fn start(proposal: &TournamentProposal, entrants: usize) -> Event {
        let (id, secret) = (Uuid::from_u128(entrants as u128), Secret::new([1; 32]));
        let (organiser, now) = (UserId::MAX, Timestamp::UNIX_EPOCH);
        let created = TournamentTransaction::create(id.into(), secret, organiser, proposal, now);
        let enter = |so_far: TournamentTransaction, n| so_far.enter(user(n), None).unwrap();
        let mut event = Event {
            transaction: (0..entrants).fold(created.unwrap(), enter),
            games: 0,
        };
        event.log(TournamentAction::Start {});
        event
    }

    fn log(&mut self, action: TournamentAction) {
        self.transaction.record(None, action).unwrap();
    }

    /// Pairs a round and gives its tables, or finishes and gives none.
    fn pair(&mut self) -> Vec<Vec<usize>> {
        let mut ids = || {
            self.games += 1;
            GameId::from(Uuid::from_u128(self.games))
        };
        self.transaction.go_on(&mut ids).unwrap();
        let Some(round) = self.transaction.tournament().current_round().cloned() else {
            return Vec::new();
        };
        let ends_at = Timestamp::MAX;
        self.log(TournamentAction::Begin { ends_at });
        let players =
            |table: &state::RoundTable| table.players.iter().map(|u| number(*u)).collect();
        round.tables.iter().map(players).collect()
    }

    fn score(&mut self, results: impl IntoIterator<Item = Vec<SeatResult>>) {
        let games = self.transaction.tournament().current_games();
        for (game, seats) in games.into_iter().zip(results) {
            self.log(TournamentAction::Score {
                game,
                seats,
                after_ruling: false,
            });
        }
        self.log(TournamentAction::EndRound {});
    }

    fn round(&mut self) -> Vec<Vec<usize>> {
        let tables = self.pair();
        self.score(tables.iter().map(|players| by_number(players)));
        tables
    }

    fn view(&self) -> Value {
        view(self.transaction.tournament())
    }

    /// In the order of the entrants' numbers.
    fn points(&self) -> Vec<f64> {
        let mut lines = self.transaction.tournament().standings();
        lines.sort_by_key(|line| line.place);
        Vec::from_iter(lines.iter().map(|line| f64::from(line.points) / 100.0))
    }

    fn order(&self) -> Vec<usize> {
        let lines = self.transaction.tournament().standings();
        lines.iter().map(|line| line.place).collect()
    }
}

fn view(tournament: &Tournament) -> Value {
    to_value(&tournament.view(&TournamentLabels {
        name: "Cup",
        club: None,
        people: &NOBODY,
        reasons: &BTreeMap::new(),
        reader: None,
        may_organise: false,
    }))
}

/// The least and the most of some counts.
fn range(counts: impl Iterator<Item = usize> + Clone) -> (usize, usize) {
    (counts.clone().min().unwrap(), counts.max().unwrap())
}

fn meetings(tables: &[Vec<usize>], entrants: usize) -> (usize, usize) {
    let pairs = (0..entrants).flat_map(|one| (0..one).map(move |other| [one, other]));
    let met = |pair: [usize; 2]| {
        let seats_both = |table: &&Vec<usize>| pair.iter().all(|one| table.contains(one));
        tables.iter().filter(seats_both).count()
    };
    range(pairs.map(met))
}

#[test]
fn any_number_of_entrants_is_seated_once_at_tables_that_differ_by_at_most_one() {
    for seats in 2..=5 {
        for entrants in 2..=17 {
            let tables =
                Event::start(&proposal(TournamentFormat::League, seats, 1), entrants).pair();
            let byes = usize::from(seats == 2) * (entrants % 2);
            let mut seated = tables.concat();
            seated.sort_unstable();
            seated.dedup();
            assert_eq!(
                (seated.len(), tables.concat().len()),
                (entrants - byes, entrants - byes)
            );
            let (least, most) = range(tables.iter().map(Vec::len));
            assert!(
                least >= 2 && most <= seats.into() && most - least <= 1,
                "{tables:?}"
            );
            assert_eq!(tables.len(), (entrants - byes).div_ceil(seats.into()));
        }
    }
}

#[test]
fn a_league_is_as_even_as_the_known_designs() {
    // Round robins, the affine planes of order 3 and 4, and the 14 planes of a cube.
    for (entrants, seats, rounds, met) in [
        (6, 2, 5, (1, 1)),
        (7, 2, 7, (1, 1)),
        (4, 2, 6, (2, 2)),
        (9, 3, 4, (1, 1)),
        (16, 4, 5, (1, 1)),
        (8, 4, 7, (3, 3)),
        (20, 4, 4, (0, 1)),
        (4, 4, 4, (4, 4)),
    ] {
        let mut event = Event::start(&proposal(TournamentFormat::League, seats, rounds), entrants);
        let tables = Vec::from_iter((0..rounds).flat_map(|_| event.round()));
        assert_eq!(meetings(&tables, entrants), met, "{entrants} at {seats}");
        for entrant in 0..entrants {
            let times = |seat: usize| tables.iter().filter(|t| t[seat] == entrant).count();
            let (least, most) = range((0..seats.into()).map(times));
            assert!(most - least <= 1, "{entrants} at {seats}: {tables:?}");
        }
        assert!(event.pair().is_empty());
        assert_eq!(event.view()["status"], "finished");
    }
}

#[test]
fn a_league_goes_on_without_somebody_who_has_withdrawn() {
    let mut event = Event::start(&proposal(TournamentFormat::League, 2, 3), 6);
    let mut tables = event.round();
    let (user, why) = (user(0), Withdrawal::Own);
    event.log(TournamentAction::Withdraw { user, why });
    let later = [event.round(), event.round()].concat();
    assert!(!later.concat().contains(&0));
    tables.extend(later);
    assert_eq!((tables.len(), meetings(&tables, 6)), (3 + 2 + 2, (0, 1)));
    assert_eq!(event.points()[0], 24.0);
}

#[test]
fn swiss_seats_the_winners_together_and_repeats_no_meeting_or_bye() {
    let mut event = Event::start(&proposal(TournamentFormat::Swiss, 4, 2), 16);
    let first = event.round();
    let mut winners = Vec::from_iter(first.iter().map(|table| *table.iter().min().unwrap()));
    winners.sort_unstable();
    let mut second = event.round();
    second.iter_mut().for_each(|table| table.sort_unstable());
    assert!(second.contains(&winners), "{first:?} {second:?}");
    assert_eq!(meetings(&[first, second].concat(), 16), (0, 1));

    let mut event = Event::start(&proposal(TournamentFormat::Swiss, 2, 4), 11);
    let tables = Vec::from_iter((0..4).flat_map(|_| event.round()));
    assert_eq!(meetings(&tables, 11), (0, 1));
    let games = |entrant| tables.iter().filter(|t| t.contains(&entrant)).count();
    assert_eq!((range((0..11).map(games)), event.order()[0]), ((3, 4), 0));
}

#[test]
fn the_mean_is_twelve_points_at_a_table_of_any_size_and_for_a_bye() {
    let mut event = Event::start(&proposal(TournamentFormat::League, 4, 1), 7);
    let tables = event.pair();
    event.score([
        [1, 2, 2, 4].map(ranked).into(),
        [3, 1, 2].map(ranked).into(),
    ]);
    let points = event.points();
    let in_seats = Vec::from_iter(tables.concat().iter().map(|entrant| points[*entrant]));
    assert_eq!(in_seats, [24.0, 12.0, 12.0, 0.0, 0.0, 24.0, 12.0]);

    let mut event = Event::start(&proposal(TournamentFormat::League, 2, 1), 3);
    let bye = 3 - event.round()[0].iter().sum::<usize>();
    assert_eq!(event.points()[bye], 12.0);
}

#[test]
fn a_duplicate_round_compares_like_seats_and_counts_only_once_it_has_ended() {
    let duplicate = TournamentProposal {
        duplicate: true,
        ..proposal(TournamentFormat::League, 2, 1)
    };
    let mut event = Event::start(&duplicate, 5);
    let tables = event.pair();
    assert_eq!(Vec::from_iter(tables.iter().map(Vec::len)), [2, 2, 1]);
    let seat = |rank, score, left| SeatResult {
        rank,
        score: Some(score),
        left,
        reserve: None,
    };
    let game = event.transaction.tournament().current_games()[0];
    let ranks = vec![2, 1];
    let mut ruled = Event::start(&duplicate, 5);
    ruled.pair();
    ruled.log(TournamentAction::Rule { game, ranks });
    assert_eq!(
        (ruled.points(), &ruled.view()["games"][0]["status"]),
        (vec![0.0; 5], &json!("sealed"))
    );

    event.score([
        vec![seat(1, 50, None), seat(2, 48, None)],
        vec![seat(1, 40, None), seat(2, 90, Some(Leaving::Resigned))],
        // The second seat is a bot's.
        vec![seat(1, 60, None), seat(2, 30, None)],
    ]);
    let points = event.points();
    let in_seats = Vec::from_iter(tables.concat().iter().map(|entrant| points[*entrant]));
    // Of the first seats, a lead of 30 beats one of 2, and both tie with the one whose opponent left.
    // Of the second, the closest loser beats the bot and the leaver.
    assert_eq!(in_seats, [6.0, 24.0, 12.0, 0.0, 18.0]);
}

/// A game that all played to its end.
fn played(scores: &[i32]) -> Vec<SeatResult> {
    let seat = |own: &i32| SeatResult {
        score: Some(*own),
        ..ranked(1 + scores.iter().filter(|other| *other > own).count() as u32)
    };
    scores.iter().map(seat).collect()
}

/// Those who stayed have rank 1.
fn aborted(ranks: &[u32]) -> Vec<SeatResult> {
    let seat = |&rank: &u32| SeatResult {
        left: (rank > 1).then_some(Leaving::Resigned),
        ..ranked(rank)
    };
    ranks.iter().map(seat).collect()
}

impl Event {
    /// A duplicate round with these results.
    fn duplicate(entrants: usize, results: &[Vec<SeatResult>]) -> Event {
        let duplicate = TournamentProposal {
            duplicate: true,
            ..proposal(TournamentFormat::League, results[0].len() as u8, 1)
        };
        let mut event = Event::start(&duplicate, entrants);
        assert_eq!(event.pair().len(), results.len());
        event.score(results.to_vec());
        event
    }

    fn rule(&mut self, table: usize, ranks: &[u32]) {
        let game = self.transaction.tournament().rounds[0].tables[table].game;
        let ranks = ranks.to_vec();
        self.log(TournamentAction::Rule { game, ranks });
    }

    /// A field of the first round's players, table after table.
    fn by_seat(&self, field: &str) -> Vec<f64> {
        let view = self.view();
        let games = view["games"].as_array().unwrap().iter();
        let players = games.flat_map(|game| game["players"].as_array().unwrap());
        players.map(|one| one[field].as_f64().unwrap()).collect()
    }

    fn wins(&self) -> u32 {
        let lines = self.transaction.tournament().standings();
        lines.iter().map(|line| line.wins).sum()
    }
}

#[test]
fn an_aborted_duplicate_table_gets_the_mean_and_is_nobodys_rival() {
    let (one, other) = (played(&[50, 40, 30]), played(&[45, 20, 55]));
    let event = Event::duplicate(9, &[aborted(&[1, 1, 3]), one.clone(), other]);
    let compared = [12.0, 12.0, 0.0, 24.0, 24.0, 0.0, 0.0, 0.0, 24.0];
    assert_eq!(event.by_seat("points"), compared);

    let event = Event::duplicate(6, &[aborted(&[1, 1, 1]), one]);
    assert_eq!(event.by_seat("points"), [12.0, 12.0, 12.0, 24.0, 12.0, 0.0]);
}

#[test]
fn an_abort_is_a_win_only_for_somebody_who_alone_has_stayed() {
    for (result, wins) in [
        (aborted(&[1, 1, 1]), 0),
        (aborted(&[1, 1, 3]), 0),
        (aborted(&[1, 2, 3]), 1),
        (played(&[50, 50, 30]), 2),
    ] {
        let mut event = Event::start(&proposal(TournamentFormat::League, 3, 1), 3);
        event.pair();
        event.score([result]);
        assert_eq!(event.wins(), wins);
    }
}

#[test]
fn a_lead_over_the_bot_of_somebody_who_left_is_not_compared() {
    let mut deserted = played(&[30, 90]);
    (deserted[0].rank, deserted[1].rank) = (1, 2);
    deserted[1].left = Some(Leaving::Resigned);
    let event = Event::duplicate(4, &[deserted.clone(), played(&[50, 48])]);
    assert_eq!(event.by_seat("points"), [12.0, 0.0, 12.0, 24.0]);
    let event = Event::duplicate(4, &[deserted, played(&[48, 50])]);
    assert_eq!(event.by_seat("points"), [24.0, 0.0, 0.0, 24.0]);
}

#[test]
fn a_ruling_changes_nothing_if_it_confirms_and_else_takes_its_table_out_of_the_comparison() {
    let results = [played(&[50, 49]), played(&[50, 40]), played(&[50, 30])];
    let mut event = Event::duplicate(6, &results);
    let before = event.view()["standings"].take();
    assert_eq!(event.by_seat("points"), [0.0, 24.0, 12.0, 12.0, 24.0, 0.0]);
    event.rule(1, &[1, 2]);
    assert_eq!(event.view()["standings"], before);
    event.rule(1, &[2, 1]);
    assert_eq!(event.by_seat("points"), [0.0, 24.0, 0.0, 24.0, 24.0, 0.0]);
    event.rule(2, &[2, 2]);
    assert_eq!(event.by_seat("points"), [24.0, 0.0, 0.0, 24.0, 12.0, 12.0]);
    event.rule(1, &[1, 2]);
    event.rule(2, &[1, 2]);
    assert_eq!(event.view()["standings"], before);
}

#[test]
fn a_rulings_ranks_are_renumbered_from_one_with_the_bots_among_them() {
    let results = [played(&[4, 3, 2, 1]), played(&[4, 3, 2, 1])];
    let mut event = Event::duplicate(7, &results);
    // The second table's last seat is a bot's.
    for (table, given, counted) in [
        (0, &[2, 3, 3, 4][..], &[1.0, 2.0, 2.0, 4.0][..]),
        (0, &[2, 2, 2, 2], &[1.0, 1.0, 1.0, 1.0]),
        (0, &[1, 1, 2, 2], &[1.0, 1.0, 3.0, 3.0]),
        (1, &[1, 1, 2], &[1.0, 1.0, 3.0]),
        (1, &[1, 1, 3], &[1.0, 1.0, 3.0]),
        (1, &[1, 1, 4], &[1.0, 1.0, 4.0]),
        (1, &[3, 4, 4], &[2.0, 3.0, 3.0]),
    ] {
        event.rule(table, given);
        assert_eq!(&event.by_seat("rank")[4 * table..][..given.len()], counted);
    }
}

#[test]
fn the_final_orders_the_best_and_the_log_alone_gives_the_same_standings() {
    let with_final = TournamentProposal {
        finalists: Some(2),
        ..proposal(TournamentFormat::League, 2, 3)
    };
    let mut event = Event::start(&with_final, 4);
    (0..3).for_each(|_| _ = event.round());
    assert_eq!(event.points(), [72.0, 48.0, 24.0, 0.0]);
    assert_eq!(event.pair(), [[0, 1]]);
    event.score([[2, 1].map(ranked).into()]);
    assert!(event.pair().is_empty());
    assert_eq!((event.order(), event.points()[0]), (vec![1, 0, 2, 3], 72.0));

    let shown = event.view();
    let stored = serde_json::to_string(&event.transaction.close().entries).unwrap();
    let log: Vec<TournamentEntry> = serde_json::from_str(&stored).unwrap();
    assert_eq!(view(&Tournament::replay(log).unwrap()), shown);
}

#[test]
fn whoever_forfeits_twice_in_a_row_is_not_paired_again() {
    let mut event = Event::start(&proposal(TournamentFormat::League, 3, 5), 3);
    let mut sizes = Vec::new();
    for is_absent in [true, false, true, true, false] {
        let players = event.pair().remove(0);
        let mut seats = by_number(&players);
        for (seat, _) in seats.iter_mut().zip(&players).filter(|(_, n)| **n == 2) {
            seat.left = is_absent.then_some(Leaving::Forfeited);
        }
        sizes.push(players.len());
        event.score([seats]);
    }
    assert_eq!(sizes, [3, 3, 3, 3, 2]);
    assert_eq!(event.view()["standings"][2]["withdrawn"], "absent");
}

#[test]
fn a_forfeit_earns_nothing_unless_all_others_had_resigned() {
    use Leaving::{Forfeited, Resigned};

    let result = |left: [Option<Leaving>; 3]| {
        let seat = |(left, rank)| SeatResult {
            left,
            ..ranked(rank)
        };
        Vec::from_iter(left.into_iter().zip(1..).map(seat))
    };
    for (left, points, wins) in [
        ([Some(Forfeited); 3], [0.0, 0.0, 0.0], 0),
        (
            [None, Some(Forfeited), Some(Forfeited)],
            [24.0, 0.0, 0.0],
            1,
        ),
        (
            [Forfeited, Resigned, Resigned].map(Some),
            [24.0, 12.0, 0.0],
            1,
        ),
    ] {
        let mut event = Event::start(&proposal(TournamentFormat::League, 3, 1), 3);
        let table = event.pair().remove(0);
        event.score([result(left)]);
        let in_seats = Vec::from_iter(table.iter().map(|entrant| event.points()[*entrant]));
        assert_eq!(in_seats, points);
        assert_eq!(event.view()["standings"][0]["wins"], wins);
    }

    let with_final = TournamentProposal {
        finalists: Some(3),
        ..proposal(TournamentFormat::League, 3, 1)
    };
    let mut event = Event::start(&with_final, 3);
    event.round();
    event.pair();
    event.score([result([Some(Forfeited); 3]).into_iter().rev().collect()]);
    assert_eq!(event.order(), [0, 1, 2]);
}
