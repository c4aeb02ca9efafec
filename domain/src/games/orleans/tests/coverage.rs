//! Whole games by a player with a purpose, since random play seldom reaches the late game.

use std::collections::BTreeSet;

use super::scene::*;
use crate::bots::pick_weighted;
use crate::games::orleans::rules::plague::Condition;
use crate::harness::{self, Checked, deal};
use crate::rules::Stream;

/// Follows the bots' hunches, but takes tiles at random and plays for its indulgences.
fn purposeful(game: &Orleans, seat: Seat, legal: &[Command], stream: &mut Stream) -> usize {
    let player = &game.players[seat];
    let is_goal = |town| {
        player
            .plague
            .hand
            .iter()
            .any(|card| match card.condition() {
                Condition::Pay(price) => price.town == Some(town),
                Condition::Arrive(goal) | Condition::Build(goal) => goal == town,
                _ => false,
            })
    };
    let weight = |command: &Command| match *command {
        // Both have secrets for the harness to vary.
        TakeTile {
            tile: Bathhouse | BackDoor,
        }
        | DrawIndulgence => 10.0,
        TakeTile { .. } => 1.0,
        Travel { to, .. } if is_goal(to) => 1e5,
        Fill { place } if place.is_tile() || place == Infirmary => 300.0,
        Assign {
            piece,
            place: HealingSpring | GunpowderTower,
            ..
        } if piece != Monk => 300.0,
        _ => game.hunch(seat, command),
    };
    let weights: Vec<_> = legal.iter().map(weight).collect();
    pick_weighted(&weights, stream)
}

/// The tiles, deeds, events and cards that have not yet taken effect.
struct Unseen {
    names: BTreeSet<String>,
}

impl Unseen {
    fn everything() -> Unseen {
        fn names<T: Id + std::fmt::Debug>() -> impl Iterator<Item = String> {
            T::all().map(|id| format!("{id:?}"))
        }
        let names = names::<Place>()
            .chain(names::<Deed>())
            .chain(names::<Happening>())
            .chain(names::<PlagueCard>())
            .chain(names::<Indulgence>());
        Unseen {
            names: names.collect(),
        }
    }

    fn see(&mut self, id: impl std::fmt::Debug) {
        self.names.remove(&format!("{id:?}"));
    }

    fn observe(&mut self, event: &Event) {
        match *event {
            Event::Performed { place, .. } => self.see(place),
            Event::Sheltered { .. } => self.see(Sacristy),
            Event::Sent { deed, .. } => self.see(deed),
            Event::HourglassTurned { tile } => self.see(tile.event),
            Event::PlagueCardTurned { card } => self.see(card),
            Event::IndulgencePlayed { card, .. } => self.see(card),
            _ => {}
        }
    }

    /// The passive tiles have no event of their own.
    fn inspect(&mut self, game: &Orleans, seat: Seat) {
        let player = &game.players[seat];
        if player.has_corpse_in_cemetery() {
            self.see(Cemetery);
        }
        for place in player.places.iter() {
            for (space, piece) in player.board.pieces(place) {
                match (
                    piece.follower(),
                    game.components.needs(place)[usize::from(space)].follower(),
                ) {
                    (Some(kind), Some(shown)) if kind == shown => {}
                    (Some(Follower::Scholar), Some(_)) => self.see(School),
                    (Some(Follower::Boatman), Some(_)) => self.see(HerbGarden),
                    _ => {}
                }
            }
        }
    }
}

/// Plays a game to its end, and returns the number of commands.
fn play_out(
    mut game: Orleans,
    player: harness::Player<Orleans>,
    mut watch: impl FnMut(&Orleans, Seat, &Journal),
) -> u32 {
    let stream = &mut game.seed.stream("player", &[]);
    let (mut legal, mut commands) = (Vec::new(), 0);
    while let Some(seat) = game.waiting().iter().next() {
        legal.clear();
        game.legal(seat, &mut legal);
        let journal = game.say(seat, legal[player(&game, seat, &legal, stream)]);
        watch(&game, seat, &journal);
        commands += 1;
    }
    game.assert_invariants();
    commands
}

#[test]
fn purposeful_games_pass_the_harness_and_use_every_tile_event_and_card() {
    let mut unseen = Unseen::everything();
    // A random command now and then reaches the recalls, refusals and torture that sense avoids.
    let wayward =
        &mut |game: &Orleans, seat, legal: &[Command], stream: &mut Stream| match stream.below(6) {
            0 => stream.below(legal.len()),
            _ => purposeful(game, seat, legal, stream),
        };
    harness::check_with::<Orleans>(1, wayward, &mut |event| unseen.observe(event));
    // The rarest indulgences take more games than the harness has time for.
    for number in 0..400 {
        if unseen.names.is_empty() {
            break;
        }
        let game: Orleans = deal(
            2 + (number % 3) as u8,
            options(number % 8 > 0),
            &format!("coverage {number}"),
        );
        game.plague.cards.iter().for_each(|card| unseen.see(card));
        play_out(game, &mut purposeful, |game, seat, journal| {
            journal
                .seen_by(Viewer::All)
                .for_each(|event| unseen.observe(event));
            unseen.inspect(game, seat);
        });
    }
    assert_eq!(unseen.names, BTreeSet::new());
}

#[test]
fn random_games_keep_the_invariants_and_end_soon() {
    let random =
        &mut |_: &Orleans, _, legal: &[Command], stream: &mut Stream| stream.below(legal.len());
    for number in 0..24 {
        let seats = 2 + number % 3;
        let game = deal(seats, options(number % 2 == 0), &format!("random {number}"));
        let commands = play_out(game, random, |game, _, _| game.assert_invariants());
        assert!(commands < 20 * 18 * u32::from(seats), "{commands} commands");
    }
}

#[test]
fn the_playthroughs_are_unchanged() {
    harness::playthrough::<Orleans>("orleans", 3, options(false));
    harness::playthrough::<Orleans>("orleans-plague", 4, options(true));
}
