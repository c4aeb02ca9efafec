//! Tasks on the games in the database.

use anyhow::{Context, ensure};
use indicatif::{ProgressBar, ProgressStyle};

use crate::accounts::Mandate;
use crate::app::App;
use crate::platform::ids::GameId;
use crate::play::{CalledOff, Games, LoadError};

pub(super) async fn audit(app: &App) -> anyhow::Result<()> {
    let tally = for_every_game(app, Games::audit).await?;
    println!("Sound games: {}", tally.sound);
    tally.conclude()
}

pub(super) async fn rebuild(app: &App) -> anyhow::Result<()> {
    let tally = for_every_game(app, Games::rebuild).await?;
    app.social.ratings.rebuild().await?;
    app.archive.rebuild().await?;
    println!("Games rebuilt: {}", tally.sound);
    let tournaments = app.tournaments.rebuild().await?;
    if tournaments > 0 {
        println!("Tournaments rebuilt: {tournaments}");
    }
    tally.conclude()
}

pub(super) async fn abort(app: &App, mandate: &Mandate, game: GameId) -> anyhow::Result<()> {
    let called_off = app.moderation.abort(mandate, game).await;
    match called_off.with_context(|| format!("cannot abort game {game}"))? {
        CalledOff::Aborted => println!("Game {game} is aborted; its players will be told."),
        CalledOff::Abandoned => println!(
            "Game {game} is damaged, and now abandoned: it is in no list and has no timers. \
             Its players are not told."
        ),
    }
    Ok(())
}

#[derive(Default)]
struct Tally {
    sound: u64,
    damaged: u64,
    /// Games that only a newer Parvis can judge.
    newer: u64,
}

impl Tally {
    fn conclude(&self) -> anyhow::Result<()> {
        ensure!(
            self.damaged == 0,
            "damaged games: {}. Damage beside a log is mended by `parvis admin rebuild`; for \
             damage in one, restore a backup or run `parvis admin abort-game ID`",
            self.damaged
        );
        ensure!(
            self.newer == 0,
            "games that need a newer Parvis, and were left as they are: {}",
            self.newer
        );
        Ok(())
    }
}

/// Names each game that cannot be read, and goes on to the next.
async fn for_every_game(
    app: &App,
    task: impl AsyncFn(&Games, GameId) -> Result<(), LoadError>,
) -> anyhow::Result<Tally> {
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} games, {eta} left")?;
    let bar = ProgressBar::new(app.games.count().await?).with_style(style);
    let (mut tally, mut after) = (Tally::default(), None);
    loop {
        let games = app.games.ids_after(after).await?;
        let Some(&last) = games.last() else { break };
        for game in games {
            match task(&app.games, game).await {
                Ok(()) => tally.sound += 1,
                Err(LoadError::Newer(cause)) => {
                    tally.newer += 1;
                    bar.suspend(|| eprintln!("game {game} is passed over: {cause}"));
                }
                Err(error @ LoadError::Damaged { .. }) => {
                    tally.damaged += 1;
                    bar.suspend(|| eprintln!("game {game}: {error}"));
                }
                Err(error) => return Err(error).context(format!("stopped at game {game}")),
            }
            bar.inc(1);
        }
        after = Some(last);
    }
    bar.finish_and_clear();
    Ok(tally)
}
