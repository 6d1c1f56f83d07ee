//! The review of one team's game.

use super::{price, report::Report, word};
use crate::{
    game::{
        Game,
        review::{Advice, Review},
    },
    text::{decimal, tr},
    ui::Localizer,
};

/// Words a review, and draws its chart.
pub fn of_team(localizer: Localizer, game: &Game, review: &Review) -> Report {
    let (mut lines, picture) = match review {
        Review::Word(review) => (
            word::lines(localizer, game, review),
            word::chart(localizer, review),
        ),
        Review::Price(review) => (
            price::lines(localizer, game, review),
            price::chart(localizer, review),
        ),
    };
    lines.push(String::new());
    lines.push(format!("💡 {}", advise(localizer, &review.advice())));
    Report {
        headline: headline(localizer, review),
        lines,
        picture,
    }
}

fn headline(localizer: Localizer, review: &Review) -> String {
    let tries = |count: usize| localizer.tries(review.kind(), count as u32);
    let result = if review.is_won() {
        "review-found"
    } else {
        "review-not-found"
    };
    let count = review.tries();
    let result = tr!(localizer, result, count = count, tries = tries(count));
    let reference = match review {
        Review::Word(review) => tr!(
            localizer,
            "review-robot-took",
            tries = tries(review.robot.len())
        ),
        Review::Price(review) => tr!(localizer, "review-par-is", par = decimal(review.par, 2)),
    };
    format!("{result} {reference}")
}

fn advise(localizer: Localizer, advice: &Advice) -> String {
    match *advice {
        Advice::StayInRange { at, range } => tr!(
            localizer,
            "advice-stay-in-range",
            at = at,
            size = range.size(),
            low = range.low,
            high = range.high
        ),
        Advice::AimForTheMiddle { at, best } => {
            tr!(localizer, "advice-aim-for-the-middle", at = at, best = best)
        }
        Advice::KeepHalving => tr!(localizer, "advice-keep-halving"),
        Advice::CheckEarlierAnswers { at } => tr!(localizer, "advice-check-earlier", at = at),
        Advice::LookForTheWord { at } => tr!(localizer, "advice-look-for-the-word", at = at),
        Advice::KeepChecking => tr!(localizer, "advice-keep-checking"),
        Advice::TryRealWords => tr!(localizer, "advice-try-real-words"),
    }
}
