//! Notices as people get them: merged by game, and checked against the game as it is now.

use jiff::Timestamp;
use parvis_domain::internal::rules::{Seat, Viewer};
use parvis_domain::internal::table::Status;
use parvis_domain::internal::views::Game;

use super::one_line;
use super::payload::{Particulars, particulars};
use crate::app::App;
use crate::platform::error::Error;
use crate::platform::ids::GameId;
use crate::play::CachedGame;
use crate::store::notify::outbox::{EventType, Notice};

const MAX_EVENTS: usize = 30;
const RECENT_ENTRIES: u32 = 64;
const MAX_LINE: usize = 600;

/// Who may read a message.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Readers {
    /// It is told from their own view.
    Recipient,
    /// Opponents may be among them, so it tells only what a spectator saw.
    Channel,
}

/// What there is to say about one game. All of it is plain text, a line per string.
pub(super) struct News {
    pub(super) game: GameId,
    /// What the game is called.
    pub(super) name: String,
    pub(super) url: String,
    /// In the order of [`EventType`], and chat in its own.
    pub(super) headlines: Vec<String>,
    pub(super) question: Option<String>,
    pub(super) deadline: Option<Timestamp>,
    /// What has happened since the recipient last moved.
    pub(super) events: Vec<String>,
}

/// The seat that still owes the turn that a notice is about.
fn owing_seat(game: &CachedGame, notice: &Notice) -> Option<Seat> {
    let table = &game.table;
    table
        .seats_of(notice.user)
        .filter(|seat| notice.seat.is_none_or(|named| named == *seat))
        .find(|seat| {
            table
                .wait_began(*seat)
                .is_some_and(|began| began <= notice.seq)
        })
}

/// Whether the notice of a game's start comes with a first turn for the same user.
pub(super) fn starts_with_turn(game: &CachedGame, notice: &Notice) -> bool {
    notice.kind == EventType::GameStarted && owing_seat(game, notice).is_some()
}

/// Merges one user's notices of one game. `None` if events have overtaken them all.
pub(super) async fn gather(
    app: &App,
    game: &CachedGame,
    notices: &[&Notice],
    readers: Readers,
) -> Result<Option<News>, Error> {
    let Some(first) = notices.first() else {
        return Ok(None);
    };
    let owing = notices.iter().find_map(|notice| owing_seat(game, notice));
    let seat = owing.or(game.table.seat_of(first.user));
    let shown = app
        .games
        .show(game, seat.map_or(Viewer::Spectator, Viewer::Seat))
        .await?;

    let mut told = Vec::new();
    for notice in notices
        .iter()
        .filter(|notice| is_current(game, &shown, notice))
    {
        if let Some(particulars) = particulars(app, notice).await? {
            told.push((
                notice.kind,
                headline(notice.kind, &shown, particulars, readers),
            ));
        }
    }
    let turn_told = |told: &[(EventType, _)], kind| told.iter().any(|(told, _)| *told == kind);
    if turn_told(&told, EventType::TurnReady) {
        told.retain(|(kind, _)| *kind != EventType::GameStarted);
    }
    if turn_told(&told, EventType::TurnReminder) {
        told.retain(|(kind, _)| *kind != EventType::TurnReady);
    }
    told.sort_by_key(|(kind, _)| *kind);
    told.dedup_by(|a, b| a == b && a.0 != EventType::ChatMessage);
    if told.is_empty() {
        return Ok(None);
    }

    let only_chat = told.iter().all(|(kind, _)| *kind == EventType::ChatMessage);
    let you = shown.you.as_ref().filter(|_| !only_chat);
    let events = match you {
        Some(you) => events_since(app, game, you.seat, you.last_turn, readers).await?,
        None => Vec::new(),
    };
    let prompt = you.and_then(|you| you.prompt.as_ref());
    let summary = &shown.summary;
    let timed = prompt.and(summary.clock).and(seat);
    let ruleset = game.table.components().ruleset().name();
    Ok(Some(News {
        game: summary.id,
        name: match &summary.title {
            Some(title) => format!("{} ({ruleset})", one_line(title, MAX_LINE)),
            // The end of an id is its random part.
            None => format!(
                "{ruleset} #{}",
                &summary.id.as_uuid().simple().to_string()[28..]
            ),
        },
        url: app.public_url.game_page(summary.id),
        headlines: told
            .iter()
            .map(|(_, line)| one_line(line, MAX_LINE))
            .collect(),
        question: prompt.map(|prompt| one_line(&prompt.text, MAX_LINE)),
        deadline: timed.and_then(|seat| summary.seats[seat.index()].deadline),
        events,
    }))
}

