//! Why a command is not legal, from what the seat can see.

use super::counted;
use super::questions::question;
use crate::games::court_of_miracles::rules::command::Command;
use crate::games::court_of_miracles::rules::components::Effect;
use crate::games::court_of_miracles::rules::pieces::{Card, Neighbourhood, Rogue, Spot};
use crate::games::court_of_miracles::rules::state::{CourtOfMiracles, LINES, Step};
use crate::rules::{Names, Seat};

type Check = Result<(), String>;

fn require(condition: bool, otherwise: impl Into<String>) -> Check {
    if condition {
        Ok(())
    } else {
        Err(otherwise.into())
    }
}

pub(crate) fn refusal(
    game: &CourtOfMiracles,
    seat: Seat,
    command: Command,
    names: &Names,
) -> String {
    game.check(command).err().unwrap_or_else(|| {
        format!(
            "That does not answer the question: {}",
            question(game, seat, names)
        )
    })
}

impl CourtOfMiracles {
    /// Finds the fault of a command that belongs to the present decision.
    fn check(&self, command: Command) -> Check {
        match (self.step, command) {
            (Step::Place, Command::Place { rogue, spot }) => {
                self.check_in_reserve(rogue)?;
                self.check_free(spot)
            }
            (Step::Place, Command::Move { from, to }) => {
                let must_move = self.active().reserve.is_empty();
                require(
                    must_move,
                    "You must place a rogue while your reserve holds one.",
                )?;
                self.check_own(from)?;
                self.check_free(to)
            }
            (Step::Place, Command::EndTurn) => {
                Err("You must place a rogue; there is no pass.".into())
            }
            (Step::Place | Step::Act, Command::PlayCard { card }) => self.check_playable(card),
            (Step::Act, Command::Place { .. }) => Err("You have already placed this turn.".into()),
            (Step::Act, action) => self.check_action(action),
            (Step::Draw { .. }, Command::Discard { card }) => self.check_in_hand(card),
            (Step::Recruit { .. }, Command::KeepRecruit { replacing, .. }) => {
                self.check_in_reserve(replacing)?;
                Err("Name a recruit by its position, from 0; of two alike, the first.".into())
            }
            (Step::Aim(effect), command) => self.check_target(effect, command),
            (Step::NextStandoff, Command::ResolveStandoff { neighbourhood }) => {
                Err(format!("No standoff is due in {neighbourhood}."))
            }
            _ => Ok(()),
        }
    }

    fn check_action(&self, action: Command) -> Check {
        let home = match action {
            Command::Recruit => Neighbourhood::Tavern,
            Command::BuyLine { .. } => Neighbourhood::Halles,
            Command::Move { .. } => Neighbourhood::Egyptienne,
            Command::TakeCoins => Neighbourhood::GrandCourt,
            Command::TakeCard => Neighbourhood::Chatelet,
            _ => return Ok(()),
        };
        require(
            !self.turn.acted,
            "You have already taken this turn's action.",
        )?;
        let is_there = self.turn.placed_in == Some(home);
        require(
            is_there,
            format!("That is the action of {home}, and you placed elsewhere."),
        )?;
        match action {
            Command::Recruit => Err(self.why_impossible(Effect::Recruit { amount: 1 }).into()),
            Command::BuyLine { line } => {
                require(LINES.contains(&line), "The lines are numbered 1 to 5.")?;
                let is_held = self.holds(self.turn.active, line);
                require(!is_held, format!("You already hold line {line}."))?;
                let (price, coins) = (counted(self.price(line), "coin"), self.active().coins);
                Err(format!("Line {line} costs {price}, and you have {coins}."))
            }
            Command::Move { from, to } => {
                self.check_taken(from)?;
                let is_other = self.turn.placed_rogue != Some(from);
                require(
                    is_other,
                    "This action cannot move the rogue that you just placed.",
                )?;
                self.check_free(to)
            }
            _ => Ok(()),
        }
    }

    fn check_target(&self, effect: Effect, command: Command) -> Check {
        match (effect, command) {
            (Effect::MoveOwn {}, Command::Move { from, to }) => {
                self.check_own(from)?;
                self.check_free(to)
            }
            (Effect::MoveAny {}, Command::Move { from, to }) => {
                self.check_taken(from)?;
                self.check_free(to)
            }
            (Effect::Swap {}, Command::Swap { first, second }) => {
                self.check_taken(first)?;
                self.check_taken(second)?;
                Err("Name two different spots, in board order.".into())
            }
            (Effect::SendHome {}, Command::SendHome { spot }) => self.check_taken(spot),
            (Effect::RobLeader { .. }, Command::Rob { .. }) => {
                Err("Choose an opponent whom no other opponent exceeds in renown.".into())
            }
            (Effect::Brawl {}, Command::StartBrawl { neighbourhood }) => {
                Err(format!("There is no rogue in {neighbourhood}."))
            }
            (Effect::King { least, most }, Command::AdvanceKing { .. }) => Err(format!(
                "This card advances the King {least} to {most} spaces."
            )),
            _ => Ok(()),
        }
    }

    fn check_playable(&self, card: Card) -> Check {
        require(
            self.turn.card.is_none(),
            "You may play only one card a turn.",
        )?;
        self.check_in_hand(card)?;
        self.obstacle(card)
            .map_or(Ok(()), |effect| Err(self.why_impossible(effect).into()))
    }

    fn why_impossible(&self, effect: Effect) -> &'static str {
        match effect {
            Effect::Recruit { .. } if self.bag.is_empty() => "The bag is empty.",
            Effect::Recruit { .. } => "You have no reserve rogue to replace.",
            Effect::King { .. } => "The King reached a Wrath space and moves no more this turn.",
            Effect::MoveOwn {} => "You have no rogue on the board.",
            Effect::Swap {} => "There are fewer than two rogues on the board.",
            _ => "There is no rogue on the board.",
        }
    }

    fn check_in_hand(&self, card: Card) -> Check {
        let is_held = self.active().hand.kinds().any(|held| held == card);
        require(
            is_held,
            format!("You do not hold {}.", self.card_name(card)),
        )
    }

    fn check_in_reserve(&self, rogue: Rogue) -> Check {
        let is_there = self.active().reserve[rogue] > 0;
        require(is_there, format!("You have no {rogue} in your reserve."))
    }

    fn check_free(&self, spot: Spot) -> Check {
        check_exists(spot)?;
        require(self.at(spot).is_none(), format!("{spot} is taken."))
    }

    fn check_taken(&self, spot: Spot) -> Check {
        check_exists(spot)?;
        require(
            self.at(spot).is_some(),
            format!("There is no rogue on {spot}."),
        )
    }

    fn check_own(&self, spot: Spot) -> Check {
        self.check_taken(spot)?;
        let is_own = self.spots_of(self.turn.active).any(|own| own == spot);
        require(is_own, format!("The rogue on {spot} is not yours."))
    }
}

fn check_exists(spot: Spot) -> Check {
    require(
        spot.exists(),
        "A neighbourhood's spots are numbered 1 to 3.",
    )
}
