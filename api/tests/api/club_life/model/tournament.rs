//! A tournament: who has a place in it, and when it must move on. Only its pairings come from the server.

use std::collections::{BTreeMap, BTreeSet};

use uuid::Uuid;

use crate::club_life::shown::{
    Allowed, DAY, Game, Left, MINUTE, Millis, Stage, Standing, Withdrawal,
};

const OPEN_FOR: Millis = 90 * DAY;
const FORFEITS_TO_WITHDRAW: usize = 2;
const MAX_TIMES_ENTERED: usize = 10;

#[derive(Clone, Copy)]
pub(crate) struct Terms {
    pub(crate) seats: usize,
    pub(crate) rounds: usize,
    pub(crate) finalists: Option<usize>,
    pub(crate) duplicate: bool,
    pub(crate) round_length: Millis,
    pub(crate) allow: Allowed,
    /// How many entrants its organiser waits for. The server knows nothing of it.
    pub(crate) field: usize,
}

pub(crate) struct Tournament {
    pub(crate) id: Uuid,
    pub(crate) creator: Uuid,
    pub(crate) in_club: bool,
    pub(crate) terms: Terms,
    pub(crate) stage: Stage,
    /// In the order in which they first entered. A reserve takes over an item of it, which is a *place*.
    pub(crate) entrants: Vec<Entrant>,
    pub(crate) reserves: Vec<Uuid>,
    pub(crate) barred: BTreeSet<Uuid>,
    pub(crate) rounds: Vec<Round>,
    created_at: Millis,
    replaced: BTreeSet<Uuid>,
    times_entered: BTreeMap<Uuid, usize>,
}

pub(crate) struct Entrant {
    pub(crate) user: Uuid,
    pub(crate) withdrawn: Option<Withdrawal>,
    forfeits: usize,
}

#[derive(Default)]
pub(crate) struct Round {
    pub(crate) tables: Vec<RoundTable>,
    pub(crate) byes: Vec<usize>,
    pub(crate) is_final: bool,
    pub(crate) is_over: bool,
    pub(crate) ends_at: Millis,
    /// The outages that it gets back when `ends_at` has come.
    pub(crate) downtime: Millis,
    /// The one sealed game that each outsider has been let into.
    pub(crate) guests: BTreeMap<Uuid, Uuid>,
    /// The places whose entrants an organiser has taken out of their games.
    pub(crate) vacated: BTreeSet<usize>,
}

#[derive(Default)]
pub(crate) struct RoundTable {
    pub(crate) game: Uuid,
    /// From seat 0 on. Bots have the other seats.
    pub(crate) places: Vec<usize>,
    /// Who held those places when it was paired.
    pub(crate) players: Vec<Uuid>,
    pub(crate) seats: usize,
    /// By seat.
    pub(crate) result: Option<Vec<Standing>>,
    pub(crate) ruling: Option<Vec<usize>>,
    pub(crate) was_ruled_running: bool,
    pub(crate) was_played_out: bool,
}

impl Entrant {
    fn new(user: Uuid) -> Self {
        Self {
            user,
            withdrawn: None,
            forfeits: 0,
        }
    }
}

impl Round {
    pub(crate) fn table_of(&self, place: usize) -> Option<&RoundTable> {
        let mut tables = self.tables.iter();
        tables.find(|table| table.places.contains(&place))
    }

    pub(crate) fn time_is_up(&self, now: Millis) -> bool {
        self.ends_at + self.downtime <= now
    }
}

impl Tournament {
    pub(crate) fn new(id: Uuid, creator: Uuid, in_club: bool, terms: Terms, now: Millis) -> Self {
        Self {
            id,
            creator,
            in_club,
            terms,
            stage: Stage::Open,
            entrants: Vec::new(),
            reserves: Vec::new(),
            barred: BTreeSet::new(),
            rounds: Vec::new(),
            created_at: now,
            replaced: BTreeSet::new(),
            times_entered: BTreeMap::new(),
        }
    }

    pub(crate) fn is_live(&self) -> bool {
        matches!(self.stage, Stage::Open | Stage::Running)
    }

    /// The round that is being played, which outlasts a cancellation.
    pub(crate) fn round(&self) -> Option<&Round> {
        self.rounds.last().filter(|round| !round.is_over)
    }

    pub(crate) fn round_mut(&mut self) -> Option<&mut Round> {
        self.rounds.last_mut().filter(|round| !round.is_over)
    }

    pub(crate) fn place_of(&self, user: Uuid) -> Option<usize> {
        let mut entrants = self.entrants.iter();
        entrants.position(|entrant| entrant.user == user)
    }

