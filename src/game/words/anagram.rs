//! The anagram's own rules: shuffling, judging a guess, and hints.

use std::ops::RangeInclusive;

use jiff::Timestamp;
use rand::{
    Rng,
    seq::{IndexedRandom, SliceRandom},
};

use super::{
    lists::WordLists,
    own_letters,
    spelled::{Layout, SpelledWord},
    word::{LENGTHS, Word, WordError},
};
use crate::game::{
    foul::LetterFoul,
    play::moves::{Feedback, LegalMove},
    secret::{Secret, SecretSource},
    typed_text::strip_decoration,
};
use crate::languages::{Audience, Lexicon};

/// Tries when the starter does not choose.
pub const DEFAULT_TRIES: u32 = 7;
/// The tries that a starter may choose.
pub const TRIES: RangeInclusive<u32> = 1..=20;
/// The most hints in a game whose tries are shared.
pub const SHARED_HINTS: usize = 2;
/// The lengths drawn when the starter does not choose.
pub const USUAL_LENGTHS: RangeInclusive<usize> = 5..=8;
/// How many of a channel's last words are not drawn again.
pub const RECENT_WORDS: u32 = 50;
/// How many are not drawn again once those leave no word, as in Italian with its 14 words of three letters.
pub const LAST_WORDS: usize = 10;

/// A word to find from its shuffled letters.
#[derive(Clone, Debug)]
pub struct Anagram {
    /// The word to find.
    pub secret: Secret<SpelledWord>,
    /// The letters as the board shows them.
    pub shuffled: Word,
    /// The language that the word was drawn from, or is taken to be in. The word is in its alphabet.
    pub lexicon: Lexicon,
    /// The languages of those who have set or played it.
    pub audience: Audience,
    /// The length that the starter asked for, kept for playing again.
    pub asked_length: Option<usize>,
}

impl Anagram {
    /// Shuffles a word. The letters never spell the word, nor a slur if that can be helped.
    pub fn new(
        secret: SpelledWord,
        lexicon: Lexicon,
        words: &WordLists,
        rng: &mut impl Rng,
    ) -> Self {
        let word = &secret.word;
        let is_fit = |order: &Word| order != word && words.is_decent(Audience::EVERYONE, order);
        // Only a word of one repeated letter equals its rotation, and `SpelledWord` refuses those.
        let shuffled = shuffle(word, is_fit, rng).unwrap_or_else(|| word.rotated());
        Self {
            secret: Secret::new(secret),
            shuffled,
            lexicon,
            audience: Audience::default(),
            asked_length: None,
        }
    }

