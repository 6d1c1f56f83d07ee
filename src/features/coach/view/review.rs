//! A review as a message: plain words and one piece of advice first, then the figures.

use super::steps::{self, signed};
use crate::{
    chat::{Action, Message, Sketch, Tone, Visibility},
    game::{
        Game, Kind,
        review::{Advice, RacerReview, Reasoning, Review},
    },
    ids::GameId,
    text::{decimal, tr},
    ui::{Localizer, escape, markdown::small},
};

/// What a review says.
pub struct ReviewText {
    headline: String,
    lines: Vec<String>,
    picture: Option<Sketch>,
}

impl ReviewText {
    /// For its reader alone, with a Share button. `title` is that of its game.
    pub fn private(self, localizer: Localizer, title: &str, game: GameId) -> Message {
        let share = localizer.button(Tone::Neutral, "button-share", Action::ShareReview(game));
        let message = Message::private(&self.headline).buttons([share]);
        self.under(message, localizer, title)
    }

    /// For everyone, under the name of whoever shared it.
    pub fn shared(self, localizer: Localizer, title: &str, sharer: &str) -> Message {
        let sharer = tr!(localizer, "review-shared", name = escape::name(sharer));
        let message = Message::new(Visibility::Public, format!("{sharer} {}", self.headline));
        self.under(message, localizer, title)
    }

    fn under(self, message: Message, localizer: Localizer, title: &str) -> Message {
        let title = tr!(localizer, "review-title", title);
        message
            .card(Tone::Neutral, title, self.lines.join("\n"))
            .picture(self.picture)
    }
}

/// Words a review, and sketches its chart.
pub fn of_team(localizer: Localizer, game: &Game, review: &Review) -> ReviewText {
    let (details, picture) = match review {
        Review::Word(review) => (
            steps::word_lines(localizer, game, review),
            steps::word_chart(localizer, review),
        ),
        Review::Price(review) => (
            steps::price_lines(localizer, game, review),
            steps::price_chart(localizer, review),
        ),
    };
    let mut lines = vec![
        format!("💡 {}", advise(localizer, &review.advice())),
        String::new(),
    ];
    lines.extend(details);
    ReviewText {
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
    let result = tr!(localizer, result, count, tries = tries(count));
    let reference = match review {
        Review::Word(review) => tr!(
            localizer,
            "review-robot-took",
            tries = tries(review.robot.len())
        ),
        Review::Price(review) => tr!(localizer, "review-par-is", par = decimal(review.par, 0)),
    };
    format!("{result} {reference}")
}

fn advise(localizer: Localizer, advice: &Advice) -> String {
    match *advice {
        Advice::StayInRange { at, range } => tr!(
            localizer,
            "advice-stay-in-range",
            at,
            size = range.size(),
            low = range.low,
            high = range.high
        ),
        Advice::AimForTheMiddle { at, best } => {
            tr!(localizer, "advice-aim-for-the-middle", at, best)
        }
        Advice::StopCounting {
            example,
            ref halving,
            worst,
        } => {
            // A comma may group thousands, so arrows part the prices.
            let in_turn = |guesses: &[u32]| {
                let numbers = guesses.iter().map(|&it| localizer.language.number(it));
                Vec::from_iter(numbers).join(" → ")
            };
            tr!(
                localizer,
                "advice-stop-counting",
                example = in_turn(&example),
                halving = in_turn(halving),
                tries = localizer.tries(Kind::Prix, halving.len() as u32),
                worst
            )
        }
        Advice::LongShot { best } => tr!(localizer, "advice-long-shot", best),
        Advice::KeepHalving => tr!(localizer, "advice-keep-halving"),
        Advice::CheckEarlierAnswers { at } => tr!(localizer, "advice-check-earlier", at),
        Advice::LookForTheWord { at } => tr!(localizer, "advice-look-for-the-word", at),
        Advice::LookForTheOnlyWord => tr!(localizer, "advice-look-for-the-only-word"),
        Advice::HintToldNothing { at } => tr!(localizer, "advice-hint-told-nothing", at),
        Advice::FirstTry => tr!(localizer, "advice-first-try"),
        Advice::KeepChecking => tr!(localizer, "advice-keep-checking"),
        Advice::TryRealWords => tr!(localizer, "advice-try-real-words"),
    }
}

/// The review for someone who did not race.
pub fn of_field(localizer: Localizer, race: &Game, racers: &[RacerReview]) -> ReviewText {
    let mut lines: Vec<String> = racers
        .iter()
        .map(|racer| racer_line(localizer, race, racer))
        .collect();
    lines.truncate(steps::fitting_entries(&lines));
    let mut lines = localizer.and_more(lines, race.racer_count() as usize);
    lines.push(String::new());
    lines.push(small(&tr!(
        localizer,
        "review-field-key",
        kind = race.kind()
    )));
    ReviewText {
        headline: tr!(localizer, "review-field", count = race.racer_count()),
        lines,
        picture: None,
    }
}

fn racer_line(localizer: Localizer, race: &Game, racer: &RacerReview) -> String {
    let mark = if racer.won { "🏆 " } else { "" };
    let name = localizer.name(racer.name.as_deref());
    let mut tries = localizer.tries(race.kind(), racer.tries);
    if !racer.won {
        tries = tr!(localizer, "review-racer-not-found", tries);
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