    /// The places that are to be paired.
    pub(crate) fn active(&self) -> Vec<usize> {
        let is_in = |place: &usize| self.entrants[*place].withdrawn.is_none();
        (0..self.entrants.len()).filter(is_in).collect()
    }

    fn is_entered(&self, user: Uuid) -> bool {
        let place = self.place_of(user);
        place.is_some_and(|place| self.entrants[place].withdrawn.is_none())
    }

    pub(crate) fn is_available(&self, user: Uuid) -> bool {
        self.is_entered(user) || self.reserves.contains(&user)
    }

    /// Whether they have a stake in it. Whoever withdrew before the start has none.
    pub(crate) fn is_member(&self, user: Uuid) -> bool {
        let has_had_place = self.place_of(user).is_some() || self.replaced.contains(&user);
        self.is_available(user) || has_had_place && !self.rounds.is_empty()
    }

    pub(crate) fn turning_points(&self) -> Vec<Millis> {
        let mut times = vec![self.created_at + OPEN_FOR];
        if let Some(round) = self.round() {
            // The server counts an outage from its last beat to its first, which is a little more.
            let latest = round.ends_at + round.downtime;
            times.extend([round.ends_at, latest, latest + 5 * MINUTE]);
        }
        times
    }

    pub(crate) fn note_outage(&mut self, length: Millis) {
        if let Some(round) = self.round_mut() {
            round.downtime += length;
        }
    }

    /// Counts an attempt to come in, if there is room for it.
    fn lets_in(&mut self, user: Uuid) -> bool {
        let may = self.is_live() && !self.barred.contains(&user);
        let times = self.times_entered.entry(user).or_default();
        let may = may && *times < MAX_TIMES_ENTERED;
        *times += usize::from(may);
        may
    }

    // Each of the requests says whether it must be accepted, and if so has its effect.

    pub(crate) fn enter(&mut self, user: Uuid) -> bool {
        if self.is_entered(user) {
            return self.is_live();
        }
        let place = self.place_of(user);
        if place.is_none() && self.stage != Stage::Open || !self.lets_in(user) {
            return false;
        }
        self.reserves.retain(|reserve| *reserve != user);
        match place {
            Some(place) => self.entrants[place] = Entrant::new(user),
            None => self.entrants.push(Entrant::new(user)),
        }
        true
    }

    pub(crate) fn stand_by(&mut self, user: Uuid) -> bool {
        if !self.is_member(user) && self.lets_in(user) {
            self.reserves.push(user);
        }
        self.reserves.contains(&user)
    }

    pub(crate) fn retire(&mut self, user: Uuid, why: Withdrawal) -> bool {
        if self.is_available(user) && self.is_live() {
            self.take_out(user, why);
        }
        !self.is_available(user)
    }

    fn take_out(&mut self, user: Uuid, why: Withdrawal) {
        match self.reserves.iter().position(|reserve| *reserve == user) {
            Some(index) => drop(self.reserves.remove(index)),
            None => {
                let place = self.place_of(user).unwrap();
                self.entrants[place].withdrawn = Some(why);
            }
        }
    }

    pub(crate) fn start(&mut self) -> bool {
        let may = self.stage == Stage::Open && self.active().len() >= 2;
        if may {
            self.entrants.retain(|entrant| entrant.withdrawn.is_none());
            self.stage = Stage::Running;
        }
        may
    }

    pub(crate) fn disqualify(&mut self, by: Uuid, user: Uuid) -> bool {
        let is_known = self.place_of(user).is_some() || self.reserves.contains(&user);
        if is_known && self.is_live() && !self.barred.contains(&user) {
            self.bar(by, user);
            self.take_out(user, Withdrawal::Organiser);
        }
        self.barred.contains(&user)
    }

    /// They also lose their seat, unless the organiser is their opponent.
    fn bar(&mut self, by: Uuid, user: Uuid) {
        self.barred.insert(user);
        let (own, place) = (self.place_of(by), self.place_of(user));
        let Some((round, place)) = self.round_mut().zip(place) else {
            return;
        };
        let table = round.table_of(place);
        let is_opponent = |(other, player): (&usize, &Uuid)| {
            *other != place && (Some(*other) == own || *player == by)
        };
        if table.is_some_and(|t| t.places.iter().zip(&t.players).any(is_opponent)) {
            round.vacated.remove(&place);
        } else {
            round.vacated.insert(place);
        }
    }

    pub(crate) fn replace(&mut self, by: Uuid, user: Uuid, reserve: Uuid) -> bool {
        let is_ready = self.stage == Stage::Running && self.reserves.contains(&reserve);
        let Some(place) = self.place_of(user).filter(|_| is_ready) else {
            return false;
        };
        let game = self.round().and_then(|round| round.table_of(place));
        if game
            .map(|table| table.game)
            .is_some_and(|game| !self.lets_look(reserve, game))
        {
            return false;
        }
        self.bar(by, user);
        self.replaced.insert(user);
        self.reserves.retain(|other| *other != reserve);
        self.entrants[place] = Entrant::new(reserve);
        true
    }

