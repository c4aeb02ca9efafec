//! Just enough HTTP/1.1. The client shares its cores with what it measures, so it must cost little.

use std::io::Write;

use serde_json::Value;
use tokio::io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader};
use tokio::net::TcpStream;

pub(crate) struct Connection {
    stream: BufReader<TcpStream>,
    buffer: Vec<u8>,
}

impl Connection {
    pub(crate) async fn open(address: &str) -> Self {
        let stream = TcpStream::connect(address).await.unwrap();
        stream.set_nodelay(true).unwrap();
        Self {
            stream: BufReader::with_capacity(32 * 1024, stream),
            buffer: Vec::new(),
        }
    }

    /// Sends a request and reads the head of a successful answer. `headers` are whole lines.
    pub(crate) async fn begin(&mut self, request: &str, headers: &str, body: &str) -> usize {
        let begun = self.try_begin(request, headers, body).await;
        begun.unwrap_or_else(|refusal| panic!("{request} {body}\n{refusal}"))
    }

    /// Gives the length of a successful answer's body, or else the whole answer.
    pub(crate) async fn try_begin(
        &mut self,
        request: &str,
        headers: &str,
        body: &str,
    ) -> Result<usize, String> {
        self.buffer.clear();
        let length = body.len();
        write!(
            self.buffer,
            "{request} HTTP/1.1\r\nHost: bench\r\nContent-Type: application/json\r\n\
             Content-Length: {length}\r\n{headers}\r\n{body}"
        )
        .unwrap();
        self.stream.write_all(&self.buffer).await.unwrap();
        let mut head = String::new();
        while !head.ends_with("\r\n\r\n") {
            assert_ne!(
                self.stream.read_line(&mut head).await.unwrap(),
                0,
                "the server hung up"
            );
        }
        let length = head
            .lines()
            .find_map(|line| line.strip_prefix("content-length: "));
        let length = length.map_or(0, |length| length.parse().unwrap());
        match head.starts_with("HTTP/1.1 2") {
            true => Ok(length),
            false => Err(head + &String::from_utf8_lossy(self.body(length).await)),
        }
    }

    pub(crate) async fn send(&mut self, request: &str, headers: &str, body: &str) -> &[u8] {
        let length = self.begin(request, headers, body).await;
        self.body(length).await
    }

    pub(crate) async fn body(&mut self, length: usize) -> &[u8] {
        self.buffer.resize(length, 0);
        self.stream.read_exact(&mut self.buffer).await.unwrap();
        &self.buffer
    }

    pub(crate) async fn stream(address: &str, path: &str, headers: &str) -> Self {
        let mut connection = Self::open(address).await;
        connection.begin(&format!("GET {path}"), headers, "").await;
        connection
    }

    /// The next field of that name in an event stream. The server's chunks hold whole lines.
    pub(crate) async fn next_field(&mut self, name: &str) -> String {
        loop {
            let mut line = String::new();
            assert_ne!(
                self.stream.read_line(&mut line).await.unwrap(),
                0,
                "the stream ended"
            );
            if let Some((_, value)) = line.split_once(": ").filter(|(field, _)| *field == name) {
                return value.trim_end().to_owned();
            }
        }
    }

    /// Reads all that the server sends.
    pub(crate) async fn drain(mut self) {
        tokio::io::copy_buf(&mut self.stream, &mut tokio::io::sink())
            .await
            .unwrap();
    }

    pub(crate) async fn json(&mut self, request: &str, headers: &str, body: Value) -> Value {
        serde_json::from_slice(self.send(request, headers, &body.to_string()).await).unwrap()
    }
}

/// Raises the limit on open files as far as it goes. The server inherits it.
pub(crate) fn allow_many_sockets() {
    let mut limit = libc::rlimit {
        rlim_cur: 0,
        rlim_max: 0,
    };
    // SAFETY: both calls get a valid `rlimit`.
    unsafe {
        libc::getrlimit(libc::RLIMIT_NOFILE, &mut limit);
        limit.rlim_cur = limit.rlim_max;
        libc::setrlimit(libc::RLIMIT_NOFILE, &limit);
    }
}
