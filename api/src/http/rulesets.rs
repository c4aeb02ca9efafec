//! The games that can be played, and their components.

use actix_web::get;
use actix_web::web::{Data, Json, Path};
use parvis_domain::internal::{Assumption, ComponentSet, Digest, Setting, Term};
use serde::Serialize;
use serde_json::Value;
use utoipa::ToSchema;
use utoipa_actix_web::service_config::ServiceConfig;

use super::kit::{Answer, Page};
use crate::app::App;
use crate::problem::{Code, Problem};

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
    name: &'static str,
    summary: &'static str,
    /// The designers and publisher of the printed game.
    credits: &'static str,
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
    glossary: Vec<Term>,
}

impl Components {
    pub(super) fn of(set: &ComponentSet, options: &Value) -> Result<Self, Problem> {
        Ok(Self {
            hash: set.hash(),
            file: set.json().clone(),
            assumed: set.assumed().to_vec(),
            glossary: set
                .glossary(options)
                .map_err(|cause| Problem::internal(anyhow::anyhow!(cause)))?,
        })
    }
}

/// List the rulesets
#[utoipa::path(tag = "rulesets", responses(
    (status = 200, description = "Every game that can be played here.", body = Page<Ruleset>),
))]
#[get("/v1/rulesets")]
async fn list_rulesets(app: Data<App>) -> Json<Page<Ruleset>> {
    let describe = |set: &ComponentSet| {
        let title = set.title();
        Ruleset {
            id: title.id(),
            name: title.name(),
            summary: title.summary(),
            credits: title.credits(),
            version: title.version(),
            min_seats: *title.seats().start(),
            max_seats: *title.seats().end(),
            options: title.options(),
            orders: title.orders(),
            assumed: set.assumed().to_vec(),
        }
    };
    Json(Page::whole(
        app.games.library.current().iter().map(describe).collect(),
    ))
}

/// Get a ruleset's components
#[utoipa::path(tag = "rulesets", params(("ruleset", description = "A ruleset's id.", example = "notre-dame")), responses(
    (status = 200, description = "What a new game with the default options is played with.", body = Components),
))]
#[get("/v1/rulesets/{ruleset}/components")]
async fn get_ruleset_components(app: Data<App>, ruleset: Path<String>) -> Answer<Json<Components>> {
    let set = app
        .games
        .library
        .for_ruleset(&ruleset)
        .map_err(|cause| Problem::new(Code::NotFound, cause))?;
    Components::of(set, &Value::Null).map(Json)
}
