//! Labels. A command is tried out on a copy of the game, so its label has the real amounts.

use super::{count, group, market};
use crate::games::notre_dame::rules::command::{Command, Decision};
use crate::games::notre_dame::rules::event::Event;
use crate::games::notre_dame::rules::pieces::{Action, Card, Person, Place, Sector};
use crate::games::notre_dame::rules::state::NotreDame;
use crate::rules::{Journal, Names, Seat, Viewer};

pub(crate) fn label(game: &NotreDame, seat: Seat, command: Command, names: &Names) -> String {
    let title = match command {
        Command::KeepCard { card } => {
            return format!("Keep {}: {}", card.action, purpose(card.action));
        }
        Command::WasteCard { card } => {
            return format!("Play {} for no effect", card_name(game, seat, card));
        }
        Command::Pass if game.decision == Some(Decision::Hire) => {
            return "Pass: hire nobody".into();
        }
        Command::Donate { coins: 0 } => return "Give nothing".into(),
        Command::ReturnCube { from } => {
            return format!("Return a cube from {from} to your reserve");
        }
        Command::PlayCard { card } => card_name(game, seat, card),
        Command::ChoosePieces { pieces } => format!("Move {}", group(pieces)),
        Command::ChooseSector { sector } => sector.to_string(),
        Command::Drive { to, .. } if to == game.player(seat).carriage => {
            format!("Stay on {}", market(to))
        }
        Command::Drive { to, .. } => format!("Drive to {}", market(to)),
        Command::TakePerk { perk } => perk.to_string(),
        Command::Donate { coins } => format!("Give {}", count(coins, "coin")),
        Command::Hire { person } => format!("Hire the {person}"),
        Command::ChooseMessages { kind } => format!("Messages of {kind}"),
        Command::Pass => "Return no more".into(),
    };
    let effects = effects(game, seat, command, names);
    match command {
        _ if !effects.is_empty() => format!("{title}: {}", effects.join(", ")),
        Command::Drive { to, .. } if game.messages[to.index()].is_some() => {
            format!("{title}, leave its message")
        }
        Command::Hire { .. } => format!("{title}: no effect now"),
        _ => title,
    }
}

/// A card's colour is named only to tell two of a kind apart.
fn card_name(game: &NotreDame, seat: Seat, card: Card) -> String {
    if game
        .unplayed(seat)
        .any(|other| other.action == card.action && other != card)
    {
        format!("{} ({} card)", card.action, card.colour)
    } else {
        card.action.to_string()
    }
}

fn purpose(action: Action) -> &'static str {
    match action {
        Action::School => "gains cubes",
        Action::Bank => "gains coins",
        Action::Residence => "gains prestige",
        Action::CarriageHouse => "drives to messages",
        Action::Hotel => "a coin, a cube or a rat fewer",
        Action::Park => "a rat fewer, and a bonus on prestige",
        Action::Hospital => "a rat fewer, now and every round",
        Action::NotreDame => "turns coins into prestige",
        Action::TrustedFriend => "activates a sector without a cube",
    }
}

fn effects(game: &NotreDame, seat: Seat, command: Command, names: &Names) -> Vec<String> {
    let (mut after, mut journal) = (game.clone(), Journal::recording());
    after.resolve(seat, command, &mut journal);
    let events = journal.seen_by(Viewer::Spectator);
    let mut effects: Vec<_> = events
        .filter_map(|event| effect(event, command, names))
        .collect();
    if command
        == (Command::Hire {
            person: Person::Doctor,
        })
        && !game.player(seat).has_hired(Person::Doctor)
    {
        effects.push(format!(
            "avoid this round's {}",
            count(game.plague(), "rat")
        ));
    }
    let (bonus_before, bonus) = (
        game.player(seat).park_bonus(),
        after.player(seat).park_bonus(),
    );
    if bonus != bonus_before {
        effects.push(format!("Park bonus becomes {bonus}"));
    }
    let beds = |game: &NotreDame| game.player(seat).pieces(Sector::Hospital);
    if beds(&after) != beds(game) {
        effects.push(format!(
            "Hospital stops {} a round",
            count(beds(&after), "rat")
        ));
    }
    effects.extend(after.decision.and_then(|next| prospect(next, command)));
    effects
}

