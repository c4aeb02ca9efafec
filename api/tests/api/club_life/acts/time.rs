//! Steps in which time passes, with the server or without it.

use serde_json::Value;

use crate::club_life::club::{Club, Downtime};
use crate::club_life::connection::Connection;
use crate::club_life::fault::Checked;
use crate::club_life::shown::{DAY, HOUR, MINUTE, Millis, Motion, SECOND, Status, Time};
use crate::club_life::steps::{Dice, Kind};
use crate::club_life::story::span;

/// Nothing falls due this soon after a jump, so the speed of the machine decides nothing.
const CLEARANCE: Millis = 10 * MINUTE;

impl Club<'_> {
    pub(super) fn pass_time(&mut self, kind: Kind, table: usize, dice: &mut Dice) -> Checked {
        // A jump would end the lease on whatever the server has in hand.
        self.read_all_post()?;
        match kind {
            Kind::Wait => self.wait(dice.pick(&[HOUR, 4 * HOUR, 13 * HOUR, 2 * DAY])),
            Kind::Oversleep => {
                let seats = self.table(table).game.seats.iter();
                let first = seats.filter_map(|seat| seat.deadline).min().unwrap();
                self.wait((first.millis() - self.now()).max(0) + MINUTE)
            }
            Kind::Outage => {
                self.outage(dice.pick(&[5 * SECOND, 3 * HOUR, 4 * DAY]), dice.one_in(4))
            }
            _ => self.failover(),
        }?;
        self.read_all_post()
    }

    /// Every time at which something changes by itself.
    fn turning_points(&self, after: Millis) -> Vec<Millis> {
        let next_digest = (after - 8 * HOUR) / DAY * DAY + DAY + 8 * HOUR;
        let mut times = vec![next_digest];
        times.extend(self.people.values().map(|person| person.away_until));
        for table in self.tables.iter().flatten() {
            let game = &table.game;
            let seats = game.seats.iter();
            let of_seats = seats.flat_map(|seat| [seat.deadline, seat.away_until]);
            let of_motions = game.motions.iter().map(|open| match open.motion {
                Motion::Pause { until } => Some(until),
                _ => None,
            });
            let shown = of_seats.chain(of_motions).chain([game.paused_until]);
            times.extend(shown.flatten().map(Time::millis));
            times.extend(table.nudged.values().map(|at| at + 12 * HOUR));
            times.push(game.created_at.millis() + 30 * DAY);
        }
        for tournament in &self.tournaments {
            times.extend(tournament.turning_points());
        }
        times
    }

    /// The shortest jump from this length on that lands clear of every turning point.
    fn clear_jump(&self, mut length: Millis) -> Millis {
        loop {
            let earliest = self.now() + length - SECOND;
            let near = earliest..earliest + CLEARANCE;
            if !self
                .turning_points(earliest)
                .iter()
                .any(|time| near.contains(time))
            {
                return length;
            }
            length += CLEARANCE + MINUTE;
        }
    }

    pub(super) fn wait(&mut self, length: Millis) -> Checked {
        let length = self.clear_jump(length);
        self.story.tell(format!("{} pass", span(length)));
        self.beat()?;
        self.advance(length);
        // The next step may be an operator's command, which is a new process.
        self.beat()?;
        self.watch_all()
    }

    /// Has the server note that it is up. Otherwise a new process, or one that the machine has
    /// held up, would take a jump for an outage.
    fn beat(&mut self) -> Checked {
        self.demand(None, "GET /readyz", Value::Null).map(drop)
    }

    fn outage(&mut self, length: Millis, two_nodes: bool) -> Checked {
        let length = self.clear_jump(length);
        let nodes = if two_nodes {
            "two nodes start"
        } else {
            "it starts"
        };
        self.story.tell(format!(
            "The server stops, {} pass, and {nodes}",
            span(length)
        ));
        let last_seen = self.now();
        self.beat()?;
        self.server.kill();
        let stopped = self.now();
        self.advance(length);
        let started = self.now();
        let second = std::thread::scope(|scope| {
            let second = two_nodes.then(|| scope.spawn(|| self.server.second_node()));
            self.server.restart();
            second.map(|thread| thread.join().unwrap())
        });
        self.connection = Connection::open(self.server.address());
        self.beat()?;
        for table in self.tables.iter_mut().flatten() {
            let loses_time = table
                .model
                .as_ref()
                .is_some_and(|model| model.loses_time(stopped, started));
            table.outage =
                (loses_time && table.game.status == Status::Running).then_some(Downtime {
                    last_seen,
                    stopped,
                    started,
                });
        }
        for tournament in &mut self.tournaments {
            tournament.note_outage(started - stopped);
        }
        self.watch_all()?;
        if second.is_some() {
            self.read_all_post()?;
        }
        Ok(())
    }

    fn failover(&mut self) -> Checked {
        let length = self.clear_jump(HOUR);
        self.story
            .tell(format!("One of two nodes stops for {}", span(length)));
        self.beat()?;
        let second = self.server.second_node();
        self.connection = Connection::open(second.address());
        self.beat()?;
        self.server.kill();
        self.advance(length);
        self.beat()?;
        self.server.restart();
        self.connection = Connection::open(self.server.address());
        self.watch_all()?;
        self.read_all_post()
    }
}
