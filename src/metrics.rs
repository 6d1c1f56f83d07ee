//! What the bot counts. The Discord side records it, and `/metrics` serves it.

use std::time::Duration;

use prometheus_client::{
    metrics::{counter::Counter, family::Family, gauge::Gauge, histogram::Histogram},
    registry::{Metric, Registry},
};

/// Discord's deadline is 3 seconds.
const LATENCY_BUCKETS: [f64; 10] = [0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1.0, 3.0, 10.0];

/// The bot's counters.
pub struct Metrics {
    registry: Registry,
    interactions: Family<[(&'static str, &'static str); 2], Counter>,
    daily_posts: Family<[(&'static str, &'static str); 1], Counter>,
    night_posts: Family<[(&'static str, &'static str); 1], Counter>,
    handling: Histogram,
    answering: Histogram,
    /// Answers that Discord never took.
    pub undelivered: Counter,
    /// Interactions that got no answer: unreadable, or past every bound. It also counts the messages
    /// that might have been guesses and were not looked at.
    pub dropped: Counter,
    /// 1 while every shard is connected.
    pub connected: Gauge,
}

impl Metrics {
    /// New metrics, all at zero.
    pub fn new() -> Self {
        let mut registry = Registry::with_prefix("devinette");
        let histogram = || Histogram::new(LATENCY_BUCKETS);
        let (handling, answering) = (histogram(), histogram());
        let interactions = register(&mut registry, "interactions", "Interactions handled");
        let daily_posts = register(&mut registry, "daily_posts", "Daily posts that were due");
        let night_posts = register(&mut registry, "night_posts", "Weekly nights that were due");
        let help = "From an interaction to its response";
        registry.register("handling_seconds", help, handling.clone());
        let help = "From an interaction to its delivery";
        registry.register("answering_seconds", help, answering.clone());
        let mut counter = |name, help| register(&mut registry, name, help);
        let undelivered = counter("undelivered", "Answers that Discord never took");
        let dropped = counter("dropped", "Interactions left without an answer");
        let help = "Whether every shard is connected";
        let connected = register(&mut registry, "gateway_connected", help);
        Self {
            registry,
            interactions,
            daily_posts,
            night_posts,
            handling,
            answering,
            undelivered,
            dropped,
            connected,
        }
    }

    /// Counts an interaction that has its response.
    pub fn handled(&self, request: &'static str, outcome: &'static str, took: Duration) {
        self.interactions
            .get_or_create(&[("request", request), ("outcome", outcome)])
            .inc();
        self.handling.observe(took.as_secs_f64());
    }

    /// Counts an answer that Discord has taken.
    pub fn answered(&self, took: Duration) {
        self.answering.observe(took.as_secs_f64());
    }

    /// Counts a daily post.
    pub fn posted(&self, outcome: &'static str) {
        self.daily_posts
            .get_or_create(&[("outcome", outcome)])
            .inc();
    }

    /// Counts the post of a weekly night.
    pub fn night_posted(&self, outcome: &'static str) {
        self.night_posts
            .get_or_create(&[("outcome", outcome)])
            .inc();
    }

    /// Everything, in the OpenMetrics text format.
    pub fn text(&self) -> Result<String, std::fmt::Error> {
        let mut text = String::new();
        prometheus_client::encoding::text::encode(&mut text, &self.registry)?;
        Ok(text)
    }
}

/// A new metric, which the registry will report.
fn register<M: Metric + Clone + Default>(registry: &mut Registry, name: &str, help: &str) -> M {
    let metric = M::default();
    registry.register(name, help, metric.clone());
    metric
}
