//! The anagram's own rules: shuffling, checking a guess's letters, and hints.

use std::ops::RangeInclusive;

use rand::{Rng, seq::IndexedRandom, seq::SliceRandom};

use super::{
    Feedback, Foul, Secret,
    word::{Spelled, Word},
};

/// Tries when the starter does not choose.
pub const DEFAULT_TRIES: u32 = 7;
/// The tries that a starter may choose.
pub const TRIES: RangeInclusive<u32> = 1..=20;
/// The lengths drawn when the starter does not choose.
pub const USUAL_LENGTHS: RangeInclusive<usize> = 5..=8;

/// A language that has word lists.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lexicon {
    /// French words.
    French,
    /// English words, British and American.
    English,
}

impl Lexicon {
    /// Every lexicon.
    pub const ALL: [Self; 2] = [Self::French, Self::English];

    /// Its language code, as commands and the database spell it.
    pub fn code(self) -> &'static str {
        match self {
            Self::French => "fr",
            Self::English => "en",
        }
    }

    /// The lexicon of a language. Languages with no lists play in English.
    pub fn of(code: &str) -> Self {
        Self::ALL
            .into_iter()
            .find(|lexicon| lexicon.code() == code)
            .unwrap_or(Self::English)
    }
}

/// A word to find from its shuffled letters.
#[derive(Clone, Debug)]
pub struct Anagram {
    /// The word.
    pub secret: Secret<Spelled>,
    /// The letters as the board shows them.
    pub shuffled: Word,
    /// The language that the word was drawn from, or is taken to be in.
    pub lexicon: Lexicon,
    /// The length that the starter asked for, kept for playing again.
    pub asked_length: Option<usize>,
}

impl Anagram {
    /// Shuffles a word. The result is never the word, and is one that `is_fit` accepts if any is.
    pub fn new(
        secret: Spelled,
        lexicon: Lexicon,
        is_fit: impl Fn(&Word) -> bool,
        rng: &mut impl Rng,
    ) -> Self {
        let word = &secret.word;
        let shuffled =
            shuffle(word, |order| order != word && is_fit(order), rng).unwrap_or_else(|| {
                // Only a word of one repeated letter equals its rotation, and `Spelled` refuses
                // those.
                let mut letters = word.letters().to_vec();
                letters.rotate_left(1);
                Word::from_letters(&letters)
            });
        Self {
            secret: Secret(secret),
            shuffled,
            lexicon,
            asked_length: None,
        }
    }

    /// Whether the word passes a test whose result the board may show, such as being in a
    /// dictionary.
    pub fn word_is(&self, test: impl FnOnce(&Word) -> bool) -> bool {
        test(&self.secret.0.word)
    }

    /// A guess with its feedback.
    pub fn score(&self, guess: Word) -> Feedback {
        Feedback::Word {
            placed: guess.well_placed(&self.secret.0.word),
            guess,
        }
    }

    /// The hint for a position, if the word has that position.
    pub fn hint_at(&self, position: usize) -> Option<Feedback> {
        self.secret
            .0
            .word
            .letters()
            .get(position)
            .map(|&letter| Feedback::Hint { position, letter })
    }

    /// Checks that a guess uses exactly the board's letters.
    pub(super) fn check_letters(&self, guess: &Word) -> Result<(), Foul> {
        let board = &self.shuffled;
        if let Some(&letter) = guess
            .letters()
            .iter()
            .find(|&&letter| board.count(letter) == 0)
        {
            return Err(Foul::ForeignLetter(char::from(letter)));
        }
        if guess.len() != board.len() {
            return Err(Foul::WrongLength {
                expected: board.len(),
                given: guess.len(),
            });
        }
        match guess
            .letters()
            .iter()
            .find(|&&letter| guess.count(letter) > board.count(letter))
        {
            Some(&letter) => Err(Foul::LetterOverused {
                letter: char::from(letter),
                available: board.count(letter),
            }),
            None => Ok(()),
        }
    }

    /// Picks a hint that leaves something to find.
    ///
    /// Whether one exists depends only on which letters are still hidden, so a refusal tells
    /// nothing.
    pub(super) fn pick_hint(&self, revealed: &[usize], rng: &mut impl Rng) -> Option<Feedback> {
        let letters = self.secret.0.word.letters();
        let hidden: Vec<usize> = (0..letters.len())
            .filter(|position| !revealed.contains(position))
            .collect();
        let leaves_a_choice = |position: &usize| {
            let mut rest = hidden
                .iter()
                .filter(|&other| other != position)
                .map(|&other| letters[other]);
            let first = rest.next();
            rest.any(|letter| Some(letter) != first)
        };
        let eligible: Vec<usize> = hidden.iter().copied().filter(leaves_a_choice).collect();
        self.hint_at(*eligible.choose(rng)?)
    }
}

/// A uniformly random order of some letters (Fisher-Yates) among those that `accept` takes.
///
/// It starts from the sorted letters, so the order that they came in has no effect.
pub fn shuffle(letters: &Word, accept: impl Fn(&Word) -> bool, rng: &mut impl Rng) -> Option<Word> {
    // Only very short words can have few acceptable orders, and this many draws finds those.
    const DRAWS: usize = 300;
    let mut letters = letters.sorted().letters().to_vec();
    (0..DRAWS).find_map(|_| {
        letters.shuffle(rng);
        Some(Word::from_letters(&letters)).filter(&accept)
    })
}
