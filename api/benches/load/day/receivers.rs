//! A mail server and a webhook's endpoint, which note what arrives and when.

use std::collections::HashMap;
use std::io;
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::{Duration, Instant};

use mail_parser::MessageParser;
use parking_lot::Mutex;
use serde::Deserialize;
use tokio::io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader};
use tokio::net::{TcpListener, TcpStream};
use uuid::Uuid;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Player {
    pub(super) game_id: Uuid,
    pub(super) user_id: Uuid,
}

#[derive(Default)]
pub(super) struct Inbox {
    /// A mail about several games is here once for each.
    pub(super) mails: HashMap<Player, Vec<Instant>>,
    /// With the entry that they are about.
    pub(super) webhooks: HashMap<(Player, u32), Vec<Instant>>,
    /// For each mail, the time from its first command to its last byte.
    pub(super) handovers: Vec<Duration>,
}

type Shared = Arc<Mutex<Inbox>>;
type Stream = BufReader<TcpStream>;

pub(super) struct Receivers {
    pub(super) smtp_url: String,
    pub(super) webhook_url: String,
    inbox: Shared,
}

impl Receivers {
    pub(super) async fn start() -> Self {
        let inbox = Shared::default();
        Self {
            smtp_url: format!("smtp://{}", listen(&inbox, take_mail).await),
            webhook_url: format!("http://{}/", listen(&inbox, take_webhooks).await),
            inbox,
        }
    }

    /// What has arrived since the last call.
    pub(super) fn take(&self) -> Inbox {
        std::mem::take(&mut self.inbox.lock())
    }
}

/// A connection that fails just ends. What it should have brought is then missed by the ledger.
async fn listen<F>(inbox: &Shared, serve: fn(Stream, Shared) -> F) -> SocketAddr
where
    F: Future<Output = io::Result<()>> + Send + 'static,
{
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let (address, inbox) = (listener.local_addr().unwrap(), Arc::clone(inbox));
    tokio::spawn(async move {
        loop {
            let (stream, _) = listener.accept().await.unwrap();
            stream.set_nodelay(true).unwrap();
            tokio::spawn(serve(BufReader::new(stream), Arc::clone(&inbox)));
        }
    });
    address
}

/// Reads up to and including `end`, which closes a line.
async fn read_through(stream: &mut Stream, end: &str) -> io::Result<String> {
    let mut text = String::new();
    while !text.ends_with(end) {
        if stream.read_line(&mut text).await? == 0 {
            return Err(io::ErrorKind::UnexpectedEof.into());
        }
    }
    Ok(text)
}

/// Every id that follows `marker`.
fn ids_after<'a>(text: &'a str, marker: &'a str) -> impl Iterator<Item = Uuid> + 'a {
    let rests = text.split(marker).skip(1);
    rests.filter_map(|rest| rest.get(..36)?.parse().ok())
}

/// A mail about one game names it as its thread. Only one about several has to be decoded.
fn games_in(mail: &str) -> Vec<Uuid> {
    if let Some(game) = ids_after(mail, "<game-").next() {
        return vec![game];
    }
    let parsed = MessageParser::default().parse(mail).unwrap();
    let mut games = Vec::from_iter(ids_after(&parsed.body_text(0).unwrap(), "/games/"));
    games.sort_unstable();
    games.dedup();
    games
}

async fn take_mail(mut stream: Stream, inbox: Shared) -> io::Result<()> {
    stream.write_all(b"220 localhost\r\n").await?;
    let (mut recipient, mut began) = (None, Instant::now());
    loop {
        let line = read_through(&mut stream, "\r\n").await?;
        match line.get(..4) {
            Some("MAIL") => began = Instant::now(),
            Some("RCPT") => recipient = ids_after(&line, "<").next(),
            Some("DATA") => {
                stream.write_all(b"354 Go on\r\n").await?;
                let mail = read_through(&mut stream, "\r\n.\r\n").await?;
                let (now, user_id) = (Instant::now(), recipient.take().unwrap());
                let mut inbox = inbox.lock();
                inbox.handovers.push(now - began);
                for game_id in games_in(&mail) {
                    let player = Player { game_id, user_id };
                    inbox.mails.entry(player).or_default().push(now);
                }
            }
            Some("QUIT") => return stream.write_all(b"221 Bye\r\n").await,
            _ => {}
        }
        stream.write_all(b"250 OK\r\n").await?;
    }
}

async fn take_webhooks(mut stream: Stream, inbox: Shared) -> io::Result<()> {
    #[derive(Deserialize)]
    struct Notification {
        data: Data,
    }
    #[derive(Deserialize)]
    struct Data {
        game_id: Uuid,
        user_id: Uuid,
        seq: u32,
    }

    loop {
        let head = read_through(&mut stream, "\r\n\r\n").await?;
        let length = (head.lines()).find_map(|line| line.strip_prefix("content-length: "));
        let mut body = vec![0; length.unwrap().parse().unwrap()];
        stream.read_exact(&mut body).await?;
        let now = Instant::now();
        let Notification { data } = serde_json::from_slice(&body).unwrap();
        let (game_id, user_id) = (data.game_id, data.user_id);
        let about = (Player { game_id, user_id }, data.seq);
        inbox.lock().webhooks.entry(about).or_default().push(now);
        stream.write_all(b"HTTP/1.1 204 No Content\r\n\r\n").await?;
    }
}
