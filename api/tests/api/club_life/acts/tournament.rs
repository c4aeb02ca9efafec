//! Steps of a tournament's entrants and organisers, and looks at its sealed tables.

use serde_json::{Value, json};
use uuid::Uuid;

use super::Act;
use super::lobby::any_clock;
use crate::club_life::club::Club;
use crate::club_life::fault::{Checked, agree};
use crate::club_life::model::{Role, Terms, Tournament};
use crate::club_life::rounds::SEALED;
use crate::club_life::shown::{self, Allowed, DAY, SECOND, Time, Withdrawal};
use crate::club_life::steps::{Dice, Kind};
use crate::club_life::story;

/// A request under `/v1/tournaments/{id}`.
struct Request {
    deed: String,
    /// A method, and what follows the tournament's path.
    route: (&'static str, &'static str),
    body: Value,
    allowed: bool,
}

fn any_terms(dice: &mut Dice) -> Terms {
    Terms {
        seats: dice.pick(&[2, 2, 3, 4]),
        rounds: dice.pick(&[1, 2, 3]),
        finalists: dice.pick(&[None, None, Some(2), Some(3)]),
        duplicate: dice.one_in(2),
        round_length: dice.pick(&[4 * DAY, 30 * DAY, 200 * DAY]),
        allow: Allowed {
            undo: !dice.one_in(3),
            substitutes: !dice.one_in(4),
            vacations: !dice.one_in(3),
            abort_votes: !dice.one_in(3),
        },
        field: dice.pick(&[3, 4, 4, 5, 6, 7]),
    }
}

