//! Discord and Slack. Opponents share such channels, so a message is told from a spectator's view.
//! Nobody's text in it can ping or format.

use jiff::tz::TimeZone;
use parvis_domain::internal::text::{Language, Text};
use parvis_domain::text;
use serde_json::{Value, json};

use crate::notify::content::{News, SpectatorView};
use crate::notify::text::{say, short_date};
use crate::notify::webhooks::WebhookBody;
use crate::play::LoadError;
use crate::store::notify::deliveries::{self, Claimed};
use crate::store::notify::notice::{EventType, Notice, Subject};
use crate::store::notify::outbox::Enqueue;
use crate::store::notify::webhooks::Format;

/// What Discord takes in a message, and Slack in a section.
const MAX_DISCORD: usize = 2000;
const MAX_SLACK: usize = 3000;
/// For the heading and for each event. The headline, which may be chat, gets all the room there is.
const MAX_LINE: usize = 600;
const DISCORD_NO_PREVIEWS: u8 = 4;

pub(in crate::notify) struct ChatApps;

impl WebhookBody for ChatApps {
    type Audience = SpectatorView;

    const NAME: &'static str = "chat apps";
    const FORMATS: &'static [Format] = &[Format::Discord, Format::Slack];
    /// Both services take only a message or two a second, and each answer may ask for a pause.
    const AT_ONCE_PER_WEBHOOK: usize = 1;
    const IS_FOR_PEOPLE: bool = true;

    fn enqueue() -> Enqueue {
        deliveries::fan_out_to_people()
    }

    async fn compose(
        view: &SpectatorView,
        delivery: &Claimed,
        language: &'static Language,
    ) -> Result<Option<String>, LoadError> {
        let Claimed {
            webhook, envelope, ..
        } = delivery;
        let types = webhook.event_types.as_ref();
        let hears_of_turns = types.is_none_or(|types| types.contains(&EventType::TurnReady));
        let body = if envelope.notice == Notice::WebhookPing {
            body(webhook.format, &say(language, &text!("notice-ping")), None)
        } else if let Some(news) = view.news(envelope, hears_of_turns, language).await? {
            let recipient = view.name_of(envelope.to).await?;
            let text = tell(webhook.format, language, &recipient, &news);
            body(webhook.format, &text, Some(&news.url))
        } else {
            return Ok(None);
        };
        Ok(Some(body.to_string()))
    }
}

/// The request's body for one line, which may hold anybody's text.
pub(super) fn plain_body(format: Format, line: &str) -> Value {
    body(format, &escape(format, line, MAX_LINE), None)
}

/// The request's body for a club's news, which has a headline or two and no events.
pub(super) fn club_body(format: Format, language: &Language, news: &News) -> Value {
    let lines = [&news.name].into_iter().chain(&news.headlines);
    let lines = lines.map(|line| escape(format, line, MAX_LINE));
    let lines = Vec::from_iter(lines.chain(deadline(format, language, news)));
    body(format, &lines.join("\n"), Some(&news.url))
}

/// The request's body. `text` is ours, or has been through [`escape`].
fn body(format: Format, text: &str, link: Option<&str>) -> Value {
    let whole = Vec::from_iter([text].into_iter().chain(link)).join("\n");
    if format == Format::Discord {
        return json!({
            "content": whole,
            "allowed_mentions": {"parse": []},
            "flags": DISCORD_NO_PREVIEWS,
        });
    }
    // Slack shows the blocks, since only there can `:smile:` be kept as it is. `text` is for alerts.
    let plain = json!({"type": "plain_text", "text": text, "emoji": false});
    let link = link.map(|url| json!({"type": "mrkdwn", "text": url}));
    let texts = [plain].into_iter().chain(link);
    json!({
        "blocks": Vec::from_iter(texts.map(|text| json!({"type": "section", "text": text}))),
        "text": whole,
        "mrkdwn": false,
        "link_names": false,
        "unfurl_links": false,
        "unfurl_media": false,
    })
}

/// The services do not say what they count as a character. UTF-16's units are on the safe side.
fn length(text: &str) -> usize {
    text.encode_utf16().count()
}

