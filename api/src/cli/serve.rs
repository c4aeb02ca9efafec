//! `parvis serve`

use std::convert::Infallible;
use std::net::TcpListener;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Context;
use tokio::signal::unix::{SignalKind, signal};

use crate::accounts::Registration;
use crate::app::App;
use crate::database::Source;
use crate::http;
use crate::platform::public_url::PublicUrl;
use crate::settings::Settings;

/// How long requests and background steps get to finish once the server is told to stop.
const DRAIN: Duration = Duration::from_secs(20);

pub(super) fn run(settings: Settings) -> anyhow::Result<()> {
    settings.log.install();
    let listener = TcpListener::bind(&settings.listen).with_context(|| {
        format!(
            "cannot listen on {} (--listen, PARVIS_LISTEN)",
            settings.listen
        )
    })?;
    raise_open_file_limit();
    let mut source = settings.database.open_for_server()?;
    source.migrate()?;

    let runtime = tokio::runtime::Runtime::new()?;
    let outcome = runtime.block_on(serve(settings, listener, &mut source));
    runtime.shutdown_timeout(Duration::from_secs(1));
    outcome
}

async fn serve(
    settings: Settings,
    listener: TcpListener,
    source: &mut Source,
) -> anyhow::Result<()> {
    let mut terminate = signal(SignalKind::terminate())?;
    let mut interrupt = signal(SignalKind::interrupt())?;

    let local_url = PublicUrl::listening_on(listener.local_addr()?);
    let public_url = settings
        .public_url
        .clone()
        .unwrap_or_else(|| local_url.clone());
    let app = App::new(&settings, public_url, source.pool()?).await?;
    app.start_workers();
    let registration = settings.registration;
    let server = http::server(Arc::clone(&app), settings, listener)?;
    let handle = server.handle();
    let mut server = tokio::spawn(server);
    print_banner(&app, &local_url, source, registration);

    tokio::select! {
        ended = &mut server => return Ok(ended??),
        never = keep_alive(source) => match never {},
        _ = terminate.recv() => {}
        _ = interrupt.recv() => {}
    }
    tracing::info!("draining");
    app.workers.stopping.cancel();
    let drain = async {
        handle.stop(true).await;
        app.workers.drained().await;
    };
    match tokio::time::timeout(DRAIN, drain).await {
        Ok(()) => tracing::info!("stopped"),
        Err(_) => tracing::warn!("stopped with work unfinished"),
    }
    Ok(())
}

/// Runs on the main thread, which `block_on` keeps it on.
async fn keep_alive(source: &mut Source) -> Infallible {
    loop {
        tokio::time::sleep(Duration::from_secs(1)).await;
        if let Err(error) = source.revive() {
            tracing::error!(%error, "cannot start the private PostgreSQL");
        }
    }
}

/// Every open connection is a file, and the usual soft limit of 1,024 is soon reached.
fn raise_open_file_limit() {
    let mut limit = libc::rlimit {
        rlim_cur: 0,
        rlim_max: 0,
    };
    // SAFETY: both calls get a pointer to a live `rlimit`. If they fail, the limit stays.
    unsafe {
        if libc::getrlimit(libc::RLIMIT_NOFILE, &mut limit) == 0 {
            limit.rlim_cur = limit.rlim_cur.max(limit.rlim_max.min(65_536));
            libc::setrlimit(libc::RLIMIT_NOFILE, &limit);
        }
    }
}

fn print_banner(app: &App, local_url: &PublicUrl, source: &Source, registration: Registration) {
    let version = env!("CARGO_PKG_VERSION");
    let registration = match registration {
        Registration::Open => "open to anybody",
        Registration::Invitation => "by invitation (parvis admin invite)",
    };
    let lines = [
        format!("Parvis {version} is listening on {local_url}"),
        format!("  Play      {}/", app.public_url),
        format!("  API       {}/docs", app.public_url),
        format!("  Data      {source}"),
        format!("  Mail      {}", app.notifier.mailer),
        format!("  Sign-up   {registration}"),
    ];
    println!("{}", lines.join("\n"));
}
