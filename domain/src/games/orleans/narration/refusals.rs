//! Why a command is not legal.

use super::questions::question;
use super::{FIRST_TECHNOLOGY, coins, counted, item, listed};
use crate::games::orleans::rules::actions::Bar;
use crate::games::orleans::rules::command::{Command, Item};
use crate::games::orleans::rules::decisions::VILLAGERS;
use crate::games::orleans::rules::ids::{Bonus, Deed, Follower, Good, Happening, Piece, Place};
use crate::games::orleans::rules::plague::Condition;
use crate::games::orleans::rules::plague_ids::Indulgence;
use crate::games::orleans::rules::plague_state::PlagueTask;
use crate::games::orleans::rules::state::{Orleans, Task};
use crate::rules::Seat;

fn explain(bar: Bar) -> String {
    match bar {
        Bar::NotOwned => "You do not have that place.".into(),
        Bar::NotAnAction => "That place has no action.".into(),
        Bar::NotReady => "That place is not ready: it lacks followers.".into(),
        Bar::Event(event) => format!("This round's {event} forbids it."),
        Bar::Card(card) => format!("A plague card forbids it. {card}."),
        Bar::NoFollower(follower) => format!("No {follower} is left in the supply."),
        Bar::TrackEnded(track) => format!("You have no step left on the {track} track."),
        Bar::NoGood(good) => format!("No {good} is left in the supply."),
        Bar::NoTechnology => "No technology tile is left.".into(),
        Bar::NoTile => "No place tile is left that you could take.".into(),
        Bar::NoVillager => "You can recruit no boatman, craftsman or trader.".into(),
        Bar::NoRoute(way) => format!("Your merchant's town cannot be left by {way}."),
        Bar::NoStation => "You have no unbuilt station.".into(),
        Bar::TownTaken => "A station already stands in your merchant's town.".into(),
        Bar::NoCoin => "You have no coin to pay for it.".into(),
        Bar::NoDeed => "No deed has room for a follower from there.".into(),
        Bar::NoIndulgence => "No indulgence is left to take.".into(),
    }
}

pub(crate) fn refusal(game: &Orleans, seat: Seat, command: Command) -> String {
    let reason = game
        .task(seat)
        .and_then(|task| game.reason(seat, task, command));
    reason.unwrap_or_else(|| {
        format!(
            "That does not answer the decision at hand. {}",
            question(game, seat)
        )
    })
}

/// A seat with nothing else to do is passed over, and one with a single recruit is given that.
pub(super) fn why_unasked(game: &Orleans, seat: Seat, command: Command) -> Option<String> {
    let check = match command {
        Command::Perform { place } if game.players[seat].owns(place) => {
            game.check_effect(seat, place)
        }
        Command::Recruit { follower } => game.check_recruit(seat, follower),
        _ => Ok(()),
    };
    // The next round may have begun, whose event is not the cause.
    let lasting = check.err().filter(|bar| !matches!(bar, Bar::Event(_)));
    lasting.map(explain)
}

