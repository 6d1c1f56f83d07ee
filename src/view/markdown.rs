//! Small pieces of Discord's markdown.

use jiff::Timestamp;

use crate::game::word::Word;

/// A word in capitals.
pub fn capitals(word: &Word) -> String {
    word.as_str().to_ascii_uppercase()
}

/// A word with a dot for each letter but the first.
pub fn masked(word: &Word) -> String {
    let mut shown: String = capitals(word).chars().take(1).collect();
    shown += &"•".repeat(word.len().saturating_sub(1));
    shown
}

/// One letter as a capital.
pub fn capital(letter: u8) -> String {
    char::from(letter.to_ascii_uppercase()).to_string()
}

/// Letters as a board shows them: `E T E C O N P`.
pub fn spaced(word: &Word) -> String {
    let letters: Vec<String> = word.letters().iter().copied().map(capital).collect();
    letters.join(" ")
}

/// A time that each reader's client shows as "in 3 hours".
pub fn relative(time: Timestamp) -> String {
    format!("<t:{}:R>", time.as_second())
}

/// A line in small grey type.
pub fn small(text: &str) -> String {
    format!("-# {text}")
}
