//! The words for what happens at the table, as against in the game.

use jiff::Timestamp;

use super::standings::standings;
use crate::ids::UserId;
use crate::log::{AbortReason, Action, Motion};
use crate::people::People;
use crate::rules::{Names, Seat};
use crate::table::{MotionStep, RecentEntry, Table};

/// What an entry does, told before the game's own events.
pub(super) fn before(
    recent: &RecentEntry,
    table: &Table,
    names: &Names,
    people: &People,
) -> Option<String> {
    let seq = recent.entry.seq;
    // A seat's name tells apart users whose own names read the same.
    let name = |user: Option<UserId>| {
        let person = user.and_then(|user| people.get(&user));
        let mut seats = table
            .chairs()
            .filter(|(seat, _)| table.holder_after(seq, *seat) == user);
        match (person, seats.next(), seats.next()) {
            (Some(_), Some((seat, _)), None) => names.of(seat).to_string(),
            (Some(person), ..) => person.name.to_string(),
            (None, ..) => "A player".to_owned(),
        }
    };
    let actor = std::fmt::from_fn(|f| f.write_str(&name(recent.entry.actor.user)));
    let seat = names.of(recent.seat.unwrap_or_default());
    Some(match &recent.entry.action {
        Action::Turn { .. } | Action::Abort {} => return None,
        Action::Create { .. } => format!("{actor} opens the table."),
        Action::Join { .. } => format!("{actor} sits down."),
        Action::Leave {} => format!("{actor} leaves the table."),
        Action::Entropy { .. } => format!("{actor} adds to the shuffle."),
        Action::Start { .. } => "The game starts.".to_owned(),
        Action::Undo { .. } => format!("{seat} takes back the last turn."),
        Action::Retract { .. } => format!("{seat} is choosing again."),
        Action::Timeout { .. } if recent.forfeited => {
            format!("{seat} is out of time and forfeits; a bot finishes the game.")
        }
        Action::Timeout { .. } => format!("{seat} is out of time; a bot plays this turn."),
        Action::Resign {} => format!("{seat} resigns; a bot takes over."),
        Action::Substitute { seat } => format!(
            "{actor} takes over from {}.",
            name(table.holder_after(seq - 1, *seat))
        ),
        Action::Vote { abort: true } => format!("{seat} votes to abort the game."),
        Action::Vote { abort: false } => format!("{seat} wants to play on."),
        Action::Vacation { .. } => match recent.away_until {
            Some(until) => format!("{actor} is away until {}.", time(until)),
            None => format!("{actor} is back."),
        },
        Action::Remove { user } => format!("{} is removed by the host.", name(Some(*user))),
        Action::Bot { bot: Some(_), .. } => format!("{actor} adds a bot."),
        Action::Bot { bot: None, .. } => format!("{actor} removes a bot."),
        Action::Terms { .. } => {
            format!("{actor} changes the terms, and the other players must agree again.")
        }
        Action::Agree {} => format!("{actor} agrees to the terms."),
        Action::DropSeats {} => format!("{actor} takes the free seats away."),
        Action::Host { user } => format!("{} is now the host.", name(Some(*user))),
        Action::Motion { motion, .. } => {
            let what = purpose(*motion, names);
            let asks_for = match *motion {
                Motion::Extend { seat, seconds } if recent.seat == Some(seat) => {
                    Some(format!("{} more", span(seconds.into())))
                }
                Motion::GiveBack { seat } if recent.seat == Some(seat) => {
                    Some("their seat back".to_owned())
                }
                _ => None,
            };
            match recent.motion_step? {
                MotionStep::Put if asks_for.is_some() => format!("{actor} asks for {}.", asks_for?),
                MotionStep::Put => format!("{actor} proposes to {what}."),
                MotionStep::Agreed => format!("{actor} agrees to {what}."),
                MotionStep::Carried => format!("All have agreed to {what}."),
                MotionStep::Declined => format!("{actor} does not want to {what}."),
            }
        }
        Action::Resume {} => format!("{actor} ends the pause, and the clocks run again."),
        Action::Outage { from, until } => format!(
            "The server was down for {}. The clocks have got that time back.",
            span(until.duration_since(*from).as_secs())
        ),
    })
}

/// What came of an entry, told after the game's own events.
pub(super) fn after(recent: &RecentEntry) -> Option<String> {
    let Some(reason) = recent.aborted else {
        let lapsed = "The vote to abort the game has lapsed.";
        return recent.votes_lapsed.then(|| lapsed.to_owned());
    };
    Some(format!("The game is aborted: {}.", why_aborted(reason)))
}

/// Completes "The game is aborted:".
pub fn why_aborted(reason: AbortReason) -> &'static str {
    match reason {
        AbortReason::Cancelled => "its host has left",
        AbortReason::Expired => "it did not start in time",
        AbortReason::Agreed => "all its players agree",
        AbortReason::Abandoned => "only bots are left",
        AbortReason::Operator => "the operator has called it off",
    }
}

/// Follows the game's own last words, if those have named a winner who had left.
pub(super) fn corrected_result(table: &Table, names: &Names) -> Option<String> {
    let winners = &table.outcome()?.winners;
    let gone = Vec::from_iter(
        winners
            .iter()
            .copied()
            .filter(|seat| table.chair(*seat).left.is_some()),
    );
    let first = standings(table)?
        .into_iter()
        .filter(|standing| standing.rank == 1);
    let list = |seats: &[Seat]| {
        Vec::from_iter(seats.iter().map(|seat| names.of(*seat).to_string())).join(" and ")
    };
    let first = list(&Vec::from_iter(first.map(|standing| standing.seat)));
    (!gone.is_empty()).then(|| {
        format!(
            "But {} had left the game to a bot, so the win goes to {first}.",
            list(&gone)
        )
    })
}

/// Completes "… proposes to".
fn purpose(motion: Motion, names: &Names) -> String {
    match motion {
        Motion::Pause { until } => format!("pause the game until {}", time(until)),
        Motion::Extend { seat, seconds } => {
            format!("give {} {} more", names.of(seat), span(seconds.into()))
        }
        Motion::GiveBack { seat } => format!("give {} the seat back", names.of(seat)),
    }
}

fn time(at: Timestamp) -> impl std::fmt::Display {
    at.strftime("%F %R UTC")
}

/// In the largest unit of which there are two, or exactly one.
fn span(seconds: i64) -> String {
    let units = [(86_400, "day"), (3600, "hour"), (60, "minute")];
    let fits = |(size, _): &(i64, &str)| seconds == *size || seconds >= 2 * size;
    let (size, unit) = units.into_iter().find(fits).unwrap_or((1, "second"));
    let about = if seconds % size == 0 { "" } else { "about " };
    match (seconds + size / 2) / size {
        1 => format!("1 {unit}"),
        count => format!("{about}{count} {unit}s"),
    }
}
