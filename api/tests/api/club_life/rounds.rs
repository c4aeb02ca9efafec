//! Looks at the tournaments after a step: waits for the server's own work, follows their rounds, and holds
//! what they show against the model.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::Value;
use uuid::Uuid;

use super::club::{Club, Table};
use super::fault::{Checked, agree, promise};
use super::model::{Round, RoundTable, Tournament};
use super::shown::{self, Game, MINUTE, SECOND, Stage, Time, Withdrawal};
use super::steps::TABLES;

const MOVES_ON: &str = "a tournament moves on";
pub(super) const SEALED: &str =
    "a sealed table shows nothing to outsiders, and no record to anybody";

/// How often each thing has come about in tournaments.
pub(super) type Seen = BTreeMap<&'static str, usize>;

impl Club<'_> {
    pub(super) fn tournament_of(&self, game: &Game) -> Option<&Tournament> {
        let id = game.tournament?.id;
        self.tournaments.iter().find(|known| known.id == id)
    }

    pub(super) fn table_with(&self, game: Uuid) -> Option<usize> {
        let has_it = |table: &Option<Table>| table.as_ref().is_some_and(|t| t.game.id == game);
        self.tables.iter().position(has_it)
    }

    /// Waits until no tournament is due, has an ended game to look at, or is in a worker's hands.
    pub(super) fn await_tournaments(&mut self) -> Checked {
        let due = "SELECT FROM tournaments WHERE due_at <= $1 OR leased_until > $1 UNION ALL
                   SELECT FROM games WHERE tournament IS NOT NULL AND NOT scored AND status <> 'running'";
        self.await_none(MOVES_ON, due)
    }

    pub(super) fn watch_tournaments(&mut self) -> Checked {
        for index in 0..self.tournaments.len() {
            if index + 1 == self.tournaments.len() || self.tournaments[index].round().is_some() {
                self.watch_tournament(index)?;
            }
        }
        Ok(())
    }

    /// Frees the tables whose games have ended, unless they still wait for the rest of a duplicate round.
    pub(super) fn clear_tournament_tables(&mut self) {
        for table in &mut self.tables[TABLES..] {
            table.take_if(|table| table.game.has_ended() && !table.game.sealed);
        }
    }

    fn watch_tournament(&mut self, index: usize) -> Checked {
        self.withdraw_the_gone(index);
        loop {
            let made = self.catch_up_with_games(index)?;
            let tournament = &self.tournaments[index];
            let reader = tournament.in_club.then_some(self.roster.caretaker);
            let route = format!("GET /v1/tournaments/{}", tournament.id);
            let shown: shown::Tournament = self.demand(reader, &route, Value::Null)?.read();
            self.follow_round(index, &shown)?;
            let tournament = &mut self.tournaments[index];
            let is_between = tournament.stage == Stage::Running && tournament.round().is_none();
            match is_between.then(|| tournament.next_field()).flatten() {
                Some((field, is_final)) => self.begin_round(index, &shown, field, is_final)?,
                None => return check(tournament, &shown, &made),
            }
        }
    }

    fn withdraw_the_gone(&mut self, index: usize) {
        let tournament = &self.tournaments[index];
        let is_out = |user: &Uuid| tournament.in_club && self.roster.role(*user).is_none();
        let people = self.people.keys().copied();
        let gone = Vec::from_iter(people.filter(|user| !self.is_active(*user) || is_out(user)));
        let is_orphaned = !tournament.in_club && gone.contains(&tournament.creator);
        let (now, tournament) = (self.now(), &mut self.tournaments[index]);
        for user in gone {
            tournament.retire(user, Withdrawal::Gone);
        }
        tournament.expire(now, is_orphaned);
    }

    /// Watches what the tournament has done to its games, until it does no more. Gives all that it has made.
    fn catch_up_with_games(&mut self, index: usize) -> Checked<BTreeSet<Uuid>> {
        let games = "SELECT id, sealed, (SELECT max(seq) FROM game_log WHERE game_id = id)
                     FROM games WHERE tournament = $1";
        loop {
            self.await_tournaments()?;
            let rows = self.db.query(games, &[&self.tournaments[index].id]);
            let rows = rows.unwrap();
            let changed = rows.iter().filter_map(|row| {
                let table = self.table_with(row.get(0))?;
                let game = &self.table(table).game;
                ((game.sealed, game.seq) != (row.get(1), row.get(2))).then_some(table)
            });
            let changed = Vec::from_iter(changed);
            if changed.is_empty() {
                return Ok(rows.iter().map(|row| row.get(0)).collect());
            }
            for table in changed {
                self.watch(table, None)?;
            }
        }
    }

    /// Takes in the present round's results, and checks the games that go on.
    fn follow_round(&mut self, index: usize, shown: &shown::Tournament) -> Checked {
        let Some(round) = self.tournaments[index].round() else {
            return Ok(());
        };
        let all = Vec::from_iter(round.tables.iter().map(|table| table.game));
        let undecided = round.tables.iter().filter(|table| table.result.is_none());
        let undecided = undecided.map(|table| self.table_with(table.game).unwrap());
        let mut logged = Vec::new();
        for table in Vec::from_iter(undecided) {
            self.check_tournament_game(index, table)?;
            let game = self.table(table).game.clone();
            if game.has_ended() {
                self.tournaments[index].score(&game);
                self.check_embargo(table)?;
                logged.push(game.id);
            }
        }
        let (now, tournament) = (self.now(), &mut self.tournaments[index]);
        let (is_over, is_duplicate) = (tournament.end_round(), tournament.terms.duplicate);
        // The results of a duplicate round are logged only with its end.
        if is_duplicate {
            logged = if is_over { all.clone() } else { Vec::new() };
        }
        for game in logged {
            tournament.count_forfeits(game);
        }
        if tournament.stage == Stage::Running
            && let Some(round) = tournament.round_mut()
        {
            check_deadline(round, shown.round_ends_at, now)?;
        }
        for table in all.into_iter().filter_map(|game| self.table_with(game)) {
            let what = format_args!("whether table {} is sealed", table + 1);
            let is_sealed = self.table(table).game.sealed;
            agree(SEALED, what, is_sealed, is_duplicate && !is_over)?;
        }
        Ok(())
    }

    fn check_tournament_game(&self, index: usize, table: usize) -> Checked {
        let (tournament, Table { game, model, .. }) = (&self.tournaments[index], self.table(table));
        let round = tournament.round().unwrap();
        let paired = round.tables.iter().find(|t| t.game == game.id).unwrap();
        let counts = paired.ruling.is_none() && tournament.stage == Stage::Running;
        let must_end = match counts {
            true => round.time_is_up(self.now()),
            false => tournament.terms.duplicate,
        };
        promise!(
            "bots finish a game only when its round cannot wait",
            must_end || !game.tournament.unwrap().played_out,
            "table {} is played out",
            table + 1
        );
        if game.has_ended() {
            return Ok(());
        }
        promise!(MOVES_ON, !must_end, "table {} still runs", table + 1);
        let model = model.as_ref().unwrap();
        for seat in model.playing() {
            let (place, held) = (paired.places[seat], &model.seats[seat]);
            let (entrant, holder) = (tournament.entrants[place].user, held.holder.unwrap());
            promise!(
                "a banned or erased entrant resigns, also through a substitute",
                self.is_active(entrant)
                    || !held.has_been_held_by(entrant)
                    || tournament.stage != Stage::Running,
                "{} plays at table {}",
                self.name(holder),
                table + 1
            );
            let is_barred = |user| tournament.barred.contains(user);
            let has_passed_on = !is_barred(&entrant) && !is_barred(&holder);
            promise!(
                "whoever is taken out loses their seat, also through a substitute",
                !round.vacated.contains(&place) || has_passed_on && held.has_been_held_by(entrant),
                "{} plays at table {}",
                self.name(holder),
                table + 1
            );
        }
        Ok(())
    }

    /// Holds the next round's pairing to the `field` that must play it, and sits down at its tables.
    fn begin_round(
        &mut self,
        index: usize,
        shown: &shown::Tournament,
        mut field: Vec<usize>,
        is_final: bool,
    ) -> Checked {
        const PAIRED: &str = "each available entrant is at exactly one table, or has a bye";
        let tournament = &self.tournaments[index];
        let (number, terms) = (tournament.rounds.len() + 1, tournament.terms);
        agree(MOVES_ON, "the round", shown.round, number)?;
        let place = |user| tournament.place_of(user).unwrap_or(usize::MAX);
        let pairings = Vec::from_iter(shown.games.iter().filter(|game| game.round == number));
        let tables = pairings.iter().map(|game| RoundTable {
            game: game.id,
            places: game.players.iter().map(|p| place(p.user_id)).collect(),
            players: game.players.iter().map(|p| p.user_id).collect(),
            ..RoundTable::default()
        });
        let resting = shown.standings.iter().filter(|l| l.rounds[number - 1].bye);
        let mut round = Round {
            tables: tables.collect(),
            byes: resting.map(|line| place(line.user_id)).collect(),
            is_final,
            ends_at: shown.round_ends_at.map_or(0, Time::millis),
            ..Round::default()
        };
        let seated = round.tables.iter().flat_map(|table| &table.places);
        let mut paired = Vec::from_iter(seated.chain(&round.byes).copied());
        paired.sort_unstable();
        field.sort_unstable();
        agree(PAIRED, "the places", &paired, &field)?;

        // As few tables as can be, and as even. One who is left over rests, or with a duplicate deal plays a bot.
        let groups = if is_final {
            1
        } else {
            field.len().div_ceil(terms.seats)
        };
        let sizes = (0..groups).map(|group| (field.len() + groups - 1 - group) / groups);
        let sizes = Vec::from_iter(sizes.filter(|size| *size > 1 || terms.duplicate));
        let shown_sizes = Vec::from_iter(round.tables.iter().map(|table| table.places.len()));
        agree(PAIRED, "the tables' sizes", &shown_sizes, &sizes)?;
        let began = round.ends_at - terms.round_length;
        promise!(
            "a round has its whole time",
            (self.now() - 5 * MINUTE..=self.now()).contains(&began),
            "it ends at {:?}",
            shown.round_ends_at
        );

        for (table, pairing) in round.tables.iter_mut().zip(pairings) {
            table.seats = if terms.duplicate {
                sizes[0]
            } else {
                table.places.len()
            };
            let players = Vec::from_iter(pairing.players.iter().map(|player| player.user_id));
            let game = self.sit_down(pairing.id, &players)?;
            let bots = std::iter::repeat_n(None, table.seats - players.len());
            let starters = Vec::from_iter(game.seats.iter().map(|seat| seat.starter_id));
            let expected = players.into_iter().map(Some).chain(bots).collect();
            agree(PAIRED, "a game's starters", starters, expected)?;
            let place = game.tournament.unwrap();
            let mut allow = terms.allow;
            allow.abort_votes &= table.seats == table.places.len();
            let has_vacations = game.clock.unwrap().vacation_seconds > Some(0);
            agree(
                "a game has its tournament's terms",
                "duplicate, allow and vacation time",
                (place.duplicate, place.allow, has_vacations),
                (terms.duplicate, allow, terms.allow.vacations),
            )?;
        }
        self.tournaments[index].rounds.push(round);
        Ok(())
    }

    /// Makes a tournament's new game one of the story's tables.
    fn sit_down(&mut self, id: Uuid, players: &[Uuid]) -> Checked<Game> {
        let route = format!("GET /v1/games/{id}");
        let game: Game = self.demand(Some(players[0]), &route, Value::Null)?.read();
        let free = (TABLES..self.tables.len()).find(|index| self.tables[*index].is_none());
        let index = free.unwrap_or(self.tables.len());
        self.tables.extend(free.is_none().then_some(None));
        self.tables[index] = Some(Table::new(game.clone(), game.host));
        let names = Vec::from_iter(players.iter().map(|user| self.name(*user)));
        let names = names.join(", ");
        (self.story).tell(format!(
            "The tournament seats {names} at table {}",
            index + 1
        ));
        self.watch(index, Some(game.clone()))?;
        self.check_embargo(index)?;
        Ok(game)
    }

    /// Of a game that has just begun or ended. The caretaker is an outsider, though in the club.
    fn check_embargo(&mut self, table: usize) -> Checked {
        let game = self.table(table).game.clone();
        let player = game.members().find(|user| self.is_active(*user));
        let mut asked = vec![(self.roster.caretaker, "")];
        asked.extend(
            player
                .filter(|_| game.has_ended())
                .map(|user| (user, "/record")),
        );
        for (user, rest) in asked {
            let route = format!("GET /v1/games/{}{rest}", game.id);
            let is_given = self.send(Some(user), &route, Value::Null)?.accepted();
            agree(SEALED, route, is_given, !game.sealed)?;
        }
        Ok(())
    }

    pub(super) fn seen(&self) -> Seen {
        let mut seen = Seen::new();
        let mut count = |what, count: usize| {
            if count > 0 {
                *seen.entry(what).or_default() += count;
            }
        };
        for tournament in &self.tournaments {
            count("finished", (tournament.stage == Stage::Finished).into());
            count("cancelled", (tournament.stage == Stage::Cancelled).into());
            for entrant in &tournament.entrants {
                count(
                    "absent",
                    (entrant.withdrawn == Some(Withdrawal::Absent)).into(),
                );
                count("gone", (entrant.withdrawn == Some(Withdrawal::Gone)).into());
            }
            for round in &tournament.rounds {
                count("rounds", 1);
                count("duplicate rounds", tournament.terms.duplicate.into());
                count("finals", round.is_final.into());
                count("byes", round.byes.len());
                count("games", round.tables.len());
                let played_out = round.tables.iter().filter(|table| table.was_played_out);
                count("played out", played_out.count());
            }
        }
        seen
    }
}