    /// An outsider gets to see only one table of a duplicate round.
    pub(crate) fn lets_look(&mut self, user: Uuid, game: Uuid) -> bool {
        let is_duplicate = self.terms.duplicate;
        let round = self.round_mut().filter(|_| is_duplicate);
        round.is_none_or(|round| *round.guests.entry(user).or_insert(game) == game)
    }

    pub(crate) fn extend(&mut self, until: Millis) -> bool {
        let is_running = self.stage == Stage::Running;
        let round = self.round_mut().filter(|r| is_running && r.ends_at < until);
        round.map(|round| round.ends_at = until).is_some()
    }

    pub(crate) fn rule(&mut self, (round, table): (usize, usize), ranks: Vec<usize>) -> bool {
        let table = &mut self.rounds[round].tables[table];
        let may = matches!(self.stage, Stage::Running | Stage::Finished)
            && ranks.iter().all(|rank| *rank <= table.seats);
        if may {
            table.ruling = Some(ranks);
            table.was_ruled_running |= table.result.is_none();
        }
        may
    }

    pub(crate) fn cancel(&mut self) -> bool {
        let was_live = self.is_live();
        if was_live {
            self.stage = Stage::Cancelled;
        }
        was_live
    }

    /// Cancels one that nobody has started in time, or is left to start.
    pub(crate) fn expire(&mut self, now: Millis, is_orphaned: bool) {
        if self.stage == Stage::Open && (is_orphaned || self.created_at + OPEN_FOR <= now) {
            self.cancel();
        }
    }

    /// Takes in the end of one of the present round's games.
    pub(crate) fn score(&mut self, game: &Game) {
        let mut tables = self.rounds.last_mut().unwrap().tables.iter_mut();
        let table = tables.find(|table| table.game == game.id).unwrap();
        // A game has no standings if all are equal.
        let equal = |seat: usize| Standing {
            seat,
            user_id: game.seats[seat].starter_id,
            rank: 1,
            score: None,
            left: game.seats[seat].left,
        };
        let all_equal = || (0..game.seats.len()).map(equal).collect();
        let mut result = game.standings.clone().unwrap_or_else(all_equal);
        result.sort_by_key(|standing| standing.seat);
        table.was_played_out = game.tournament.is_some_and(|place| place.played_out);
        table.result = Some(result);
    }

    /// Ends the present round if it waits for no game any more, and says whether it did.
    pub(crate) fn end_round(&mut self) -> bool {
        let is_duplicate = self.terms.duplicate;
        let is_done = |t: &RoundTable| t.result.is_some() || t.ruling.is_some() && !is_duplicate;
        let Some(round) = self.round_mut().filter(|r| r.tables.iter().all(is_done)) else {
            return false;
        };
        round.is_over = true;
        true
    }

    /// Counts the absences in a game whose result the tournament has now logged.
    pub(crate) fn count_forfeits(&mut self, game: Uuid) {
        let mut tables = self.rounds.last().unwrap().tables.iter();
        let table = tables.find(|table| table.game == game).unwrap();
        for (place, seat) in table.places.iter().zip(table.result.iter().flatten()) {
            let entrant = &mut self.entrants[*place];
            let was_absent =
                seat.left == Some(Left::Forfeited) && seat.user_id == Some(entrant.user);
            entrant.forfeits = if was_absent { entrant.forfeits + 1 } else { 0 };
        }
    }

    /// Between rounds: the places that the next one must have, and whether it is the final. Or it finishes.
    pub(crate) fn next_field(&mut self) -> Option<(Vec<usize>, bool)> {
        let (played, terms) = (self.rounds.len(), self.terms);
        let has_more = played < terms.rounds + usize::from(terms.finalists.is_some());
        for entrant in self.entrants.iter_mut().filter(|_| has_more) {
            if entrant.forfeits >= FORFEITS_TO_WITHDRAW {
                entrant.withdrawn.get_or_insert(Withdrawal::Absent);
            }
        }
        if !has_more || self.active().len() < 2 {
            self.stage = Stage::Finished;
            return None;
        }
        let Some(finalists) = terms.finalists.filter(|_| played == terms.rounds) else {
            return Some((self.active(), false));
        };
        let best = self.standings().into_iter();
        let best = best.filter(|line| line.withdrawn.is_none()).take(finalists);
        let places = best.map(|line| self.place_of(line.user_id).unwrap());
        Some((places.collect(), true))
    }
}
