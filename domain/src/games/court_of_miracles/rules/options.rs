//! The options of a game.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// The Court of Miracles has no options.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Options {}
