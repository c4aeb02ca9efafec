//! Kinds of value that the settings of several areas take.

use std::net::IpAddr;

use ipnet::IpNet;

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub(crate) enum Switch {
    On,
    Off,
}

/// Reads a list with commas. A bare address is a network of one.
pub(crate) fn networks(list: &str) -> Result<Box<[IpNet]>, String> {
    let items = list
        .split(',')
        .map(str::trim)
        .filter(|item| !item.is_empty());
    items
        .map(|item| {
            let single = item.parse::<IpAddr>().map(IpNet::from);
            single
                .or_else(|_| item.parse())
                .map_err(|_| format!("{item:?} is not a network such as 10.0.0.0/8"))
        })
        .collect()
}
