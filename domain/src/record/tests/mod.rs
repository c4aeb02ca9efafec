//! Records, tested as files.

mod files;
mod fixtures;
mod known_answers;
mod receipts;
mod tampering;
mod versions;

use serde_json::Value;

use crate::canonical::{self, Digest};
use crate::internal::{Fault, Record, Sealed, Secret, SigningKey};
use crate::record::receipt::Claims;
use crate::table::tests::venue::{Venue, proposal, user};

fn server_key() -> SigningKey {
    SigningKey::new(&[1; 32])
}

fn record_of(venue: &Venue) -> Record {
    let endorsement = server_key().endorse(&venue.table);
    Record::new(venue.table.clone(), venue.log.clone(), endorsement).unwrap()
}

fn file_of(venue: &Venue) -> Value {
    serde_json::from_str(&record_of(venue).to_json()).unwrap()
}

fn verify(file: &Value) -> Result<Record, Fault> {
    Record::verify(&serde_json::to_vec(file).unwrap())
}

#[track_caller]
fn fault(file: &Value) -> String {
    verify(file).err().expect("it verifies").to_string()
}

/// A table for two, with entropy, after its first turn in entry 5.
fn begun() -> Venue {
    let mut venue = Venue::open(&proposal("court-of-miracles", 2)).unwrap();
    let guest = user(1);
    venue
        .request(|sitting| sitting.join(guest, None)?.add_entropy(guest, "dés"))
        .unwrap();
    venue.play(venue.awaited(), 0);
    venue
}

/// Plays this choice of the next prompt, and then some more, before all vote to abort.
fn called_off(mut venue: Venue, choice: usize) -> Venue {
    for choice in [choice, 1, 2, 3] {
        venue.play(venue.awaited(), choice);
    }
    venue
        .request(|sitting| sitting.vote(user(0), true)?.vote(user(1), true))
        .unwrap();
    venue
}

fn short_file() -> Value {
    file_of(&called_off(begun(), 0))
}

/// Hashes and signs a changed file anew, as the holder of the server's key could.
fn reseal(file: &mut Value) {
    let secret: Digest = serde_json::from_value(file["secret"].clone()).unwrap();
    let mut last = Claims {
        game: serde_json::from_value(file["game"].clone()).unwrap(),
        seq: 0,
        hash: Sealed::ORIGIN,
    };
    for (seq, entry) in (0..).zip(file["entries"].as_array_mut().unwrap()) {
        entry.as_object_mut().unwrap().remove("hash");
        entry["seq"] = Value::from(seq);
        let hash = Secret(secret.0).link(last.hash, seq, &canonical::bytes(entry));
        entry["hash"] = hash.to_string().into();
        (last.seq, last.hash) = (seq, hash);
    }
    file["signature"] = server_key().sign(&last).into();
}
