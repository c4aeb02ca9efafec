//! Commands as short labels to play from.

use super::{counted, glossary, list};
use crate::games::court_of_miracles::rules::command::Command;
use crate::games::court_of_miracles::rules::pieces::{Card, Neighbourhood, Reward, Spot};
use crate::games::court_of_miracles::rules::state::{CourtOfMiracles, LINES, Step};
use crate::rules::{Kind, Names, Seat, Viewer};

pub(crate) fn label(game: &CourtOfMiracles, seat: Seat, command: Command, names: &Names) -> String {
    let piece = |spot| game.piece(seat, spot, names);
    let scene = |place| game.scene(seat, place, names);
    match command {
        Command::Place { rogue, spot } => format!("{rogue} to {}", game.landing(spot, None)),
        Command::Move { from, to } if game.step == Step::Place => {
            format!("Move {} to {}", piece(from), game.landing(to, Some(from)))
        }
        Command::Move { from, to } => {
            format!(
                "Move {} to {to}{}",
                piece(from),
                game.filling(to, Some(from))
            )
        }
        Command::Recruit => "Draw a rogue from the bag".into(),
        Command::KeepRecruit { recruit, replacing } => {
            let recruits = game.recruits();
            match recruits.iter().nth(recruit.into()) {
                Some(rogue) if recruits.len() > 1 => {
                    format!("Keep the {rogue}; send your {replacing} to the Seine")
                }
                _ => format!("Keep the recruit; send your {replacing} to the Seine"),
            }
        }
        Command::RejectRecruits => match game.step {
            Step::Recruit {
                at_tavern: true, ..
            } => "Send the recruit to the Seine".into(),
            _ => "Keep no recruit".into(),
        },
        Command::BuyLine { line } if LINES.contains(&line) => format!(
            "Buy line {line} for {}: 1 renown, {}",
            counted(game.price(line), "coin"),
            game.outcome_of(game.components.line(line).bonus)
        ),
        Command::BuyLine { line } => format!("Buy line {line}"),
        Command::TakeCoins => "Take 2 coins".into(),
        Command::TakeCard => "Draw 1 card".into(),
        Command::Discard { card } => format!("Discard {}", game.card_name(card)),
        Command::Draw => match game.cards_to_draw() {
            0 => "Keep your hand and draw nothing".into(),
            cards => format!("Draw {}", counted(cards, "card")),
        },
        Command::PlayCard { card } => {
            let text = game.components.cards.get(card.index()).map(glossary::plot);
            format!(
                "Play {}: {}",
                game.card_name(card),
                text.unwrap_or_default()
            )
        }
        Command::Rob { seat: victim } => {
            let loot = if victim.0 < game.seats {
                game.loot(victim)
            } else {
                0
            };
            format!("Take {} from {}", counted(loot, "coin"), names.of(victim))
        }
        Command::Spy { neighbourhood } => format!("Spy on {}", scene(neighbourhood)),
        Command::Swap { first, second } => {
            format!("Exchange {} and {}", piece(first), piece(second))
        }
        Command::SendHome { spot } => format!("Send home {}", piece(spot)),
        Command::AdvanceKing { steps } => {
            format!(
                "{}: {}",
                counted(steps, "step"),
                game.outcome_of(Reward::King { amount: steps })
            )
        }
        Command::EndTurn => game.describe_end(),
        Command::StartBrawl { neighbourhood }
        | Command::DirectWrath { neighbourhood }
        | Command::ResolveStandoff { neighbourhood } => {
            format!("Standoff in {}", scene(neighbourhood))
        }
        Command::ShowRogue => "Show it".into(),
        Command::HideRogue => "Keep it face down".into(),
        Command::PaySwordsman => "Pay 2 coins: strength 3".into(),
        Command::DeclineSwordsman => "Do not pay".into(),
        Command::Claim { neighbourhood } => match game.controller(neighbourhood) {
            None => format!("Take {neighbourhood}"),
            Some(holder) if holder == seat => format!("Keep {neighbourhood}: no gain"),
            Some(holder) => format!("Take {neighbourhood} from {}", names.of(holder)),
        },
    }
}

impl CourtOfMiracles {
    fn describe_end(&self) -> String {
        let is_due =
            |place: &Neighbourhood| self.turn.due[place.index()] || self.crowd(*place) == 3;
        let due = Neighbourhood::ALL.into_iter().filter(is_due);
        let mut places: Vec<String> = due.map(|place| place.to_string()).collect();
        if self.turn.wrath_open {
            places.push("a neighbourhood of your choice".into());
        }
        if places.is_empty() {
            return "End your turn".into();
        }
        format!("End your turn: standoff in {}", list(places, "and"))
    }

    pub(super) fn card_name(&self, card: Card) -> &str {
        let plot = self.components.cards.get(card.index());
        plot.map_or("such a card", |plot| &plot.name)
    }

    /// A spot, with all that placing there brings.
    fn landing(&self, spot: Spot, from: Option<Spot>) -> String {
        if !spot.exists() {
            return spot.to_string();
        }
        let reward = self.outcome_of(self.components.reward(spot));
        let (action, filling) = (spot.neighbourhood.action(), self.filling(spot, from));
        let leaves_a_reserve = self.active().reserve.len() > 1;
        if spot.neighbourhood == Neighbourhood::Tavern && !(leaves_a_reserve && self.can_recruit())
        {
            return format!("{spot}: {reward}, cannot recruit{filling}");
        }
        format!("{spot}: {reward}, may {action}{filling}")
    }

    fn filling(&self, to: Spot, from: Option<Spot>) -> &'static str {
        let stays_inside = from.is_some_and(|from| from.neighbourhood == to.neighbourhood);
        if self.crowd(to.neighbourhood) == 2 && !stays_inside {
            "; fills it for a standoff"
        } else {
            ""
        }
    }

    /// A reward as it would turn out now.
    fn outcome_of(&self, reward: Reward) -> String {
        let Reward::King { amount } = reward else {
            return reward.to_string();
        };
        let space = self.king_after(amount);
        match self.components.landmark(space) {
            _ if space == self.king => "the King stays".into(),
            Some(landmark) => format!("King +{} ({landmark})", space - self.king),
            None => format!("King +{amount}"),
        }
    }

    /// The rogue on a spot, as the seat sees it.
    fn piece(&self, seat: Seat, spot: Spot, names: &Names) -> String {
        format!("{} on {spot}", self.face(seat, spot, names))
    }

    fn face(&self, seat: Seat, spot: Spot, names: &Names) -> String {
        let Some(at) = spot.exists().then(|| self.at(spot)).flatten() else {
            return "the rogue".into();
        };
        match at.face_for(Viewer::Seat(seat)) {
            Some(rogue) if at.owner == seat => format!("your {rogue}"),
            Some(rogue) => format!("{}'s {rogue}", names.of(at.owner)),
            None => format!("{}'s rogue", names.of(at.owner)),
        }
    }

    /// A neighbourhood and who is in it, as the seat sees them.
    pub(crate) fn scene(&self, seat: Seat, place: Neighbourhood, names: &Names) -> String {
        if self.crowd(place) == 0 {
            return format!("{place} (empty)");
        }
        let faces = self
            .occupants_of(place)
            .map(|(spot, _)| self.face(seat, spot, names));
        format!("{place} ({})", list(faces, "and"))
    }
}
