//! Deciding and the table under it, tested through whole requests.

mod absence;
mod any_ruleset;
mod clocks;
mod hosting;
mod imports;
mod leaving;
mod lobby;
mod motions;
mod orders;
mod outages;
mod performance;
mod plans;
mod turns;
mod undoing;
mod versions;

use serde_json::{Value, json};

use crate::bots::*;
use crate::canonical::*;
use crate::catalog;
use crate::decide::*;
use crate::engine::*;
use crate::log::*;
use crate::people::*;
use crate::rules::*;
use crate::table::*;
use crate::testing::{DAY, *};
use crate::views::*;

fn person(name: &str) -> Person {
    Person {
        name: name.into(),
        is_bot: false,
        is_erased: false,
    }
}

fn daily() -> Value {
    json!({"per_turn_seconds": DAY})
}

/// Scenes of Notre Dame, which most of these tests play.
impl Rehearsal {
    /// Notre Dame in its first draft.
    fn drafting(seats: u8, clock: Value) -> Rehearsal {
        Rehearsal::under_version(NEWEST_TABLE_VERSION, seats, clock)
    }

    /// Notre Dame for three, at the first action. Also gives the seats in turn order.
    fn acting(clock: Value) -> (Rehearsal, [u8; 3]) {
        let mut rehearsal = Rehearsal::drafting(3, clock);
        while rehearsal.game(0)["phase"] == "draft" {
            rehearsal.play(rehearsal.awaited(), 0);
        }
        let first = rehearsal.awaited();
        (rehearsal, [first, (first + 1) % 3, (first + 2) % 3])
    }

    fn under_version(table_version: u32, seats: u8, clock: Value) -> Rehearsal {
        Rehearsal::full(&Proposal {
            table_version,
            clock: serde_json::from_value(clock).unwrap(),
            ..proposal("notre-dame", seats)
        })
    }

    fn go_away(&mut self, seat: u8, seconds: i64) {
        let until = self.now + jiff::SignedDuration::from_secs(seconds);
        self.request(|tx| tx.vacation(user(seat), Some(until)))
            .unwrap();
    }

    fn summary(&self) -> Summary {
        Summary::unlabelled(&self.table)
    }

    /// The seats with their ranks, the best first.
    fn ranks(&self) -> Option<Vec<(u8, u32)>> {
        let standings = self.summary().standings?;
        Some(standings.iter().map(|s| (s.seat.0, s.rank)).collect())
    }

    /// What the latest request told this user of changes at the table.
    fn topics(&self, number: u8) -> Vec<Topic> {
        let topic = |kind| match kind {
            NoticeKind::GameChanged(news) => Some(news.topic),
            _ => None,
        };
        self.told(number).into_iter().filter_map(topic).collect()
    }

    fn assert_replays(&self) {
        assert_eq!(
            Summary::unlabelled(&self.replayed().unwrap()),
            self.summary()
        );
    }

    /// Plays a card for nothing, which ends the seat's turn at once.
    fn waste(&mut self, seat: u8) {
        let command = self
            .commands(seat)
            .into_iter()
            .find(|command| command["type"] == "waste_card");
        self.send(seat, &[command.unwrap()]).unwrap();
    }
}
