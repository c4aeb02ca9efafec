//! What a prompt asks.

use super::{counted, glossary, list};
use crate::games::court_of_miracles::rules::command::Command;
use crate::games::court_of_miracles::rules::pieces::Rogue;
use crate::games::court_of_miracles::rules::state::{CourtOfMiracles, HAND_LIMIT, Step};
use crate::rules::{Names, Seat};

pub(crate) fn question(game: &CourtOfMiracles, seat: Seat, names: &Names) -> String {
    match game.step {
        Step::Draw {
            count: due,
            discarded,
        } => format!(
            "Draw up to {}. A hand holds {HAND_LIMIT}; you may first discard up to {}.",
            counted(due, "card"),
            (due - discarded).min(game.active().hand.len())
        ),
        Step::Place => {
            let task = if game.active().reserve.is_empty() {
                "Your reserve is empty: move one of your rogues to a free spot"
            } else {
                "Place a rogue on a free spot"
            };
            let mut hand = game.active().hand.kinds();
            let may_plot =
                game.turn.card.is_none() && hand.any(|card| game.obstacle(card).is_none());
            let card = if may_plot {
                ", or first play a card"
            } else {
                ""
            };
            format!("{task}{card}.")
        }
        Step::Act => game.ask_to_act(),
        Step::Recruit { offer, .. } => format!(
            "You drew {}. Keep a recruit in place of a reserve rogue?",
            list(
                offer.iter().map(|rogue| format!("a {}", game.rated(rogue))),
                "and"
            )
        ),
        Step::Aim(effect) => glossary::effect(effect) + ".",
        Step::Wrath => "The King's Wrath: choose a neighbourhood for a standoff.".into(),
        Step::NextStandoff => "Choose the next standoff.".into(),
        Step::Lone(spot) => {
            format!("Your rogue on {spot} wins alone. Show it to use its power?")
        }
        Step::Sword { spot, .. } => format!(
            "Standoff in {}. Pay your Swordsman on spot {}?",
            game.scene(seat, spot.neighbourhood, names),
            spot.number
        ),
        Step::Claim { contested, .. } => {
            format!("You won in {contested} with a Courtesan. Where does your token go?")
        }
        Step::Over(_) => "The game is over.".into(),
    }
}

impl CourtOfMiracles {
    fn ask_to_act(&self) -> String {
        let (mut can_act, mut can_plot) = (false, false);
        self.each_legal(&mut |command| match command {
            Command::PlayCard { .. } => can_plot = true,
            Command::EndTurn => {}
            _ => can_act = true,
        });
        match (self.turn.placed_in.filter(|_| can_act), can_plot) {
            (Some(place), true) => format!(
                "{place}: {}, play a card, or end your turn.",
                place.action()
            ),
            (Some(place), false) => format!("{place}: {}, or end your turn.", place.action()),
            (None, true) => "Play a card, or end your turn.".into(),
            (None, false) => "None of your cards can be played now. End your turn.".into(),
        }
    }

    fn rated(&self, rogue: Rogue) -> String {
        format!("{rogue} (strength {})", self.components.strength(rogue))
    }
}
