//! What records and imports need of a table.

use serde_json::Value;
use uuid::Uuid;

use super::{Damage, Table, Terms};
use crate::record::{Sealed, Secret};

impl Table {
    /// Marks a game as another server's and gives it an id of ours, so that whatever its log
    /// says, it cannot pass for a game that was played here.
    pub fn imported_as(mut self, id: Uuid) -> Table {
        self.foreign_id = Some(self.logged_id());
        self.id = id;
        self
    }

    /// This table as it was at the end of `log`, which is the beginning of its own.
    pub fn rewound(&self, log: &[Sealed]) -> Result<Table, Damage> {
        Ok(Table {
            id: self.id,
            foreign_id: self.foreign_id,
            ..Table::replay(self.secret, &self.components, log)?
        })
    }

    /// The id that entry 0 gives the game.
    pub(crate) fn logged_id(&self) -> Uuid {
        self.foreign_id.unwrap_or(self.id)
    }

    pub(crate) fn secret(&self) -> Secret {
        self.secret
    }

    pub(crate) fn terms(&self) -> &Terms {
        &self.terms
    }

    pub(crate) fn entropy(&self) -> &[String] {
        &self.entropy
    }

    /// Whether a command has exactly the fields that a server would log for it.
    pub(crate) fn is_spelt_as_logged(&self, command: &Value) -> bool {
        let spelt = self
            .position
            .as_ref()
            .map(|position| position.canonicalise(command));
        spelt.is_some_and(|spelt| spelt.is_ok_and(|spelt| *spelt == *command))
    }
}
