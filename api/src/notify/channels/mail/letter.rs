//! The words of each mail, and their form as text and HTML.

use askama::Template;
use lettre::message::header::{ContentType, HeaderName, HeaderValue};
use lettre::message::{Mailbox as Correspondent, MultiPart};
use lettre::{Address, Message};
use parvis_domain::internal::text::{Language, Text};
use parvis_domain::text;
use uuid::Uuid;

use super::encoding;
use super::section::{Block, Section};
use crate::notify::text::say;
use crate::platform::public_url::PublicUrl;
use crate::store::notify::account_mail::{AboutAccount, AccountMail};
use crate::store::notify::mailboxes::Mailbox;
use crate::store::notify::notice::Subject;

/// It renders as HTML.
#[derive(Template)]
#[template(path = "mail.html")]
pub(super) struct Letter {
    language: &'static Language,
    subject: String,
    blocks: Vec<Block>,
    /// What the thread is about that it belongs to.
    thread: Option<Subject>,
    unsubscribe: Option<String>,
}

impl Letter {
    pub(super) fn about_account(
        base: &PublicUrl,
        language: &'static Language,
        to: &Mailbox,
        mail: &AboutAccount,
        token: &str,
    ) -> Self {
        let name = &to.name;
        let settings = || (text!("mail-open-settings"), format!("{base}/settings"));
        let (subject, opening, (label, url), closing) = match mail.kind {
            AccountMail::VerifyAddress => (
                text!("mail-verify-subject"),
                text!("mail-verify-opening", name),
                (
                    text!("mail-verify-button"),
                    format!("{base}/verify-email?token={token}"),
                ),
                text!("mail-verify-closing"),
            ),
            AccountMail::ResetPassword => (
                text!("mail-reset-subject"),
                text!("mail-reset-opening", name),
                (
                    text!("mail-reset-button"),
                    format!("{base}/reset-password?token={token}"),
                ),
                text!("mail-reset-closing"),
            ),
            AccountMail::AddressReplaced => (
                text!("mail-replaced-subject"),
                text!("mail-replaced-opening", name),
                settings(),
                text!("mail-replaced-closing"),
            ),
            AccountMail::WebhookDisabled => (
                text!("mail-webhook-subject"),
                mail.explanation.clone().unwrap_or(Text::verbatim("")),
                settings(),
                text!("mail-webhook-closing"),
            ),
            AccountMail::Test => (
                text!("mail-test-subject"),
                text!("notice-ping"),
                settings(),
                text!("mail-test-closing", name),
            ),
        };
        Self {
            language,
            subject: say(language, &subject),
            blocks: vec![
                Block::Paragraph(say(language, &opening)),
                Block::Button(say(language, &label), url),
                Block::Paragraph(say(language, &closing)),
            ],
            thread: None,
            unsubscribe: None,
        }
    }

    /// A mail about one game or tournament joins its thread, for which its subject must never change.
    pub(super) fn about_notices(
        base: &PublicUrl,
        language: &'static Language,
        to: &Mailbox,
        sections: &[Section],
    ) -> Self {
        let zone = to.preferences.zone();
        let mut blocks = Vec::new();
        for section in sections {
            blocks.extend(section.blocks(base, language, &zone));
        }
        if sections.iter().any(|section| section.link.is_some()) {
            blocks.push(Block::Paragraph(say(
                language,
                &text!("mail-do-not-forward"),
            )));
        }
        let unsubscribe = format!("{base}/v1/unsubscribe/{}", to.unsubscribe_token);
        let footnotes = [
            (text!("mail-choose-when"), format!("{base}/settings")),
            (text!("mail-unsubscribe"), unsubscribe.clone()),
        ];
        blocks.extend(footnotes.map(|(label, url)| Block::Footnote(say(language, &label), url)));
        let is_of_a_game = |section: &Section| section.bulletin.of_game().is_some();
        let (subject, thread) = match sections {
            [Section { bulletin, .. }] => {
                let news = bulletin.news();
                let subject = match news.subject {
                    Subject::Game(_) => text!("mail-game-subject", game = &news.name),
                    Subject::Tournament(_) => text!("mail-tournament-subject", name = &news.name),
                };
                (subject, Some(news.subject))
            }
            all if all.iter().all(is_of_a_game) => {
                (text!("mail-games-subject", count = all.len()), None)
            }
            _ => (text!("mail-mixed-subject"), None),
        };
        Self {
            language,
            subject: say(language, &subject),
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
            .raw_header(header("Content-Language", self.language.tag().to_owned()))
            .raw_header(header("Auto-Submitted", "auto-generated".to_owned()));
        if let Some(subject) = self.thread {
            let root = match subject {
                Subject::Game(id) => format!("<game-{id}@{domain}>"),
                Subject::Tournament(id) => format!("<tournament-{id}@{domain}>"),
            };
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
            Block::Choices(choices) => (choices.iter())
                .flat_map(|(label, url)| ["- ", label, "\n  ", url, "\n"])
                .collect(),
            Block::Button(label, more)
            | Block::Footnote(label, more)
            | Block::Code(label, more) => {
                format!("{label}:\n{more}\n")
            }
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