/// Text that the service shows as it was given. Past `room` it is cut, but never within an escape.
fn escape(format: Format, text: &str, room: usize) -> String {
    let (mut escaped, mut used, mut before_ellipsis) = (String::new(), 0, 0);
    let mut only_digits_in_line = true;
    for character in text.chars() {
        let start = escaped.len();
        // Discord makes a list of a line that begins like "1. ".
        let is_markdown =
            r"\*_~`|<>[]#-:/@".contains(character) || (character == '.' && only_digits_in_line);
        match (format, character) {
            (Format::Slack, '&') => escaped.push_str("&amp;"),
            (Format::Slack, '<') => escaped.push_str("&lt;"),
            (Format::Slack, '>') => escaped.push_str("&gt;"),
            (Format::Discord, _) if is_markdown => escaped.extend(['\\', character]),
            _ => escaped.push(character),
        }
        only_digits_in_line = character == '\n'
            || (only_digits_in_line && matches!(character, '0'..='9' | ' ' | '\t'));
        used += length(&escaped[start..]);
        if used < room {
            before_ellipsis = escaped.len();
        } else if used > room {
            return format!("{}…", &escaped[..before_ellipsis]);
        }
    }
    escaped
}

fn deadline(format: Format, language: &Language, news: &News) -> Option<String> {
    let deadline = news.deadline?;
    let date = match format {
        // Discord shows this in each reader's own language and time zone.
        Format::Discord => Text::verbatim(format!("<t:{}>", deadline.as_second())),
        _ => short_date(&deadline.to_zoned(TimeZone::UTC)),
    };
    Some(say(language, &news.by(date)))
}

/// All but the link, for which it leaves room. It names the recipient, since several players may
/// share a channel.
fn tell(format: Format, language: &Language, recipient: &Text, news: &News) -> String {
    let heading = match news.subject {
        Subject::Game(_) => text!("notice-heading", recipient, game = &news.name),
        Subject::Tournament(_) => text!("tournament-news-heading", recipient, name = &news.name),
    };
    let mut lines = vec![escape(format, &language.say(&heading), MAX_LINE)];
    lines.extend(deadline(format, language, news));
    let most = match format {
        Format::Discord => MAX_DISCORD,
        _ => MAX_SLACK,
    };
    let room_after = |lines: &[String]| {
        let used: usize = lines.iter().map(|line| length(line) + 1).sum();
        most.saturating_sub(used + length(&news.url))
    };
    let room = room_after(&lines).saturating_sub(1);
    lines.insert(1, escape(format, &news.headlines.join(" "), room));

    let mut left = room_after(&lines);
    let latest_first = news.events.iter().rev().map_while(|event| {
        let line = format!("• {}", escape(format, event, MAX_LINE));
        left = left.checked_sub(length(&line) + 1)?;
        Some(line)
    });
    let events: Vec<_> = latest_first.collect();
    lines.extend(events.into_iter().rev());
    lines.join("\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn users_text_neither_pings_nor_formats() {
        let text = "1. @here <@1> **a** _b_ `c` [d](http://e.f) \\* &lt; 2.\n 30. g";
        assert_eq!(
            escape(Format::Discord, text, 999),
            r"1\. \@here \<\@1\> \*\*a\*\* \_b\_ \`c\` \[d\](http\:\/\/e.f) \\\* &lt; 2.
 30\. g"
        );
        assert_eq!(
            escape(Format::Slack, text, 999),
            "1. @here &lt;@1&gt; **a** _b_ `c` [d](http://e.f) \\* &amp;lt; 2.\n 30. g"
        );
    }

    #[test]
    fn text_is_cut_only_when_it_does_not_fit_and_between_escapes() {
        let cut = |room| escape(Format::Slack, "я&🐐", room);
        assert_eq!([8, 7, 6].map(cut), ["я&amp;🐐", "я&amp;…", "я…"]);
    }

    #[test]
    fn a_long_message_keeps_its_link_and_the_latest_events_that_fit() {
        let content = |headline: String| {
            let news = News {
                subject: Subject::Game(uuid::Uuid::nil().into()),
                name: "*".repeat(600),
                url: "https://example.org/1".to_owned(),
                headlines: vec![headline],
                deadline: Some(jiff::Timestamp::MAX),
                events: (0..99).map(|number| format!("Event {number}")).collect(),
            };
            let text = tell(
                Format::Discord,
                Language::english(),
                &Text::verbatim("Djali"),
                &news,
            );
            let body = body(Format::Discord, &text, Some(&news.url));
            body["content"].as_str().unwrap().to_owned()
        };
        let some = content("я".repeat(1000));
        assert!(length(&some) <= 2000 && some.contains(&"я".repeat(1000)));
        assert!(some.ends_with("• Event 98\nhttps://example.org/1"));
        let full = content("я".repeat(2000));
        assert_eq!(length(&full), 2000);
        assert!(full.ends_with(">.\nhttps://example.org/1"));
    }
}
