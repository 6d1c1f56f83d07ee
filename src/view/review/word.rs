//! An anagram's review: what each move left, and why a guess could not be the word.

use super::{closing_in, report::shortened};
use crate::{
    chat::File,
    features::play::view::board,
    game::{
        Game, Kind,
        review::{Slip, WordReview, WordStep},
        words::word::Word,
    },
    text::tr,
    ui::{
        Localizer,
        chart::Curve,
        markdown::{capital, capitals, small},
    },
};

/// How many of the words that a move leaves are spelt out.
const WORDS_NAMED: usize = 3;

pub fn lines(localizer: Localizer, game: &Game, review: &WordReview) -> Vec<String> {
    let to_name = game.words_to_name(localizer.words);
    let steps = review
        .steps
        .iter()
        .map(|played| step(localizer, game, played, &to_name));
    let mut lines = vec![tr!(
        localizer,
        "review-word-start",
        arrangements = review.arrangements,
        words = review.words
    )];
    lines.extend(shortened(localizer, steps.collect()));
    lines
}

pub fn chart(localizer: Localizer, review: &WordReview) -> Option<File> {
    let from_the_start = |counts: &[u64]| [&[review.arrangements], counts].concat();
    let reference = Curve {
        name: tr!(localizer, "chart-robot"),
        values: from_the_start(&review.robot),
    };
    let played = from_the_start(&review.left_after_each_try());
    closing_in::chart(localizer, Kind::Anagram, played, reference)
}

fn step(localizer: Localizer, game: &Game, step: &WordStep, to_name: &[Word]) -> String {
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
        lines.push(small(&what_is_left(localizer, step, to_name)));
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

fn what_is_left(localizer: Localizer, step: &WordStep, to_name: &[Word]) -> String {
    let left = tr!(
        localizer,
        "review-word-step",
        arrangements = step.arrangements,
        words = step.words.len()
    );
    let named = step.words.iter().filter(|word| to_name.contains(word));
    let mut names: Vec<String> = named.take(WORDS_NAMED).map(capitals).collect();
    if names.is_empty() {
        return left;
    }
    if step.words.len() > names.len() {
        names.push("…".to_owned());
    }
    format!("{left} ({})", names.join(", "))
}
