//! `parvis verify`

mod deals;
mod entropy;
mod lines;
mod many;

use std::io::{Cursor, Read};
use std::iter::{empty, once};
use std::path::{Path, PathBuf};

use anyhow::{Context, Error};
use parvis_domain::internal::record::{Fault, PublishedKeys, Record};
use parvis_domain::internal::table::Table;
use parvis_domain::internal::views::Summary;

use crate::platform::files;
use deals::Deals;
use lines::Line;

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// A record, a file of one record a line, or `-` for standard input. Several are checked together.
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,

    /// A `receipt` that the server gave during the game. Can be given many times.
    #[arg(long = "receipt", value_name = "RECEIPT")]
    receipts: Vec<String>,

    /// A copy of the server's /.well-known/jwks.json, to check that the record is that server's.
    #[arg(long, value_name = "FILE")]
    jwks: Option<PathBuf>,

    /// A copy of /v1/tournaments/ID, to check that a duplicate deal is the one that it committed to.
    #[arg(long, value_name = "FILE")]
    tournament: Option<PathBuf>,

    /// The text with which you entered that tournament, to check that it went into the deal.
    #[arg(long, value_name = "TEXT", requires = "tournament")]
    entropy: Option<String>,
}

pub(super) fn run(arguments: &Arguments) -> anyhow::Result<()> {
    let published = arguments.jwks.as_deref().map(read_keys).transpose()?;
    let deals = Deals::new(
        arguments.tournament.as_deref(),
        arguments.entropy.as_deref(),
    )?;
    let (published, receipts) = (published.as_ref(), &arguments.receipts);
    if let [path] = &arguments.files[..] {
        return match open(path)? {
            Contents::Empty => many::check(empty(), published, receipts, deals),
            Contents::One(file) => check_one(&verify(&file)?, published, receipts, deals),
            Contents::Many(lines) => many::check(lines, published, receipts, deals),
        };
    }
    let lines = arguments.files.iter().flat_map(|path| {
        let lines = match open(path) {
            Ok(Contents::Many(lines)) => lines,
            Ok(Contents::Empty) => {
                let said =
                    files::print([format!("{}: no record.", files::printable(path.display()))]);
                Box::new(said.err().into_iter().map(Err))
            }
            Ok(Contents::One(bytes)) => Box::new(once(Ok(Line::whole_file(bytes)))),
            Err(error) => Box::new(once(Err(error))),
        };
        lines.map(|line| Ok(line?.of(path)))
    });
    many::check(lines, published, receipts, deals)
}

enum Contents<'a> {
    /// Such as a download that had nothing new.
    Empty,
    One(Vec<u8>),
    Many(Box<dyn Iterator<Item = anyhow::Result<Line>> + 'a>),
}

fn open(path: &Path) -> anyhow::Result<Contents<'_>> {
    let (beginning, rest) = files::begin_reading(path, Record::MOST_BYTES)?;
    if beginning.len() <= Record::MOST_BYTES && lines::read(&beginning[..]).next().is_none() {
        return Ok(Contents::Empty);
    }
    if !lines::are_records(&beginning) {
        return Ok(Contents::One(beginning));
    }
    let lines = lines::read(Cursor::new(beginning).chain(rest));
    let lines = lines.map(|line| line.with_context(|| format!("cannot read {}", path.display())));
    Ok(Contents::Many(Box::new(lines)))
}

fn check_one(
    record: &Record,
    published: Option<&PublishedKeys>,
    receipts: &[String],
    mut deals: Deals,
) -> anyhow::Result<()> {
    deals.take(record).map_err(quote)?;
    deals.conclude()?;
    if let Some(keys) = published {
        record.check_origin(keys).map_err(quote)?;
    }
    let mut vouched_for = None;
    for (number, receipt) in (1..).zip(receipts) {
        let checked = record.check_receipt(receipt, published);
        let seq = checked
            .map_err(quote)
            .with_context(|| format!("receipt {number}"))?;
        vouched_for = vouched_for.max(Some(seq));
    }

    let (table, key) = (record.table(), record.key_id());
    let mut lines = vec!["The record is sound.".to_owned()];
    lines.extend(introduction(table));
    lines.push(format!(
        "Checked: commitment, seed, chain, signature, outcome and the legality of entries 0 to {}.",
        table.seq()
    ));
    lines.push(format!("Outcome: {}", outcome(table)));
    lines.push(entropy::line(&record.shuffle()));
    lines.extend(deals.summary());
    lines.push(match published {
        Some(_) => format!("Origin: signed with the published key {key}."),
        None => format!("Origin: unchecked. Anybody could have made the key {key}; give --jwks."),
    });
    lines.push(match vouched_for {
        Some(seq) => format!("Receipts: all match; the history up to entry {seq} is untouched."),
        None => "Receipts: none given, so a rewrite by the server would not show.".to_owned(),
    });
    if let Some(keys) = published {
        lines.extend(revocations(keys, record, receipts));
    }
    files::print(lines)
}

