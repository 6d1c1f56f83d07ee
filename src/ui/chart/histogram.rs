//! How many games took each number of tries, a column per strategy on the same scale.
//!
//! The bars lie flat, so that each has room for its count however many there are.

use std::collections::BTreeMap;

use super::canvas::{Anchor, BLUE, Canvas, MARGIN, ORANGE, WIDTH, text_width};
use crate::text::Language;

/// Bisection never needs more. Past this, each row takes several numbers of tries.
const MOST_ROWS: u32 = 20;
const ROW_HEIGHT: f64 = 40.0;
const BAR_HEIGHT: f64 = 30.0;
const FIRST_ROW: f64 = 142.0;
const GAP: f64 = 14.0;

/// One column.
pub struct Histogram {
    /// The column's title.
    pub title: String,
    /// The games won on each try.
    pub counts: BTreeMap<u32, u32>,
    /// The games lost, which get a bar apart.
    pub lost: u32,
}

/// The words of a chart.
pub struct Labels {
    /// The title of the whole.
    pub title: String,
    /// What heads the numbers of tries.
    pub tries: String,
    /// What stands before the games lost.
    pub lost: String,
}

struct Row {
    label: String,
    /// The games in each column.
    games: Vec<u32>,
    colour: &'static str,
}

/// The SVG of some columns, side by side.
pub fn histograms(language: Language, labels: &Labels, columns: &[Histogram]) -> String {
    let rows = rows(labels, columns);
    let counts = rows.iter().flat_map(|row| &row.games);
    let most = counts.copied().max().unwrap_or(0).max(1);
    let labels_width = rows
        .iter()
        .map(|row| text_width(&row.label))
        .fold(text_width(&labels.tries), f64::max);
    let left = MARGIN + labels_width + GAP;
    let column_width = (WIDTH - MARGIN - left) / columns.len() as f64;
    let longest_bar = column_width - text_width(&language.number(most)) - 2.0 * GAP;
    let start_of = |column: usize| left + column_width * column as f64;

    let mut canvas = Canvas::new(FIRST_ROW + ROW_HEIGHT * rows.len() as f64 + MARGIN);
    let headings = FIRST_ROW - 48.0;
    canvas.text(MARGIN, 38.0, Anchor::Start, &labels.title);
    canvas.text(left - GAP, headings, Anchor::End, &labels.tries);
    for (column, histogram) in columns.iter().enumerate() {
        canvas.text(
            start_of(column) + GAP / 2.0,
            headings,
            Anchor::Start,
            &histogram.title,
        );
        canvas.axis(
            start_of(column),
            FIRST_ROW - ROW_HEIGHT / 2.0,
            ROW_HEIGHT * rows.len() as f64,
        );
    }
    for (index, row) in rows.iter().enumerate() {
        let y = FIRST_ROW + ROW_HEIGHT * index as f64;
        canvas.text(left - GAP, y, Anchor::End, &row.label);
        for (column, &games) in row.games.iter().enumerate() {
            let start = start_of(column);
            let length = longest_bar * f64::from(games) / f64::from(most);
            if games > 0 {
                canvas.bar(start, y - BAR_HEIGHT / 2.0, length, BAR_HEIGHT, row.colour);
                canvas.text(
                    start + length + GAP / 2.0,
                    y,
                    Anchor::Start,
                    &language.number(games),
                );
            }
        }
    }
    canvas.finish()
}

fn rows(labels: &Labels, columns: &[Histogram]) -> Vec<Row> {
    let tries = columns.iter().flat_map(|column| column.counts.keys());
    let last_try = tries.copied().max().unwrap_or(0);
    let span = last_try.div_ceil(MOST_ROWS).max(1);
    let mut rows = Vec::new();
    for first in (1..=last_try).step_by(span as usize) {
        let last = first + span - 1;
        let games = |column: &Histogram| {
            column
                .counts
                .range(first..=last)
                .map(|(_, games)| games)
                .sum()
        };
        rows.push(Row {
            label: if span == 1 {
                first.to_string()
            } else {
                format!("{first}–{last}")
            },
            games: columns.iter().map(games).collect(),
            colour: BLUE,
        });
    }
    if columns.iter().any(|column| column.lost > 0) {
        rows.push(Row {
            label: labels.lost.clone(),
            games: columns.iter().map(|column| column.lost).collect(),
            colour: ORANGE,
        });
    }
    rows
}

#[cfg(test)]
mod tests {
    use super::*;

    fn svg(counts: impl IntoIterator<Item = (u32, u32)>) -> String {
        let labels = Labels {
            title: "title".into(),
            tries: "tries".into(),
            lost: "lost".into(),
        };
        let column = Histogram {
            title: "column".into(),
            counts: counts.into_iter().collect(),
            lost: 0,
        };
        histograms(Language::ENGLISH, &labels, &[column])
    }

    #[test]
    fn every_bar_is_to_scale_and_prints_its_count() {
        let svg = svg([(1, 97), (2, 4850), (3, 48_500)]);
        let length = |line: &str| {
            line.split("width=\"")
                .nth(1)?
                .split('"')
                .next()?
                .parse()
                .ok()
        };
        let bars = svg.split("<rect").filter(|shape| shape.contains(BLUE));
        let lengths: Vec<f64> = bars.filter_map(length).collect();
        assert!(
            (lengths[2] / lengths[0] - 500.0).abs() < 1e-6,
            "{lengths:?}"
        );
        assert!((lengths[2] / lengths[1] - 10.0).abs() < 1e-6, "{lengths:?}");
        for count in [">97<", ">4,850<", ">48,500<"] {
            assert!(svg.contains(count), "{count}");
        }
    }

    #[test]
    fn many_numbers_of_tries_share_rows_and_lose_no_game() {
        let svg = svg((1..=31).map(|tries| (tries, 100)));
        assert_eq!(svg.matches(">200<").count(), 15);
        assert!(svg.contains(">31–32<") && svg.contains(">100<"));
    }
}