impl Orleans {
    /// `None` for a command that belongs to another kind of decision.
    fn reason(&self, seat: Seat, task: Task, command: Command) -> Option<String> {
        let player = &self.players[seat];
        Some(match (task, command) {
            (Task::Veto, Command::Veto { tile }) => format!("The {tile} is in neither stack."),
            (Task::Draw { recalled }, Command::Draw { .. }) => {
                format!(
                    "Your draw limit, market and bag allow at most {}.",
                    counted(self.most_draws(seat, recalled), "tile")
                )
            }
            (Task::Draw { recalled }, Command::Recall { place, space }) => {
                let piece = player.board.pieces(place).find(|(at, _)| *at == space);
                match piece {
                    None | Some((_, Piece::Technology)) => "No follower stands on that space.",
                    _ if recalled == self.draw_limit(seat) => {
                        "Recalls have used up your draw limit."
                    }
                    _ => "Your market is full.",
                }
                .into()
            }
            (Task::Draw { .. }, Command::Trim) => {
                "Trimming needs six corpses on the market.".into()
            }
            (Task::Plan, Command::Commit) => {
                "Only eight followers can stay outside the Gunpowder Tower.".into()
            }
            (
                _,
                Command::Fill { place }
                | Command::Assign { place, .. }
                | Command::Install { place, .. },
            ) if !player.owns(place) => explain(Bar::NotOwned),
            (Task::Plan, Command::Fill { place })
                if place.sends_to_deeds() || place == Place::HealingSpring =>
            {
                format!("Put followers on the {place} one by one.")
            }
            (Task::Plan, Command::Fill { place }) => {
                match listed(self.vacancies(seat, place).map(|(_, need)| need)) {
                    _ if self.vacancies(seat, place).count() == 0 => {
                        format!("The {place} has no vacant space.")
                    }
                    needs => format!("Your market cannot fill the {place}, which lacks: {needs}."),
                }
            }
            (
                _,
                Command::Assign {
                    piece,
                    place,
                    space,
                },
            ) => self.assignment_reason(seat, task, piece, place, space)?,
            (Task::Turn, Command::Perform { place }) => {
                explain(self.check_action(seat, place).err()?)
            }
            (Task::Village, Command::Recruit { follower }) if VILLAGERS.contains(&follower) => {
                explain(self.check_recruit(seat, follower).err()?)
            }
            (Task::Village, Command::Recruit { follower }) => {
                format!("The Village has no {follower}.")
            }
            (Task::Tile { .. }, Command::TakeTile { tile }) if self.tiles.contains(tile) => {
                "Your first tile must come from stack I.".into()
            }
            (Task::Tile { .. }, Command::TakeTile { tile }) => {
                format!("The {tile} is not available.")
            }
            (Task::Travel(journey), Command::Travel { to, by, take }) => {
                if !self
                    .exits(seat, journey.by)
                    .any(|(_, end, way)| (end, way) == (to, by))
                {
                    format!(
                        "This move cannot take you from {} to {to} by {by}.",
                        player.merchant
                    )
                } else if journey.takes_good {
                    format!("There is no {} on that route.", take?)
                } else {
                    "This move takes no goods.".into()
                }
            }
            (
                Task::Send { place, .. },
                Command::Send {
                    follower,
                    deed,
                    bonus,
                },
            ) => self.sending_reason(seat, place, follower, deed, bonus),
            (Task::Pharmacy, Command::BuyDevelopment { .. }) => {
                format!("You can pay from 1 to {}.", coins(player.coins.min(3)))
            }
            (
                Task::Install | Task::Plague(PlagueTask::InstallTrained { .. }),
                Command::Install { place, space },
            ) => match self.takes_technology(seat, place) {
                true => self.space_reason(seat, place, space).unwrap_or_else(|| {
                    match self.must_cover_farmer(seat) {
                        true => FIRST_TECHNOLOGY.into(),
                        false => "That tile cannot cover this kind of space.".into(),
                    }
                }),
                false => format!("The {place} cannot take a technology tile, or has one."),
            },
            (Task::Harvest { .. }, Command::GiveGood { good }) if !Good::FOOD.contains(&good) => {
                format!("You cannot eat {good}.")
            }
            (
                Task::Harvest { .. } | Task::Plague(PlagueTask::Retraining),
                Command::GiveGood { good },
            ) => format!("You have no {good}."),
            (Task::Harvest { .. }, Command::PayCoins) if !self.coins_replace_food() => {
                "You have food, so you must give it.".into()
            }
            (Task::Harvest { .. }, Command::PayCoins) => {
                "You have too few coins, so you must give food.".into()
            }
            (
                Task::Torture { .. },
                Command::Surrender {
                    item: Item::Development,
                },
            ) => "Your marker cannot move back from space 0, nor onto or off a coin space.".into(),
            (
                Task::Torture { .. }
                | Task::Plague(PlagueTask::Rats { .. } | PlagueTask::Malfunction | PlagueTask::Arson),
                Command::Surrender { item: lost },
            ) => {
                format!("You cannot give up {} for this.", item(lost))
            }
            (
                Task::Turn | Task::Plague(PlagueTask::Indulgences),
                Command::PlayIndulgence { card },
            ) => self.indulgence_reason(seat, card),
            (Task::Plague(task), _) => self.plague_reason(seat, task, command)?,
            _ => return None,
        })
    }

