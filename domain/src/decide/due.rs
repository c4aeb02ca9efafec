//! When a table next needs attention, although nobody sends a request.

use jiff::Timestamp;

use crate::plans::Instructions;
use crate::rules::Seat;
use crate::table::{DAY, Millis, Status, Table, timestamp};

/// When a reminder, a deadline or the table's expiry next needs [`tick`](super::TableTransaction::tick).
pub fn due_at(table: &Table, instructions: &Instructions) -> Option<Timestamp> {
    match table.status() {
        Status::Open => Some(timestamp(table.expiry())),
        _ => {
            let times = |seat| [reminder(table, instructions, seat), timeout(table, seat)];
            let waiting = table.waiting().iter();
            waiting.flat_map(times).flatten().min().map(timestamp)
        }
    }
}

/// When the seat's user is to be reminded, once in each wait: when a quarter of its time is left,
/// but at most a day before the deadline.
pub(super) fn reminder(table: &Table, instructions: &Instructions, seat: Seat) -> Option<Millis> {
    reminder_time(table, seat).filter(|_| !is_reminded(table, instructions, seat))
}

/// Whether the seat has been reminded in its present wait, and has got no more time since.
pub fn is_reminded(table: &Table, instructions: &Instructions, seat: Seat) -> bool {
    let began = table.wait_began(seat);
    began.is_some() && instructions.reminded.get(&seat) == began.as_ref()
}

pub(super) fn reminder_time(table: &Table, seat: Seat) -> Option<Millis> {
    table.wait_began(seat)?;
    let timer = &table.chair(seat).timer;
    let time = timer.deadline()? - (timer.bank / 4).min(DAY);
    Some(time.max(timer.stopped_until()))
}

/// When the clock ends the seat's turn.
pub(super) fn timeout(table: &Table, seat: Seat) -> Option<Millis> {
    if table.times_out_by_itself() && table.wait_began(seat).is_some() {
        table.chair(seat).timer.deadline()
    } else {
        None
    }
}
