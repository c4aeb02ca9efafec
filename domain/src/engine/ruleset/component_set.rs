//! A checked component file of any ruleset, and the games that are dealt from it.

use std::sync::Arc;

use serde::Serialize;
use serde_json::Value;

use super::AnyRuleset;
use crate::bots::{self, Contest, Lesson, Strategy};
use crate::canonical::{Digest, to_value};
use crate::engine::position::Position;
use crate::engine::settings::{SetupError, read_options};
use crate::engine::typed::Typed;
use crate::rules::{
    Assumption, ComponentError, ComponentFile, GlossaryEntry, Journal, Outcome, Ruleset, Seed,
    Setting, Setup, Version, format_of,
};

/// A checked component file: the printed values that a game is played with.
///
/// One set serves every rules version that plays with its format. Its JSON and hash are those of
/// the file as it was written, however a version upgrades it.
#[derive(Clone)]
pub struct ComponentSet(Arc<Loaded>);

struct Loaded {
    ruleset: &'static AnyRuleset,
    json: Value,
    hash: Digest,
    format: u32,
    assumed: Vec<Assumption>,
    values: Box<dyn ErasedComponents>,
}

pub(super) fn load<R: Ruleset>(
    ruleset: &'static AnyRuleset,
    json: Value,
) -> Result<ComponentSet, ComponentError> {
    let format = format_of(&json)?;
    let plays_with_it = |version: &&Version| version.formats.contains(&format);
    let Some(earliest) = R::ABOUT.versions.iter().find(plays_with_it) else {
        let newest = ruleset.component_format();
        let cause = format!("this program reads formats 1 to {newest}, not {format}");
        return Err(ComponentError::outside_values("format", cause));
    };
    // The earliest version alone decides whether the file is sound. Games of that version are
    // stored with it, and must open even if a later version cannot use it.
    let file = ComponentFile::<R::Components>::read(&json, earliest)?;
    if file.ruleset != ruleset.id() {
        return Err(ComponentError::outside_values(
            "ruleset",
            format!("expected `{}`", ruleset.id()),
        ));
    }
    let first = Arc::new(file.values);
    let read_for = |version: &Version| match version.formats.clone().into_inner() {
        _ if version.number == earliest.number => Ok(first.clone()),
        (oldest, own) if !version.formats.contains(&format) => {
            let cause = format!("that version reads formats {oldest} to {own}, not {format}");
            Err(ComponentError::outside_values("format", cause))
        }
        _ => ComponentFile::read(&json, version).map(|file| Arc::new(file.values)),
    };
    let by_version = R::ABOUT.versions.iter().map(read_for).collect();
    Ok(ComponentSet(Arc::new(Loaded {
        ruleset,
        format,
        hash: Digest::of_components(&json),
        json,
        assumed: file.assumed,
        values: Box::new(TypedComponents::<R> { by_version }),
    })))
}

impl ComponentSet {
    pub fn ruleset(&self) -> &'static AnyRuleset {
        self.0.ruleset
    }

    pub fn json(&self) -> &Value {
        &self.0.json
    }

    /// What a game's first entry calls this set.
    pub fn hash(&self) -> Digest {
        self.0.hash
    }

    pub fn assumed(&self) -> &[Assumption] {
        &self.0.assumed
    }

    /// The format that the file was written in. If it is below the ruleset's
    /// [`component_format`](AnyRuleset::component_format), new games play with an upgrade of it.
    pub fn format(&self) -> u32 {
        self.0.format
    }

    /// Checks that games of this rules version can be played with the set.
    ///
    /// # Errors
    /// If there is no such version, or it cannot use the file.
    pub fn check_version(&self, version: u32) -> Result<(), SetupError> {
        self.0.values.check_version(version)
    }

    /// Explains every card, tile and place of a game of this rules version with these options.
    ///
    /// # Errors
    /// If that version refuses the set or the options.
    pub fn glossary(
        &self,
        version: u32,
        options: &Value,
    ) -> Result<Vec<GlossaryEntry>, SetupError> {
        self.0.values.glossary(version, options)
    }

    /// The opening position, with its events still to be taken.
    pub(crate) fn deal(&self, deal: &Deal<'_>) -> Result<Box<dyn Position>, SetupError> {
        self.ruleset().check_seats(deal.seats)?;
        self.0.values.deal(deal)
    }

    /// Plays one game among bots under the newest rules, one strategy per seat.
    ///
    /// # Errors
    /// If the ruleset refuses the set, the options or the number of seats.
    pub fn simulate(
        &self,
        options: &Value,
        players: &[Strategy],
        seed: &str,
    ) -> Result<Contest, SetupError> {
        let seats = u8::try_from(players.len()).unwrap_or(u8::MAX);
        self.ruleset().check_seats(seats)?;
        let deal = Deal {
            version: self.ruleset().version(),
            options,
            seats,
            seed: Seed::from_text(seed),
        };
        self.0.values.simulate(&deal, players)
    }

    /// Gives the `expert` bot a lesson of self-play under the newest rules, at every seat count and
    /// with every option. Returns the new weights, and tells `report` how each game ended.
    ///
    /// # Errors
    /// If the newest rules cannot use the set.
    pub fn train(
        &self,
        lesson: Lesson<'_>,
        report: &mut dyn FnMut(&Outcome),
    ) -> Result<Vec<u8>, SetupError> {
        self.check_version(self.ruleset().version())?;
        Ok(self.0.values.train(lesson, report))
    }
}

