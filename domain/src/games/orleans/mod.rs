//! Orléans, a bag-building game of eighteen rounds, and its expansion The Plague.
//!
//! Each seat has a small stack of tasks. `round` hands them out, `decisions` turns the top one
//! into commands, and a file per mechanism holds the rules. The expansion lives in `plague`.
//! `docs/games/orleans.md` lists the options, the rulings and the stand-in values.

mod actions;
mod collections;
mod command;
mod components;
mod decisions;
mod deeds;
mod drawing;
mod event;
mod hourglass;
mod ids;
mod judgement;
mod options;
mod orders;
mod plague;
mod planning;
mod round;
mod rulings;
mod scoring;
mod secrets;
mod setup;
mod state;
mod technology;
#[cfg(test)]
mod tests;
mod text;
mod torture;
mod tracks;
mod travel;
mod validation;
mod view;

pub(crate) use state::Orleans;

use crate::rules::{
    About, Names, OptionConflict, Outcome, Ruleset, Search, Seat, Seats, Seed, Setting, Setup,
    Stage, Term, Version, Viewer, Watch,
};
use command::Command;
use components::Components;
use event::{Event, Log};
use options::Options;
use orders::Orders;
use rulings::Rulings;
use view::View;

impl Ruleset for Orleans {
    const ABOUT: About = About {
        id: "orleans",
        name: "Orléans",
        summary: "Draw followers from your bag and put them to work in trade, building and learning along the Loire.",
        credits: "Reiner Stockhausen; dlp games",
        versions: &[
            Version {
                number: 1,
                components: include_str!("../../../data/orleans.v1.json"),
                formats: 1..=1,
            },
            Version {
                number: 2,
                components: include_str!("../../../data/orleans.v2.json"),
                formats: 1..=2,
            },
        ],
        seats: 2..=4,
        phases: &[
            "set_up",
            "upkeep",
            "census",
            "followers",
            "planning",
            "actions",
            "event",
            "sweep",
            "over",
        ],
    };

    const SEARCH: Search = Search {
        commands: 1500,
        rounds: 1,
        candidates: 6,
    };

    type Options = Options;
    type Orders = Orders;
    type Components = Components;
    type Command = Command;
    type Event = Event;
    type View = View;

    fn options(_version: u32) -> Vec<Setting> {
        Options::settings()
    }

    fn orders() -> Vec<Setting> {
        Orders::settings()
    }

    fn check_options(options: &Options) -> Result<(), OptionConflict> {
        options.check()
    }

    fn glossary(version: u32, components: &Components, options: &Options) -> Vec<Term> {
        text::glossary(Rulings::of(version), components, options)
    }

    fn setup(setup: Setup<Self>, log: &mut Log) -> Self {
        let mut game = Orleans::deal(setup, log);
        game.play_on(log);
        game
    }

    fn seats(&self) -> u8 {
        self.seat_count()
    }

    fn stage(&self) -> Stage {
        Stage {
            round: self.round.into(),
            phase: self.phase as u8,
        }
    }

    fn waiting(&self) -> Seats {
        Seat::all(self.seat_count())
            .filter(|seat| self.task(*seat).is_some())
            .collect()
    }

    fn legal(&self, seat: Seat, into: &mut Vec<Command>) {
        self.offer(seat, &mut |command| into.push(command));
    }

    fn allows(&self, seat: Seat, command: &Command) -> bool {
        self.is_legal(seat, *command)
    }

    fn apply(&mut self, seat: Seat, command: &Command, log: &mut Log) {
        self.execute(seat, *command, log);
        self.play_on(log);
    }

    fn irreversible(&self, seat: Seat, command: &Command) -> bool {
        self.reveals(seat, *command)
    }

    fn standing_answer(&self, seat: Seat, orders: &Orders) -> Option<Command> {
        self.ordered_answer(seat, orders)
    }

    fn can_retract(&self, seat: Seat) -> bool {
        self.has_secret_plan(seat)
    }

    fn retract(&mut self, seat: Seat, log: &mut Log) {
        self.retract_plan(seat, log);
    }

    fn outcome(&self) -> Option<Outcome> {
        self.result()
    }

    fn tally(&self, seat: Seat) -> Vec<(&'static str, i32)> {
        self.points_by_source(seat).collect()
    }

    fn view(&self, viewer: Viewer) -> View {
        self.show(viewer)
    }

    fn question(&self, seat: Seat, _: &Names) -> String {
        self.word_question(seat)
    }

    fn label(&self, seat: Seat, command: &Command, _: &Names) -> String {
        self.word_label(seat, *command)
    }

    fn refusal(&self, seat: Seat, command: &Command, _: &Names) -> String {
        self.word_refusal(seat, *command)
    }

    fn tell(version: u32, event: &Event, components: &Components, names: &Names) -> String {
        text::tell(Rulings::of(version), event, components, names)
    }

    fn resample(&mut self, viewer: Viewer, seed: Seed) {
        self.guess(viewer, seed);
    }

    fn reshuffle(&mut self, seed: Seed) {
        self.seed = seed;
    }

    fn project(&mut self, seat: Seat) -> bool {
        self.play_alone(seat)
    }

    fn watches(&self, seat: Seat, names: &Names) -> Vec<Watch> {
        self.word_watches(seat, names)
    }

    fn appraise(&self, seat: Seat) -> f32 {
        self.estimate(seat)
    }

    fn hunch(&self, seat: Seat, command: &Command) -> f32 {
        self.promise(seat, *command)
    }
}