    /// Draws a common word whose spelling is not in `avoid`. `None` if none is left.
    #[expect(
        clippy::disallowed_methods,
        reason = "a draw keeps clear of other games' words"
    )]
    pub fn draw(
        lexicon: Lexicon,
        asked_length: Option<usize>,
        avoid: &[Secret<String>],
        words: &WordLists,
        rng: &mut impl Rng,
    ) -> Option<Self> {
        let read =
            |spelling: &Secret<String>| Word::read(spelling.expose(), lexicon.alphabet()).ok();
        let avoid: Vec<Word> = avoid.iter().filter_map(read).collect();
        let lengths = asked_length.map_or(USUAL_LENGTHS, |length| length..=length);
        let secret = words.draw(lexicon, lengths, &avoid, rng)?;
        Some(Self {
            asked_length,
            ..Self::new(secret, lexicon, words, rng)
        })
    }

    #[expect(
        clippy::disallowed_methods,
        reason = "the rules compare guesses with the word"
    )]
    pub(in crate::game) fn spelled(&self) -> &SpelledWord {
        self.secret.expose()
    }

    /// The spaces, hyphens and apostrophes of the word, which everyone may see.
    pub fn layout(&self) -> Layout {
        self.spelled().layout()
    }

    /// The move that a guess makes, if it uses exactly the board's letters.
    ///
    /// Another real word with a drawn word's letters is free, since nothing could have told the two
    /// apart. A member's word may have been chosen for just that trap, so there it costs a try.
    pub(in crate::game) fn judge(
        &self,
        guess: Word,
        source: SecretSource,
        words: &WordLists,
        at: Timestamp,
    ) -> Result<LegalMove, LetterFoul> {
        self.check_letters(&guess)?;
        let may_be_free = source == SecretSource::Drawn && self.is_a_word(&guess, words);
        let feedback = self.score(guess);
        Ok(LegalMove {
            is_free: may_be_free && !feedback.wins(),
            feedback,
            at,
        })
    }

    /// Counts a guess's well-placed letters.
    pub(in crate::game) fn score(&self, guess: Word) -> Feedback {
        let placed = guess.well_placed(&self.spelled().word);
        Feedback::Word { guess, placed }
    }

    /// The hint for a position, if the word has that position.
    pub(in crate::game) fn hint_at(&self, position: usize) -> Option<Feedback> {
        let letter = self.spelled().word.letters().nth(position)?;
        Some(Feedback::Hint { position, letter })
    }

    /// What everyone may see before the letters and after them, such as `le` and `(m.)`.
    pub fn beside(&self) -> [&str; 2] {
        self.spelled().beside()
    }

    /// Reads a guess. If the word has marks or a frame, they may be typed or left out.
    pub(in crate::game) fn read_guess(&self, typed: &str) -> Result<Word, LetterFoul> {
        let mut letters = strip_decoration(typed);
        if !self.spelled().is_bare() {
            let read = self.spelled().letters_of_guess(&letters, self.lexicon);
            letters = read.map_err(LetterFoul::NotAWord)?;
        }
        self.read_letters(&letters).map_err(LetterFoul::NotAWord)
    }

    /// Reads bare letters in the word's alphabet, whose own letters may be spelled out.
    pub(super) fn read_letters(&self, letters: &str) -> Result<Word, WordError> {
        let alphabet = self.lexicon.alphabet();
        let guess = Word::read(letters, alphabet)?;
        let orders = own_letters::spelled_out_by(&guess, &self.shuffled, alphabet);
        // In `massstab`, either pair may be the `ß`. Whoever has typed the answer meant the answer.
        let answer = orders.iter().position(|it| *it == self.spelled().word);
        Ok(orders.into_iter().nth(answer.unwrap_or(0)).unwrap_or(guess))
    }

    /// Checks that a guess uses exactly the board's letters.
    pub(in crate::game) fn check_letters(&self, guess: &Word) -> Result<(), LetterFoul> {
        let board = &self.shuffled;
        if let Some(lacked) = own_letters::lacked_by(guess, board, self.lexicon.alphabet()) {
            return Err(LetterFoul::LookAlike(lacked));
        }
        if let Some(foreign) = guess.letters().find(|&it| board.count(it) == 0) {
            return Err(LetterFoul::ForeignLetter(foreign));
        }
        if guess.len() != board.len() {
            return Err(LetterFoul::WrongLength {
                expected: board.len(),
                given: guess.len(),
            });
        }
        for letter in guess.letters() {
            let available = board.count(letter);
            if guess.count(letter) > available {
                return Err(LetterFoul::LetterOverused { letter, available });
            }
        }
        Ok(())
    }

    /// Picks a hint that leaves something to find.
    ///
    /// Whether there is such a hint depends only on which letters are still hidden, so a refusal
    /// tells nothing.
    pub(in crate::game) fn pick_hint(
        &self,
        revealed: &[usize],
        rng: &mut impl Rng,
    ) -> Option<Feedback> {
        let letters = Vec::from_iter(self.spelled().word.letters());
        let hidden: Vec<usize> = (0..letters.len())
            .filter(|position| !revealed.contains(position))
            .collect();
        let leaves_a_choice = |position: &usize| {
            let others = hidden.iter().filter(|&other| other != position);
            let mut others = others.map(|&other| letters[other]);
            let first = others.next();
            others.any(|letter| Some(letter) != first)
        };
        let eligible: Vec<usize> = hidden.iter().copied().filter(leaves_a_choice).collect();
        self.hint_at(*eligible.choose(rng)?)
    }

    /// What the Shuffle button shows: an order that is not the board's, not a dictionary word and no slur.
    ///
    /// The secret plays no part, because an order that never came up would give it away.
    pub(in crate::game) fn another_order(
        &self,
        words: &WordLists,
        rng: &mut impl Rng,
    ) -> Option<Word> {
        let board = &self.shuffled;
        let is_fit = |order: &Word| {
            order != board
                && !words.is_in(self.lexicon, order)
                && words.is_decent(Audience::EVERYONE, order)
        };
        shuffle(board, is_fit, rng)
    }

    /// Whether a guess is a word of this anagram's own dictionary. Dictionaries have no marks, so
    /// on a board that has some, none is: `l'ame` is not `lame`.
    pub fn is_a_word(&self, guess: &Word, words: &WordLists) -> bool {
        self.layout().is_plain() && words.is_playable(self.lexicon, guess)
    }

    /// Whether the word is in no dictionary. A board warns of that when a member has set it. The
    /// dictionaries hold no phrase and no long word, so they say nothing about those.
    pub fn is_unknown(&self, words: &WordLists) -> bool {
        let word = &self.spelled().word;
        self.layout().is_plain()
            && LENGTHS.contains(&word.len())
            && !words.is_in(self.lexicon, word)
    }

    /// Whether the bot may name the other words that the letters make. If the secret is no word,
    /// its letters may be those of a puzzle that is live elsewhere, which the list would solve.
    pub(in crate::game) fn may_name_other_words(&self, words: &WordLists) -> bool {
        self.is_a_word(&self.spelled().word, words)
    }
}

/// A uniformly random order of some letters (Fisher-Yates) among those that `accept` takes.
///
/// The shuffle starts from the sorted letters, so the order that they came in has no effect.
pub fn shuffle(letters: &Word, accept: impl Fn(&Word) -> bool, rng: &mut impl Rng) -> Option<Word> {
    // Only very short words can have few acceptable orders, and this many draws finds those.
    const DRAWS: usize = 300;
    let mut letters = Vec::from_iter(letters.sorted().letters());
    for _ in 0..DRAWS {
        letters.shuffle(rng);
        let order = Word::from_letters(&letters);
        if accept(&order) {
            return Some(order);
        }
    }
    None
}
