//! Ratings per ruleset: the Weng-Lin model, folded over the rated games in the order of their ends.
//!
//! A game may be counted after one that ended later. The later ones are then rated again, so the
//! result depends on the logs alone.

use std::collections::BTreeMap;

use skillratings::MultiTeamOutcome;
use skillratings::weng_lin::{WengLinConfig, WengLinRating, weng_lin_multi_team};
use uuid::Uuid;

use crate::app::App;
use crate::database::Transaction;
use crate::play;
use crate::problem::{Code, Problem};
use crate::store::ratings::{self, Placing, Skill};

const NEWCOMER: Skill = Skill {
    mean: 25.0,
    uncertainty: 25.0 / 3.0,
    games: 0,
    wins: 0,
};

/// A skill that the user very likely exceeds, scaled so that a newcomer has 1500.
fn shown(skill: &Skill) -> i32 {
    (1500.0 + 40.0 * (skill.mean - 3.0 * skill.uncertainty)).round() as i32
}

/// The skills of one game's players after it.
fn rate(game: &[Placing], before: &BTreeMap<Uuid, Skill>) -> Vec<Skill> {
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

/// Counts every finished game that no process has counted yet.
pub(crate) async fn catch_up(app: &App) -> Result<(), Problem> {
    loop {
        let games = ratings::uncounted(&app.db).await?;
        if games.is_empty() || app.workers.stopping.is_cancelled() {
            return Ok(());
        }
        for game in games {
            count(app, game).await?;
        }
    }
}

/// Recreates all ratings from the logs. If it is interrupted, any running server completes it.
pub(crate) async fn rebuild(app: &App) -> Result<(), Problem> {
    let mut connection = app.db.connection().await?;
    let tx = connection.transaction().await?;
    ratings::lock(&tx).await?;
    ratings::clear(&tx).await?;
    tx.commit().await?;
    drop(connection);
    catch_up(app).await
}

async fn count(app: &App, game: Uuid) -> Result<(), Problem> {
    let Some((ruleset, placings)) = result_of(app, game).await? else {
        return Ok(ratings::mark_counted(&app.db, game).await.map(drop)?);
    };
    let mut connection = app.db.connection().await?;
    let tx = connection.transaction().await?;
    ratings::lock(&tx).await?;
    if ratings::mark_counted(&tx, game).await? {
        rate_from(&tx, &ruleset, placings).await?;
    }
    Ok(tx.commit().await?)
}

/// A rated game's ruleset and placings.
async fn result_of(app: &App, id: Uuid) -> Result<Option<(String, Vec<Placing>)>, Problem> {
    let game = match play::load(app, id).await {
        Err(problem) if problem.code == Code::GameDamaged => {
            tracing::warn!(game = %id, error = %problem, "a damaged game is left out of the ratings");
            return Ok(None);
        }
        loaded => loaded?,
    };
    let summary = game.table.summary();
    Ok(game.table.standings().map(|mut standings| {
        // Sums of floats depend on their order, so it is the one that stored placings have.
        standings.sort_by_key(|standing| standing.user);
        let placings = standings.iter().map(|standing| Placing {
            ended_at: summary.updated_at,
            game: id,
            user: standing.user,
            rank: standing.rank.cast_signed(),
        });
        (summary.ruleset, placings.collect())
    }))
}

/// Rates a game, and again every game that ended after it.
async fn rate_from(
    tx: &Transaction<'_>,
    ruleset: &str,
    mut placings: Vec<Placing>,
) -> Result<(), Problem> {
    let first = placings[0];
    placings.extend(ratings::placings_after(tx, ruleset, &first).await?);
    let users: Vec<_> = placings.iter().map(|placing| placing.user).collect();
    let mut skills = ratings::skills_before(tx, ruleset, &first, &users).await?;
    for game in placings.chunk_by(|one, next| one.game == next.game) {
        for (placing, skill) in game.iter().zip(rate(game, &skills)) {
            ratings::record(tx, ruleset, placing, &skill, shown(&skill)).await?;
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
            game: Uuid::nil(),
            user: Uuid::from_u128(user),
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
