//! A web server that takes webhooks, and checks them with the reference library.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use actix_web::http::StatusCode;
use actix_web::web::{self, Bytes};
use actix_web::{App, HttpRequest, HttpResponse, HttpServer};
use reqwest::header::{HeaderMap, HeaderName};
use serde_json::{Value, json};
use tokio::net::TcpSocket;

use super::{Client, eventually};

#[derive(Clone)]
pub(crate) struct Call {
    pub(crate) target: String,
    pub(crate) headers: HeaderMap,
    pub(crate) body: String,
    pub(crate) json: Value,
}

impl Call {
    pub(crate) fn id(&self) -> &str {
        self.headers["webhook-id"].to_str().unwrap()
    }

    pub(crate) fn is_signed_with(&self, secret: &str) -> bool {
        let verifier = standardwebhooks::Webhook::new(secret).unwrap();
        verifier.verify(self.body.as_bytes(), &self.headers).is_ok()
    }
}

#[derive(Clone)]
pub(crate) enum Behaviour {
    Status(u16),
    WithHeader(u16, &'static str, String),
    /// A status, headers and a body.
    Answer(u16, Vec<(&'static str, &'static str)>, &'static str),
    Hang,
    /// A 500 whose body never ends.
    Babble,
}

pub(crate) struct Receiver {
    pub(crate) url: String,
    /// Holds the port, and refuses connections, until the receiver is opened.
    closed: Mutex<Option<TcpSocket>>,
    state: Arc<Mutex<(Behaviour, Vec<Call>)>>,
}

/// A webhook as its owner holds it.
pub(crate) struct Hook {
    pub(crate) path: String,
    pub(crate) secret: String,
    owner: Client,
}

impl Receiver {
    pub(crate) fn start() -> Self {
        let receiver = Self::down();
        receiver.open();
        receiver
    }

    pub(crate) fn down() -> Self {
        let socket = TcpSocket::new_v4().unwrap();
        socket.bind(([127, 0, 0, 1], 0).into()).unwrap();
        Self {
            url: format!("http://{}/hook", socket.local_addr().unwrap()),
            closed: Mutex::new(Some(socket)),
            state: Arc::new(Mutex::new((Behaviour::Status(204), Vec::new()))),
        }
    }

    pub(crate) fn open(&self) {
        let (socket, state) = (
            self.closed.lock().unwrap().take().unwrap(),
            self.state.clone(),
        );
        let (listening, listens) = std::sync::mpsc::channel();
        std::thread::spawn(move || {
            actix_web::rt::System::new().block_on(async {
                let listener = socket.listen(128).unwrap().into_std().unwrap();
                listening.send(()).unwrap();
                let server = HttpServer::new(move || {
                    let state = state.clone();
                    App::new().default_service(web::to(move |request, body| {
                        answer(state.clone(), request, body)
                    }))
                });
                server
                    .workers(1)
                    .disable_signals()
                    .listen(listener)?
                    .run()
                    .await
            })
        });
        listens.recv().unwrap();
    }

    pub(crate) fn behave(&self, behaviour: Behaviour) {
        self.state.lock().unwrap().0 = behaviour;
    }

    pub(crate) fn calls(&self) -> Vec<Call> {
        self.state.lock().unwrap().1.clone()
    }

    /// The calls since this was last asked.
    pub(crate) fn take_calls(&self) -> Vec<Call> {
        std::mem::take(&mut self.state.lock().unwrap().1)
    }

    #[track_caller]
    pub(crate) fn wait_for(&self, count: usize) -> Vec<Call> {
        eventually("the receiver is called", || {
            Some(self.calls()).filter(|calls| calls.len() >= count)
        })
    }

    /// Registers this receiver, with any further fields in `terms`.
    #[track_caller]
    pub(crate) fn hook(&self, owner: &Client, mut terms: Value) -> Hook {
        terms["url"] = terms.get("url").cloned().unwrap_or(json!(self.url));
        let created = owner.post("/v1/me/webhooks", terms).expect(201);
        Hook {
            path: format!("/v1/me/webhooks/{}", created["id"].as_str().unwrap()),
            secret: created["secret"].as_str().unwrap().to_owned(),
            owner: owner.clone(),
        }
    }
}

async fn answer(
    state: Arc<Mutex<(Behaviour, Vec<Call>)>>,
    request: HttpRequest,
    body: Bytes,
) -> HttpResponse {
    let headers = request.headers().iter().map(|(name, value)| {
        (
            name.as_str().parse::<HeaderName>().unwrap(),
            value.to_str().unwrap().parse().unwrap(),
        )
    });
    let behaviour = {
        let mut state = state.lock().unwrap();
        state.1.push(Call {
            target: request.uri().to_string(),
            headers: headers.collect(),
            json: serde_json::from_slice(&body).unwrap_or_default(),
            body: String::from_utf8_lossy(&body).into_owned(),
        });
        state.0.clone()
    };
    let status = |code| HttpResponse::build(StatusCode::from_u16(code).unwrap());
    match behaviour {
        Behaviour::Status(code) => status(code).finish(),
        Behaviour::WithHeader(code, name, value) => {
            status(code).insert_header((name, value)).finish()
        }
        Behaviour::Answer(code, headers, body) => {
            let mut response = status(code);
            for header in headers {
                response.insert_header(header);
            }
            response.body(body)
        }
        Behaviour::Hang => std::future::pending().await,
        Behaviour::Babble => status(500).streaming(futures_util::stream::unfold((), |()| async {
            tokio::time::sleep(Duration::from_millis(1)).await;
            Some((Ok::<_, std::io::Error>(Bytes::from("no\0".repeat(500))), ()))
        })),
    }
}

impl Hook {
    #[track_caller]
    pub(crate) fn ping(&self) -> Value {
        self.owner
            .post(&format!("{}/ping", self.path), json!({}))
            .expect(202)
    }

    #[track_caller]
    pub(crate) fn deliveries(&self) -> Vec<Value> {
        self.owner.list(&format!("{}/deliveries", self.path))
    }

    /// The latest delivery, once it has had this many attempts.
    #[track_caller]
    pub(crate) fn after_attempts(&self, count: usize) -> Value {
        eventually("the attempt is recorded", || {
            let latest = self.deliveries().into_iter().next()?;
            (latest["attempts"].as_array()?.len() >= count).then_some(latest)
        })
    }
}
