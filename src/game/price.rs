//! The price game's own rules: reading a number, feedback, and the range still possible.

use std::{cmp::Ordering, ops::RangeInclusive};

use rand::{Rng, RngExt};

use super::{Feedback, Secret, word::is_invisible};

/// The highest price when the starter does not choose.
pub const DEFAULT_UPTO: u32 = 1000;
/// The highest prices that a starter may choose.
pub const UPTO: RangeInclusive<u32> = 10..=1_000_000;
/// The limits on tries that a starter may choose.
pub const TRIES: RangeInclusive<u32> = 1..=100;

/// A price to find between 1 and `upto`.
#[derive(Clone, Debug)]
pub struct Lot {
    /// The price.
    pub secret: Secret<u32>,
    /// The highest price possible.
    pub upto: u32,
}

impl Lot {
    /// A price drawn uniformly.
    pub fn draw(upto: u32, rng: &mut impl Rng) -> Self {
        Self {
            secret: Secret(rng.random_range(1..=upto)),
            upto,
        }
    }

    /// A guess with its feedback.
    pub fn score(&self, guess: u32) -> Feedback {
        Feedback::Price {
            guess,
            versus: guess.cmp(&self.secret.0),
        }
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

    /// How many prices it holds.
    pub fn size(self) -> u32 {
        self.high - self.low + 1
    }

    /// Whether a price is still possible.
    pub fn contains(self, price: u32) -> bool {
        (self.low..=self.high).contains(&price)
    }

    /// The guess that splits it most evenly.
    pub fn middle(self) -> u32 {
        self.low.midpoint(self.high)
    }

    /// What is left after a play.
    pub fn after(self, play: &Feedback) -> Self {
        match *play {
            Feedback::Price {
                guess,
                versus: Ordering::Greater,
            } => Self {
                high: self.high.min(guess - 1),
                ..self
            },
            Feedback::Price {
                guess,
                versus: Ordering::Less,
            } => Self {
                low: self.low.max(guess + 1),
                ..self
            },
            Feedback::Price {
                guess,
                versus: Ordering::Equal,
            } => Self {
                low: guess,
                high: guess,
            },
            Feedback::Word { .. } | Feedback::Hint { .. } => self,
        }
    }
}

/// A number as a price, if it is between 1 and `upto`.
pub fn within(upto: u32, number: i64) -> Option<u32> {
    u32::try_from(number)
        .ok()
        .filter(|&price| PriceRange::all(upto).contains(price))
}

/// The best possible chance of winning, when `tries` are too few to be sure.
///
/// Each try tells three cases apart, one of them a win, so `n` tries reach `2^n - 1` prices.
pub fn best_odds(upto: u32, tries: u32) -> Option<f64> {
    let reachable = 2u32.checked_pow(tries)? - 1;
    (reachable < upto).then(|| f64::from(reachable) / f64::from(upto))
}

/// Why some text is not a price.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NumberError {
    /// It is not one number.
    NotANumber,
    /// It has cents, and prices are whole.
    Fraction,
}

/// Reads a whole number as people type it: `1 000`, `1,000`, `214 €`, `214,00`.
///
/// A comma or point before exactly three digits groups thousands, since no price has three
/// decimals.
pub fn read_number(text: &str) -> Result<i64, NumberError> {
    const CURRENCIES: [&str; 9] = [
        "euros", "euro", "eur", "dollars", "dollar", "€", "$", "£", "chf",
    ];
    let text: String = text
        .chars()
        .filter(|c| !is_invisible(*c))
        .flat_map(char::to_lowercase)
        .collect();
    let text = text.trim();
    let bare = CURRENCIES
        .iter()
        .find_map(|unit| text.strip_suffix(unit).or_else(|| text.strip_prefix(unit)));
    let text = bare.unwrap_or(text).trim();
    let (sign, text) = match text.strip_prefix(['-', '−']) {
        Some(rest) => (-1, rest),
        None => (1, text.strip_prefix('+').unwrap_or(text)),
    };
    let (whole, cents) = match text.rsplit_once([',', '.']) {
        Some((whole, cents)) if cents.len() < 3 || whole == "0" => (whole, cents),
        _ => (text, ""),
    };

    let groups: Vec<&str> = whole
        .split(|c: char| c.is_whitespace() || ",.'’_".contains(c))
        .collect();
    let is_digits = |group: &str| group.bytes().all(|byte| byte.is_ascii_digit());
    let is_grouped =
        groups.len() == 1 || (groups[0].len() <= 3 && groups[1..].iter().all(|g| g.len() == 3));
    if groups[0].is_empty()
        || !is_grouped
        || !groups.iter().all(|group| is_digits(group))
        || !is_digits(cents)
    {
        return Err(NumberError::NotANumber);
    }
    if cents.bytes().any(|digit| digit != b'0') {
        return Err(NumberError::Fraction);
    }
    // Only digits are left, so a failure is an overflow: a number, far out of range.
    Ok(sign * groups.concat().parse().unwrap_or(i64::MAX))
}
