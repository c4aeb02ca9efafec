//! A ruleset of any type. Its component sets are a part of it: it loads them, and each points back to it.

mod component_set;

use std::ops::RangeInclusive;

use serde_json::Value;

use super::orders::{self, Defaults, OrdersError};
use super::settings::{SetupError, complete_options};
use crate::rules::{About, ComponentError, Ruleset, Setting, Version};
use crate::schema::{self, GameSchemas};
use crate::text::Text;
pub use component_set::ComponentSet;
pub(crate) use component_set::Deal;
use component_set::load;

/// One of the games that can be played, with its types erased.
pub struct AnyRuleset {
    pub(crate) about: About,
    pub(crate) schemas: fn() -> GameSchemas,
    /// The games of each lesson that made the `expert` bot's weights.
    pub lessons: &'static [u32],
    options: fn(u32) -> Vec<Setting>,
    orders: fn() -> Vec<Setting>,
    read_options: fn(u32, &Value) -> Result<Value, SetupError>,
    read_orders: fn(&Value, Defaults) -> Result<Value, OrdersError>,
    load: fn(&'static AnyRuleset, Value) -> Result<ComponentSet, ComponentError>,
}

impl AnyRuleset {
    pub(crate) const fn of<R: Ruleset>() -> AnyRuleset {
        AnyRuleset {
            about: R::ABOUT,
            schemas: schema::of_game::<R>,
            lessons: R::EXPERT.lessons,
            options: R::options,
            orders: R::orders,
            read_options: complete_options::<R>,
            read_orders: orders::complete::<R>,
            load: load::<R>,
        }
    }

    pub fn id(&self) -> &'static str {
        self.about.id
    }

    pub fn name(&self) -> Text {
        self.about.name()
    }

    pub fn summary(&self) -> Text {
        self.about.attribute("summary")
    }

    pub fn credits(&self) -> Text {
        self.about.attribute("credits")
    }

    /// The rules version that new games use.
    pub fn version(&self) -> u32 {
        self.about.newest().number
    }

    /// The format of component file that new games play with. Earlier ones are upgraded to it.
    pub fn component_format(&self) -> u32 {
        *self.about.newest().formats.end()
    }

    pub fn seats(&self) -> RangeInclusive<u8> {
        self.about.seats.clone()
    }

    /// The options of new games.
    pub fn options(&self) -> Vec<Setting> {
        (self.options)(self.version())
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

    /// The options of a game of this rules version, with every default filled in.
    pub(crate) fn read_options(&self, version: u32, json: &Value) -> Result<Value, SetupError> {
        (self.read_options)(version, json)
    }

    /// The standing orders with every default filled in.
    ///
    /// # Errors
    /// If the ruleset has no such order or value.
    pub fn read_orders(&self, json: &Value, defaults: Defaults) -> Result<Value, OrdersError> {
        (self.read_orders)(json, defaults)
    }

    /// The text of the component file that is compiled in for new games.
    pub fn component_file(&self) -> &'static str {
        self.about.newest().components
    }

    /// The component set that is compiled in for new games. Each call parses it anew.
    pub fn built_in_components(&'static self) -> ComponentSet {
        self.load_built_in(self.about.newest())
    }

    /// The component set that is compiled in for a rules version, if there is such a version.
    pub fn built_in_components_of(&'static self, version: u32) -> Option<ComponentSet> {
        Some(self.load_built_in(self.about.version(version)?))
    }

    fn load_built_in(&'static self, version: &Version) -> ComponentSet {
        let json = serde_json::from_str(version.components).expect("built-in JSON parses");
        self.load(json)
            .expect("the harness has checked the built-in components")
    }

    pub(crate) fn load(&'static self, json: Value) -> Result<ComponentSet, ComponentError> {
        (self.load)(self, json)
    }
}