fn is_current(game: &CachedGame, shown: &Game, notice: &Notice) -> bool {
    let (status, you) = (shown.summary.status, shown.you.as_ref());
    let moved_since = you.is_some_and(|you| you.last_turn.is_some_and(|seq| seq > notice.seq));
    match notice.kind {
        EventType::TurnReady | EventType::TurnReminder => owing_seat(game, notice).is_some(),
        EventType::GameStarted | EventType::PlanStopped => {
            status == Status::Running && you.is_some() && !moved_since
        }
        EventType::GameInvitation => status == Status::Open && you.is_none(),
        _ => true,
    }
}

fn headline(kind: EventType, game: &Game, particulars: Particulars, readers: Readers) -> String {
    let from = particulars
        .from
        .map_or("Somebody".to_owned(), |from| from.name);
    let text = particulars.text.unwrap_or_default();
    let first_turn = game.you.as_ref().is_some_and(|you| you.last_turn.is_none());
    match kind {
        EventType::TurnReady if first_turn && game.summary.round <= 1 => {
            "The game has started, and it is your turn.".to_owned()
        }
        EventType::TurnReady => "It is your turn.".to_owned(),
        EventType::TurnReminder => "Reminder: it is your turn.".to_owned(),
        EventType::TurnTimeout => "Your time ran out, and a bot has played for you.".to_owned(),
        EventType::GameStarted => "The game has started.".to_owned(),
        EventType::GameFinished => result(game),
        EventType::GameInvitation => format!("{from} invites you to play."),
        EventType::ChatMessage => format!("{from} says: {text}"),
        EventType::PlanStopped if readers == Readers::Recipient => {
            format!("Your plan has stopped. {text}")
        }
        EventType::PlanStopped | EventType::WebhookPing => "The game needs a look.".to_owned(),
    }
}

fn result(game: &Game) -> String {
    let Some(outcome) = &game.summary.outcome else {
        return "The game was aborted.".to_owned();
    };
    let name = |index: usize| {
        game.summary.seats[index]
            .name
            .as_deref()
            .unwrap_or_default()
    };
    let winners: Vec<_> = outcome
        .winners
        .iter()
        .map(|seat| name(seat.index()))
        .collect();
    let scores = outcome.scores.iter().enumerate();
    let scores: Vec<_> = scores
        .map(|(index, score)| format!("{} {score}", name(index)))
        .collect();
    let verb = if winners.len() == 1 {
        "wins"
    } else {
        "share the win"
    };
    format!(
        "The game is over: {} {verb}. Scores: {}.",
        winners.join(" and "),
        scores.join(", ")
    )
}

async fn events_since(
    app: &App,
    game: &CachedGame,
    seat: Seat,
    last_turn: Option<u32>,
    readers: Readers,
) -> Result<Vec<String>, Error> {
    let viewer = match readers {
        Readers::Recipient => Viewer::Seat(seat),
        Readers::Channel => Viewer::Spectator,
    };
    let oldest = (game.table.seq() + 1).saturating_sub(RECENT_ENTRIES);
    let first = last_turn.map_or(0, |seq| seq + 1).max(oldest);
    let log = app.games.log(game, viewer, first, RECENT_ENTRIES).await?;
    let events = log.iter().flat_map(|item| &item.events);
    let mut lines: Vec<_> = events
        .map(|event| one_line(&event.text, MAX_LINE))
        .collect();
    if lines.len() > MAX_EVENTS {
        lines.splice(..lines.len() - MAX_EVENTS, ["…".to_owned()]);
    }
    Ok(lines)
}
