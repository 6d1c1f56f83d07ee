//! What the messages of a match have in common.

use crate::{
    chat::{Action, Button, MatchAction, MatchButton, Tone},
    features::themes::view::theme,
    game::{
        Kind,
        matches::{Match, Round},
    },
    text::tr,
    ui::{Localizer, escape, price},
};

/// How many members a list names. It takes in a dozen players, and keeps 300 to one screen.
pub const NAMED: usize = 12;

/// A button on one page of a match.
pub fn button(localizer: Localizer, state: &Match, page: u32, action: MatchAction) -> Button {
    let (tone, key) = match action {
        MatchAction::BringWord => (Tone::Neutral, "button-bring-word"),
        MatchAction::BringLot => (Tone::Neutral, "button-bring-lot"),
        MatchAction::Start => (Tone::Active, "button-start"),
        MatchAction::Stop => (Tone::Neutral, "button-stop"),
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
    tr!(
        localizer,
        "round-title",
        number = round.number,
        count = count
    )
}

/// The first [`NAMED`] of some entries, then how many more there are.
pub fn first_few(
    localizer: Localizer,
    entries: impl ExactSizeIterator<Item = String>,
) -> Vec<String> {
    let total = entries.len();
    localizer.and_more(entries.take(NAMED).collect(), total)
}

/// A round's lot, which heads its board. A word has none.
pub fn lot_line(localizer: Localizer, round: &Round) -> Option<String> {
    let lot = round.secret.puzzle.real_lot()?;
    Some(format!("**{}**", price::lot(localizer, lot)))
}

/// A round's theme and its clue.
pub fn background(localizer: Localizer, round: &Round) -> Vec<String> {
    let secret = &round.secret;
    let mut lines = Vec::from_iter(secret.theme.as_ref().map(|it| theme::line(localizer, it)));
    if let Some(clue) = &secret.clue {
        let kind = round.kind().into_str();
        lines.push(tr!(
            localizer,
            "board-note",
            kind = kind,
            note = escape::text(&localizer.note(clue))
        ));
    }
    lines
}
