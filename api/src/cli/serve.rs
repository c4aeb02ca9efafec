//! `parvis serve`

use std::net::TcpListener;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Context;
use tokio::signal::unix::{SignalKind, signal};

use crate::app::App;
use crate::database::Source;
use crate::http;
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
    let source = settings.database.open_for_server()?;
    source.migrate()?;

    let runtime = tokio::runtime::Runtime::new()?;
    let outcome = runtime.block_on(serve(settings, listener, &source));
    runtime.shutdown_timeout(Duration::from_secs(1));
    outcome
}

async fn serve(settings: Settings, listener: TcpListener, source: &Source) -> anyhow::Result<()> {
    let mut terminate = signal(SignalKind::terminate())?;
    let mut interrupt = signal(SignalKind::interrupt())?;

    let local_url = format!("http://{}", listener.local_addr()?);
    let public_url = settings
        .public_url
        .clone()
        .unwrap_or_else(|| local_url.clone());
    let app = App::new(settings, public_url, source.pool()?).await?;
    app.start_workers();
    let server = http::server(Arc::clone(&app), listener)?;
    let handle = server.handle();
    let mut server = tokio::spawn(server);
    print_banner(&app, &local_url, source);

    tokio::select! {
        ended = &mut server => return Ok(ended??),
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

fn print_banner(app: &App, local_url: &str, source: &Source) {
    let version = env!("CARGO_PKG_VERSION");
    let lines = [
        format!("Parvis {version} is listening on {local_url}"),
        format!("  Play      {}/", app.public_url),
        format!("  API       {}/docs", app.public_url),
        format!("  Data      {source}"),
    ];
    println!("{}", lines.join("\n"));
}
