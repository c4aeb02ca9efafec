//! An HTTP client that holds every response to the OpenAPI document.

use std::ops::Deref;
use std::sync::LazyLock;
use std::time::Duration;

use reqwest::Method;
use reqwest::blocking::RequestBuilder;
use reqwest::header::HeaderMap;
use serde_json::{Value, json};

use super::{Server, contract};

/// Every test user's password.
pub(crate) const PASSWORD: &str = "bells of the north tower";

static HTTP: LazyLock<reqwest::blocking::Client> = LazyLock::new(|| {
    let builder = reqwest::blocking::Client::builder()
        .no_proxy()
        .tls_certs_only([]);
    builder.timeout(Duration::from_secs(60)).build().unwrap()
});

#[derive(Clone)]
pub(crate) struct Client {
    url: String,
    headers: HeaderMap,
}

impl Client {
    pub(crate) fn new(url: &str) -> Self {
        Self {
            url: url.to_owned(),
            headers: HeaderMap::new(),
        }
    }

    /// A copy that also sends this header.
    pub(crate) fn with_header(&self, name: &'static str, value: &str) -> Self {
        let mut client = self.clone();
        client.headers.insert(name, value.parse().unwrap());
        client
    }

    pub(crate) fn with_token(&self, token: &str) -> Self {
        self.with_header("authorization", &format!("Bearer {token}"))
    }

    /// A copy that talks to another node.
    pub(crate) fn on(&self, server: &Server) -> Self {
        Self {
            url: server.url.clone(),
            headers: self.headers.clone(),
        }
    }

    #[track_caller]
    pub(crate) fn get(&self, path: &str) -> Reply {
        Reply::to(self.request(Method::GET, path)).unwrap()
    }

    /// The items on every page of a list.
    #[track_caller]
    pub(crate) fn list(&self, path: &str) -> Vec<Value> {
        let joint = if path.contains('?') { '&' } else { '?' };
        let (mut items, mut page) = (Vec::new(), self.get(path).ok());
        loop {
            items.append(page["items"].as_array_mut().unwrap());
            let Some(next) = page["next"].as_str() else {
                return items;
            };
            page = self.get(&format!("{path}{joint}cursor={next}")).ok();
        }
    }

    #[track_caller]
    pub(crate) fn delete(&self, path: &str) -> Reply {
        Reply::to(self.request(Method::DELETE, path)).unwrap()
    }

    #[track_caller]
    pub(crate) fn post(&self, path: &str, body: Value) -> Reply {
        self.send(Method::POST, path, body)
    }

    #[track_caller]
    pub(crate) fn send(&self, method: Method, path: &str, body: Value) -> Reply {
        Reply::to(self.request(method, path).json(&body)).unwrap()
    }

    #[track_caller]
    pub(crate) fn try_login(&self, name: &str, password: &str) -> Reply {
        self.post(
            "/v1/auth/login",
            json!({"name": name, "password": password}),
        )
    }

    /// For an unusual request; finish it with [`Reply::to`].
    pub(crate) fn request(&self, method: Method, path: &str) -> RequestBuilder {
        HTTP.request(method, format!("{}{path}", self.url))
            .headers(self.headers.clone())
    }
}

#[derive(Debug)]
pub(crate) struct Reply {
    pub(crate) status: u16,
    pub(crate) headers: HeaderMap,
    pub(crate) text: String,
    /// Null unless the body is JSON.
    pub(crate) json: Value,
}

impl Reply {
    /// Sends `request`. An error means that no whole response came.
    #[track_caller]
    pub(crate) fn to(request: RequestBuilder) -> reqwest::Result<Self> {
        let request = request.build()?;
        let (method, path) = (request.method().clone(), request.url().path().to_owned());
        let response = HTTP.execute(request)?;
        let (status, headers) = (response.status().as_u16(), response.headers().clone());
        let text = response.text()?;
        let json = serde_json::from_str(&text).unwrap_or_default();
        let reply = Self {
            status,
            headers,
            text,
            json,
        };
        if let Err(breach) = contract::check(&method, &path, &reply) {
            panic!(
                "{method} {path} breaks the OpenAPI document: {breach}\n{status} {}",
                reply.text
            );
        }
        Ok(reply)
    }

    pub(crate) fn header(&self, name: &str) -> Option<&str> {
        self.headers.get(name).map(|value| value.to_str().unwrap())
    }

    /// Asserts the status and returns the body.
    #[track_caller]
    pub(crate) fn expect(self, status: u16) -> Value {
        assert_eq!(self.status, status, "{}", self.text);
        self.json
    }

    #[track_caller]
    pub(crate) fn ok(self) -> Value {
        self.expect(200)
    }

    /// Asserts a refusal and returns its `detail`.
    #[track_caller]
    pub(crate) fn problem(self, status: u16, code: &str) -> String {
        assert_eq!(
            (self.status, self.json["code"].as_str()),
            (status, Some(code)),
            "{}",
            self.text
        );
        self.json["detail"].as_str().unwrap().to_owned()
    }
}

/// Somebody who is logged in. Derefs to a client that sends their token.
#[derive(Clone)]
pub(crate) struct User {
    pub(crate) id: String,
    pub(crate) access_token: String,
    pub(crate) refresh_token: String,
    client: Client,
}

impl User {
    #[track_caller]
    pub(crate) fn log_in(anonymous: &Client, name: &str) -> Self {
        let tokens = anonymous.try_login(name, PASSWORD).ok();
        let text = |value: &Value| value.as_str().unwrap().to_owned();
        let access_token = text(&tokens["access_token"]);
        let client = anonymous.with_token(&access_token);
        Self {
            id: text(&client.get("/v1/me").ok()["id"]),
            access_token,
            refresh_token: text(&tokens["refresh_token"]),
            client,
        }
    }
}

impl Deref for User {
    type Target = Client;

    fn deref(&self) -> &Client {
        &self.client
    }
}
