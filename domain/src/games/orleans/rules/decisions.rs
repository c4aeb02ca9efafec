//! From a seat's task to its legal commands, and from a command to its effect.

use super::command::Command;
use super::event::{Event, Journal};
use super::ids::Follower;
use super::plague_state::PlagueTask;
use super::state::{Orleans, Task};
use crate::rules::Seat;

/// Receives legal commands one by one, so that counting or finding one allocates nothing.
pub(crate) type Offer<'a> = &'a mut dyn FnMut(Command);

pub(crate) const VILLAGERS: [Follower; 3] =
    [Follower::Boatman, Follower::Craftsman, Follower::Trader];

impl Orleans {
    pub(crate) fn offer(&self, seat: Seat, offer: Offer) {
        let Some(task) = self.task(seat) else { return };
        match task {
            Task::Veto => {
                self.tiles
                    .iter()
                    .for_each(|tile| offer(Command::Veto { tile }));
                offer(Command::Decline);
            }
            Task::Draw { recalled } => self.offer_draws(seat, recalled, offer),
            Task::Plan => self.offer_planning(seat, offer),
            Task::Turn => self.offer_actions(seat, offer),
            Task::Village => VILLAGERS
                .into_iter()
                .filter(|follower| self.check_recruit(seat, *follower).is_ok())
                .for_each(|follower| offer(Command::Recruit { follower })),
            Task::Tile { up_to_stack } => self
                .tiles_up_to(up_to_stack)
                .for_each(|tile| offer(Command::TakeTile { tile })),
            Task::Travel(journey) => self.offer_routes(seat, journey, offer),
            Task::Send { place, only } => self.offer_deeds(seat, place, only, offer),
            Task::Pharmacy => (1..=self.players[seat].coins.min(3) as u8)
                .for_each(|coins| offer(Command::BuyDevelopment { coins })),
            Task::Bathhouse { drawn } => self.offer_bathers(seat, drawn, offer),
            Task::Install => {
                self.offer_installations(seat, self.players[seat].widest_technology(), offer)
            }
            Task::Sacristy => [Command::Shelter, Command::Decline]
                .into_iter()
                .for_each(offer),
            Task::Harvest { .. } => self.offer_harvest(seat, offer),
            Task::Torture { .. } => self.offer_torture(seat, offer),
            Task::Plague(task) => self.offer_plague(seat, task, offer),
        }
    }

    /// Carries out a legal command. A task that goes on is pushed again.
    pub(crate) fn execute(&mut self, seat: Seat, command: Command, journal: &mut Journal) {
        // These two leave the task open.
        match command {
            Command::PlayIndulgence { card } => return self.play_indulgence(seat, card, journal),
            Command::Perform { place } if self.task(seat) != Some(Task::Turn) => {
                return self.perform_completed(seat, place, journal);
            }
            _ => {}
        }
        let Some(task) = self.players[seat].tasks.pop() else {
            return;
        };
        match (task, command) {
            (Task::Plague(task), _) => self.execute_plague(seat, task, command, journal),
            (Task::Draw { recalled }, _) => self.execute_draw(seat, recalled, command, journal),
            (Task::Plan, _) => self.execute_planning(seat, command, journal),
            (Task::Bathhouse { .. }, _) => self.leave_bathhouse(seat, command, journal),
            (Task::Sacristy, Command::Shelter) => self.shelter(seat, journal),
            (Task::Sacristy, _) => self.suffer_event(seat, journal),
            (Task::Harvest { food }, _) => self.pay_harvest(seat, food, command, journal),
            (Task::Torture { items }, Command::Surrender { item }) => {
                self.yield_to_torture(seat, items, item, journal)
            }
            (Task::Travel(journey), Command::Travel { to, by, take }) => {
                self.travel(seat, journey, (to, by), take, journal)
            }
            (
                Task::Send { place, only },
                Command::Send {
                    follower,
                    deed,
                    bonus,
                },
            ) => {
                self.release(seat, place, only, follower);
                self.serve(seat, follower, deed, bonus, journal);
            }
            (_, Command::Veto { tile }) => {
                self.tiles.remove(tile);
                journal.public(Event::Vetoed { seat, tile });
            }
            (_, Command::Perform { place }) => {
                self.ask_for_indulgences(seat);
                self.await_alchemy(seat, place);
                self.perform(seat, place, journal);
            }
            (_, Command::Pass) => self.pass(seat, journal),
            (_, Command::Recruit { follower }) => self.recruit(seat, follower, journal),
            (_, Command::TakeTile { tile }) => self.take_tile(seat, tile, journal),
            (_, Command::BuyDevelopment { coins }) => self.buy_development(seat, coins, journal),
            (_, Command::Install { place, space }) => {
                self.install(seat, (place, space), None, journal);
                self.ask(seat, Task::Install);
            }
            // Declining and finishing only end the task.
            _ => {}
        }
    }

    /// Whether the seat's choices depend on something that only it knows.
    pub(crate) fn decides_in_secret(&self, seat: Seat) -> bool {
        match self.task(seat) {
            Some(Task::Plan | Task::Bathhouse { .. }) => true,
            Some(Task::Turn | Task::Plague(PlagueTask::Indulgences)) => self.may_indulge(seat),
            _ => false,
        }
    }

    /// The seat's legal command, if it has exactly one; and how many it has.
    pub(crate) fn sole_choice(&self, seat: Seat) -> (Option<Command>, u32) {
        let (mut last, mut count) = (None, 0);
        self.offer(seat, &mut |command| {
            (last, count) = (Some(command), count + 1)
        });
        (last.filter(|_| count == 1), count)
    }

    pub(crate) fn take_forced_steps(&mut self, seat: Seat, journal: &mut Journal) {
        while self.task(seat).is_some() && !self.decides_in_secret(seat) {
            match self.sole_choice(seat) {
                (Some(command), _) => self.execute(seat, command, journal),
                (_, 0) => drop(self.players[seat].tasks.pop()),
                _ => return,
            }
        }
    }
}
