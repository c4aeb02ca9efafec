//! Names, titles and chat arrive as they were typed, and never as markup or protocol.

use mail_parser::decoders::html::html_to_text;
use serde_json::json;

use super::post_office::{Mail, PostOffice};
use super::{say, settle, text};
use crate::support::{Receiver, Server, Table, User};

/// Each begins a line of the message, as the author of chat.
const NAMES: [&str; 3] = ["From Paris", ".dot_ _dot", "1. ليلى"];
const TITLES: [&str; 3] = [
    "=?utf-8?q?Free=20beer?= и=?UTF-8?B?SGk=?=🐐 <i>&amp; **a** Bcc: b@example.org",
    "שלום עולם Зоя 🐐🐐🐐🐐🐐🐐🐐🐐🐐🐐🐐🐐🐐🐐🐐🐐🐐🐐🐐🐐 =20 a_b?= \"c\" (d) \\",
    "WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW",
];

fn chat() -> [String; 3] {
    [
        "=20 =3D =?utf-8?b?SGk=?= &amp; &#60; </p><script>\"' @everyone <@1> <!channel> a@b.example =\n.\n..\nFrom me \n\n  two  spaces\t\n-- \n> a\n# b\n1. c\nBcc: d".into(),
        r"**a** __b__ ~~c~~ ||d|| `e` [f](https://g.example/h_i_j?k=1&l) :smile: <t:1> ¯\_(ツ)_/¯ \".into(),
        format!("👩‍👩‍👧 \u{202e}مرحبا {}", "я".repeat(1500)),
    ]
}

/// Has each name say something to `reader` in a game with each title, and checks the mail about it.
/// Gives the games' names, and the lines of chat.
pub(super) fn check_mail(
    server: &Server,
    reader: &User,
    mut new_mail: impl FnMut() -> Mail,
) -> Vec<(String, String)> {
    let mut told = Vec::new();
    for ((name, title), words) in NAMES.into_iter().zip(TITLES).zip(chat()) {
        let users = [reader.clone(), server.user(name)];
        let table = Table::start(&users, json!({"title": title}));
        say(&table, 1, &words);
        let mut mails = std::iter::repeat_with(&mut new_mail);
        let mail = mails.find(|mail| mail.text.contains(" says: ")).unwrap();
        let (game, line) = (
            format!("{title} (Notre Dame)"),
            format!("{name} says: {words}"),
        );

        assert_eq!(mail.subject, format!("[Parvis] {game}"));
        let plain = format!("\n{}", mail.text.replace("\r\n", "\n"));
        assert!(plain.contains(&format!("\n{line}\n")), "{plain}");
        assert!(paragraphs(&mail.html).contains(&line), "{}", mail.html);
        for sent in str::from_utf8(&mail.raw).unwrap().lines() {
            assert!(sent.is_ascii() && sent.len() <= 998, "{sent}");
            assert!(!sent.starts_with("From "), "{sent}");
        }
        told.push((game, line));
    }
    told
}

/// The text of the paragraphs that keep their spaces, and hold no other markup than line breaks.
fn paragraphs(html: &str) -> Vec<String> {
    let starts = html.split(r#"<p style="white-space:pre-wrap">"#).skip(1);
    let contents = starts.map(|rest| rest.split_once("</p>").unwrap().0.replace("<br>", "\n"));
    let decode = |content: String| {
        assert!(!content.contains(['<', '>']), "{content}");
        let mut pieces = content.split('&');
        let first = pieces.next().unwrap().to_owned();
        pieces.fold(first, |text, piece| {
            let (entity, rest) = piece.split_once(';').unwrap();
            text + &html_to_text(&format!("&{entity};")) + rest
        })
    };
    contents.map(decode).collect()
}

/// Discord drops a backslash before punctuation. Punctuation without one may be markup.
fn as_discord_shows(content: &str) -> String {
    let begins_list = |line: &str| line.trim_start().starts_with("1.");
    assert!(!content.lines().any(begins_list), "{content}");
    let (mut characters, mut shown) = (content.chars(), String::new());
    while let Some(character) = characters.next() {
        assert!(!"*_~|`[<>#-:@".contains(character), "{content}");
        shown.extend(match character {
            '\\' => characters.next().filter(char::is_ascii_punctuation),
            _ => Some(character),
        });
    }
    shown
}

fn as_slack_shows(plain_text: &str) -> String {
    assert!(!plain_text.contains(['<', '>']), "{plain_text}");
    let shown = plain_text.replace("&lt;", "<").replace("&gt;", ">");
    shown.replace("&amp;", "&")
}

#[test]
fn in_mail_in_discord_and_in_slack() {
    let (office, server) = PostOffice::with_server();
    let reader = office.verified_user(&server, "Esmeralda");
    let [discord, slack] = ["discord", "slack"].map(|format| {
        let receiver = Receiver::start();
        let terms = json!({"format": format, "event_types": ["chat.message"]});
        receiver.hook(&reader, terms);
        receiver
    });
    let told = check_mail(&server, &reader, || office.next());
    settle(&server);

    let (discord, slack) = (discord.calls(), slack.calls());
    assert_eq!([discord.len(), slack.len()], [told.len(); 2]);
    for (((game, line), discord), slack) in told.iter().zip(discord).zip(slack) {
        let expected = format!("For Esmeralda, in {game}\n{line}");
        let (content, link) = text(&discord.json["content"]).rsplit_once('\n').unwrap();
        assert_eq!(as_discord_shows(content), expected);

        let [words, button] = [0, 1].map(|index| &slack.json["blocks"][index]["text"]);
        assert_eq!(as_slack_shows(text(&words["text"])), expected);
        assert!(words["type"] == "plain_text" && words["emoji"] == false);
        assert_eq!(button["text"], link);
        let alert = as_slack_shows(text(&slack.json["text"]));
        assert_eq!(alert, format!("{expected}\n{link}"));
    }
}
