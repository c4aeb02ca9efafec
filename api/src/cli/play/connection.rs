//! Requests that are sent again until the server has answered them.

use std::time::Duration;

use anyhow::{anyhow, bail};
use reqwest::header::RETRY_AFTER;
use reqwest::{Client, Method, RequestBuilder, Response};
use serde_json::Value;
use tokio::time::{sleep, timeout};
use uuid::Uuid;

use crate::platform::files;
use crate::platform::public_url::PublicUrl;

/// A stream says something every 15 seconds.
const SILENCE: Duration = Duration::from_secs(45);
/// Events that come together are taken together.
const LULL: Duration = Duration::from_millis(20);
const MOST_CHUNKS_TOGETHER: usize = 200;
const FIRST_PAUSE: Duration = Duration::from_millis(500);
const LONGEST_PAUSE: Duration = Duration::from_secs(60);

pub(super) struct Connection {
    http: Client,
    base: String,
    token: String,
}

pub(super) enum Answer {
    Done(Value),
    Refused { status: u16, detail: String },
}

impl Answer {
    pub(super) fn ok(self) -> anyhow::Result<Value> {
        match self {
            Self::Done(body) => Ok(body),
            Self::Refused { detail, .. } => Err(anyhow!(detail)),
        }
    }
}

/// Why an attempt may be repeated, and how soon the server has asked for that.
type Setback = (anyhow::Error, Option<Duration>);

async fn attempt(request: RequestBuilder) -> Result<Response, Setback> {
    let response = request.send().await.map_err(|error| (error.into(), None))?;
    let status = response.status();
    if !status.is_server_error() && !matches!(status.as_u16(), 408 | 429) {
        return Ok(response);
    }
    let asked = response.headers().get(RETRY_AFTER);
    let seconds = asked.and_then(|asked| asked.to_str().ok()?.parse().ok());
    Err((
        anyhow!("the server has answered {status}"),
        seconds.map(Duration::from_secs),
    ))
}

async fn persevere<T>(attempt: impl AsyncFn() -> Result<T, Setback>) -> T {
    let mut pause = FIRST_PAUSE;
    loop {
        match attempt().await {
            Ok(done) => {
                if pause > FIRST_PAUSE {
                    eprintln!("The server answers again.");
                }
                return done;
            }
            Err((error, asked)) => {
                let wait = asked.unwrap_or(pause).clamp(FIRST_PAUSE, LONGEST_PAUSE);
                eprintln!(
                    "{}; trying again in {wait:?}.",
                    files::quoting(format!("{error:#}"))
                );
                sleep(wait).await;
                pause = (pause * 2).min(LONGEST_PAUSE);
            }
        }
    }
}

impl Connection {
    pub(super) fn new(url: &PublicUrl, token: &str) -> anyhow::Result<Self> {
        if !token.bytes().all(|byte| byte.is_ascii_graphic()) {
            bail!("--token has a space or another character that no token has");
        }
        let mut http = Client::builder()
            .read_timeout(SILENCE)
            .connect_timeout(SILENCE);
        if url.as_str().starts_with("http:") {
            // Without TLS, a proxy would read the token.
            http = http.no_proxy().tls_certs_only([]);
        }
        Ok(Self {
            http: http.build()?,
            base: format!("{url}/v1"),
            token: token.to_owned(),
        })
    }

    fn request(&self, method: &Method, path: &str) -> RequestBuilder {
        let url = format!("{}{path}", self.base);
        self.http
            .request(method.clone(), url)
            .bearer_auth(&self.token)
    }

    /// Every attempt has the same idempotency key, so a turn whose answer was lost is not played twice.
    /// A token that is not taken is an error, since no later request would fare better.
    pub(super) async fn send(
        &self,
        method: Method,
        path: &str,
        body: Option<Value>,
    ) -> anyhow::Result<Answer> {
        let key = Uuid::new_v4().to_string();
        let (status, body) = persevere(async || {
            let mut request = self.request(&method, path).header("idempotency-key", &key);
            if let Some(body) = &body {
                request = request.json(body);
            }
            let response = attempt(request).await?;
            let status = response.status();
            Ok((
                status,
                response
                    .bytes()
                    .await
                    .map_err(|error| (error.into(), None))?,
            ))
        })
        .await;
        let body: Value = serde_json::from_slice(&body).unwrap_or_default();
        let detail = files::quoting(body["detail"].as_str().unwrap_or(status.as_str()));
        match status.as_u16() {
            200..=299 => Ok(Answer::Done(body)),
            status if status == 401 || body["code"] == "insufficient_scope" => {
                bail!("--token: {detail}")
            }
            status => Ok(Answer::Refused { status, detail }),
        }
    }

    pub(super) async fn open_stream(&self) -> Stream {
        Stream(persevere(async || attempt(self.request(&Method::GET, "/me/stream")).await).await)
    }
}

/// One that was refused ends at once. The next request then says why.
pub(super) struct Stream(Response);

impl Stream {
    /// Waits for anything, the sign of life included. False once the stream has ended.
    pub(super) async fn has_news(&mut self) -> bool {
        if !matches!(self.0.chunk().await, Ok(Some(_))) {
            sleep(FIRST_PAUSE).await;
            return false;
        }
        for _ in 0..MOST_CHUNKS_TOGETHER {
            if !matches!(timeout(LULL, self.0.chunk()).await, Ok(Ok(Some(_)))) {
                break;
            }
        }
        true
    }
}
