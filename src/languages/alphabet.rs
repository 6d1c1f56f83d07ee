//! The letters that a language keeps apart from a to z.

/// A letter with a tile of its own, such as `ñ`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OwnLetter {
    /// The letter, in lower case.
    pub letter: char,
    /// The letter that someone might take it for.
    pub look_alike: char,
    /// What its language writes on a keyboard that lacks it, if there is such a custom.
    pub spelled_out: Option<&'static str>,
}

/// The letters from a to z, and a language's own. Any other Latin letter loses its accent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Alphabet(pub &'static [OwnLetter]);

impl Alphabet {
    /// The letters from a to z alone.
    pub const PLAIN: Self = Self(&[]);

    /// The own letter that a character is, in either case.
    pub fn own(self, character: char) -> Option<&'static OwnLetter> {
        let is_it = |own: &&OwnLetter| character.to_lowercase().eq([own.letter]);
        self.0.iter().find(is_it)
    }

    /// A text as it is typed on a keyboard that lacks the own letters that may be spelled out.
    pub fn spell_out(self, text: &str) -> String {
        let mut typed = String::new();
        for character in text.chars() {
            match self.own(character).and_then(|own| own.spelled_out) {
                Some(letters) => typed += letters,
                None => typed.push(character),
            }
        }
        typed
    }

    /// Whether a text has one of its own letters. The text's accents must be composed.
    pub fn has_own_letter_in(self, text: &str) -> bool {
        text.chars().any(|character| self.own(character).is_some())
    }
}

/// A letter as a capital. The usual one of `ß` is `SS`, which would take two tiles.
pub fn capital(letter: char) -> char {
    match letter {
        'ß' => 'ẞ',
        _ => letter.to_uppercase().next().unwrap_or(letter),
    }
}
