//! Checking many records. Only counts and the game's id outlast a line, so the file may be very long.

use std::collections::HashSet;

use anyhow::{Context, bail};
use parvis_domain::internal::record::{Fault, PublishedKeys, Record, receipt_game};
use uuid::Uuid;

use super::deals::Deals;
use super::lines::Line;
use super::{NewerRecord, NoRecord, entropy};
use crate::platform::files;

/// How often something was met, and its first time.
#[derive(Default)]
struct Count {
    times: u64,
    first: Option<String>,
}

impl Count {
    fn add(&mut self, place: impl ToString) {
        self.times += 1;
        self.first.get_or_insert_with(|| place.to_string());
    }

    fn warning(&self, what: &str) -> Option<String> {
        let (times, first) = (self.times, self.first.as_ref()?);
        Some(format!(
            "Warning: in {times} of the sound records, {what}. The first is on {first}."
        ))
    }
}

/// A `--receipt`, which is held against each record of its game.
struct Receipt<'a> {
    number: u32,
    text: &'a str,
    game: Uuid,
    is_matched: bool,
}

#[derive(Default)]
struct Tally<'a> {
    published: Option<&'a PublishedKeys>,
    receipts: Vec<Receipt<'a>>,
    deals: Deals,
    sound: u64,
    unsound: Count,
    newer: Count,
    without_entropy: Count,
    revoked: Count,
    /// Those of the sound records.
    games: HashSet<Uuid>,
    repeated: Count,
}

/// Prints each failure as it is found, and then a summary.
pub(super) fn check(
    lines: impl Iterator<Item = anyhow::Result<Line>>,
    published: Option<&PublishedKeys>,
    receipts: &[String],
    deals: Deals,
) -> anyhow::Result<()> {
    let mut tally = Tally {
        published,
        receipts: read_receipts(receipts)?,
        deals,
        ..Tally::default()
    };
    for line in lines {
        let line = line?;
        // Its end may never come, so the next line is not looked for.
        if line.is_too_long() {
            let (place, most) = (place(&line), Record::MOST_BYTES);
            files::print(tally.summary())?;
            bail!(
                "{place}: The line is larger than {most} bytes. Nothing from here on is checked."
            );
        }
        files::print(tally.take(&line))?;
    }
    if tally.total() == 0 {
        return tally.verdict().and(Err(NoRecord.into()));
    }
    files::print(tally.summary())?;
    tally.verdict()
}

fn read_receipts(texts: &[String]) -> anyhow::Result<Vec<Receipt<'_>>> {
    let mut receipts = Vec::new();
    for (number, text) in (1..).zip(texts) {
        let game = receipt_game(text).with_context(|| format!("receipt {number}"))?;
        receipts.push(Receipt {
            number,
            text,
            game: game.into(),
            is_matched: false,
        });
    }
    Ok(receipts)
}

fn place(line: &Line) -> String {
    match line.game() {
        Some(game) => format!("{}, game {game}", line.place),
        None => line.place.clone(),
    }
}

impl Tally<'_> {
    /// Counts a line, and says what is wrong with it.
    fn take(&mut self, line: &Line) -> Option<String> {
        let (count, cause) = match Record::verify(&line.bytes) {
            Ok(record) => {
                let cause = self.take_verified(&record, line).err()?;
                (&mut self.unsound, cause)
            }
            Err(fault @ Fault::Newer(_)) => (&mut self.newer, fault.to_string()),
            // The reader took the line for a whole file.
            Err(Fault::Unreadable(cause)) if !line.bytes.contains(&b'\n') => {
                let cause = cause.replacen("The file", "The line", 1);
                (&mut self.unsound, cause.replace("line 1 column", "column"))
            }
            Err(fault) => (&mut self.unsound, fault.to_string()),
        };
        let failure = format!("{}: {}", place(line), files::quoting(cause));
        count.add(&failure);
        Some(failure)
    }

    /// Holds a record against the keys and its receipts, and counts it as sound if it passes.
    fn take_verified(&mut self, record: &Record, line: &Line) -> Result<(), String> {
        let mut is_revoked = false;
        if let Some(keys) = self.published {
            let origin = record.check_origin(keys);
            origin.map_err(|fault| fault.to_string())?;
            is_revoked = keys.record_key_revoked_at(record).is_some();
        }
        let game = record.table().id().as_uuid();
        for receipt in self.receipts.iter_mut().filter(|one| one.game == game) {
            let checked = record.check_receipt(receipt.text, self.published);
            checked.map_err(|fault| format!("receipt {}: {fault}", receipt.number))?;
            receipt.is_matched = true;
            let revoked_at = |keys: &PublishedKeys| keys.receipt_key_revoked_at(receipt.text);
            is_revoked |= self.published.and_then(revoked_at).is_some();
        }
        self.deals.take(record)?;
        self.sound += 1;
        if !self.games.insert(game) {
            self.repeated.add(place(line));
        }
        if is_revoked {
            self.revoked.add(place(line));
        }
        if entropy::is_nobodys(&record.shuffle()) {
            self.without_entropy.add(place(line));
        }
        Ok(())
    }

    fn total(&self) -> u64 {
        self.sound + self.unsound.times + self.newer.times
    }

    fn summary(&self) -> Vec<String> {
        let (total, sound) = (self.total(), self.sound);
        let (unsound, newer) = (self.unsound.times, self.newer.times);
        let origin = match self.published {
            Some(_) => "Origin: each sound record is signed with a published key.",
            None => "Origin: unchecked. Anybody could have made the records' keys; give --jwks.",
        };
        let matched = self.receipts.iter().filter(|one| one.is_matched).count();
        let mut lines = vec![
            format!(
                "Records: {total} checked, {sound} sound, {unsound} unsound, {newer} from a newer Parvis."
            ),
            origin.to_owned(),
            match self.receipts.len() {
                0 => "Receipts: none given, so a rewrite by the server would not show.".to_owned(),
                given => format!("Receipts: {matched} of {given} match."),
            },
        ];
        lines.extend(self.deals.summary());
        let nobodys = "nobody's entropy went into the deal";
        let revoked = "a revoked key signed the record or a receipt";
        lines.extend(self.without_entropy.warning(nobodys));
        lines.extend(self.revoked.warning(revoked));
        lines.extend(self.repeated.warning("the game is that of an earlier one"));
        lines
    }

    /// Damage outweighs what is only newer, since no upgrade will mend it.
    fn verdict(&self) -> anyhow::Result<()> {
        let share = |count: &Count| format!("{} of {} records", count.times, self.total());
        if let Some(first) = &self.unsound.first {
            bail!("{} failed. The first is on {first}", share(&self.unsound));
        }
        if let Some(first) = &self.newer.first {
            let share = share(&self.newer);
            let text = format!("{share} could not be checked. The first is on {first}");
            return Err(NewerRecord(text).into());
        }
        match self.receipts.iter().find(|receipt| !receipt.is_matched) {
            Some(Receipt { number, game, .. }) => {
                bail!("receipt {number}: The file has no record of its game, {game}.")
            }
            None => self.deals.conclude(),
        }
    }
}