/// A signature by a revoked key still verifies, but is evidence only if it is known to be older.
fn revocations(keys: &PublishedKeys, record: &Record, receipts: &[String]) -> Vec<String> {
    let of_record = ("the record".to_owned(), keys.record_key_revoked_at(record));
    let of_receipts = (1..).zip(receipts).map(|(number, receipt)| {
        (
            format!("receipt {number}"),
            keys.receipt_key_revoked_at(receipt),
        )
    });
    let warning = |(what, revoked_at): (String, Option<_>)| {
        Some(format!(
            "Warning: the key that signed {what} was revoked at {}. Whoever took it could sign too.",
            revoked_at?
        ))
    };
    std::iter::once(of_record)
        .chain(of_receipts)
        .filter_map(warning)
        .collect()
}

/// A fault may quote the file.
fn quote(fault: impl ToString) -> Error {
    Error::msg(files::quoting(fault))
}

/// A record that this program can neither pass nor fail.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub(super) struct NewerRecord(String);

/// Neither a failure nor a pass, since a download that failed leaves an empty file too.
#[derive(Debug, thiserror::Error)]
#[error("There is no record to check. A download is empty if no game matched, or none was new.")]
pub(super) struct NoRecord;

pub(super) fn read_record(path: &Path) -> anyhow::Result<Record> {
    verify(&files::read(path, Record::MOST_BYTES)?)
}

fn verify(file: &[u8]) -> anyhow::Result<Record> {
    Record::verify(file).map_err(|fault| match fault {
        Fault::Newer(_) => NewerRecord(files::quoting(fault)).into(),
        fault => quote(fault),
    })
}

fn read_keys(path: &Path) -> anyhow::Result<PublishedKeys> {
    let keys = PublishedKeys::read(&files::read(path, Record::MOST_BYTES)?);
    keys.map_err(quote)
        .with_context(|| format!("--jwks {}", path.display()))
}

/// Which game this is, and whether its players may have known the deal.
pub(super) fn introduction(table: &Table) -> Vec<String> {
    let (summary, ruleset) = (Summary::unlabelled(table), table.components().ruleset());
    let (name, id, version) = (ruleset.name(), summary.id, summary.version);
    let (seats, options) = (summary.seats.len(), summary.options);
    let mut lines = vec![format!(
        "Game {id}: {name}, rules version {version}, {seats} seats, options {options}."
    )];
    let built_in = ruleset
        .built_in_components_of(version)
        .map(|set| set.hash());
    let own_components = built_in != Some(table.components().hash());
    let labels = [
        (
            summary.seeded,
            "Its creator chose the seed, and so may have known the deal.",
        ),
        (
            summary.fork.is_some(),
            "It is a fork, so its players may have known the deal.",
        ),
        (
            own_components,
            "Its components are not those built into this program.",
        ),
    ];
    let labels = labels.into_iter().filter(|(applies, _)| *applies);
    lines.extend(labels.map(|(_, label)| label.to_owned()));
    lines
}

pub(super) fn outcome(table: &Table) -> String {
    fn list(items: &[impl ToString], between: &str) -> String {
        let items: Vec<_> = items.iter().map(ToString::to_string).collect();
        items.join(between)
    }
    match table.outcome() {
        Some(outcome) => format!(
            "won by seat {}; the scores by seat are {}.",
            list(&outcome.winners, " and seat "),
            list(&outcome.scores, ", ")
        ),
        None => "none; the game was aborted.".to_owned(),
    }
}
