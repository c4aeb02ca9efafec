//! The shared harness.

use crate::games::notre_dame::NotreDame;
use crate::games::notre_dame::rules::command::Command;
use crate::games::notre_dame::rules::event::Event;
use crate::games::notre_dame::rules::gains::COINS;
use crate::games::notre_dame::rules::options::Options;
use crate::games::notre_dame::rules::pieces::{Action, Person};
use crate::games::notre_dame::rules::player::{CUBES, MAX_RATS};
use crate::harness::{Checked, check_with, playthrough};
use crate::rules::{Seat, Stream, Viewer};

impl Checked for NotreDame {
    const SECRETS: &'static [&'static str] = &["hand", "deck", "brown deck", "grey deck", "seed"];

    fn assert_invariants(&self) {
        let mut messages = self.messages.iter().flatten().count();
        for seat in Seat::all(self.seats) {
            let player = self.player(seat);
            assert_eq!(
                player.reserve + player.supply + player.board.iter().sum::<u8>(),
                CUBES
            );
            assert!(player.rats <= MAX_RATS && player.prestige() >= 0);
            messages += player.held_messages().count();
            let mut actions = self.decks[seat.index()].0.map(|slot| slot.action);
            actions.sort();
            assert_eq!(actions, Action::ALL);
        }
        assert_eq!(messages, 4 * self.boroughs());
        assert!(self.pool().is_none_or(|pool| pool <= COINS));
        let mut brown = self.brown;
        brown.sort();
        assert_eq!(brown, Person::brown());
        for (period, trio) in self.grey.chunks(3).enumerate() {
            let possible = Person::grey(period, self.options.new_persons);
            assert_eq!(
                possible
                    .iter()
                    .filter(|person| trio.contains(person))
                    .count(),
                3
            );
        }
    }

    fn secrets(&self, viewer: Viewer) -> Vec<(&'static str, String)> {
        let mut secrets = vec![
            ("brown deck", format!("{:?}", self.brown)),
            ("seed", format!("{:?}", self.seed)),
        ];
        if !self.spies.iter().any(|spy| viewer.sees(spy)) {
            secrets.push(("grey deck", format!("{:?}", self.grey)));
        }
        for seat in Seat::all(self.seats) {
            let undrawn = &self.decks[seat.index()].0[3 * (self.round_in_period() + 1)..];
            secrets.push(("deck", format!("{seat} {undrawn:?}")));
            if !viewer.sees(seat) {
                let hand: Vec<_> = self.unplayed(seat).collect();
                secrets.push(("hand", format!("{seat} {hand:?}")));
            }
        }
        secrets
    }

    fn leaves_alone(&self, command: &Command, _: Seat) -> bool {
        use Command::*;
        matches!(
            command,
            KeepCard { .. } | WasteCard { .. } | ReturnCube { .. } | Pass
        )
    }

    fn disguise(&self, _seat: Seat, command: &Command) -> Option<String> {
        matches!(command, Command::KeepCard { .. }).then(|| "keeps a card".into())
    }
}

/// Any command, but seldom a wasted card, so that boards fill up.
fn lively(_: &NotreDame, _: Seat, legal: &[Command], stream: &mut Stream) -> usize {
    let first = stream.below(legal.len());
    match legal[first] {
        Command::WasteCard { .. } => stream.below(legal.len()),
        _ => first,
    }
}

#[test]
fn random_games_pass_the_harness_and_hire_every_person() {
    let mut never_hired = Person::ALL.to_vec();
    check_with::<NotreDame>(3, &mut lively, &mut |event| {
        if let Event::PersonHired { person, .. } = event {
            never_hired.retain(|other| other != person);
        }
    });
    assert_eq!(never_hired, []);
}

#[test]
fn the_playthrough_is_unchanged() {
    let options = Options {
        new_persons: true,
        ..Options::default()
    };
    playthrough::<NotreDame>("notre-dame", 3, options);
}
