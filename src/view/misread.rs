//! Why what a member typed is not a word, a price, or an order of the letters.

use crate::{
    game::{
        LetterFoul,
        prices::money::NumberError,
        words::word::{LENGTHS, WordError},
    },
    text::tr,
    ui::{Localizer, escape},
};

/// Why a guess is no order of a board's letters.
pub fn wrong_letters(localizer: Localizer, foul: LetterFoul) -> String {
    match foul {
        LetterFoul::NotAWord(error) => not_a_word(localizer, error),
        LetterFoul::ForeignLetter(letter) => tr!(
            localizer,
            "foul-foreign-letter",
            letter = letter.to_string()
        ),
        LetterFoul::LetterOverused { letter, available } => {
            tr!(
                localizer,
                "foul-letter-overused",
                letter = letter.to_string(),
                count = available
            )
        }
        LetterFoul::WrongLength { expected, given } => tr!(
            localizer,
            "foul-wrong-length",
            expected = expected,
            given = given
        ),
    }
}

/// Why some text is no word.
pub fn not_a_word(localizer: Localizer, error: WordError) -> String {
    match error {
        WordError::SeveralWords => tr!(localizer, "word-several"),
        WordError::NotALetter(character) => {
            let character = escape::text(&character.to_string());
            tr!(localizer, "word-not-a-letter", character = character)
        }
        WordError::Length(length) => {
            tr!(
                localizer,
                "word-length",
                count = length,
                least = *LENGTHS.start(),
                most = *LENGTHS.end()
            )
        }
        WordError::AllTheSame => tr!(localizer, "word-all-the-same"),
    }
}

/// Why some text is no price.
pub fn not_a_price(localizer: Localizer, error: NumberError) -> String {
    match error {
        NumberError::NotANumber => tr!(localizer, "price-not-a-number"),
        NumberError::Fraction => tr!(localizer, "price-fraction"),
    }
}
