use super::*;

#[test]
fn an_alarm_is_never_late_and_is_exact_once_it_has_rung_early() {
    let at = |time: &str| format!("2027-01-10T{time}Z").parse::<Timestamp>().unwrap();
    assert_eq!(alarm(at("18:40"), at("09:15")), at("18:00"));
    assert_eq!(alarm(at("18:40"), at("18:00")), at("18:40"));
    assert_eq!(alarm(at("09:15"), at("09:15")), at("09:15"));
}
