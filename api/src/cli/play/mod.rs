//! `parvis play`
//!
//! The stream only says that there may be something to do. What that is comes from the lists, so a lost
//! event or connection costs time, and never a turn.

mod connection;

use std::collections::BTreeSet;
use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};

use anyhow::Context;
use parvis_domain::internal::catalog;
use parvis_domain::internal::engine::AnyRuleset;
use reqwest::Method;
use serde_json::{Value, json};
use tokio::time::{sleep, timeout};
use uuid::Uuid;

use super::program::{Patience, Program, is_interrupted};
use crate::platform::files;
use crate::platform::public_url::PublicUrl;
use connection::{Answer, Connection};

/// Well within the time after which a listing lapses.
const RENEW_LISTING: Duration = Duration::from_mins(30);
const LONGEST_PAGE: usize = 200;
const STARTING: Duration = Duration::from_secs(1);
const WATCH: Duration = Duration::from_millis(100);
const UNLISTING: Duration = Duration::from_secs(3);

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// The command that starts your bot, as for `simulate --bots exec:COMMAND`.
    command: String,
    /// The server.
    #[arg(long, env = "PARVIS_URL", value_name = "URL", default_value = "http://127.0.0.1:8080", value_parser = PublicUrl::parse)]
    url: PublicUrl,
    /// A token with the scope `play`: an API token, or the `access_token` of OAuth's device flow.
    ///
    /// For that flow, post `client_id` and `scope=play` to /oauth/device, and allow the code while you are
    /// logged in as the bot's account. Then /oauth/token gives the `access_token`; see docs/oauth.md.
    #[arg(
        long,
        env = "PARVIS_TOKEN",
        value_name = "TOKEN",
        hide_env_values = true
    )]
    token: String,
    /// Accept invitations to these games, and be listed in the directory of bots.
    #[arg(long, value_name = "ID,…", value_delimiter = ',', value_parser = catalog::find)]
    accept: Vec<&'static AnyRuleset>,
    /// End as soon as none of the account's games is open or running. Not with --accept.
    #[arg(long, conflicts_with = "accept")]
    until_done: bool,
    #[command(flatten)]
    patience: Patience,
}

struct Player {
    server: Connection,
    program: Program,
    accepted: Vec<&'static str>,
    listed_at: Option<Instant>,
    /// The games that were last seen open or running, whose end is yet to be told.
    ongoing: BTreeSet<String>,
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

fn items(mut page: Value) -> Vec<Value> {
    page["items"]
        .as_array_mut()
        .map(std::mem::take)
        .unwrap_or_default()
}

fn is_on(game: &Value) -> bool {
    matches!(text(&game["status"]), "open" | "running")
}

/// How a game has ended for the account.
fn ending(game: &Value) -> String {
    let how = match text(&game["status"]) {
        "finished" => "has ended",
        _ => "was called off",
    };
    let standings = game["standings"].as_array().map_or(&[][..], Vec::as_slice);
    let own = standings
        .iter()
        .find(|one| one["seat"] == game["you"]["seat"]);
    let place = own.map(|own| {
        let score = own["score"]
            .as_i64()
            .map(|score| format!(", score {score}"));
        let (rank, seats) = (&own["rank"], standings.len());
        format!(": place {rank} of {seats}{}", score.unwrap_or_default())
    });
    format!(
        "Game {} {how}{}.",
        text(&game["id"]),
        place.unwrap_or_default()
    )
}

impl Player {
    async fn list(&self, path: &str) -> anyhow::Result<Vec<Value>> {
        Ok(items(
            self.server.send(Method::GET, path, None).await?.ok()?,
        ))
    }

    /// Does all that waits for the account.
    async fn catch_up(&mut self) -> anyhow::Result<()> {
        if !self.accepted.is_empty() {
            self.take_invitations().await?;
        }
        for game in self.list("/me/games?waiting=true&limit=200").await? {
            let path = format!("/games/{}", text(&game["id"]));
            self.ongoing.insert(text(&game["id"]).to_owned());
            match text(&game["status"]) {
                "running" => self
                    .play(&path)
                    .await
                    .with_context(|| format!("game {}", text(&game["id"])))?,
                // A program plays under any terms. If it is only awaited as the host, this changes nothing.
                _ => drop(
                    self.server
                        .send(Method::POST, &format!("{path}/agreement"), None)
                        .await?,
                ),
            }
        }
        Ok(())
    }

    async fn take_invitations(&mut self) -> anyhow::Result<()> {
        if self.listed_at.is_none_or(|at| at.elapsed() > RENEW_LISTING) {
            let listing = Some(json!({"rulesets": self.accepted}));
            let listed = self
                .server
                .send(Method::PUT, "/me/listing", listing)
                .await?;
            listed.ok().context("--accept")?;
            self.listed_at = Some(Instant::now());
        }
        for invitation in self.list("/me/invitations").await? {
            let (id, ruleset) = (
                text(&invitation["game"]["id"]),
                text(&invitation["game"]["ruleset"]),
            );
            if self.accepted.contains(&ruleset) {
                let path = format!("/games/{id}/join");
                if self
                    .server
                    .send(Method::POST, &path, None)
                    .await?
                    .ok()
                    .is_ok()
                {
                    files::print([format!("Joined game {id}.")])?;
                    self.ongoing.insert(id.to_owned());
                    continue;
                }
            }
            let path = format!("/me/invitations/{id}");
            self.server.send(Method::DELETE, &path, None).await?;
            files::print([format!("Declined game {id}, of {ruleset}.")])?;
        }
        Ok(())
    }

