//! The only source of time for business logic. SQL gets the time as a parameter, never from `now()`.

use std::path::PathBuf;

use jiff::{SignedDuration, Timestamp};

#[derive(Clone, Default, clap::Args)]
pub(crate) struct Clock {
    /// For tests: a file that holds how many milliseconds the clock runs ahead.
    #[arg(long, env = "PARVIS_CLOCK_OFFSET_FILE", hide = true)]
    clock_offset_file: Option<PathBuf>,
}

impl Clock {
    /// The time in whole milliseconds, which PostgreSQL and JavaScript both keep exactly.
    pub(crate) fn now(&self) -> Timestamp {
        let milliseconds = Timestamp::now().as_millisecond() + self.offset().unwrap_or(0);
        Timestamp::UNIX_EPOCH + SignedDuration::from_millis(milliseconds)
    }

    fn offset(&self) -> Option<i64> {
        let text = std::fs::read_to_string(self.clock_offset_file.as_ref()?).ok()?;
        text.trim().parse().ok()
    }
}
