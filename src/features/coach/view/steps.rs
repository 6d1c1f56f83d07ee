//! The body of a review: what each move left or cost, and its chart. A price game's ends with the sum
//! that explains its tries.

use crate::{
    chat::Sketch,
    features::play::view::board,
    game::{
        Game, Kind,
        review::{PriceReview, PriceStep, Slip, WordReview, WordStep},
        words::word::Word,
    },
    text::{decimal, tr},
    ui::{
        Localizer,
        chart::{self, Curve},
        markdown::{self, capital, small},
    },
};

/// The most characters that a review's list may take. A card holds 4,096, and has more to say.
const LIST_LENGTH: usize = 3200;
/// How many of its last entries a list keeps when it is cut.
const LAST_ENTRIES: usize = 5;
/// The most entries that are worth scrolling through.
const MOST_ENTRIES: usize = 30;
/// How many of the words that a move leaves are spelt out.
const WORDS_NAMED: usize = 3;

/// How many of the first entries fit in a review's list.
pub fn fitting_entries(entries: &[String]) -> usize {
    markdown::fitting(entries, 1, LIST_LENGTH)
}

/// A game's moves, less those in the middle if there are too many. The chart has them all.
fn shortened(localizer: Localizer, mut moves: Vec<String>) -> Vec<String> {
    let last = moves.split_off(moves.len().saturating_sub(LAST_ENTRIES));
    // The last ones are given room first.
    let room = fitting_entries(&[last.as_slice(), &moves].concat()).min(MOST_ENTRIES);
    let kept = room.saturating_sub(last.len());
    let skipped = moves.len() - kept;
    if skipped > 0 {
        moves.truncate(kept);
        moves.push(tr!(localizer, "review-skipped", count = skipped));
    }
    moves.extend(last);
    moves
}

/// Each move of an anagram, with what it left and any slip in it.
pub fn word_lines(localizer: Localizer, game: &Game, review: &WordReview) -> Vec<String> {
    // If the letters make a single word, the first line says so, and no move changes that.
    let to_name = (review.words > 1).then(|| game.words_to_name(localizer.words));
    let steps = review
        .steps
        .iter()
        .map(|played| word_step(localizer, game, played, to_name.as_deref()));
    let mut lines = vec![tr!(
        localizer,
        "review-word-start",
        arrangements = review.arrangements,
        words = review.words
    )];
    lines.extend(shortened(localizer, steps.collect()));
    lines
}

/// The arrangements that each try left, beside the robot's.
pub fn word_chart(localizer: Localizer, review: &WordReview) -> Option<Sketch> {
    let from_the_start = |counts: &[u64]| [&[review.arrangements], counts].concat();
    let reference = Curve {
        name: tr!(localizer, "chart-robot"),
        values: from_the_start(&review.robot),
    };
    let played = from_the_start(&review.left_after_each_try());
    possibilities_chart(localizer, Kind::Anagram, played, reference)
}

/// `to_name` is `None` if words are not counted.
fn word_step(
    localizer: Localizer,
    game: &Game,
    step: &WordStep,
    to_name: Option<&[Word]>,
) -> String {
    let mut lines = vec![board::move_line(
        localizer,
        &game.rules().puzzle,
        step.number,
        &step.feedback,
    )];
    if let Some(slip) = &step.slip {
        lines.push(small(&format!("⚠️ {}", explain(localizer, game, slip))));
    }
    if !step.feedback.wins() {
        lines.push(small(&what_is_left(localizer, game, step, to_name)));
    }
    lines.join("\n")
}

fn explain(localizer: Localizer, game: &Game, slip: &Slip) -> String {
    match slip {
        Slip::Hint { position, letter } => tr!(
            localizer,
            "slip-hint",
            position = position + 1,
            letter = capital(*letter)
        ),
        Slip::Score {
            earlier,
            placed,
            kept,
        } => {
            let key = match *placed {
                0 => "slip-kept-a-wrong-letter",
                placed if kept.len() > placed => "slip-kept-too-many",
                _ => "slip-kept-too-few",
            };
            tr!(
                localizer,
                key,
                earlier = localizer.guess(&game.rules().puzzle, earlier),
                placed = *placed,
                kept = kept.len(),
                letter = kept.first().copied().map(capital).unwrap_or_default()
            )
        }
    }
}

fn what_is_left(
    localizer: Localizer,
    game: &Game,
    step: &WordStep,
    to_name: Option<&[Word]>,
) -> String {
    let left = tr!(
        localizer,
        "review-word-step",
        arrangements = step.arrangements,
        words = to_name.map_or(0, |_| step.words.len())
    );
    let named = step
        .words
        .iter()
        .filter(|word| to_name.unwrap_or_default().contains(word));
    let mut names: Vec<String> = named
        .take(WORDS_NAMED)
        .map(|word| localizer.guess(&game.rules().puzzle, word))
        .collect();
    if names.is_empty() {
        return left;
    }
    if step.words.len() > names.len() {
        names.push("…".to_owned());
    }
    format!("{left} ({})", names.join(", "))
}

