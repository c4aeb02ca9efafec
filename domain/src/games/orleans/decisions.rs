//! From a seat's task to its legal commands, and from a command to its effect.

use super::command::Command;
use super::event::{Event, Log};
use super::ids::Follower;
use super::plague::PlagueTask;
use super::state::{Orleans, Task};
use crate::rules::Seat;

/// Receives legal commands one by one, so that counting or finding one allocates nothing.
pub(super) type Offer<'a> = &'a mut dyn FnMut(Command);

pub(super) const VILLAGERS: [Follower; 3] =
    [Follower::Boatman, Follower::Craftsman, Follower::Trader];

impl Orleans {
    pub(super) fn offer(&self, seat: Seat, offer: Offer) {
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

    pub(super) fn is_legal(&self, seat: Seat, command: Command) -> bool {
        match (self.task(seat), command) {
            (Some(Task::Plan), _) => self.is_legal_planning(seat, command),
            (Some(Task::Turn), Command::Perform { place }) => {
                self.check_action(seat, place).is_ok()
            }
            (Some(Task::Turn), Command::Pass) => true,
            _ => {
                let mut found = false;
                self.offer(seat, &mut |offered| found |= offered == command);
                found
            }
        }
    }

    /// Carries out a legal command. A task that goes on is pushed again.
    pub(super) fn execute(&mut self, seat: Seat, command: Command, log: &mut Log) {
        // These two leave the task open.
        match command {
            Command::PlayIndulgence { card } => return self.play_indulgence(seat, card, log),
            Command::Perform { place } if self.task(seat) != Some(Task::Turn) => {
                return self.perform_completed(seat, place, log);
            }
            _ => {}
        }
        let Some(task) = self.players[seat].tasks.pop() else {
            return;
        };
        match (task, command) {
            (Task::Plague(task), _) => self.execute_plague(seat, task, command, log),
            (Task::Draw { recalled }, _) => self.execute_draw(seat, recalled, command, log),
            (Task::Plan, _) => self.execute_planning(seat, command, log),
            (Task::Bathhouse { .. }, _) => self.leave_bathhouse(seat, command, log),
            (Task::Sacristy, Command::Shelter) => self.shelter(seat, log),
            (Task::Sacristy, _) => self.suffer_event(seat, log),
            (Task::Harvest { food }, _) => self.pay_harvest(seat, food, command, log),
            (Task::Torture { items }, Command::Surrender { item }) => {
                self.yield_to_torture(seat, items, item, log)
            }
            (Task::Travel(journey), Command::Travel { to, by, take }) => {
                self.travel(seat, journey, (to, by), take, log)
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
                self.serve(seat, follower, deed, bonus, log);
            }
            (_, Command::Veto { tile }) => {
                self.tiles.remove(tile);
                log.public(Event::Vetoed { seat, tile });
            }
            (_, Command::Perform { place }) => {
                self.ask_for_indulgences(seat);
                self.await_alchemy(seat, place);
                self.perform(seat, place, log);
            }
            (_, Command::Pass) => self.pass(seat, log),
            (_, Command::Recruit { follower }) => self.recruit(seat, follower, log),
            (_, Command::TakeTile { tile }) => self.take_tile(seat, tile, log),
            (_, Command::BuyDevelopment { coins }) => self.buy_development(seat, coins, log),
            (_, Command::Install { place, space }) => {
                self.install(seat, (place, space), None, log);
                self.ask(seat, Task::Install);
            }
            // Declining and finishing only end the task.
            _ => {}
        }
    }

    /// Whether the seat's choices depend on something that only it knows.
    pub(super) fn decides_in_secret(&self, seat: Seat) -> bool {
        match self.task(seat) {
            Some(Task::Plan | Task::Bathhouse { .. }) => true,
            Some(Task::Turn | Task::Plague(PlagueTask::Indulgences)) => self.may_indulge(seat),
            _ => false,
        }
    }

    /// The seat's legal command, if it has exactly one; and how many it has.
    pub(super) fn sole_choice(&self, seat: Seat) -> (Option<Command>, u32) {
        let (mut last, mut count) = (None, 0);
        self.offer(seat, &mut |command| {
            (last, count) = (Some(command), count + 1)
        });
        (last.filter(|_| count == 1), count)
    }

    pub(super) fn take_forced_steps(&mut self, seat: Seat, log: &mut Log) {
        while self.task(seat).is_some() && !self.decides_in_secret(seat) {
            match self.sole_choice(seat) {
                (Some(command), _) => self.execute(seat, command, log),
                (_, 0) => drop(self.players[seat].tasks.pop()),
                _ => return,
            }
        }
    }
}