impl Serialize for ComponentSet {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.json().serialize(serializer)
    }
}

/// [`Setup`], with the options as JSON.
pub(crate) struct Deal<'a> {
    pub(crate) version: u32,
    pub(crate) options: &'a Value,
    pub(crate) seats: u8,
    pub(crate) seed: Seed,
}

/// A ruleset's components, with their type erased.
trait ErasedComponents: Send + Sync {
    fn check_version(&self, version: u32) -> Result<(), SetupError>;
    fn glossary(&self, version: u32, options: &Value) -> Result<Vec<GlossaryEntry>, SetupError>;
    fn deal(&self, deal: &Deal<'_>) -> Result<Box<dyn Position>, SetupError>;
    fn simulate(&self, deal: &Deal<'_>, players: &[Strategy]) -> Result<Contest, SetupError>;
    fn train(&self, lesson: Lesson<'_>, report: &mut dyn FnMut(&Outcome)) -> Vec<u8>;
}

struct TypedComponents<R: Ruleset> {
    /// The file as each rules version reads it, oldest first.
    by_version: Vec<Result<Arc<R::Components>, ComponentError>>,
}

impl<R: Ruleset> TypedComponents<R> {
    fn under(&self, version: u32) -> Result<&Arc<R::Components>, SetupError> {
        let mut readings = R::ABOUT.versions.iter().zip(&self.by_version);
        let found = readings.find(|(known, _)| known.number == version);
        let (_, reading) = found.ok_or_else(|| SetupError::Version {
            ruleset: R::ABOUT.name(),
            version,
        })?;
        reading.as_ref().map_err(|cause| SetupError::Components {
            ruleset: R::ABOUT.name(),
            version,
            cause: cause.clone(),
        })
    }

    fn set_up(&self, deal: &Deal<'_>, journal: &mut Journal<R::Event>) -> Result<R, SetupError> {
        let setup = Setup {
            version: deal.version,
            components: self.under(deal.version)?.clone(),
            options: read_options::<R>(deal.version, deal.options)?,
            seats: deal.seats,
            seed: deal.seed,
        };
        Ok(R::setup(setup, journal))
    }

    /// A game to train on. Four seats are the commonest, as in play.
    fn practice_game(&self, settings: &[Setting], seed: Seed) -> R {
        let stream = &mut seed.stream("terms", &[]);
        let (fewest, most) = R::ABOUT.seats.into_inner();
        let seats = match stream.below(2) {
            0 => 4.clamp(fewest, most),
            _ => fewest + stream.below(usize::from(most - fewest) + 1) as u8,
        };
        let mut pick =
            |one: &Setting| to_value(&one.choices[stream.below(one.choices.len())].value);
        // Options that do not go together are drawn again.
        loop {
            let deal = Deal {
                version: R::ABOUT.newest().number,
                options: &settings.iter().map(|one| (one.name, pick(one))).collect(),
                seats,
                seed,
            };
            if let Ok(game) = self.set_up(&deal, &mut Journal::silent()) {
                return game;
            }
        }
    }
}

impl<R: Ruleset> ErasedComponents for TypedComponents<R> {
    fn check_version(&self, version: u32) -> Result<(), SetupError> {
        self.under(version).map(drop)
    }

    fn glossary(&self, version: u32, options: &Value) -> Result<Vec<GlossaryEntry>, SetupError> {
        let components = self.under(version)?;
        Ok(R::glossary(
            version,
            components,
            &read_options::<R>(version, options)?,
        ))
    }

    fn deal(&self, deal: &Deal<'_>) -> Result<Box<dyn Position>, SetupError> {
        let mut journal = Journal::recording();
        Ok(Box::new(Typed {
            state: self.set_up(deal, &mut journal)?,
            version: deal.version,
            components: self.under(deal.version)?.clone(),
            journal,
            answers: Vec::new(),
        }))
    }

    fn simulate(&self, deal: &Deal<'_>, players: &[Strategy]) -> Result<Contest, SetupError> {
        let state = self.set_up(deal, &mut Journal::silent())?;
        Ok(bots::contest(state, players, deal.seed))
    }

    fn train(&self, lesson: Lesson<'_>, report: &mut dyn FnMut(&Outcome)) -> Vec<u8> {
        let settings = R::options(R::ABOUT.newest().number);
        bots::training::train(lesson, |seed| self.practice_game(&settings, seed), report)
    }
}
