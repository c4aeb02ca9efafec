//! What anybody who may watch a game knows of it.

use jiff::Timestamp;
use parvis_domain::internal::catalog;
use parvis_domain::internal::rules::{Seat, Viewer};
use parvis_domain::internal::table::Status;
use parvis_domain::internal::text::Text;
use parvis_domain::internal::views::{EntryType, LogItem, Summary};
use parvis_domain::text;

use super::sources::Sources;
use crate::notify::text::one_line;
use crate::platform::ids::UserId;
use crate::play::{CachedGame, LoadError};
use crate::store::notify::notice::Notice;

/// As many as a table keeps in memory, so that reading them replays nothing.
pub(super) const RECENT_ENTRIES: u32 = 64;
const MAX_TITLE: usize = 600;

pub(super) struct PublicGame {
    pub(super) summary: Summary,
    /// What messages call the game.
    pub(super) name: Text,
    pub(super) url: String,
    /// The latest entries, redacted for a spectator.
    pub(super) log: Vec<LogItem>,
    /// By seat, the entry at which a spectator saw the game begin to wait for its user.
    waits: Vec<Option<u32>>,
}

pub(super) fn ruleset_name(id: &str) -> Text {
    catalog::find(id).map_or_else(|_| Text::verbatim(id.to_owned()), |known| known.name())
}

pub(super) fn game_name(game: &Summary) -> Text {
    let ruleset = ruleset_name(&game.ruleset);
    let title = game.title.as_ref().map(|title| one_line(title, MAX_TITLE));
    match (title, &game.tournament) {
        // Its title is the tournament's name.
        (Some(title), Some(place)) if place.is_final => {
            text!("notice-game-in-final", title, ruleset)
        }
        (Some(title), Some(place)) => {
            text!("notice-game-in-round", title, round = place.round, ruleset)
        }
        (Some(title), None) => text!("notice-game-titled", title, ruleset),
        (None, _) => {
            // The end of an id is its random part.
            let number = game.id.as_uuid().simple().to_string().split_off(28);
            text!("notice-game-untitled", ruleset, number)
        }
    }
}

impl PublicGame {
    pub(super) async fn of(sources: &Sources, game: &CachedGame) -> Result<Self, LoadError> {
        let (games, table) = (&sources.games, &game.table);
        let summary = games.show(game, Viewer::Spectator).await?.summary;
        let oldest = (summary.seq + 1).saturating_sub(RECENT_ENTRIES);
        Ok(Self {
            name: game_name(&summary),
            url: sources.public_url.game_page(summary.id),
            log: games
                .log(game, Viewer::Spectator, oldest, RECENT_ENTRIES)
                .await?,
            waits: summary
                .seats
                .iter()
                .map(|state| table.wait_began(state.seat))
                .collect(),
            summary,
        })
    }

    pub(super) fn seats_of(&self, user: UserId) -> impl Iterator<Item = Seat> {
        let seats = self.summary.seats.iter();
        seats
            .filter(move |state| state.user_id == Some(user))
            .map(|state| state.seat)
    }

    /// Whether the user's seat has had no timeout and no other holder lately.
    pub(super) fn is_untouched(&self, user: UserId) -> bool {
        let touches = |entry: &LogItem| {
            matches!(entry.kind, EntryType::Timeout | EntryType::Substitute)
                && self.seats_of(user).any(|seat| Some(seat) == entry.seat)
        };
        !self.log.iter().any(touches)
    }

    fn plays(&self, user: UserId) -> bool {
        let mut seats = self.summary.seats.iter();
        seats.any(|state| state.user_id == Some(user) && state.left.is_none())
    }

    pub(super) fn wait_began(&self, seat: Seat) -> Option<u32> {
        self.waits[seat.index()]
    }

    /// The entry that began the latest of the waits for people that are under way.
    pub(super) fn latest_wait(&self) -> Option<u32> {
        self.waits.iter().copied().max().flatten()
    }

    pub(super) fn who_is_awaited(&self) -> Text {
        let Summary {
            seats, waiting_for, ..
        } = &self.summary;
        let name = |seat: &Seat| seats[seat.index()].name.clone();
        match waiting_for.len() {
            0 => text!("notice-not-started"),
            _ => text!(
                "notice-waiting-for",
                players = Text::and(waiting_for.iter().filter_map(name))
            ),
        }
    }

    /// The user's seat that was waited for when the notice arose, and has been ever since.
    pub(super) fn owing_seat(&self, user: UserId, notice: &Notice) -> Option<Seat> {
        let then = notice.game()?;
        self.seats_of(user)
            .filter(|seat| then.seat.is_none_or(|named| named == *seat))
            .find(|seat| {
                self.wait_began(*seat)
                    .is_some_and(|began| began <= then.seq)
            })
    }

    /// When a seat that is waited for must have moved, if the game has a clock.
    pub(super) fn deadline(&self, seat: Seat) -> Option<Timestamp> {
        self.summary
            .clock
            .and(self.summary.seats[seat.index()].deadline)
    }

    /// False if events have overtaken the notice. `moved` says whether its user has moved since.
    pub(super) fn is_current(&self, user: UserId, notice: &Notice, moved: bool) -> bool {
        let status = self.summary.status;
        match notice {
            Notice::TurnReady { .. } => self.owing_seat(user, notice).is_some(),
            Notice::GameStarted { .. } | Notice::PlanStopped { .. } => {
                status == Status::Running && self.plays(user) && !moved
            }
            _ => true,
        }
    }
}
