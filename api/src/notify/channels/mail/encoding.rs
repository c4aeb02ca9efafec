//! Encoding users' text in the cases where lettre's own choice would let it be changed on the way.

use base64::prelude::{BASE64_STANDARD, Engine};
use lettre::message::header::{ContentTransferEncoding, ContentType, HeaderName, HeaderValue};
use lettre::message::{Body, SinglePart};

/// A line that holds an encoded word has at most 76 characters (RFC 2047), with the header's name.
const MAX_WORD_BYTES: usize = 39;

/// lettre passes ASCII on as it is, but a mail program decodes whatever looks like `=?utf-8?q?…?=`.
pub(super) fn subject(text: &str) -> HeaderValue {
    let name = HeaderName::new_from_ascii_str("Subject");
    if !text.contains("=?") {
        return HeaderValue::new(name, text.to_owned());
    }
    let (mut words, mut rest) = (Vec::new(), text);
    while !rest.is_empty() {
        let word;
        (word, rest) = rest.split_at(rest.floor_char_boundary(MAX_WORD_BYTES));
        words.push(format!("=?utf-8?b?{}?=", BASE64_STANDARD.encode(word)));
    }
    HeaderValue::dangerous_new_pre_encoded(name, text.to_owned(), words.join("\r\n "))
}

/// A mailbox file turns a line's "From " into ">From ", and a relay may drop the spaces at a line's
/// end (RFC 2049, section 3). Base64 is safe from both, but only what needs it is made unreadable.
pub(super) fn part(kind: ContentType, text: String) -> SinglePart {
    let usual = Body::new(text.clone());
    let is_at_risk = |line: &str| line.starts_with("From ") || line.ends_with([' ', '\t']);
    let part = SinglePart::builder().header(kind);
    if String::from_utf8_lossy(usual.as_ref())
        .lines()
        .any(is_at_risk)
    {
        part.header(ContentTransferEncoding::Base64).body(text)
    } else {
        part.body(usual)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_part_leaves_no_line_open_to_change_and_reads_back_as_it_was() {
        // The last is wrapped just before its "From ".
        let wrapped = format!("{}From here", "a".repeat(75));
        for text in [
            "From here",
            "a\r\nFrom here",
            "a \r\nb",
            "a\t\r\nb",
            &wrapped,
        ] {
            let sent = part(ContentType::TEXT_PLAIN, text.to_owned()).formatted();
            let mut lines = str::from_utf8(&sent).unwrap().lines();
            assert!(!lines.any(|line| line.starts_with("From ") || line != line.trim_end()));
            let read = mail_parser::MessageParser::new().parse(&sent).unwrap();
            assert_eq!(read.body_text(0).unwrap().trim_end(), text);
        }
    }
}