    fn space_reason(&self, seat: Seat, place: Place, space: u8) -> Option<String> {
        if usize::from(space) >= self.components.needs(place).len() {
            Some(format!(
                "The {place} has no space {space}; they count from 0."
            ))
        } else if !self
            .vacancies(seat, place)
            .any(|(vacant, _)| vacant == space)
        {
            Some(format!("That space of the {place} is taken."))
        } else if !self
            .distinct_vacancies(seat, place)
            .any(|(first, _)| first == space)
        {
            Some(format!("Use the first of the {place}'s equal spaces."))
        } else {
            None
        }
    }

    fn assignment_reason(
        &self,
        seat: Seat,
        task: Task,
        piece: Piece,
        place: Place,
        space: u8,
    ) -> Option<String> {
        let at_hand = match task {
            Task::Plan => self.players[seat].board.market[piece] > 0,
            Task::Bathhouse { drawn } => drawn[piece] > 0,
            Task::Plague(PlagueTask::Newcomer { piece: drawn }) => drawn == piece,
            _ => return None,
        };
        if !at_hand {
            return Some(format!("You have no {piece} to place."));
        }
        self.space_reason(seat, place, space).or_else(|| {
            let need = *self.components.needs(place).get(usize::from(space))?;
            Some(
                if piece == Piece::Doctor && self.is_round_of(Happening::Quarantine) {
                    explain(Bar::Event(Happening::Quarantine))
                } else if self.fits(seat, piece, need) {
                    format!("This follower cannot go on the {place}.")
                } else {
                    format!("The {piece} does not fit a space for: {need}.")
                },
            )
        })
    }

    fn sending_reason(
        &self,
        seat: Seat,
        place: Place,
        follower: Follower,
        deed: Deed,
        bonus: Option<Bonus>,
    ) -> String {
        match self.deed_face(deed) {
            None => format!("{deed} is not in play."),
            Some((_, face)) if !self.is_deed_open(face) => format!("{deed} is not open yet."),
            Some(found) if self.deed_space(found, follower).is_none() => {
                format!("{deed} has no room for a {follower}.")
            }
            _ if !self.is_sendable(seat, follower) => {
                format!("No neutral {follower} can leave the {place} now.")
            }
            _ if self.deed_bonus(deed, bonus).is_none() => {
                format!("Name one of the bonuses that {deed} gives.")
            }
            _ => "That bonus is not possible now; the follower can be sent without it.".into(),
        }
    }

    fn is_sendable(&self, seat: Seat, follower: Follower) -> bool {
        let mut found = false;
        self.offer(
            seat,
            &mut |command| {
                found |= matches!(command, Command::Send { follower: sent, .. } if sent == follower)
            },
        );
        found
    }

    fn indulgence_reason(&self, seat: Seat, card: Indulgence) -> String {
        let player = &self.players[seat];
        match card.condition() {
            _ if !player.plague.hand.contains(card) => "You do not hold that indulgence.".into(),
            _ if !self.may_indulge(seat) => explain(Bar::Event(Happening::Holiday)),
            Condition::Pay(price) => match price.town {
                Some(town) if town != player.merchant => format!("Your merchant is not in {town}."),
                _ => "You cannot pay its price now.".into(),
            },
            _ => "Its condition has not come true in this turn.".into(),
        }
    }

    fn plague_reason(&self, seat: Seat, task: PlagueTask, command: Command) -> Option<String> {
        Some(match (task, command) {
            (
                PlagueTask::Infirmary | PlagueTask::BackDoor | PlagueTask::Keep { .. },
                Command::TakeIndulgence { card },
            ) => format!("“{card}” is not on offer."),
            (PlagueTask::Infirmary | PlagueTask::BackDoor, Command::DrawIndulgence) => {
                "The deck is empty.".into()
            }
            (PlagueTask::Completed, Command::Perform { place }) => match self.check_action(seat, place) {
                Err(bar) => explain(bar),
                Ok(()) => "Only a place that Alchemy has just completed can be performed in the same turn.".into(),
            },
            (PlagueTask::Training, Command::Train { track }) => {
                explain(self.check_step(seat, track).err()?)
            }
            (
                PlagueTask::Pardon,
                Command::Recruit {
                    follower: Follower::Monk,
                },
            ) => "The Pardon sells no monks.".into(),
            (PlagueTask::Pardon, Command::Recruit { follower }) => {
                explain(Bar::NoFollower(follower))
            }
            _ => return None,
        })
    }
}
