//! What there is to find in each game.

use super::feedback::Feedback;
use crate::game::{
    foul::Foul,
    kind::Kind,
    prices::{
        money::Money,
        price::Lot,
        range::PriceRange,
        real_lot::{MOST_PRICE, RealLot},
    },
    secret::Secret,
    words::{anagram::Anagram, word::Spelled},
};

/// What there is to find.
#[derive(Clone, Debug)]
pub enum Puzzle {
    /// A word.
    Anagram(Anagram),
    /// A bare number.
    Prix(Lot),
    /// The price of a real thing.
    RealLot(RealLot),
}

/// A puzzle's solution.
#[derive(Clone, Copy)]
pub enum Answer<'a> {
    /// The word.
    Word(&'a Spelled),
    /// The price.
    Price(Money),
}

impl Puzzle {
    /// Which game it belongs to.
    pub fn kind(&self) -> Kind {
        match self {
            Self::Anagram(_) => Kind::Anagram,
            Self::Prix(_) | Self::RealLot(_) => Kind::Prix,
        }
    }

    /// Its word, if it is one.
    pub fn anagram(&self) -> Option<&Anagram> {
        match self {
            Self::Anagram(anagram) => Some(anagram),
            Self::Prix(_) | Self::RealLot(_) => None,
        }
    }

    /// Its real lot, if it is one.
    pub fn real_lot(&self) -> Option<&RealLot> {
        match self {
            Self::RealLot(lot) => Some(lot),
            Self::Anagram(_) | Self::Prix(_) => None,
        }
    }

    /// Its solution, still hidden.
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
    pub(in super::super) fn score_price(&self, number: i64) -> Result<Feedback, Foul> {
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
