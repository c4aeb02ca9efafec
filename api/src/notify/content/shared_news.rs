//! News for a place that opponents may read.
//!
//! Everything here is a function of a [`PublicGame`], so neither a message's words nor whether there
//! is one can depend on a seat's view, a plan or a standing order. The game's own `last_turn` is not
//! used, since it leaves out the turns that a plan gave.

use parvis_domain::internal::log::Via;
use parvis_domain::internal::text::Language;
use parvis_domain::internal::views::{EntryType, LogItem};

use super::news::{self, News};
use super::payload::Particulars;
use super::public_game::PublicGame;
use crate::platform::ids::UserId;
use crate::store::notify::notice::Notice;

/// Whether opponents may learn that there is such a notice at all.
pub(super) fn may_be_shared(notice: &Notice) -> bool {
    match notice {
        Notice::GameInvitation { .. }
        | Notice::GameStarted { .. }
        | Notice::GameFinished { .. }
        | Notice::TurnTimeout { .. }
        | Notice::TurnReminder { .. }
        | Notice::TurnReady { .. }
        | Notice::TurnNudge { .. }
        | Notice::GameReady { .. }
        | Notice::GameChanged { .. }
        | Notice::ChatMessage { .. }
        | Notice::Tournament(_)
        | Notice::WebhookPing => true,
        Notice::PlanStopped { .. } => false,
    }
}

/// Whether it only calls its recipient to the table. Of a sealed game nothing more may be shared, since
/// those who read along may play the same deal.
pub(super) fn is_only_a_call(notice: &Notice) -> bool {
    matches!(
        notice,
        Notice::GameStarted { .. } | Notice::TurnReady { .. } | Notice::TurnReminder { .. }
    )
}

/// `None` if events have overtaken the notice. With `hears_of_turns`, the news of a first turn
/// stands for that of the game's start.
pub(super) fn tell(
    game: &PublicGame,
    user: UserId,
    notice: &Notice,
    particulars: Particulars,
    hears_of_turns: bool,
    language: &Language,
) -> Option<News> {
    let owing = game.owing_seat(user, notice);
    let seat = owing.or(game.seats_of(user).next());
    // A plan may have played the first steps of a wait before its notice is sent. So the notice tells
    // the game only up to the start of the wait, as it would for a player who has not moved yet.
    let until = match (notice, owing) {
        (Notice::TurnReady { .. }, Some(seat)) => game.wait_began(seat)?,
        _ => game.summary.seq,
    };
    let log = &game.log[..game.log.partition_point(|entry| entry.seq <= until)];
    let last_turn = log
        .iter()
        .rposition(|entry| entry.seat == seat && is_users_turn(entry));

    let starts_with_turn = matches!(notice, Notice::GameStarted { .. }) && owing.is_some();
    if (starts_with_turn && hears_of_turns) || !game.is_current(user, notice, last_turn.is_some()) {
        return None;
    }
    let is_new = last_turn.is_none() && game.is_untouched(user);
    let headline = news::headline(language, notice, &game.summary, particulars, is_new);
    let mut news = News::new(language, game, vec![headline]);
    if seat.is_some()
        && !matches!(
            notice,
            Notice::ChatMessage { .. } | Notice::GameChanged { .. }
        )
    {
        news.deadline = owing.and_then(|seat| game.deadline(seat));
        news.events = news::event_lines(language, &log[last_turn.map_or(0, |index| index + 1)..]);
    }
    Some(news)
}

/// A turn that no bot gave. Once a game has ended its log names the plans, and they count alike.
fn is_users_turn(entry: &LogItem) -> bool {
    entry.via != Via::Bot && entry.kind == EntryType::Turn
}
