//! The statistics of a player and of a ruleset.

use jiff::Timestamp;
use parvis_domain::internal::engine::AnyRuleset;
use parvis_domain::internal::log::Pool;
use serde::Serialize;
use utoipa::ToSchema;

use super::Archive;
use crate::platform::error::ServerError;
use crate::platform::ids::{GameId, UserId};
use crate::social::rating_of;
use crate::store::archive::figures::{self, PlayerFigures, SeatCountFigures, SkillAfter};
use crate::store::archive::filter::Filter;

/// A player's rating in one ruleset and pool, over time.
#[derive(Serialize, ToSchema)]
pub(crate) struct RatingHistory {
    #[schema(example = "notre-dame")]
    ruleset: String,
    pool: Pool,
    /// The earliest first. Of more than 200 games, 200 that are evenly spread, with the latest.
    points: Vec<RatingPoint>,
}

/// The rating that a player had after a game.
#[derive(Serialize, ToSchema)]
struct RatingPoint {
    game_id: GameId,
    at: Timestamp,
    rating: i32,
}

fn history(ladder: &[SkillAfter]) -> RatingHistory {
    let points = ladder.iter().map(|skill| RatingPoint {
        game_id: skill.game,
        at: skill.at,
        rating: rating_of(skill.mean, skill.uncertainty),
    });
    RatingHistory {
        ruleset: ladder[0].ruleset.clone(),
        pool: ladder[0].pool,
        points: points.collect(),
    }
}

impl Archive {
    pub(crate) async fn of_player(
        &self,
        filter: &Filter,
        user: UserId,
    ) -> Result<(PlayerFigures, Vec<RatingHistory>), ServerError> {
        let _turn = self.begin_reading().await?;
        let figures = figures::of_player(&self.db, filter, user).await?;
        let skills = figures::skills(&self.db, filter, user).await?;
        let ladders = skills.chunk_by(|a, b| (&a.ruleset, a.pool) == (&b.ruleset, b.pool));
        Ok((figures, ladders.map(history).collect()))
    }

    /// For each number of seats with which it has been played to its end.
    pub(crate) async fn of_ruleset(
        &self,
        filter: &Filter,
        ruleset: &AnyRuleset,
    ) -> Result<Vec<SeatCountFigures>, ServerError> {
        let _turn = self.begin_reading().await?;
        let mut all = Vec::new();
        for seats in ruleset.seats().map(i16::from) {
            if filter.seats.is_none_or(|wanted| wanted == seats) {
                let filter = Filter {
                    ruleset: Some(ruleset.id()),
                    seats: Some(seats),
                    ..filter.clone()
                };
                all.extend(figures::of_seat_count(&self.db, &filter).await?);
            }
        }
        Ok(all)
    }
}
