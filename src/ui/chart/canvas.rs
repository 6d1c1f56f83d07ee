//! The shapes, colours and scales that every chart shares.

use strum::IntoStaticStr;

use super::font;

/// The width of every chart, in pixels.
pub const WIDTH: f64 = 800.0;
/// The space around a chart.
pub const MARGIN: f64 = 24.0;
/// The colour of what stands out: the game played, or the games lost.
pub const ORANGE: &str = "#e69f00";
/// The colour of the rest.
pub const BLUE: &str = "#56b4e9";
/// The colour behind everything, which is also that of text on a bright shape.
pub const BACKGROUND: &str = "#1e1f22";
/// The colour of text.
pub const INK: &str = "#f2f3f5";
/// The colour of what stays in the background.
pub const GRID: &str = "#4e5058";
/// The usual size of text.
pub const TYPE_SIZE: f64 = 30.0;
/// The smallest size that a phone still shows legibly.
const SMALLEST_TYPE: f64 = 26.0;

/// The size and the colour of a text.
#[derive(Clone, Copy)]
pub struct Pen {
    /// The size, in pixels.
    pub size: f64,
    /// The colour.
    pub colour: &'static str,
}

/// Which part of a text is at its position.
#[derive(Clone, Copy, IntoStaticStr)]
#[strum(serialize_all = "lowercase", const_into_str)]
pub enum Anchor {
    Start,
    Middle,
    End,
}

/// An SVG document being drawn.
pub struct Canvas(String);

impl Canvas {
    /// A blank chart of this height.
    pub fn new(height: f64) -> Self {
        Self(format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{height}"
            font-family="Noto Sans">
            <rect width="{WIDTH}" height="{height}" fill="{BACKGROUND}"/>"#
        ))
    }

    /// Text, centred vertically on `y`.
    pub fn text(&mut self, x: f64, y: f64, anchor: Anchor, text: &str) {
        let pen = Pen {
            size: TYPE_SIZE,
            colour: INK,
        };
        self.write((x, y), anchor, pen, text);
    }

    /// The same, with another size or colour.
    pub fn write(
        &mut self,
        (x, y): (f64, f64),
        anchor: Anchor,
        Pen { size, colour }: Pen,
        text: &str,
    ) {
        let anchor = anchor.into_str();
        let y = y + size * 0.35;
        let text = text
            .replace('&', "&amp;")
            .replace('<', "&lt;")
            .replace('>', "&gt;");
        self.0 += &format!(
            r#"<text x="{x}" y="{y}" text-anchor="{anchor}" font-size="{size}" fill="{colour}">{text}</text>"#
        );
    }

    /// Text centred on a point, in no more than some room. It is made smaller to fit, and then cut short.
    pub fn write_within(&mut self, centre: (f64, f64), room: f64, pen: Pen, text: &str) {
        let size = (room / font::width(text, 1.0))
            .floor()
            .clamp(SMALLEST_TYPE.min(pen.size), pen.size);
        let mut kept = text.to_owned();
        let mut shown = kept.clone();
        while font::width(&shown, size) > room && kept.pop().is_some() {
            shown = format!("{}…", kept.trim_end());
        }
        self.write(centre, Anchor::Middle, Pen { size, ..pen }, &shown);
    }

    /// A horizontal grid line from `left`, with its label before it.
    pub fn grid_line(&mut self, left: f64, y: f64, label: &str) {
        self.bar(left, y - 1.0, WIDTH - MARGIN - left, 2.0, GRID);
        self.text(left - 14.0, y, Anchor::End, label);
    }

    /// A vertical axis that ends just left of `x`.
    pub fn axis(&mut self, x: f64, top: f64, height: f64) {
        self.bar(x - 2.0, top, 2.0, height, GRID);
    }

    /// A rectangle, from its top left corner.
    pub fn bar(&mut self, x: f64, y: f64, width: f64, height: f64, colour: &str) {
        self.0 += &format!(
            r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" fill="{colour}"/>"#
        );
    }

    /// A rectangle with round corners, from its top left corner.
    pub fn tile(&mut self, (x, y): (f64, f64), (width, height): (f64, f64), colour: &str) {
        self.0 += &format!(
            r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="10" fill="{colour}"/>"#
        );
    }

    /// A round mark, from its centre.
    pub fn dot(&mut self, x: f64, y: f64, colour: &str) {
        self.0 += &format!(r#"<circle cx="{x}" cy="{y}" r="9" fill="{colour}"/>"#);
    }

    /// A filled shape, given as an SVG path around its centre, and turned by some degrees.
    pub fn shape(&mut self, (x, y): (f64, f64), degrees: u32, path: &str, colour: &str) {
        self.0 += &format!(
            r#"<path d="{path}" transform="translate({x} {y}) rotate({degrees})" fill="{colour}"/>"#
        );
    }

    /// A line through some points.
    pub fn line(&mut self, points: &[(f64, f64)], colour: &str, is_dashed: bool) {
        let points: String = points
            .iter()
            .map(|(x, y)| format!("{x:.1},{y:.1} "))
            .collect();
        let dashes = if is_dashed { "12 9" } else { "none" };
        self.0 += &format!(
            r#"<polyline points="{points}" fill="none" stroke="{colour}" stroke-width="5"
            stroke-linejoin="round" stroke-dasharray="{dashes}"/>"#
        );
    }

    /// The finished SVG.
    pub fn finish(self) -> String {
        self.0 + "</svg>"
    }
}

/// How wide a text of the usual size is.
pub fn text_width(text: &str) -> f64 {
    font::width(text, TYPE_SIZE)
}

/// The smallest of 1, 2, 5, 10, 20… that cuts a range into at most so many steps.
pub fn round_step(range: u32, most_steps: u32) -> u32 {
    let mut steps = (0..9).flat_map(|power| [1, 2, 5].map(|digit| digit * 10u32.pow(power)));
    steps
        .find(|&step| range.div_ceil(step) <= most_steps)
        .unwrap_or(range)
}
