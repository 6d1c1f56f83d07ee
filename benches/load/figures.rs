//! Medians, and figures set against their targets.

use std::time::Duration;

pub fn percentile(mut values: Vec<f64>, share: f64) -> f64 {
    values.sort_by(f64::total_cmp);
    values[((values.len() - 1) as f64 * share).round() as usize]
}

pub fn median(values: impl IntoIterator<Item = f64>) -> f64 {
    percentile(values.into_iter().collect(), 0.5)
}

pub fn milliseconds(duration: Duration) -> f64 {
    duration.as_secs_f64() * 1000.0
}

/// A figure that has a target.
pub fn report(name: &str, figure: String, target: &str, is_met: bool) {
    println!(
        "{:<6} {name}: {figure} (target: {target})",
        if is_met { "met" } else { "MISSED" }
    );
}

/// A figure that has none.
pub fn note(name: &str, figure: String) {
    println!("       {name}: {figure}");
}
