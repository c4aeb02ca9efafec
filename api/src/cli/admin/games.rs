//! Tasks on the games in the database.

use anyhow::{Context, ensure};
use indicatif::{ProgressBar, ProgressStyle};
use uuid::Uuid;

use crate::app::App;
use crate::play::upkeep::{self, CalledOff};
use crate::problem::{Code, Problem};
use crate::{social, store};

pub(super) async fn audit(app: &App) -> anyhow::Result<()> {
    let tally = for_every_game(app, upkeep::audit).await?;
    println!("Sound games: {}", tally.sound);
    tally.conclude()
}

pub(super) async fn rebuild(app: &App) -> anyhow::Result<()> {
    let tally = for_every_game(app, upkeep::rebuild).await?;
    social::ratings::rebuild(app).await?;
    println!("Games rebuilt: {}", tally.sound);
    tally.conclude()
}

pub(super) async fn abort(app: &App, game: Uuid) -> anyhow::Result<()> {
    let called_off = upkeep::call_off(app, game).await;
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
}

impl Tally {
    fn conclude(&self) -> anyhow::Result<()> {
        ensure!(
            self.damaged == 0,
            "damaged games: {}. Damage beside a log is mended by `parvis admin rebuild`; for \
             damage in one, restore a backup or run `parvis admin abort-game ID`",
            self.damaged
        );
        Ok(())
    }
}

/// Names each damaged game and goes on to the next.
async fn for_every_game(
    app: &App,
    task: impl AsyncFn(&App, Uuid) -> Result<(), Problem>,
) -> anyhow::Result<Tally> {
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} games, {eta} left")?;
    let bar = ProgressBar::new(store::upkeep::count(&app.db).await?).with_style(style);
    let (mut tally, mut after) = (Tally::default(), Uuid::nil());
    loop {
        let games = store::upkeep::ids_after(&app.db, after).await?;
        let Some(&last) = games.last() else { break };
        for game in games {
            match task(app, game).await {
                Ok(()) => tally.sound += 1,
                Err(problem) if problem.code == Code::GameDamaged => {
                    tally.damaged += 1;
                    bar.suspend(|| eprintln!("game {game}: {problem}"));
                }
                Err(problem) => return Err(problem).context(format!("stopped at game {game}")),
            }
            bar.inc(1);
        }
        after = last;
    }
    bar.finish_and_clear();
    Ok(tally)
}
