//! How bots size up a position and a command. Nothing here is a rule.

use crate::games::orleans::rules::command::{Command, Item};
use crate::games::orleans::rules::components::Reward;
use crate::games::orleans::rules::decisions::VILLAGERS;
use crate::games::orleans::rules::ids::{Bonus, Follower, Good, Phase, Piece, Place, Town};
use crate::games::orleans::rules::plague::Condition;
use crate::games::orleans::rules::plague_ids::Indulgence;
use crate::games::orleans::rules::plague_state::PlagueTask;
use crate::games::orleans::rules::state::{Orleans, Task};
use crate::rules::Seat;

/// The hunch for a command that is almost never right.
pub(super) const POOR: f32 = 0.002;

/// Points for each round that is left to use the thing in.
const PER_DRAW: f32 = 0.6;
const PER_TECHNOLOGY: f32 = 0.5;
const PER_TILE: f32 = 0.25;
const PER_FOLLOWER: f32 = 0.1;
const PER_MISSING_FOLLOWER: f32 = 0.15;

/// One seat's prices, in final points.
pub(super) struct Judge<'a> {
    game: &'a Orleans,
    seat: Seat,
    rounds_left: f32,
}

impl Orleans {
    pub(super) fn judge(&self, seat: Seat) -> Judge<'_> {
        Judge {
            game: self,
            seat,
            rounds_left: f32::from(self.rounds() - self.round),
        }
    }
}

/// Sharpens a worth into a weight, so that playouts mostly take the best.
fn keen(worth: f32) -> f32 {
    worth.max(0.0).powi(3)
}

