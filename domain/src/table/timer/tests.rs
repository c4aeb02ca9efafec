use super::*;

const HOUR: Millis = 3_600_000;
const SILENCE: Millis = 100 * HOUR;

/// A timer whose first wait began at time 0.
fn waiting(clock: serde_json::Value) -> Timer {
    let mut timer = Timer::new(serde_json::from_value(clock).unwrap(), SILENCE, 0);
    timer.begin(1, Stretch::default(), 0);
    timer
}

fn bank_of_ten_hours() -> Timer {
    waiting(serde_json::json!({
        "bank_seconds": 36_000, "increment_seconds": 3600, "cap_seconds": 36_000,
        "vacation_seconds": 18_000,
    }))
}

#[test]
fn an_undo_gains_no_time_and_no_second_increment() {
    let mut timer = bank_of_ten_hours();
    timer.end(3 * HOUR);
    assert_eq!((timer.bank, timer.deadline()), (8 * HOUR, None));
    timer.resume(4 * HOUR);
    assert_eq!(timer.deadline(), Some(11 * HOUR));
    timer.end(6 * HOUR);
    assert_eq!(timer.bank, 6 * HOUR);
}

#[test]
fn a_bank_stays_between_its_increment_and_its_cap() {
    for (answered, bank) in [(0, 10 * HOUR), (50 * HOUR, HOUR)] {
        let mut timer = bank_of_ten_hours();
        timer.end(answered);
        assert_eq!(timer.bank, bank);
    }
}

#[test]
fn the_time_per_turn_is_whole_in_each_wait_and_no_command_renews_it() {
    let mut timer = waiting(serde_json::json!({"per_turn_seconds": 7200}));
    timer.heard_from(HOUR);
    assert_eq!(timer.deadline(), Some(2 * HOUR));
    timer.end(HOUR);
    timer.begin(2, Stretch::default(), 5 * HOUR);
    assert_eq!(timer.deadline(), Some(7 * HOUR));
}

#[test]
fn without_a_clock_any_command_breaks_the_silence() {
    let mut timer = waiting(serde_json::Value::Null);
    assert_eq!(timer.deadline(), Some(SILENCE));
    timer.heard_from(HOUR);
    assert_eq!(timer.deadline(), Some(HOUR + SILENCE));
}

#[test]
fn a_pause_is_cut_to_the_allowance_and_ending_it_refunds_the_rest() {
    let mut timer = bank_of_ten_hours();
    timer.pause(Some(99 * HOUR), 2 * HOUR);
    assert_eq!((timer.away_until, timer.vacation), (7 * HOUR, 0));
    assert_eq!(timer.deadline(), Some(15 * HOUR));
    assert!(!timer.pause_would_change(Some(50 * HOUR), 3 * HOUR));
    assert!(timer.pause_would_change(None, 3 * HOUR));
    timer.pause(None, 3 * HOUR);
    assert_eq!(timer.vacation, 4 * HOUR);
    assert_eq!(timer.deadline(), Some(11 * HOUR));
}
