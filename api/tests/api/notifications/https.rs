//! Webhooks over TLS.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::Arc;

use rustls::{ServerConfig, ServerConnection, StreamOwned};
use serde_json::json;

use super::{LOOPBACK, text};
use crate::support::{Receiver, Server, certify, path_of, saved};

/// Puts TLS in front of the receiver, and gives the URL.
fn https_before(receiver: &Receiver, tls: Arc<ServerConfig>) -> String {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("https://{}/hook", listener.local_addr().unwrap());
    let behind = receiver.url.split('/').nth(2).unwrap().to_owned();
    std::thread::spawn(move || {
        for stream in listener.incoming().flatten() {
            let connection = ServerConnection::new(tls.clone()).unwrap();
            pass_on(StreamOwned::new(connection, stream), &behind).ok();
        }
    });
    url
}

fn pass_on(mut caller: impl Read + Write, behind: &str) -> io::Result<()> {
    let request = read_message(&mut caller)?;
    let mut receiver = TcpStream::connect(behind)?;
    receiver.write_all(request.as_bytes())?;
    caller.write_all(read_message(receiver)?.as_bytes())
}

fn read_message(from: impl Read) -> io::Result<String> {
    let (mut from, mut message) = (BufReader::new(from), String::new());
    while from.read_line(&mut message)? > 2 {}
    let mut lines = message.lines();
    let length = lines.find_map(|line| line.strip_prefix("content-length: ")?.parse().ok());
    from.take(length.unwrap_or(0))
        .read_to_string(&mut message)?;
    Ok(message)
}

#[test]
fn a_webhook_is_called_only_under_a_trusted_certificate_for_its_own_host() {
    let [trusted, unknown, misnamed] = ["127.0.0.1", "127.0.0.1", "other.example"].map(certify);
    let authorities = saved(trusted.0 + &misnamed.0);
    let server = Server::start_with(&[LOOPBACK, ("SSL_CERT_FILE", path_of(&authorities))]);
    let (user, receiver) = (server.user("Esmeralda"), Receiver::start());
    let ping = |tls| {
        let hook = receiver.hook(&user, json!({"url": https_before(&receiver, tls)}));
        hook.ping();
        (hook.after_attempts(1), hook.secret)
    };

    for (tls, cause) in [
        (unknown.1, "invalid peer certificate"),
        (misnamed.1, "certificate not valid for name"),
    ] {
        let (delivery, _) = ping(tls);
        assert_eq!(delivery["status"], "failed");
        let error = text(&delivery["attempts"][0]["error"]);
        assert!(error.contains(cause), "{error}");
    }
    assert!(receiver.calls().is_empty());

    let (delivery, secret) = ping(trusted.1);
    assert_eq!(delivery["status"], "delivered", "{delivery}");
    assert!(receiver.calls()[0].is_signed_with(&secret));
}
