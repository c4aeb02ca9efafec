//! Writing to the others at a table.

use uuid::Uuid;

use crate::app::App;
use crate::play::Loaded;
use crate::problem::{Code, Problem};
use crate::store::chat::{self, Draft, Message};

const LONGEST_MESSAGE: usize = 2000;
/// For each player in each game.
const MOST_MESSAGES: i64 = 2000;

/// Posts a player's message, once for each key.
pub(crate) async fn post(
    app: &App,
    game: &Loaded,
    author: Uuid,
    typed: &str,
    key: Option<&str>,
) -> Result<Message, Problem> {
    let text = super::plain_text(typed.trim(), LONGEST_MESSAGE)?;
    if text.is_empty() {
        return Err(Problem::invalid_field("text", "A message needs some text."));
    }
    app.limits.chat_by_user.take(author, app.clock.now())?;
    let others = game.table.users().filter(|user| *user != author);
    let draft = Draft {
        game: game.table.id(),
        seq: game.table.seq(),
        author,
        text: &text,
        key,
        at: app.clock.now(),
        readers: others
            .filter_map(|user| Some((user, game.seat_of(user)?.0.into())))
            .collect(),
    };
    if let Some(message) = chat::post(&app.db, &draft, MOST_MESSAGES).await? {
        return Ok(message);
    }
    match chat::first_attempt(&app.db, &draft).await? {
        Some(first) if first.text == text => Ok(first),
        Some(_) => Err(Problem::new(
            Code::KeyReused,
            "That Idempotency-Key has been used for another message. Make a new one.",
        )),
        None => Err(Problem::new(
            Code::LimitReached,
            format!("One player can write {MOST_MESSAGES} messages in a game."),
        )),
    }
}
