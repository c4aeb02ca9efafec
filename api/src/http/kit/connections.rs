//! How many connections one address may keep open. Each takes one of the process's files.

use std::any::Any;
use std::net::{IpAddr, Shutdown};
use std::os::fd::AsFd;

use actix_web::dev::Extensions;
use actix_web::rt::net::TcpStream;
use ipnet::IpNet;

use super::address::subscriber;
use crate::platform::setting_values::Switch;
use crate::platform::tally::Tally;
use crate::settings::Settings;

/// Beside its streams, an address may have this many for each request that may be in progress.
const PER_REQUEST: usize = 2;

pub(crate) struct Connections {
    /// Absent when rate limits are off.
    share: Option<usize>,
    proxies: Box<[IpNet]>,
    open: Tally<IpAddr>,
}

impl Connections {
    pub(crate) fn new(settings: &Settings) -> Self {
        let limits = &settings.limits;
        let share = settings.streams.share() + PER_REQUEST * limits.max_requests.get();
        Self {
            share: (limits.rate_limit == Switch::On).then_some(share),
            proxies: limits.trusted_proxies.clone(),
            open: Tally::default(),
        }
    }

    /// Counts a new connection for as long as its `data` lives. One too many is closed without an
    /// answer, since waiting for its request would keep it open.
    pub(crate) fn admit(&self, connection: &dyn Any, data: &mut Extensions) {
        let (Some(share), Some(stream)) = (self.share, connection.downcast_ref::<TcpStream>())
        else {
            return;
        };
        let Ok(peer) = stream.peer_addr().map(|peer| peer.ip().to_canonical()) else {
            return;
        };
        if self.proxies.iter().any(|proxies| proxies.contains(&peer)) {
            return;
        }
        if let Some(counted) = self.open.add_up_to(share, subscriber(peer)) {
            data.insert(counted);
        } else if let Ok(socket) = stream.as_fd().try_clone_to_owned() {
            let socket = std::net::TcpStream::from(socket);
            socket.shutdown(Shutdown::Both).ok();
        }
    }
}
