//! The public keys, for checking tokens, receipts and records.

use actix_web::get;
use actix_web::web::{Data, Json};
use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;
use jiff::Timestamp;
use serde::Serialize;
use utoipa::ToSchema;
use utoipa_actix_web::service_config::ServiceConfig;

use super::kit::Answer;
use crate::app::App;
use crate::keys::KeyPurpose;

pub(super) fn routes(config: &mut ServiceConfig) {
    config.service(get_keys);
}

/// A JSON Web Key Set (RFC 7517).
#[derive(Serialize, ToSchema)]
struct KeySet {
    keys: Vec<PublicKey>,
}

/// An Ed25519 public key (RFC 8037).
#[derive(Serialize, ToSchema)]
struct PublicKey {
    #[schema(example = "OKP")]
    kty: &'static str,
    #[schema(example = "Ed25519")]
    crv: &'static str,
    #[schema(example = "EdDSA")]
    alg: &'static str,
    #[schema(example = "sig")]
    r#use: &'static str,
    /// The key's RFC 7638 thumbprint.
    kid: String,
    /// The key, in base64url.
    x: String,
    purpose: KeyPurpose,
    created_at: Timestamp,
    /// When the server stopped signing with it.
    #[schema(required)]
    retired_at: Option<Timestamp>,
    /// When the operator declared that its private half had leaked; absent otherwise. Accept no
    /// token that it signed. Its receipts still verify, but anybody may have made them.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    revoked_at: Option<Timestamp>,
}

/// List the server's public keys
///
/// Retired and revoked keys stay in the list for good, so that old receipts can always be checked.
#[utoipa::path(tag = "server", responses(
    (status = 200, description = "Every key, newest first.", body = KeySet),
    (status = 503, description = "`database_unavailable`: The database does not answer."),
))]
#[get("/.well-known/jwks.json")]
async fn get_keys(app: Data<App>) -> Answer<Json<KeySet>> {
    let keys = app.keys.all().await?.into_iter().map(|key| PublicKey {
        kty: "OKP",
        crv: "Ed25519",
        alg: "EdDSA",
        r#use: "sig",
        kid: key.kid,
        x: BASE64_URL_SAFE_NO_PAD.encode(key.public_key),
        purpose: key.purpose,
        created_at: key.created_at,
        retired_at: key.retired_at,
        revoked_at: key.revoked_at,
    });
    Ok(Json(KeySet {
        keys: keys.collect(),
    }))
}
