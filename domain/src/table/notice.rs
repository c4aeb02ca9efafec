//! Who must be told of a change, and when a table next needs attention.

use jiff::Timestamp;
use uuid::Uuid;

use super::clock::{Millis, timestamp};
use super::{Chair, Desk, Status, Table};
use crate::rules::Seat;

/// Something to tell a user. Its wording is built when it is sent, from that user's own view.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Notice {
    pub user: Uuid,
    pub seat: Seat,
    pub kind: NoticeKind,
}

/// What a notice is about.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NoticeKind {
    /// The seat has a new prompt. Programs hear of each, people only of the first of a spell.
    TurnReady {
        for_people: bool,
    },
    GameStarted,
    /// Finished or aborted.
    GameEnded,
    Reminder,
    Timeout,
    PlanStopped {
        why: String,
    },
}

impl Table {
    /// The entry that began the spell in which this seat's user is being waited for.
    pub fn spell_of(&self, seat: Seat) -> Option<u32> {
        let chair = self
            .chairs
            .get(seat.index())
            .filter(|_| !self.has_ended())?;
        chair
            .awaited_user()
            .and(chair.timer.spell)
            .map(|spell| spell.began)
    }

    /// What the users must hear of the changes since an earlier state of this table.
    pub(super) fn notices_since(&self, earlier: &Earlier) -> Vec<Notice> {
        let mut notices = Vec::new();
        for (seat, chair) in self.chairs() {
            let Some(user) = chair.user else { continue };
            let mut tell = |kind| notices.push(Notice { user, seat, kind });
            let first_seat = self.seats_of(user).next() == Some(seat);
            if first_seat && earlier.status == Status::Open && self.position.is_some() {
                tell(NoticeKind::GameStarted);
            }
            if first_seat
                && self.has_ended()
                && matches!(earlier.status, Status::Open | Status::Running)
            {
                tell(NoticeKind::GameEnded);
            }
            if let Some(began) = self.spell_of(seat).filter(|_| chair.asked_at > earlier.seq) {
                let for_people =
                    began > earlier.seq || earlier.users.get(seat.index()) != Some(&chair.user);
                tell(NoticeKind::TurnReady { for_people });
            }
        }
        notices
    }

    /// The first seat that waits for a bot.
    pub(super) fn bot_seat(&self) -> Option<Seat> {
        self.waiting()
            .iter()
            .find(|seat| self.chairs[*seat].acting_bot().is_some())
    }

    /// Whether a bot has a turn to take.
    pub fn awaits_bot(&self) -> bool {
        self.bot_seat().is_some()
    }

    /// When the seat's user is to be reminded, unless that has been done in this spell.
    pub(super) fn reminder_due(&self, desk: &Desk, seat: Seat) -> Option<Millis> {
        self.spell_of(seat)
            .filter(|began| desk.reminded.get(&seat) != Some(began))?;
        self.chairs[seat].timer.reminder()
    }

    /// When the clock ends the seat's turn.
    pub(super) fn timeout_due(&self, seat: Seat) -> Option<Millis> {
        self.spell_of(seat).filter(|_| self.times_out_by_itself())?;
        self.chairs[seat].timer.deadline()
    }

    /// When a bot, a reminder, a deadline or the table's expiry next needs
    /// [`Sitting::tick`](super::Sitting::tick).
    pub fn due_at(&self, desk: &Desk) -> Option<Timestamp> {
        let due = match self.status() {
            Status::Open => Some(self.expiry()),
            _ if self.awaits_bot() => Some(self.now()),
            _ => {
                let times = |seat| [self.reminder_due(desk, seat), self.timeout_due(seat)];
                self.waiting().iter().flat_map(times).flatten().min()
            }
        };
        due.map(timestamp)
    }
}

/// What [`Table::notices_since`] compares with.
pub(super) struct Earlier {
    seq: u32,
    status: Status,
    users: Vec<Option<Uuid>>,
}

impl Earlier {
    pub(super) fn of(table: &Table) -> Earlier {
        Earlier {
            seq: table.seq,
            status: table.status(),
            users: table
                .chairs
                .iter()
                .map(|chair: &Chair| chair.user)
                .collect(),
        }
    }
}
