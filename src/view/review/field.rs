//! A finished race in a line per racer.

use super::{
    price::signed,
    report::{Report, fitting},
};
use crate::{
    game::{
        Game,
        review::{RacerReview, Reasoning},
    },
    text::tr,
    ui::{Localizer, markdown::small},
};

/// The review for someone who did not race.
pub fn of_field(localizer: Localizer, race: &Game, racers: &[RacerReview]) -> Report {
    let mut lines: Vec<String> = racers
        .iter()
        .map(|racer| line(localizer, race, racer))
        .collect();
    lines.truncate(fitting(&lines));
    let mut lines = localizer.and_more(lines, race.racer_count() as usize);
    lines.push(String::new());
    lines.push(small(&tr!(
        localizer,
        "review-field-key",
        kind = race.kind().into_str()
    )));
    Report {
        headline: tr!(localizer, "review-field", count = race.racer_count()),
        lines,
        picture: None,
    }
}

fn line(localizer: Localizer, race: &Game, racer: &RacerReview) -> String {
    let mark = if racer.won { "🏆 " } else { "" };
    let name = localizer.name(racer.name.as_deref());
    let mut tries = localizer.tries(race.kind(), racer.tries);
    if !racer.won {
        tries = tr!(localizer, "review-racer-not-found", tries = tries);
    }
    let reasoning = match racer.reasoning {
        Reasoning::Word { slips } => tr!(localizer, "review-racer-word", count = slips),
        Reasoning::Price { cost, luck } => tr!(
            localizer,
            "review-racer-price",
            cost = signed(localizer, cost),
            luck = signed(localizer, luck)
        ),
    };
    format!("{mark}**{name}** · {tries} · {reasoning}")
}