impl Judge<'_> {
    /// The status to expect at the end.
    fn status(&self) -> f32 {
        let development = f32::from(self.game.players[self.seat].development);
        let smooth = (1.3 + (development + 1.1 * self.rounds_left) / 6.0).min(6.0);
        let near_end = (1.0 - self.rounds_left / 3.0).max(0.0) * 0.8;
        smooth + near_end * (f32::from(self.game.status(self.seat)) - smooth)
    }

    fn development(&self, points: u8) -> f32 {
        let player = &self.game.players[self.seat];
        let room = self.game.components.last_development_space() - player.development;
        let multiplied =
            f32::from(player.stations.len() + player.citizens) + 0.4 * self.rounds_left;
        f32::from(points.min(room)) * (0.4 + multiplied / 6.0)
    }

    fn good(&self, good: Good) -> f32 {
        self.game.components.goods[good].points.into()
    }

    fn reward(&self, reward: &Reward) -> f32 {
        let lasting = PER_TECHNOLOGY * f32::from(reward.technology.is_some())
            + PER_TILE * f32::from(reward.tile_up_to_stack.is_some())
            + PER_DRAW * f32::from(reward.draw_limit.is_some());
        let mut worth = f32::from(reward.coins)
            + lasting * self.rounds_left
            + reward.good.map_or(0.0, |good| self.good(good));
        if reward.development > 0 {
            worth += self.development(reward.development);
        }
        if reward.citizen {
            worth += self.status();
        }
        worth
    }

    fn step(&self, track: Follower) -> f32 {
        self.game
            .next_reward(self.seat, track)
            .map_or(0.0, |reward| self.reward(&reward))
    }

    fn recruit(&self, follower: Follower) -> f32 {
        let useful = if follower == Follower::Monk { 2.5 } else { 1.0 };
        self.step(follower) + useful * PER_FOLLOWER * self.rounds_left
    }

    fn route(&self, to: Town, take: Option<Good>) -> f32 {
        let player = &self.game.players[self.seat];
        let can_build = |town| player.unbuilt_stations > 0 && !self.game.is_taken(self.seat, town);
        let site = f32::from(can_build(to)) - f32::from(can_build(player.merchant));
        let mut cards = player.plague.hand.iter();
        let pilgrimage = cards.find(|card| card.condition() == Condition::Arrive(to));
        1.0 + 1.5 * site
            + take.map_or(0.0, |good| self.good(good))
            + pilgrimage.map_or(0.0, |card| self.card(card))
    }

    fn card(&self, card: Indulgence) -> f32 {
        self.game.components.plague.indulgences[card].points.into()
    }

    /// What performing a place is worth, if it can be performed.
    fn place(&self, place: Place) -> f32 {
        let (game, seat) = (self.game, self.seat);
        if game.check_effect(seat, place).is_err() {
            0.0
        } else if let Some(way) = place.travels() {
            let best = |(index, to, _): (usize, _, _)| {
                self.route(to, game.route_goods[index].into_iter().flatten().max())
            };
            game.exits(seat, Some(way)).map(best).fold(0.0, f32::max)
        } else if place == Place::Village {
            let open = VILLAGERS
                .into_iter()
                .filter(|follower| game.check_recruit(seat, *follower).is_ok());
            open.map(|follower| self.recruit(follower))
                .fold(0.0, f32::max)
        } else {
            self.effect(place)
        }
    }

    fn effect(&self, place: Place) -> f32 {
        let player = &self.game.players[self.seat];
        if let Some(follower) = place.recruits() {
            return self.recruit(follower);
        }
        if let Some(gives) = &self.game.components.places[place].gives {
            return self.reward(gives);
        }
        match place {
            Place::Guildhall => self.status() + 1.5,
            Place::Hospital => self.game.status(self.seat).into(),
            Place::Office => player.stations.len().into(),
            Place::Pharmacy => self.development(3) - 3.0,
            Place::Infirmary | Place::BackDoor => 2.5 - 0.4 * f32::from(player.plague.hand.len()),
            Place::Sacristy | Place::Cemetery => 0.5,
            _ => 2.0,
        }
    }

    /// Worth for each follower that it takes, counting those already there as half spent.
    fn filling(&self, place: Place) -> f32 {
        let vacant = self.game.vacancies(self.seat, place).count() as f32;
        self.place(place) / (0.4 + 0.2 * vacant)
    }

    fn assignment(&self, piece: Piece, place: Place, space: u8) -> f32 {
        let (game, player) = (self.game, &self.game.players[self.seat]);
        let planning = game.task(self.seat) == Some(Task::Plan);
        if place.sends_to_deeds() {
            let has_room = |follower| {
                game.deed_faces()
                    .any(|deed| game.deed_space(deed, follower).is_some())
            };
            let spare = player.bag.total() > 5 || self.rounds_left < 4.0;
            return if spare && piece.neutral().is_some_and(has_room) {
                1.0 + 12.0 / (1.0 + self.rounds_left)
            } else {
                0.02
            };
        }
        let exact = game.components.needs(place)[usize::from(space)].follower() == piece.follower();
        match planning {
            true if exact && self.rounds_left > 0.0 => 0.004 * keen(self.place(place).min(8.0)),
            true => POOR,
            false => keen(self.place(place) / game.vacancies(self.seat, place).count() as f32),
        }
    }

    fn loss(&self, item: Item) -> f32 {
        let player = &self.game.players[self.seat];
        match item {
            Item::UnbuiltStation if f32::from(player.unbuilt_stations) > 0.5 * self.rounds_left => {
                0.1
            }
            Item::UnbuiltStation => 2.0,
            Item::Station { .. } => self.status(),
            Item::Follower {
                follower: Follower::Monk,
            } => 3.0,
            Item::RandomFollower | Item::Follower { .. } => 0.2 + PER_FOLLOWER * self.rounds_left,
            Item::Development => self.development(1) + 0.5,
            Item::Good { good } => self.good(good),
            Item::Tile { .. } => 0.1 + PER_TILE * self.rounds_left,
            Item::HeldTechnology | Item::InstalledTechnology { .. } => {
                0.1 + PER_TECHNOLOGY * self.rounds_left
            }
        }
    }

    pub(crate) fn command(&self, command: Command) -> f32 {
        let (game, seat) = (self.game, self.seat);
        match command {
            Command::Draw { count } => 8.0_f32.powi(count.into()),
            Command::Trim => 1e9,
            Command::Recall { .. } => 0.05,
            Command::Fill { place } => keen(self.filling(place)),
            Command::Assign {
                piece,
                place,
                space,
            } => self.assignment(piece, place, space),
            Command::Commit => 0.3,
            Command::Perform { place } => 1.0 + keen(self.place(place)),
            Command::Pass | Command::KeepIndulgences => 0.02,
            Command::Recruit { follower } if game.phase == Phase::Actions => {
                keen(self.recruit(follower))
            }
            Command::TakeTile { tile } => {
                keen(self.effect(tile) / (1 + game.components.needs(tile).len()) as f32)
            }
            Command::Travel { to, take, .. } => keen(self.route(to, take)),
            Command::Send { deed, bonus, .. } => {
                let gain = game
                    .deed_bonus(deed, bonus)
                    .map_or(0.0, |offer| match offer.bonus {
                        Bonus::Development => self.development(offer.amount),
                        _ => offer.amount.into(),
                    });
                keen(gain + f32::from(game.would_earn_citizen(deed)) * self.status())
            }
            Command::BuyDevelopment { coins } => keen(self.development(coins) - f32::from(coins)),
            Command::Install { place, .. } => keen(self.place(place).min(8.0) + 1.0),
            Command::GiveGood { good } => 100.0 / keen(self.good(good) + 1.0),
            Command::Surrender { item } => 1.0 / keen(self.loss(item) + 0.1),
            Command::Sweep => {
                if game.is_crowded(seat) {
                    10.0
                } else {
                    0.05
                }
            }
            Command::Train { track } => keen(self.step(track) - 1.0),
            Command::TakeIndulgence { card } if game.is_out_of_reach(seat, card) => POOR,
            Command::PlayIndulgence { .. } | Command::Shelter => 100.0,
            Command::PayCoins | Command::Finish | Command::Decline => 0.5,
            _ => 1.0,
        }
    }

    pub(crate) fn position(&self) -> f32 {
        let (game, seat) = (self.game, self.seat);
        let player = &game.players[seat];
        let multiplied = f32::from(player.stations.len() + player.citizens);
        let present = game.points(seat) as f32 - multiplied * f32::from(game.status(seat));
        let leading = f32::from(game.most_stations() == Some(seat)) * 0.6;
        let to_come = self.rounds_left
            * if player.unbuilt_stations > 0 {
                0.4
            } else {
                0.1
            };
        present
            + (multiplied + leading + to_come) * self.status()
            + self.engine() * self.rounds_left
            + self.at_hand()
    }

    /// What the seat's draws, followers and tiles should earn each round.
    fn engine(&self) -> f32 {
        let player = &self.game.players[self.seat];
        let count = |piece| f32::from(player.bag[piece] + player.board.market[piece]);
        let placed = player
            .placed()
            .filter(|piece| piece.follower().is_some())
            .count() as f32;
        let loose = (player.bag.total() + player.board.market.total()) as f32
            - count(Piece::Corpse)
            - count(Piece::Doctor);
        let draws = f32::from(self.game.draw_limit(self.seat));
        let wanted = draws + 4.0;
        PER_DRAW * draws
            + PER_MISSING_FOLLOWER * (loose + placed).min(wanted)
            + PER_FOLLOWER * (count(Piece::Monk) - count(Piece::Corpse))
            + PER_TECHNOLOGY
                * (f32::from(player.technology()) - 0.2 * f32::from(player.held_technology))
            + PER_TILE * player.tiles().count() as f32
    }

    /// What is drawn, placed or half decided, and will soon pay.
    fn at_hand(&self) -> f32 {
        let (game, seat) = (self.game, self.seat);
        let player = &game.players[seat];
        let acting = matches!(game.phase, Phase::Planning | Phase::Actions)
            && !(game.phase == Phase::Actions && player.passed);
        let soon = if acting {
            0.6
        } else {
            0.3 * self.rounds_left.min(1.0)
        };
        let begun = player.places.iter().map(|place| {
            let pieces = player
                .board
                .pieces(place)
                .filter(|(_, piece)| *piece != Piece::Technology);
            match pieces.count() {
                0 => 0.0,
                _ if game.is_ready(seat, place) => soon * self.place(place),
                count => 0.05 * count as f32 * self.rounds_left.min(1.0) * self.place(place),
            }
        });
        let pending = match game.task(seat) {
            Some(Task::Village) => self.place(Place::Village),
            Some(Task::Tile { .. }) => PER_TILE * self.rounds_left,
            Some(
                Task::Travel(_)
                | Task::Send { .. }
                | Task::Plague(PlagueTask::Infirmary | PlagueTask::BackDoor),
            ) => 3.0,
            Some(Task::Torture { items }) => -(items as f32),
            _ => 0.0,
        };
        let market = player
            .board
            .market
            .only(|piece| piece != Piece::Corpse)
            .total() as f32;
        begun.sum::<f32>() + pending + 0.15 * market + 0.5 * f32::from(player.plague.hand.len())
    }
}
