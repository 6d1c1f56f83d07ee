//! Podiums. Those who tie share a step, and a rank that nobody has gets none.

use super::{
    canvas::{Anchor, BACKGROUND, BLUE, Canvas, INK, MARGIN, ORANGE, Pen, WIDTH},
    font::drawable_name,
};
use crate::{
    chat::Sketch,
    game::typed_text::one_line,
    text::tr,
    ui::{localizer::Localizer, markdown::cut},
};

/// The height and the colour of the step of each rank.
const STEPS: [(f64, &str); 3] = [(228.0, "#f5c542"), (194.0, "#c9ced6"), (160.0, "#d9965b")];
/// The width of a step, on a podium that has one, two or three.
const STEP_WIDTHS: [f64; 3] = [440.0, 340.0, 250.0];
/// The most lines above a step.
const NAME_LINES: usize = 3;
const NAME_PEN: Pen = Pen {
    size: 42.0,
    colour: INK,
};
const SCORE_SIZE: f64 = 36.0;
const LINE_HEIGHT: f64 = 48.0;
const TITLE_HEIGHT: f64 = 80.0;
const CROWN_HEIGHT: f64 = 56.0;
const PADDING: f64 = 8.0;
const CROWN: &str = "M-32 20L-38-16L-17 0L0-24L17 0L38-16L32 20Z";
/// A head and shoulders.
const SILHOUETTE: &str = "M0-22a11 11 0 1 0 .1 0ZM-22 22a22 19 0 0 1 44 0Z";
const CONFETTO: &str = "M-9-4H9V4H-9Z";
const CONFETTI_COLOURS: [&str; 5] = [ORANGE, BLUE, "#009e73", "#cc79a7", "#f0e442"];
/// The longest alt text that Discord takes, in UTF-16 units.
const ALT_LENGTH: usize = 1024;

/// The first three ranks of something that is over.
pub struct Podium {
    title: String,
    /// The highest comes first, and there is at least one.
    steps: Vec<Step>,
}

struct Step {
    rank: usize,
    /// The names of the first few who stand on it.
    names: Vec<String>,
    /// How many stand on it.
    count: usize,
    score: String,
    /// What is drawn above it.
    lines: Vec<Line>,
}

/// What is drawn above a step.
enum Line {
    Text(String),
    /// A player whose name the font cannot draw.
    Silhouette,
}

impl Podium {
    /// The podium of a ranking, unless that is empty. The font must have all of its title. `describe` gives the
    /// name and the score at an index.
    pub fn new<T>(
        localizer: Localizer,
        title: String,
        ranking: &[(usize, T)],
        describe: impl Fn(usize) -> (String, String),
    ) -> Option<Self> {
        let mut steps = Vec::new();
        for rank in 1..=STEPS.len() {
            let first = ranking.partition_point(|(it, _)| *it < rank);
            let tied = first..ranking.partition_point(|(it, _)| *it <= rank);
            let (names, scores): (Vec<_>, Vec<_>) =
                tied.clone().take(NAME_LINES).map(&describe).unzip();
            if let Some(score) = scores.into_iter().next() {
                steps.push(Step {
                    rank,
                    lines: name_lines(localizer, &names, tied.len()),
                    names,
                    count: tied.len(),
                    score,
                });
            }
        }
        (!steps.is_empty()).then_some(Self { title, steps })
    }

    fn height(&self) -> f64 {
        let heights = self.steps.iter().map(Step::height);
        TITLE_HEIGHT + heights.fold(0.0, f64::max)
    }

    fn draw(&self, canvas: &mut Canvas, top: f64) {
        let floor = top + self.height();
        let pen = Pen {
            size: 34.0,
            colour: INK,
        };
        canvas.write_within(
            (WIDTH / 2.0, top + TITLE_HEIGHT / 2.0),
            WIDTH - 2.0 * MARGIN,
            pen,
            &self.title,
        );

        // The winner stands in the middle, with the runner-up on the left.
        let mut steps = Vec::from_iter(&self.steps);
        if steps.len() == STEPS.len() {
            steps.swap(0, 1);
        }
        let width = STEP_WIDTHS[steps.len() - 1];
        let left = (WIDTH - width * steps.len() as f64) / 2.0;
        for (index, step) in steps.iter().enumerate() {
            step.draw(canvas, (left + width * index as f64, floor), width);
        }
        let is_free = |(x, y): (f64, f64)| {
            let is_taken = |(index, step): (usize, &&Step)| {
                let middle = left + width * (index as f64 + 0.5);
                (x - middle).abs() < width / 2.0 + 2.0 * PADDING
                    && y > floor - step.height() - 2.0 * PADDING
            };
            !steps.iter().enumerate().any(is_taken)
        };
        scatter_confetti(canvas, (top + TITLE_HEIGHT, floor - STEPS[2].0), is_free);
    }

