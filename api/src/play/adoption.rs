//! Adopting a component file for new tables.

use parvis_domain::internal::canonical::Digest;
use parvis_domain::internal::engine::{AnyRuleset, ComponentSet};
use parvis_domain::text;
use serde_json::Value;

use super::Games;
use crate::accounts::Mandate;
use crate::platform::error::Error;
use crate::store::games::adopted_components;
use crate::store::operator::acts::{Act, ActKind};

impl Games {
    /// The set in a request's field `file`, which is charged to the disk allowance.
    pub(crate) async fn set_to_adopt(
        &self,
        ruleset: &AnyRuleset,
        file: Value,
    ) -> Result<ComponentSet, Error> {
        let refuse = |detail| Error::invalid_field("file", detail);
        let file = file.to_string();
        let bytes = file.len();
        let checked = self.try_components(file).await?.map_err(|cause| {
            refuse(text!(
                "api-components-unreadable",
                cause = cause.to_string()
            ))
        })?;
        let (given, wanted) = (checked.ruleset.name(), ruleset.name());
        if checked.ruleset.id() != ruleset.id() {
            return Err(refuse(text!("api-components-other-game", given, wanted)));
        }
        let set = checked.verdict.map_err(|faults| {
            let (key, cause) = (&faults[0].key, &faults[0].detail);
            refuse(text!("api-components-unsound", key, cause))
        })?;
        self.disk.take(bytes)?;
        Ok(set)
    }

    pub(crate) async fn adopt_components(
        &self,
        mandate: Mandate,
        set: &ComponentSet,
    ) -> Result<(), Error> {
        let mut connection = self.db.connection().await?;
        let tx = mandate.begin(&mut connection).await?;
        let replaced = adopted_components::put(&tx, None, set).await?;
        let act = Act {
            old_value: replaced.map(|hash| logged(set.ruleset(), hash)),
            new_value: Some(logged(set.ruleset(), set.hash())),
            ..Act::new(ActKind::AdoptComponents)
        };
        mandate.commit_change(tx, act).await
    }

    /// Does nothing, and logs nothing, if no set is adopted.
    pub(crate) async fn drop_components(
        &self,
        mandate: Mandate,
        ruleset: &AnyRuleset,
    ) -> Result<(), Error> {
        let mut connection = self.db.connection().await?;
        let tx = mandate.begin(&mut connection).await?;
        let Some(dropped) = adopted_components::delete(&tx, None, ruleset.id()).await? else {
            return Ok(());
        };
        let act = Act {
            old_value: Some(logged(ruleset, dropped)),
            ..Act::new(ActKind::DropComponents)
        };
        mandate.commit(tx, act).await.map(drop)
    }
}

fn logged(ruleset: &AnyRuleset, hash: Digest) -> String {
    format!("{} {hash}", ruleset.id())
}
