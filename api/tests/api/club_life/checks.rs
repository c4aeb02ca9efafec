//! Holds what the server shows against the model.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::Value;

use super::club::{Club, Table};
use super::fault::{Checked, agree, promise};
use super::model::{self, Model, RatedResult};
use super::shown::{Game, Millis, Motion, SECOND, Status, Time};
use super::story::LOOKALIKE;

impl Club<'_> {
    pub(super) fn check_table(&mut self, table: &mut Table, before: &Game) -> Checked {
        let (game, now) = (&table.game, self.now());
        self.check_seats(game)?;
        let Some(model) = &mut table.model else {
            return self.check_lobby(table);
        };
        agree(
            "a game is aborted only by its rules",
            "the reason",
            game.abort_reason.as_deref(),
            model.aborted,
        )?;
        check_holders(model, game)?;
        self.check_pool(game)?;
        if game.status == Status::Running {
            check_clocks(model, game, now)?;
            check_agreements(model, game, now)?;
            self.check_vacations(table, now)
        } else {
            self.check_result(model, game, before)
        }
    }

    fn check_seats(&self, game: &Game) -> Checked {
        let names: Vec<_> = game
            .seats
            .iter()
            .filter_map(|seat| seat.name.as_ref())
            .collect();
        let distinct = BTreeSet::from_iter(&names).len() == names.len();
        promise!(
            "no two seats read the same",
            distinct,
            "they read {names:?}"
        );
        for seat in &game.seats {
            let erased = seat.user_id.is_some_and(|user| self.people[&user].erased);
            agree("an erased account is marked", "erased", seat.erased, erased)?;
        }
        if !game.has_ended() {
            let host = (game.status == Status::Open).then_some(game.host);
            for user in game.players().chain(host) {
                promise!(
                    "a banned or erased account plays and hosts nothing",
                    self.is_active(user),
                    "{} does",
                    self.name(user)
                );
            }
        }
        Ok(())
    }

    fn check_lobby(&self, table: &Table) -> Checked {
        let game = &table.game;
        if game.status != Status::Open {
            return agree(
                "only a started game has standings",
                "standings",
                &game.standings,
                &None,
            );
        }
        agree(
            "the host is who was made it",
            "the host",
            self.name(game.host),
            self.name(table.host),
        )?;
        let asked = game.seats.iter().filter(|seat| seat.must_agree);
        let asked: BTreeSet<_> = asked.filter_map(|seat| seat.user_id).collect();
        agree(
            "new terms are agreed again",
            "must_agree",
            &asked,
            &table.must_agree,
        )?;
        let ready = game.free_seats() == 0 && game.all_agree();
        promise!(
            "a full table starts",
            !(ready && game.start_when_full),
            "it is still open"
        );
        Ok(())
    }

    /// An open table is among a player's waiting games exactly while they must agree or start it.
    pub(super) fn check_lobby_list(&mut self, index: usize, before: &Game) -> Checked {
        let game = self.table(index).game.clone();
        let is_ready = game.free_seats() == 0 && game.all_agree();
        if game.status != Status::Open || game.seq == before.seq {
            return Ok(());
        }
        for seat in &game.seats {
            let Some(user) = seat.user_id else { continue };
            let list = self.demand(Some(user), "GET /v1/me/games?waiting=true", Value::Null)?;
            let listed = list.text.contains(&game.id.to_string());
            let awaited = seat.must_agree || is_ready && user == game.host;
            agree(
                "a table that waits for somebody is in their list",
                self.name(user),
                listed,
                awaited,
            )?;
        }
        Ok(())
    }

    fn check_pool(&self, game: &Game) -> Checked {
        let starters = game.seats.iter().filter_map(|seat| seat.starter_id);
        let programs: Vec<_> = starters.map(|user| self.people[&user].program).collect();
        let pool = match (programs.contains(&false), programs.contains(&true)) {
            (true, true) => "mixed",
            (true, false) => "people",
            (false, _) => "bots",
        };
        agree(
            "programs are rated apart",
            "the pool",
            game.pool.as_deref(),
            Some(pool),
        )?;
        let is_known = game.seeded || game.tournament.is_some_and(|place| place.duplicate);
        let rated = pool != "mixed" && !is_known && programs.len() == game.seats.len();
        agree("programs are rated apart", "rated", game.rated, rated)
    }

    /// Whoever is away has a paused clock, as far as the allowance goes.
    fn check_vacations(&self, table: &Table, now: Millis) -> Checked {
        let model = table.model.as_ref().unwrap();
        for index in model.playing() {
            let (user, clock) = (model.seats[index].holder.unwrap(), model.seats[index].clock);
            let (paused, away) = (
                clock.away_until.max(now),
                self.people[&user].away_until.max(now),
            );
            let excused = clock.allowance == 0 || table.too_late.contains(&user);
            promise!(
                "a vacation pauses its own player's clocks",
                paused == away || paused < away && excused,
                "{} is away until {:?}, and paused until {:?}",
                self.name(user),
                Time::at(away),
                Time::at(paused)
            );
        }
        Ok(())
    }

    fn check_result(&mut self, model: &Model, game: &Game, before: &Game) -> Checked {
        let expected = model.standings(game.outcome.as_ref());
        let mut shown = game.standings.clone();
        if let Some(shown) = &mut shown {
            promise!(
                "the best stand first",
                shown.is_sorted_by_key(|standing| standing.rank),
                "{shown:?}"
            );
            shown.sort_by_key(|standing| standing.seat);
        }
        agree(
            "standings follow the board, and leaving never pays",
            "standings",
            &shown,
            &expected,
        )?;
        if let Some(standings) = expected.filter(|_| game.rated && !before.has_ended()) {
            let (ended, ruleset) = ((game.updated_at, game.id), game.ruleset.clone());
            self.results.push(RatedResult {
                ended,
                ruleset,
                in_club: game.club.is_some(),
                standings,
            });
        }
        Ok(())
    }

    /// Ratings are counted once a second, so this is not asked after every step.
    pub(super) fn check_ratings(&mut self) -> Checked {
        const PROMISE: &str = "ratings follow the standings";
        let expected = model::ratings(&mut self.results);
        let ended = self.results.iter().map(|result| result.ended.1.to_string());
        let ended = ended.collect::<Vec<_>>().join(",");
        self.await_none(
            PROMISE,
            &format!("SELECT FROM games WHERE id = ANY('{{{ended}}}') AND NOT counted"),
        )?;
        for user in self.members.into_iter().flatten() {
            if !self.is_active(user) {
                continue;
            }
            let profile: Value = self
                .demand(None, &format!("GET /v1/users/{user}"), Value::Null)?
                .read();
            let shown = profile["ratings"].as_array().unwrap().iter().map(|rating| {
                let figures =
                    ["rating", "games", "wins"].map(|name| rating[name].as_i64().unwrap());
                (rating["ruleset"].as_str().unwrap(), figures)
            });
            let own = expected.iter().filter(|((rated, _), _)| *rated == user);
            let own = own.map(|((_, ruleset), figures)| (ruleset.as_str(), *figures));
            agree(
                PROMISE,
                self.name(user),
                BTreeMap::from_iter(shown),
                own.collect(),
            )?;
        }
        Ok(())
    }

    pub(super) fn check_for_erased_names(&self, source: &str, text: &str) -> Checked {
        let erased = self
            .people
            .values()
            .filter(|person| person.erased && person.name != LOOKALIKE);
        for name in erased.map(|person| &person.name) {
            // Unoptimised, a search for one character is far faster than one for a string.
            let mut initials = text.match_indices(name.chars().next().unwrap());
            let found = initials.any(|(at, _)| text[at..].starts_with(name));
            promise!("an erased name is gone", !found, "{name} is in {source}");
        }
        Ok(())
    }

    pub(super) fn check_database_for_erased_names(&mut self) -> Checked {
        let tables = "SELECT tablename::text FROM pg_tables WHERE schemaname = current_schema()";
        for table in self.db.query(tables, &[]).unwrap() {
            let table: &str = table.get(0);
            let all = format!("SELECT coalesce(string_agg(t::text, ' '), '') FROM {table} t");
            let rows = self.db.query_one(&all, &[]).unwrap();
            self.check_for_erased_names(&format!("the table {table}"), rows.get(0))?;
        }
        Ok(())
    }
}

