//! What entrants and clubs are told of a tournament, in every channel.

use jiff::{Timestamp, ToSpan};
use reqwest::Method;
use serde_json::{Value, json};

use super::post_office::{Mail, PostOffice, Security};
use super::{HOUR, LOOPBACK, assert_has, idle, pass, prefer, text};
use crate::support::{
    BotApi, EXACT_DOCUMENT, Listener, PushService, Receiver, Server, User, eventually,
};
use crate::tournaments::{Tournament, concede};

const TYPES: [&str; 3] = [
    "tournament.round",
    "tournament.finished",
    "tournament.changed",
];
const OF_GAMES: [&str; 4] = [
    "game.started",
    "game.finished",
    "game.changed",
    "turn.ready",
];

pub(super) fn with_all_channels() -> (Server, PostOffice, BotApi) {
    let (office, bot) = (PostOffice::start(Security::Plain), BotApi::start());
    let others = [
        ("PARVIS_SMTP_URL", office.url.as_str()),
        ("PARVIS_MAIL_GRACE_SECONDS", "0"),
        LOOPBACK,
    ];
    let server = Server::start_with(&[&bot.settings()[..], &others].concat());
    (server, office, bot)
}

/// Leaves only what is told of tournaments.
fn skip_games(user: &User) {
    prefer(
        user,
        json!({"skip": {"email": OF_GAMES, "push": OF_GAMES, "telegram": OF_GAMES}}),
    );
}

/// Gives the round's new end.
#[track_caller]
fn extend(cup: &Tournament, reason: &str) -> Timestamp {
    let ends_at = text(&cup.shown()["round_ends_at"])
        .parse::<Timestamp>()
        .unwrap()
        + 24.hours();
    cup.act("/extensions", json!({"ends_at": ends_at, "reason": reason}))
        .ok();
    ends_at
}

#[track_caller]
fn to<'a>(mails: &'a [Mail], name: &str) -> &'a Mail {
    let own = Vec::from_iter(mails.iter().filter(|mail| mail.to.starts_with(name)));
    assert_eq!(own.len(), 1, "{mails:#?}");
    own[0]
}

