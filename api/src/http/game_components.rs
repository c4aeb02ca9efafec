//! The answer with a game's components. Every visit asks for it, and it is the same for most games,
//! so the latest ones are kept as they were written.

use std::num::NonZeroUsize;
use std::sync::LazyLock;

use actix_web::HttpResponse;
use actix_web::http::header::ContentType;
use actix_web::web::Bytes;
use lru::LruCache;
use parking_lot::Mutex;
use parvis_domain::internal::canonical::Digest;
use parvis_domain::internal::text::Reader;

use super::kit::Answer;
use super::problem::Problem;
use super::rulesets::Components;
use crate::app::App;
use crate::play::{CachedGame, ComponentSource};

const KEPT: NonZeroUsize = NonZeroUsize::new(32).unwrap();

static WRITTEN: LazyLock<Mutex<LruCache<Edition, Bytes>>> =
    LazyLock::new(|| Mutex::new(LruCache::new(KEPT)));

/// All that the answer depends on.
#[derive(PartialEq, Eq, Hash)]
struct Edition {
    set: Digest,
    source: ComponentSource,
    version: u32,
    options: String,
    language: &'static str,
    with_messages: bool,
}

/// The set that a game was created with, as [`Components`].
pub(super) async fn answer(app: &App, game: &CachedGame) -> Answer {
    let (table, set) = (&game.table, game.table.components());
    let source = app
        .games
        .library()
        .source(set.hash(), game.meta.club)
        .await?;
    let reader = Reader::current();
    let edition = Edition {
        set: set.hash(),
        source,
        version: table.version(),
        options: table.options().to_string(),
        language: reader.language.tag(),
        with_messages: reader.wants_messages,
    };
    let kept = WRITTEN.lock().get(&edition).cloned();
    let body = match kept {
        Some(body) => body,
        None => {
            let components = Components::of(set, source, table.version(), table.options());
            let json = serde_json::to_vec(&components.map_err(Problem::internal)?);
            let body = Bytes::from(json.map_err(Problem::internal)?);
            WRITTEN.lock().put(edition, body.clone());
            body
        }
    };
    Ok(HttpResponse::Ok()
        .content_type(ContentType::json())
        .body(body))
}
