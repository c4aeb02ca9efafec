//! The words of each mail, and their form as text and HTML.

use askama::Template;
use jiff::tz::TimeZone;
use lettre::message::header::{ContentType, HeaderName, HeaderValue};
use lettre::message::{Mailbox as Correspondent, MultiPart};
use lettre::{Address, Message};
use uuid::Uuid;

use super::encoding;
use crate::notify::content::OwnNews;
use crate::platform::ids::GameId;
use crate::platform::public_url::PublicUrl;
use crate::store::notify::account_mail::{AboutAccount, AccountMail};
use crate::store::notify::mailboxes::Mailbox;

/// All strings are plain text.
enum Block {
    Heading(String),
    Paragraph(String),
    List(Vec<String>),
    Button(&'static str, String),
    Footnote(&'static str, String),
}

/// It renders as HTML.
#[derive(Template)]
#[template(path = "mail.html")]
pub(super) struct Letter {
    subject: String,
    blocks: Vec<Block>,
    /// The game whose thread it belongs to.
    thread: Option<GameId>,
    unsubscribe: Option<String>,
}

impl Letter {
    pub(super) fn about_account(
        base: &PublicUrl,
        to: &Mailbox,
        mail: &AboutAccount,
        token: &str,
    ) -> Self {
        let name = &to.name;
        let settings = || Block::Button("Open your settings", format!("{base}/settings"));
        let (subject, opening, button, closing) = match mail.kind {
            AccountMail::VerifyAddress => (
                "Confirm your address for Parvis",
                format!(
                    "Confirm this address for the account “{name}”, and Parvis will tell you when it is your turn."
                ),
                Block::Button(
                    "Confirm this address",
                    format!("{base}/verify-email?token={token}"),
                ),
                "The link works once, for three days. If this is not your account, do nothing.",
            ),
            AccountMail::ResetPassword => (
                "Reset your Parvis password",
                format!("Somebody has asked to reset the password of the account “{name}”."),
                Block::Button(
                    "Choose a new password",
                    format!("{base}/reset-password?token={token}"),
                ),
                "The link works once, for an hour. If it was not you, do nothing: your password stays as it is.",
            ),
            AccountMail::AddressReplaced => (
                "Your Parvis address has changed",
                format!("Mail for the account “{name}” now goes to another address."),
                settings(),
                "If it was not you, change your password and your address, or tell the server's operator.",
            ),
            AccountMail::WebhookDisabled => (
                "Your Parvis webhook has been disabled",
                mail.explanation.clone().unwrap_or_default(),
                settings(),
                "It hears of no turns until you enable it again.",
            ),
        };
        Self {
            subject: subject.to_owned(),
            blocks: vec![
                Block::Paragraph(opening),
                button,
                Block::Paragraph(closing.to_owned()),
            ],
            thread: None,
            unsubscribe: None,
        }
    }

    /// A mail about one game joins that game's thread, for which its subject must never change.
    pub(super) fn about_games(base: &PublicUrl, to: &Mailbox, games: &[OwnNews]) -> Self {
        let zone = to.preferences.zone();
        let mut blocks = Vec::new();
        for own in games {
            if games.len() > 1 {
                blocks.push(Block::Heading(own.news.name.clone()));
            }
            blocks.extend(section(own, &zone));
        }
        let unsubscribe = format!("{base}/v1/unsubscribe/{}", to.unsubscribe_token);
        blocks.push(Block::Footnote(
            "Choose when you get mail",
            format!("{base}/settings"),
        ));
        blocks.push(Block::Footnote("Unsubscribe", unsubscribe.clone()));
        let (subject, thread) = match games {
            [OwnNews { news, .. }] => (format!("[Parvis] {}", news.name), Some(news.game)),
            _ => (
                format!("[Parvis] News from {} of your games", games.len()),
                None,
            ),
        };
        Self {
            subject,
            blocks,
            thread,
            unsubscribe: Some(unsubscribe),
        }
    }

    /// `id` is the same for every attempt, so that a mail program can drop a duplicate.
    pub(super) fn seal(self, from: &Correspondent, to: &str, id: Uuid) -> anyhow::Result<Message> {
        let from = Correspondent::new(from.name.clone(), on_the_wire(&from.email)?);
        let domain = from.email.domain();
        let header = |name, value| HeaderValue::new(HeaderName::new_from_ascii_str(name), value);
        let mut builder = Message::builder()
            .from(from.clone())
            .to(Correspondent::new(None, on_the_wire(&to.parse()?)?))
            .raw_header(encoding::subject(&self.subject))
            .message_id(Some(format!("<{id}@{domain}>")))
            .raw_header(header("Auto-Submitted", "auto-generated".to_owned()));
        if let Some(game) = self.thread {
            let root = format!("<game-{game}@{domain}>");
            builder = builder.in_reply_to(root.clone()).references(root);
        }
        if let Some(url) = &self.unsubscribe {
            let one_click = "List-Unsubscribe=One-Click".to_owned();
            builder = builder
                .raw_header(header("List-Unsubscribe", format!("<{url}>")))
                .raw_header(header("List-Unsubscribe-Post", one_click));
        }
        let parts = MultiPart::alternative()
            .singlepart(encoding::part(ContentType::TEXT_PLAIN, self.plain()))
            .singlepart(encoding::part(ContentType::TEXT_HTML, self.render()?));
        Ok(builder.multipart(parts)?)
    }

    fn plain(&self) -> String {
        let paragraphs = self.blocks.iter().map(|block| match block {
            Block::Heading(words) => format!("== {words} ==\n"),
            Block::Paragraph(words) => format!("{words}\n"),
            Block::List(items) => items.iter().flat_map(|item| ["- ", item, "\n"]).collect(),
            Block::Button(label, url) | Block::Footnote(label, url) => format!("{label}:\n{url}\n"),
        });
        paragraphs.collect::<Vec<_>>().join("\n")
    }
}

/// With its domain in Punycode, an address such as `anna@müller.example` passes every mail server.
pub(super) fn on_the_wire(address: &Address) -> anyhow::Result<Address> {
    if address.domain().is_ascii() {
        return Ok(address.clone());
    }
    let domain = url::Host::parse(address.domain())?;
    Ok(Address::new(address.user(), domain.to_string())?)
}

fn section(OwnNews { news, question, .. }: &OwnNews, zone: &TimeZone) -> Vec<Block> {
    let deadline = news.deadline.map(|deadline| {
        let local = deadline.to_zoned(zone.clone());
        format!("Move by {}.", local.strftime("%A %-d %B, %R %Z"))
    });
    let lines = news.headlines.iter().chain(question).chain(&deadline);
    let mut blocks: Vec<_> = lines.cloned().map(Block::Paragraph).collect();
    let label = if question.is_some() {
        "Take your turn"
    } else {
        "Open the game"
    };
    blocks.push(Block::Button(label, news.url.clone()));
    if !news.events.is_empty() {
        blocks.push(Block::Paragraph("Since your last turn:".to_owned()));
        blocks.push(Block::List(news.events.clone()));
    }
    blocks
}
