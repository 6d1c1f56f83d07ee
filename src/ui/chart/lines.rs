//! The possibilities closing in, try by try. The scale is logarithmic, so that halving is a
//! straight line.

use super::canvas::{Anchor, BLUE, Canvas, MARGIN, ORANGE, WIDTH, round_step, text_width};
use crate::text::Language;

const HEIGHT: f64 = 600.0;
const TOP: f64 = 140.0;
const BOTTOM: f64 = 490.0;
/// With more tries than this, the marks would merge into the line.
const MARKED_TRIES: usize = 30;

/// The possibilities left at the start, then after each try.
pub struct Curve {
    /// The curve's name in the legend.
    pub name: String,
    /// The counts, each at least 1.
    pub values: Vec<u64>,
}

/// The SVG of a game beside a reference: solid with dots, and dashed with squares.
pub fn lines(
    language: Language,
    title: &str,
    x_label: &str,
    played: &Curve,
    reference: &Curve,
) -> String {
    let highest = played
        .values
        .iter()
        .chain(&reference.values)
        .copied()
        .max()
        .unwrap_or(1)
        .max(2);
    let tries = (played.values.len().max(reference.values.len()) - 1).max(1);
    let left = MARGIN + 14.0 + text_width(&language.number(highest));
    let x = |tries_used: usize| {
        left + 12.0 + (WIDTH - MARGIN - left - 40.0) * tries_used as f64 / tries as f64
    };
    let y =
        |count: u64| BOTTOM - (BOTTOM - TOP) * (count.max(1) as f64).ln() / (highest as f64).ln();

    let mut canvas = Canvas::new(HEIGHT);
    canvas.text(MARGIN, 38.0, Anchor::Start, title);
    let powers = (0..=highest.ilog10())
        .map(|power| 10u64.pow(power))
        .filter(|&count| y(count) - TOP > 36.0);
    for count in powers.chain([highest]) {
        canvas.grid_line(left, y(count), &language.number(count));
    }
    for tick in
        (0..=tries).step_by(round_step(tries as u32, if tries < 100 { 11 } else { 6 }) as usize)
    {
        canvas.text(
            x(tick),
            BOTTOM + 32.0,
            Anchor::Middle,
            &language.number(tick),
        );
    }
    canvas.text(left.midpoint(WIDTH), BOTTOM + 76.0, Anchor::Middle, x_label);

    let reference_key = MARGIN + 120.0 + text_width(&played.name);
    for (curve, key, is_reference) in [(reference, reference_key, true), (played, MARGIN, false)] {
        let colour = if is_reference { BLUE } else { ORANGE };
        let points: Vec<(f64, f64)> = curve
            .values
            .iter()
            .enumerate()
            .map(|(at, &count)| (x(at), y(count)))
            .collect();
        canvas.line(&points, colour, is_reference);
        canvas.line(&[(key, 86.0), (key + 74.0, 86.0)], colour, is_reference);
        canvas.text(key + 86.0, 86.0, Anchor::Start, &curve.name);
        let marked = if tries <= MARKED_TRIES {
            0
        } else {
            points.len() - 1
        };
        for &(x, y) in points[marked..].iter().chain([&(key + 37.0, 86.0)]) {
            if is_reference {
                canvas.bar(x - 10.0, y - 10.0, 20.0, 20.0, colour);
            } else {
                canvas.dot(x, y, colour);
            }
        }
    }
    canvas.finish()
}
