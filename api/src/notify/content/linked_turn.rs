//! What the page behind a mailed link shows.

use jiff::Timestamp;
use parvis_domain::internal::rules::Viewer;
use parvis_domain::internal::table::Table;
use parvis_domain::internal::text::Language;
use parvis_domain::internal::views::Game;
use parvis_domain::text;
use serde::Serialize;
use utoipa::ToSchema;

use super::decision::Decision;
use super::news;
use super::own_news::Telling;
use super::public_game::PublicGame;
use super::recipient::RecipientView;
use crate::platform::ids::GameId;
use crate::play::{CachedGame, LoadError};
use crate::store::notify::move_links::MoveLink;

/// A late link tells how the game went on, but is no window on it for ever.
const ENTRIES_TOLD_LATE: u32 = 16;

/// `open`: the mailed decision still waits. `continued`: a later one of the same wait does. `over`: the
/// wait has ended. `handed_over`: the seat has changed hands. Later versions may add states.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum LinkState {
    Open,
    Continued,
    Over,
    HandedOver,
}

impl LinkState {
    pub(in crate::notify) fn of(link: MoveLink, table: &Table) -> Self {
        let holds_it = table.seats_of(link.user).any(|seat| seat == link.seat);
        if !holds_it || table.was_handed_over_since(link.seat, link.seq) {
            Self::HandedOver
        } else if table.wait_began(link.seat) != Some(link.wait) {
            Self::Over
        } else if table.has_same_prompt(link.seat, link.seq) {
            Self::Open
        } else {
            Self::Continued
        }
    }

    pub(in crate::notify) fn can_move(self) -> bool {
        matches!(self, Self::Open | Self::Continued)
    }
}

/// The wait that a mailed link is for. All its texts are plain.
#[derive(Serialize, ToSchema)]
pub(crate) struct LinkedTurn {
    state: LinkState,
    /// The state as a sentence.
    headline: String,
    /// That of the texts: the account's, if it has chosen one.
    #[schema(example = "en")]
    language: String,
    /// To whom the link was mailed.
    player: String,
    game_id: GameId,
    game_name: String,
    /// What has happened since the player's last turn or, once the wait is over, right after the mail.
    events: Vec<String>,
    position: Vec<String>,
    #[schema(required)]
    deadline: Option<Timestamp>,
    #[schema(required)]
    decision: Option<Decision>,
    /// As the seat sees it, while there is a decision.
    #[schema(required)]
    game: Option<Game>,
    /// After a move: the server's signed word on the game's latest entry.
    #[schema(required)]
    receipt: Option<String>,
}

impl RecipientView {
    /// `moved_after` is the entry after which this very request has moved. Only then are the seat's
    /// secrets told beyond the wait, since the player must learn what their move has drawn.
    pub(in crate::notify) async fn linked_turn(
        &self,
        link: MoveLink,
        game: &CachedGame,
        moved_after: Option<u32>,
        language: &Language,
    ) -> Result<LinkedTurn, LoadError> {
        let (games, table) = (&self.0.games, &game.table);
        let (state, own_view) = (LinkState::of(link, table), Viewer::Seat(link.seat));
        let public = PublicGame::of(&self.0, game).await?;
        // A link that no longer moves may be in anybody's hands, and shows only what a spectator is shown.
        let is_sealed = game.meta.sealed && moved_after.is_none();
        let headline = match (state, moved_after.is_some()) {
            (LinkState::Open, _) => text!("notice-turn"),
            (LinkState::Continued, true) => text!("move-made-goes-on"),
            (LinkState::Continued, false) => text!("link-continued"),
            (LinkState::HandedOver, _) => text!("link-handed-over"),
            (LinkState::Over, _) if is_sealed => text!("link-over-sealed"),
            (LinkState::Over, moved) => {
                let is_awaited = table.wait_began(link.seat).is_some();
                match (moved, table.has_ended(), is_awaited) {
                    (true, true, _) => text!("link-made-ended"),
                    (true, false, true) => text!("link-made-again"),
                    (true, false, false) => text!("move-made"),
                    (false, true, _) => text!("link-over-ended"),
                    (false, false, true) => text!("link-over-again"),
                    (false, false, false) => text!("link-over"),
                }
            }
        };
        let mut turn = LinkedTurn {
            state,
            headline: news::line(language, &headline),
            language: language.tag().to_owned(),
            player: news::line(language, &self.0.name_of(link.user).await?),
            game_id: link.game,
            game_name: news::line(language, &public.name),
            events: Vec::new(),
            position: Vec::new(),
            deadline: None,
            decision: None,
            game: None,
            receipt: moved_after.map(|_| games.receipt(game)),
        };
        if state.can_move() {
            let sitting = self.sit(game, public, link.user, Some(link.seat)).await?;
            let mut own = self.outline(&sitting, Vec::new(), language);
            self.fill_in(&mut own, &sitting, Telling::Whole, language)
                .await?;
            (turn.events, turn.deadline) = (own.news.events, own.news.deadline);
            (turn.position, turn.decision) = (own.position, own.decision);
            turn.game = Some(games.show(game, own_view).await?);
        } else if state == LinkState::Over && !is_sealed {
            let (viewer, after) = match moved_after {
                Some(seq) => (own_view, seq),
                None => (Viewer::Spectator, link.seq),
            };
            // A restored backup may have taken the game back to before the mail.
            if after < table.seq() {
                let log = games.log(game, viewer, after + 1, ENTRIES_TOLD_LATE);
                turn.events = news::first_event_lines(language, &log.await?);
            }
        }
        Ok(turn)
    }
}
