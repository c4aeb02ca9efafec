//! The words in which people are told of a game or a tournament.

use jiff::Timestamp;
use parvis_domain::internal::text::{Language, Text};
use parvis_domain::internal::views::{LogItem, Summary};
use parvis_domain::text;

use super::payload::Particulars;
use super::public_game::PublicGame;
use crate::notify::text::{one_line, say};
use crate::store::notify::notice::{EventType, Notice, Subject};

const MAX_EVENTS: usize = 30;
const MAX_CHAT: usize = 30;
const MAX_LINE: usize = 600;

/// What there is to say about one game or tournament, in its reader's language. All of it is plain
/// text, and only what users have written has line breaks.
pub(in crate::notify) struct News {
    pub(in crate::notify) subject: Subject,
    /// What that is called.
    pub(in crate::notify) name: String,
    pub(in crate::notify) url: String,
    pub(in crate::notify) headlines: Vec<String>,
    /// For a move, or the end of a tournament's round.
    pub(in crate::notify) deadline: Option<Timestamp>,
    /// What has happened since the recipient's last move.
    pub(in crate::notify) events: Vec<String>,
}

impl News {
    pub(super) fn new(language: &Language, game: &PublicGame, headlines: Vec<String>) -> Self {
        Self {
            subject: Subject::Game(game.summary.id),
            name: say(language, &game.name),
            url: game.url.clone(),
            headlines,
            deadline: None,
            events: Vec::new(),
        }
    }

    /// The sentence for the deadline, which each channel writes as a `date` in its own way.
    pub(in crate::notify) fn by(&self, date: Text) -> Text {
        match self.subject {
            Subject::Game(_) => text!("notice-move-by", date),
            Subject::Tournament(_) => text!("tournament-news-round-ends", date),
        }
    }

    /// About how much text it is.
    pub(in crate::notify) fn bytes(&self) -> usize {
        let lines = self.headlines.iter().chain(&self.events);
        lines.chain([&self.name, &self.url]).map(String::len).sum()
    }
}

pub(super) fn line(language: &Language, text: &Text) -> String {
    one_line(&language.say(text), MAX_LINE)
}

/// `is_new` says that the recipient has not had a turn in this game, nor missed one or taken over.
pub(super) fn headline(
    language: &Language,
    notice: &Notice,
    game: &Summary,
    particulars: Particulars,
    is_new: bool,
) -> String {
    let none = || Text::verbatim("");
    let from = particulars.from.map_or_else(none, |from| from.name);
    let words = particulars.text.unwrap_or_else(none);
    let headline = match notice {
        Notice::TurnReady { .. } if is_new && game.round <= 1 => text!("notice-first-turn"),
        Notice::TurnReady { .. } => text!("notice-turn"),
        Notice::TurnReminder { .. } => text!("notice-reminder"),
        Notice::TurnTimeout { .. }
        | Notice::GameChanged { .. }
        | Notice::GameFinished { .. }
        | Notice::Tournament(_) => words,
        Notice::TurnNudge { .. } => text!("notice-nudge", from),
        Notice::GameReady { .. } => text!("notice-table-full"),
        Notice::GameStarted { .. } => text!("notice-started"),
        Notice::GameInvitation { .. } => text!("notice-invitation", from),
        // Chat was checked when it was written, and is passed on as it is.
        Notice::ChatMessage { .. } => return say(language, &text!("notice-chat", from, words)),
        Notice::PlanStopped { .. } => text!("notice-plan-stopped", why = words),
        Notice::WebhookPing => text!("notice-ping"),
    };
    line(language, &headline)
}

/// Headlines are read in this order: what became of the game, what it asks, and last the talk.
fn rank(kind: EventType) -> u8 {
    match kind {
        EventType::GameInvitation => 0,
        EventType::GameStarted | EventType::GameReady | EventType::TournamentRound => 1,
        EventType::GameFinished | EventType::TournamentFinished => 2,
        EventType::TurnTimeout | EventType::GameChanged | EventType::TournamentChanged => 3,
        EventType::TurnReminder | EventType::TurnNudge => 4,
        EventType::TurnReady => 5,
        EventType::PlanStopped => 6,
        EventType::ChatMessage | EventType::WebhookPing => 7,
    }
}

