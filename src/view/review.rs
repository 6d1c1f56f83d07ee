//! The coach's review: plain words first, then the figures, then one piece of advice.

use std::cmp::Ordering;

use super::{
    board,
    chart::{self, Curve},
    escape,
    localizer::Localizer,
    markdown::{capitals, small},
};
use crate::{
    chat::{Action, File, Message, Tone, Visibility},
    game::{
        Kind,
        review::{Advice, PriceReview, PriceStep, Review, WordReview, WordStep},
    },
    ids::GameId,
    text::{decimal, percent, tr},
};

/// A longer price game shows its first and last guesses. The chart has them all.
const FIRST_STEPS: usize = 25;
const LAST_STEPS: usize = 5;
/// How many of the words that a try leaves are spelt out.
const WORDS_NAMED: usize = 3;

/// The review for its reader alone, with a Share button. `title` is that of its game.
pub fn private(localizer: Localizer, game: GameId, title: &str, review: &Review) -> Message {
    let share = localizer.button(Tone::Neutral, "button-share", Action::ShareReview(game));
    let message = Message::private(headline(localizer, review)).buttons([share]);
    with_card(message, localizer, title, review)
}

/// The review for everyone, under the name of whoever shared it.
pub fn shared(localizer: Localizer, sharer: &str, title: &str, review: &Review) -> Message {
    let sharer = tr!(localizer, "review-shared", name = escape::name(sharer));
    let text = format!("{sharer} {}", headline(localizer, review));
    with_card(
        Message::new(Visibility::Public, text),
        localizer,
        title,
        review,
    )
}

fn with_card(message: Message, localizer: Localizer, title: &str, review: &Review) -> Message {
    let (mut lines, picture) = match review {
        Review::Word(review) => (word_lines(localizer, review), word_chart(localizer, review)),
        Review::Price(review) => (
            price_lines(localizer, review),
            price_chart(localizer, review),
        ),
    };
    lines.push(String::new());
    lines.push(format!("💡 {}", advise(localizer, &review.advice())));
    let title = tr!(localizer, "review-title", title = title);
    message
        .card(Tone::Neutral, title, lines.join("\n"))
        .files(picture)
}

fn headline(localizer: Localizer, review: &Review) -> String {
    let tries = |count: usize| localizer.tries(review.kind(), count as u32);
    let result = if review.is_won() {
        "review-found"
    } else {
        "review-not-found"
    };
    let result = tr!(localizer, result, tries = tries(review.tries()));
    let reference = match review {
        Review::Word(review) => tr!(
            localizer,
            "review-solver-took",
            tries = tries(review.solver.len())
        ),
        Review::Price(review) => tr!(
            localizer,
            "review-bisection-takes",
            tries = tries(review.bisection_tries())
        ),
    };
    format!("{result} {reference}")
}

fn price_lines(localizer: Localizer, review: &PriceReview) -> Vec<String> {
    let numbered = (1..).zip(&review.steps);
    let mut lines: Vec<String> = numbered
        .map(|(number, step)| price_step(localizer, number, step))
        .collect();
    let skipped = lines.len().saturating_sub(FIRST_STEPS + LAST_STEPS);
    // The line that stands for a single step would be no shorter than that step.
    if skipped > 1 {
        lines.drain(FIRST_STEPS..FIRST_STEPS + skipped);
        lines.insert(
            FIRST_STEPS,
            tr!(localizer, "review-skipped", count = skipped),
        );
    }
    let luck = decimal(review.luck(), 1).value;
    let side = match luck.total_cmp(&0.0) {
        Ordering::Less => "bad",
        Ordering::Equal => "none",
        Ordering::Greater => "good",
    };
    lines.push(String::new());
    lines.push(tr!(
        localizer,
        "review-skill",
        percent = percent(review.skill())
    ));
    lines.push(tr!(
        localizer,
        "review-luck",
        side = side,
        tries = decimal(luck.abs(), 1)
    ));
    lines
}

fn price_step(localizer: Localizer, number: usize, step: &PriceStep) -> String {
    let quality = if step.is_wasted() {
        "wasted"
    } else if step.is_best() {
        "best"
    } else {
        "other"
    };
    let effect = tr!(
        localizer,
        "review-price-step",
        before = step.before.size(),
        after = step.after.size(),
        best = step.before.middle(),
        quality = quality
    );
    let feedback = board::feedback(localizer, &step.feedback);
    format!("`{number}.` {feedback}\n{}", small(&effect))
}

