//! What a notice says beside its game, and whether it may still be said at all.
//!
//! Every channel asks here at the moment of sending. Apart from a stopped plan's reason, which only
//! its owner's channels ask for, all of it comes from what a spectator knows.

use parvis_domain::internal::decide::{Topic, is_reminded};
use parvis_domain::internal::people::with_names;
use parvis_domain::internal::rules::{Seat, Viewer};
use parvis_domain::internal::table::{Leaving, Status};
use parvis_domain::internal::text::Text;
use parvis_domain::internal::views::{SeatState, Summary};
use parvis_domain::text;

use super::payload::{Particulars, Sender};
use super::result;
use super::sources::Sources;
use crate::platform::ids::UserId;
use crate::play::{CachedGame, LoadError};
use crate::store::notify::notice::{GamePoint, Notice};
use crate::store::social::{blocks, chat, invitations};

impl Sources {
    /// `None` if the notice is no longer true, or no longer for this user. `game` is as it is now.
    pub(super) async fn particulars(
        &self,
        game: &CachedGame,
        to: UserId,
        notice: &Notice,
    ) -> Result<Option<Particulars>, LoadError> {
        let (db, table) = (&self.db, &game.table);
        if self.is_shut_out(to).await?
            || !self.holds(game, to, notice)
            || self.is_under_embargo(game, to, notice).await?
        {
            return Ok(None);
        }
        let (from, text) = match notice {
            Notice::GameInvitation { from, .. } => {
                if !invitations::is_guest(db, table.id(), to).await? {
                    return Ok(None);
                }
                (Some(*from), None)
            }
            Notice::TurnNudge { from, .. } => (Some(*from), None),
            Notice::ChatMessage { message, .. } => {
                match chat::find(db, table.id(), *message).await? {
                    Some(message) => (Some(message.author), Some(Text::verbatim(message.text))),
                    None => return Ok(None),
                }
            }
            Notice::PlanStopped { why, .. } => {
                let people = self.games.people(game).await?;
                (None, Some(with_names(why.clone(), table, &people)))
            }
            Notice::TurnTimeout { game: then } => {
                let seats = Summary::unlabelled(table).seats;
                let is_own = |s: &&SeatState| Some(s.seat) == then.seat && s.user_id == Some(to);
                (None, Some(timeout(seats.iter().find(is_own))))
            }
            Notice::GameFinished { .. } => {
                let summary = self.games.show(game, Viewer::Spectator).await?.summary;
                let people = self.games.people(game).await?;
                (None, Some(result::in_words(&summary, &people)))
            }
            Notice::GameChanged { news, .. } => {
                let log = self
                    .games
                    .log(game, Viewer::Spectator, news.entry, 1)
                    .await?;
                let events = log.into_iter().flat_map(|entry| entry.events);
                (None, Some(Text::sentences(events.map(|event| event.text))))
            }
            _ => (None, None),
        };
        let from = match from {
            Some(id) if blocks::between(db, to, &[id]).await? => return Ok(None),
            Some(id) => Some(Sender {
                id,
                name: self.name_of(id).await?,
            }),
            None => None,
        };
        Ok(Some(Particulars { from, text }))
    }

    /// A sealed table is told only to those who sit at it, and to entrants for whom a substitute plays.
    /// A former substitute and a replaced entrant learn that they have lost the seat, and nothing more.
    async fn is_under_embargo(
        &self,
        game: &CachedGame,
        to: UserId,
        notice: &Notice,
    ) -> Result<bool, LoadError> {
        let table = &game.table;
        let Some(tournament) = table.tournament().filter(|_| game.meta.sealed) else {
            return Ok(false);
        };
        let is_farewell =
            matches!(notice, Notice::GameChanged { news, .. } if news.topic == Topic::Unseated);
        if is_farewell || table.seat_of(to).is_some() {
            return Ok(false);
        }
        let (_, tournament) = self.tournaments.as_it_stands(tournament).await?;
        // The round may have ended since the game was loaded, and its embargo with it.
        let is_on = tournament.current_games().contains(&table.id());
        Ok(is_on && tournament.game_of(to) != Some(table.id()))
    }

    fn holds(&self, game: &CachedGame, to: UserId, notice: &Notice) -> bool {
        let table = &game.table;
        let still_owing = |then: &GamePoint| {
            let is_owing = |seat: &Seat| table.wait_began(*seat).is_some_and(|b| b <= then.seq);
            let mut seats = table.seats_of(to).filter(is_owing);
            seats.find(|seat| then.seat.is_none_or(|named| named == *seat))
        };
        match notice {
            Notice::TurnReminder { game: then } => {
                still_owing(then).is_some_and(|seat| is_reminded(table, &game.instructions, seat))
            }
            Notice::TurnNudge { game: then, .. } => {
                let is_late = |seat| !table.is_clock_stopped(seat, self.clock.now());
                still_owing(then).is_some_and(is_late) || table.awaited_before_start().contains(&to)
            }
            Notice::GameInvitation { .. } => {
                table.status() == Status::Open && table.seat_of(to).is_none()
            }
            Notice::ChatMessage { .. } => table.seat_of(to).is_some(),
            Notice::GameReady { .. } => table.awaits_start() && table.host() == to,
            Notice::GameChanged { news, .. } => news.holds(table, to, self.clock.now()),
            _ => true,
        }
    }
}

/// By how the seat stands now, since several timeouts may share one message.
fn timeout(seat: Option<&SeatState>) -> Text {
    match seat {
        Some(seat) if seat.left == Some(Leaving::Forfeited) => text!("notice-forfeit"),
        Some(seat) if seat.left.is_none() && seat.missed_turns > 1 => {
            text!("notice-timeout-again", missed = seat.missed_turns)
        }
        _ => text!("notice-timeout"),
    }
}