fn check_holders(model: &Model, game: &Game) -> Checked {
    for (index, (seat, shown)) in model.seats.iter().zip(&game.seats).enumerate() {
        let shown = (shown.starter_id, shown.user_id, shown.left);
        let expected = (seat.starter, seat.holder, model.left(index));
        agree(
            "a seat knows its starter, holder and leaving",
            format_args!("seat {index}"),
            shown,
            expected,
        )?;
    }
    Ok(())
}

fn check_clocks(model: &mut Model, game: &Game, now: Millis) -> Checked {
    promise!(
        "a game waits for somebody who can act",
        !game.waiting_for.is_empty(),
        "it waits for nobody"
    );
    let ahead = |time: Option<Time>| time.filter(|time| time.millis() > now);
    for index in model.playing() {
        let (shown, what) = (&game.seats[index], format_args!("seat {index}"));
        agree(
            "missed turns are counted",
            what,
            shown.missed_turns,
            model.missed(index),
        )?;
        let seat = &mut model.seats[index];
        let clock = &mut seat.clock;
        let away = ahead(Some(Time::at(clock.away_until)));
        agree(
            "a pause belongs to the person",
            what,
            ahead(shown.away_until),
            away,
        )?;
        agree(
            "the allowance pays for pauses",
            what,
            shown.vacation_seconds,
            clock.allowance / SECOND,
        )?;
        if std::mem::take(&mut seat.blurred) {
            clock.adopt(shown);
        }
        let bank = clock.cap().map(|_| clock.bank / SECOND);
        if shown
            .bank_seconds
            .zip(bank)
            .is_none_or(|(a, b)| (a - b).abs() * SECOND > clock.doubt)
        {
            agree("a bank pays for waits", what, shown.bank_seconds, bank)?;
        }
        let (shown, expected) = (shown.deadline, clock.deadline().map(Time::at));
        let both_past = shown
            .max(expected)
            .is_some_and(|later| later.millis() <= now)
            && shown.min(expected).is_some();
        let close = shown
            .zip(expected)
            .is_some_and(|(a, b)| (a.millis() - b.millis()).abs() <= clock.doubt);
        if !both_past && !close {
            agree(
                "a deadline leaves the time that is due",
                what,
                shown,
                expected,
            )?;
        }
    }
    let paused = ahead(Some(Time::at(model.paused_until())));
    agree(
        "a table pauses by agreement",
        "paused_until",
        ahead(game.paused_until),
        paused,
    )
}

fn check_agreements(model: &mut Model, game: &Game, now: Millis) -> Checked {
    let shown: Vec<_> = game.seats.iter().map(|seat| seat.votes_to_abort).collect();
    let votes = model.seats.iter().map(|seat| seat.votes).collect();
    agree(
        "a vote stands until it is passed over",
        "votes",
        shown,
        votes,
    )?;
    model.lapse_pauses(now);
    let shown = game
        .motions
        .iter()
        // A game is shown as of its latest entry.
        .filter(|open| !matches!(open.motion, Motion::Pause { until } if until.millis() <= now))
        .map(|open| (open.motion, &open.waiting_for));
    let open = model
        .open_motions()
        .map(|open| (open.motion, &open.waiting_for));
    agree(
        "a motion is open until it is settled or lapses",
        "motions",
        BTreeMap::from_iter(shown),
        open.collect(),
    )
}
