//! The games that can be played, and their components.

use actix_web::get;
use actix_web::web::{Data, Json, Path, Query};
use parvis_domain::internal::canonical::Digest;
use parvis_domain::internal::catalog;
use parvis_domain::internal::engine::{AnyRuleset, ComponentSet, SetupError};
use parvis_domain::internal::forms;
use parvis_domain::internal::rules::{Assumption, GlossaryEntry, Setting};
use parvis_domain::internal::text::{Text, ToText};
use parvis_domain::text;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use utoipa::{IntoParams, ToSchema};
use utoipa_actix_web::service_config::ServiceConfig;

use super::kit::{Answer, Page};
use crate::app::App;
use crate::http::problem::Problem;
use crate::platform::error::Code;
use crate::play::ComponentSource;

pub(super) fn routes(config: &mut ServiceConfig) {
    config
        .service(list_rulesets)
        .service(get_ruleset_components);
}

/// A game that can be played here.
#[derive(Serialize, ToSchema)]
struct Ruleset {
    #[schema(example = "notre-dame")]
    id: &'static str,
    #[schema(value_type = String)]
    name: Text,
    #[schema(value_type = String)]
    summary: Text,
    /// The designers and publisher of the printed game.
    #[schema(value_type = String)]
    credits: Text,
    /// The rules version that new games use.
    version: u32,
    min_seats: u8,
    max_seats: u8,
    options: Vec<Setting>,
    /// The standing orders that a seat can give.
    orders: Vec<Setting>,
    /// The component values that are stand-ins, because the printed ones are not known.
    assumed: Vec<Assumption>,
}

/// The printed values that a game is played with, and what its cards and tiles do.
#[derive(Serialize, ToSchema)]
pub(super) struct Components {
    hash: Digest,
    /// The component file. Its layout is the ruleset's own.
    #[schema(value_type = HashMap<String, Value>)]
    file: Value,
    assumed: Vec<Assumption>,
    glossary: Vec<GlossaryEntry>,
    source: ComponentSource,
    /// How many stand-ins remain: for a game, or with `options`, those that are in play.
    stand_ins: usize,
}

impl Components {
    pub(super) fn of(
        set: &ComponentSet,
        source: ComponentSource,
        version: u32,
        options: &Value,
    ) -> Result<Self, SetupError> {
        Ok(Self {
            hash: set.hash(),
            file: set.json().clone(),
            assumed: set.assumed().to_vec(),
            glossary: set.glossary(version, options)?,
            source,
            stand_ins: forms::stand_ins(set, Some(options).filter(|given| !given.is_null())),
        })
    }

    pub(super) fn of_new_tables(set: &ComponentSet, source: ComponentSource) -> Answer<Self> {
        Self::of(set, source, set.ruleset().version(), &Value::Null).map_err(Problem::internal)
    }
}

pub(super) fn ruleset_in_path(id: &str) -> Answer<&'static AnyRuleset> {
    catalog::find(id).map_err(|cause| Problem::new(Code::NotFound, cause.to_text()))
}

/// List the rulesets
#[utoipa::path(tag = "rulesets", responses(
    (status = 200, description = "Every game that can be played here.", body = Page<Ruleset>),
))]
#[get("/v1/rulesets")]
async fn list_rulesets(app: Data<App>) -> Answer<Json<Page<Ruleset>>> {
    let describe = |set: &ComponentSet| {
        let ruleset = set.ruleset();
        Ruleset {
            id: ruleset.id(),
            name: ruleset.name(),
            summary: ruleset.summary(),
            credits: ruleset.credits(),
            version: ruleset.version(),
            min_seats: *ruleset.seats().start(),
            max_seats: *ruleset.seats().end(),
            options: ruleset.options(),
            orders: ruleset.orders(),
            assumed: set.assumed().to_vec(),
        }
    };
    let sets = app.games.library().of_server().await?;
    Ok(Json(Page::whole(sets.iter().map(describe).collect())))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct OptionsQuery {
    /// A JSON object, as the `options` of a new game. The glossary is then that variant's.
    #[param(example = "{}")]
    options: Option<String>,
}

impl OptionsQuery {
    fn read(&self) -> Result<Value, Problem> {
        match self.options.as_deref().unwrap_or_default().trim() {
            "" => Ok(Value::Null),
            json => serde_json::from_str(json).map_err(|cause| {
                let detail = text!("api-options-not-json", cause = cause.to_string());
                Problem::new(Code::InvalidQuery, detail)
            }),
        }
    }
}

/// Get a ruleset's components
#[utoipa::path(tag = "rulesets", params(("ruleset", description = "A ruleset's id.", example = "notre-dame"), OptionsQuery), responses(
    (status = 200, description = "What a new game with these options is played with, unless its club has a set of its own.", body = Components),
))]
#[get("/v1/rulesets/{ruleset}/components")]
async fn get_ruleset_components(
    app: Data<App>,
    ruleset: Path<String>,
    query: Query<OptionsQuery>,
) -> Answer<Json<Components>> {
    let ruleset = ruleset_in_path(&ruleset)?;
    let (set, source) = app.games.library().for_new_table(ruleset, None).await?;
    Components::of(&set, source, ruleset.version(), &query.read()?)
        .map(Json)
        .map_err(|cause| Problem::new(Code::InvalidQuery, cause.to_text()))
}
