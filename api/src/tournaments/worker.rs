//! Keeping tournaments going: results, deadlines, the next round and its games.
//!
//! A round's pairing, with the ids of its games, is logged under the tournament's lock, and only then
//! are the games made. An id can be taken once. So however many processes work on a tournament, and
//! wherever one of them dies, each game is made exactly once.

use std::time::Duration;

use parvis_domain::internal::decide::TableTransaction;
use parvis_domain::internal::tournament::{Errand, Observed};
use uuid::Uuid;

use super::Tournaments;
use super::storing::Loaded;
use crate::database::Sql;
use crate::platform::error::{Error, ServerError};
use crate::platform::ids::{GameId, TournamentId};
use crate::platform::leased_queue::{Lease, LeasedQueue};
use crate::platform::workers::Wakeup;
use crate::play::{Listing, Request};
use crate::store::clubs;
use crate::store::tournaments::{self, due};

/// A large round goes back into the queue after so many, well within its lease. They are done one after
/// another, so that they take only one connection from the players.
const ERRANDS_AT_A_TIME: usize = 50;
/// Enough to note a round's end, make the next one's games, begin it, and find nothing left.
const PASSES_AT_A_TIME: usize = 4;

pub(super) fn new_game_id() -> GameId {
    Uuid::now_v7().into()
}

pub(super) async fn observe(
    db: &impl Sql,
    Loaded { row, state }: &Loaded,
) -> Result<Observed, ServerError> {
    Ok(Observed {
        games: tournaments::games::states(db, &state.current_games()).await?,
        gone: tournaments::gone(db, &state.available(), row.club).await?,
        shut_out: match state.round() {
            0 => Vec::new(),
            _ => tournaments::gone(db, &Vec::from_iter(state.members()), None).await?,
        },
        is_orphaned: match row.club {
            Some(club) => clubs::find(db, club, None).await?.is_none(),
            None => !(tournaments::gone(db, &[state.creator()], None).await?).is_empty(),
        },
        outages: Vec::new(),
    })
}

impl Tournaments {
    /// Does some of what is due. If more is left, the tournament stays due.
    pub(super) async fn attend(&self, id: TournamentId) -> Result<(), Error> {
        let mut allowance = ERRANDS_AT_A_TIME;
        for _ in 0..PASSES_AT_A_TIME {
            let Some((loaded, errands)) = self.advance(id).await? else {
                break;
            };
            let mut outcome = Ok(());
            for (game, errand) in errands.into_iter().take(allowance) {
                allowance -= 1;
                // One damaged game must not keep the others waiting.
                outcome = outcome.and(self.run(&loaded, game, errand).await);
            }
            outcome?;
            if allowance == 0 {
                break;
            }
        }
        Ok(())
    }

    /// Logs what has come due, or else gives the errands. `None` if there is neither.
    async fn advance(
        &self,
        id: TournamentId,
    ) -> Result<Option<(Loaded, Vec<(GameId, Errand)>)>, Error> {
        let _alone = self.writing.wait(id).await?;
        // Before a connection is held, since this may take one.
        let outages = self.games.outages.known(self.clock.now()).await?;
        let mut connection = self.db.connection().await?;
        let tx = connection.transaction().await?;
        let before = self.hold(&tx, id).await?;
        due::mark_scored(&tx, id).await?;
        let mut observed = observe(&tx, &before).await?;
        observed.outages = outages.to_vec();
        let errands = before.state.errands(&observed);
        let change = self.decide(&before, move |transaction| {
            transaction.advance(&observed, &mut new_game_id)
        });
        let change = change.await?;
        if !change.entries.is_empty() {
            self.commit(tx, Some(&before.state), change).await?;
            return Ok(Some((before, Vec::new())));
        }
        let is_done = errands.is_empty();
        let due_at = if is_done {
            before.state.due_at()
        } else {
            Some(self.clock.now())
        };
        due::set(&tx, id, due_at).await?;
        tx.commit().await?;
        Ok((!is_done).then_some((before, errands)))
    }

    async fn run(
        &self,
        Loaded { row, state }: &Loaded,
        game: GameId,
        errand: Errand,
    ) -> Result<(), Error> {
        let request = Request::by_operator(game);
        let leaver = match errand {
            Errand::Create => {
                let components = self.games.library().by_hash(state.components()).await?;
                let proposal = state.proposal(game, row.secret, components, row.club.is_some());
                let proposal = proposal.expect("an errand is for a game of the current round");
                let listing = Listing {
                    title: Some(&row.name),
                    club: row.club,
                };
                return self
                    .games
                    .start_for_tournament(game, &proposal, listing)
                    .await;
            }
            Errand::PlayOut => {
                return self
                    .games
                    .change(request, TableTransaction::play_out)
                    .await
                    .map(drop);
            }
            Errand::Resign(user) => user,
            Errand::HandOver { seat, from, to } => {
                match self.games.hand_over(game, seat, from, to).await {
                    // The reserve may not sit there, or has just been given the seat.
                    Err(Error::Request(_)) => from,
                    handed => return handed,
                }
            }
        };
        self.games.withdraw_entrant(game, leaver).await
    }
}

impl LeasedQueue for Tournaments {
    type Job = TournamentId;

    const NAME: &'static str = "tournaments";
    const AT_ONCE: usize = 2;
    const LEASE: Duration = Duration::from_secs(15);
    const POLL: Duration = Duration::from_millis(500);
    const REST: Duration = Duration::from_millis(20);

    fn wakeup(&self) -> &Wakeup {
        &self.due
    }

    async fn claim(&self, limit: usize, lease: Lease) -> Result<Vec<TournamentId>, ServerError> {
        Ok(due::claim(&self.db, lease, limit).await?)
    }

    async fn work(&self, id: TournamentId, lease: Lease) -> Result<(), ServerError> {
        match self.attend(id).await {
            Ok(()) => Ok(due::release(&self.db, id, lease).await?),
            Err(Error::Server(error)) => Err(error),
            Err(refusal) => Err(ServerError::internal(refusal)),
        }
    }
}
