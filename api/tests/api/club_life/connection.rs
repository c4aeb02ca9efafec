//! One HTTP connection that is kept alive. The tests' usual client validates each answer and hands
//! it between threads, which costs more than the server's work.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::time::Duration;

use serde::de::DeserializeOwned;
use serde_json::Value;

pub(super) struct Connection(BufReader<TcpStream>);

pub(super) struct Answer {
    pub(super) status: u16,
    pub(super) text: String,
}

impl Answer {
    pub(super) fn accepted(&self) -> bool {
        self.status < 300
    }

    #[track_caller]
    pub(super) fn read<T: DeserializeOwned>(&self) -> T {
        serde_json::from_str(&self.text).unwrap_or_else(|error| panic!("{error}: {}", self.text))
    }
}

impl Connection {
    pub(super) fn open(address: &str) -> Self {
        let stream = TcpStream::connect(address).unwrap();
        stream.set_nodelay(true).unwrap();
        stream
            .set_read_timeout(Some(Duration::from_secs(60)))
            .unwrap();
        Self(BufReader::new(stream))
    }

    /// `route` is a method and a path. A null `body` is not sent.
    pub(super) fn send(
        &mut self,
        token: Option<&str>,
        route: &str,
        body: &Value,
    ) -> std::io::Result<Answer> {
        let mut request = format!("{route} HTTP/1.1\r\nhost: club\r\n");
        if let Some(token) = token {
            request += &format!("authorization: Bearer {token}\r\n");
        }
        if body.is_null() {
            request += "\r\n";
        } else {
            let body = body.to_string();
            request += "content-type: application/json\r\n";
            request += &format!("content-length: {}\r\n\r\n{body}", body.len());
        }
        self.0.get_mut().write_all(request.as_bytes())?;

        let status = self.line()?[9..12].parse().unwrap();
        let mut length = 0;
        loop {
            let line = self.line()?;
            if let Some(value) = line.strip_prefix("content-length: ") {
                length = value.trim().parse().unwrap();
            } else if line == "\r\n" {
                break;
            }
        }
        let mut text = vec![0; length];
        self.0.read_exact(&mut text)?;
        let text = String::from_utf8(text).unwrap();
        Ok(Answer { status, text })
    }

    fn line(&mut self) -> std::io::Result<String> {
        let mut line = String::new();
        match self.0.read_line(&mut line)? {
            0 => Err(std::io::ErrorKind::UnexpectedEof.into()),
            _ => Ok(line),
        }
    }
}
