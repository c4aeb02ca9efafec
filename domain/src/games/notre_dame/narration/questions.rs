//! What a prompt asks.

use super::{count, group};
use crate::games::notre_dame::rules::command::Decision;
use crate::games::notre_dame::rules::pieces::Person;
use crate::games::notre_dame::rules::player::MAX_RATS;
use crate::games::notre_dame::rules::state::{NotreDame, Phase};
use crate::rules::{Names, Seat};

pub(super) fn question(game: &NotreDame, seat: Seat, names: &Names) -> String {
    let Some(decision) = game.decision_of(seat) else {
        return "You have nothing to decide now.".into();
    };
    match decision {
        Decision::Keep => {
            let rest = if game.picks_of(seat) == 0 {
                "other two go"
            } else {
                "other goes"
            };
            format!(
                "Keep one card; the {rest} to {}.",
                names.of(seat.next(game.seats))
            )
        }
        Decision::Play if game.phase == Phase::Hire => "Scholar: play your third card.".into(),
        Decision::Play if game.turn < game.seats => "Play your first card.".into(),
        Decision::Play => "Play your second card.".into(),
        Decision::CubeSource { to } => format!("Your supply is empty. Which cube moves to {to}?"),
        Decision::Donation => "How many coins do you give to Notre Dame?".into(),
        Decision::Friend => "Where does your trusted friend go?".into(),
        Decision::Drive { steps } => format!("Drive your carriage up to {}.", count(steps, "step")),
        Decision::Perk { left: 1 } => "Choose a gift.".into(),
        Decision::Perk { .. } => "Choose the first of two gifts.".into(),
        Decision::Hire => hire(game, seat),
        Decision::MoveFrom { person } => format!("What does the {person} move?"),
        Decision::MoveTo { person, pieces } => {
            format!("Where does the {person} take {}?", group(pieces))
        }
        Decision::EmptySector {
            person: Person::Butcher,
        } => format!(
            "Your reserve has only {}. Which empty sector does the Butcher fill?",
            count(game.player(seat).reserve, "cube")
        ),
        Decision::EmptySector { person } => format!("Which empty sector does the {person} fill?"),
        Decision::Procurator => "Which sector does the Procurator activate?".into(),
        Decision::Gypsies { returned } => format!(
            "Return cubes to your reserve for 2 prestige each; {} so far.",
            count(returned, "cube")
        ),
        Decision::Coachman => "Which kind of message does the Coachman pay again?".into(),
        Decision::Benefactor => "How many coins do you give the Benefactor, for a rat each?".into(),
        Decision::PlagueLoss => "Which of your fullest sectors loses a cube to the plague?".into(),
    }
}

fn hire(game: &NotreDame, seat: Seat) -> String {
    let ask = match game.advised_hires {
        0 => "Hire a person for 1 coin, or pass.".into(),
        left => format!("Advisor: hire up to {left} more for 1 coin each, or pass."),
    };
    match game.rats_after_plague(seat) {
        rats if rats > MAX_RATS => format!("{ask} As things stand, the plague will strike you."),
        rats => format!(
            "{ask} As things stand, the plague will leave you {}.",
            count(rats, "rat")
        ),
    }
}
