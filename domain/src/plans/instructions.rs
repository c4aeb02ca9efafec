//! What a game keeps beside its log, hidden from the other players.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::plan::Plan;
use crate::engine::{CanonicalCommand, Position};
use crate::ids::UserId;
use crate::log::OrderedCommand;
use crate::rules::Seat;
use crate::table::{Table, TableError};

/// The plans, standing orders and sent reminders of one game. Stored as JSON.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Instructions {
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub(crate) plans: BTreeMap<Seat, Plan>,
    /// By user, since they can be given before seats are drawn.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub(crate) orders: BTreeMap<UserId, Value>,
    /// The entry that began the wait in which each seat was last reminded.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub(crate) reminded: BTreeMap<Seat, u32>,
}

/// The layout of the stored JSON. A release that stores what an earlier one would misread writes a
/// higher number under `format` in those games, so that the earlier one leaves them alone.
const FORMAT: u32 = 1;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum InstructionsError {
    #[error("its plans and standing orders have format {0}")]
    Newer(u32),
    #[error("its plans and standing orders cannot be read")]
    Damaged,
}

impl Instructions {
    /// Reads them as they were stored.
    ///
    /// # Errors
    /// If they are of a later format, or damaged.
    pub fn read(json: &str) -> Result<Self, InstructionsError> {
        #[derive(Deserialize)]
        struct Heading {
            format: Option<u32>,
        }
        match serde_json::from_str(json) {
            Ok(Heading {
                format: Some(format),
            }) if format > FORMAT => Err(InstructionsError::Newer(format)),
            _ => serde_json::from_str(json).map_err(|_| InstructionsError::Damaged),
        }
    }

    /// A user's plan, with the steps not yet played.
    ///
    /// # Errors
    /// If the user does not play in this game.
    pub fn plan(&self, table: &Table, user: UserId) -> Result<Option<&Plan>, TableError> {
        Ok(self.plans.get(&table.playing_seat(user)?))
    }

    /// A user's standing orders, with every default filled in.
    ///
    /// # Errors
    /// If the user does not play in this game.
    pub fn orders(&self, table: &Table, user: UserId) -> Result<Value, TableError> {
        table.playing_seat(user)?;
        let given = self.orders.get(&user).unwrap_or(&Value::Null);
        Ok(table.components().ruleset().read_orders(given)?)
    }

    /// What a seat's standing orders answer. Bots keep to the defaults.
    pub(crate) fn answer(
        &self,
        position: &dyn Position,
        seat: Seat,
        holder: Option<UserId>,
    ) -> Option<CanonicalCommand> {
        position.standing_answer(seat, holder.and_then(|user| self.orders.get(&user)))
    }

    /// Lets standing orders answer until only real decisions are left. `holder` says whose orders
    /// a seat follows.
    pub(crate) fn answer_all(
        &self,
        position: &mut dyn Position,
        holder: impl Fn(Seat) -> Option<UserId>,
    ) -> Vec<OrderedCommand> {
        let next = |position: &dyn Position| {
            let mut waiting = position.waiting().iter();
            waiting.find_map(|seat| Some((seat, self.answer(position, seat, holder(seat))?)))
        };
        let mut answers = Vec::new();
        while let Some((seat, command)) = next(position)
            && position.play(seat, &command).is_ok()
        {
            let command = command.into_raw();
            answers.push(OrderedCommand { seat, command });
        }
        answers
    }
}
