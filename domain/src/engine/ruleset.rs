//! A ruleset of any type, and the component sets that it plays with.

use std::ops::RangeInclusive;
use std::sync::Arc;

use serde::Serialize;
use serde_json::Value;

use super::position::{Position, Typed};
use super::settings::{OrdersError, SetupError, read_options, read_orders};
use crate::bots::{self, Contest, Strategy};
use crate::canonical::{self, Digest, to_value};
use crate::rules::{
    About, Assumption, ComponentError, ComponentFile, GlossaryEntry, Journal, Ruleset, Seed,
    Setting, Setup,
};
use crate::schema::{self, GameSchemas};

/// One of the games that can be played, with its types erased.
pub struct AnyRuleset {
    pub(crate) about: About,
    pub(crate) schemas: fn() -> GameSchemas,
    options: fn() -> Vec<Setting>,
    orders: fn() -> Vec<Setting>,
    read_options: fn(&Value) -> Result<Value, SetupError>,
    read_orders: fn(&Value) -> Result<Value, OrdersError>,
    load: fn(&'static AnyRuleset, Value) -> Result<ComponentSet, ComponentError>,
}

impl AnyRuleset {
    pub(crate) const fn of<R: Ruleset>() -> AnyRuleset {
        AnyRuleset {
            about: R::ABOUT,
            schemas: schema::of_game::<R>,
            options: R::options,
            orders: R::orders,
            read_options: |json| read_options::<R>(json).map(|options| to_value(&options)),
            read_orders: |json| read_orders::<R>(json).map(|orders| to_value(&orders)),
            load: load::<R>,
        }
    }

    pub fn id(&self) -> &'static str {
        self.about.id
    }

    pub fn name(&self) -> &'static str {
        self.about.name
    }

    pub fn summary(&self) -> &'static str {
        self.about.summary
    }

    pub fn credits(&self) -> &'static str {
        self.about.credits
    }

    /// The rules version that new games use.
    pub fn version(&self) -> u32 {
        self.about.version
    }

    pub fn seats(&self) -> RangeInclusive<u8> {
        self.about.seats.clone()
    }

    pub fn options(&self) -> Vec<Setting> {
        (self.options)()
    }

    pub fn orders(&self) -> Vec<Setting> {
        (self.orders)()
    }

    pub(crate) fn check_seats(&self, seats: u8) -> Result<(), SetupError> {
        if self.seats().contains(&seats) {
            return Ok(());
        }
        Err(SetupError::Seats {
            ruleset: self.name(),
            possible: self.seats(),
            given: seats,
        })
    }

    /// The options with every default filled in.
    pub(crate) fn read_options(&self, json: &Value) -> Result<Value, SetupError> {
        (self.read_options)(json)
    }

    /// The standing orders with every default filled in.
    pub(crate) fn read_orders(&self, json: &Value) -> Result<Value, OrdersError> {
        (self.read_orders)(json)
    }

    /// The text of the component file that is compiled in.
    pub fn component_file(&self) -> &'static str {
        self.about.components
    }

    /// The component set that is compiled in. Each call parses it anew.
    pub fn built_in_components(&'static self) -> ComponentSet {
        let json = serde_json::from_str(self.about.components).expect("built-in JSON parses");
        self.load(json)
            .expect("the harness has checked the built-in components")
    }

    pub(crate) fn load(&'static self, json: Value) -> Result<ComponentSet, ComponentError> {
        (self.load)(self, json)
    }
}

/// A checked component file: the printed values that a game is played with.
#[derive(Clone)]
pub struct ComponentSet(Arc<Loaded>);

struct Loaded {
    ruleset: &'static AnyRuleset,
    json: Value,
    hash: Digest,
    assumed: Vec<Assumption>,
    values: Box<dyn ErasedComponents>,
}

fn load<R: Ruleset>(
    ruleset: &'static AnyRuleset,
    json: Value,
) -> Result<ComponentSet, ComponentError> {
    let file = ComponentFile::<R::Components>::read(&json)?;
    if file.revision == 0 {
        return Err(ComponentError::outside_values(
            "revision",
            "must be 1 or more",
        ));
    }
    if file.ruleset != ruleset.id() {
        return Err(ComponentError::outside_values(
            "ruleset",
            format!("expected `{}`", ruleset.id()),
        ));
    }
    Ok(ComponentSet(Arc::new(Loaded {
        ruleset,
        hash: Digest::of("parvis/components", &[&canonical::bytes(&json)]),
        json,
        assumed: file.assumed,
        values: Box::new(TypedComponents::<R>(Arc::new(file.values))),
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

    /// Explains every card, tile and place of a game with these options.
    ///
    /// # Errors
    /// If the ruleset refuses the options.
    pub fn glossary(&self, options: &Value) -> Result<Vec<GlossaryEntry>, SetupError> {
        self.0.values.glossary(options)
    }

    /// The opening position, with its events still to be taken.
    pub(crate) fn deal(&self, deal: &Deal<'_>) -> Result<Box<dyn Position>, SetupError> {
        self.ruleset().check_seats(deal.seats)?;
        self.0.values.deal(deal)
    }

    /// Plays one game among bots, one strategy per seat.
    ///
    /// # Errors
    /// If the ruleset refuses the options or the number of seats.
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
    fn glossary(&self, options: &Value) -> Result<Vec<GlossaryEntry>, SetupError>;
    fn deal(&self, deal: &Deal<'_>) -> Result<Box<dyn Position>, SetupError>;
    fn simulate(&self, deal: &Deal<'_>, players: &[Strategy]) -> Result<Contest, SetupError>;
}

struct TypedComponents<R: Ruleset>(Arc<R::Components>);

impl<R: Ruleset> TypedComponents<R> {
    fn set_up(&self, deal: &Deal<'_>, journal: &mut Journal<R::Event>) -> Result<R, SetupError> {
        let setup = Setup {
            version: deal.version,
            options: read_options::<R>(deal.options)?,
            components: self.0.clone(),
            seats: deal.seats,
            seed: deal.seed,
        };
        Ok(R::setup(setup, journal))
    }
}

impl<R: Ruleset> ErasedComponents for TypedComponents<R> {
    fn glossary(&self, options: &Value) -> Result<Vec<GlossaryEntry>, SetupError> {
        Ok(R::glossary(&self.0, &read_options::<R>(options)?))
    }

    fn deal(&self, deal: &Deal<'_>) -> Result<Box<dyn Position>, SetupError> {
        let mut journal = Journal::recording();
        Ok(Box::new(Typed {
            state: self.set_up(deal, &mut journal)?,
            components: self.0.clone(),
            journal,
        }))
    }

    fn simulate(&self, deal: &Deal<'_>, players: &[Strategy]) -> Result<Contest, SetupError> {
        let state = self.set_up(deal, &mut Journal::silent())?;
        Ok(bots::contest(state, players, deal.seed))
    }
}
