//! Users, what proves who they are, and the keys that sign it.

pub(crate) mod api_tokens;
pub(crate) mod keys;
pub(crate) mod logins;
pub(crate) mod oauth_codes;
pub(crate) mod registration_codes;
pub(crate) mod users;
