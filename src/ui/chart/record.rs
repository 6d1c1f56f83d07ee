//! One member's card: their wins by number of tries in each game, and their calendar of daily puzzles.

use super::{
    canvas::{Anchor, BACKGROUND, BLUE, Canvas, GRID, INK, MARGIN, ORANGE, Pen, TYPE_SIZE, WIDTH},
    font::drawable_name,
};
use crate::{
    game::daily::{
        puzzle::WORDS,
        standings::{CALENDAR_WEEKS, DailyCalendar},
    },
    text::{Language, tr},
};

const ROOM: f64 = WIDTH - 2.0 * MARGIN;
const NAME_HEIGHT: f64 = 72.0;
const TITLE_HEIGHT: f64 = 64.0;
const LABEL_HEIGHT: f64 = 44.0;
const TALLEST_BAR: f64 = 110.0;
const SPREAD_HEIGHT: f64 = TITLE_HEIGHT + LABEL_HEIGHT + TALLEST_BAR + LABEL_HEIGHT;
const DAY_WIDTH: f64 = ROOM / 7.0;
const DAY_HEIGHT: f64 = 76.0;
const CALENDAR_HEIGHT: f64 = TITLE_HEIGHT + LABEL_HEIGHT + DAY_HEIGHT * CALENDAR_WEEKS as f64;
const GAP: f64 = 8.0;
/// The distance between the dots of a day's words.
const DOT_SPACING: f64 = 26.0;
/// The colour of a day on which the member did not play.
const UNPLAYED: &str = "#2f3136";

/// How many wins took each number of tries.
pub struct Spread {
    /// What it is of.
    pub title: String,
    /// Each bar's label, and its wins.
    pub bars: Vec<(String, u32)>,
}

/// The SVG of a card. A name that the font cannot draw is left off.
pub fn record(
    language: Language,
    name: &str,
    spreads: &[Spread],
    calendar: Option<&DailyCalendar>,
) -> String {
    let name = drawable_name(name);
    let mut top = if name.is_some() { NAME_HEIGHT } else { GAP };
    let below_spreads = top + SPREAD_HEIGHT * spreads.len() as f64;
    let mut canvas =
        Canvas::new(below_spreads + calendar.map_or(0.0, |_| CALENDAR_HEIGHT) + MARGIN);
    if let Some(name) = name {
        let pen = Pen {
            size: 42.0,
            colour: INK,
        };
        canvas.write_within((WIDTH / 2.0, NAME_HEIGHT / 2.0 + GAP), ROOM, pen, &name);
    }
    for spread in spreads {
        draw_spread(language, &mut canvas, top, spread);
        top += SPREAD_HEIGHT;
    }
    if let Some(calendar) = calendar {
        draw_calendar(language, &mut canvas, top, calendar);
    }
    canvas.finish()
}

fn draw_spread(language: Language, canvas: &mut Canvas, top: f64, spread: &Spread) {
    canvas.text(
        MARGIN,
        top + TITLE_HEIGHT / 2.0 + GAP,
        Anchor::Start,
        &spread.title,
    );
    let floor = top + SPREAD_HEIGHT - LABEL_HEIGHT;
    canvas.bar(MARGIN, floor, ROOM, 2.0, GRID);
    let width = ROOM / spread.bars.len() as f64;
    let most = spread.bars.iter().map(|(_, wins)| *wins).max().unwrap_or(0);
    for (index, (label, wins)) in spread.bars.iter().enumerate() {
        let left = MARGIN + width * index as f64;
        let middle = left + width / 2.0;
        canvas.text(middle, floor + LABEL_HEIGHT / 2.0, Anchor::Middle, label);
        if *wins > 0 {
            let height = TALLEST_BAR * f64::from(*wins) / f64::from(most);
            let colour = if *wins == most { ORANGE } else { BLUE };
            canvas.bar(
                left + GAP,
                floor - height,
                width - 2.0 * GAP,
                height,
                colour,
            );
            let above = (middle, floor - height - LABEL_HEIGHT / 2.0);
            canvas.write(
                above,
                Anchor::Middle,
                Pen {
                    size: TYPE_SIZE,
                    colour,
                },
                &language.number(*wins),
            );
        }
    }
}

fn draw_calendar(language: Language, canvas: &mut Canvas, top: f64, calendar: &DailyCalendar) {
    canvas.text(
        MARGIN,
        top + TITLE_HEIGHT / 2.0 + GAP,
        Anchor::Start,
        &tr!(language, "chart-calendar", weeks = CALENDAR_WEEKS),
    );
    let weeks_top = top + TITLE_HEIGHT + LABEL_HEIGHT;
    let middle_of = |index: usize| MARGIN + DAY_WIDTH * ((index % 7) as f64 + 0.5);
    for (index, weekday) in tr!(language, "chart-weekdays").split(' ').enumerate() {
        canvas.text(
            middle_of(index),
            weeks_top - LABEL_HEIGHT / 2.0,
            Anchor::Middle,
            weekday,
        );
    }
    for (index, day) in calendar.days().enumerate() {
        let (middle, top) = (
            middle_of(index),
            weeks_top + DAY_HEIGHT * (index / 7) as f64,
        );
        let solved = calendar.solved.get(&day).copied();
        let (fill, ink) = match solved {
            None => (UNPLAYED, INK),
            Some(WORDS) => (ORANGE, BACKGROUND),
            Some(_) => (BLUE, BACKGROUND),
        };
        let size = (DAY_WIDTH - GAP, DAY_HEIGHT - GAP);
        canvas.tile((middle - size.0 / 2.0, top), size, fill);
        canvas.write(
            (middle, top + 21.0),
            Anchor::Middle,
            Pen {
                size: 28.0,
                colour: ink,
            },
            &day.day().to_string(),
        );
        let dots = solved.unwrap_or(0);
        for dot in 0..dots {
            let from_the_middle = f64::from(dot) - f64::from(dots - 1) / 2.0;
            canvas.dot(middle + DOT_SPACING * from_the_middle, top + 51.0, ink);
        }
    }
}
