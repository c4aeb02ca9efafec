//! Tasks on clubs.

use crate::accounts::Mandate;
use crate::app::App;
use crate::platform::ids::ClubId;

#[derive(clap::Args)]
pub(super) struct Renaming {
    /// The club's id.
    id: ClubId,

    /// The new name.
    new_name: String,

    /// The new description, which may be empty. Without this it stays.
    #[arg(long, value_name = "TEXT")]
    description: Option<String>,
}

pub(super) async fn rename(app: &App, mandate: &Mandate, new: Renaming) -> anyhow::Result<()> {
    let (clubs, description) = (&app.social.clubs, new.description.as_deref());
    let club = clubs
        .rename_as_operator(mandate, new.id, &new.new_name, description)
        .await?;
    println!("The club is now called {}.", club.name);
    Ok(())
}

pub(super) async fn close(app: &App, mandate: &Mandate, id: ClubId) -> anyhow::Result<()> {
    app.social.clubs.close_as_operator(mandate, id).await?;
    println!("Club {id} is closed.");
    Ok(())
}
