//! PostgreSQL's version, encoding, encryption, durability and room.

use std::path::Path;

use indicatif::HumanBytes;

use super::{Finding, disk};
use crate::database::{Database, DatabaseError, Pooler, WIDE_ENCODINGS};
use crate::store::health::{self, Postgres};

const OLDEST_VERSION: i32 = 14;
const MOVE: &str = "and move to it with `parvis backup` and `parvis restore`.";

pub(crate) async fn check(
    db: &Database,
    pooler: Option<Pooler>,
) -> Result<Vec<Finding>, DatabaseError> {
    Ok(judge(&health::postgres(db).await?, pooler))
}

fn judge(postgres: &Postgres, pooler: Option<Pooler>) -> Vec<Finding> {
    let is_behind_pooler = pooler.is_some();
    // Behind a pooler, PostgreSQL knows only of the pooler's own connection.
    let is_local =
        !is_behind_pooler && postgres.address.is_none_or(|address| address.is_loopback());
    let mut findings = vec![
        version(postgres.major_version),
        encoding(&postgres.encoding),
        encryption(postgres.is_encrypted, is_local, is_behind_pooler),
        durability(&postgres.safeguards_off),
        room(postgres, is_local),
    ];
    if pooler.is_some_and(|pooler| pooler.gets_prepared_statements) {
        findings.push(Finding::warning(
            "Statements are prepared through a pooler, which not every pooler can follow.",
            "Unset PARVIS_PREPARED_STATEMENTS, unless it is PgBouncer 1.21 or later with max_prepared_statements.",
        ));
    }
    if postgres.is_read_only {
        findings.push(Finding::problem(
            "It takes no writes, so nobody can move.",
            "Name the primary in DATABASE_URL, or switch default_transaction_read_only off.",
        ));
    }
    findings
}

fn version(major: i32) -> Finding {
    let fact = format!("It is PostgreSQL {major}.");
    match major {
        OLDEST_VERSION.. => Finding::fine(fact),
        _ => Finding::problem(
            fact,
            format!("Install version {OLDEST_VERSION} or later, {MOVE}"),
        ),
    }
}

fn encoding(encoding: &str) -> Finding {
    if WIDE_ENCODINGS.contains(&encoding) {
        return Finding::fine(format!("Its encoding is {encoding}."));
    }
    Finding::problem(
        format!("Its encoding is {encoding}, which lacks most letters."),
        format!("Make one with CREATE DATABASE … ENCODING 'UTF8' TEMPLATE template0, {MOVE}"),
    )
}

fn encryption(is_encrypted: bool, is_local: bool, is_behind_pooler: bool) -> Finding {
    let remedy = "Unless the network is yours alone, switch TLS on there, and add ?sslmode=verify-full to DATABASE_URL.";
    match (is_behind_pooler, is_encrypted, is_local) {
        (true, ..) => Finding::warning(
            "Whether the way to its pooler uses TLS cannot be seen.",
            remedy,
        ),
        (_, true, _) => Finding::fine("The connection uses TLS."),
        (.., true) => Finding::fine("The connection stays on this machine, and needs no TLS."),
        _ => Finding::warning("The connection crosses a network without TLS.", remedy),
    }
}

fn durability(off: &[String]) -> Finding {
    if off.is_empty() {
        return Finding::fine("With fsync on, a power cut loses no turn.");
    }
    let settings: Vec<_> = off.iter().map(|name| format!("{name} = on")).collect();
    Finding::problem(
        format!(
            "With {} off, a power cut can lose turns.",
            off.join(" and ")
        ),
        format!(
            "Set {} in postgresql.conf, or for the role or database that overrides it, and reload PostgreSQL.",
            settings.join(" and ")
        ),
    )
}

fn room(postgres: &Postgres, is_local: bool) -> Finding {
    let bytes = postgres.bytes.unsigned_abs();
    match postgres.data_directory.as_ref().filter(|_| is_local) {
        Some(dir) => disk::check(Path::new(dir), bytes),
        None => Finding::warning(
            format!(
                "It takes {}. The room on its disk cannot be seen from here.",
                HumanBytes(bytes)
            ),
            "Look with `df -h` on its machine, or on your provider's pages.",
        ),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::doctor::Level::{Fine, Problem, Warning};

    #[test]
    fn an_old_database_across_a_network_in_a_narrow_encoding() {
        let postgres = Postgres {
            major_version: 13,
            encoding: "LATIN1".to_owned(),
            is_encrypted: false,
            address: Some([192, 0, 2, 1].into()),
            safeguards_off: Vec::new(),
            is_read_only: false,
            bytes: 0,
            data_directory: Some("/".to_owned()),
        };
        let levels = judge(&postgres, None)
            .into_iter()
            .map(|finding| finding.level);
        assert!(levels.eq([Problem, Problem, Warning, Fine, Warning]));
    }
}
