//! The log: one line per event, on standard error.

use tracing::level_filters::LevelFilter;
use tracing_subscriber::{filter::Targets, layer::SubscriberExt, util::SubscriberInitExt};

const OUR_TARGET: &str = env!("CARGO_CRATE_NAME");

/// Starts logging. `filter` is `RUST_LOG`, and only sets the level of our own lines.
///
/// Libraries are never let through: they may log whole frames and URLs, with forms and tokens in
/// them.
pub fn start(filter: Option<&str>) {
    let lines = tracing_subscriber::fmt::layer()
        .with_target(false)
        .with_writer(std::io::stderr)
        .log_internal_errors(false);
    tracing_subscriber::registry()
        .with(lines)
        .with(Targets::new().with_target(OUR_TARGET, our_level(filter)))
        .init();

    // The standard hook prints the panic's message, which may quote a secret.
    std::panic::set_hook(Box::new(|panic| {
        let location = panic.location().map(ToString::to_string);
        tracing::error!(at = %location.unwrap_or_default(), "panic");
    }));
}

/// A filter that says nothing of our lines leaves them at `info`.
fn our_level(filter: Option<&str>) -> LevelFilter {
    let asked: Targets = filter.and_then(|it| it.parse().ok()).unwrap_or_default();
    let ours = asked
        .iter()
        .find(|(target, _)| OUR_TARGET.starts_with(target));
    let level = ours.map(|(_, level)| level).or(asked.default_level());
    level.unwrap_or(LevelFilter::INFO)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn off_is_off_and_a_filter_about_others_changes_nothing() {
        for (filter, level) in [
            ("off", LevelFilter::OFF),
            ("OFF", LevelFilter::OFF),
            ("debug,devinette=off", LevelFilter::OFF),
            ("off,devinette=warn", LevelFilter::WARN),
            ("debug", LevelFilter::DEBUG),
            ("sqlx=off", LevelFilter::INFO),
            ("loud", LevelFilter::INFO),
        ] {
            assert_eq!(our_level(Some(filter)), level, "{filter}");
        }
    }
}