#[test]
fn a_round_an_extension_and_the_standings_reach_every_channel() {
    let (server, office, bot) = with_all_channels();
    let [anna, boris] = ["Anna", "Boris"].map(|name| office.verified_user(&server, name));
    [&anna, &boris].into_iter().for_each(skip_games);
    boris
        .send(Method::PATCH, "/v1/me", json!({"language": "ru"}))
        .ok();
    prefer(&anna, json!({"time_zone": "Asia/Tokyo"}));
    let (pushes, chat) = (PushService::start(), bot.person("en"));
    let browser = pushes.subscribe(&anna);
    chat.link(&anna);
    let [program, discord, slack] = [(); 3].map(|()| Receiver::start());
    program.hook(&anna, json!({"event_types": TYPES}));
    discord.hook(&anna, json!({"event_types": TYPES, "format": "discord"}));
    slack.hook(
        &anna,
        json!({"event_types": TYPES, "format": "slack", "language": "ru"}),
    );
    let mut stream = Listener::open(&anna, "/v1/me/stream");
    stream.expect("ready");
    let components = &EXACT_DOCUMENT["components"];
    let schema =
        json!({"$ref": "#/components/schemas/TournamentNotification", "components": components});
    let schema = jsonschema::draft202012::new(&schema).unwrap();

    // Each channel's words to Anna, both mails, and the program's data.
    let mut told = |count: usize| {
        let call = program.wait_for(count).swap_remove(count - 1).json;
        assert!(schema.is_valid(&call), "{call}");
        let streamed = stream.find(|event| event.name.starts_with("tournament."));
        assert_eq!(streamed.unwrap().data, call);
        idle(&server);
        let (mails, push) = (office.collect(), browser.next().json);
        let words = [
            to(&mails, "Anna").text.clone(),
            format!(
                "{}\n{}\n{}",
                text(&push["title"]),
                text(&push["body"]),
                text(&push["url"])
            ),
            chat.collect().remove(0).text,
            text(&discord.wait_for(count)[count - 1].json["content"]).to_owned(),
        ];
        let russian = text(&slack.wait_for(count)[count - 1].json["text"]).to_owned();
        (words, russian, mails, call)
    };

    let users = [server.user("Frollo"), anna.clone(), boris.clone()];
    let cup = Tournament::start(&users, json!({"name": "Cup <b>"}));
    let table = cup.tables(1).remove(0);
    let (words, russian, first, call) = told(1);
    for words in &words {
        assert_has(
            words,
            &[
                "Cup ",
                "Round 1 of 1 has begun. Your game has started.",
                "The round ends by",
                &format!("/games/{}", table.id),
            ],
        );
    }
    assert_has(
        &russian,
        &["турнир «Cup &lt;b&gt; (", "Начался тур 1 из 1."],
    );
    assert_has(
        &to(&first, "Boris").text,
        &["Начался тур 1 из 1.", "Открыть турнир", &cup.id],
    );
    let thread = |mails: &[Mail]| {
        let mail = to(mails, "Anna");
        (mail.subject.clone(), mail.header("References").unwrap())
    };
    assert_eq!(
        thread(&first).0,
        "[Parvis] Tournament: Cup <b> (Notre Dame)"
    );
    assert!(
        thread(&first)
            .1
            .starts_with(&format!("<tournament-{}@", cup.id))
    );
    let fields = |call: &Value, names: &[&str]| {
        let data = names.iter().map(|name| call["data"][name].clone());
        Value::from_iter([call["type"].clone()].into_iter().chain(data))
    };
    assert_eq!(
        fields(
            &call,
            &["tournament_id", "name", "topic", "round", "game_id"]
        ),
        json!(["tournament.round", cup.id, "Cup <b>", "round", 1, table.id])
    );

    let reason = "@everyone <i>*snow*</i> /stop";
    let ends_at = extend(&cup, reason);
    let ([mail, push, telegram, in_discord], russian, mails, call) = told(2);
    let (in_tokyo, page) = (
        ends_at
            .in_tz("Asia/Tokyo")
            .unwrap()
            .strftime("%R JST")
            .to_string(),
        format!("/tournaments/{}", cup.id),
    );
    for words in [&mail, &push, &telegram.replace('\u{2060}', "")] {
        assert_has(words, &["has extended the round", reason, &in_tokyo, &page]);
    }
    assert_has(&telegram, &["@\u{2060}everyone", "/\u{2060}stop"]);
    assert_has(
        &in_discord,
        &[
            r"\@everyone \<i\>\*snow\*",
            &format!("<t:{}>", ends_at.as_second()),
        ],
    );
    assert_has(&russian, &["продлил тур", "&lt;i&gt;"]);
    assert!(!to(&mails, "Anna").html.contains("<i>"));
    assert_eq!(thread(&mails), thread(&first));
    assert_eq!(
        fields(&call, &["topic", "reason", "round_ends_at"]),
        json!(["tournament.changed", "extended", reason, ends_at])
    );

    concede(&table);
    let (winner, rank, points) = match table.players[0].id == anna.id {
        true => ("Anna", 1, 24),
        false => ("Boris", 2, 0),
    };
    let (words, russian, _, call) = told(3);
    for words in &words {
        let standing = format!("{winner} wins. Your place: {rank} of 2. Your points: {points}.");
        assert_has(
            &words.replace('\\', ""),
            &["The tournament is over.", &standing, &page],
        );
    }
    assert_has(&russian, &[&format!("Побеждает {winner}.")]);
    assert_eq!(
        fields(&call, &["rank", "points", "winners"]),
        json!(["tournament.finished", rank, f64::from(points), [{"id": table.players[0].id, "name": winner}]])
    );
}