/// When a round's time has come, it first gets back the outages in it.
fn check_deadline(round: &mut Round, shown: Option<Time>, now: shown::Millis) -> Checked {
    let mut expected = round.ends_at..=round.ends_at;
    if round.ends_at <= now {
        let later = round.ends_at + std::mem::take(&mut round.downtime);
        expected = later - SECOND..=later + 5 * MINUTE;
    }
    round.ends_at = shown.map_or(0, Time::millis);
    promise!(
        "a round has its whole time",
        expected.contains(&round.ends_at),
        "it ends at {shown:?}, and not at {:?}",
        Time::at(*expected.start())
    );
    Ok(())
}

/// `made` is the tournament's games in the database.
fn check(tournament: &Tournament, shown: &shown::Tournament, made: &BTreeSet<Uuid>) -> Checked {
    let expected = (tournament.stage, tournament.rounds.len());
    agree(
        MOVES_ON,
        "status and round",
        (shown.status, shown.round),
        expected,
    )?;
    let mut games = BTreeMap::new();
    for round in &tournament.rounds {
        for table in &round.tables {
            let status = match tournament.result(round, table) {
                Some(_) => "decided",
                None if tournament.terms.duplicate => "sealed",
                None => "running",
            };
            games.insert(table.game, status);
        }
    }
    let paired = games.keys().copied().collect();
    agree("each game is made exactly once", "games", made, &paired)?;
    let statuses = shown.games.iter().map(|game| (game.id, &*game.status));
    agree(MOVES_ON, "the games' statuses", statuses.collect(), games)?;
    let reserves = Vec::from_iter(shown.reserves.iter().map(|reserve| reserve.user_id));
    const ROLL: &str = "a tournament has its entrants and reserves";
    agree(ROLL, "reserves", &reserves, &tournament.reserves)?;
    let lines = tournament.standings();
    agree(
        ROLL,
        "the number of entrants",
        shown.standings.len(),
        lines.len(),
    )?;
    for (shown, expected) in shown.standings.iter().zip(&lines) {
        agree(
            "points follow from the games' standings",
            "a line",
            shown,
            expected,
        )?;
    }
    Ok(())
}
