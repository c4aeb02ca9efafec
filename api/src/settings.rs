//! Every setting of `parvis serve`. Each is a flag and a variable, and has a row in
//! `docs/configuration.md`. An area keeps its own settings beside its code and is flattened in here.

use std::net::IpAddr;

use clap::{Args, FromArgMatches};
use ipnet::IpNet;
use url::Url;

use crate::accounts::registration::Registration;
use crate::clock::Clock;
use crate::database::DatabaseSettings;
use crate::http::web_client::WebSettings;
use crate::limits::LimitSettings;
use crate::logging::LogSettings;
use crate::notify::NotifySettings;
use crate::play::PlaySettings;
use crate::stream::StreamSettings;

#[derive(Args)]
pub(crate) struct Settings {
    /// The address and port to listen on.
    #[arg(
        long,
        env = "PARVIS_LISTEN",
        value_name = "ADDR",
        default_value = "127.0.0.1:8080"
    )]
    pub(crate) listen: String,

    /// Where users reach the server, for links in messages [default: http://ADDR]
    #[arg(long, env = "PARVIS_PUBLIC_URL", value_name = "URL", value_parser = public_url)]
    pub(crate) public_url: Option<String>,

    /// Who may register: anybody, or those with a code from `parvis admin invite`.
    #[arg(
        long,
        env = "PARVIS_REGISTRATION",
        default_value = "open",
        ignore_case = true
    )]
    pub(crate) registration: Registration,

    /// A bearer token that /metrics then requires. Without it, /metrics is public.
    #[arg(
        long,
        env = "PARVIS_METRICS_TOKEN",
        value_name = "TOKEN",
        hide_env_values = true
    )]
    pub(crate) metrics_token: Option<String>,

    #[command(flatten)]
    pub(crate) clock: Clock,

    #[command(flatten)]
    pub(crate) database: DatabaseSettings,

    #[command(flatten)]
    pub(crate) play: PlaySettings,

    #[command(flatten)]
    pub(crate) notify: NotifySettings,

    #[command(flatten)]
    pub(crate) streams: StreamSettings,

    #[command(flatten)]
    pub(crate) limits: LimitSettings,

    #[command(flatten)]
    pub(crate) log: LogSettings,

    #[command(flatten)]
    pub(crate) web: WebSettings,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub(crate) enum Switch {
    On,
    Off,
}

impl Settings {
    /// The settings that `parvis serve` would have if it were given no flags.
    pub(crate) fn from_environment() -> Result<Self, clap::Error> {
        let command = Self::augment_args(clap::Command::new("parvis"));
        Self::from_arg_matches(&command.try_get_matches_from(["parvis"])?)
    }
}

fn public_url(text: &str) -> Result<String, &'static str> {
    Url::parse(text)
        .ok()
        .filter(|url| matches!(url.scheme(), "http" | "https"))
        .filter(|url| url.query().is_none() && url.fragment().is_none())
        .map(|url| url.as_str().trim_end_matches('/').to_owned())
        .ok_or("expected an address such as https://games.example.org")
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
