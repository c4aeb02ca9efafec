//! Receipts: the server's signed word on what a game's log was. Each is a compact JWS.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use ed25519_dalek::Signer;
use serde::{Deserialize, Serialize};
use uuid::Uuid;

use crate::canonical::Digest;
use crate::table::Table;

const RECEIPT_TYPE: &str = "parvis-receipt+jwt";

#[derive(Serialize, Deserialize)]
struct Header {
    alg: String,
    kid: String,
    typ: String,
}

/// What a receipt says: entry `seq` of this game has this hash.
#[derive(Debug, Serialize, Deserialize)]
struct Claims {
    game: Uuid,
    seq: u32,
    hash: Digest,
}

/// The Ed25519 key with which a server signs receipts and records.
pub struct SigningKey {
    id: String,
    key: ed25519_dalek::SigningKey,
}

impl SigningKey {
    /// `id` is the key's `kid` in the server's JWKS.
    pub fn new(id: &str, seed: &[u8; 32]) -> SigningKey {
        SigningKey {
            id: id.to_owned(),
            key: ed25519_dalek::SigningKey::from_bytes(seed),
        }
    }

    /// A receipt for the table's latest entry, and through the chain for all before it.
    pub fn receipt(&self, table: &Table) -> String {
        let header = Header {
            alg: "EdDSA".to_owned(),
            kid: self.id.clone(),
            typ: RECEIPT_TYPE.to_owned(),
        };
        let claims = Claims {
            game: table.id(),
            seq: table.seq(),
            hash: table.hash(),
        };
        let signed = format!("{}.{}", encode(&header), encode(&claims));
        let signature = self.key.sign(signed.as_bytes()).to_bytes();
        format!("{signed}.{}", URL_SAFE_NO_PAD.encode(signature))
    }
}

fn encode(part: &impl Serialize) -> String {
    URL_SAFE_NO_PAD.encode(serde_json::to_vec(part).expect("domain types serialise"))
}
