//! The right to do one thing as an operator. A service that does such a thing takes a [`Mandate`],
//! and begins and commits its transaction through it, so that the act and its line in the log are
//! stored together or not at all. What would change nothing succeeds, and is not logged.

use parvis_domain::text;

use super::{Accounts, Caller, Login};
use crate::database::{Connection, Sql, Transaction};
use crate::platform::clock::Clock;
use crate::platform::error::{Code, Error};
use crate::platform::ids::UserId;
use crate::platform::plain_text;
use crate::store::operator::acts::{self, Act, Signature};
use crate::store::operator::roles;

const MAX_REASON: usize = 500;

pub(crate) struct Mandate {
    /// `None` for `parvis admin`, whose right is its access to the database.
    login: Option<Login>,
    signature: Signature,
    clock: Clock,
}

impl Accounts {
    /// The caller's login, if it is an operator's. The database is asked each time, so a dismissal
    /// or a ban holds at once on every node.
    pub(crate) async fn operator(&self, caller: Caller) -> Result<Login, Error> {
        let login = caller.login()?;
        check(&self.db, login).await?;
        Ok(login)
    }

    /// For an [operator](Self::operator) who has given the field `reason`.
    pub(crate) async fn mandate(&self, caller: Caller, reason: &str) -> Result<Mandate, Error> {
        let login = self.operator(caller).await?;
        let Some(reason) = plain_text::optional("reason", Some(reason), MAX_REASON)? else {
            return Err(Error::invalid_field("reason", text!("api-reason-needed")));
        };
        Ok(Mandate {
            login: Some(login),
            signature: Signature {
                operator: Some(login.user),
                shell_user: None,
                reason: Some(reason),
            },
            clock: self.clock.clone(),
        })
    }

    /// For `parvis admin`. Its first commands were released without a reason, and still work so.
    pub(crate) fn shell_mandate(
        &self,
        shell_user: Option<String>,
        reason: Option<&str>,
    ) -> Result<Mandate, Error> {
        Ok(Mandate {
            login: None,
            signature: Signature {
                operator: None,
                shell_user,
                reason: plain_text::optional("reason", reason, MAX_REASON)?,
            },
            clock: self.clock.clone(),
        })
    }
}

impl Mandate {
    pub(crate) fn is_held_by(&self, user: UserId) -> bool {
        self.signature.operator == Some(user)
    }

    pub(crate) fn reason(&self) -> Option<&str> {
        self.signature.reason.as_deref()
    }

    /// Acts take turns, and each checks its right again, so two operators cannot ban each other.
    pub(crate) async fn begin<'c>(
        &self,
        connection: &'c mut Connection,
    ) -> Result<Transaction<'c>, Error> {
        let tx = connection.transaction().await?;
        roles::lock(&tx).await?;
        if let Some(login) = self.login {
            check(&tx, login).await?;
        }
        Ok(tx)
    }

    /// Returns the id of the act in the log.
    pub(crate) async fn commit(&self, tx: Transaction<'_>, act: Act) -> Result<i64, Error> {
        let id = acts::insert(&tx, &act, &self.signature, self.clock.now()).await?;
        tx.commit().await?;
        Ok(id)
    }

    /// For an act that puts its new value in the place of its old one. If they are equal, `tx` is undone.
    pub(crate) async fn commit_change(&self, tx: Transaction<'_>, act: Act) -> Result<(), Error> {
        match act.old_value == act.new_value {
            true => Ok(()),
            false => self.commit(tx, act).await.map(drop),
        }
    }
}

async fn check(db: &impl Sql, login: Login) -> Result<(), Error> {
    match roles::is_held(db, login.user, login.id).await? {
        true => Ok(()),
        false => Err(Error::refused(Code::NotOperator, text!("api-not-operator"))),
    }
}