    fn in_words(&self, localizer: Localizer) -> String {
        let step = |step: &Step| {
            let names = step.names.iter().map(|name| one_line(name)).collect();
            let names = localizer.and_more(names, step.count).join(", ");
            tr!(
                localizer,
                "podium-alt-step",
                rank = step.rank,
                names,
                score = step.score.as_str()
            )
        };
        let steps = Vec::from_iter(self.steps.iter().map(step)).join(" ");
        tr!(localizer, "podium-alt", title = self.title.as_str(), steps)
    }
}

/// The names that fit above a step and can be drawn, then how many others of `count` there are.
fn name_lines(localizer: Localizer, names: &[String], count: usize) -> Vec<Line> {
    let mut names = Vec::from_iter(names.iter().filter_map(|name| drawable_name(name)));
    if names.is_empty() {
        return vec![match count {
            1 => Line::Silhouette,
            count => Line::Text(tr!(localizer, "podium-tied", count)),
        }];
    }
    if count > names.len() {
        names.truncate(NAME_LINES - 1);
    }
    let lines = localizer.and_more(names, count);
    lines.into_iter().map(Line::Text).collect()
}

impl Step {
    /// Its height, with all that stands on it.
    fn height(&self) -> f64 {
        let crown = if self.rank == 1 { CROWN_HEIGHT } else { 0.0 };
        STEPS[self.rank - 1].0 + PADDING + LINE_HEIGHT * self.lines.len() as f64 + crown
    }

    fn draw(&self, canvas: &mut Canvas, (left, floor): (f64, f64), width: f64) {
        let (height, colour) = STEPS[self.rank - 1];
        let (top, middle) = (floor - height, left + width / 2.0);
        let room = width - 2.0 * PADDING;
        canvas.tile(
            (left + PADDING / 2.0, top),
            (width - PADDING, height),
            colour,
        );
        let on_step = |size| Pen {
            size,
            colour: BACKGROUND,
        };
        canvas.write(
            (middle, top + 38.0),
            Anchor::Middle,
            on_step(56.0),
            &self.rank.to_string(),
        );
        for (index, part) in self.score.split(" · ").enumerate() {
            let y = top + 92.0 + SCORE_SIZE * index as f64;
            canvas.write_within((middle, y), room - PADDING, on_step(SCORE_SIZE), part);
        }

        let mut y = top - PADDING - LINE_HEIGHT / 2.0;
        for line in self.lines.iter().rev() {
            match line {
                Line::Text(text) => canvas.write_within((middle, y), room, NAME_PEN, text),
                Line::Silhouette => canvas.shape((middle, y), 0, SILHOUETTE, INK),
            }
            y -= LINE_HEIGHT;
        }
        if self.rank == 1 {
            canvas.shape((middle, y - PADDING / 2.0), 0, CROWN, colour);
        }
    }
}

/// Spreads confetti between two heights, wherever there is room. Steps of irrational sizes look random, and
/// leave no clumps.
fn scatter_confetti(
    canvas: &mut Canvas,
    (top, bottom): (f64, f64),
    is_free: impl Fn((f64, f64)) -> bool,
) {
    for (number, colour) in (1..=44).zip(CONFETTI_COLOURS.iter().cycle()) {
        let spread = |step: f64| (f64::from(number) * step).fract();
        let x = MARGIN + (WIDTH - 2.0 * MARGIN) * spread(0.7549);
        let y = top + (bottom - top) * spread(0.5698);
        if is_free((x, y)) {
            canvas.shape((x.round(), y.round()), number * 47, CONFETTO, colour);
        }
    }
}

/// One picture of some podiums, one under the other. `None` if there is none.
pub fn podiums(localizer: Localizer, podiums: impl IntoIterator<Item = Podium>) -> Option<Sketch> {
    let podiums = Vec::from_iter(podiums);
    if podiums.is_empty() {
        return None;
    }
    let heights = Vec::from_iter(podiums.iter().map(|it| it.height() + MARGIN));
    let mut canvas = Canvas::new(heights.iter().sum());
    let mut top = 0.0;
    for (podium, height) in podiums.iter().zip(heights) {
        podium.draw(&mut canvas, top);
        top += height;
    }
    let alt = Vec::from_iter(podiums.iter().map(|it| it.in_words(localizer)));
    Some(Sketch {
        name: "podium.png",
        svg: canvas.finish(),
        alt: cut(&alt.join(" "), ALT_LENGTH),
    })
}
