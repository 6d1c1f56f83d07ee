//! How many games took each number of tries, a panel per strategy on the same scales.

use std::collections::BTreeMap;

use super::canvas::{Anchor, BLUE, Canvas, MARGIN, ORANGE, WIDTH, round_step, text_width};
use crate::text::Language;

/// One panel.
pub struct Histogram {
    /// Its title.
    pub title: String,
    /// The games won on each try.
    pub counts: BTreeMap<u32, u32>,
    /// The games lost, which get a bar apart.
    pub lost: u32,
}

/// The SVG of some panels, one under the other.
pub fn histograms(
    language: Language,
    x_label: &str,
    lost_label: &str,
    panels: &[Histogram],
) -> String {
    let panel_height = if panels.len() == 1 { 480.0 } else { 340.0 };
    let last_try = panels
        .iter()
        .filter_map(|panel| panel.counts.keys().next_back())
        .copied()
        .max()
        .unwrap_or(1);
    let tallest = panels
        .iter()
        .flat_map(|panel| panel.counts.values().chain([&panel.lost]))
        .copied()
        .max();
    let step = round_step(tallest.unwrap_or(1), 4);
    let ceiling = tallest.unwrap_or(1).max(1).next_multiple_of(step);

    let left = MARGIN + 14.0 + text_width(&language.number(ceiling));
    let lost_width = if panels.iter().any(|panel| panel.lost > 0) {
        text_width(lost_label) + 30.0
    } else {
        0.0
    };
    let right = WIDTH - MARGIN - lost_width;
    let slot = (right - left) / f64::from(last_try);
    let bar_width = (slot * 0.82).min(90.0);
    let centre = |tries: u32| left + slot * (f64::from(tries) - 0.5);
    let tick_step = round_step(last_try, ((right - left) / 52.0) as u32);

    let height = panel_height * panels.len() as f64 + 50.0;
    let mut canvas = Canvas::new(height);
    for (index, panel) in panels.iter().enumerate() {
        let origin = panel_height * index as f64;
        let top = origin + 92.0;
        let bottom = origin + panel_height - 52.0;
        let y = |games: u32| bottom - (bottom - top) * f64::from(games) / f64::from(ceiling);
        canvas.text(MARGIN, origin + 38.0, Anchor::Start, &panel.title);
        for games in (0..=ceiling).step_by(step as usize) {
            canvas.grid_line(left, y(games), &language.number(games));
        }
        let mut bar = |centre: f64, width: f64, games: u32, colour| {
            // One game in 100,000 must still show.
            let height = (bottom - y(games)).max(3.0);
            canvas.bar(centre - width / 2.0, bottom - height, width, height, colour);
        };
        for (&tries, &games) in &panel.counts {
            bar(centre(tries), bar_width, games, BLUE);
        }
        if panel.lost > 0 {
            bar(right + lost_width / 2.0, 60.0, panel.lost, ORANGE);
        }
        for tries in (tick_step..=last_try).step_by(tick_step as usize) {
            canvas.text(
                centre(tries),
                bottom + 30.0,
                Anchor::Middle,
                &language.number(tries),
            );
        }
        if lost_width > 0.0 {
            canvas.text(
                right + lost_width / 2.0,
                bottom + 30.0,
                Anchor::Middle,
                lost_label,
            );
        }
    }
    canvas.text(left.midpoint(right), height - 32.0, Anchor::Middle, x_label);
    canvas.finish()
}
