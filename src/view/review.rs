//! The coach's review: plain words first, then the figures, then one piece of advice.

use super::{
    Localizer, board, capitals,
    chart::{self, Series},
    escape, small,
};
use crate::{
    chat::{Action, File, Message, Tone, Visibility},
    game::{
        Feedback, Game, Kind,
        review::{Advice, PriceReview, PriceStep, WordReview, WordStep},
    },
    text::{decimal, percent, tr},
};

/// A longer price game shows its first and last guesses. The chart has them all.
const FIRST_STEPS: usize = 25;
const LAST_STEPS: usize = 5;

/// A game, weighed.
pub enum Review {
    /// An anagram.
    Word(WordReview),
    /// A price.
    Price(PriceReview),
}

/// The review, private with a Share button, or else public under the name of whoever shared it.
pub fn message(
    localizer: Localizer,
    game: &Game,
    review: &Review,
    shared_by: Option<&str>,
) -> Message {
    let (mut lines, advice, picture) = match review {
        Review::Word(review) => (
            word_lines(localizer, review),
            review.advice(),
            word_chart(localizer, review),
        ),
        Review::Price(review) => (
            price_lines(localizer, review),
            review.advice(),
            price_chart(localizer, review),
        ),
    };
    lines.extend([String::new(), format!("💡 {}", advise(localizer, &advice))]);
    let headline = headline(localizer, review);
    let message = match shared_by {
        Some(name) => {
            let sharer = tr!(localizer, "review-shared", name = escape::name(name));
            Message::new(Visibility::Public, format!("{sharer} {headline}"))
        }
        None => Message::private(headline).buttons([localizer.button(
            Tone::Neutral,
            "button-share",
            Action::ShareReview(game.id),
        )]),
    };
    message
        .card(
            Tone::Neutral,
            tr!(localizer, "review-title", title = localizer.title(game)),
            lines.join("\n"),
        )
        .files(picture)
}

fn headline(localizer: Localizer, review: &Review) -> String {
    let (kind, count, last, reference) = match review {
        Review::Word(review) => {
            let reference = tr!(
                localizer,
                "review-solver-took",
                tries = localizer.tries(Kind::Anagram, review.solver.len() as u32)
            );
            (
                Kind::Anagram,
                review.steps.len(),
                review.steps.last().map(|step| &step.play),
                reference,
            )
        }
        Review::Price(review) => {
            let reference = tr!(
                localizer,
                "review-bisection-takes",
                tries = localizer.tries(Kind::Prix, review.bisection_tries() as u32)
            );
            (
                Kind::Prix,
                review.steps.len(),
                review.steps.last().map(|step| &step.play),
                reference,
            )
        }
    };
    let key = if last.is_some_and(Feedback::wins) {
        "review-found"
    } else {
        "review-not-found"
    };
    format!(
        "{} {reference}",
        tr!(localizer, key, tries = localizer.tries(kind, count as u32))
    )
}

fn price_lines(localizer: Localizer, review: &PriceReview) -> Vec<String> {
    let line = |(number, step): (usize, &PriceStep)| {
        let quality = match step.skill() {
            _ if step.is_wasted() => "wasted",
            skill if skill > 1.0 - 1e-12 => "best",
            _ => "other",
        };
        let (before, after, best) = (step.before.size(), step.after.size(), step.before.middle());
        let effect = tr!(
            localizer,
            "review-price-step",
            before = before,
            after = after,
            best = best,
            quality = quality
        );
        format!(
            "`{number}.` {}\n{}",
            board::play(localizer, &step.play),
            small(&effect)
        )
    };
    let mut lines: Vec<String> = (1..).zip(&review.steps).map(line).collect();
    if let Some(skipped) = lines
        .len()
        .checked_sub(FIRST_STEPS + LAST_STEPS)
        .filter(|&skipped| skipped > 1)
    {
        let gap = tr!(localizer, "review-skipped", count = skipped);
        lines
            .splice(FIRST_STEPS..FIRST_STEPS + skipped, [gap])
            .for_each(drop);
    }
    let luck = decimal(review.luck(), 1);
    let side = match luck.value {
        ..0.0 => "bad",
        0.0 => "none",
        _ => "good",
    };
    lines.extend([
        String::new(),
        tr!(localizer, "review-skill", percent = percent(review.skill())),
        tr!(
            localizer,
            "review-luck",
            side = side,
            tries = decimal(luck.value.abs(), 1)
        ),
    ]);
    lines
}

