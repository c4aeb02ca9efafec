//! Ratings per ruleset and pool: the Weng-Lin model, folded over the rated games in the order of their ends.
//!
//! A game may be counted after one that ended later. The later ones are then rated again, so the
//! result depends on the logs alone.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use skillratings::MultiTeamOutcome;
use skillratings::weng_lin::{WengLinConfig, WengLinRating, weng_lin_multi_team};

use crate::database::{Database, Transaction};
use crate::platform::error::ServerError;
use crate::platform::ids::{GameId, UserId};
use crate::platform::workers::Workers;
use crate::play::{CachedGame, Games, LoadError};
use crate::store::social::ratings::{self, Ladder, Placing, Rating, Skill};
use parvis_domain::internal::views::Summary;

const PAUSE: Duration = Duration::from_secs(1);

const NEWCOMER: Skill = Skill {
    mean: 25.0,
    uncertainty: 25.0 / 3.0,
    games: 0,
    wins: 0,
};

/// A skill that the user very likely exceeds, scaled so that a newcomer has 1500.
pub(crate) fn rating_of(mean: f64, uncertainty: f64) -> i32 {
    (1500.0 + 40.0 * (mean - 3.0 * uncertainty)).round() as i32
}

fn shown(skill: &Skill) -> i32 {
    rating_of(skill.mean, skill.uncertainty)
}

/// The skills of one game's players after it.
fn rate(game: &[Placing], before: &BTreeMap<UserId, Skill>) -> Vec<Skill> {
    let skill = |placing: &Placing| before.get(&placing.user).copied().unwrap_or(NEWCOMER);
    let teams: Vec<_> = game
        .iter()
        .map(skill)
        .map(|skill| [WengLinRating::from((skill.mean, skill.uncertainty))])
        .collect();
    let ranks = game
        .iter()
        .map(|placing| MultiTeamOutcome::new(placing.rank as usize));
    let ranked: Vec<_> = teams
        .iter()
        .map(|team| team.as_slice())
        .zip(ranks)
        .collect();
    let rated = weng_lin_multi_team(&ranked, &WengLinConfig::new()).concat();
    game.iter()
        .zip(rated)
        .map(|(placing, after)| Skill {
            mean: after.rating,
            uncertainty: after.uncertainty,
            games: skill(placing).games + 1,
            wins: skill(placing).wins + i32::from(placing.rank == 1),
        })
        .collect()
}

pub(crate) struct Ratings {
    pub(super) db: Database,
    pub(super) games: Arc<Games>,
    pub(super) workers: Workers,
}

impl Ratings {
    pub(crate) fn start(self: &Arc<Self>) {
        self.workers
            .every("ratings", PAUSE, self, |ratings| async move {
                ratings.catch_up().await
            });
    }

    pub(crate) async fn of_user(&self, user: UserId) -> Result<Vec<Rating>, ServerError> {
        Ok(ratings::of_user(&self.db, user).await?)
    }

    /// Ranks and ratings, the best first, from after the rating and user `after`.
    pub(crate) async fn leaderboard(
        &self,
        ladder: &Ladder,
        after: Option<(i32, UserId)>,
        limit: usize,
    ) -> Result<Vec<(i64, Rating)>, ServerError> {
        Ok(ratings::leaderboard(&self.db, ladder, after, limit).await?)
    }

    /// Recreates all ratings from the logs. If it is interrupted, any running server completes it.
    pub(crate) async fn rebuild(&self) -> Result<(), ServerError> {
        let mut connection = self.db.connection().await?;
        let tx = connection.transaction().await?;
        ratings::lock(&tx).await?;
        ratings::clear(&tx).await?;
        tx.commit().await?;
        drop(connection);
        self.catch_up().await
    }

    /// Counts every ended game that no process has counted yet, and that this one can read.
    async fn catch_up(&self) -> Result<(), ServerError> {
        loop {
            let games = ratings::uncounted(&self.db, &self.games.passed_over()).await?;
            if games.is_empty() || self.workers.stopping.is_cancelled() {
                return Ok(());
            }
            for game in games {
                self.count(game).await?;
            }
        }
    }

    async fn count(&self, id: GameId) -> Result<(), ServerError> {
        let result = match self.games.load(id).await {
            Ok(game) => result_of(&game).map(|result| (result, game.meta.club_set)),
            Err(LoadError::Newer(_)) => return Ok(()),
            Err(LoadError::Server(error)) => return Err(error),
            Err(error) => {
                tracing::warn!(game = %id, %error, "a damaged game is left out of the ratings");
                None
            }
        };
        let Some(((ladder, placings), club_set)) = result else {
            return Ok(ratings::mark_counted(&self.db, id).await.map(drop)?);
        };
        let mut connection = self.db.connection().await?;
        let tx = connection.transaction().await?;
        ratings::lock(&tx).await?;
        if ratings::mark_counted(&tx, id).await? {
            // Anybody can found a club and give it values that favour a seat.
            match club_set {
                true => ratings::record_for_club(&tx, &placings).await?,
                false => rate_from(&tx, &ladder, placings).await?,
            }
        }
        Ok(tx.commit().await?)
    }
}

/// The ladder and placings of a game that is fair to count, as far as its log tells.
fn result_of(game: &CachedGame) -> Option<(Ladder, Vec<Placing>)> {
    let summary = Summary::unlabelled(&game.table);
    let mut standings = summary.standings.filter(|_| summary.rated)?;
    // Sums of floats depend on their order, so it is the one that stored placings have.
    standings.sort_by_key(|standing| standing.user_id);
    let placings = standings.iter().map(|standing| {
        Some(Placing {
            ended_at: summary.updated_at,
            game: summary.id,
            user: standing.user_id?,
            rank: standing.rank.cast_signed(),
        })
    });
    let ladder = Ladder {
        ruleset: summary.ruleset,
        pool: summary.pool.unwrap_or_default(),
    };
    Some((ladder, placings.collect::<Option<_>>()?))
}

/// Rates a game, and again every game that ended after it.
async fn rate_from(
    tx: &Transaction<'_>,
    ladder: &Ladder,
    mut placings: Vec<Placing>,
) -> Result<(), ServerError> {
    let first = placings[0];
    placings.extend(ratings::placings_after(tx, ladder, &first).await?);
    let users: Vec<_> = placings.iter().map(|placing| placing.user).collect();
    let mut skills = ratings::skills_before(tx, ladder, &first, &users).await?;
    for game in placings.chunk_by(|one, next| one.game == next.game) {
        for (placing, skill) in game.iter().zip(rate(game, &skills)) {
            ratings::record(tx, ladder, placing, &skill, shown(&skill)).await?;
            skills.insert(placing.user, skill);
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {

    use super::*;

    #[test]
    fn newcomers_move_by_their_rank_and_equals_alike() {
        let game = [(1, 2), (2, 1), (3, 4), (4, 2)].map(|(user, rank)| Placing {
            ended_at: jiff::Timestamp::UNIX_EPOCH,
            game: GameId::NIL,
            user: uuid::Uuid::from_u128(user).into(),
            rank,
        });
        let after = rate(&game, &BTreeMap::new());
        assert_eq!(shown(&NEWCOMER), 1500);
        assert_eq!(after[0], after[3]);
        assert!(shown(&after[1]) > shown(&after[0]) && shown(&after[2]) < 1500);
        assert_eq!(
            after.iter().map(|skill| skill.wins).collect::<Vec<_>>(),
            [0, 1, 0, 0]
        );
    }
}
