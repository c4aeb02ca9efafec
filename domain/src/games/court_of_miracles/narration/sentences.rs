//! Events as sentences.

use super::{counted, list};
use crate::games::court_of_miracles::rules::components::Components;
use crate::games::court_of_miracles::rules::event::{Ending, Event, Income, Sighting};
use crate::games::court_of_miracles::rules::pieces::Card;
use crate::rules::{Names, Seat};

pub(crate) fn tell(event: &Event, components: &Components, names: &Names) -> String {
    let card_name = |card: &Card| components.plot(*card).name.as_str();
    let by = |seat: &Seat, deed: String| format!("{} {deed}.", names.of(*seat));
    let rogue_of = |owner: &Seat, mover: &Seat| {
        if owner == mover {
            "their own rogue".to_owned()
        } else {
            format!("{}'s rogue", names.of(*owner))
        }
    };
    match event {
        Event::TurnBegan { seat, turn } => format!("Turn {turn}: {}.", names.of(*seat)),
        Event::RoguePlaced { seat, spot, rogue } => match rogue {
            Some(rogue) => by(seat, format!("places a {rogue} face down on {spot}")),
            None => by(seat, format!("places a rogue face down on {spot}")),
        },
        Event::RogueMoved {
            seat,
            owner,
            from,
            to,
        } => by(
            seat,
            format!("moves {} from {from} to {to}", rogue_of(owner, seat)),
        ),
        Event::RoguesSwapped {
            seat,
            first,
            second,
        } => by(
            seat,
            format!("exchanges the rogues on {first} and {second}"),
        ),
        Event::RogueSentHome { seat, owner, spot } => by(
            seat,
            format!("sends {} home from {spot}", rogue_of(owner, seat)),
        ),
        Event::Spied {
            seat,
            neighbourhood,
            rogues,
        } => match rogues {
            Some(seen) => by(
                seat,
                format!("spies on {neighbourhood} and sees {}", faces(seen, names)),
            ),
            None => by(seat, format!("spies on {neighbourhood}")),
        },
        Event::RecruitsDrawn {
            seat,
            count: drawn,
            rogues,
        } => {
            let what = match rogues {
                Some(rogues) => list(rogues.iter().map(|rogue| format!("a {rogue}")), "and"),
                None => counted(*drawn, "rogue"),
            };
            by(seat, format!("draws {what} from the bag"))
        }
        Event::RecruitKept {
            seat,
            rogue,
            replaced,
        } => match rogue.zip(*replaced) {
            Some((new, old)) => by(
                seat,
                format!("keeps the {new} and sends a {old} to the Seine"),
            ),
            None => by(
                seat,
                "keeps a recruit and sends a reserve rogue to the Seine".into(),
            ),
        },
        Event::RecruitsRejected {
            seat,
            to_seine: true,
        } => by(seat, "sends the recruit to the Seine".into()),
        Event::RecruitsRejected { seat, .. } => by(seat, "keeps no recruit".into()),
        Event::RightHandJoined { seat } => by(seat, "gains their Right-Hand".into()),
        Event::CoinsTaken {
            seat,
            amount,
            source,
        } => by(seat, income(*amount, *source)),
        Event::Robbed {
            seat,
            victim,
            amount,
        } => by(
            seat,
            format!(
                "takes {} from {}",
                counted(*amount, "coin"),
                names.of(*victim)
            ),
        ),
        Event::CardsDrawn {
            seat,
            count: drawn,
            cards,
        } => match cards {
            Some(cards) => by(
                seat,
                format!("draws {}", list(cards.iter().map(card_name), "and")),
            ),
            None => by(seat, format!("draws {}", counted(*drawn, "card"))),
        },
        Event::CardDiscarded { seat, card } => by(seat, format!("discards {}", card_name(card))),
        Event::DeckRebuilt => "The discards are shuffled into a new deck.".into(),
        Event::CardPlayed { seat, card } => {
            let text = super::glossary::plot(components.plot(*card));
            format!("{} plays {}: \"{text}\"", names.of(*seat), card_name(card))
        }
        Event::LineBought { seat, line, price } => {
            let price = counted(*price, "coin");
            by(
                seat,
                format!("pays {price} for line {line} of Renown Square"),
            )
        }
        Event::KingMoved { to, .. } => {
            let space = components.landmark(*to).map(|what| format!(": {what}"));
            format!(
                "The King advances to space {to}{}.",
                space.unwrap_or_default()
            )
        }
        Event::StandoffCalled {
            seat,
            neighbourhood,
        } => by(seat, format!("calls a standoff in {neighbourhood}")),
        Event::StandoffEmpty { neighbourhood } => {
            format!("Standoff in {neighbourhood}: nobody is there, so nothing changes.")
        }
        Event::RoguesRevealed {
            neighbourhood,
            rogues,
        } => {
            format!("Standoff in {neighbourhood}: {}.", faces(rogues, names))
        }
        Event::SwordsmanDecided { seat, spot, paid } => {
            let verb = if *paid {
                "pays 2 coins to"
            } else {
                "does not pay"
            };
            by(seat, format!("{verb} the Swordsman on {spot}"))
        }
        Event::StandoffWon {
            seat,
            neighbourhood,
            strength,
            tied,
        } => {
            let how = match (strength, tied) {
                (None, _) => "with a lone rogue".into(),
                (Some(total), false) => format!("with strength {total}"),
                (Some(total), true) => format!("from the lowest spot, tied at {total}"),
            };
            by(seat, format!("wins the standoff in {neighbourhood} {how}"))
        }
        Event::BeggarPaid { winner, owner } => by(
            winner,
            format!("gives 1 coin to {}'s Beggar", names.of(*owner)),
        ),
        Event::CardOwed { seat, rogue } => by(
            seat,
            format!("will draw 1 card on their next turn, thanks to the {rogue}"),
        ),
        Event::ControlTaken {
            seat,
            neighbourhood,
            previous,
        } => match previous {
            None => by(seat, format!("takes control of {neighbourhood}")),
            Some(old) if old == seat => by(seat, format!("keeps control of {neighbourhood}")),
            Some(old) => by(
                seat,
                format!("takes {neighbourhood} from {}", names.of(*old)),
            ),
        },
        Event::GameEnded { ending, winners } => game_over(*ending, winners, names),
    }
}

