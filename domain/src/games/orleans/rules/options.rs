//! The options of a game.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::rules::Setting;

/// The variants of Orléans.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Options {
    /// Play with the expansion The Plague.
    pub(crate) plague: bool,
    /// Before round 1 each player may remove a place tile, or two with two players.
    pub(crate) tile_veto: bool,
    /// Plan openly, one player after another.
    pub(crate) open_planning: bool,
    /// Use the events of later printings, in three sets. Not with `plague`.
    pub(crate) graded_events: bool,
}

impl Options {
    pub(crate) fn settings() -> Vec<Setting> {
        let switch = |name, label, help| Setting::switch(name, label, help, false);
        vec![
            switch(
                "plague",
                "The Plague",
                "Adds corpses, the plague doctor, indulgences, and new events and deeds.",
            ),
            switch(
                "tile_veto",
                "Veto place tiles",
                "Before round 1 each player may remove a place tile, or two with two players.",
            ),
            switch(
                "open_planning",
                "Open planning",
                "Plan openly, one player after another. This makes rounds slower.",
            ),
            switch(
                "graded_events",
                "Graded events",
                "Use the events of later printings, whose amounts change every six rounds. Not with The Plague.",
            ),
        ]
    }
}
