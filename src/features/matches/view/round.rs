//! A round's page. While the round is open, it shows who has answered and never what. Afterwards it shows
//! the answer, the points and the running score.

use jiff::Timestamp;

use super::{
    names::{first_few, some_names},
    teams,
};
use crate::{
    chat::{Action, Button, MatchAction, MatchButton, Message, Tone, Visibility},
    features::{
        play::view::{board, buttons},
        themes::view::theme,
    },
    game::{
        Kind,
        matches::{
            Award, BONUSES, Match, POINTS, Round, RoundField, RoundOutcome, TRIES,
            standings::PlayerPoints,
        },
        standings::leaderboard::Ranking,
    },
    text::tr,
    ui::{
        Localizer, escape,
        markdown::{relative, small},
        price,
        ranked::medal,
    },
};

/// A button on one page of a match.
pub fn button(localizer: Localizer, state: &Match, page: u32, action: MatchAction) -> Button {
    let (tone, key) = match action {
        MatchAction::BringWord => (Tone::Neutral, "button-bring-word"),
        MatchAction::BringLot => (Tone::Neutral, "button-bring-lot"),
        MatchAction::Start => (Tone::Active, "button-start"),
        MatchAction::Manage | MatchAction::MoreSecrets => (Tone::Neutral, "button-manage"),
        MatchAction::Pause => (Tone::Active, "button-pause"),
        MatchAction::Resume => (Tone::Active, "button-resume"),
        MatchAction::Skip => (Tone::Neutral, "button-skip"),
        MatchAction::RefuseSecrets => (Tone::Neutral, "button-refuse-secrets"),
        MatchAction::AcceptSecrets => (Tone::Neutral, "button-accept-secrets"),
        MatchAction::AskToStop | MatchAction::Stop => (Tone::Bad, "button-stop"),
        MatchAction::Guess | MatchAction::Estimate => (Tone::Active, "button-guess"),
        MatchAction::Points | MatchAction::MorePoints => (Tone::Neutral, "button-points"),
        MatchAction::Again => (Tone::Active, "button-again"),
    };
    let id = state.header.id;
    localizer.button(tone, key, Action::Match(MatchButton { action, id, page }))
}

/// The button that answers a round.
pub fn answer_button(localizer: Localizer, state: &Match, round: &Round) -> Button {
    let action = match round.kind() {
        Kind::Anagram => MatchAction::Guess,
        Kind::Prix => MatchAction::Estimate,
    };
    button(localizer, state, round.number, action)
}

/// `Round 2 of 6`.
pub fn round_title(localizer: Localizer, state: &Match, round: &Round) -> String {
    let count = state.header.settings.rounds;
    tr!(localizer, "round-title", number = round.number, count)
}

/// A round's lot, which heads its board. A word has none.
fn lot_line(localizer: Localizer, round: &Round) -> Option<String> {
    let lot = round.secret.puzzle.real_lot()?;
    Some(format!("**{}**", price::lot(localizer, lot)))
}

/// A round's theme and its clue.
pub fn background(localizer: Localizer, round: &Round) -> Vec<String> {
    let secret = &round.secret;
    let mut lines = Vec::from_iter(secret.theme.as_ref().map(|it| theme::line(localizer, it)));
    if let Some(clue) = &secret.clue {
        let kind = round.kind();
        lines.push(tr!(
            localizer,
            "board-note",
            kind,
            note = escape::text(&localizer.note(round.secret.puzzle.audience(), clue))
        ));
    }
    lines
}

/// The public board of an open round.
pub fn open_round(
    localizer: Localizer,
    state: &Match,
    round: &Round,
    field: &RoundField,
    now: Timestamp,
) -> Message {
    let title = round_title(localizer, state, round);
    let buttons = [
        answer_button(localizer, state, round),
        button(localizer, state, round.number, MatchAction::Manage),
    ];
    // The puzzle is put away, so that the pause gives nobody more time to think.
    if let Some(paused) = paused(localizer, state) {
        let nudge = small(&tr!(localizer, "match-paused-nudge"));
        let text = format!("{title}. {paused}\n{nudge}");
        return Message::new(Visibility::Public, text).buttons(buttons);
    }
    let text = format!("{title}.\n{}", question(localizer, round));
    let mut lines = headline(localizer, round, now);
    let sharers = round.secret.sharers.iter().filter(|it| it.name.is_some());
    let bringers = round.secret.bringer.iter().chain(sharers);
    let names = bringers.map(|it| localizer.name(it.name.as_deref()));
    lines.extend(brought_by(localizer, names.collect()));
    lines.push(countdown(localizer, round));
    lines.extend(arrivals(localizer, round, field));
    lines.extend(caveats(localizer, round).iter().map(|line| small(line)));
    Message::new(Visibility::Public, text)
        .card(Tone::Active, title, lines.join("\n"))
        .buttons(buttons)
}

/// Says that a match is paused and for how long at most, if it is.
pub fn paused(localizer: Localizer, state: &Match) -> Option<String> {
    let until = relative(state.pause_ends_at()?);
    Some(tr!(localizer, "match-paused", until))
}

