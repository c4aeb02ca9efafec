//! A type for each kind of id, so that swapping two of them does not compile.

pub(crate) use parvis_domain::internal::ids::{ClubId, GameId, TournamentId, UserId};

/// Declares ids that are plain UUIDs in JSON, in the OpenAPI document and in the database. They take
/// no doc comments, since those would become part of their schemas.
macro_rules! ids {
    ($($name:ident,)*) => {
        /// The schemas that the OpenAPI document spells out in place, as it would a `Uuid`.
        pub(crate) const SCHEMA_NAMES: &[&str] = &["ClubId", "GameId", "TournamentId", "UserId", $(stringify!($name),)*];
        $(
            #[derive(
                Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize,
                serde::Deserialize, utoipa::ToSchema, postgres_types::ToSql, postgres_types::FromSql,
            )]
            #[serde(transparent)]
            #[postgres(transparent)]
            pub(crate) struct $name(pub(crate) uuid::Uuid);

            impl std::fmt::Display for $name {
                fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                    self.0.fmt(f)
                }
            }
        )*
    };
}

ids! {
    // One entering of the password, which its refresh tokens prolong.
    LoginId,
    ApiTokenId,
    WebhookId,
    // One notice on its way to one webhook.
    DeliveryId,
    // A browser or Telegram chat that gets notices.
    SubscriptionId,
    ClubFeedId,
    RegistrationCodeId,
}
