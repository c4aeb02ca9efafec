//! The operator's words at the top of every page.

use super::{Announcement, Moderation};
use crate::accounts::{Act, ActKind, Mandate};
use crate::platform::error::{Error, ServerError};
use crate::platform::plain_text;
use crate::store::operator::site;

const MAX_CHARACTERS: usize = 500;

impl Moderation {
    pub(crate) async fn announcement(&self) -> Result<Option<Announcement>, ServerError> {
        Ok(site::announcement(&self.db).await?)
    }

    /// Without a text, clears it.
    pub(crate) async fn announce(
        &self,
        mandate: &Mandate,
        typed: Option<&str>,
    ) -> Result<(), Error> {
        let text = plain_text::optional("text", typed, MAX_CHARACTERS)?;
        let at = self.clock.now();
        let new = text.map(|text| Announcement { text, at });
        let mut connection = self.db.connection().await?;
        let tx = mandate.begin(&mut connection).await?;
        let old = site::announcement(&tx).await?;
        site::set_announcement(&tx, new.as_ref()).await?;
        let kind = match new {
            Some(_) => ActKind::SetAnnouncement,
            None => ActKind::ClearAnnouncement,
        };
        let act = Act {
            old_value: old.map(|old| old.text),
            new_value: new.map(|new| new.text),
            ..Act::new(kind)
        };
        mandate.commit_change(tx, act).await
    }
}