impl Club<'_> {
    /// A club's organisers run its tournaments, and outside a club the creator does.
    pub(super) fn organises(&self, tournament: &Tournament, user: Uuid) -> bool {
        match tournament.in_club {
            true => self.roster.role(user) >= Some(Role::Organiser),
            false => user == tournament.creator,
        }
    }

    pub(super) fn announce(&mut self, Act { user, mut dice, .. }: Act) -> Checked {
        let terms = any_terms(&mut dice);
        let mut clock = any_clock(&mut dice);
        if let Some(clock) = clock.as_object_mut() {
            clock.remove("on_timeout");
            let vacation = if terms.allow.vacations { 3 * DAY } else { 0 };
            clock.insert("vacation_seconds".into(), json!(vacation / SECOND));
        }
        let mut body = json!({
            "name": "Cup",
            "ruleset": dice.pick(&["notre-dame", "court-of-miracles"]),
            "format": dice.pick(&["league", "swiss"]),
            "seats": terms.seats,
            "rounds": terms.rounds,
            "finalists": terms.finalists,
            "duplicate": terms.duplicate,
            "round_seconds": terms.round_length / SECOND,
            "allow": terms.allow,
            "clock": clock,
        });
        let (role, route) = (self.roster.role(user), "POST /v1/tournaments");
        let mut in_club = self.roster.people().count() > 2 && !dice.one_in(3);
        if in_club {
            body["club"] = json!(self.roster.id);
        }
        if in_club && role < Some(Role::Organiser) {
            let answer = self.send(Some(user), route, body.clone())?;
            agree(
                "what is not allowed is refused",
                route,
                answer.accepted(),
                false,
            )?;
            (in_club, body["club"]) = (false, Value::Null);
        }
        let (name, words) = (self.name(user), story::terms(&body));
        self.story
            .tell(format!("{name} announces a tournament: {words}"));
        let shown: shown::Tournament = self.demand(Some(user), route, body)?.read();
        let made = Tournament::new(shown.id, user, in_club, terms, shown.created_at.millis());
        self.tournaments.push(made);
        Ok(())
    }

    pub(super) fn as_entrant(&mut self, kind: Kind, Act { user, .. }: Act) -> Checked<bool> {
        let creator = self.tournaments.last().unwrap().creator;
        let (is_blocked, role) = (self.kept_apart(user, creator), self.roster.role(user));
        let tournament = self.tournaments.last_mut().unwrap();
        let is_stranger = tournament.in_club && role.is_none();
        let is_welcome = !is_stranger && (tournament.in_club || !is_blocked);
        let sees = !is_stranger || user == creator || tournament.is_member(user);
        let entering = ("POST", "/entrants");
        let (deed, route, body, allowed) = match kind {
            Kind::Enter => {
                let allowed = is_welcome && tournament.enter(user);
                ("enters the tournament", entering, json!({}), allowed)
            }
            Kind::StandBy => {
                let allowed = is_welcome && tournament.stand_by(user);
                (
                    "stands by as a reserve",
                    entering,
                    json!({"reserve": true}),
                    allowed,
                )
            }
            _ => {
                let allowed = sees && tournament.retire(user, Withdrawal::Own);
                (
                    "withdraws",
                    ("DELETE", "/entrants/me"),
                    Value::Null,
                    allowed,
                )
            }
        };
        let deed = deed.to_owned();
        self.ask_tournament(
            user,
            Request {
                deed,
                route,
                body,
                allowed,
            },
        )
    }

    pub(super) fn as_organiser(
        &mut self,
        kind: Kind,
        Act { user, mut dice, .. }: Act,
    ) -> Checked<bool> {
        // Bots may finish a game, and a seat may change hands, which outdates what is still to be sent.
        self.read_all_post()?;
        let tournament = self.tournaments.last().unwrap();
        let may = self.organises(tournament, user);
        let entrants = Vec::from_iter(tournament.entrants.iter().map(|entrant| entrant.user));
        let (reserves, everybody) = (
            &tournament.reserves,
            Vec::from_iter(self.people.keys().copied()),
        );
        let mut one_of = |users: &[Uuid]| match users.is_empty() || dice.one_in(10) {
            true => dice.pick(&everybody),
            false => dice.pick(users),
        };
        let (entrant, reserve) = (one_of(&entrants), one_of(reserves));
        let (name, reserves_name, now) = (self.name(entrant), self.name(reserve), self.now());
        let seats_before = self.tournament_seats();
        let tournament = self.tournaments.last_mut().unwrap();
        let (deed, rest, body, allowed) = match kind {
            Kind::Launch => {
                let allowed = may && tournament.start();
                (
                    "starts the tournament".to_owned(),
                    "/start",
                    Value::Null,
                    allowed,
                )
            }
            Kind::Disqualify => (
                format!("takes {name} out of the tournament"),
                "/withdrawals",
                json!({"entrant": entrant}),
                may && tournament.disqualify(user, entrant),
            ),
            Kind::Replace => (
                format!("replaces {name} with {reserves_name}"),
                "/replacements",
                json!({"entrant": entrant, "reserve": reserve}),
                may && tournament.replace(user, entrant, reserve),
            ),
            Kind::Prolong => {
                let by = dice.pick(&[-DAY, DAY, 3 * DAY]);
                let until = tournament.round().map_or(now, |round| round.ends_at) + by;
                (
                    format!("moves the round's end by {} days", by / DAY),
                    "/extensions",
                    json!({"ends_at": Time::at(until)}),
                    may && tournament.extend(until),
                )
            }
            Kind::Rule => {
                let latest = tournament.rounds.len() - 1;
                let round = if dice.one_in(2) {
                    latest
                } else {
                    dice.below(latest + 1)
                };
                let index = dice.below(tournament.rounds[round].tables.len());
                let table = &tournament.rounds[round].tables[index];
                let worst = table.places.len() + usize::from(dice.one_in(8));
                let ranks = Vec::from_iter(table.places.iter().map(|_| 1 + dice.below(worst)));
                let placings = table.places.iter().zip(&ranks);
                let placings = placings
                    .map(|(place, rank)| json!({"user_id": entrants[*place], "rank": rank}));
                (
                    format!(
                        "rules that game {} of round {} ranks {ranks:?}",
                        index + 1,
                        round + 1
                    ),
                    "/rulings",
                    json!({"game": table.game, "ranks": Vec::from_iter(placings), "reason": "Stalling"}),
                    may && tournament.rule((round, index), ranks),
                )
            }
            _ => {
                let allowed = may && tournament.cancel();
                (
                    "cancels the tournament".to_owned(),
                    "/cancellation",
                    json!({}),
                    allowed,
                )
            }
        };
        let route = ("POST", rest);
        let accepted = self.ask_tournament(
            user,
            Request {
                deed,
                route,
                body,
                allowed,
            },
        )?;
        if matches!(kind, Kind::Disqualify | Kind::Replace) {
            let taken_out = entrants
                .iter()
                .position(|other| *other == entrant && accepted);
            self.check_taking_out(taken_out, seats_before)?;
        }
        Ok(accepted)
    }

    fn ask_tournament(&mut self, user: Uuid, request: Request) -> Checked<bool> {
        let ((method, rest), id) = (request.route, self.tournaments.last().unwrap().id);
        self.story
            .tell(format!("{} {}", self.name(user), request.deed));
        let route = format!("{method} /v1/tournaments/{id}{rest}");
        let answer = self.send(Some(user), &route, request.body)?;
        if !answer.accepted() {
            self.story.refused();
        }
        agree(
            "a tournament admits and obeys by its rules",
            format_args!("{route}, answered by {:.300}", answer.text),
            answer.accepted(),
            request.allowed,
        )?;
        Ok(request.allowed)
    }

    /// The seats that people play in the latest tournament's round: each with its place, table and player.
    fn tournament_seats(&self) -> Vec<(usize, (usize, usize), Uuid)> {
        let mut seats = Vec::new();
        let round = self.tournaments.last().unwrap().round();
        for paired in round.iter().flat_map(|round| &round.tables) {
            if let Some(table) = self.table_with(paired.game)
                && let game = &self.table(table).game
                && !game.has_ended()
            {
                for (seat, place) in paired.places.iter().enumerate() {
                    let player = game.seats[seat].player();
                    seats.extend(player.map(|user| (*place, (table, seat), user)));
                }
            }
        }
        seats
    }

    /// The seat of the place that is `taken_out` goes to its reserve, or else is resigned. No other changes.
    fn check_taking_out(
        &mut self,
        taken_out: Option<usize>,
        before: Vec<(usize, (usize, usize), Uuid)>,
    ) -> Checked {
        let tournament = self.tournaments.last().unwrap();
        let mut expected = Vec::new();
        for (place, (table, seat), holder) in before {
            let is_vacated =
                taken_out == Some(place) && tournament.round().unwrap().vacated.contains(&place);
            let heir = Some(tournament.entrants[place].user).filter(|heir| {
                !tournament.barred.contains(heir) && self.could_take(table, seat, *heir)
            });
            // A reserve who has passed the seat on before is not given it again.
            let held = &self.table(table).model.as_ref().unwrap().seats[seat];
            let stays = !is_vacated
                || heir.is_some_and(|heir| held.has_been_held_by(heir))
                    && !tournament.barred.contains(&holder);
            expected.push((table, seat, if stays { Some(holder) } else { heir }));
        }
        self.watch_tournaments()?;
        for (table, seat, player) in expected {
            let name = |user: Option<Uuid>| user.map(|user| self.name(user));
            agree(
                "whoever is taken out loses their seat, also through a substitute",
                format_args!("the player of seat {seat} at table {}", table + 1),
                name(self.table(table).game.seats[seat].player()),
                name(player),
            )?;
        }
        Ok(())
    }

    /// Whether the game's tournament lets somebody take an offered seat: nobody with a stake in it,
    /// unless they come back, and nobody who has been let into another table with the same deal.
    pub(super) fn tournament_admits(&mut self, table: usize, user: Uuid) -> bool {
        let seats = &self.table(table).model.as_ref().unwrap().seats;
        let comes_back = seats.iter().any(|seat| seat.has_been_held_by(user));
        let game = self.table(table).game.clone();
        let is_stranger = game.club.is_some() && self.roster.role(user).is_none();
        let is_its_own =
            |known: &&mut Tournament| game.tournament.is_some_and(|t| t.id == known.id);
        let Some(tournament) = self.tournaments.iter_mut().find(is_its_own) else {
            return true;
        };
        comes_back
            || !tournament.is_member(user) && !is_stranger && tournament.lets_look(user, game.id)
    }

    pub(super) fn peek(
        &mut self,
        Act {
            table,
            user,
            mut dice,
        }: Act,
    ) -> Checked {
        let game = &self.table(table).game;
        let is_member = game.members().any(|member| member == user);
        let rest = dice.pick(&[
            "",
            "/log",
            "/scores",
            "?at=1",
            "/record",
            "?as=all",
            "/log?as=all",
        ]);
        let is_own_view = !rest.ends_with("record") && !rest.ends_with("all");
        let route = format!("GET /v1/games/{}{rest}", game.id);
        let deed = format!("asks for the sealed game{rest}");
        self.story.tell_at(table, &self.name(user), &deed);
        let status = self.send(Some(user), &route, Value::Null)?.status;
        let expected = (is_member && is_own_view, !is_member);
        agree(
            SEALED,
            "whether it is given, and missing",
            (status == 200, status == 404),
            expected,
        )
    }
}
