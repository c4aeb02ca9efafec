//! Discord and Slack. Opponents share such channels, so a message is told from a spectator's view.
//! Nobody's text in it can ping or format.

use serde_json::{Value, json};

use crate::notify::content::{News, SpectatorView};
use crate::notify::webhooks::WebhookBody;
use crate::play::LoadError;
use crate::store::notify::deliveries::{self, Claimed};
use crate::store::notify::notice::{EventType, Notice};
use crate::store::notify::outbox::Enqueue;
use crate::store::notify::webhooks::Format;

/// Discord takes 2,000 characters; counting bytes is on the safe side.
const MAX_MESSAGE: usize = 2000;
const MAX_PART: usize = 500;
const DISCORD_NO_PREVIEWS: u8 = 4;

const PING: &str = "This is a test from Parvis. Your notices will arrive here.";

pub(in crate::notify) struct ChatApps;

impl WebhookBody for ChatApps {
    type Audience = SpectatorView;

    const NAME: &'static str = "chat apps";
    const FORMATS: &'static [Format] = &[Format::Discord, Format::Slack];
    /// Both services take only a message or two a second, and each answer may ask for a pause.
    const AT_ONCE_PER_WEBHOOK: usize = 1;

    fn enqueue() -> Enqueue {
        deliveries::fan_out_to_people()
    }

    async fn compose(
        view: &SpectatorView,
        delivery: &Claimed,
    ) -> Result<Option<String>, LoadError> {
        let Claimed {
            webhook, envelope, ..
        } = delivery;
        let types = webhook.event_types.as_ref();
        let hears_of_turns = types.is_none_or(|types| types.contains(&EventType::TurnReady));
        let text = if envelope.notice == Notice::WebhookPing {
            PING.to_owned()
        } else if let Some(news) = view.news(envelope, hears_of_turns).await? {
            tell(webhook.format, &view.name_of(envelope.to).await?, &news)
        } else {
            return Ok(None);
        };
        Ok(Some(body(webhook.format, &text).to_string()))
    }
}

/// The request's body. `text` is ours, or has been through [`escape`].
fn body(format: Format, text: &str) -> Value {
    match format {
        Format::Discord => json!({
            "content": text,
            "allowed_mentions": {"parse": []},
            "flags": DISCORD_NO_PREVIEWS,
        }),
        _ => json!({"text": text, "mrkdwn": false, "unfurl_links": false, "unfurl_media": false}),
    }
}

/// Cuts between characters, so that no escape is split.
fn escape(format: Format, text: &str) -> String {
    let mut escaped = String::new();
    for character in text.chars() {
        if escaped.len() >= MAX_PART {
            escaped.push('…');
            break;
        }
        match (format, character) {
            (Format::Slack, '&') => escaped.push_str("&amp;"),
            (Format::Slack, '<') => escaped.push_str("&lt;"),
            (Format::Slack, '>') => escaped.push_str("&gt;"),
            // A space of no width keeps it from being read as a mention.
            (_, '@') => escaped.push_str("@\u{200b}"),
            (Format::Discord, _) if r"\*_~`|<>[]#-:/".contains(character) => {
                escaped.extend(['\\', character]);
            }
            _ => escaped.push(character),
        }
    }
    escaped
}

/// Names the recipient, since several players may share a channel.
fn tell(format: Format, recipient: &str, news: &News) -> String {
    let escape = |text: &str| escape(format, text);
    let mut lines = vec![
        escape(&format!("For {recipient}, in {}", news.name)),
        escape(&news.headlines.join(" ")),
    ];
    lines.extend(news.deadline.map(|deadline| match format {
        Format::Discord => format!("Move by <t:{}>.", deadline.as_second()),
        _ => format!("Move by {}.", deadline.strftime("%a %-d %b, %R UTC")),
    }));

    let mut left = MAX_MESSAGE.saturating_sub(lines.join("\n").len() + news.url.len() + 1);
    let latest_first = news.events.iter().rev().map_while(|event| {
        let line = format!("• {}", escape(event));
        left = left.checked_sub(line.len() + 1)?;
        Some(line)
    });
    let events: Vec<_> = latest_first.collect();
    lines.extend(events.into_iter().rev());
    lines.push(news.url.clone());
    lines.join("\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn users_text_neither_pings_nor_formats() {
        let text = r"@everyone <@1> <!here> **a** _b_ `c` [d](http://e) \* &lt;";
        assert_eq!(
            escape(Format::Discord, text).replace('\u{200b}', "°"),
            r"@°everyone \<@°1\> \<!here\> \*\*a\*\* \_b\_ \`c\` \[d\](http\:\/\/e) \\\* &lt;"
        );
        assert_eq!(
            escape(Format::Slack, text).replace('\u{200b}', "°"),
            r"@°everyone &lt;@°1&gt; &lt;!here&gt; **a** _b_ `c` [d](http://e) \* &amp;lt;"
        );
    }

    #[test]
    fn a_long_message_keeps_its_latest_events_and_its_link() {
        let long = "*".repeat(600);
        let news = News {
            game: uuid::Uuid::nil().into(),
            name: long.clone(),
            url: "https://games.example.org/games/1".to_owned(),
            headlines: vec![long],
            deadline: Some(jiff::Timestamp::MAX),
            events: (0..99).map(|number| format!("Event {number}")).collect(),
        };
        let text = tell(Format::Discord, "Djali", &news);
        assert!(text.len() <= 2000, "{}", text.len());
        assert!(text.ends_with("• Event 98\nhttps://games.example.org/games/1"));
    }
}
