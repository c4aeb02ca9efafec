//! The tournaments' part of a user's export.

use parvis_domain::internal::tournament::TournamentSummary;
use serde::Serialize;
use utoipa::ToSchema;

use crate::app::App;
use crate::http::kit::Answer;
use crate::platform::ids::{TournamentId, UserId};
use crate::tournaments::Circle;

#[derive(Serialize, ToSchema)]
pub(in crate::http) struct ExportedTournaments {
    /// Those that you have created, entered or are a reserve in.
    tournaments: Vec<TournamentSummary>,
    /// What you have written as an organiser.
    reasons: Vec<ExportedReason>,
}

#[derive(Serialize, ToSchema)]
struct ExportedReason {
    tournament: TournamentId,
    reason: String,
}

impl ExportedTournaments {
    pub(in crate::http) async fn of(app: &App, user: UserId) -> Answer<Self> {
        let all = app
            .tournaments
            .list(Circle::User(user), None, None, usize::MAX);
        let reasons = app.tournaments.reasons_by(user).await?.into_iter();
        let reasons = reasons.map(|(tournament, reason)| ExportedReason { tournament, reason });
        Ok(Self {
            tournaments: all.await?,
            reasons: reasons.collect(),
        })
    }
}