#[test]
fn what_has_waited_is_merged_and_says_only_what_still_holds() {
    let (office, server) = PostOffice::with_server();
    let [anna, boris, clara, dmitri] =
        ["Anna", "Boris", "Clara", "Dmitri"].map(|name| office.verified_user(&server, name));
    let clock = |hours: i64| {
        (Timestamp::now() + hours.hours())
            .strftime("%R")
            .to_string()
    };
    for user in [&anna, &boris, &clara, &dmitri] {
        prefer(user, json!({"email": "digest", "digest_at": clock(2)}));
    }
    [&boris, &clara].into_iter().for_each(skip_games);
    let everything = [&TYPES[..], &OF_GAMES].concat();
    prefer(&dmitri, json!({"skip": {"email": everything}}));
    let quiet = json!({"from": clock(-1), "until": clock(2)});
    prefer(
        &boris,
        json!({"email": "immediate", "quiet_hours": quiet, "quiet_hours_in_chat_apps": true}),
    );
    let discord = Receiver::start();
    discord.hook(&boris, json!({"format": "discord", "event_types": TYPES}));

    let frollo = server.user("Frollo");
    let pair = [frollo.clone(), anna.clone(), boris.clone()];
    let league = Tournament::start(&pair, json!({"name": "League", "rounds": 3}));
    let first = league.tables(1).remove(0);
    extend(&league, "Too early");
    for (ranks, reason) in [([1, 2], "A slip"), ([2, 1], "On reflection")] {
        let placings =
            [0, 1].map(|seat| json!({"user_id": first.players[seat].id, "rank": ranks[seat]}));
        league
            .act(
                "/rulings",
                json!({"game": first.id, "ranks": placings, "reason": reason}),
            )
            .ok();
    }
    let second = league.tables(2).remove(0);
    let block = format!("/v1/me/blocks/{}", frollo.id);
    assert!(boris.send(Method::PUT, &block, json!({})).status < 300);

    // Clara's account is banned, and the author of the reason has erased his.
    let gone = [server.user("Jehan"), anna, clara, dmitri];
    let cup = Tournament::open(&gone, json!({}));
    cup.act("/cancellation", json!({"reason": "Jehan is ill"}))
        .ok();
    gone[0].delete("/v1/me").expect(204);
    server.run(&["admin", "ban", "Clara"]).succeeds();
    idle(&server);
    assert_eq!((office.collect().len(), discord.calls().len()), (0, 0));

    pass(&server, 3 * HOUR);
    let mails = office.collect();
    assert_eq!(mails.len(), 2, "{mails:#?}");
    let (digest, morning) = (to(&mails, "Anna"), to(&mails, "Boris"));
    assert_eq!(
        digest.subject,
        "[Parvis] News from your games and tournaments"
    );
    assert_has(
        &digest.text,
        &[
            "ruled on the result of your game of round 1.\n\nThe organiser's reason: On reflection",
            "== League, round 2 (Notre Dame) ==",
            "== Cup (Notre Dame) ==\n\nThe tournament has been cancelled.",
        ]
        .map(|part| part.replace('\n', "\r\n"))
        .each_ref()
        .map(String::as_str),
    );
    for mail in [digest, morning] {
        assert_has(&mail.text, &["Round 2 of 3 has begun.", &second.id]);
        for overtaken in ["Round 1 of 3", "extended", "A slip", "Jehan"] {
            assert!(!mail.text.contains(overtaken), "{}", mail.text);
        }
    }
    assert!(morning.text.contains("ruled") && !morning.text.contains("On reflection"));
    let held = "webhook_deliveries WHERE status = 'pending'";
    eventually("the held messages go", || {
        (server.db.count(held) == 0).then_some(())
    });
    assert_eq!(discord.calls().len(), 2);
}

