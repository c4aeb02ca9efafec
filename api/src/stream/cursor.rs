//! The id of an event in a user's stream, from which a client resumes.

use std::fmt;

use jiff::Timestamp;

/// Written as `EVENT-SECOND`, or as `EVENT-SECOND-AHEAD`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Cursor {
    /// The client has every event up to this one.
    pub(super) event: i64,
    /// Tells whether the events after it are still kept.
    pub(super) at: Timestamp,
    /// Set if the next event is one that only a newer Parvis can tell. The client then has all other
    /// events up to this one too.
    pub(super) ahead: Option<i64>,
}

impl Cursor {
    pub(super) fn parse(text: &str) -> Option<Self> {
        let numbers = text.trim().split('-').map(|number| number.parse().ok());
        let (event, second, ahead) = match numbers.collect::<Option<Vec<i64>>>()?[..] {
            [event, second] => (event, second, None),
            [event, second, ahead] if ahead > event => (event, second, Some(ahead)),
            _ => return None,
        };
        let at = Timestamp::from_second(second).ok()?;
        Some(Self { event, at, ahead })
    }

    /// The latest event that the client has been sent, or that was passed over.
    pub(super) fn furthest(self) -> i64 {
        self.ahead.unwrap_or(self.event)
    }
}

impl fmt::Display for Cursor {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.event, self.at.as_second())?;
        self.ahead.map_or(Ok(()), |ahead| write!(f, "-{ahead}"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cursor_is_read_as_it_was_written_and_nonsense_is_not_read() {
        for text in ["0-1798200000", "7-1798200000-9"] {
            assert_eq!(Cursor::parse(text).unwrap().to_string(), text);
        }
        for text in [
            "",
            "7",
            "7-x",
            "7-1798200000-7",
            "7-1-8-9",
            "7-999999999999999",
        ] {
            assert_eq!(Cursor::parse(text), None, "{text}");
        }
    }
}