/// Each guess of a price game, then the sum that explains its tries.
pub fn price_lines(localizer: Localizer, game: &Game, review: &PriceReview) -> Vec<String> {
    let numbered = (1..).zip(&review.steps);
    let steps = numbered.map(|(number, guess)| price_step(localizer, game, number, guess));
    let mut lines = shortened(localizer, steps.collect());
    lines.push(String::new());
    lines.extend(sum(localizer, review));
    lines
}

/// The prices that each try left, beside bisection's.
pub fn price_chart(localizer: Localizer, review: &PriceReview) -> Option<Sketch> {
    let prices_left = |steps: &[PriceStep]| {
        let start = steps.first().map(|step| step.before);
        let ranges = start.into_iter().chain(steps.iter().map(|step| step.after));
        ranges.map(|range| u64::from(range.size())).collect()
    };
    let played = prices_left(&review.steps);
    let reference = Curve {
        name: tr!(localizer, "chart-bisection"),
        values: prices_left(&review.bisection),
    };
    possibilities_chart(localizer, Kind::Prix, played, reference)
}

/// Tries to two decimals, with their sign.
pub fn signed(localizer: Localizer, tries: f64) -> String {
    let sign = if rounded(tries) < 0.0 { '−' } else { '+' };
    format!(
        "{sign}{}",
        localizer.language.number(decimal(tries.abs(), 2))
    )
}

fn rounded(tries: f64) -> f64 {
    decimal(tries, 2).value
}

fn price_step(localizer: Localizer, game: &Game, number: u32, step: &PriceStep) -> String {
    let choice = if step.is_wasted() {
        tr!(localizer, "review-price-wasted")
    } else if step.is_sound() {
        tr!(localizer, "review-price-sound")
    } else {
        let cost = decimal(step.cost(), 2);
        tr!(
            localizer,
            "review-price-costly",
            cost,
            best = step.before.middle()
        )
    };
    let effect = tr!(
        localizer,
        "review-price-step",
        before = step.before.size(),
        after = step.after.size()
    );
    let guess = board::move_line(
        localizer,
        &game.rules().puzzle,
        Some(number),
        &step.feedback,
    );
    format!("{guess}\n{}", small(&format!("{effect} · {choice}")))
}

fn sum(localizer: Localizer, review: &PriceReview) -> Vec<String> {
    let cost = rounded(review.cost());
    // Luck is the rest of the figures as they are shown, so that a reader's own sum comes out.
    let luck = rounded(review.total()) - rounded(review.par) - cost;

    let mut lines = vec![
        tr!(localizer, "review-par", par = decimal(review.par, 2)),
        small(&tr!(localizer, "review-par-why")),
        tr!(localizer, "review-choices", cost = signed(localizer, cost)),
    ];
    let choices = if cost == 0.0 {
        "review-choices-best"
    } else if review.steps.iter().all(PriceStep::is_sound) {
        "review-choices-nearly-best"
    } else {
        "review-choices-why"
    };
    lines.push(small(&tr!(localizer, choices)));
    lines.push(tr!(
        localizer,
        "review-luck",
        luck = signed(localizer, luck)
    ));
    if review.has_notable_luck() {
        let comment = if luck < 0.0 {
            "review-lucky"
        } else {
            "review-unlucky"
        };
        lines.push(small(&tr!(
            localizer,
            comment,
            tries = decimal(luck.abs(), 2)
        )));
    }
    let tries = localizer.tries(Kind::Prix, review.steps.len() as u32);
    match review.tries_still_needed() {
        None => lines.push(tr!(localizer, "review-total", tries)),
        Some(to_go) => {
            let total = decimal(review.total(), 2);
            lines.push(tr!(localizer, "review-total-unfinished", total));
            let to_go = decimal(to_go, 2);
            lines.push(small(&tr!(localizer, "review-to-go", tries, left = to_go)));
        }
    }
    lines
}

/// The possibilities left at the start and after each try, beside a reference.
fn possibilities_chart(
    localizer: Localizer,
    kind: Kind,
    played: Vec<u64>,
    reference: Curve,
) -> Option<Sketch> {
    let played = Curve {
        name: tr!(localizer, "chart-played"),
        values: played,
    };
    let tries = |curve: &Curve| localizer.tries(kind, curve.values.len() as u32 - 1);
    let title = tr!(localizer, "chart-left", kind);
    let alt = tr!(
        localizer,
        "chart-left-alt",
        title = title.as_str(),
        first = *played.values.first()?,
        last = *played.values.last()?,
        tries = tries(&played),
        name = reference.name.as_str(),
        others = tries(&reference)
    );
    let x_label = tr!(localizer, "chart-tries", kind);
    let svg = chart::lines(localizer.language, &title, &x_label, &played, &reference);
    Some(Sketch {
        name: "review.png",
        svg,
        alt,
    })
}