fn faces(rogues: &[Sighting], names: &Names) -> String {
    list(
        rogues.iter().map(|seen| {
            let owner = names.of(seen.owner);
            format!("{owner}'s {} on spot {}", seen.rogue, seen.spot.number)
        }),
        "and",
    )
}

fn income(amount: u8, source: Income) -> String {
    let coins = counted(amount, "coin");
    match source {
        Income::Setup => format!("starts with {coins}"),
        Income::Reward | Income::Card => format!("takes {coins}"),
        Income::Action => format!("takes {coins} at the Grand Court"),
        Income::Toll => format!("takes {coins} from the bank as toll"),
        Income::Pickpocket => format!("takes {coins} with the Pickpocket"),
        Income::Soothsayer => format!("takes {coins} with the Soothsayer"),
    }
}

fn game_over(ending: Ending, winners: &[Seat], names: &Names) -> String {
    let cause = match ending {
        Ending::SixthToken => "A sixth renown token is on the board",
        Ending::Scaffold => "The King's walk is over",
        Ending::TurnLimit => "The last turn has been played",
    };
    let verb = if winners.len() == 1 {
        "wins"
    } else {
        "share the win"
    };
    let winners = list(winners.iter().map(|seat| names.of(*seat)), "and");
    format!("{cause}: {winners} {verb}.")
}

impl Components {
    /// What is special about a space of the King's track.
    pub(super) fn landmark(&self, space: u8) -> Option<String> {
        if space == self.track.scaffold {
            return Some("the Scaffold, which ends the game".into());
        }
        Some(match self.wrath_at(space)?.neighbourhood {
            Some(place) => format!("Wrath in {place}"),
            None => "Wrath in a neighbourhood of choice".into(),
        })
    }
}
