//! OAuth 2: what an app calls, what the consent page calls, and a user's grants.

mod consent;
mod grants;
mod protocol;

use utoipa_actix_web::service_config::ServiceConfig;

pub(super) use grants::OauthGrant;
pub(super) use protocol::endpoints;

pub(super) fn routes(config: &mut ServiceConfig) {
    config.configure(consent::routes);
    config.configure(grants::routes);
}