    /// Moves for as long as the game has a prompt for the account.
    async fn play(&mut self, path: &str) -> anyhow::Result<()> {
        let mut answer = self.server.send(Method::GET, path, None).await?;
        while let Answer::Done(game) = answer {
            let Some(prompt) = game["you"]["prompt"]["id"].as_str() else {
                break;
            };
            let command = self.program.decide(game.to_string())?;
            let turn = Some(json!({"prompt": prompt, "commands": [command]}));
            answer = match self
                .server
                .send(Method::POST, &format!("{path}/turns"), turn)
                .await?
            {
                // The game has moved on meanwhile. If it has a new prompt, the stream says so.
                Answer::Refused { status: 409, .. } => return Ok(()),
                Answer::Refused {
                    status: 422,
                    detail,
                } => return Err(self.program.refused(&command, detail)),
                answer => answer,
            };
        }
        Ok(())
    }

    async fn play_on(&mut self, arguments: &Arguments) -> anyhow::Result<()> {
        let me = self.server.send(Method::GET, "/me", None).await?.ok();
        let me = me.with_context(|| format!("{} is no Parvis server", arguments.url))?;
        // The scope is checked before the game is looked for, so this tries the token and changes nothing.
        let nowhere = format!("/games/{}/agreement", Uuid::nil());
        self.server.send(Method::POST, &nowhere, None).await?;
        if !self.accepted.is_empty() {
            // A program that cannot start must not be listed, or join anybody's game.
            sleep(STARTING).await;
        }
        files::print([format!(
            "Playing as {} on {}.",
            text(&me["name"]),
            arguments.url
        )])?;
        loop {
            // The stream is open before the lists are read, so nothing falls between the two.
            let mut stream = self.server.open_stream().await;
            loop {
                self.catch_up().await?;
                self.tell_endings().await?;
                if arguments.until_done && self.ongoing.is_empty() {
                    return Ok(());
                }
                if !stream.has_news().await {
                    break;
                }
            }
        }
    }

    /// The ended games are listed last, so a page of one more than were on is nearly always enough.
    async fn list_ongoing(&self) -> anyhow::Result<BTreeSet<String>> {
        let mut path = format!(
            "/me/games?limit={}",
            LONGEST_PAGE.min(self.ongoing.len() + 1)
        );
        let mut ongoing = BTreeSet::new();
        loop {
            let page = self.server.send(Method::GET, &path, None).await?.ok()?;
            let next = page["next"].as_str().map(str::to_owned);
            let games = items(page);
            let on = games.iter().filter(|game| is_on(game));
            ongoing.extend(on.map(|game| text(&game["id"]).to_owned()));
            match next.filter(|_| games.iter().all(is_on)) {
                Some(next) => path = format!("/me/games?limit={LONGEST_PAGE}&cursor={next}"),
                None => return Ok(ongoing),
            }
        }
    }

    async fn tell_endings(&mut self) -> anyhow::Result<()> {
        let ongoing = self.list_ongoing().await?;
        for id in self.ongoing.difference(&ongoing) {
            // It may also have been deleted, or go on without the account.
            let path = format!("/games/{id}");
            if let Answer::Done(game) = self.server.send(Method::GET, &path, None).await?
                && !is_on(&game)
            {
                files::print([ending(&game)])?;
            }
        }
        self.ongoing = ongoing;
        Ok(())
    }
}

pub(super) fn run(arguments: Arguments) -> anyhow::Result<()> {
    let runtime = tokio::runtime::Builder::new_current_thread()
        .enable_all()
        .build()?;
    let mut player = Player {
        server: Connection::new(&arguments.url, arguments.token.trim())?,
        program: Program::start(&arguments.command, arguments.patience)?,
        accepted: arguments
            .accept
            .iter()
            .map(|ruleset| ruleset.id())
            .collect(),
        listed_at: None,
        ongoing: BTreeSet::new(),
    };
    let is_silent = Arc::clone(&player.program.is_silent);
    let silence = async {
        while !is_silent.load(Ordering::SeqCst) {
            sleep(WATCH).await;
        }
    };
    runtime.block_on(async {
        let outcome = tokio::select! {
            biased;
            () = silence => None,
            outcome = player.play_on(&arguments) => Some(outcome),
        };
        if player.listed_at.is_some() {
            // If the server is away, the listing lapses by itself.
            let unlisting = player.server.send(Method::DELETE, "/me/listing", None);
            timeout(UNLISTING, unlisting).await.ok();
        }
        match outcome {
            _ if is_interrupted() => Ok(()),
            Some(outcome) => outcome,
            None => Err(player.program.silence()),
        }
    })
}
