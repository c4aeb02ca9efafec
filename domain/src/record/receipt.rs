//! Receipts: the server's signed word on what a game's log was. Each is a compact JWS.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use ed25519_dalek::{Signature, Signer as _, VerifyingKey};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use sha2::{Digest as _, Sha256};
use utoipa::ToSchema;

use crate::canonical::Digest;
use crate::ids::GameId;
use crate::table::Table;

const RECEIPT_TYPE: &str = "parvis-receipt+jwt";
const ALGORITHM: &str = "EdDSA";

#[derive(Serialize, Deserialize)]
struct Header {
    alg: String,
    kid: String,
    typ: String,
}

/// What a receipt says: entry `seq` of this game has this hash.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Claims {
    pub(super) game: GameId,
    pub(super) seq: u32,
    pub(super) hash: Digest,
}

/// The Ed25519 key with which a server signs receipts and records.
pub struct SigningKey {
    public: PublicKey,
    /// The first part of every receipt.
    header: String,
    signer: Box<Signer>,
}

type Signer = dyn Fn(&[u8]) -> Vec<u8> + Send + Sync;

/// The RFC 7638 thumbprint of an Ed25519 public key.
pub fn key_id(public_key: &[u8]) -> String {
    PublicKey::of(&URL_SAFE_NO_PAD.encode(public_key)).kid
}

impl SigningKey {
    pub fn new(seed: &[u8; 32]) -> SigningKey {
        let private = ed25519_dalek::SigningKey::from_bytes(seed);
        let public = PublicKey::of(&URL_SAFE_NO_PAD.encode(private.verifying_key()));
        let header = encode(&Header {
            alg: ALGORITHM.to_owned(),
            kid: public.kid.clone(),
            typ: RECEIPT_TYPE.to_owned(),
        });
        SigningKey {
            public,
            header,
            signer: Box::new(move |message| private.sign(message).to_bytes().into()),
        }
    }

    /// Signs through another implementation of Ed25519, which holds the same key. Every turn's
    /// answer has a receipt, and a server may have a faster one than this crate can depend on.
    pub fn signing_by(self, signer: impl Fn(&[u8]) -> Vec<u8> + Send + Sync + 'static) -> Self {
        let signer = Box::new(signer);
        SigningKey { signer, ..self }
    }

    /// A receipt for the table's latest entry, and through the chain for all before it.
    pub fn receipt(&self, table: &Table) -> String {
        self.sign(&Claims {
            game: table.id(),
            seq: table.seq(),
            hash: table.hash(),
        })
    }

    /// What the record of a game that has ended is signed with.
    pub fn endorse(&self, table: &Table) -> Endorsement {
        Endorsement {
            key: self.public.clone(),
            signature: self.receipt(table),
        }
    }

    pub(super) fn sign(&self, claims: &Claims) -> String {
        let mut receipt = [&self.header, ".", &encode(claims)].concat();
        let signature = (self.signer)(receipt.as_bytes());
        receipt.push('.');
        URL_SAFE_NO_PAD.encode_string(signature, &mut receipt);
        receipt
    }
}

/// A server's public key and its receipt for a game's last entry.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Endorsement {
    pub(super) key: PublicKey,
    pub(super) signature: String,
}

/// An Ed25519 public key, as a JWK (RFC 8037).
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = RecordKey)]
pub(super) struct PublicKey {
    #[schema(pattern = "^OKP$")]
    kty: String,
    #[schema(pattern = "^Ed25519$")]
    crv: String,
    /// The key's RFC 7638 thumbprint.
    pub(super) kid: String,
    /// The key, in base64url.
    pub(super) x: String,
}

impl PublicKey {
    pub(super) fn of(x: &str) -> PublicKey {
        let members = format!(r#"{{"crv":"Ed25519","kty":"OKP","x":"{x}"}}"#);
        PublicKey {
            kty: "OKP".to_owned(),
            crv: "Ed25519".to_owned(),
            kid: URL_SAFE_NO_PAD.encode(Sha256::digest(members)),
            x: x.to_owned(),
        }
    }
}

/// A receipt that has been read, but whose signature is not yet checked.
pub(super) struct Receipt<'a> {
    pub(super) kid: String,
    pub(super) claims: Claims,
    signed: &'a str,
    signature: Signature,
}

impl Receipt<'_> {
    pub(super) fn read(text: &str) -> Option<Receipt<'_>> {
        let (signed, signature) = text.rsplit_once('.')?;
        let (header, claims) = signed.split_once('.')?;
        let header: Header = decode(header)?;
        let receipt = Receipt {
            kid: header.kid,
            claims: decode(claims)?,
            signed,
            signature: Signature::from_slice(&URL_SAFE_NO_PAD.decode(signature).ok()?).ok()?,
        };
        (header.alg == ALGORITHM && header.typ == RECEIPT_TYPE).then_some(receipt)
    }

    /// [`read`](Self::read), as a person may have copied it out of an answer's JSON.
    pub(super) fn read_pasted(text: &str) -> Option<Receipt<'_>> {
        Receipt::read(text.trim().trim_matches('"'))
    }

    pub(super) fn is_signed_with(&self, key: &PublicKey) -> bool {
        let bytes = URL_SAFE_NO_PAD.decode(&key.x).unwrap_or_default();
        self.kid == key.kid
            && VerifyingKey::try_from(bytes.as_slice())
                .and_then(|key| key.verify_strict(self.signed.as_bytes(), &self.signature))
                .is_ok()
    }
}

fn encode(part: &impl Serialize) -> String {
    URL_SAFE_NO_PAD.encode(serde_json::to_vec(part).expect("domain types serialise"))
}

fn decode<T: DeserializeOwned>(part: &str) -> Option<T> {
    serde_json::from_slice(&URL_SAFE_NO_PAD.decode(part).ok()?).ok()
}