fn word_lines(localizer: Localizer, review: &WordReview) -> Vec<String> {
    let feedback = |step: &WordStep| board::feedback(localizer, &step.feedback);
    let mut lines = vec![tr!(
        localizer,
        "review-word-start",
        arrangements = review.arrangements,
        words = review.words
    )];
    for (number, step) in (1..).zip(&review.steps) {
        lines.push(format!("`{number}.` {}", feedback(step)));
        if !step.feedback.wins() {
            lines.push(small(&what_is_left(localizer, step)));
        }
        if let Some(earlier) = step.contradicts {
            let warning = tr!(localizer, "review-contradicts", earlier = earlier);
            lines.push(small(&warning));
        }
    }
    let sample: Vec<String> = review.solver.iter().map(feedback).collect();
    lines.push(String::new());
    lines.push(tr!(localizer, "review-solver"));
    lines.push(sample.join(" → "));
    lines
}

fn what_is_left(localizer: Localizer, step: &WordStep) -> String {
    let left = tr!(
        localizer,
        "review-word-step",
        arrangements = step.arrangements,
        words = step.words.len()
    );
    if step.words.is_empty() {
        return left;
    }
    let mut names: Vec<String> = step.words.iter().take(WORDS_NAMED).map(capitals).collect();
    if step.words.len() > WORDS_NAMED {
        names.push("…".to_owned());
    }
    format!("{left} ({})", names.join(", "))
}

fn advise(localizer: Localizer, advice: &Advice) -> String {
    match *advice {
        Advice::StayInRange { at, range } => {
            tr!(
                localizer,
                "advice-stay-in-range",
                at = at,
                size = range.size(),
                low = range.low,
                high = range.high
            )
        }
        Advice::AimForTheMiddle { at, best } => {
            tr!(localizer, "advice-aim-for-the-middle", at = at, best = best)
        }
        Advice::KeepHalving => tr!(localizer, "advice-keep-halving"),
        Advice::CheckEarlierAnswers { at, against } => tr!(
            localizer,
            "advice-check-earlier",
            at = at,
            earlier = against
        ),
        Advice::LookForTheWord { at } => tr!(localizer, "advice-look-for-the-word", at = at),
        Advice::KeepChecking => tr!(localizer, "advice-keep-checking"),
        Advice::TryRealWords => tr!(localizer, "advice-try-real-words"),
    }
}

fn price_chart(localizer: Localizer, review: &PriceReview) -> Option<File> {
    let mut played = vec![u64::from(*review.bisection.first()?)];
    played.extend(review.steps.iter().map(|step| u64::from(step.after.size())));
    let reference = Curve {
        name: tr!(localizer, "chart-bisection"),
        values: review.bisection.iter().copied().map(u64::from).collect(),
    };
    closing_in(localizer, Kind::Prix, played, reference)
}

fn word_chart(localizer: Localizer, review: &WordReview) -> Option<File> {
    let counts = |steps: &[WordStep]| {
        let mut counts = vec![review.arrangements];
        counts.extend(steps.iter().map(|step| step.arrangements));
        counts
    };
    let reference = Curve {
        name: tr!(localizer, "chart-solver"),
        values: counts(&review.solver),
    };
    closing_in(localizer, Kind::Anagram, counts(&review.steps), reference)
}

/// The chart of the possibilities left at the start and after each try, beside a reference.
fn closing_in(
    localizer: Localizer,
    kind: Kind,
    played: Vec<u64>,
    reference: Curve,
) -> Option<File> {
    let played = Curve {
        name: tr!(localizer, "chart-played"),
        values: played,
    };
    let tries = |curve: &Curve| localizer.tries(kind, curve.values.len() as u32 - 1);
    let title = tr!(localizer, "chart-left", kind = kind.into_str());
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
    let x_label = tr!(localizer, "chart-tries", kind = kind.into_str());
    let svg = chart::lines(localizer.language, &title, &x_label, &played, &reference);
    chart::picture("review.png", &svg, alt)
}
