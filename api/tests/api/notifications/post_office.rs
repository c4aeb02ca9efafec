//! An SMTP server: `mailin` speaks the protocol, and `rustls` the TLS around it.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::{Arc, Mutex};

use mail_parser::MessageParser;
use mailin::{Action, AuthMechanism, Handler, Response, Session, SessionBuilder, response};
use rustls::{ServerConfig, ServerConnection, StreamOwned};
use serde_json::json;
use tempfile::NamedTempFile;

use super::LOOPBACK;
use crate::support::{PASSWORD, Server, Table, User, certify, eventually, saved};

const LOGIN: (&str, &str) = ("bell@ringer", "p@ss/word");

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Security {
    Plain,
    Tls,
    StartTls,
}

/// The command that the office refuses, and its reply.
#[derive(Clone, Copy)]
pub(crate) enum Refusal {
    Sender(u16, &'static str),
    Recipient(u16, &'static str),
    /// After reading it all, so that the office keeps a copy.
    Message(u16, &'static str),
}

#[derive(Clone, Debug)]
pub(crate) struct Mail {
    pub(crate) to: String,
    pub(crate) subject: String,
    pub(crate) text: String,
    pub(crate) html: String,
    pub(crate) raw: Vec<u8>,
}

impl Mail {
    pub(crate) fn parse(raw: Vec<u8>) -> Self {
        let message = MessageParser::new().parse(&raw).unwrap();
        Self {
            to: message
                .to()
                .unwrap()
                .first()
                .unwrap()
                .address()
                .unwrap()
                .to_owned(),
            subject: message.subject().unwrap().to_owned(),
            text: message.body_text(0).unwrap().into_owned(),
            html: message.body_html(0).unwrap().into_owned(),
            raw: raw.clone(),
        }
    }

    pub(crate) fn header(&self, name: &'static str) -> Option<String> {
        let message = MessageParser::new().parse(&self.raw).unwrap();
        message
            .header_raw(name)
            .map(|value| value.trim().to_owned())
    }

    /// The links that move, in the plain part.
    pub(crate) fn move_links(&self) -> Vec<&str> {
        let words = self.text.split_whitespace();
        words.filter(|word| word.contains("/move#")).collect()
    }

    pub(crate) fn token(&self) -> &str {
        self.text
            .split_once("?token=")
            .unwrap()
            .1
            .lines()
            .next()
            .unwrap()
    }
}

#[derive(Default)]
struct Counter {
    mails: Vec<Mail>,
    refusal: Option<Refusal>,
    holds_reply: bool,
}

pub(crate) struct PostOffice {
    pub(crate) url: String,
    pub(crate) certificate: NamedTempFile,
    counter: Arc<Mutex<Counter>>,
}

impl PostOffice {
    /// With TLS it insists on a login too.
    pub(crate) fn start(security: Security) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let address = listener.local_addr().unwrap();
        let (certificate, tls) = certify("127.0.0.1");
        let counter = Arc::<Mutex<Counter>>::default();
        let clerk = Clerk(counter.clone(), Vec::new());
        std::thread::spawn(move || {
            for stream in listener.incoming().flatten() {
                let (clerk, tls) = (clerk.clone(), tls.clone());
                std::thread::spawn(move || attend(stream, security, tls, clerk));
            }
        });
        let url = match security {
            Security::Plain => format!("smtp://{address}"),
            Security::Tls => format!("smtps://bell%40ringer:p%40ss%2Fword@{address}"),
            Security::StartTls => {
                format!("smtp://bell%40ringer:p%40ss%2Fword@{address}?tls=required")
            }
        };
        Self {
            url,
            certificate: saved(certificate),
            counter,
        }
    }

    /// A plain office, and a server that mails through it without waiting for players to leave.
    pub(crate) fn with_server() -> (Self, Server) {
        let office = Self::start(Security::Plain);
        let settings = [
            ("PARVIS_SMTP_URL", office.url.as_str()),
            ("PARVIS_MAIL_GRACE_SECONDS", "0"),
            LOOPBACK,
        ];
        let server = Server::start_with(&settings);
        (office, server)
    }

    pub(crate) fn refuse(&self, refusal: Option<Refusal>) {
        self.counter.lock().unwrap().refusal = refusal;
    }

    /// While this is on, the office takes each mail and does not yet say so.
    pub(crate) fn hold_reply(&self, hold: bool) {
        self.counter.lock().unwrap().holds_reply = hold;
    }

    /// All that has come since the last call.
    pub(crate) fn collect(&self) -> Vec<Mail> {
        std::mem::take(&mut self.counter.lock().unwrap().mails)
    }

    #[track_caller]
    pub(crate) fn next(&self) -> Mail {
        eventually("a mail comes", || {
            let mails = &mut self.counter.lock().unwrap().mails;
            (!mails.is_empty()).then(|| mails.remove(0))
        })
    }

    /// The latest mail to NAME@example.org about a game. All others are thrown away.
    #[track_caller]
    pub(crate) fn latest(&self, name: &str, table: &Table) -> Mail {
        let is_it = |mail: &Mail| mail.to.starts_with(name) && mail.text.contains(&table.id);
        eventually("the game's mail comes", || {
            self.collect().into_iter().rfind(is_it)
        })
    }

    /// Registers somebody and opens the link that they are mailed.
    #[track_caller]
    pub(crate) fn verified_user(&self, server: &Server, name: &str) -> User {
        let user = sign_up(server, name);
        user.post(
            "/v1/auth/verify-email",
            json!({"token": self.next().token()}),
        )
        .expect(204);
        user
    }
}

/// Registers somebody with the address NAME@example.org.
#[track_caller]
pub(crate) fn sign_up(server: &Server, name: &str) -> User {
    let account =
        json!({"name": name, "password": PASSWORD, "email": format!("{name}@example.org")});
    server.anonymous().post("/v1/users", account).expect(201);
    server.log_in(name)
}

fn attend(
    mut stream: TcpStream,
    security: Security,
    tls: Arc<ServerConfig>,
    clerk: Clerk,
) -> io::Result<()> {
    stream.set_nodelay(true)?;
    let mut builder = SessionBuilder::new("post.test");
    match security {
        Security::Plain => &mut builder,
        Security::Tls => builder
            .enable_auth(AuthMechanism::Plain)
            .insecure_enable_plaintext_auth(),
        Security::StartTls => builder.enable_auth(AuthMechanism::Login).enable_start_tls(),
    };
    let mut session = builder.build(stream.peer_addr()?.ip(), clerk);
    let encrypt = |stream| StreamOwned::new(ServerConnection::new(tls).unwrap(), stream);
    if security == Security::Tls {
        let mut stream = encrypt(stream);
        stream.write_all(&session.greeting().buffer()?)?;
        return converse(stream, &mut session).map(drop);
    }
    stream.write_all(&session.greeting().buffer()?)?;
    if converse(&stream, &mut session)? == Action::UpgradeTls {
        session.tls_active();
        converse(encrypt(stream), &mut session)?;
    }
    Ok(())
}

fn converse(stream: impl Read + Write, session: &mut Session<Clerk>) -> io::Result<Action> {
    let (mut stream, mut line) = (BufReader::new(stream), Vec::new());
    while stream.read_until(b'\n', &mut line)? > 0 {
        let reply = session.process(&std::mem::take(&mut line));
        if reply.action != Action::NoReply {
            stream.get_mut().write_all(&reply.buffer()?)?;
        }
        if matches!(reply.action, Action::Close | Action::UpgradeTls) {
            return Ok(reply.action);
        }
    }
    Ok(Action::Close)
}

#[derive(Clone)]
struct Clerk(Arc<Mutex<Counter>>, Vec<u8>);

impl Clerk {
    fn reply(&self, applies: fn(&Refusal) -> bool) -> Response {
        match self.0.lock().unwrap().refusal.filter(applies) {
            Some(
                Refusal::Sender(code, words)
                | Refusal::Recipient(code, words)
                | Refusal::Message(code, words),
            ) => Response::custom(code, words.to_owned()),
            None => response::OK,
        }
    }
}

impl Handler for Clerk {
    fn mail(&mut self, _: std::net::IpAddr, _: &str, _: &str) -> Response {
        self.reply(|refusal| matches!(refusal, Refusal::Sender(..)))
    }

    fn rcpt(&mut self, _: &str) -> Response {
        self.reply(|refusal| matches!(refusal, Refusal::Recipient(..)))
    }

    fn data(&mut self, line: &[u8]) -> io::Result<()> {
        self.1.write_all(line)
    }

    fn data_end(&mut self) -> Response {
        let mut reply = self.reply(|refusal| matches!(refusal, Refusal::Message(..)));
        if reply.is_error {
            // `mailin` would take the client's QUIT for a further line of the message, and not answer.
            reply.action = Action::Close;
        }
        let mail = Mail::parse(std::mem::take(&mut self.1));
        self.0.lock().unwrap().mails.push(mail);
        while self.0.lock().unwrap().holds_reply {
            std::thread::sleep(std::time::Duration::from_millis(20));
        }
        reply
    }

    fn auth_plain(&mut self, _: &str, user: &str, password: &str) -> Response {
        self.auth_login(user, password)
    }

    fn auth_login(&mut self, user: &str, password: &str) -> Response {
        if (user, password) == LOGIN {
            response::AUTH_OK
        } else {
            response::INVALID_CREDENTIALS
        }
    }
}
