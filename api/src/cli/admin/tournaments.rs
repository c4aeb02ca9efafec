//! Tasks on tournaments.

use crate::accounts::Mandate;
use crate::app::App;
use crate::platform::ids::TournamentId;

pub(super) async fn rename(
    app: &App,
    mandate: &Mandate,
    id: TournamentId,
    name: &str,
) -> anyhow::Result<()> {
    let name = app
        .tournaments
        .rename_as_operator(mandate, id, name)
        .await?;
    println!("The tournament is now called {name}.");
    Ok(())
}

pub(super) async fn cancel(app: &App, mandate: &Mandate, id: TournamentId) -> anyhow::Result<()> {
    app.tournaments.cancel_as_operator(mandate, id).await?;
    println!("Tournament {id} is cancelled.");
    Ok(())
}
