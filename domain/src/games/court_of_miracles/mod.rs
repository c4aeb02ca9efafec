//! The Court of Miracles: rogues placed face down contest five neighbourhoods of Paris.
//!
//! `docs/games/court-of-miracles.md` lists the rulings (CM-R1 and on) and the stand-in values.

mod command;
mod components;
mod deck;
mod event;
mod judgement;
mod knowledge;
mod legal;
mod orders;
mod pieces;
mod plans;
mod plots;
mod recap;
mod resample;
mod rogues;
mod standoff;
mod state;
#[cfg(test)]
mod tests;
mod text;
mod turn;
mod view;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use self::command::Command;
use self::components::Components;
use self::event::Event;
use self::orders::Orders;
pub(crate) use self::state::CourtOfMiracles;
use self::state::Log;
use self::view::View;
use crate::rules::{
    About, Journal, Names, Outcome, Ruleset, Search, Seat, Seats, Seed, Setting, Setup, Stage,
    Term, Version, Viewer, Watch,
};

/// The Court of Miracles has no options.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Options {}

impl Ruleset for CourtOfMiracles {
    const ABOUT: About = About {
        id: "court-of-miracles",
        name: "The Court of Miracles",
        summary: "Bluff with face-down rogues for the neighbourhoods of Paris; six renown wins. \
                  The spots, the King's track, all plot cards, the bag's mix and four rogues' \
                  strengths are our own stand-ins, not the published values.",
        credits: "Vincent Brugeas and Guilhem Gautrand; Lumberjacks Studio, 2019",
        versions: &[Version {
            number: 1,
            components: include_str!("../../../data/court-of-miracles.v1.json"),
            formats: 1..=1,
        }],
        seats: 2..=5,
        phases: &["turns"],
    };

    const SEARCH: Search = Search {
        commands: 2000,
        rounds: 2,
        candidates: 6,
    };

    type Options = Options;
    type Orders = Orders;
    type Components = Components;
    type Command = Command;
    type Event = Event;
    type View = View;

    fn options(_version: u32) -> Vec<Setting> {
        Vec::new()
    }

    fn orders() -> Vec<Setting> {
        orders::settings()
    }

    fn glossary(_version: u32, components: &Components, _options: &Options) -> Vec<Term> {
        text::glossary(components)
    }

    fn setup(setup: Setup<Self>, journal: &mut Log) -> Self {
        Self::deal(setup, journal)
    }

    fn seats(&self) -> u8 {
        self.seats
    }

    fn stage(&self) -> Stage {
        let round = u32::from(self.turn.number) / u32::from(self.seats) + 1;
        Stage { round, phase: 0 }
    }

    fn waiting(&self) -> Seats {
        self.decider().map_or(Seats::NONE, Seats::only)
    }

    fn legal(&self, seat: Seat, into: &mut Vec<Command>) {
        if self.decider() == Some(seat) {
            self.each_legal(&mut |command| into.push(command));
        }
    }

    fn allows(&self, seat: Seat, command: &Command) -> bool {
        let mut is_listed = false;
        self.each_legal(&mut |legal| is_listed |= legal == *command);
        is_listed && self.decider() == Some(seat)
    }

    fn apply(&mut self, _seat: Seat, command: &Command, journal: &mut Log) {
        self.play(*command, journal);
    }

    fn irreversible(&self, _seat: Seat, command: &Command) -> bool {
        let mut trial = self.clone();
        trial.play(*command, &mut Journal::silent());
        trial.disclosures != self.disclosures
    }

    fn standing_answer(&self, seat: Seat, orders: &Orders) -> Option<Command> {
        self.answer(seat, *orders)
    }

    fn outcome(&self) -> Option<Outcome> {
        self.is_over().then(|| self.ranking())
    }

    fn tally(&self, seat: Seat) -> Vec<(&'static str, i32)> {
        vec![
            ("neighbourhoods", self.controlled(seat).into()),
            ("renown_square", self.lines_held(seat).into()),
        ]
    }

    fn view(&self, viewer: Viewer) -> View {
        self.seen_by(viewer)
    }

    fn question(&self, seat: Seat, names: &Names) -> String {
        self.ask(seat, names)
    }

    fn label(&self, seat: Seat, command: &Command, names: &Names) -> String {
        self.describe(seat, *command, names)
    }

    fn refusal(&self, seat: Seat, command: &Command, names: &Names) -> String {
        self.refuse(seat, *command, names)
    }

    fn tell(_version: u32, event: &Event, components: &Components, names: &Names) -> String {
        text::tell(event, components, names)
    }

    fn resample(&mut self, viewer: Viewer, seed: Seed) {
        self.redeal(viewer, seed);
    }

    /// The deck and the bag have no order: each draw is made from the seed when it happens.
    fn reshuffle(&mut self, seed: Seed) {
        self.seed = seed;
    }

    fn project(&mut self, seat: Seat) -> bool {
        self.skip_to(seat)
    }

    fn watches(&self, seat: Seat, names: &Names) -> Vec<Watch> {
        self.watches_of(seat, names)
    }

    fn appraise(&self, seat: Seat) -> f32 {
        self.prospects(seat)
    }

    fn hunch(&self, seat: Seat, command: &Command) -> f32 {
        self.appeal(seat, *command)
    }
}
