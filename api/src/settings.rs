//! Every setting of `parvis serve`. Each is a flag and a variable, and has a row in
//! `docs/configuration.md`. An area keeps its own settings beside its code and is flattened in here.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use clap::Args;
use ipnet::IpNet;

use crate::accounts::Registration;
use crate::backups::BackupSettings;
use crate::database::DatabaseSettings;
use crate::notify::NotifySettings;
use crate::platform::clock::Clock;
use crate::platform::logging::LogSettings;
use crate::platform::public_url::PublicUrl;
use crate::platform::setting_values::{Switch, networks};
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
    #[arg(long, env = "PARVIS_PUBLIC_URL", value_name = "URL", value_parser = PublicUrl::parse)]
    pub(crate) public_url: Option<PublicUrl>,

    /// Who may register, unless an operator has set that: anybody, those with a code from
    /// `parvis admin invite`, or nobody.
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
    pub(crate) backups: BackupSettings,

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

    /// Further languages, each a folder of Fluent files. One with a built-in file's path replaces it.
    #[arg(
        long,
        env = "PARVIS_LANGUAGES_DIR",
        value_name = "DIR",
        help_heading = "Languages"
    )]
    pub(crate) languages_dir: Option<PathBuf>,

    /// Serves the web client from this directory, for working on it without recompiling.
    #[arg(long, env = "PARVIS_WEB_DIR", value_name = "DIR", hide = true)]
    pub(crate) web_dir: Option<PathBuf>,
}

impl Settings {
    /// The public URL, for a command that does not itself listen.
    pub(crate) fn site(&self) -> PublicUrl {
        let given = self.public_url.clone();
        given.unwrap_or_else(|| PublicUrl::listening_on(&self.listen))
    }
}

#[derive(clap::Args)]
#[command(next_help_heading = "Limits")]
pub(crate) struct LimitSettings {
    /// Whether to limit how often each user and address may ask.
    #[arg(
        long,
        env = "PARVIS_RATE_LIMIT",
        default_value = "on",
        ignore_case = true
    )]
    pub(crate) rate_limit: Switch,

    /// Comma-separated addresses or CIDRs of reverse proxies whose X-Forwarded-For is believed.
    #[arg(long, env = "PARVIS_TRUSTED_PROXIES", value_name = "CIDRS", value_parser = networks,
          default_value = "", hide_default_value = true)]
    pub(crate) trusted_proxies: Box<[IpNet]>,

    /// The most API requests in progress at once; more get 503.
    #[arg(
        long,
        env = "PARVIS_MAX_REQUESTS",
        value_name = "N",
        default_value = "1024"
    )]
    pub(crate) max_requests: NonZeroUsize,
}
