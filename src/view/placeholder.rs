//! The grey text in the guess form. On a phone the form covers the board, so this recalls it.

use super::{
    board,
    length::{cut, length},
    localizer::Localizer,
    price, theme,
};
use crate::game::{Feedback, Game, Puzzle, Team};

/// The most that Discord takes, in UTF-16 units.
const LENGTH: usize = 100;
const SEPARATOR: &str = " · ";

/// The clue, the hinted letters and the guesses from the latest back, as far as they fit. `None` if
/// there is nothing to recall.
pub fn recall(localizer: Localizer, game: &Game, team: Team) -> Option<String> {
    let mut known = Vec::new();
    if let Puzzle::Anagram(anagram) = &game.rules().puzzle {
        known.extend(board::hinted(game, anagram, team));
    }
    let moves = game.moves_of(team).rev();
    let mut guesses = moves.filter_map(|played| guess(localizer, game, &played.feedback));
    known.extend(guesses.next());

    // A long clue is cut, rather than hide the latest guess.
    if let Some(note) = clue(localizer, game) {
        let taken: usize = known
            .iter()
            .map(|part| length(part) + length(SEPARATOR))
            .sum();
        known.insert(0, cut(&note, LENGTH.saturating_sub(taken)));
    }
    let mut text = known.join(SEPARATOR);
    for earlier in guesses {
        let longer = format!("{text}{SEPARATOR}{earlier}");
        if length(&longer) > LENGTH {
            break;
        }
        text = longer;
    }
    (!text.is_empty()).then_some(text)
}

/// The item or the clue, or else the theme.
fn clue(localizer: Localizer, game: &Game) -> Option<String> {
    let rules = game.rules();
    if let Puzzle::RealLot(lot) = &rules.puzzle {
        return Some(price::item(localizer, lot).to_owned());
    }
    let theme = rules.theme.as_ref();
    let theme = theme.map(|theme| theme::plain_name(localizer.language, theme));
    rules.note.clone().or(theme)
}

fn guess(localizer: Localizer, game: &Game, feedback: &Feedback) -> Option<String> {
    match feedback {
        Feedback::Word { guess, placed } => Some(format!(
            "{} {placed}/{}",
            localizer.guess(game, guess),
            guess.len()
        )),
        Feedback::Price { guess, versus } => {
            let verdict = price::comparison(localizer, *versus);
            Some(format!("{} {verdict}", localizer.language.number(*guess)))
        }
        Feedback::Hint { .. } => None,
    }
}
