//! The record: a game that has ended, as one file.

use serde::{Serialize, Serializer};
use serde_json::Value;
use utoipa::ToSchema;

use super::receipt::{Endorsement, PublicKey};
use crate::canonical::{Digest, to_value};
use crate::document::Limits;
use crate::ids::GameId;
use crate::log::{Entry, Sealed, Secret};
use crate::rules::Outcome;
use crate::schema::AnyOptions;
use crate::table::{ErrorKind, Table, TableError};
use crate::text;

pub(super) const FORMAT: &str = "parvis-record/1";
pub(super) const LIMITS: Limits = Limits {
    bytes: Record::MOST_BYTES,
    containers: 200_000,
};

/// A game that has ended, with its whole log and a server's signature.
#[derive(Clone)]
pub struct Record {
    pub(super) table: Table,
    pub(super) log: Vec<Sealed>,
    pub(super) endorsement: Endorsement,
}

/// A game that has ended, with all that it takes to check it without the server.
#[derive(Serialize, ToSchema)]
pub struct GameRecord {
    #[serde(flatten)]
    #[schema(inline)]
    heading: Heading,
    /// The component file that the game was played with. Entry 0 holds its hash.
    #[schema(value_type = HashMap<String, Value>)]
    components: Value,
    /// The whole log, with nothing redacted.
    #[schema(min_items = 1)]
    entries: Vec<RecordEntry>,
}

/// An entry as it was hashed, and that hash.
#[derive(Serialize, ToSchema)]
struct RecordEntry {
    #[serde(flatten)]
    #[schema(inline)]
    entry: Entry,
    hash: Digest,
}

/// What a record says beside its components and entries. Verifying makes it anew and compares.
#[derive(Serialize, ToSchema)]
pub(super) struct Heading {
    #[schema(pattern = "^parvis-record/1$", example = "parvis-record/1")]
    format: &'static str,
    /// The game's id on the server where it was played.
    game: GameId,
    ruleset: String,
    /// The rules version.
    version: u32,
    #[schema(value_type = AnyOptions)]
    options: Value,
    /// Its creator chose the seed, and so may have known the deal.
    seeded: bool,
    /// It began in the middle of another game, so its players may have known the deal.
    forked: bool,
    /// The server's secret, to which entry 0 commits.
    #[serde(serialize_with = "reveal")]
    #[schema(value_type = Digest)]
    secret: Secret,
    /// What the players added to the seed, in order.
    entropy: Vec<String>,
    /// Null if the game was aborted.
    #[schema(required)]
    outcome: Option<Outcome>,
    key: PublicKey,
    /// The server's receipt for the last entry: a compact JWS, signed with `key`.
    signature: String,
}

/// The one place where a secret is written out.
fn reveal<S: Serializer>(secret: &Secret, serializer: S) -> Result<S::Ok, S::Error> {
    Digest(secret.expose()).serialize(serializer)
}

impl Record {
    /// The size of the largest file that is read.
    pub const MOST_BYTES: usize = 32 << 20;

    /// `log` is the table's own. Refuses a game that is still on, since a record tells its secret.
    #[doc(hidden)]
    pub fn new(
        table: Table,
        log: Vec<Sealed>,
        endorsement: Endorsement,
    ) -> Result<Record, TableError> {
        let still_on = text!("table-record-still-secret");
        ErrorKind::WrongStatus.unless(table.has_ended(), still_on)?;
        Ok(Record {
            table,
            log,
            endorsement,
        })
    }

    /// The game after its last entry.
    #[doc(hidden)]
    pub fn table(&self) -> &Table {
        &self.table
    }

    #[doc(hidden)]
    pub fn log(&self) -> &[Sealed] {
        &self.log
    }

    #[doc(hidden)]
    pub fn secret(&self) -> Secret {
        self.table.secret()
    }

    #[doc(hidden)]
    pub fn endorsement(&self) -> &Endorsement {
        &self.endorsement
    }

    /// The thumbprint of the key that it is signed with.
    pub fn key_id(&self) -> &str {
        &self.endorsement.key.kid
    }

    pub(super) fn heading(&self) -> Heading {
        let (table, config) = (&self.table, self.table.config());
        Heading {
            format: FORMAT,
            game: table.logged_id(),
            ruleset: config.ruleset.clone(),
            version: config.version,
            options: config.options.clone(),
            seeded: config.seed.is_some(),
            forked: config.fork.is_some(),
            secret: self.secret(),
            entropy: table.entropy().to_vec(),
            outcome: table.outcome().cloned(),
            key: self.endorsement.key.clone(),
            signature: self.endorsement.signature.clone(),
        }
    }

    /// The same as [`to_json`](Self::to_json) in one line, with its line feed.
    #[doc(hidden)]
    pub fn to_line(&self) -> String {
        // JSON escapes a line feed within a string, so each one in the file is layout. It does not
        // escape Unicode's other line ends, which a seed can hold and at which some readers split.
        let mut line = String::from_iter(self.to_json().lines().map(str::trim_start));
        for end in ['\u{85}', '\u{2028}', '\u{2029}'] {
            line = line.replace(end, &format!("\\u{:04x}", u32::from(end)));
        }
        line + "\n"
    }

    /// The file: JSON with a line for each entry.
    pub fn to_json(&self) -> String {
        let heading = serde_json::to_string_pretty(&self.heading()).expect("a heading serialises");
        let entries = self.log.iter().map(|Sealed { body, hash }| {
            let fields = body.strip_suffix('}').unwrap_or(body);
            format!("    {fields},\"hash\":\"{hash}\"}}")
        });
        format!(
            "{},\n  \"components\": {},\n  \"entries\": [\n{}\n  ]\n}}\n",
            heading.strip_suffix("\n}").expect("a heading is an object"),
            to_value(self.table.components()),
            entries.collect::<Vec<_>>().join(",\n"),
        )
    }
}
