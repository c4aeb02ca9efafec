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

impl Instructions {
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
