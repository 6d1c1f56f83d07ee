//! A bar for each of some things, which shows a part of its whole.

use super::canvas::{Anchor, BLUE, Canvas, MARGIN, ORANGE, WIDTH, text_width};
use crate::text::Language;

const ROW_HEIGHT: f64 = 42.0;
const BAR_HEIGHT: f64 = 30.0;
const FIRST_ROW: f64 = 100.0;
const GAP: f64 = 14.0;
/// The rest of a whole is a thin line, so that colour is not all that tells it from the part.
const REST_HEIGHT: f64 = 8.0;

/// One bar.
pub struct Share {
    /// What it is of.
    pub label: String,
    /// The part.
    pub part: u32,
    /// The whole, which may be nothing.
    pub whole: u32,
}

/// The SVG of some bars, one under the other.
pub fn shares(language: Language, title: &str, rows: &[Share]) -> String {
    let figures = |row: &Share| {
        format!(
            "{}/{}",
            language.number(row.part),
            language.number(row.whole)
        )
    };
    let widest = |widths: &mut dyn Iterator<Item = f64>| widths.fold(0.0, f64::max);
    let left = MARGIN + widest(&mut rows.iter().map(|row| text_width(&row.label))) + GAP;
    let right =
        WIDTH - MARGIN - widest(&mut rows.iter().map(|row| text_width(&figures(row)))) - GAP;

    let mut canvas = Canvas::new(FIRST_ROW + ROW_HEIGHT * rows.len() as f64);
    canvas.text(MARGIN, 38.0, Anchor::Start, title);
    canvas.axis(
        left,
        FIRST_ROW - ROW_HEIGHT / 2.0,
        ROW_HEIGHT * rows.len() as f64,
    );
    for (index, row) in rows.iter().enumerate() {
        let y = FIRST_ROW + ROW_HEIGHT * index as f64;
        canvas.text(MARGIN, y, Anchor::Start, &row.label);
        canvas.text(WIDTH - MARGIN, y, Anchor::End, &figures(row));
        if row.whole > 0 {
            let length = (right - left) * f64::from(row.part) / f64::from(row.whole);
            canvas.bar(
                left,
                y - REST_HEIGHT / 2.0,
                right - left,
                REST_HEIGHT,
                ORANGE,
            );
            canvas.bar(left, y - BAR_HEIGHT / 2.0, length, BAR_HEIGHT, BLUE);
        }
    }
    canvas.finish()
}
