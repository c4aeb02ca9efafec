//! What a game keeps beside its log, hidden from the other players.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::Value;
use uuid::Uuid;

use super::{Plan, Refusal, Table};
use crate::engine::Position;
use crate::record::Answer;
use crate::rules::Seat;

/// The plans, standing orders and sent reminders of one game. Stored as JSON.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Desk {
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub(super) plans: BTreeMap<Seat, Plan>,
    /// By user, since they can be given before seats are drawn.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub(super) orders: BTreeMap<Uuid, Value>,
    /// The entry that began the spell in which each seat was last reminded.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub(super) reminded: BTreeMap<Seat, u32>,
}

impl Desk {
    /// A user's plan, with the steps not yet played.
    pub fn plan(&self, table: &Table, user: Uuid) -> Result<Option<&Plan>, Refusal> {
        Ok(self.plans.get(&table.playing_seat(user)?))
    }

    /// A user's standing orders, with every default filled in.
    pub fn orders(&self, table: &Table, user: Uuid) -> Result<Value, Refusal> {
        table.playing_seat(user)?;
        let given = self.orders.get(&user).unwrap_or(&Value::Null);
        let orders = table.components.ruleset().read_orders(given);
        orders.map_err(|cause| super::Reason::Invalid.because(cause.to_string()))
    }

    /// What a seat's standing orders answer. Bots keep to the defaults.
    pub(super) fn answer(
        &self,
        position: &dyn Position,
        seat: Seat,
        holder: Option<Uuid>,
    ) -> Option<Value> {
        position
            .standing_answer(seat, holder.and_then(|user| self.orders.get(&user)))
            .map(|command| command.into_raw())
    }

    /// Lets standing orders answer until only real decisions are left.
    pub(super) fn answer_all(
        &self,
        position: &mut dyn Position,
        chairs: &[super::Chair],
    ) -> Vec<Answer> {
        let mut answers = Vec::new();
        loop {
            let answer = position.waiting().iter().find_map(|seat| {
                let command = self.answer(position, seat, chairs[seat].human())?;
                Some(Answer { seat, command })
            });
            match answer {
                Some(answer) if position.play(answer.seat, &answer.command).is_ok() => {
                    answers.push(answer);
                }
                _ => return answers,
            }
        }
    }
}
