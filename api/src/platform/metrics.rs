//! Figures for Prometheus. An area keeps the counters that it gets from [`Metrics::counter`].

use std::time::Duration;

use parking_lot::Mutex;
use prometheus_client::encoding::{EncodeLabelSet, prometheus_text, text};
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::Histogram;
use prometheus_client::registry::{Metric, Registry};

use super::error::ServerError;

/// They name a counter differently where they give its type.
#[derive(Clone, Copy)]
pub(crate) enum Format {
    OpenMetrics,
    Prometheus,
}

const DURATION_BUCKETS: [f64; 9] = [0.001, 0.0025, 0.005, 0.01, 0.025, 0.1, 0.25, 1.0, 5.0];

#[derive(Clone, Debug, PartialEq, Eq, Hash, EncodeLabelSet)]
pub(crate) struct Route {
    pub(crate) method: &'static str,
    pub(crate) route: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, EncodeLabelSet)]
struct Outcome {
    status: u16,
    #[prometheus(flatten)]
    route: Route,
}

pub(crate) struct Metrics {
    registry: Mutex<Registry>,
    requests: Family<Outcome, Counter>,
    durations: Family<Route, Histogram, fn() -> Histogram>,
}

impl Metrics {
    pub(crate) fn new() -> Self {
        let metrics = Self {
            registry: Mutex::new(Registry::with_prefix("parvis")),
            requests: Family::default(),
            durations: Family::new_with_constructor(|| Histogram::new(DURATION_BUCKETS)),
        };
        metrics.register(
            "http_requests",
            "Requests answered",
            metrics.requests.clone(),
        );
        metrics.register(
            "http_request_duration_seconds",
            "Time until the answer began",
            metrics.durations.clone(),
        );
        metrics
    }

    /// `name` gains the prefix `parvis_` and the suffix `_total`.
    pub(crate) fn counter(&self, name: &str, help: &str) -> Counter {
        let counter = Counter::default();
        self.register(name, help, counter.clone());
        counter
    }

    fn register(&self, name: &str, help: &str, metric: impl Metric) {
        self.registry.lock().register(name, help, metric);
    }

    pub(crate) fn count_request(&self, route: Route, status: u16, took: Duration) {
        self.durations
            .get_or_create(&route)
            .observe(took.as_secs_f64());
        self.requests
            .get_or_create(&Outcome { status, route })
            .inc();
    }

    /// Everything, together with these readings.
    pub(crate) fn render(
        &self,
        readings: Vec<Reading>,
        format: Format,
    ) -> Result<String, ServerError> {
        let mut gauges = Registry::with_prefix("parvis");
        for (name, help, value) in readings {
            let gauge: Gauge = Gauge::default();
            gauge.set(value);
            gauges.register(name, help, gauge);
        }
        let encode = match format {
            Format::OpenMetrics => text::encode_registry,
            Format::Prometheus => prometheus_text::encode,
        };
        let mut page = String::new();
        encode(&mut page, &gauges).map_err(ServerError::internal)?;
        encode(&mut page, &self.registry.lock()).map_err(ServerError::internal)?;
        // To the older format this line is a comment.
        text::encode_eof(&mut page).map_err(ServerError::internal)?;
        Ok(page)
    }
}

/// A gauge that is read when somebody asks: name, help and value.
pub(crate) type Reading = (&'static str, &'static str, i64);
