//! The ids of clubs, games, tournaments and users: UUIDs that cannot be mistaken for each other.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use uuid::Uuid;

// The types have no doc comments, since those would become part of their schemas.
macro_rules! id {
    ($name:ident) => {
        #[derive(
            Clone,
            Copy,
            Debug,
            PartialEq,
            Eq,
            PartialOrd,
            Ord,
            Hash,
            Serialize,
            Deserialize,
            ToSchema,
        )]
        #[cfg_attr(
            feature = "postgres",
            derive(postgres_types::ToSql, postgres_types::FromSql),
            postgres(transparent)
        )]
        #[serde(transparent)]
        pub struct $name(Uuid);

        impl $name {
            /// Names nothing on this server, and sorts before every other id.
            pub const NIL: Self = Self(Uuid::nil());
            /// Sorts after every other id.
            pub const MAX: Self = Self(Uuid::max());

            pub const fn as_uuid(self) -> Uuid {
                self.0
            }
        }

        impl From<Uuid> for $name {
            fn from(uuid: Uuid) -> Self {
                Self(uuid)
            }
        }

        impl From<$name> for Uuid {
            fn from(id: $name) -> Uuid {
                id.0
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.0.fmt(f)
            }
        }

        impl FromStr for $name {
            type Err = uuid::Error;

            fn from_str(text: &str) -> Result<Self, uuid::Error> {
                text.parse().map(Self)
            }
        }
    };
}

id!(ClubId);
id!(GameId);
id!(TournamentId);
id!(UserId);

#[cfg(test)]
mod tests {
    use serde_json::json;
    use utoipa::PartialSchema;

    use super::*;

    #[test]
    fn an_id_is_a_plain_uuid_in_json_in_text_and_in_its_schema() {
        let text = "01234567-89ab-cdef-0123-456789abcdef";
        let id: GameId = text.parse().unwrap();
        assert_eq!((json!(id), id.to_string()), (json!(text), text.to_owned()));
        let plain = json!({"type": "string", "format": "uuid"});
        assert_eq!(json!(GameId::schema()), plain);
        assert_eq!(json!(UserId::schema()), plain);
    }
}
