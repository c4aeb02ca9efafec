//! What a mail says of one game or tournament.

use jiff::tz::TimeZone;
use parvis_domain::internal::text::{Language, Text};
use parvis_domain::text;

use crate::notify::content::{Bulletin, Decision, News, Offer, OwnNews};
use crate::notify::text::{date, say};
use crate::platform::public_url::PublicUrl;
use crate::store::notify::notice::Subject;

/// More would not be read on a phone.
const MAX_CHOICES: usize = 30;
/// About what a choice's link and its markup add to its label.
const BYTES_PER_LINK: usize = 250;

/// All strings are plain text.
pub(super) enum Block {
    Heading(String),
    Paragraph(String),
    List(Vec<String>),
    /// Labels, each with its link.
    Choices(Vec<(String, String)>),
    Button(String, String),
    Footnote(String, String),
    /// A caption, and a long code that is to be kept and not read.
    Code(String, String),
}

/// One subject of a mail.
pub(super) struct Section {
    pub(super) bulletin: Bulletin,
    /// The page that moves without a login.
    pub(super) link: Option<String>,
}

/// About how much text it makes.
pub(super) fn bytes(bulletin: &Bulletin) -> usize {
    let Some(own) = bulletin.of_game() else {
        return bulletin.news().bytes();
    };
    let choices = own.decision.iter().flat_map(|decision| &decision.choices);
    let choices = (choices.take(MAX_CHOICES)).map(|choice| choice.label.len() + BYTES_PER_LINK);
    let others = own.position.iter().chain(&own.receipt).map(String::len);
    own.news.bytes() + choices.chain(others).sum::<usize>()
}

fn deadline(news: &News, language: &Language, zone: &TimeZone) -> Option<Block> {
    let date = date(&news.deadline?.to_zoned(zone.clone()));
    Some(Block::Paragraph(say(language, &news.by(date))))
}

impl Section {
    pub(super) fn blocks(
        &self,
        base: &PublicUrl,
        language: &Language,
        zone: &TimeZone,
    ) -> Vec<Block> {
        let news = self.bulletin.news();
        let mut blocks = vec![Block::Heading(news.name.clone())];
        blocks.extend(news.headlines.iter().cloned().map(Block::Paragraph));
        if let Some(own) = self.bulletin.of_game() {
            blocks.extend(self.game_blocks(own, language, zone));
        }
        if let Subject::Tournament(id) = news.subject {
            let button = |label, url| Block::Button(say(language, &label), url);
            let page = base.tournament_page(id);
            blocks.extend(deadline(news, language, zone));
            if news.url != page {
                blocks.push(button(text!("mail-open-game"), news.url.clone()));
            }
            blocks.push(button(text!("mail-open-tournament"), page));
        }
        blocks
    }

    /// The decision comes first, since that is what a phone shows without scrolling.
    fn game_blocks(&self, own: &OwnNews, language: &Language, zone: &TimeZone) -> Vec<Block> {
        let news = &own.news;
        let paragraph = |text: Text| Block::Paragraph(say(language, &text));
        let mut blocks = Vec::new();
        if let Some(decision) = &own.decision {
            blocks.extend(deadline(news, language, zone));
            if !own.position.is_empty() {
                blocks.push(paragraph(text!("notice-position")));
                blocks.push(Block::List(own.position.clone()));
            }
            blocks.push(Block::Paragraph(decision.question.clone()));
            blocks.extend(self.choices(decision, language));
        }
        let label = match (&own.decision, &self.link) {
            (Some(_), None) => text!("mail-take-turn"),
            _ => text!("mail-open-game"),
        };
        blocks.push(Block::Button(say(language, &label), news.url.clone()));
        if !news.events.is_empty() {
            blocks.push(paragraph(text!("mail-since-last-turn")));
            blocks.push(Block::List(news.events.clone()));
        }
        let caption = || say(language, &text!("mail-receipt"));
        blocks.extend((own.receipt.clone()).map(|receipt| Block::Code(caption(), receipt)));
        blocks
    }

    fn choices(&self, decision: &Decision, language: &Language) -> Vec<Block> {
        let all = decision.choices.len();
        let listed = decision.choices.iter().take(MAX_CHOICES);
        let label = |choice: &Offer| choice.label.clone();
        let mut blocks = Vec::new();
        if all > 0 {
            blocks.push(match &self.link {
                Some(link) => {
                    let linked = |choice: &Offer| (label(choice), format!("{link}.{}", choice.key));
                    Block::Choices(listed.map(linked).collect())
                }
                None => Block::List(listed.map(label).collect()),
            });
        }
        if all > MAX_CHOICES {
            let text = text!("mail-some-choices", listed = MAX_CHOICES, all);
            blocks.push(Block::Paragraph(say(language, &text)));
        }
        if let (Some(link), true) = (&self.link, all == 0 || all > MAX_CHOICES) {
            let label = say(language, &text!("mail-all-choices"));
            blocks.push(Block::Button(label, link.clone()));
        }
        blocks
    }
}
