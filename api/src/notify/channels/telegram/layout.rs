//! The text and buttons of each message.

use jiff::tz::TimeZone;
use parvis_domain::internal::text::{Language, Text};
use parvis_domain::text;

use super::buttons::{Action, Press};
use crate::notify::content::{Decision, News, Offer, OwnNews};
use crate::notify::text::{say, short_date};
use crate::platform::ids::GameId;

/// Telegram takes 4,096 UTF-16 units. The rest is for the link and the blank lines.
const MAX_TEXT: usize = 3700;
const MAX_LINE: usize = 200;
const CHOICES_PER_PAGE: usize = 12;
/// A phone cuts a longer button short, so such labels are also listed in the text.
const MAX_BUTTON: usize = 36;

pub(super) struct Post {
    pub(super) text: String,
    /// Rows of labels, each with what it sends back.
    pub(super) buttons: Vec<Vec<(String, Press)>>,
}

/// For whom messages are laid out.
pub(super) struct Layout<'a> {
    pub(super) language: &'a Language,
    pub(super) zone: TimeZone,
}

impl Post {
    /// Ours alone, so that the commands in it can be tapped.
    pub(super) fn plain(language: &Language, text: &Text) -> Self {
        Self {
            text: cut(&language.say(text), MAX_TEXT),
            buttons: Vec::new(),
        }
    }

    /// With names or titles in it.
    pub(super) fn quoting(language: &Language, text: &Text) -> Self {
        Self {
            text: cut(&disarm(&language.say(text)), MAX_TEXT),
            buttons: Vec::new(),
        }
    }

    pub(super) fn waiting_games(language: &Language, games: Vec<(GameId, String)>) -> Self {
        let button = |(game, name): (GameId, String)| {
            let action = Action::Open;
            vec![(cut(&name, 2 * MAX_BUTTON), Press { game, action })]
        };
        let heading = match games.len() {
            0 => text!("telegram-no-games"),
            _ => text!("telegram-games"),
        };
        Self {
            buttons: games.into_iter().map(button).collect(),
            ..Self::plain(language, &heading)
        }
    }
}

impl Layout<'_> {
    pub(super) fn without_buttons(&self, news: &News) -> Post {
        Post {
            text: self.text(news, &[], Vec::new()),
            buttons: Vec::new(),
        }
    }

    /// A game with a page of its choices. The question is last, right above its buttons.
    pub(super) fn turn(&self, own: &OwnNews, page: usize) -> Post {
        let game = own.game;
        let (asked, mut buttons) = match &own.decision {
            Some(decision) => self.choices(game, decision, page),
            None => Default::default(),
        };
        let undo = |mark| vec![self.button(text!("telegram-undo"), game, Action::Undo(mark))];
        buttons.extend(own.undo.map(undo));
        Post {
            text: self.text(&own.news, &own.position, asked),
            buttons,
        }
    }

    /// Asks once more. `confirm` makes the move.
    pub(super) fn warning(&self, own: &OwnNews, label: &Text, confirm: Action) -> Post {
        let game = own.game;
        let asked = [label, &text!("telegram-sure")].map(|text| say(self.language, text));
        Post {
            text: self.text(&own.news, &own.position, asked.into()),
            buttons: vec![vec![
                self.button(text!("telegram-confirm"), game, confirm),
                self.button(text!("telegram-back"), game, Action::Page(0)),
            ]],
        }
    }

    fn button(&self, label: Text, game: GameId, action: Action) -> (String, Press) {
        (say(self.language, &label), Press { game, action })
    }

    fn choices(
        &self,
        game: GameId,
        decision: &Decision,
        page: usize,
    ) -> (Vec<String>, Vec<Vec<(String, Press)>>) {
        let all = decision.choices.len();
        let last_page = all.saturating_sub(1) / CHOICES_PER_PAGE;
        let page = page.min(last_page);
        let first = page * CHOICES_PER_PAGE;
        let shown = &decision.choices[first..all.min(first + CHOICES_PER_PAGE)];
        let is_numbered = shown.iter().any(|choice| width(&choice.label) > MAX_BUTTON);

        let (mut lines, mut buttons) = (vec![decision.question.clone()], Vec::new());
        for (number, Offer { key, label, .. }) in (first + 1..).zip(shown) {
            let mut label = label.clone();
            if is_numbered {
                label = format!("{number}. {label}");
                lines.push(label.clone());
            }
            let action = Action::Choose {
                prompt: decision.prompt.clone(),
                key: key.clone(),
                confirmed: false,
            };
            buttons.push(vec![(cut(&label, 2 * MAX_BUTTON), Press { game, action })]);
        }
        if last_page > 0 {
            let (first, last) = (first + 1, first + shown.len());
            lines.push(say(
                self.language,
                &text!("telegram-page", first, last, all),
            ));
            let to = |label, page| self.button(label, game, Action::Page(page));
            let earlier = (page > 0).then(|| to(text!("telegram-earlier"), page - 1));
            let later = (page < last_page).then(|| to(text!("telegram-more"), page + 1));
            buttons.push(earlier.into_iter().chain(later).collect());
        }
        (lines, buttons)
    }

    /// The parts get room by how much they matter, and the oldest events are the first to go.
    fn text(&self, news: &News, position: &[String], asked: Vec<String>) -> String {
        let mut room = Room(MAX_TEXT.saturating_sub(width(&news.url)));
        let deadline = news.deadline.map(|deadline| {
            let date = short_date(&deadline.to_zoned(self.zone.clone()));
            say(self.language, &news.by(date))
        });
        let mut head = room.take([&news.name], MAX_LINE);
        let deadline = room.take(&deadline, MAX_LINE);
        let asked = room.take(&asked, MAX_LINE);
        // Chat comes last among the headlines, and must not crowd out what a move is decided from.
        let mut headlines = news.headlines.iter();
        head.extend(room.take(headlines.next(), MAX_TEXT));
        let position = room.take(position, 2 * MAX_LINE);
        head.extend(room.take(headlines, MAX_TEXT));
        head.extend(deadline);
        let events = news.events.iter().rev().map(|event| format!("• {event}"));
        let mut events = room.take(events, 2 * MAX_LINE);
        events.reverse();
        head.push(news.url.clone());
        let parts = [head, events, position, asked].map(|lines| lines.join("\n"));
        Vec::from_iter(parts.into_iter().filter(|part| !part.is_empty())).join("\n\n")
    }
}

