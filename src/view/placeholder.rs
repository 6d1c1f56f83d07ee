//! The grey text in the guess form. On a phone the form covers the board, so this recalls it.

use super::moves;
use crate::{
    features::themes::view::theme,
    game::{Feedback, Puzzle, Theme},
    ui::{
        Localizer,
        markdown::{cut, length},
        price,
    },
};

/// The most that Discord takes, in UTF-16 units.
const LENGTH: usize = 100;
const SEPARATOR: &str = " · ";

/// The clue, the hinted letters and the guesses from the latest back, as far as they fit. `None` if
/// there is nothing to recall.
pub fn recall<'a>(
    localizer: Localizer,
    puzzle: &Puzzle,
    clue: Option<String>,
    told: impl DoubleEndedIterator<Item = &'a Feedback> + Clone,
) -> Option<String> {
    let mut known = Vec::new();
    if let Some(anagram) = puzzle.anagram() {
        known.extend(moves::hinted(anagram, told.clone()));
    }
    let mut guesses = told
        .rev()
        .filter_map(|feedback| guess(localizer, puzzle, feedback));
    known.extend(guesses.next());

    // A long clue is cut, rather than hide the latest guess.
    if let Some(note) = clue {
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
pub fn clue(
    localizer: Localizer,
    puzzle: &Puzzle,
    note: Option<&str>,
    theme: Option<&Theme>,
) -> Option<String> {
    if let Puzzle::RealLot(lot) = puzzle {
        return Some(price::item(localizer, lot));
    }
    let theme = theme.map(|theme| theme::plain_name(localizer.language, theme));
    note.map(|note| localizer.note(note)).or(theme)
}

fn guess(localizer: Localizer, puzzle: &Puzzle, feedback: &Feedback) -> Option<String> {
    match feedback {
        Feedback::Word { guess, placed } => Some(format!(
            "{} {placed}/{}",
            localizer.guess(puzzle, guess),
            guess.len()
        )),
        Feedback::Price { guess, versus } => {
            let verdict = price::comparison(localizer, *versus);
            Some(format!("{} {verdict}", localizer.language.number(*guess)))
        }
        Feedback::Hint { .. } => None,
    }
}
