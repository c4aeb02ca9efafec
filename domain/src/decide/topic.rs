//! What a notice of a change at the table is about, and for how long that stays true.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::ids::UserId;
use crate::rules::Seat;
use crate::table::{Status, Table};

/// A change at the table. Its words are those of its entry. Queues store it as JSON.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TableNews {
    pub entry: u32,
    pub topic: Topic,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Topic {
    /// Something that no later entry takes back, such as an outage.
    Fact,
    Vote(Seat),
    Motion,
    Paused,
    Resumed,
    Left(Seat),
    /// The recipient has been removed, or a substitute has taken over from them.
    Unseated,
    Terms,
    Hosting,
}

impl TableNews {
    /// Whether the user should still be told.
    pub fn holds(self, table: &Table, user: UserId, now: Timestamp) -> bool {
        let (now, status) = (now.as_millisecond(), table.status());
        let is_own = |seat: &Seat| table.chair(*seat).user == Some(user);
        match self.topic {
            Topic::Unseated => table.seat_of(user).is_none(),
            Topic::Terms => {
                table.terms_set_at() == self.entry
                    && !table.awaits_start()
                    && table.awaited_before_start().contains(&user)
            }
            Topic::Hosting => status == Status::Open && table.host() == user,
            Topic::Motion => table.open_motions(now).any(|pending| {
                pending.since == self.entry && table.undecided(pending).iter().any(is_own)
            }),
            _ if status != Status::Running => false,
            Topic::Left(seat) => {
                table.chair(seat).left.is_some() && table.members().any(|member| member == user)
            }
            _ if table.seat_of(user).is_none() => false,
            Topic::Fact => true,
            Topic::Vote(seat) => {
                let own = table.playing_seat(user);
                table.chair(seat).votes_to_abort
                    && own.is_ok_and(|own| !table.chair(own).votes_to_abort)
            }
            Topic::Paused => table.paused_until(now).is_some(),
            Topic::Resumed => table.paused_until(now).is_none(),
        }
    }
}