/// How many UTF-16 units a message has left.
struct Room(usize);

impl Room {
    /// As many of the lines as fit, each cut to `longest`.
    fn take(&mut self, lines: impl IntoIterator<Item: AsRef<str>>, longest: usize) -> Vec<String> {
        let mut taken = Vec::new();
        for line in lines {
            if self.0 < MAX_BUTTON {
                break;
            }
            let line = cut(&disarm(line.as_ref()), longest.min(self.0 - 1));
            self.0 -= width(&line) + 1;
            taken.push(line);
        }
        taken
    }
}

fn width(text: &str) -> usize {
    text.chars().map(char::len_utf16).sum()
}

/// At most `most` UTF-16 units.
pub(super) fn cut(text: &str, most: usize) -> String {
    if width(text) <= most {
        return text.to_owned();
    }
    let mut used = 0;
    let kept = text.chars().take_while(|character| {
        used += character.len_utf16();
        used < most
    });
    kept.chain(['…']).collect()
}

/// Even in plain text, Telegram makes `@name` a mention and `/word` a command to tap, unless the sign
/// follows a word or, in a link, a slash. An invisible joiner after the sign keeps both as text.
fn disarm(text: &str) -> String {
    let is_of_a_word = |c: char| c.is_ascii_alphanumeric() || c == '_';
    let (mut disarmed, mut last_two) = (String::new(), [' '; 2]);
    for character in text.chars() {
        let is_live = match last_two {
            ['/', '/'] => false,
            [before, '@' | '/'] => !is_of_a_word(before),
            _ => false,
        };
        if is_live && is_of_a_word(character) {
            disarmed.push('\u{2060}');
        }
        disarmed.push(character);
        last_two = [last_two[1], character];
    }
    disarmed
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::notify::notice::Subject;

    #[test]
    fn nobodys_text_mentions_or_commands() {
        let disarmed = disarm("@anna: /stop («/games»):/stop 1/2 a@b.example https://b.example/c");
        let expected = "@~anna: /~stop («/~games»):/~stop 1/2 a@b.example https://b.example/c";
        assert_eq!(disarmed.replace('\u{2060}', "~"), expected);
    }

    #[test]
    fn the_longest_news_fits_and_keeps_its_question_and_every_choice_of_the_page() {
        let long = |name: &str, count| {
            Vec::from_iter((0..count).map(|n| format!("{name}{n} {}", "🐐".repeat(600))))
        };
        let offer = |label| Offer {
            key: "0".repeat(12),
            label,
            irreversible: false,
        };
        let own = OwnNews {
            news: News {
                subject: Subject::Game(GameId::MAX),
                name: "🐐".repeat(600),
                url: format!("https://games.example.org/games/{}", GameId::MAX),
                headlines: long("chat", 30),
                deadline: Some(jiff::Timestamp::UNIX_EPOCH),
                events: long("event", 30),
            },
            game: GameId::MAX,
            seq: 17,
            wait: None,
            decision: Some(Decision {
                prompt: "17-2".to_owned(),
                question: "Which one?".to_owned(),
                choices: long("choice", 30).into_iter().map(offer).collect(),
            }),
            position: long("line", 6),
            undo: Some(17),
            receipt: None,
            moved_at: None,
        };
        let layout = Layout {
            language: Language::english(),
            zone: TimeZone::UTC,
        };
        let post = layout.turn(&own, 1);
        assert!(width(&post.text) <= 4096);
        for part in [
            "Which one?",
            "13. choice12",
            "24. choice23",
            "chat0",
            &own.news.url,
        ] {
            assert!(post.text.contains(part), "{part}");
        }
        let rows = Vec::from_iter(post.buttons.iter().map(Vec::len));
        assert_eq!(rows, [[1; 12].as_slice(), &[2, 1]].concat());
        // Past the last page: its six choices, the way back, and undo.
        assert_eq!(layout.turn(&own, 99).buttons.len(), 8);
    }
}
