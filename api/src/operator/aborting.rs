//! Calling a game off.

use super::Moderation;
use crate::accounts::{Act, ActKind, Mandate};
use crate::platform::error::{Code, Error, ServerError};
use crate::platform::ids::GameId;
use crate::play::CalledOff;
use crate::store::operator::acts;
use crate::store::tournaments;

impl Moderation {
    /// A change to a game commits by itself. So the act is logged first, and struck out if it has
    /// certainly not happened: a crash in between leaves a line too many, never an act without one.
    pub(crate) async fn abort(&self, mandate: &Mandate, game: GameId) -> Result<CalledOff, Error> {
        let act = Act {
            game: Some(game),
            ..Act::new(ActKind::AbortGame)
        };
        let logged = self.accounts.log_act(mandate, act).await?;
        let outcome = self.games.call_off(game).await;
        // Neither the answer nor the log may tell that a sealed table has ended.
        if matches!(&outcome, Err(Error::Request(refusal)) if refusal.code == Code::WrongStatus)
            && tournaments::games::is_sealed(&self.db, game).await?
        {
            return Ok(CalledOff::Aborted);
        }
        if let Err(
            Error::Request(_) | Error::Server(ServerError::Overloaded | ServerError::Outdated(_)),
        ) = outcome
        {
            acts::strike_out(&self.db, logged).await?;
        }
        outcome
    }
}
