//! Keeping somebody out. The account stays; the module `bans` sees to its games.

use parvis_domain::text;

use super::{Accounts, IfLast, Mandate, spare_last_operator};
use crate::platform::error::{Code, Error};
use crate::platform::ids::UserId;
use crate::store::accounts::users;
use crate::store::credentials::revoke_credentials;
use crate::store::operator::acts::{Act, ActKind};
use crate::store::operator::roles;

impl Accounts {
    /// An operator is dismissed too, so that lifting the ban does not hand the server back unnoticed.
    pub(crate) async fn ban(
        &self,
        mandate: &Mandate,
        user: UserId,
        if_last: IfLast,
    ) -> Result<(), Error> {
        if mandate.is_held_by(user) {
            return Err(Error::refused(Code::WouldLockOut, text!("api-ban-self")));
        }
        let mut connection = self.db.connection().await?;
        let tx = mandate.begin(&mut connection).await?;
        if if_last == IfLast::Refuse {
            spare_last_operator(&tx, user).await?;
        }
        roles::dismiss(&tx, user).await?;
        if !users::set_banned(&tx, user, Some(self.clock.now())).await? {
            return Ok(());
        }
        revoke_credentials(&tx, user).await?;
        mandate.commit(tx, Act::on(user, ActKind::Ban)).await?;
        self.authenticator.forget(user);
        Ok(())
    }

    /// False if there was none.
    pub(crate) async fn lift_ban(&self, mandate: &Mandate, user: UserId) -> Result<bool, Error> {
        let mut connection = self.db.connection().await?;
        let tx = mandate.begin(&mut connection).await?;
        if !users::set_banned(&tx, user, None).await? {
            return Ok(false);
        }
        mandate.commit(tx, Act::on(user, ActKind::Unban)).await?;
        Ok(true)
    }
}
