//! A price game's review: each guess, then the sum that explains its tries.

use super::{closing_in, report::shortened};
use crate::{
    chat::File,
    features::play::view::board,
    game::{
        Game, Kind,
        review::{PriceReview, PriceStep},
    },
    text::{decimal, tr},
    ui::{Localizer, chart::Curve, markdown::small},
};

pub fn lines(localizer: Localizer, game: &Game, review: &PriceReview) -> Vec<String> {
    let numbered = (1..).zip(&review.steps);
    let steps = numbered.map(|(number, guess)| step(localizer, game, number, guess));
    let mut lines = shortened(localizer, steps.collect());
    lines.push(String::new());
    lines.extend(sum(localizer, review));
    lines
}

pub fn chart(localizer: Localizer, review: &PriceReview) -> Option<File> {
    let mut played = vec![u64::from(*review.bisection.first()?)];
    played.extend(review.steps.iter().map(|step| u64::from(step.after.size())));
    let reference = Curve {
        name: tr!(localizer, "chart-bisection"),
        values: review.bisection.iter().copied().map(u64::from).collect(),
    };
    closing_in::chart(localizer, Kind::Prix, played, reference)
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

fn step(localizer: Localizer, game: &Game, number: u32, step: &PriceStep) -> String {
    let choice = if step.is_wasted() {
        tr!(localizer, "review-price-wasted")
    } else if step.is_sound() {
        tr!(localizer, "review-price-sound")
    } else {
        let cost = decimal(step.cost(), 2);
        tr!(
            localizer,
            "review-price-costly",
            cost = cost,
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
        None => lines.push(tr!(localizer, "review-total", tries = tries)),
        Some(to_go) => {
            let total = decimal(review.total(), 2);
            lines.push(tr!(localizer, "review-total-unfinished", total = total));
            let to_go = decimal(to_go, 2);
            lines.push(small(&tr!(
                localizer,
                "review-to-go",
                tries = tries,
                left = to_go
            )));
        }
    }
    lines
}