#[test]
fn a_clubs_feed_tells_each_step_once_and_no_table_of_a_duplicate_round() {
    let (server, _office, bot) = with_all_channels();
    let users = server.users(5);
    let club = users[0]
        .post("/v1/clubs", json!({"name": "Bells", "open": true}))
        .expect(201);
    let path = format!("/v1/clubs/{}", text(&club["id"]));
    for user in &users[1..] {
        user.post(&format!("{path}/members"), json!({})).ok();
    }
    let (discord, group) = (Receiver::start(), bot.group());
    let feed = json!({"url": discord.url, "service": "discord"});
    users[0].post(&format!("{path}/feeds"), feed).expect(201);
    let told = |count: usize, parts: &[&str]| {
        let content = discord.wait_for(count)[count - 1].json["content"].clone();
        assert_has(&text(&content).replace('\\', ""), parts);
    };

    Tournament::open(&users, json!({"name": "Not the club's"}));
    let cup = Tournament::open(&users, json!({"club": club["id"], "duplicate": true}));
    told(1, &["Bells: Cup (Notre Dame)", "open for entries", &cup.id]);
    cup.act("/start", json!({})).ok();
    told(2, &["Round 1 of 1 has begun.\nThe round ends by <t:"]);
    cup.tables(1).iter().for_each(concede);
    told(
        3,
        &["The tournament is over.", "share first place", &cup.id],
    );

    let plain = Tournament::open(&users[..3], json!({"club": club["id"], "rounds": 2}));
    told(4, &["A tournament of 2 rounds"]);
    plain.act("/start", json!({})).ok();
    told(5, &["Round 1 of 2"]);
    concede(&plain.tables(1)[0]);
    told(6, &["Bells: Cup, round 1 (Notre Dame)", "It is a loss for"]);
    told(7, &["Round 2 of 2"]);
    let link = users[0]
        .with_header("accept-language", "ru")
        .post(&format!("{path}/telegram/link"), json!({}));
    group.open(&link.expect(201));
    plain
        .act("/cancellation", json!({"reason": "The hall is shut"}))
        .ok();
    told(
        8,
        &["has been cancelled.\nThe organiser's reason: The hall is shut"],
    );
    let message = eventually("the group is told", || group.collect().pop());
    assert_has(
        &message.text,
        &["Турнир отменён.", "The hall is shut", &plain.id],
    );
}

#[test]
fn a_bye_a_final_and_a_ruling_after_the_end_are_told() {
    let server = Server::start_with(&[LOOPBACK]);
    let users = server.users(4);
    let receiver = Receiver::start();
    for user in &users {
        receiver.hook(user, json!({"event_types": TYPES}));
    }
    // Each user's texts, once so many more have come in all.
    let told = |count: usize| {
        receiver.wait_for(count);
        let calls = receiver.take_calls();
        move |user: &User| {
            let own = calls
                .iter()
                .filter(|call| call.json["data"]["user_id"] == user.id);
            let mut texts = Vec::from_iter(own.map(|call| text(&call.json["data"]["text"])));
            texts.sort_unstable();
            texts.join(" | ")
        }
    };
    let cup = Tournament::start(&users, json!({"finalists": 2}));
    let table = cup.tables(1).remove(0);
    let (winner, loser) = (&table.players[0], &table.players[1]);
    let rests = |user: &&User| user.id != winner.id && user.id != loser.id;
    let resting = users[1..].iter().find(rests).unwrap();
    assert_eq!(
        told(3)(resting),
        "Round 1 of 1 has begun. You have a bye, so you do not play in it."
    );

    concede(&table);
    let (to, last) = (told(3), cup.tables(2).remove(0));
    assert_eq!(
        to(loser),
        "The final has begun. You are not among the finalists."
    );
    assert_eq!(to(resting), "The final has begun. Your game has started.");
    concede(&last);
    let to = told(4);
    assert_has(
        &to(loser),
        &["The tournament is over.", "Your place: 3 of 3."],
    );
    assert!(
        to(&users[0]).ends_with(" wins."),
        "the creator has no place"
    );

    let ranks = [0, 1].map(|seat| json!({"user_id": last.players[seat].id, "rank": 2 - seat}));
    cup.act(
        "/rulings",
        json!({"game": last.id, "ranks": ranks, "reason": "Help"}),
    )
    .ok();
    let to = told(5);
    assert_has(
        &to(&last.players[1]),
        &[
            "After a ruling",
            "Your place: 1 of 3.",
            "| An organiser has ruled",
        ],
    );
    assert_eq!(to(&users[0]), "");
}
