//! A **lot** is a price to find. A **real lot** is the price of a real thing: it is exact to the
//! cent, and a guess wins by coming close.

use std::{cmp::Ordering, ops::RangeInclusive};

use rand::{Rng, RngExt};

use super::{
    currency::Currency,
    money::{CENTS, Money, is_in_another_currency},
};
use crate::game::{play::moves::Feedback, secret::Secret};
use crate::languages::{Audience, Lexicon};

/// The highest price when the starter does not choose.
pub const DEFAULT_UPTO: u32 = 1000;
/// The highest prices that a starter may choose.
pub const UPTO: RangeInclusive<u32> = 10..=1_000_000;
/// The limits on tries that a starter may choose.
pub const TRIES: RangeInclusive<u32> = 1..=100;
/// How many of the latest guesses a board lists. The range sums up the older ones.
pub const GUESSES_SHOWN: usize = 5;
/// Tries when the starter does not choose.
pub const REAL_LOT_TRIES: u32 = 6;
/// How far from the price a winning guess may be, in percent.
pub const TOLERANCE: u64 = 5;
/// The lowest price that a game of whole guesses draws. Below it, none might be close enough.
pub const LEAST_PRICE: u32 = 20;
/// The highest guess, and the highest price.
pub const MOST_PRICE: u32 = 1_000_000;

/// A price to find between 1 and `upto`.
#[derive(Clone, Debug)]
pub struct Lot {
    /// The price to find.
    pub secret: Secret<u32>,
    /// The highest price possible.
    pub upto: u32,
    /// The languages of those who have set or played it.
    pub audience: Audience,
}

impl Lot {
    /// A price drawn uniformly.
    pub fn draw(upto: u32, rng: &mut impl Rng) -> Self {
        let secret = Secret::new(rng.random_range(1..=upto));
        Self {
            secret,
            upto,
            audience: Audience::default(),
        }
    }

    #[expect(
        clippy::disallowed_methods,
        reason = "the rules compare guesses with the price"
    )]
    pub(in crate::game) fn price(&self) -> u32 {
        *self.secret.expose()
    }

    /// Tells whether a guess is too low, too high or right.
    pub(in crate::game) fn score(&self, guess: u32) -> Feedback {
        let versus = guess.cmp(&self.price());
        Feedback::Price { guess, versus }
    }
}

/// The best possible chance of winning, when `tries` are too few to be sure.
///
/// Each try tells three cases apart, one of them a win, so `n` tries reach `2^n - 1` prices.
pub fn best_odds(upto: u32, tries: u32) -> Option<f64> {
    let reachable = 2u32.checked_pow(tries)? - 1;
    (reachable < upto).then(|| f64::from(reachable) / f64::from(upto))
}

/// A thing whose price is to be found.
#[derive(Clone, Debug)]
pub struct RealLot {
    /// The thing's name. A built-in lot has its English name here, by which its others are found.
    pub item: String,
    /// Where and when the thing had this price, if that is known.
    pub origin: Option<PriceOrigin>,
    /// What the price is in, if that is known.
    pub currency: Option<Currency>,
    /// The price, in hundredths of its unit.
    pub cents: Secret<u64>,
    /// The languages of those who have set or played it.
    pub audience: Audience,
}

/// Where and when a price was paid.
#[derive(Clone, Debug)]
pub struct PriceOrigin {
    /// The country's ISO code, in two capitals.
    pub country: String,
    /// The year of the price.
    pub year: u16,
}

impl RealLot {
    /// Fails with the lot's currency if a typed price names another.
    pub(in crate::game) fn check_currency(&self, typed: &str) -> Result<(), Currency> {
        match self.currency {
            Some(currency) if is_in_another_currency(typed, currency) => Err(currency),
            _ => Ok(()),
        }
    }

    /// The lot as the speakers of a language mean it. A bare `$` is a dollar, unless they have pesos.
    pub(in crate::game) fn meant_in(mut self, language: Lexicon) -> Self {
        if self.currency == Some(Currency::Sign) && !language.traits().has_pesos {
            self.currency = Some(Currency::Usd);
        }
        self
    }

    #[expect(
        clippy::disallowed_methods,
        reason = "the rules compare guesses with the price"
    )]
    pub(in crate::game) fn price(&self) -> Money {
        Money {
            cents: *self.cents.expose(),
            currency: self.currency,
        }
    }

    /// Tells whether a guess is too low, too high, or within the tolerance and so right. The nearest whole
    /// guess is always right, since a quiz may have a lot so cheap that none is within the tolerance.
    pub(in crate::game) fn score(&self, guess: u32) -> Feedback {
        let price = self.price().cents;
        let guessed = Money::whole(guess).cents;
        let is_the_nearest = 2 * guessed.abs_diff(price.max(CENTS)) <= CENTS;
        let versus = if is_the_nearest || guessed.abs_diff(price) * 100 <= price * TOLERANCE {
            Ordering::Equal
        } else {
            guessed.cmp(&price)
        };
        Feedback::Price { guess, versus }
    }
}

/// The prices that the feedback so far still allows, both ends included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PriceRange {
    /// The lowest possible price.
    pub low: u32,
    /// The highest possible price.
    pub high: u32,
}

impl PriceRange {
    /// Every price of a game, before any feedback.
    pub fn all(upto: u32) -> Self {
        Self { low: 1, high: upto }
    }

    /// How many prices the range holds.
    pub fn size(self) -> u32 {
        self.high - self.low + 1
    }

    /// Whether a price is still possible.
    pub fn contains(self, price: u32) -> bool {
        (self.low..=self.high).contains(&price)
    }

    /// A number as a price, if it is in the range.
    pub fn price_of(self, number: i64) -> Option<u32> {
        let price = u32::try_from(number).ok()?;
        self.contains(price).then_some(price)
    }

    /// The guess that splits the range most evenly.
    pub fn middle(self) -> u32 {
        self.low.midpoint(self.high)
    }

    /// What is left after some feedback.
    pub fn after(mut self, feedback: &Feedback) -> Self {
        let Feedback::Price { guess, versus } = *feedback else {
            return self;
        };
        match versus {
            Ordering::Greater => self.high = self.high.min(guess - 1),
            Ordering::Less => self.low = self.low.max(guess + 1),
            Ordering::Equal => (self.low, self.high) = (guess, guess),
        }
        self
    }
}
