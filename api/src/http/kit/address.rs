//! Where a request comes from, for rate limits.

use std::convert::Infallible;
use std::future::{Ready, ready};
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};

use actix_web::dev::Payload;
use actix_web::http::header::{AUTHORIZATION, X_FORWARDED_FOR};
use actix_web::web::Data;
use actix_web::{FromRequest, HttpRequest};
use ipnet::IpNet;
use serde::Serialize;
use utoipa::ToSchema;

use crate::settings::Settings;

/// The client's IPv4 address, or its IPv6 /64, since one subscriber has all of that.
#[derive(Clone, Copy)]
pub(crate) struct ClientAddress(pub(crate) IpAddr);

impl ClientAddress {
    pub(super) fn of(request: &HttpRequest) -> Self {
        Self(subscriber(Origin::of(request).address))
    }
}

/// How a request has reached the server.
#[derive(Serialize, ToSchema)]
#[schema(as = ClientAddress)]
pub(crate) struct Origin {
    /// Yours, as far as the server believes. Limits count an IPv6 address as its /64.
    #[schema(value_type = String, example = "192.0.2.7")]
    address: IpAddr,
    /// Whether the request had an `X-Forwarded-For` when it arrived.
    forwarded: bool,
    /// Whether it arrived from a proxy that the operator has listed.
    trusted_proxy: bool,
    /// Whether it still had an `Authorization` header, which is not checked.
    authorization: bool,
}

impl Origin {
    pub(crate) fn of(request: &HttpRequest) -> Self {
        let peer = request
            .peer_addr()
            .map_or(Ipv4Addr::UNSPECIFIED.into(), |peer| {
                peer.ip().to_canonical()
            });
        let headers = request.headers().get_all(X_FORWARDED_FOR);
        // As bytes, so that junk from the client cannot hide what the proxy appended to it.
        let hops = headers.flat_map(|header| header.as_bytes().split(|&byte| byte == b','));
        let hops = hops.map(|hop| str::from_utf8(hop).unwrap_or_default());
        let settings: &Data<Settings> = request.app_data().expect("registered at start-up");
        let trusted = &settings.limits.trusted_proxies;
        Self {
            address: origin(peer, hops, trusted),
            forwarded: request.headers().contains_key(X_FORWARDED_FOR),
            authorization: request.headers().contains_key(AUTHORIZATION),
            trusted_proxy: trusted.iter().any(|proxies| proxies.contains(&peer)),
        }
    }
}

impl FromRequest for ClientAddress {
    type Error = Infallible;
    type Future = Ready<Result<Self, Infallible>>;

    fn from_request(request: &HttpRequest, _: &mut Payload) -> Self::Future {
        ready(Ok(Self::of(request)))
    }
}

/// Each proxy appends the address that it heard from. What stands before the last untrusted one
/// may be made up.
fn origin<'a>(
    peer: IpAddr,
    mut hops: impl DoubleEndedIterator<Item = &'a str>,
    trusted: &[IpNet],
) -> IpAddr {
    let mut address = peer.to_canonical();
    while trusted.iter().any(|proxies| proxies.contains(&address))
        && let Some(earlier) = hops.next_back().and_then(parse_hop)
    {
        address = earlier.to_canonical();
    }
    address
}

fn parse_hop(hop: &str) -> Option<IpAddr> {
    let with_port = || Some(hop.trim().parse::<SocketAddr>().ok()?.ip());
    hop.trim().parse().ok().or_else(with_port)
}

pub(super) fn subscriber(address: IpAddr) -> IpAddr {
    match address {
        IpAddr::V4(_) => address,
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_trusted_proxies_appended_is_believed() {
        let trusted = ["10.0.0.0/8".parse().unwrap()];
        for (peer, header, expected) in [
            ("192.0.2.1", "198.51.100.7", "192.0.2.1"),
            ("10.0.0.1", "203.0.113.9, 198.51.100.7", "198.51.100.7"),
            (
                "::ffff:10.0.0.1",
                "198.51.100.7:4711, 10.0.0.2",
                "198.51.100.7",
            ),
            ("10.0.0.1", "198.51.100.7, unknown", "10.0.0.1"),
            ("10.0.0.1", "2001:db8:1:2:3:4:5:6", "2001:db8:1:2::"),
        ] {
            let found = subscriber(origin(peer.parse().unwrap(), header.split(','), &trusted));
            assert_eq!(found.to_string(), expected, "{peer} with {header}");
        }
    }
}
