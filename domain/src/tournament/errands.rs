//! What a tournament's log asks of its games.
//!
//! A game and its tournament are stored apart, so no change reaches both at once. The log comes first,
//! and errands are the difference between it and the games. They are worked out anew each time, so one
//! that a crash has cut off comes again, and one that has been done does not.

use super::entry::Withdrawal;
use super::progress::Observed;
use super::state::{Round, RoundTable, Tournament, TournamentStatus};
use crate::bots::Bot;
use crate::decide::Proposal;
use crate::engine::ComponentSet;
use crate::ids::{GameId, UserId};
use crate::log::{Allowed, Seating, Secret, TournamentTerms};
use crate::rules::Seat;
use crate::views::{SeatState, Summary};

/// A change to one game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Errand {
    /// Made with [`Tournament::proposal`].
    Create,
    PlayOut,
    Resign(UserId),
    HandOver {
        seat: Seat,
        from: UserId,
        to: UserId,
    },
}

impl Tournament {
    pub fn errands(&self, observed: &Observed) -> Vec<(GameId, Errand)> {
        let Some(round) = self.current_round() else {
            return Vec::new();
        };
        let errand = |table: &RoundTable| match observed.games.get(&table.game) {
            None => Some((table.game, Errand::Create)),
            Some(state) => {
                let game = state.running()?;
                let errand = self.errand(round, table, game);
                let errand = errand.or_else(|| self.unseat(table, game, &observed.shut_out));
                Some((table.game, errand?))
            }
        };
        round.tables.iter().filter_map(errand).collect()
    }

    fn errand(&self, round: &Round, table: &RoundTable, game: &Summary) -> Option<Errand> {
        let terms = game.tournament.as_ref()?;
        if terms.played_out {
            return None;
        }
        // A game that no longer counts goes on as any other, unless it keeps other tables sealed.
        let counts = table.ruling.is_none() && self.status != TournamentStatus::Cancelled;
        if counts && round.time_is_up || !counts && self.setup.is_duplicate() {
            return Some(Errand::PlayOut);
        }
        // It goes by the place, since whoever is taken out may have a substitute in their seat.
        let vacate = |(seat, place): (&SeatState, &usize)| {
            let is_vacated = seat.left.is_none() && round.vacated.contains(place);
            let (from, entrant) = (seat.user_id.filter(|_| is_vacated)?, &self.entrants[*place]);
            // A reserve who has had the seat may pass it on in turn.
            let mut takeovers = terms.takeovers.iter();
            let has_had_it = takeovers.any(|t| (t.seat, t.user_id) == (seat.seat, entrant.user));
            if has_had_it
                && ![from, entrant.user]
                    .iter()
                    .any(|user| self.barred.contains(user))
            {
                return None;
            }
            Some(match entrant.withdrawn {
                None | Some(Withdrawal::Own) if entrant.user != from => Errand::HandOver {
                    seat: seat.seat,
                    from,
                    to: entrant.user,
                },
                _ => Errand::Resign(from),
            })
        };
        game.seats.iter().zip(&table.places).find_map(vacate)
    }

    /// A ban or an erasure resigns only the seats that the user holds, and a substitute may have theirs.
    fn unseat(&self, table: &RoundTable, game: &Summary, shut_out: &[UserId]) -> Option<Errand> {
        let resign = |(index, (seat, paired)): (usize, (&SeatState, &UserId))| {
            let entrant = self.reserve_in(table, game, index).unwrap_or(*paired);
            let must_go = seat.left.is_none() && shut_out.contains(&entrant);
            seat.user_id.filter(|_| must_go).map(Errand::Resign)
        };
        let mut seats = game.seats.iter().zip(&table.players).enumerate();
        (seats.find_map(resign)).filter(|_| self.status == TournamentStatus::Running)
    }

    /// The terms of a game of the current round. `components` are the [tournament's](Self::components).
    pub fn proposal(
        &self,
        game: GameId,
        secret: Secret,
        components: ComponentSet,
        in_a_club: bool,
    ) -> Option<Proposal> {
        let (setup, tables) = (&self.setup, &self.current_round()?.tables);
        let index = tables.iter().position(|table| table.game == game)?;
        let (table, round) = (&tables[index], self.rounds.len() as u32);
        let deal = (setup.is_duplicate()).then(|| secret.round_deal(round, &self.entropy));
        // An abort is a draw, and a bot that fills the table has no vote with which to refuse it.
        let allow = Allowed {
            abort_votes: setup.allow.abort_votes && table.seats == table.players.len(),
            ..setup.allow
        };
        Some(Proposal {
            options: setup.options.clone(),
            own_seats: Vec::new(),
            bots: vec![Bot::Strong; table.seats - table.players.len()],
            clock: Some(setup.clock),
            seating: Seating::Chosen,
            private: in_a_club || deal.is_some(),
            version: setup.version,
            table_version: setup.table_version,
            tournament: Some(TournamentTerms {
                id: self.id,
                round,
                table: index as u32 + 1,
                is_final: self.current_round()?.is_final,
                players: table.players.clone(),
                allow,
                deal,
            }),
            ..Proposal::new(components, table.seats as u8)
        })
    }
}
