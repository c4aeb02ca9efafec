//! A summary as the database keeps it. Every turn writes it anew, so it leaves out what is empty.
//! A field that is added needs a default, for the rows that exist.

use crate::platform::ids::{ClubId, GameId, UserId};
use jiff::Timestamp;
use parvis_domain::internal::bots::Bot;
use parvis_domain::internal::log::{AbortReason, Clock, Pool, Seating};
use parvis_domain::internal::rules::{Outcome, Seat};
use parvis_domain::internal::table::{Leaving, Status};
use parvis_domain::internal::text::Text;
use parvis_domain::internal::views::{
    ForkOrigin, OpenMotion, SeatState, Standing, Summary, TournamentPlace,
};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::Value;

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

fn nobody() -> UserId {
    UserId::NIL
}

fn is_nobody(user: &UserId) -> bool {
    *user == nobody()
}

/// Declares the stored form of a struct: fields that are always there, then those left out when empty.
macro_rules! stored {
    ($name:ident of $remote:literal { $($always:tt)* } { $($field:ident: $type:ty,)* }) => {
        #[derive(Serialize, Deserialize)]
        #[serde(remote = $remote)]
        struct $name {
            $($always)*
            $(#[serde(default, skip_serializing_if = "is_default")] $field: $type,)*
        }
    };
}

stored!(StoredSummary of "Summary" {
    id: GameId,
    ruleset: String,
    version: u32,
    options: Value,
    creator: UserId,
    #[serde(default = "nobody", skip_serializing_if = "is_nobody")]
    host: UserId,
    created_at: Timestamp,
    start_when_full: bool,
    status: Status,
    seq: u32,
    round: u32,
    updated_at: Timestamp,
    #[serde(serialize_with = "write_seats", deserialize_with = "read_seats")]
    seats: Vec<SeatState>,
} {
    title: Option<String>,
    waiting_for: Vec<Seat>,
    outcome: Option<Outcome>,
    abort_reason: Option<AbortReason>,
    clock: Option<Clock>,
    seating: Seating,
    private: bool,
    club: Option<ClubId>,
    seeded: bool,
    fork: Option<ForkOrigin>,
    imported: bool,
    rated: bool,
    standings: Option<Vec<Standing>>,
    pool: Option<Pool>,
    paused_until: Option<Timestamp>,
    motions: Vec<OpenMotion>,
    tournament: Option<TournamentPlace>,
});

stored!(StoredSeat of "SeatState" {
    #[serde(skip)]
    name: Option<Text>,
    seat: Seat,
} {
    user_id: Option<UserId>,
    bot_account: bool,
    bot: Option<Bot>,
    waiting_since: Option<Timestamp>,
    deadline: Option<Timestamp>,
    bank_seconds: Option<u32>,
    away_until: Option<Timestamp>,
    vacation_seconds: u32,
    missed_turns: u8,
    votes_to_abort: bool,
    starter_id: Option<UserId>,
    erased: bool,
    left: Option<Leaving>,
    must_agree: bool,
});

fn write_seats<S: Serializer>(seats: &[SeatState], serializer: S) -> Result<S::Ok, S::Error> {
    #[derive(Serialize)]
    struct One<'a>(#[serde(with = "StoredSeat")] &'a SeatState);
    serializer.collect_seq(seats.iter().map(One))
}

fn read_seats<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<SeatState>, D::Error> {
    #[derive(Deserialize)]
    struct One(#[serde(with = "StoredSeat")] SeatState);
    let seats = Vec::<One>::deserialize(deserializer)?;
    Ok(seats.into_iter().map(|One(seat)| seat).collect())
}

/// A host who is the creator is left out, and so is a starter who holds the seat.
pub(super) fn write(mut summary: Summary) -> String {
    if summary.host == summary.creator {
        summary.host = nobody();
    }
    for seat in &mut summary.seats {
        seat.starter_id.take_if(|user| Some(*user) == seat.user_id);
    }
    let mut json = Vec::with_capacity(1024);
    StoredSummary::serialize(&summary, &mut serde_json::Serializer::new(&mut json))
        .expect("a summary is plain data");
    String::from_utf8(json).expect("JSON is UTF-8")
}

pub(super) fn read(json: &str) -> serde_json::Result<Summary> {
    let mut summary = StoredSummary::deserialize(&mut serde_json::Deserializer::from_str(json))?;
    if is_nobody(&summary.host) {
        summary.host = summary.creator;
    }
    for seat in &mut summary.seats {
        seat.starter_id = seat.starter_id.or(seat.user_id);
    }
    summary.complete();
    Ok(summary)
}

#[cfg(test)]
mod tests {
    use parvis_domain::Record;

    use super::*;

    #[test]
    fn every_summary_of_every_committed_record_comes_back_as_it_was() {
        let dir = concat!(env!("CARGO_MANIFEST_DIR"), "/../domain/tests/records");
        let mut checked = 0;
        for file in std::fs::read_dir(dir).unwrap() {
            let record = Record::verify(&std::fs::read(file.unwrap().path()).unwrap()).unwrap();
            let walked = record.table().walk(record.log(), &mut |table| {
                let summary = Summary::unlabelled(table);
                assert_eq!(read(&write(summary.clone())).unwrap(), summary);
                checked += 1;
            });
            walked.unwrap();
        }
        assert!(checked > 1000, "{checked}");
    }
}
