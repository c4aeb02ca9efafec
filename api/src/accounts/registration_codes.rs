//! The codes that admit people while registration is by invitation.

use jiff::SignedDuration;
use parvis_domain::text;
use uuid::Uuid;

use super::{Accounts, Act, ActKind, Mandate};
use crate::platform::error::{Code, Error, ServerError};
use crate::platform::ids::RegistrationCodeId;
use crate::platform::secrets;
use crate::store::accounts::registration_codes::{self, StoredCode};

pub(super) fn hash_of(typed: &str) -> Vec<u8> {
    secrets::digest(&typed.trim().to_lowercase())
}

fn no_such_code() -> Error {
    Error::refused(Code::NotFound, text!("api-no-registration-code"))
}

impl Accounts {
    /// Makes a code with which `uses` people can register.
    pub(crate) async fn new_registration_code(
        &self,
        mandate: &Mandate,
        uses: i32,
        life: SignedDuration,
    ) -> Result<(String, StoredCode), Error> {
        let code = hex::encode(secrets::random_bytes::<12>());
        let stored = StoredCode {
            id: RegistrationCodeId(Uuid::now_v7()),
            reason: mandate.reason().map(str::to_owned),
            uses_left: uses,
            expires_at: self.clock.now() + life,
        };
        let mut connection = self.db.connection().await?;
        let tx = mandate.begin(&mut connection).await?;
        registration_codes::insert(&tx, &hash_of(&code), &stored).await?;
        let act = Act {
            new_value: Some(stored.id.to_string()),
            ..Act::new(ActKind::MakeRegistrationCode)
        };
        mandate.commit(tx, act).await?;
        Ok((code, stored))
    }

    /// Those that still work, the first to expire first.
    pub(crate) async fn registration_codes(&self) -> Result<Vec<StoredCode>, ServerError> {
        Ok(registration_codes::usable(&self.db, self.clock.now()).await?)
    }

    pub(crate) async fn registration_code_id(
        &self,
        typed: &str,
    ) -> Result<RegistrationCodeId, Error> {
        let id = registration_codes::id_of(&self.db, &hash_of(typed)).await?;
        id.ok_or_else(no_such_code)
    }

    /// Whoever has registered with it stays.
    pub(crate) async fn withdraw_registration_code(
        &self,
        mandate: &Mandate,
        id: RegistrationCodeId,
    ) -> Result<(), Error> {
        let mut connection = self.db.connection().await?;
        let tx = mandate.begin(&mut connection).await?;
        if !registration_codes::withdraw(&tx, id, self.clock.now()).await? {
            return Err(no_such_code());
        }
        let act = Act {
            old_value: Some(id.to_string()),
            ..Act::new(ActKind::WithdrawRegistrationCode)
        };
        mandate.commit(tx, act).await.map(drop)
    }
}
