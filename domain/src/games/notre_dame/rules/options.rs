//! The options of a game.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::rules::Setting;

/// Which printing's rules apply.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub(crate) enum Edition {
    /// There are 25 coins, and the Hotel gives two gifts from three pieces.
    #[default]
    #[serde(rename = "2017")]
    Anniversary,
    /// Coins are unlimited, and the Hotel gives two gifts from four pieces.
    #[serde(rename = "2007")]
    Original,
}

/// The options of a game of Notre Dame.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Options {
    pub(crate) edition: Edition,
    /// Whether the grey persons are drawn from all 27. Needs the 2017 edition.
    pub(crate) new_persons: bool,
    /// Whether views show everybody's prestige before the end.
    pub(crate) open_scores: bool,
}

impl Default for Options {
    fn default() -> Options {
        Options {
            edition: Edition::default(),
            new_persons: false,
            open_scores: true,
        }
    }
}

impl Options {
    pub(crate) fn settings() -> Vec<Setting> {
        vec![
            Setting::one_of(
                "edition",
                "Edition",
                "2017 has only 25 coins, and its Hotel gives two gifts from three pieces. \
                 2007 has unlimited coins, and its Hotel needs four.",
                [
                    ("2017", "2017 anniversary edition"),
                    ("2007", "2007 first edition"),
                ],
            ),
            Setting::switch(
                "new_persons",
                "New Persons",
                "Draws the nine grey persons from 27. Needs the 2017 edition.",
                false,
            ),
            Setting::switch(
                "open_scores",
                "Open scores",
                "Shows everybody's prestige during the game. Every gain is in the public log either way.",
                true,
            ),
        ]
    }
}