fn word_lines(localizer: Localizer, review: &WordReview) -> Vec<String> {
    let mut lines = vec![tr!(
        localizer,
        "review-word-start",
        arrangements = review.arrangements,
        words = review.words
    )];
    for (number, step) in (1..).zip(&review.steps) {
        lines.push(format!(
            "`{number}.` {}",
            board::play(localizer, &step.play)
        ));
        if !step.play.wins() {
            lines.push(small(&what_is_left(localizer, step)));
        }
        lines.extend(
            step.contradicts
                .map(|earlier| small(&tr!(localizer, "review-contradicts", earlier = earlier))),
        );
    }
    let sample = review
        .solver
        .iter()
        .map(|step| board::play(localizer, &step.play));
    lines.extend([
        String::new(),
        tr!(localizer, "review-solver"),
        sample.collect::<Vec<_>>().join(" → "),
    ]);
    lines
}

fn what_is_left(localizer: Localizer, step: &WordStep) -> String {
    const NAMED: usize = 3;
    let left = tr!(
        localizer,
        "review-word-step",
        arrangements = step.arrangements,
        words = step.words.len()
    );
    let mut names: Vec<String> = step.words.iter().take(NAMED).map(capitals).collect();
    names.extend((step.words.len() > NAMED).then(|| "…".to_owned()));
    if names.is_empty() {
        left
    } else {
        format!("{left} ({})", names.join(", "))
    }
}

fn advise(localizer: Localizer, advice: &Advice) -> String {
    match *advice {
        Advice::StayInRange { at, span } => {
            tr!(
                localizer,
                "advice-stay-in-range",
                at = at,
                size = span.size(),
                low = span.low,
                high = span.high
            )
        }
        Advice::AimForTheMiddle { at, best } => {
            tr!(localizer, "advice-aim-for-the-middle", at = at, best = best)
        }
        Advice::KeepHalving => tr!(localizer, "advice-keep-halving"),
        Advice::CheckEarlierAnswers { at, against } => {
            tr!(
                localizer,
                "advice-check-earlier",
                at = at,
                earlier = against
            )
        }
        Advice::LookForTheWord { at } => tr!(localizer, "advice-look-for-the-word", at = at),
        Advice::KeepChecking => tr!(localizer, "advice-keep-checking"),
        Advice::TryRealWords => tr!(localizer, "advice-try-real-words"),
    }
}

fn price_chart(localizer: Localizer, review: &PriceReview) -> Option<File> {
    let start = review.bisection.first().copied();
    let played = start
        .into_iter()
        .chain(review.steps.iter().map(|step| step.after.size()))
        .map(u64::from)
        .collect();
    let reference = review.bisection.iter().copied().map(u64::from).collect();
    closing_in(
        localizer,
        Kind::Prix,
        played,
        Series {
            name: tr!(localizer, "chart-bisection"),
            values: reference,
        },
    )
}

fn word_chart(localizer: Localizer, review: &WordReview) -> Option<File> {
    let counts = |steps: &[WordStep]| {
        [review.arrangements]
            .into_iter()
            .chain(steps.iter().map(|s| s.arrangements))
            .collect()
    };
    let reference = Series {
        name: tr!(localizer, "chart-solver"),
        values: counts(&review.solver),
    };
    closing_in(localizer, Kind::Anagram, counts(&review.steps), reference)
}

fn closing_in(
    localizer: Localizer,
    kind: Kind,
    played: Vec<u64>,
    reference: Series,
) -> Option<File> {
    let title = tr!(localizer, "chart-left", kind = kind.name());
    let (first, last, tries) = (
        *played.first()?,
        *played.last()?,
        localizer.tries(kind, played.len() as u32 - 1),
    );
    let others = localizer.tries(kind, reference.values.len() as u32 - 1);
    let name = reference.name.clone();
    let alt = tr!(
        localizer,
        "chart-left-alt",
        title = title.as_str(),
        first = first,
        last = last,
        tries = tries,
        name = name,
        others = others
    );
    let played = Series {
        name: tr!(localizer, "chart-played"),
        values: played,
    };
    let svg = chart::lines(
        localizer.language,
        &title,
        &tr!(localizer, "chart-tries", kind = kind.name()),
        &played,
        &reference,
    );
    chart::picture("review.png", &svg, alt)
}
