//! Why a command is not legal.

use super::questions::question;
use super::{count, group, list, market};
use crate::games::notre_dame::rules::command::{Command, Decision};
use crate::games::notre_dame::rules::pieces::{Card, Colour, Market, Person, Pieces, Place};
use crate::games::notre_dame::rules::state::NotreDame;
use crate::rules::{Names, Seat};

pub(crate) fn refusal(game: &NotreDame, seat: Seat, command: Command, names: &Names) -> String {
    let reason = game
        .decision_of(seat)
        .and_then(|decision| reason(game, seat, decision, command));
    reason.unwrap_or_else(|| {
        format!(
            "That does not answer your decision: {}",
            question(game, seat, names)
        )
    })
}

/// `None` if the command belongs to another decision.
fn reason(game: &NotreDame, seat: Seat, decision: Decision, command: Command) -> Option<String> {
    let player = game.player(seat);
    Some(match (decision, command) {
        (Decision::Keep, Command::KeepCard { .. }) => {
            format!(
                "That card is not on offer. You can keep {}.",
                cards(game.offer(seat), "or")
            )
        }
        (Decision::Play, Command::PlayCard { card } | Command::WasteCard { card }) => {
            match card.action.place() {
                Some(place) if game.unplayed(seat).any(|held| held == card) => {
                    let lack = if player.has_cube_for(place) {
                        "no coin to give".into()
                    } else {
                        format!("no cube to bring to {place}")
                    };
                    format!("You have {lack}, so that card can only be played for no effect.")
                }
                _ => format!(
                    "That card is not in your hand. You hold {}.",
                    cards(game.unplayed(seat), "and")
                ),
            }
        }
        (Decision::Play, Command::Pass) => "You must play a card, if only for no effect.".into(),
        (
            Decision::CubeSource { .. } | Decision::MoveFrom { .. },
            Command::ChoosePieces { pieces },
        ) => unmovable(game, seat, decision, pieces),
        (Decision::Donation | Decision::Benefactor, Command::Donate { coins })
            if u16::from(coins) > player.coins =>
        {
            format!(
                "You have {}, too few to give {coins}.",
                count(player.coins, "coin")
            )
        }
        (Decision::Donation, Command::Donate { .. }) => "Notre Dame takes 1, 2 or 3 coins.".into(),
        (Decision::Friend, Command::ChooseSector { sector }) => {
            format!("Your friend is already in the {sector}, and must move to another sector.")
        }
        (Decision::MoveTo { .. }, Command::ChooseSector { sector }) => {
            format!("The pieces come from the {sector}, and must move to another sector.")
        }
        (Decision::EmptySector { person }, Command::ChooseSector { sector }) => {
            format!("The {person} needs an empty sector, and your {sector} is not empty.")
        }
        (Decision::Procurator, Command::ChooseSector { sector }) => {
            format!("The Procurator needs a sector with a piece in it, and your {sector} is empty.")
        }
        (Decision::Drive { steps }, Command::Drive { to, .. }) => bad_drive(game, seat, steps, to),
        (Decision::Perk { .. }, Command::TakePerk { .. }) => {
            "You have no rat to remove: take a coin or a cube.".into()
        }
        (Decision::Hire, Command::Hire { person }) if game.persons().contains(&person) => {
            "The Advisor lets you hire only the other two persons.".into()
        }
        (Decision::Hire, Command::Hire { person }) => {
            format!(
                "The {person} is not on show. This round has the {}.",
                list(game.persons(), "and")
            )
        }
        (Decision::Coachman, Command::ChooseMessages { kind }) => {
            format!("You hold no message of {kind}.")
        }
        (Decision::Gypsies { .. } | Decision::PlagueLoss, Command::ReturnCube { from })
            if player.cubes(from) == 0 =>
        {
            format!("You have no cube in {from}.")
        }
        (Decision::PlagueLoss, Command::ReturnCube { .. }) => format!(
            "The plague takes its cube from one of your fullest sectors, which have {}.",
            count(player.most_pieces(), "piece")
        ),
        _ => return None,
    })
}

fn cards(cards: impl Iterator<Item = Card>, conjunction: &str) -> String {
    list(
        cards.map(|card| format!("the {} {}", card.colour, card.action)),
        conjunction,
    )
}

fn unmovable(game: &NotreDame, seat: Seat, decision: Decision, pieces: Pieces) -> String {
    let player = game.player(seat);
    if pieces.cubes > player.cubes(pieces.from) {
        let present = count(player.cubes(pieces.from), "cube");
        return format!(
            "You have {present} in {}, so you cannot move {}.",
            pieces.from,
            group(pieces)
        );
    }
    if pieces.friend && player.friend.map(|sector| sector.place()) != Some(pieces.from) {
        return format!("Your friend is not in {}.", pieces.from);
    }
    match decision {
        Decision::MoveFrom {
            person: Person::Fool,
        } => "The Fool moves exactly one piece.".into(),
        Decision::MoveFrom { person } if pieces.from == Place::Cathedral => {
            format!("The {person} cannot take cubes from Notre Dame.")
        }
        Decision::MoveFrom {
            person: Person::Minstrel,
        } => "The Minstrel moves 1, 2 or 3 pieces.".into(),
        Decision::MoveFrom { person } => {
            format!("The {person} moves all the pieces of a sector that has any.")
        }
        Decision::CubeSource { to } if to == pieces.from => {
            format!("The cube must come from outside {to}.")
        }
        _ => "A card moves exactly one cube, and never the friend.".into(),
    }
}

fn bad_drive(game: &NotreDame, seat: Seat, steps: u8, to: Market) -> String {
    if to.borough as usize >= game.boroughs() {
        return format!("This game has no {} borough.", to.borough);
    }
    let distance = game.steps_to(seat, to);
    if distance > steps {
        return format!(
            "It is {distance} steps to {}, and your carriage has only {steps}.",
            market(to)
        );
    }
    if game.messages[to.index()].is_none() {
        return format!("There is no message on {}.", market(to));
    }
    let wanted = game.wanted_colours(seat);
    let colours = Colour::ALL
        .into_iter()
        .filter(|colour| wanted[*colour as usize]);
    format!(
        "Messages are collected in sets of all colours: your next must be {}.",
        list(colours, "or")
    )
}
