//! A round once it has closed: its answer, its points and the running score.

use super::parts::{background, button, first_few, lot_line, round_title};
use crate::{
    chat::{MatchAction, Message, Tone, Visibility},
    features::play::view::buttons,
    game::{
        Kind,
        matches::{
            Award, BONUSES, Field, Match, POINTS, Round, RoundOutcome, standings::PlayerPoints,
        },
        standings::leaderboard::Ranking,
    },
    text::tr,
    ui::{Localizer, escape, markdown::small, price, ranked::medal},
};

/// The public board of a closed round.
pub fn message(
    localizer: Localizer,
    state: &Match,
    round: &Round,
    field: &Field,
    ranking: &Ranking<PlayerPoints>,
) -> Message {
    let title = round_title(localizer, state, round);
    let (answer, mut lines) = reveal(localizer, round);
    let awards = round.awards(field);
    if round.outcome() == Some(RoundOutcome::Scored) {
        lines.extend(points(localizer, round, &awards));
        lines.extend(running_score(localizer, ranking));
    } else {
        lines.push(tr!(localizer, "result-cut-short"));
    }
    // By the second round, everyone has seen that.
    if round.number == 1 && state.ending().is_none() && state.ending_after_pause().is_none() {
        lines.push(small(&tr!(localizer, "result-next")));
    }
    let has_a_scorer = awards.iter().any(|award| award.points >= POINTS);
    let tone = if has_a_scorer {
        Tone::Good
    } else {
        Tone::Neutral
    };
    Message::new(Visibility::Public, format!("{title}. {answer}"))
        .card(tone, title, lines.join("\n"))
        .buttons([button(localizer, state, round.number, MatchAction::Points)])
        .links(
            round
                .revealed_word()
                .and_then(|word| buttons::definition(localizer, word)),
        )
}

/// The answer in a sentence, and as the head of a card. A round that is withheld may have been so
/// for its letters, its clue or its item, so none of those is shown.
fn reveal(localizer: Localizer, round: &Round) -> (String, Vec<String>) {
    let (sentence, headline) = if let Some(word) = round.revealed_word() {
        let word = localizer.word(word);
        (tr!(localizer, "answer-word", word = word.as_str()), word)
    } else if let Some(money) = round.revealed_price() {
        let price = price::money(localizer, money);
        (
            tr!(localizer, "answer-price", price = price.as_str()),
            price,
        )
    } else {
        return (tr!(localizer, "answer-withheld"), Vec::new());
    };
    let mut lines = Vec::from_iter(lot_line(localizer, round));
    lines.push(format!("### {headline}"));
    lines.extend(background(localizer, round));
    (sentence, lines)
}

fn points(localizer: Localizer, round: &Round, awards: &[Award]) -> Vec<String> {
    let mut lines = match round.kind() {
        _ if awards.is_empty() => vec![tr!(
            localizer,
            "result-nobody",
            kind = round.kind().into_str()
        )],
        Kind::Anagram => finders(localizer, awards),
        Kind::Prix => first_few(
            localizer,
            awards.iter().map(|award| estimate(localizer, award)),
        ),
    };
    // A bringer who has erased their data has no score any more.
    if let Some(name) = round
        .secret
        .bringer
        .as_ref()
        .and_then(|it| it.name.as_deref())
    {
        let line = tr!(localizer, "round-bringer", name = escape::name(name));
        lines.push(with_points(line, round.bringers_points(awards)));
    }
    lines
}

/// A line for each finder with a bonus, and one for all the others.
fn finders(localizer: Localizer, awards: &[Award]) -> Vec<String> {
    let (first, others) = awards.split_at(awards.len().min(BONUSES.len()));
    let name = |award: &Award| escape::name(&award.entry.name);
    let mut lines = Vec::new();
    for award in first {
        lines.push(with_points(
            format!("{}{}", medal(award.place), name(award)),
            award.points,
        ));
    }
    if !others.is_empty() {
        let names = first_few(localizer, others.iter().map(name)).join(", ");
        let line = tr!(
            localizer,
            "round-arrivals",
            kind = Kind::Anagram.into_str(),
            names = names
        );
        lines.push(with_points(line, POINTS));
    }
    lines
}

/// A medal marks a bonus, and a target an estimate that was close enough.
fn estimate(localizer: Localizer, award: &Award) -> String {
    let name = escape::name(&award.entry.name);
    let mut parts = vec![format!("{}{name}", medal(award.place))];
    parts.extend(award.estimate.map(|money| price::money(localizer, money)));
    let mut line = parts.join(" · ");
    if award.points >= POINTS {
        line += " 🎯";
    }
    with_points(line, award.points)
}

fn with_points(line: String, points: u32) -> String {
    match points {
        0 => line,
        _ => format!("{line} · **+{points}**"),
    }
}

/// It runs on in one paragraph, since a line for each player would fill a phone at every round.
fn running_score(localizer: Localizer, ranking: &Ranking<PlayerPoints>) -> Vec<String> {
    let scorers = ranking.iter().filter(|(_, it)| it.total() > 0);
    let entry = |(_, it): &(usize, PlayerPoints)| {
        format!("{}\u{A0}**{}**", escape::name(&it.name), it.total())
    };
    let entries: Vec<String> = scorers.map(entry).collect();
    if entries.is_empty() {
        return Vec::new();
    }
    let score = first_few(localizer, entries.into_iter()).join(" · ");
    vec![String::new(), tr!(localizer, "result-score", score = score)]
}
