//! What there is to find in a game, and what a guess or a stored move means for it.

use jiff::Timestamp;

use super::moves::{Attempt, Feedback, Move};
use crate::game::{
    foul::Foul,
    kind::Kind,
    prices::{
        lot::{Lot, MOST_PRICE, PriceRange, RealLot},
        money::{Money, read_number},
    },
    secret::Secret,
    words::{anagram::Anagram, spelled::SpelledWord, word::Word},
};
use crate::ids::PlayerId;
use crate::languages::{Audience, Lexicon};

/// What there is to find.
#[derive(Clone, Debug)]
pub enum Puzzle {
    /// A word to find from its letters.
    Anagram(Anagram),
    /// A price that is a bare number.
    Prix(Lot),
    /// The price of a real thing.
    RealLot(RealLot),
}

/// A puzzle's solution.
#[derive(Clone, Copy)]
pub enum Answer<'a> {
    /// An anagram's word.
    Word(&'a SpelledWord),
    /// A lot's price.
    Price(Money),
}

impl Puzzle {
    /// The kind of game that the puzzle belongs to.
    pub fn kind(&self) -> Kind {
        match self {
            Self::Anagram(_) => Kind::Anagram,
            Self::Prix(_) | Self::RealLot(_) => Kind::Prix,
        }
    }

    /// The anagram, if the puzzle is one.
    pub fn anagram(&self) -> Option<&Anagram> {
        match self {
            Self::Anagram(anagram) => Some(anagram),
            Self::Prix(_) | Self::RealLot(_) => None,
        }
    }

    /// The real lot, if the puzzle is one.
    pub fn real_lot(&self) -> Option<&RealLot> {
        match self {
            Self::RealLot(lot) => Some(lot),
            Self::Anagram(_) | Self::Prix(_) => None,
        }
    }

    /// The languages of those who have set or played it.
    pub fn audience(&self) -> Audience {
        match self {
            Self::Anagram(anagram) => anagram.audience,
            Self::Prix(lot) => lot.audience,
            Self::RealLot(lot) => lot.audience,
        }
    }

    /// Adds a language to its audience. False if it was there already.
    pub fn welcome(&mut self, language: Lexicon) -> bool {
        let audience = match self {
            Self::Anagram(anagram) => &mut anagram.audience,
            Self::Prix(lot) => &mut lot.audience,
            Self::RealLot(lot) => &mut lot.audience,
        };
        let before = *audience;
        *audience = before.with(language);
        *audience != before
    }

    /// The puzzle's solution, still hidden.
    pub fn answer(&self) -> Secret<Answer<'_>> {
        Secret::new(match self {
            Self::Anagram(anagram) => Answer::Word(anagram.spelled()),
            Self::Prix(lot) => Answer::Price(Money::whole(lot.price())),
            Self::RealLot(lot) => Answer::Price(lot.price()),
        })
    }

    /// The highest price that may be guessed. A word has none.
    pub fn upto(&self) -> Option<u32> {
        match self {
            Self::Anagram(_) => None,
            Self::Prix(lot) => Some(lot.upto),
            Self::RealLot(_) => Some(MOST_PRICE),
        }
    }

    /// A guess at a price with its feedback, or why it is not one that this puzzle takes.
    pub(super) fn score_price(&self, number: i64) -> Result<Feedback, Foul> {
        let upto = self.upto().ok_or(Foul::OtherGame)?;
        let guess = PriceRange::all(upto).price_of(number);
        let guess = guess.ok_or(Foul::OutOfRange { upto })?;
        match self {
            Self::Anagram(_) => Err(Foul::OtherGame),
            Self::Prix(lot) => Ok(lot.score(guess)),
            Self::RealLot(lot) => Ok(lot.score(guess)),
        }
    }
}

/// A move as it is stored, without its feedback.
pub struct SavedMove {
    /// The move's place among all those of its game, from 1.
    pub number: u32,
    /// The player who made the move.
    pub player: PlayerId,
    /// What the player spent the try on.
    pub input: SavedInput,
    /// Whether the move cost no try.
    pub is_free: bool,
    /// The time at which the move was judged.
    pub at: Timestamp,
}

/// What a try was spent on.
pub enum SavedInput {
    /// A guess at a word.
    Word(Word),
    /// A guess in a spelling test, with its accents.
    Spelled(String),
    /// A guess at a price.
    Price(u32),
    /// A hint that revealed this position, counted from 0.
    Hint(usize),
}

impl SavedMove {
    /// The move with its feedback. `None` if it is no move of this puzzle.
    pub(in crate::game) fn replay(self, puzzle: &Puzzle) -> Option<Move> {
        let feedback = match (puzzle, self.input) {
            (Puzzle::Anagram(anagram), SavedInput::Word(guess)) => anagram.score(guess),
            (Puzzle::Anagram(anagram), SavedInput::Spelled(guess)) => {
                anagram.score_spelling(guess).ok()?
            }
            (Puzzle::Anagram(anagram), SavedInput::Hint(position)) => anagram.hint_at(position)?,
            (Puzzle::Prix(lot), SavedInput::Price(guess)) => lot.score(guess),
            (Puzzle::RealLot(lot), SavedInput::Price(guess)) => lot.score(guess),
            (Puzzle::Anagram(_) | Puzzle::Prix(_) | Puzzle::RealLot(_), _) => return None,
        };
        Some(Move {
            player: self.player,
            feedback,
            is_free: self.is_free,
            at: self.at,
        })
    }
}

/// A guess as it came. A form's id does not say which kind its game is, so its text is read only
/// once that game is loaded.
#[derive(Clone, Debug)]
pub enum Guess {
    /// Some text, from a form or an option.
    Typed(String),
    /// A number, from an option.
    Price(i64),
}

impl Guess {
    /// Reads the guess as a word or as a price, whichever the puzzle takes.
    pub(super) fn attempt(&self, puzzle: &Puzzle) -> Result<Attempt, Foul> {
        match (self, puzzle.anagram()) {
            (Self::Typed(text), Some(anagram)) => anagram
                .read_guess(text)
                .map(Attempt::Word)
                .map_err(Foul::Letters),
            (Self::Typed(text), None) => {
                if let Some(lot) = puzzle.real_lot() {
                    lot.check_currency(text).map_err(Foul::OtherCurrency)?;
                }
                Ok(Attempt::Price(read_number(text).map_err(Foul::NotAPrice)?))
            }
            (Self::Price(price), None) => Ok(Attempt::Price(*price)),
            (Self::Price(_), Some(_)) => Err(Foul::OtherGame),
        }
    }

    /// The feedback that the guess would get, whoever made it and whatever was played before.
    pub(super) fn score(&self, puzzle: &Puzzle) -> Result<Feedback, Foul> {
        match (self.attempt(puzzle)?, puzzle.anagram()) {
            (Attempt::Word(guess), Some(anagram)) => {
                anagram.check_letters(&guess).map_err(Foul::Letters)?;
                Ok(anagram.score(guess))
            }
            (Attempt::Price(number), _) => puzzle.score_price(number),
            _ => Err(Foul::OtherGame),
        }
    }
}
