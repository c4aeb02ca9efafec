//! Notre Dame, by Stefan Feld. `docs/games/notre-dame.md` lists the rulings that comments cite.

mod actions;
mod carriage;
mod command;
mod components;
mod decisions;
mod draft;
mod event;
mod gains;
mod hidden;
mod judgement;
mod persons;
mod pieces;
mod plague;
mod plans;
mod player;
mod round;
mod settings;
mod state;
#[cfg(test)]
mod tests;
mod text;
mod view;

pub(crate) use state::NotreDame;

use self::command::Command;
use self::components::Components;
use self::event::Event;
use self::settings::{Options, Orders};
use self::state::{Log, Phase};
use self::view::View;
use crate::rules::{
    About, Names, OptionConflict, Outcome, Ruleset, Search, Seat, Seats, Seed, Setting, Setup,
    Stage, Term, Version, Viewer, Watch,
};

impl Ruleset for NotreDame {
    const ABOUT: About = About {
        id: "notre-dame",
        name: "Notre Dame",
        summary: "Draft action cards to build up a borough of medieval Paris, and win the most \
                  prestige in nine rounds while keeping the rats at bay.",
        credits: "Designed by Stefan Feld, published by alea.",
        versions: &[Version {
            number: 1,
            components: include_str!("../../../data/notre-dame.v1.json"),
            formats: 1..=1,
        }],
        seats: 2..=5,
        phases: &["draft", "actions", "hire", "plague"],
    };

    const SEARCH: Search = judgement::SEARCH;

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

    fn glossary(_version: u32, components: &Components, options: &Options) -> Vec<Term> {
        text::glossary(components, *options)
    }

    fn setup(setup: Setup<Self>, log: &mut Log) -> Self {
        NotreDame::new(setup, log)
    }

    fn seats(&self) -> u8 {
        self.seats
    }

    fn stage(&self) -> Stage {
        Stage {
            round: self.round.into(),
            phase: (self.phase as u8).min(Phase::Plague as u8),
        }
    }

    fn waiting(&self) -> Seats {
        match self.phase {
            Phase::Draft => Seat::all(self.seats)
                .filter(|seat| self.must_pick(*seat))
                .collect(),
            Phase::Actions | Phase::Hire if self.decision.is_some() => Seats::only(self.on_turn()),
            _ => self.stricken,
        }
    }

    fn legal(&self, seat: Seat, into: &mut Vec<Command>) {
        self.each_legal(seat, |command| into.push(command));
    }

    fn allows(&self, seat: Seat, command: &Command) -> bool {
        let mut found = false;
        self.each_legal(seat, |legal| found |= legal == *command);
        found
    }

    fn apply(&mut self, seat: Seat, command: &Command, log: &mut Log) {
        if self.play_within_round(seat, *command, log) {
            self.end_round(log);
        }
    }

    fn irreversible(&self, seat: Seat, command: &Command) -> bool {
        self.shows_something_hidden(seat, *command)
    }

    fn standing_answer(&self, seat: Seat, orders: &Orders) -> Option<Command> {
        self.answer_by_orders(seat, *orders)
    }

    fn can_retract(&self, seat: Seat) -> bool {
        self.can_retract_pick(seat)
    }

    fn retract(&mut self, seat: Seat, log: &mut Log) {
        self.retract_pick(seat, log);
    }

    fn outcome(&self) -> Option<Outcome> {
        (self.phase == Phase::Ended).then(|| self.standings())
    }

    fn tally(&self, seat: Seat) -> Vec<(&'static str, i32)> {
        self.player(seat).tally()
    }

    fn tallies_are_open(&self) -> bool {
        self.options.open_scores
    }

    fn view(&self, viewer: Viewer) -> View {
        self.view_for(viewer)
    }

    fn question(&self, seat: Seat, names: &Names) -> String {
        text::question(self, seat, names)
    }

    fn label(&self, seat: Seat, command: &Command, names: &Names) -> String {
        text::label(self, seat, *command, names)
    }

    fn refusal(&self, seat: Seat, command: &Command, names: &Names) -> String {
        text::refusal(self, seat, *command, names)
    }

    fn tell(_version: u32, event: &Event, components: &Components, names: &Names) -> String {
        text::tell(event, components, names)
    }

    fn resample(&mut self, viewer: Viewer, seed: Seed) {
        self.guess_hidden(viewer, seed);
    }

    fn reshuffle(&mut self, seed: Seed) {
        self.reshuffle_unseen(seed);
    }

    fn project(&mut self, seat: Seat) -> bool {
        self.skip_to_turn_of(seat)
    }

    fn watches(&self, seat: Seat, names: &Names) -> Vec<Watch> {
        self.rivals_to_watch(seat, names)
    }

    fn appraise(&self, seat: Seat) -> f32 {
        self.expected_score(seat)
    }

    fn hunch(&self, seat: Seat, command: &Command) -> f32 {
        self.promise(seat, *command)
    }
}
