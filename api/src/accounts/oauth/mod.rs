//! OAuth 2 for apps that nobody has registered: the authorization code with PKCE, and the device flow.
//!
//! Both end in a grant, which is an API token that carries the app's name. No app has a secret, so that
//! name is only a claim. What a user can rely on is where the code is sent.

mod asking;
mod consent;
mod exchange;

pub(crate) use crate::store::accounts::oauth_codes::Asked;
pub(crate) use asking::{Parameters, Refusal, destination};
pub(crate) use consent::{DEVICE_CODE_SECONDS, POLL_SECONDS};
pub(crate) use exchange::{DEVICE_GRANT, GRANT_SECONDS};
