//! A user's choices about mail.

use uuid::Uuid;

use super::Mailer;
use crate::accounts::open_mailbox;
use crate::platform::error::{Code, Error};
use crate::platform::ids::UserId;
use crate::store::notify::mail_queue;
use crate::store::notify::mailboxes::{self, EmailMode, Preferences};

impl Mailer {
    pub(crate) async fn preferences(&self, user: UserId) -> Result<Preferences, Error> {
        Ok(open_mailbox(&self.db, user).await?.preferences)
    }

    /// Notices that wait follow the new schedule, and switching mail on announces the open turns.
    /// `change` runs under the mailbox's lock, so of two changes at once the second sees the first.
    pub(crate) async fn change_preferences(
        &self,
        user: UserId,
        change: impl FnOnce(&Preferences) -> Result<Preferences, Error>,
    ) -> Result<Preferences, Error> {
        let now = self.clock.now();
        let mut connection = self.db.connection().await?;
        let tx = connection.transaction().await?;
        let before = open_mailbox(&tx, user).await?;
        let new = change(&before.preferences)?;
        mailboxes::set_preferences(&tx, user, &new).await?;
        mail_queue::reconsider(&tx, user, now).await?;
        if before.verified
            && before.preferences.mode == EmailMode::Off
            && new.mode != EmailMode::Off
        {
            mail_queue::enqueue_open_turns(&tx, user, now).await?;
        }
        tx.commit().await?;
        self.due.wake();
        Ok(new)
    }

    /// Switches notices off for whoever was mailed this token.
    pub(crate) async fn unsubscribe(&self, token: Uuid) -> Result<(), Error> {
        if mailboxes::unsubscribe(&self.db, token).await? {
            return Ok(());
        }
        Err(Error::refused(
            Code::NotFound,
            "This link belongs to no account.",
        ))
    }
}
