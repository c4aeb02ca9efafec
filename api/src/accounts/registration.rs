//! Making an account.

use std::net::IpAddr;

use parvis_domain::internal::text::Text;
use parvis_domain::text;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use uuid::Uuid;

use super::registration_codes::hash_of;
use super::{Accounts, Act, ActKind, Mandate, email, names};
use crate::platform::error::{Code, Error, RequestError, ServerError};
use crate::platform::variants;
use crate::store::accounts::registration_codes;
use crate::store::accounts::users::{self, User};
use crate::store::operator::site;

/// Who may register: anybody, those with a code from an operator, or nobody.
#[derive(Clone, Copy, clap::ValueEnum, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = RegistrationMode)]
pub(crate) enum Registration {
    Open,
    Invitation,
    Closed,
}

#[derive(Clone, Copy)]
pub(crate) struct RegistrationPolicy {
    /// What an operator has set, for all nodes.
    pub(crate) stored: Option<Registration>,
    /// This node's `--registration`.
    pub(crate) flag: Registration,
}

impl RegistrationPolicy {
    pub(crate) fn mode(self) -> Registration {
        self.stored.unwrap_or(self.flag)
    }
}

/// What somebody who wants an account has typed.
pub(crate) struct Applicant<'a> {
    pub(crate) name: &'a str,
    pub(crate) password: &'a str,
    pub(crate) email: Option<&'a str>,
    pub(crate) bot: bool,
    pub(crate) language: Option<&'a str>,
    /// A code from the operator.
    pub(crate) invitation: Option<&'a str>,
}

impl Accounts {
    pub(crate) async fn registration(&self) -> Result<RegistrationPolicy, ServerError> {
        let stored = site::registration(&self.db).await?;
        // A later version's mode has a condition that this one cannot check.
        let known = |name: String| variants::named(&name).unwrap_or(Registration::Closed);
        Ok(RegistrationPolicy {
            stored: stored.map(known),
            flag: self.registration,
        })
    }

    /// `None` leaves it to the flag again.
    pub(crate) async fn set_registration(
        &self,
        mandate: &Mandate,
        mode: Option<Registration>,
    ) -> Result<(), Error> {
        let mut connection = self.db.connection().await?;
        let tx = mandate.begin(&mut connection).await?;
        let act = Act {
            old_value: site::registration(&tx).await?,
            new_value: mode.map(variants::name),
            ..Act::new(ActKind::SetRegistration)
        };
        site::set_registration(&tx, act.new_value.as_deref()).await?;
        mandate.commit_change(tx, act).await
    }

    pub(crate) async fn register(&self, from: IpAddr, new: Applicant<'_>) -> Result<User, Error> {
        let name = names::parse(new.name)?;
        let language = self.language_tag(new.language)?;
        let invitation = match (self.registration().await?.mode(), new.invitation) {
            (Registration::Closed, _) => {
                let detail = text!("api-registration-closed");
                return Err(Error::refused(Code::RegistrationClosed, detail));
            }
            (Registration::Open, _) => None,
            (Registration::Invitation, Some(code)) => Some(hash_of(code)),
            (Registration::Invitation, None) => {
                let detail = text!("api-code-needed");
                return Err(uninvited(detail));
            }
        };
        self.attempts_by_address.take(from)?;
        let address = new.email.filter(|address| !address.trim().is_empty());
        let user = User {
            id: Uuid::new_v4().into(),
            name: name.text.clone(),
            email: address.map(email::parse_address).transpose()?,
            password_hash: self.hasher.hash("password", new.password).await?,
            bot: new.bot,
            created_at: self.clock.now(),
            banned: false,
            operator: false,
            language: language.map(str::to_owned),
        };
        let mut connection = self.db.connection().await?;
        let tx = connection.transaction().await?;
        if let Some(code) = invitation
            && !registration_codes::redeem(&tx, &code, user.created_at).await?
        {
            let detail = text!("api-code-spent");
            return Err(uninvited(detail));
        }
        names::reserve(&tx, user.id, &name).await?;
        if !users::insert(&tx, &user, &name).await? {
            return Err(names::taken());
        }
        self.registrations.take(from)?;
        if user.email.is_some() {
            let limit = email::LINKS_PER_HOUR_FOR_NEW_ADDRESS;
            email::ask_to_verify(&tx, user.id, user.created_at, limit).await?;
        }
        tx.commit().await?;
        self.mail_due.wake();
        Ok(user)
    }
}

fn uninvited(detail: Text) -> Error {
    let error = RequestError::new(Code::InvitationRequired, detail);
    error.at("invitation").into()
}
