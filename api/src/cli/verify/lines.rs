//! Reading a file of one record a line, as `GET /v1/records` streams it, a line at a time.

use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;

use encoding_rs_io::DecodeReaderBytesBuilder;
use parvis_domain::internal::record::Record;
use serde::Deserialize;
use uuid::Uuid;

use crate::platform::files;

/// A line that is not blank, or a whole file that is one of several.
pub(super) struct Line {
    /// Such as `line 3`, counted from 1 with the blank ones. Empty for a whole file, until it is named.
    pub(super) place: String,
    /// Cut one byte past the size of the largest record.
    pub(super) bytes: Vec<u8>,
}

impl Line {
    pub(super) fn whole_file(bytes: Vec<u8>) -> Line {
        let place = String::new();
        Line { place, bytes }
    }

    /// The same, with its file in its place.
    pub(super) fn of(self, file: &Path) -> Line {
        let place = format!("{} {}", files::printable(file.display()), self.place);
        let place = place.trim_end().to_owned();
        Line { place, ..self }
    }

    pub(super) fn is_too_long(&self) -> bool {
        self.bytes.len() > Record::MOST_BYTES
    }

    /// The game that the line claims to hold. It is looked for as text, so that a line which is cut
    /// off still tells. In whatever order the keys stand, a record names its own game first.
    pub(super) fn game(&self) -> Option<Uuid> {
        let text = String::from_utf8_lossy(&self.bytes);
        text.split("\"game\"").skip(1).find_map(|after| {
            let value = after.trim_start().strip_prefix(':')?.trim_start();
            value.strip_prefix('"')?.split('"').next()?.parse().ok()
        })
    }

    /// Whether it is a whole JSON object that calls itself a record, sound or not.
    fn is_record(&self) -> bool {
        #[derive(Deserialize)]
        struct Heading {
            format: String,
        }
        self.bytes.trim_ascii_start().starts_with(b"{")
            && serde_json::from_slice::<Heading>(&self.bytes)
                .is_ok_and(|heading| heading.format.starts_with("parvis-record/"))
    }
}

/// The lines of UTF-8, or of UTF-16 with a byte order mark.
pub(super) fn read(source: impl Read) -> impl Iterator<Item = io::Result<Line>> {
    let mut decoder = DecodeReaderBytesBuilder::new();
    let decoder = decoder.utf8_passthru(true).strip_bom(true);
    let mut source = BufReader::new(decoder.build(source));
    let mut number = 0;
    std::iter::from_fn(move || {
        loop {
            number += 1;
            let mut bytes = Vec::new();
            let mut bounded = source.by_ref().take(Record::MOST_BYTES as u64 + 1);
            match bounded.read_until(b'\n', &mut bytes) {
                Err(error) => return Some(Err(error)),
                Ok(0) => return None,
                Ok(_) => bytes.pop_if(|last| *last == b'\n'),
            };
            let place = format!("line {number}");
            let line = Line { place, bytes };
            if line.is_too_long() || !line.bytes.trim_ascii().is_empty() {
                return Some(Ok(line));
            }
        }
    })
}

/// Whether a file that begins so has one record a line. That takes several lines, of which one is a
/// whole record: no line of an indented record is, and the first of many may be the damaged one.
pub(super) fn are_records(beginning: &[u8]) -> bool {
    let lines = || read(beginning).map_while(Result::ok);
    lines().nth(1).is_some() && lines().any(|line| line.is_record())
}