/// An event as part of a label, unless the title already says it.
fn effect(event: &Event, command: Command, names: &Names) -> Option<String> {
    let place_is_in_title = matches!(
        command,
        Command::PlayCard { .. } | Command::ChooseSector { .. }
    );
    Some(match *event {
        Event::CardPlayed { card, .. } if matches!(command, Command::Hire { .. }) => {
            format!("play {}", card.action)
        }
        Event::CardWasted { card, .. } => format!("play {} for no effect", card.action),
        Event::CubePlaced { .. } if place_is_in_title => "place a cube".into(),
        Event::CubePlaced { to, .. } => format!("place a cube in {to}"),
        Event::FriendPlaced { .. } => "place your friend".into(),
        Event::PiecesMoved { pieces, .. } if !matches!(command, Command::ChoosePieces { .. }) => {
            format!("move {}", group(pieces))
        }
        Event::CubesGained { cubes, .. } => format!("take {}", count(cubes, "cube")),
        Event::CoinsGained {
            coins, from: None, ..
        } => format!("take {}", count(coins, "coin")),
        Event::CoinsGained {
            coins,
            from: Some(payer),
            ..
        } => {
            format!("take {} from {}", count(coins, "coin"), names.of(payer))
        }
        Event::CoinsDonated { coins, .. } if !matches!(command, Command::Donate { .. }) => {
            format!("give {}", count(coins, "coin"))
        }
        Event::PrestigeGained { prestige, .. } => format!("gain {prestige} prestige"),
        Event::RatsRemoved { removed, .. } if removed > 0 => {
            format!("remove {}", count(removed, "rat"))
        }
        Event::MessageTaken { .. } => "take its message".into(),
        Event::DeckSeen { .. } => "see the order of the grey persons".into(),
        _ => return None,
    })
}

/// The decision that a command leads to, as the end of its label.
fn prospect(next: Decision, command: Command) -> Option<String> {
    let words = match next {
        Decision::Drive { steps } => return Some(format!("drive up to {}", count(steps, "step"))),
        Decision::Play => "play your third card",
        Decision::CubeSource {
            to: Place::Cathedral,
        } => "move a cube here from a sector, then donate",
        Decision::CubeSource { .. } => "move a cube here from elsewhere, then activate it",
        Decision::Donation => "give coins for prestige",
        Decision::Friend => "move your friend to a sector and activate it",
        Decision::Perk { left: 2.. } => "choose two gifts",
        Decision::Perk { .. } if matches!(command, Command::TakePerk { .. }) => return None,
        Decision::Perk { .. } => "choose a gift",
        Decision::Hire
            if command
                == (Command::Hire {
                    person: Person::Advisor,
                }) =>
        {
            "hire up to two more"
        }
        Decision::MoveFrom {
            person: Person::Minstrel,
        } => "move up to 3 pieces from one sector to another",
        Decision::MoveFrom {
            person: Person::Fool,
        } => "move a piece to a sector and activate it",
        Decision::MoveFrom { .. } => "move all pieces of a sector to another and activate it",
        Decision::MoveTo { pieces, .. } if matches!(command, Command::Hire { .. }) => {
            return Some(format!("move {} to another sector", group(pieces)));
        }
        Decision::EmptySector {
            person: Person::Bishop,
        } => "put a reserve cube in an empty sector and activate it",
        Decision::EmptySector { .. } if matches!(command, Command::Hire { .. }) => {
            "put your reserve cubes in empty sectors"
        }
        Decision::Procurator => "activate a sector",
        Decision::Gypsies { .. } => "return cubes for 2 prestige each",
        Decision::Coachman => "collect one kind of message again",
        Decision::Benefactor => "give coins to remove a rat each",
        Decision::Keep
        | Decision::Hire
        | Decision::MoveTo { .. }
        | Decision::EmptySector { .. }
        | Decision::PlagueLoss => return None,
    };
    Some(words.into())
}
