//! The Ed25519 signing keys, which every node shares through the database.

use std::sync::Arc;

use anyhow::Context;
use aws_lc_rs::signature::{Ed25519KeyPair, KeyPair};
use jiff::Timestamp;
use jsonwebtoken::errors::ErrorKind;
use jsonwebtoken::{Algorithm, DecodingKey, EncodingKey, Header, Validation};
use parking_lot::RwLock;
use parvis_domain::internal::{SigningKey, key_id};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::database::Database;
use crate::problem::{Code, Problem};
use crate::secrets;
use crate::store::keys::{self as store, KeyPurpose, StoredKey};

const ISSUER: &str = "parvis";

pub(crate) struct Keys {
    db: Database,
    ring: RwLock<Arc<Ring>>,
}

struct Ring {
    all: Vec<StoredKey>,
    token_header: Header,
    token_key: EncodingKey,
    records: Arc<SigningKey>,
}

/// A JWT's claims: those that all kinds have, around those of one kind.
#[derive(Serialize)]
struct Envelope<'a, Claims> {
    iss: &'a str,
    aud: &'a str,
    #[serde(flatten)]
    claims: &'a Claims,
}

impl Keys {
    /// Reads the keys, making them on the first start.
    pub(crate) async fn load(db: &Database, now: Timestamp) -> anyhow::Result<Self> {
        for purpose in KeyPurpose::ALL {
            store::insert_unless_current(db, &generate(purpose, now)?).await?;
        }
        Ok(Self {
            ring: RwLock::new(Ring::read(db).await?),
            db: db.clone(),
        })
    }

    /// Notices keys that were rotated since.
    pub(crate) async fn reload(&self) -> Result<(), Problem> {
        let ring = Ring::read(&self.db).await?;
        *self.ring.write() = ring;
        Ok(())
    }

    /// Retires the current key for `purpose` and returns the id of its successor.
    pub(crate) async fn rotate(
        &self,
        purpose: KeyPurpose,
        now: Timestamp,
    ) -> anyhow::Result<String> {
        let key = generate(purpose, now)?;
        let mut connection = self.db.connection().await?;
        let tx = connection.transaction().await?;
        store::retire(&tx, purpose, now).await?;
        let inserted = store::insert_unless_current(&tx, &key).await?;
        anyhow::ensure!(
            inserted,
            "somebody else rotated the keys at the same moment"
        );
        tx.commit().await?;
        Ok(key.kid)
    }

    /// The key that signs receipts and records. Costs no query.
    pub(crate) fn records_key(&self) -> Arc<SigningKey> {
        self.ring().records.clone()
    }

    /// Every key that there has ever been, including one that another node began to use just now.
    pub(crate) async fn all(&self) -> Result<Vec<StoredKey>, Problem> {
        self.reload().await?;
        Ok(self.ring().all.clone())
    }

    /// Signs a JWT. Each kind of token has an `audience` of its own, so none passes for another.
    pub(crate) fn sign(&self, audience: &str, claims: &impl Serialize) -> Result<String, Problem> {
        let ring = self.ring();
        let envelope = Envelope {
            iss: ISSUER,
            aud: audience,
            claims,
        };
        jsonwebtoken::encode(&ring.token_header, &envelope, &ring.token_key)
            .map_err(Problem::internal)
    }

    /// Checks a JWT's signature, issuer and audience, and its `exp` if it has one.
    pub(crate) async fn verify<Claims: DeserializeOwned>(
        &self,
        audiences: &[&str],
        token: &str,
    ) -> Result<Claims, Problem> {
        let invalid = || {
            Problem::new(
                Code::InvalidToken,
                "This server issued no such token for this use.",
            )
        };
        let kid = jsonwebtoken::decode_header(token)
            .ok()
            .and_then(|header| header.kid);
        let kid = kid.ok_or_else(invalid)?;
        if self.ring().token_verifier(&kid).is_none() {
            self.reload().await?;
        }
        let key = self.ring().token_verifier(&kid).ok_or_else(invalid)?;

        let mut validation = Validation::new(Algorithm::EdDSA);
        validation.leeway = 0;
        validation.set_issuer(&[ISSUER]);
        validation.set_audience(audiences);
        validation.set_required_spec_claims(&["iss", "aud"]);
        match jsonwebtoken::decode(token, &key, &validation) {
            Ok(data) => Ok(data.claims),
            Err(error) if matches!(error.kind(), ErrorKind::ExpiredSignature) => Err(expired()),
            Err(_) => Err(invalid()),
        }
    }

    fn ring(&self) -> Arc<Ring> {
        Arc::clone(&self.ring.read())
    }
}

pub(crate) fn expired() -> Problem {
    Problem::new(Code::TokenExpired, "The token has expired. Get a new one.")
}

impl Ring {
    async fn read(db: &Database) -> Result<Arc<Self>, Problem> {
        let all = store::all(db).await?;
        Ok(Arc::new(Self::of(all).map_err(Problem::internal)?))
    }

    fn of(all: Vec<StoredKey>) -> anyhow::Result<Self> {
        let current = |purpose| {
            let mut candidates = all.iter().filter(|key| key.purpose == purpose);
            let seed = candidates.find_map(|key| key.seed);
            let seed = seed.context("a signing key is missing from the database")?;
            anyhow::Ok(Ed25519KeyPair::from_seed_unchecked(&seed)?)
        };
        let (tokens, records) = (current(KeyPurpose::Tokens)?, current(KeyPurpose::Records)?);
        let mut token_header = Header::new(Algorithm::EdDSA);
        token_header.kid = Some(key_id(tokens.public_key().as_ref()));
        // AWS-LC signs faster than the domain's own Ed25519, and every turn is signed.
        let public_key = records.public_key().as_ref().to_vec();
        let sign = move |message: &[u8]| records.sign(message).as_ref().to_vec();
        Ok(Self {
            token_header,
            token_key: EncodingKey::from_ed_der(tokens.to_pkcs8v1()?.as_ref()),
            records: Arc::new(SigningKey::held_by(&public_key, sign)),
            all,
        })
    }

    fn token_verifier(&self, kid: &str) -> Option<DecodingKey> {
        self.all
            .iter()
            .find(|key| key.kid == kid && key.purpose == KeyPurpose::Tokens)
            .map(|key| DecodingKey::from_ed_der(&key.public_key))
    }
}

fn generate(purpose: KeyPurpose, now: Timestamp) -> anyhow::Result<StoredKey> {
    let seed = secrets::random_bytes();
    let public_key = Ed25519KeyPair::from_seed_unchecked(&seed)?
        .public_key()
        .as_ref()
        .to_vec();
    Ok(StoredKey {
        kid: key_id(&public_key),
        purpose,
        public_key,
        seed: Some(seed),
        created_at: now,
        retired_at: None,
    })
}

#[cfg(test)]
mod tests {
    use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};

    use super::*;

    #[test]
    fn the_thumbprint_matches_the_example_in_rfc_8037() {
        let x = "11qYAYKxCrfVS_7TyWQHOg7hcvPapiMlrwIaaPcHURo";
        let public_key = BASE64_URL_SAFE_NO_PAD.decode(x).unwrap();
        assert_eq!(
            key_id(&public_key),
            "kPrK_qmxVWaYVA9wwBF6Iuo3vVzz7TxHCTwXBygrS4k"
        );
    }
}