/// What an open round asks, in the one sentence that a notification carries.
pub fn question(localizer: Localizer, round: &Round) -> String {
    let puzzle = &round.secret.puzzle;
    let word = |anagram| {
        tr!(
            localizer,
            "opening-word",
            letters = localizer.letters(anagram)
        )
    };
    let lot = |lot| tr!(localizer, "round-lot", lot = price::lot(localizer, lot));
    let asked = puzzle.anagram().map(word).or(puzzle.real_lot().map(lot));
    asked.unwrap_or_default()
}

fn brought_by(localizer: Localizer, names: Vec<String>) -> Option<String> {
    let names = some_names(localizer, names)?;
    Some(tr!(localizer, "round-bringer", names))
}

/// What there is to find, and all that everyone knows about it by now.
pub fn headline(localizer: Localizer, round: &Round, now: Timestamp) -> Vec<String> {
    let mut lines = Vec::from_iter(lot_line(localizer, round));
    if let Some(anagram) = round.secret.puzzle.anagram() {
        lines.push(format!("## {}", localizer.letters(anagram)));
        let help = round.help(now);
        lines.extend(board::hinted_letters(anagram, &help).map(|places| format!("💡 `{places}`")));
    }
    lines.extend(background(localizer, round));
    lines
}

/// The time left, which each reader's client counts down.
pub fn countdown(localizer: Localizer, round: &Round) -> String {
    tr!(localizer, "round-ends", end = relative(round.deadline))
}

fn arrivals(localizer: Localizer, round: &Round, field: &RoundField) -> Vec<String> {
    let arrivals = field.arrivals();
    let medallists = match round.kind() {
        Kind::Anagram => BONUSES.len(),
        Kind::Prix => 0,
    };
    let mut names = arrivals.iter().map(|entry| escape::name(&entry.name));
    let mut lines = Vec::new();
    for (place, name) in (1..=medallists).zip(&mut names) {
        lines.push(format!("{}{name}", medal(place)));
    }
    if names.len() > 0 {
        let names = first_few(localizer, names).join(", ");
        lines.push(tr!(localizer, "round-arrivals", kind = round.kind(), names));
    }
    lines
}

fn caveats(localizer: Localizer, round: &Round) -> Vec<String> {
    let Some(anagram) = round.secret.puzzle.anagram() else {
        return vec![tr!(localizer, "round-sealed")];
    };
    let tries = localizer.tries(Kind::Anagram, TRIES);
    let mut lines = vec![tr!(localizer, "board-tries-each", tries)];
    if round.secret.bringer.is_some() && anagram.is_unknown(localizer.words) {
        lines.push(tr!(localizer, "board-not-in-dictionary"));
    }
    lines
}

/// The public board of a closed round.
pub fn closed_round(
    localizer: Localizer,
    state: &Match,
    round: &Round,
    field: &RoundField,
    ranking: &Ranking<PlayerPoints>,
) -> Message {
    let title = round_title(localizer, state, round);
    let (answer, mut lines) = reveal(localizer, round);
    let awards = round.awards(field);
    if round.outcome() == Some(RoundOutcome::Scored) {
        lines.extend(teams::after_round(localizer, state, ranking));
        lines.extend(points(localizer, round, &awards));
        lines.extend(running_score(localizer, ranking));
    } else {
        lines.push(tr!(localizer, "result-cut-short"));
    }
    let is_another_coming = state.ending().is_none() && state.ending_after_interval().is_none();
    if let Some(paused) = paused(localizer, state) {
        lines.extend([paused, small(&tr!(localizer, "match-paused-nudge"))]);
    } else if round.number == 1 && is_another_coming {
        // By the second round, everyone has seen that.
        lines.push(small(&tr!(localizer, "result-next")));
    }
    let mut actions = vec![MatchAction::Points];
    if state.ending().is_none() {
        actions.push(MatchAction::Manage);
    }
    let has_a_scorer = awards.iter().any(|award| award.points >= POINTS);
    let tone = if has_a_scorer {
        Tone::Good
    } else {
        Tone::Neutral
    };
    Message::new(Visibility::Public, format!("{title}. {answer}"))
        .card(tone, title, lines.join("\n"))
        .buttons(
            actions
                .into_iter()
                .map(|it| button(localizer, state, round.number, it)),
        )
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
        _ if awards.is_empty() => vec![tr!(localizer, "result-nobody", kind = round.kind())],
        Kind::Anagram => finders(localizer, awards),
        Kind::Prix => first_few(
            localizer,
            awards.iter().map(|award| estimate(localizer, award)),
        ),
    };
    // A bringer who has erased their data has no score any more.
    let names = round.secret.bringers().filter_map(|it| it.name.as_deref());
    let line = brought_by(localizer, names.map(escape::name).collect());
    lines.extend(line.map(|line| with_points(line, round.bringers_points(awards))));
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
        let line = tr!(localizer, "round-arrivals", kind = Kind::Anagram, names);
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
    vec![String::new(), tr!(localizer, "result-score", score)]
}
