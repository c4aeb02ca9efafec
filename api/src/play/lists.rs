//! The lobby and "my games".

use jiff::Timestamp;
use parvis_domain::internal::Summary;
use uuid::Uuid;

use super::loaded;
use crate::app::App;
use crate::problem::Problem;
use crate::store::game_lists::{self, Place};

/// Fills in the seats' names.
pub(crate) async fn name(app: &App, summaries: &mut [Summary]) -> Result<(), Problem> {
    let ours = summaries.iter().filter(|summary| !summary.imported);
    let users = ours
        .flat_map(|summary| &summary.seats)
        .filter_map(|seat| seat.user_id);
    let people = loaded::people(
        app,
        users.collect::<std::collections::BTreeSet<_>>().into_iter(),
    )
    .await?;
    let nobody = Default::default();
    for summary in summaries {
        summary.name_seats(if summary.imported { &nobody } else { &people });
    }
    Ok(())
}

/// Up to `limit` of a user's games: those that wait for them by deadline, then the other ongoing
/// ones and the ended ones, each by their latest entry.
pub(crate) async fn of_user(
    app: &App,
    user: Uuid,
    only_waiting: bool,
    after: Option<Place>,
    limit: usize,
) -> Result<Vec<(Place, Summary)>, Problem> {
    let mut games = Vec::new();
    let mut before = (Timestamp::MAX, Uuid::max());
    match after.unwrap_or(Place::Ongoing(i64::MIN, Uuid::nil())) {
        Place::Ongoing(urgency, id) => {
            games = game_lists::ongoing(&app.db, user, only_waiting, (urgency, id), limit).await?;
        }
        Place::Ended(time, id) => before = (time, id),
    }
    if !only_waiting && games.len() < limit {
        games.extend(game_lists::ended(&app.db, user, before, limit - games.len()).await?);
    }
    Ok(games)
}
