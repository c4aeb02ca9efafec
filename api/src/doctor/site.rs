//! The public URL, and what the proxy in front of the server passes on.

use std::net::IpAddr;
use std::time::Duration;

use anyhow::ensure;
use reqwest::redirect::Policy;
use serde::Deserialize;
use url::{Host, Url};

use super::Finding;
use crate::platform::public_url::PublicUrl;

const TIMEOUT: Duration = Duration::from_secs(10);
const SEND_HEADER: &str = "Have the proxy append each client's address to X-Forwarded-For, as docker/nginx.conf \
                           does, and list the proxy in PARVIS_TRUSTED_PROXIES.";

/// What `GET /v1/client-address` answers.
#[derive(Deserialize)]
struct Seen {
    address: IpAddr,
    forwarded: bool,
    trusted_proxy: bool,
    authorization: bool,
}

pub(crate) async fn check(given: Option<&PublicUrl>, listen: &str) -> Vec<Finding> {
    let own = PublicUrl::listening_on(listen);
    let site = given.unwrap_or(&own);
    let Ok(url) = Url::parse(site.as_str()) else {
        let remedy = "Give PARVIS_LISTEN as an address and a port, such as 127.0.0.1:8080.";
        return vec![Finding::problem(
            format!("{site} is not an address."),
            remedy,
        )];
    };
    let mut findings = vec![address(site, &url)];
    match ask(site).await {
        Ok(seen) => {
            findings.push(Finding::fine(format!("Parvis answers at {site}.")));
            findings.push(proxy(&seen, site, &url, listen));
            findings.extend((!seen.authorization).then(|| Finding::problem(
                "The header Authorization does not reach Parvis, so nobody can use their login.",
                "Have the proxy pass it on unchanged, and ask for no password of its own.",
            )));
        }
        Err(error) => findings.push(Finding::problem(
            format!("Parvis does not answer at {site}: {error:#}."),
            "Start the server. If it is running, check PARVIS_PUBLIC_URL, the name's DNS, the certificate, \
             and that the proxy passes requests on without the URL's own path.",
        )),
    }
    findings
}

fn address(site: &PublicUrl, url: &Url) -> Finding {
    let is_here = |address: IpAddr| address.is_loopback() || address.is_unspecified();
    let leads_here = match url.host() {
        Some(Host::Ipv4(address)) => is_here(address.into()),
        Some(Host::Ipv6(address)) => is_here(address.into()),
        name => name == Some(Host::Domain("localhost")),
    };
    if leads_here {
        Finding::warning(
            format!("Links in messages lead to {site}, which works only on this machine."),
            "Set PARVIS_PUBLIC_URL to the address that players use.",
        )
    } else if url.scheme() == "http" {
        Finding::warning(
            format!("At {site}, passwords and tokens travel in plain text."),
            "Put a proxy with TLS in front, and give PARVIS_PUBLIC_URL its https address.",
        )
    } else {
        Finding::fine(format!("Links in messages lead to {site}."))
    }
}

async fn ask(site: &PublicUrl) -> anyhow::Result<Seen> {
    let client = reqwest::Client::builder()
        .no_proxy()
        .redirect(Policy::none());
    let request = client
        .timeout(TIMEOUT)
        .build()?
        .get(format!("{site}/v1/client-address"));
    let response = request.bearer_auth("doctor").send().await?;
    let status = response.status();
    ensure!(status.is_success(), "the answer was {status}");
    Ok(response.json().await?)
}

fn proxy(seen: &Seen, site: &PublicUrl, url: &Url, listen: &str) -> Finding {
    const SHARED: &str = "so all players share one address's limits";
    let port = url.port_or_known_default().unwrap_or_default();
    if seen.forwarded && seen.trusted_proxy {
        Finding::fine("The proxy passes each client's address on, and is believed.")
    } else if seen.forwarded {
        Finding::problem(
            format!("The proxy at {} is not believed, {SHARED}.", seen.address),
            format!(
                "Set PARVIS_TRUSTED_PROXIES={}, and start the server again.",
                seen.address
            ),
        )
    } else if url.scheme() == "https" || !site.path().is_empty() {
        // Parvis itself serves neither.
        Finding::problem(
            format!("The proxy sends no X-Forwarded-For, {SHARED}."),
            SEND_HEADER,
        )
    } else if listen.ends_with(&format!(":{port}")) {
        Finding::fine("There is no proxy in between.")
    } else {
        Finding::warning(
            format!(
                "Port {port} leads to {listen} with no X-Forwarded-For. If a proxy does that, all players share one address's limits."
            ),
            SEND_HEADER,
        )
    }
}
