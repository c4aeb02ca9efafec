//! Reading what an app asks for.

use std::collections::{BTreeMap, BTreeSet};

use parvis_domain::internal::text::Text;
use parvis_domain::text;
use url::{Host, Url};

use crate::accounts::caller::Scope;
use crate::platform::error::{Code, Error, ServerError};
use crate::platform::{plain_text, variants};
use crate::store::accounts::oauth_codes::Asked;

const MAX_CLIENT_ID: usize = 80;
const MAX_VALUE: usize = 2048;
/// Of SHA-256 in base64url.
const CHALLENGE_LENGTH: usize = 43;

/// Why a request of an app's is not met.
pub(crate) enum Refusal {
    /// One of OAuth's own error codes, and what to change.
    Protocol(&'static str, Text),
    Other(Error),
}

impl<E: Into<Error>> From<E> for Refusal {
    fn from(error: E) -> Self {
        Self::Other(error.into())
    }
}

impl Refusal {
    pub(super) fn invalid(detail: Text) -> Self {
        Self::Protocol("invalid_request", detail)
    }

    /// For the consent page, which shows it to the user. Sending them on to an address that they have
    /// not seen would make the server an open redirector.
    pub(super) fn for_the_user(self) -> Error {
        match self {
            Self::Protocol(_, detail) => Error::refused(Code::InvalidQuery, detail),
            Self::Other(error) => error,
        }
    }
}

/// A query or a form. As RFC 6749 asks, an empty value counts as none, and an unknown name is passed over.
pub(crate) struct Parameters(BTreeMap<String, String>);

impl Parameters {
    pub(crate) fn parse(encoded: &[u8]) -> Result<Self, Refusal> {
        let mut values = BTreeMap::new();
        for (name, value) in url::form_urlencoded::parse(encoded).filter(|(_, v)| !v.is_empty()) {
            let is_fit = value.len() <= MAX_VALUE && !value.contains(char::is_control);
            if !is_fit
                || values
                    .insert(name.to_string(), value.into_owned())
                    .is_some()
            {
                let name = String::from_iter(name.chars().filter(char::is_ascii_graphic).take(40));
                return Err(Refusal::invalid(text!(
                    "oauth-parameter-unfit",
                    name,
                    most = MAX_VALUE
                )));
            }
        }
        Ok(Self(values))
    }

    /// For a client that sends its id as the user of HTTP Basic.
    pub(crate) fn or_client_id(mut self, id: Option<String>) -> Self {
        if let Some(id) = id {
            self.0.entry("client_id".to_owned()).or_insert(id);
        }
        self
    }

    pub(super) fn get(&self, name: &str) -> Option<&str> {
        self.0.get(name).map(String::as_str)
    }

    pub(super) fn require(&self, name: &str) -> Result<&str, Refusal> {
        (self.get(name)).ok_or_else(|| Refusal::invalid(text!("oauth-parameter-missing", name)))
    }

    /// As the user is shown it.
    pub(super) fn client_id(&self) -> Result<String, Refusal> {
        let id = plain_text::line("client_id", self.require("client_id")?, MAX_CLIENT_ID);
        let unfit = || Refusal::invalid(text!("oauth-client-id", most = MAX_CLIENT_ID));
        id.ok().flatten().ok_or_else(unfit)
    }

    fn scopes(&self) -> Result<Vec<Scope>, Refusal> {
        let asked = self.get("scope").unwrap_or_default().to_ascii_lowercase();
        let scopes = asked.split_whitespace().map(variants::named);
        let unknown = || Refusal::Protocol("invalid_scope", text!("oauth-scope"));
        let mut scopes = scopes
            .collect::<Option<BTreeSet<_>>>()
            .ok_or_else(unknown)?;
        if scopes.is_empty() {
            scopes.insert(Scope::Read);
        }
        Ok(scopes.into_iter().collect())
    }

    pub(super) fn of_a_device(&self) -> Result<Asked, Refusal> {
        Ok(Asked {
            client_id: self.client_id()?,
            scopes: self.scopes()?,
            callback: None,
        })
    }

    pub(super) fn with_a_callback(&self) -> Result<Asked, Refusal> {
        let uri = self.require("redirect_uri")?;
        if !Url::parse(uri).is_ok_and(|url| is_safe_callback(&url)) {
            return Err(Refusal::invalid(text!("oauth-redirect-uri")));
        }
        if self.require("response_type")? != "code" {
            return Err(Refusal::invalid(text!("oauth-response-type")));
        }
        let challenge = self.get("code_challenge").unwrap_or_default();
        let is_base64url = |byte: u8| byte.is_ascii_alphanumeric() || b"-_".contains(&byte);
        let is_a_hash = challenge.len() == CHALLENGE_LENGTH && challenge.bytes().all(is_base64url);
        if self.get("code_challenge_method") != Some("S256") || !is_a_hash {
            return Err(Refusal::invalid(text!("oauth-pkce")));
        }
        Ok(Asked {
            callback: Some((uri.to_owned(), challenge.to_owned())),
            ..self.of_a_device()?
        })
    }
}

/// The three kinds of RFC 8252. A scheme of the app's own must have a dot, which also rules out
/// `javascript:`, `data:` and `file:`. A user name in front of the host could pass for the host.
fn is_safe_callback(url: &Url) -> bool {
    let is_loopback = match url.host() {
        Some(Host::Domain(name)) => name == "localhost",
        Some(Host::Ipv4(address)) => address.is_loopback(),
        Some(Host::Ipv6(address)) => address.is_loopback(),
        None => false,
    };
    let is_plain =
        url.fragment().is_none() && url.username().is_empty() && url.password().is_none();
    is_plain
        && match url.scheme() {
            "https" => true,
            "http" => is_loopback,
            scheme => scheme.contains('.'),
        }
}

pub(super) fn callback_url(uri: &str) -> Result<Url, ServerError> {
    Url::parse(uri).map_err(ServerError::internal)
}

/// Where the answer goes, for people: an origin with its host in ASCII, or an app's scheme. `None` for a device.
pub(crate) fn destination(asked: &Asked) -> Option<String> {
    let url = Url::parse(&asked.callback.as_ref()?.0).ok()?;
    Some(match url.origin() {
        origin if origin.is_tuple() => origin.ascii_serialization(),
        _ => format!("{}:", url.scheme()),
    })
}
