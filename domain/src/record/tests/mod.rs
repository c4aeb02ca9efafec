//! Records, tested as files.

mod files;
mod fixtures;
mod known_answers;
mod newer;
mod receipts;
mod tampering;
mod versions;

use serde_json::{Value, json};

use crate::canonical::{self, Digest};
use crate::catalog;
use crate::decide::*;
use crate::engine::AnyRuleset;
use crate::log::*;
use crate::record::receipt::Claims;
use crate::record::{Fault, PublishedKeys, Record, SigningKey};
use crate::rules::Viewer;
use crate::table::{Table, check_first_entry};
use crate::testing::{Rehearsal, proposal, user};
use crate::views::*;

fn server_key() -> SigningKey {
    SigningKey::new(&[1; 32])
}

fn record_of(rehearsal: &Rehearsal) -> Record {
    let endorsement = server_key().endorse(&rehearsal.table);
    Record::new(rehearsal.table.clone(), rehearsal.log.clone(), endorsement).unwrap()
}

fn file_of(rehearsal: &Rehearsal) -> Value {
    serde_json::from_str(&record_of(rehearsal).to_json()).unwrap()
}

fn verify(file: &Value) -> Result<Record, Fault> {
    Record::verify(&serde_json::to_vec(file).unwrap())
}

#[track_caller]
fn fault(file: &Value) -> String {
    verify(file).err().expect("it verifies").to_string()
}

/// A table for two, with entropy, after its first turn in entry 5.
fn begun() -> Rehearsal {
    let mut rehearsal = Rehearsal::open(&proposal("court-of-miracles", 2)).unwrap();
    let guest = user(1);
    rehearsal
        .request(|tx| tx.join(guest, None)?.add_entropy(guest, "dés"))
        .unwrap();
    rehearsal.play(rehearsal.awaited(), 0);
    rehearsal
}

/// Plays this choice of the next prompt, and then some more, before all vote to abort.
fn called_off(mut rehearsal: Rehearsal, choice: usize) -> Rehearsal {
    for choice in [choice, 1, 2, 3] {
        rehearsal.play(rehearsal.awaited(), choice);
    }
    rehearsal
        .request(|tx| tx.vote(user(0), true)?.vote(user(1), true))
        .unwrap();
    rehearsal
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
        let hash = Secret::new(secret.0).link(last.hash, seq, &canonical::bytes(entry));
        entry["hash"] = hash.to_string().into();
        (last.seq, last.hash) = (seq, hash);
    }
    file["signature"] = server_key().sign(&last).into();
}
