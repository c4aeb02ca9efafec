//! Opening a table.

use std::sync::Arc;

use parvis_domain::internal::{Change, Proposal, Secret, Sitting};
use uuid::Uuid;

use super::writing::{Changed, first_answer, new_revision, prepare};
use super::{Loaded, loaded};
use crate::app::App;
use crate::problem::{Code, Problem};
use crate::store::games::Cover;
use crate::store::idempotency::Key;
use crate::store::{appends, game_lists};
use crate::{secrets, social};

pub(crate) const MOST_ONGOING_GAMES: usize = 1000;
const LONGEST_TITLE: usize = 80;

/// Refuses a user who is in as many games as one can be.
pub(crate) async fn check_room(app: &App, user: Uuid) -> Result<(), Problem> {
    if game_lists::ongoing_ids(&app.db, user).await?.len() < MOST_ONGOING_GAMES {
        return Ok(());
    }
    let detail =
        format!("You are in {MOST_ONGOING_GAMES} games that have not ended. Leave or finish one.");
    Err(Problem::new(Code::LimitReached, detail))
}

/// The title on one line, without stray spaces.
fn tidy_title(title: &str) -> Result<Option<String>, Problem> {
    let title = title.split_whitespace().collect::<Vec<_>>().join(" ");
    if title.chars().count() > LONGEST_TITLE || title.contains(char::is_control) {
        let detail =
            format!("A title has at most {LONGEST_TITLE} characters, and no control character.");
        return Err(Problem::invalid_field("title", detail));
    }
    Ok(Some(title).filter(|title| !title.is_empty()))
}

/// Creates a game, once for each key.
pub(crate) async fn create(
    app: &App,
    creator: Uuid,
    proposal: &Proposal,
    title: Option<&str>,
    key: Option<Key>,
) -> Result<Changed, Problem> {
    if let Some(first) = first_answer(app, Uuid::nil(), key.as_ref()).await? {
        return Ok(first);
    }
    match create_with_id(app, Uuid::now_v7(), creator, proposal, title, key.clone()).await? {
        Some(game) => Changed::to(app, game).await,
        None => first_answer(app, Uuid::nil(), key.as_ref())
            .await?
            .ok_or_else(Problem::overloaded),
    }
}

/// Creates the game `id`. `None` if that id or the key has been taken.
pub(crate) async fn create_with_id(
    app: &App,
    id: Uuid,
    creator: Uuid,
    proposal: &Proposal,
    title: Option<&str>,
    key: Option<Key>,
) -> Result<Option<Arc<Loaded>>, Problem> {
    check_room(app, creator).await?;
    let cover = Cover {
        secret: Secret(secrets::random_bytes()),
        title: tidy_title(title.unwrap_or_default())?,
        imported: false,
        invitation: proposal.private.then(secrets::random_text),
    };
    let people = loaded::people(app, [creator].into_iter()).await?;
    let sitting = Sitting::create(
        id,
        cover.secret,
        creator,
        proposal,
        &people,
        app.clock.now(),
    )?;
    let sitting = social::welcome(app, sitting, creator).await?;
    insert(app, cover, sitting.close()?, key).await
}

/// Stores a new game. `None` if its id or key has been taken.
async fn insert(
    app: &App,
    cover: Cover,
    change: Change,
    key: Option<Key>,
) -> Result<Option<Arc<Loaded>>, Problem> {
    let blank = Loaded {
        table: change.table.clone(),
        desk: change.desk.clone(),
        cover: Arc::new(cover),
        revision: new_revision(),
    };
    let (mut append, game) = prepare(app, &blank, change, key.map(|key| (Uuid::nil(), key)));
    append.members_changed = true;

    let mut connection = app.db.connection().await?;
    let tx = connection.transaction().await?;
    if !appends::insert_blank(&tx, &blank.table, &blank.cover, blank.revision).await? {
        return Ok(None);
    }
    match appends::append(&tx, &[&append]).await {
        Ok(stored) if stored.is_empty() => return Ok(None),
        Err(error) if error.violates("idempotency_keys_pkey") => return Ok(None),
        stored => stored?,
    };
    tx.commit().await?;
    *app.games.slot(game.table.id()).latest.lock() = Some(Arc::clone(&game));
    app.games.signals.announce(&game);
    Ok(Some(game))
}
