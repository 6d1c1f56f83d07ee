//! Guesses and hints, as a board lists them.

use crate::{
    game::{Feedback, Puzzle, words::anagram::Anagram},
    text::tr,
    ui::{
        Localizer,
        markdown::{capital, spaced},
        price,
    },
};

/// A move as a line of a list, after the number of its try. A free one has none.
pub fn numbered(
    localizer: Localizer,
    puzzle: &Puzzle,
    number: Option<u32>,
    told: &Feedback,
) -> String {
    let told = match told {
        Feedback::Word { guess, placed } => {
            format!(
                "`{}` **{placed}/{}**",
                localizer.guess(puzzle, guess),
                guess.len()
            )
        }
        Feedback::Hint { position, letter } => {
            tr!(
                localizer,
                "play-hint",
                position = position + 1,
                letter = capital(*letter)
            )
        }
        Feedback::Price { guess, versus } => price::feedback(localizer, *guess, *versus),
    };
    match number {
        Some(number) => format!("`{}.` {told}", localizer.language.number(number)),
        None => format!("`··` {told} ({})", tr!(localizer, "board-free")),
    }
}

/// The hinted letters in their places, such as `_ O _ _ _`, if there has been a hint.
pub fn hinted<'a>(
    anagram: &Anagram,
    told: impl IntoIterator<Item = &'a Feedback>,
) -> Option<String> {
    let mut places = vec!['_'; anagram.shuffled.len()];
    let mut has_hint = false;
    for feedback in told {
        if let Feedback::Hint { position, letter } = *feedback {
            places[position] = letter.to_ascii_uppercase().into();
            has_hint = true;
        }
    }
    has_hint.then(|| spaced(&anagram.layout(), places))
}
