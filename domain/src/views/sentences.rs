//! The words for what happens at the table, as against in the game.

use jiff::Timestamp;

use super::standings::standings;
use crate::ids::UserId;
use crate::log::{AbortReason, Action, Motion};
use crate::people::People;
use crate::rules::{Names, Seat};
use crate::table::{MotionStep, RecentEntry, Table};
use crate::text;
use crate::text::{Text, ToText};

/// What an entry does, told before the game's own events.
pub(super) fn before(
    recent: &RecentEntry,
    table: &Table,
    names: &Names,
    people: &People,
) -> Option<Text> {
    let seq = recent.entry.seq;
    // A seat's name tells apart users whose own names read the same.
    let name = |user: Option<UserId>| {
        let person = user.and_then(|user| people.get(&user));
        let mut seats = table
            .chairs()
            .filter(|(seat, _)| table.holder_after(seq, *seat) == user);
        match (person, seats.next(), seats.next()) {
            (Some(_), Some((seat, _)), None) => seat.to_text(),
            (Some(person), ..) => person.to_text(),
            (None, ..) => text!("entry-somebody"),
        }
    };
    let actor = || name(recent.entry.actor.user);
    let seat = recent.seat.unwrap_or_default();
    Some(names.fill_in(match &recent.entry.action {
        Action::Turn { .. } | Action::Abort {} => return None,
        Action::Create { config, .. } if config.tournament.is_some() => text!("entry-paired"),
        Action::PlayOut {} => text!("entry-play-out"),
        Action::Create { .. } => text!("entry-create", actor = actor()),
        Action::Join { .. } => text!("entry-join", actor = actor()),
        Action::Leave {} => text!("entry-leave", actor = actor()),
        Action::Entropy { .. } => text!("entry-entropy", actor = actor()),
        Action::Start { .. } => text!("entry-start"),
        Action::Undo { .. } => text!("entry-undo", seat),
        Action::Retract { .. } => text!("entry-retract", seat),
        Action::Timeout { .. } if recent.forfeited => text!("entry-forfeit", seat),
        Action::Timeout { .. } => text!("entry-timeout", seat),
        Action::Resign {} => text!("entry-resign", seat),
        Action::Substitute { seat } => {
            let former = name(table.holder_after(seq - 1, *seat));
            text!("entry-substitute", actor = actor(), former)
        }
        Action::Vote { abort: true } => text!("entry-vote-abort", seat),
        Action::Vote { abort: false } => text!("entry-vote-play-on", seat),
        Action::Vacation { .. } => match recent.away_until {
            Some(until) => text!("entry-away", actor = actor(), until = Text::moment(until)),
            None => text!("entry-back", actor = actor()),
        },
        Action::Remove { user } => text!("entry-remove", player = name(Some(*user))),
        Action::Bot { bot: Some(_), .. } => text!("entry-add-bot", actor = actor()),
        Action::Bot { bot: None, .. } => text!("entry-remove-bot", actor = actor()),
        Action::Terms { .. } => text!("entry-terms", actor = actor()),
        Action::Agree {} => text!("entry-agree", actor = actor()),
        Action::DropSeats {} => text!("entry-drop-seats", actor = actor()),
        Action::Host { user } => text!("entry-host", player = name(Some(*user))),
        Action::Motion { motion, .. } => moved(*motion, recent.motion_step?, actor(), recent.seat),
        Action::Resume {} => text!("entry-resume", actor = actor()),
        Action::Outage { from, until } => {
            text!(
                "entry-outage",
                span = Text::span(until.duration_since(*from).as_secs())
            )
        }
    }))
}

/// The moment that [`before`] names.
pub(super) fn named_time(recent: &RecentEntry) -> Option<Timestamp> {
    match recent.entry.action {
        Action::Vacation { .. } => recent.away_until,
        Action::Motion {
            motion: Motion::Pause { until },
            ..
        } => Some(until),
        _ => None,
    }
}

/// `own` is the actor's seat.
fn moved(motion: Motion, step: MotionStep, actor: Text, own: Option<Seat>) -> Text {
    let asks = |seat| matches!(step, MotionStep::Put) && own == Some(seat);
    let step = match step {
        MotionStep::Put => "put",
        MotionStep::Agreed => "agreed",
        MotionStep::Carried => "carried",
        MotionStep::Declined => "declined",
    };
    match motion {
        Motion::Pause { until } => text!("entry-pause", step, actor, until = Text::moment(until)),
        Motion::Extend { seat, seconds } => match (asks(seat), Text::span(seconds.into())) {
            (true, span) => text!("entry-ask-for-time", actor, span),
            (false, span) => text!("entry-extend", step, actor, seat, span),
        },
        Motion::GiveBack { seat } if asks(seat) => text!("entry-ask-for-seat", actor),
        Motion::GiveBack { seat } => text!("entry-give-back", step, actor, seat),
    }
}

/// What came of an entry, told after the game's own events.
pub(super) fn after(recent: &RecentEntry) -> Option<Text> {
    match recent.aborted {
        Some(reason) => Some(text!("entry-aborted", why = why_aborted(reason))),
        None => recent.votes_lapsed.then(|| text!("entry-votes-lapsed")),
    }
}

/// A clause, for after a colon.
pub fn why_aborted(reason: AbortReason) -> Text {
    match reason {
        AbortReason::Cancelled => text!("aborted-cancelled"),
        AbortReason::Expired => text!("aborted-expired"),
        AbortReason::Agreed => text!("aborted-agreed"),
        AbortReason::Abandoned => text!("aborted-abandoned"),
        AbortReason::Operator => text!("aborted-operator"),
    }
}

/// Follows the game's own last words, if those have named a winner who had left.
pub(super) fn corrected_result(table: &Table, names: &Names) -> Option<Text> {
    let winners = table.outcome()?.winners.iter();
    let gone = Vec::from_iter(winners.filter(|seat| table.chair(**seat).left.is_some()));
    let first = standings(table)?.into_iter().filter(|one| one.rank == 1);
    let first = Vec::from_iter(first.map(|standing| standing.seat));
    (!gone.is_empty()).then(|| {
        names.fill_in(text!(
            "entry-corrected-result",
            leavers = gone.len(),
            gone = Text::and(gone),
            winners = first.len(),
            first = Text::and(first)
        ))
    })
}
