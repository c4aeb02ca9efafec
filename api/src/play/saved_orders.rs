//! Standing orders for all of a user's games of one ruleset.
//!
//! A turn must not need a second query, so each game has a copy in its own row. Saving writes the
//! copies of the ongoing games, and sitting down makes one.

use parvis_domain::internal::decide::TableTransaction;
use parvis_domain::internal::engine::{AnyRuleset, Defaults};
use parvis_domain::internal::table::TableError;
use serde_json::{Map, Value};

use super::Games;
use crate::platform::error::{Error, ServerError};
use crate::platform::ids::UserId;
use crate::store::accounts::users;
use crate::store::games::saved_orders;

/// With every default filled in.
fn complete(ruleset: &AnyRuleset, orders: &Value) -> Result<Value, TableError> {
    Ok(ruleset.read_orders(orders, Defaults::Careful)?)
}

impl Games {
    /// What the user's next game would begin with, and whether they have saved that.
    pub(crate) async fn saved_orders(
        &self,
        user: UserId,
        ruleset: &AnyRuleset,
    ) -> Result<(Value, bool), Error> {
        let saved = saved_orders::get(&self.db, user, ruleset.id()).await?;
        let orders = complete(ruleset, saved.as_ref().unwrap_or(&Value::Null))?;
        Ok((orders, saved.is_some()))
    }

    /// Gives the orders with every default filled in.
    pub(crate) async fn save_orders(
        &self,
        user: UserId,
        ruleset: &AnyRuleset,
        orders: &Value,
    ) -> Result<Value, Error> {
        self.store_orders(user, ruleset, |_| complete(ruleset, orders))
            .await
    }

    /// Changes the orders that are named, and keeps the others.
    pub(crate) async fn save_some_orders(
        &self,
        user: UserId,
        ruleset: &AnyRuleset,
        changes: &Map<String, Value>,
    ) -> Result<Value, Error> {
        let change = |saved: &Value| {
            let mut orders = complete(ruleset, saved)?;
            for (name, value) in changes {
                orders[name] = value.clone();
            }
            complete(ruleset, &orders)
        };
        self.store_orders(user, ruleset, change).await
    }

    async fn store_orders(
        &self,
        user: UserId,
        ruleset: &AnyRuleset,
        change: impl FnOnce(&Value) -> Result<Value, TableError>,
    ) -> Result<Value, Error> {
        let mut connection = self.db.connection().await?;
        let tx = connection.transaction().await?;
        // The user is locked, since they may have saved nothing yet.
        users::lock(&tx, user).await?;
        let before = saved_orders::get(&tx, user, ruleset.id()).await?;
        let saved = change(&before.unwrap_or_default())?;
        saved_orders::set(&tx, user, ruleset.id(), &saved).await?;
        tx.commit().await?;
        drop(connection);

        let mut orders = saved.clone();
        loop {
            self.change_each(user, |tx| tx.orders_if_of(ruleset, user, &orders))
                .await?;
            // A second request may have overtaken this one in some games.
            match saved_orders::get(&self.db, user, ruleset.id()).await? {
                Some(latest) if latest != orders => orders = latest,
                _ => return Ok(saved),
            }
        }
    }

    pub(crate) async fn forget_orders(
        &self,
        user: UserId,
        ruleset: &AnyRuleset,
    ) -> Result<(), ServerError> {
        Ok(saved_orders::delete(&self.db, user, ruleset.id()).await?)
    }

    /// Gives a user who has just sat down the orders that they have saved.
    pub(super) async fn bring_orders(
        &self,
        transaction: TableTransaction,
        user: UserId,
    ) -> Result<TableTransaction, Error> {
        let ruleset = transaction.table().components().ruleset();
        match saved_orders::get(&self.db, user, ruleset.id()).await? {
            // Orders that only a newer process can read must not keep anybody from a table.
            Some(orders) if complete(ruleset, &orders).is_ok() => {
                Ok(transaction.orders(user, &orders)?)
            }
            _ => Ok(transaction),
        }
    }
}