/// Puts headlines in order, and drops those that another says too, and all but the latest chat.
pub(super) fn merge(language: &Language, mut headlines: Vec<(EventType, String)>) -> Vec<String> {
    for (kind, implied) in [
        (EventType::TurnReady, EventType::GameStarted),
        (EventType::TurnReminder, EventType::TurnReady),
    ] {
        if headlines.iter().any(|(told, _)| *told == kind) {
            headlines.retain(|(told, _)| *told != implied);
        }
    }
    headlines.sort_by_key(|(kind, _)| rank(*kind));
    let chat = headlines.partition_point(|(kind, _)| rank(*kind) < rank(EventType::ChatMessage));
    let earlier = (headlines.len() - chat).saturating_sub(MAX_CHAT);
    if earlier > 1 {
        let summary = say(language, &text!("notice-earlier-chat", count = earlier));
        headlines.splice(chat..chat + earlier, [(EventType::ChatMessage, summary)]);
    }
    let mut lines = Vec::new();
    for (kind, line) in headlines {
        if kind == EventType::ChatMessage || !lines.contains(&line) {
            lines.push(line);
        }
    }
    lines
}

/// The latest events of these entries.
pub(super) fn event_lines(language: &Language, log: &[LogItem]) -> Vec<String> {
    let mut lines = all_event_lines(language, log);
    if lines.len() > MAX_EVENTS {
        lines.splice(..lines.len() - MAX_EVENTS, ["…".to_owned()]);
    }
    lines
}

/// The earliest events of these entries.
pub(super) fn first_event_lines(language: &Language, log: &[LogItem]) -> Vec<String> {
    let mut lines = all_event_lines(language, log);
    if lines.len() > MAX_EVENTS {
        lines.splice(MAX_EVENTS.., ["…".to_owned()]);
    }
    lines
}

/// With what standing orders chose.
fn all_event_lines(language: &Language, log: &[LogItem]) -> Vec<String> {
    let mut lines = Vec::new();
    for item in log {
        let first = lines.len();
        lines.extend(item.events.iter().map(|event| line(language, &event.text)));
        for answer in item.answers.iter().rev().filter(|a| !a.only_choice) {
            let text = text!("notice-order-answers", answer = &answer.label);
            lines.insert(first + answer.before_event as usize, line(language, &text));
        }
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn headlines_are_ordered_and_said_once_but_chat_keeps_its_order_and_its_repeats() {
        let headlines = [
            (EventType::ChatMessage, "Well?"),
            (EventType::ChatMessage, "Well?"),
            (EventType::PlanStopped, "stopped"),
            (EventType::TurnReady, "turn"),
            (EventType::GameStarted, "started"),
            (EventType::TurnReminder, "reminder"),
            (EventType::ChatMessage, "Ah."),
            (EventType::TurnReminder, "reminder"),
        ];
        let merged = merge(
            Language::english(),
            headlines.map(|(kind, line)| (kind, line.to_owned())).into(),
        );
        assert_eq!(merged, ["reminder", "stopped", "Well?", "Well?", "Ah."]);
    }

    #[test]
    fn a_flood_of_chat_is_cut_to_its_end_and_hides_no_turn() {
        let chat = (1..=2000).map(|number| (EventType::ChatMessage, number.to_string()));
        let merged = merge(
            Language::english(),
            chat.chain([(EventType::TurnReady, "turn".to_owned())])
                .collect(),
        );
        assert_eq!(
            merged[..3],
            [
                "turn",
                "1970 earlier messages are in the game's chat.",
                "1971"
            ]
        );
        assert_eq!(merged[31..], ["2000"]);
    }
}
