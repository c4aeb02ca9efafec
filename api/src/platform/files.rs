//! Files that the user names, and text from them that goes to a terminal.

use std::fs::File;
use std::io::{self, ErrorKind, Read, Write};
use std::path::Path;

use anyhow::{Context, ensure};
use rustls::pki_types::CertificateDer;
use rustls::pki_types::pem::PemObject;

/// Many times a system's whole list of authorities.
const MAX_PEM_BYTES: usize = 4 << 20;
const MAX_QUOTED_CHARACTERS: usize = 2000;

/// Reads a file, or standard input for `-`. It stops one byte past `most`, which is enough for
/// the parser to refuse it.
pub(crate) fn read(path: &Path, most: usize) -> anyhow::Result<Vec<u8>> {
    Ok(begin_reading(path, most)?.0)
}

/// What [`read`] gives, and the rest of the file.
pub(crate) fn begin_reading(path: &Path, most: usize) -> anyhow::Result<(Vec<u8>, Box<dyn Read>)> {
    let read = || {
        let source: Box<dyn Read> = if path == "-" {
            Box::new(io::stdin())
        } else {
            Box::new(File::open(path)?)
        };
        let (mut bytes, mut source) = (Vec::new(), source.take(most as u64 + 1));
        source.read_to_end(&mut bytes)?;
        // A terminal that has ended its input would wait for more if it were asked again.
        let has_more = bytes.len() > most;
        let rest: Box<dyn Read> = match has_more {
            true => source.into_inner(),
            false => Box::new(io::empty()),
        };
        io::Result::Ok((bytes, rest))
    };
    read().with_context(|| format!("cannot read {}", path.display()))
}

/// A file of certificates or of a key, in UTF-8 whichever way an editor has saved it.
pub(crate) fn read_pem(path: &Path) -> anyhow::Result<String> {
    let bytes = read(path, MAX_PEM_BYTES)?;
    ensure!(
        bytes.len() <= MAX_PEM_BYTES,
        "the file is larger than {MAX_PEM_BYTES} bytes"
    );
    Ok(encoding_rs::UTF_8.decode(&bytes).0.into_owned())
}

/// At least one.
pub(crate) fn read_certificates(path: &Path) -> anyhow::Result<Vec<CertificateDer<'static>>> {
    let pem = read_pem(path)?;
    let certificates: Vec<_> =
        CertificateDer::pem_slice_iter(pem.as_bytes()).collect::<Result<_, _>>()?;
    ensure!(
        !certificates.is_empty(),
        "no line of it is -----BEGIN CERTIFICATE-----"
    );
    Ok(certificates)
}

/// An error that may quote a stranger's file, at any length. Its start names the place and its end
/// the cause, so a long one loses its middle.
pub(crate) fn quoting(error: impl ToString) -> String {
    let (text, half) = (error.to_string(), MAX_QUOTED_CHARACTERS / 2);
    let mut starts = text.char_indices().map(|(start, _)| start);
    match (starts.nth(half), starts.nth_back(half - 1)) {
        (Some(from), Some(to)) => printable(format!("{}…{}", &text[..from], &text[to..])),
        _ => printable(text),
    }
}

/// One line, without the control characters by which a stranger's file could steer a terminal.
pub(crate) fn printable(text: impl ToString) -> String {
    text.to_string().replace(char::is_control, "\u{fffd}")
}

/// Prints lines. A reader that has seen enough, such as `head`, is no error.
pub(crate) fn print(lines: impl IntoIterator<Item: ToString>) -> anyhow::Result<()> {
    let mut out = io::BufWriter::new(io::stdout().lock());
    let mut lines = lines.into_iter();
    let written = lines.try_for_each(|line| writeln!(out, "{}", printable(line)));
    match written.and_then(|()| out.flush()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(()),
    }
}
