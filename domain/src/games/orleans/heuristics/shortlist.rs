//! The commands of Orléans that are worth a look. Planning alone offers dozens, mostly idle.

use crate::games::orleans::rules::collections::{Pieces, Set};
use crate::games::orleans::rules::command::Command;
use crate::games::orleans::rules::decisions::VILLAGERS;
use crate::games::orleans::rules::ids::{Piece, Place};
use crate::games::orleans::rules::state::{MARKET_SPACES, Orleans, Task};
use crate::rules::Seat;

impl Orleans {
    /// Whether what the place gives has run out.
    pub(super) fn is_exhausted(&self, seat: Seat, place: Place) -> bool {
        let is_gone = |follower| self.check_recruit(seat, follower).is_err();
        match (place, place.recruits()) {
            (_, Some(follower)) => is_gone(follower),
            (Place::Village, _) => VILLAGERS.into_iter().all(is_gone),
            (Place::Guildhall, _) => self.players[seat].unbuilt_stations == 0,
            _ => {
                self.components.places[place].gives.is_some()
                    && self.check_effect(seat, place).is_err()
            }
        }
    }

    pub(super) fn keep_sensible(&self, seat: Seat, commands: &mut Vec<Command>) {
        match self.task(seat) {
            Some(Task::Draw { recalled }) => self.keep_sensible_draws(seat, recalled, commands),
            Some(Task::Plan) => self.keep_sensible_plans(seat, commands),
            Some(Task::Travel(_)) => {
                // Each route is listed with its goods, and then without.
                let mut laden = None;
                commands.retain(|command| match *command {
                    Command::Travel { to, by, take } if take.is_none() => laden != Some((to, by)),
                    Command::Travel { to, by, .. } => {
                        laden = Some((to, by));
                        true
                    }
                    _ => true,
                });
            }
            Some(Task::Send { .. }) => {
                commands.retain(|command| !matches!(command, Command::Send { bonus: None, .. }));
            }
            _ => {}
        }
    }

    /// A full draw, and a recall only if it costs no draw or the follower is stranded.
    fn keep_sensible_draws(&self, seat: Seat, recalled: u8, commands: &mut Vec<Command>) {
        let most = self.most_draws(seat, recalled);
        let is_free =
            most < self.draw_limit(seat) - recalled && most < self.players[seat].market_room();
        let is_late = self.round == self.rounds();
        commands.retain(|command| match *command {
            Command::Draw { count } => count == most,
            Command::Recall { place, .. } => {
                let is_idle = || place.sends_to_deeds() && self.check_effect(seat, place).is_err();
                is_free || is_late || self.is_exhausted(seat, place) || is_idle()
            }
            _ => true,
        });
    }

    /// Whole places, and followers for the deeds. A follower is more use on the market than on half
    /// a place, so one is parked only if no whole place needs it and it would block the next draw.
    fn keep_sensible_plans(&self, seat: Seat, commands: &mut Vec<Command>) {
        let player = &self.players[seat];
        let (market, load) = (player.board.market, player.market_load());
        let spent = player.places.iter();
        let spent: Set<_> = spent.filter(|at| self.is_exhausted(seat, *at)).collect();
        let (mut needed, mut fillable) = (Pieces::EMPTY, Set::EMPTY);
        for command in commands.iter() {
            if let Command::Fill { place } = *command
                && !spent.contains(place)
            {
                fillable.insert(place);
                let filling = self.filling(seat, place).into_iter().flatten().flatten();
                needed = needed.union(filling.collect());
            }
        }
        let must_park = load > MARKET_SPACES;
        let may_park = self.round < self.rounds()
            && load.saturating_add(self.draw_limit(seat)) > player.market_spaces();
        let has_own_twin = |piece: Piece| {
            let is_twin = |own: &Piece| market[*own] > 0 && own.follower() == piece.neutral();
            Piece::OWN.iter().any(is_twin)
        };
        commands.retain(|command| match *command {
            Command::Fill { place } => fillable.contains(place),
            Command::Assign { piece, place, .. } if place.sends_to_deeds() => {
                let mut deeds = self.deed_faces();
                let has_room = |kind| deeds.any(|deed| self.deed_space(deed, kind).is_some());
                must_park || piece.neutral().is_some_and(has_room)
            }
            Command::Assign {
                place: Place::HealingSpring,
                ..
            } => true,
            Command::Assign {
                piece,
                place,
                space,
            } => {
                let shown = self.components.needs(place)[usize::from(space)].follower();
                match shown {
                    None => !has_own_twin(piece),
                    _ if shown != piece.follower() || has_own_twin(piece) => false,
                    _ if spent.contains(place) || fillable.contains(place) => false,
                    _ => must_park || may_park && market[piece] > needed[piece],
                }
            }
            _ => true,
        });
    }
}
