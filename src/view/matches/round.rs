//! A round while it is open. It shows who has answered, and never what.

use jiff::Timestamp;

use super::parts::{answer_button, background, button, first_few, lot_line, round_title};
use crate::{
    chat::{MatchAction, Message, Tone, Visibility},
    features::play::view::board,
    game::{
        Kind,
        matches::{BONUSES, Field, Match, Round, TRIES},
    },
    text::tr,
    ui::{
        Localizer, escape,
        markdown::{letters, relative, small},
        price,
        ranked::medal,
    },
};

/// The public board of an open round.
pub fn message(
    localizer: Localizer,
    state: &Match,
    round: &Round,
    field: &Field,
    now: Timestamp,
) -> Message {
    let title = round_title(localizer, state, round);
    let mut text = format!("{title}.");
    if let Some(anagram) = round.secret.puzzle.anagram() {
        text = format!(
            "{text}\n{}",
            tr!(localizer, "opening-word", letters = letters(anagram))
        );
    }
    if let Some(lot) = round.secret.puzzle.real_lot() {
        text = format!(
            "{text}\n{}",
            tr!(localizer, "round-lot", lot = price::lot(localizer, lot))
        );
    }

    let mut lines = headline(localizer, round, now);
    if let Some(bringer) = &round.secret.bringer {
        let name = localizer.name(bringer.name.as_deref());
        lines.push(tr!(localizer, "round-bringer", name = name));
    }
    lines.push(countdown(localizer, round));
    lines.extend(arrivals(localizer, round, field));
    lines.extend(caveats(localizer, round).iter().map(|line| small(line)));
    Message::new(Visibility::Public, text)
        .card(Tone::Active, title, lines.join("\n"))
        .buttons([
            answer_button(localizer, state, round),
            button(localizer, state, round.number, MatchAction::Stop),
        ])
}

/// What there is to find, and all that everyone knows about it by now.
pub fn headline(localizer: Localizer, round: &Round, now: Timestamp) -> Vec<String> {
    let mut lines = Vec::from_iter(lot_line(localizer, round));
    if let Some(anagram) = round.secret.puzzle.anagram() {
        lines.push(format!("## {}", letters(anagram)));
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

fn arrivals(localizer: Localizer, round: &Round, field: &Field) -> Vec<String> {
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
        lines.push(tr!(
            localizer,
            "round-arrivals",
            kind = round.kind().into_str(),
            names = names
        ));
    }
    lines
}

fn caveats(localizer: Localizer, round: &Round) -> Vec<String> {
    let Some(anagram) = round.secret.puzzle.anagram() else {
        return vec![tr!(localizer, "round-sealed")];
    };
    let tries = localizer.tries(Kind::Anagram, TRIES);
    let mut lines = vec![tr!(localizer, "board-tries-each", tries = tries)];
    if round.secret.bringer.is_some() && anagram.is_unknown(localizer.words) {
        lines.push(tr!(localizer, "board-not-in-dictionary"));
    }
    lines
}
