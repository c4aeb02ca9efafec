//! A ruleset of any type, and the component sets that it plays with.

use std::ops::RangeInclusive;
use std::sync::Arc;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::Position;
use super::position::Typed;
use crate::bots::{self, Contest, Strategy};
use crate::canonical::{self, Digest, to_value};
use crate::document::{self, Limits};
use crate::games::TITLES;
use crate::rules::{
    About, Assumption, ComponentFile, Journal, Ruleset, Seed, Setting, Setup, Term,
};
use crate::schema::{self, GameSchemas};

/// One of the games that can be played.
pub struct Title {
    pub(crate) about: About,
    pub(crate) schemas: fn() -> GameSchemas,
    options: fn() -> Vec<Setting>,
    orders: fn() -> Vec<Setting>,
    read_options: fn(&Value) -> Result<Value, String>,
    read_orders: fn(&Value) -> Result<Value, String>,
    load: fn(&'static Title, Value) -> Result<ComponentSet, String>,
}

impl Title {
    pub(crate) const fn of<R: Ruleset>() -> Title {
        Title {
            about: R::ABOUT,
            schemas: schema::of_game::<R>,
            options: R::options,
            orders: R::orders,
            read_options: |json| read_options::<R>(json).map(|options| to_value(&options)),
            read_orders: |json| read::<R::Orders>(json).map(|orders| to_value(&orders)),
            load: load::<R>,
        }
    }

    pub fn all() -> &'static [Title] {
        TITLES
    }

    /// Finds a title by its id, whatever the letter case and surrounding spaces.
    pub fn find(id: &str) -> Result<&'static Title, String> {
        let found = TITLES
            .iter()
            .find(|title| title.id().eq_ignore_ascii_case(id.trim()));
        found.ok_or_else(|| {
            let known: Vec<_> = TITLES.iter().map(Title::id).collect();
            format!(
                "There is no ruleset `{id}`; choose one of {}.",
                known.join(", ")
            )
        })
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

    pub(crate) fn check_seats(&self, seats: u8) -> Result<(), String> {
        let (fewest, most) = self.seats().into_inner();
        if self.seats().contains(&seats) {
            return Ok(());
        }
        Err(format!(
            "{} takes {fewest} to {most} seats, not {seats}.",
            self.name()
        ))
    }

    /// The options with every default filled in.
    pub(crate) fn read_options(&self, json: &Value) -> Result<Value, String> {
        (self.read_options)(json)
    }

    /// The standing orders with every default filled in.
    pub(crate) fn read_orders(&self, json: &Value) -> Result<Value, String> {
        (self.read_orders)(json).map_err(|cause| format!("Wrong standing orders: {cause}."))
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

    pub(crate) fn load(&'static self, json: Value) -> Result<ComponentSet, String> {
        (self.load)(self, json)
    }
}

/// Reads a struct of settings; null stands for all defaults.
fn read<T: DeserializeOwned + Default>(json: &Value) -> Result<T, String> {
    match json {
        Value::Null => Ok(T::default()),
        Value::Object(_) => serde_path_to_error::deserialize(json).map_err(|e| e.to_string()),
        _ => Err("expected an object".to_owned()),
    }
}

fn read_options<R: Ruleset>(json: &Value) -> Result<R::Options, String> {
    let options =
        read(json).map_err(|cause| format!("Wrong options for {}: {cause}.", R::ABOUT.name))?;
    R::check_options(&options)?;
    Ok(options)
}

/// A checked component file: the printed values that a game is played with.
#[derive(Clone)]
pub struct ComponentSet(Arc<Loaded>);

struct Loaded {
    title: &'static Title,
    json: Value,
    hash: Digest,
    assumed: Vec<Assumption>,
    kit: Box<dyn Kit>,
}

fn load<R: Ruleset>(title: &'static Title, json: Value) -> Result<ComponentSet, String> {
    let file = ComponentFile::<R::Components>::read(&json).map_err(|flaw| flaw.to_string())?;
    if file.revision == 0 {
        return Err("revision: must be 1 or more".to_owned());
    }
    if file.ruleset != title.id() {
        return Err(format!("ruleset: expected `{}`", title.id()));
    }
    Ok(ComponentSet(Arc::new(Loaded {
        title,
        hash: Digest::of("parvis/components", &[&canonical::bytes(&json)]),
        json,
        assumed: file.assumed,
        kit: Box::new(TypedKit::<R>(Arc::new(file.values))),
    })))
}

impl ComponentSet {
    /// The size of the largest component file.
    pub const MOST_BYTES: usize = 512 << 10;

    /// [`read`](Self::read), from a file as an editor may have saved it.
    pub fn from_file(file: &[u8]) -> Result<ComponentSet, String> {
        let limits = Limits {
            bytes: ComponentSet::MOST_BYTES,
            containers: 4000,
        };
        ComponentSet::read(document::read(file, limits)?.into())
    }

    /// Checks a component file. The error names the key and the cause.
    pub fn read(json: Value) -> Result<ComponentSet, String> {
        let id = json.get("ruleset").and_then(Value::as_str);
        let id = id.ok_or("ruleset: missing; it names the game that the file is for")?;
        Title::find(id)
            .map_err(|cause| format!("ruleset: {cause}"))?
            .load(json)
    }

    pub fn title(&self) -> &'static Title {
        self.0.title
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
    pub fn glossary(&self, options: &Value) -> Result<Vec<Term>, String> {
        self.0.kit.glossary(options)
    }

    /// The opening position, with its events still to be taken.
    pub(crate) fn deal(&self, deal: &Deal<'_>) -> Result<Box<dyn Position>, String> {
        self.title().check_seats(deal.seats)?;
        self.0.kit.deal(deal)
    }

    /// Plays one game among bots, one strategy per seat.
    pub fn simulate(
        &self,
        options: &Value,
        players: &[Strategy],
        seed: &str,
    ) -> Result<Contest, String> {
        let seats = u8::try_from(players.len()).unwrap_or(u8::MAX);
        self.title().check_seats(seats)?;
        let deal = Deal {
            version: self.title().version(),
            options,
            seats,
            seed: Seed::from_text(seed),
        };
        self.0.kit.simulate(&deal, players)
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

trait Kit: Send + Sync {
    fn glossary(&self, options: &Value) -> Result<Vec<Term>, String>;
    fn deal(&self, deal: &Deal<'_>) -> Result<Box<dyn Position>, String>;
    fn simulate(&self, deal: &Deal<'_>, players: &[Strategy]) -> Result<Contest, String>;
}

struct TypedKit<R: Ruleset>(Arc<R::Components>);

impl<R: Ruleset> TypedKit<R> {
    fn set_up(&self, deal: &Deal<'_>, journal: &mut Journal<R::Event>) -> Result<R, String> {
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

impl<R: Ruleset> Kit for TypedKit<R> {
    fn glossary(&self, options: &Value) -> Result<Vec<Term>, String> {
        Ok(R::glossary(&self.0, &read_options::<R>(options)?))
    }

    fn deal(&self, deal: &Deal<'_>) -> Result<Box<dyn Position>, String> {
        let mut journal = Journal::recording();
        Ok(Box::new(Typed {
            state: self.set_up(deal, &mut journal)?,
            components: self.0.clone(),
            journal,
        }))
    }

    fn simulate(&self, deal: &Deal<'_>, players: &[Strategy]) -> Result<Contest, String> {
        let state = self.set_up(deal, &mut Journal::silent())?;
        Ok(bots::contest(state, players, deal.seed))
    }
}
