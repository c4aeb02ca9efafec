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
        assert!(
            head.starts_with("HTTP/1.1 2"),
            "{request} {body}\n{head}{}",
            String::from_utf8_lossy(self.stream.buffer())
        );
        let length = head
            .lines()
            .find_map(|line| line.strip_prefix("content-length: "));
        length.map_or(0, |length| length.parse().unwrap())
    }

    pub(crate) async fn send(&mut self, request: &str, headers: &str, body: &str) -> &[u8] {
        let length = self.begin(request, headers, body).await;
        self.buffer.resize(length, 0);
        self.stream.read_exact(&mut self.buffer).await.unwrap();
        &self.buffer
    }

    pub(crate) async fn json(&mut self, request: &str, headers: &str, body: Value) -> Value {
        serde_json::from_slice(self.send(request, headers, &body.to_string()).await).unwrap()
    }
}
