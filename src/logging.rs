//! The log: one line per event, on standard error.

use tracing::Level;
use tracing_subscriber::{filter::Targets, layer::SubscriberExt, util::SubscriberInitExt};

const OUR_TARGET: &str = env!("CARGO_CRATE_NAME");

/// Starts logging. `filter` is `RUST_LOG`, and only sets the level of our own lines.
///
/// Libraries are never let through: they may log whole frames and URLs, with forms and tokens in
/// them.
pub fn start(filter: Option<&str>) {
    let asked = filter.and_then(|filter| filter.parse::<Targets>().ok());
    let levels = [
        Level::TRACE,
        Level::DEBUG,
        Level::INFO,
        Level::WARN,
        Level::ERROR,
    ];
    let level = asked.and_then(|asked| {
        levels
            .into_iter()
            .find(|level| asked.would_enable(OUR_TARGET, level))
    });
    let lines = tracing_subscriber::fmt::layer()
        .with_target(false)
        .with_writer(std::io::stderr)
        .log_internal_errors(false);
    tracing_subscriber::registry()
        .with(lines)
        .with(Targets::new().with_target(OUR_TARGET, level.unwrap_or(Level::INFO)))
        .init();

    // The standard hook prints the panic's message, which may quote a secret.
    std::panic::set_hook(Box::new(|panic| {
        let location = panic.location().map(ToString::to_string);
        tracing::error!(at = %location.unwrap_or_default(), "panic");
    }));
}
