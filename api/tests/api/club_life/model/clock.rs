//! One seat's time.

use crate::club_life::shown::{DAY, Millis, SECOND, Seat, Terms, Time};

/// Without a clock, both the silence after which a seat can be claimed and the allowance.
const WITHOUT_CLOCK: Millis = 30 * DAY;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Wait {
    pub(crate) since: Millis,
    /// As of the clock's `read_at`. Below zero once the time is up.
    pub(crate) left: Millis,
    /// What extensions have added, which no bank keeps.
    pub(crate) granted: Millis,
    /// The time ran out, and a bot plays the rest.
    pub(crate) missed: bool,
}

#[derive(Clone, Copy)]
pub(crate) struct Clock {
    terms: Option<Terms>,
    /// What the next wait begins with.
    pub(crate) bank: Millis,
    pub(crate) wait: Option<Wait>,
    pub(crate) allowance: Millis,
    pub(crate) away_until: Millis,
    /// The whole table's pause.
    pub(crate) paused_until: Millis,
    /// Time per turn that was spent on a decision that has been undone. Redoing it may cost that again.
    pub(crate) debt: Millis,
    /// By how much a deadline may be off, since banks are shown in whole seconds.
    pub(crate) doubt: Millis,
    read_at: Millis,
}

impl Clock {
    pub(crate) fn new(terms: Option<Terms>, now: Millis) -> Self {
        let allowance = |terms: Terms| terms.vacation_seconds.unwrap_or(0) * SECOND;
        let mut clock = Self {
            terms,
            bank: 0,
            wait: None,
            allowance: terms.map_or(WITHOUT_CLOCK, allowance),
            away_until: 0,
            paused_until: 0,
            debt: 0,
            doubt: 0,
            read_at: now,
        };
        clock.refill();
        clock
    }

    pub(crate) fn refill(&mut self) {
        let seconds = |terms: Terms| terms.per_turn_seconds.or(terms.bank_seconds);
        self.bank = self
            .terms
            .and_then(seconds)
            .map_or(WITHOUT_CLOCK, |seconds| seconds * SECOND);
    }

    /// The most that a bank can hold; none unless it is one.
    pub(crate) fn cap(&self) -> Option<Millis> {
        let terms = self.terms?;
        Some(terms.cap_seconds.or(terms.bank_seconds)? * SECOND)
    }

    pub(crate) fn runs_from(&self) -> Millis {
        self.read_at.max(self.away_until).max(self.paused_until)
    }

    pub(crate) fn deadline(&self) -> Option<Millis> {
        let wait = self.wait.filter(|wait| !wait.missed)?;
        Some(self.runs_from() + wait.left)
    }

    /// Every other change comes after this.
    pub(crate) fn run_to(&mut self, now: Millis) {
        let run = (now - self.runs_from()).max(0);
        if let Some(wait) = &mut self.wait {
            wait.left -= run;
        }
        self.read_at = now;
    }

    /// Adds time. A wait that is overdue gets it from now.
    pub(crate) fn extend(&mut self, by: Millis) {
        if let Some(wait) = &mut self.wait {
            wait.left = wait.left.max(0) + by;
            wait.granted += by;
        }
    }

    /// Goes back to what it was before a turn of its own that is undone.
    pub(crate) fn rewind(&mut self, before: Clock) {
        let since = |clock: &Clock| clock.wait.map(|wait| wait.since);
        if since(self) == since(&before) && self.terms.is_some() {
            return;
        }
        let further = self.wait.filter(|_| self.terms.is_some());
        let spent = further.map_or(0, |wait| (self.bank - wait.left.max(0)).max(0));
        (self.bank, self.wait) = (before.bank, before.wait);
        if self.cap().is_none() {
            self.debt = self.debt.max(before.debt).max(spent);
        } else if let Some(wait) = &mut self.wait {
            wait.left -= spent;
        }
        self.extend(0);
    }

    /// Whether an outage of that span would cost it time.
    pub(crate) fn runs_within(&self, from: Millis, until: Millis) -> bool {
        let has_time = self.deadline().is_some_and(|deadline| deadline > from);
        self.terms.is_some() && has_time && self.runs_from() < until
    }

    /// The clock stands still for that span.
    pub(crate) fn skip(&mut self, from: Millis, until: Millis) {
        if self.runs_within(from, until) {
            self.run_to(from.max(self.read_at));
            self.read_at = until;
        }
    }

    /// A debt ends with a turn that cannot be undone, which only the game's rules know. So `shown`
    /// decides whether it is charged.
    pub(crate) fn begin(&mut self, since: Millis, shown: Option<Millis>) {
        let indebted = self.bank - self.debt;
        if shown != Some(self.runs_from() + indebted) {
            self.debt = 0;
        }
        self.wait = Some(Wait {
            since,
            left: self.bank - self.debt,
            granted: 0,
            missed: false,
        });
    }

    pub(crate) fn end(&mut self) {
        if let (Some(wait), Some(cap)) = (self.wait.take(), self.cap()) {
            let increment = self.terms.and_then(|terms| terms.increment_seconds);
            self.bank =
                cap.min((wait.left - wait.granted).max(0) + increment.unwrap_or(0) * SECOND);
        }
    }

    /// Takes the server's word for the bank and the present wait.
    pub(crate) fn adopt(&mut self, shown: &Seat) {
        if let (Some(seconds), Some(cap)) = (shown.bank_seconds, self.cap()) {
            (self.bank, self.doubt) = (cap.min(seconds * SECOND), SECOND);
        }
        let same = self
            .wait
            .filter(|wait| Some(Time::at(wait.since)) == shown.waiting_since);
        self.wait = shown
            .waiting_since
            .zip(shown.deadline)
            .map(|(since, deadline)| Wait {
                since: since.millis(),
                left: deadline.millis() - self.runs_from(),
                granted: same.map_or(0, |wait| wait.granted),
                missed: false,
            });
    }

    /// Without a clock, any turn breaks the silence.
    pub(crate) fn hear(&mut self) {
        if let (None, Some(wait)) = (self.terms, &mut self.wait) {
            wait.left = WITHOUT_CLOCK;
        }
    }

    /// Replaces the vacation's pause. What is unused of the old one goes back to the allowance.
    pub(crate) fn go_away(&mut self, until: Millis) {
        let now = self.read_at;
        self.allowance += (self.away_until - now).max(0);
        let length = (until - now).clamp(0, self.allowance);
        self.allowance -= length;
        self.away_until = now + length;
    }
}
