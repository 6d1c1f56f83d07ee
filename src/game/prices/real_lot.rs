//! A real thing with its real price, which a guess need only come close to.

use std::cmp::Ordering;

use super::{
    money::{CENTS, Currency, Money},
    number::{
        is_in_another_currency, may_have_three_decimals, names_price, names_typed_price,
        read_typed_money,
    },
};
use crate::game::{
    foul::SetupFoul, play::feedback::Feedback, secret::Secret, words::word_lists::Lexicon,
};

/// Tries when the starter does not choose.
pub const DEFAULT_TRIES: u32 = 6;
/// How far from the price a winning guess may be, in percent.
pub const TOLERANCE: u64 = 5;
/// The lowest price that a game of whole guesses draws. Below it, none might be close enough.
pub const LEAST_PRICE: u32 = 20;
/// The highest guess, and the highest price.
pub const MOST_PRICE: u32 = 1_000_000;

/// A thing whose price is to be found.
#[derive(Clone, Debug)]
pub struct RealLot {
    /// Its name. That of a built-in lot is in English.
    pub item: String,
    /// Its name in French, if it has two.
    pub french_item: Option<String>,
    /// Where and when it had this price, if that is known.
    pub origin: Option<Origin>,
    /// What the price is in, if that is known.
    pub currency: Option<Currency>,
    /// The price, in hundredths of its unit.
    pub cents: Secret<u64>,
}

/// Where and when a price was paid.
#[derive(Clone, Debug)]
pub struct Origin {
    /// The country's ISO code, in two capitals.
    pub country: String,
    /// The year.
    pub year: u16,
}

impl RealLot {
    /// Reads a lot that a member brings.
    pub fn read(typed_price: &str, item: Option<String>) -> Result<Self, SetupFoul> {
        if may_have_three_decimals(typed_price) {
            return Err(SetupFoul::ThousandsOrDecimals);
        }
        let price = read_typed_money(typed_price).ok_or(SetupFoul::BadExactPrice)?;
        let lot = Self::typed(item.ok_or(SetupFoul::NoItem)?, price)?;
        if names_typed_price(&lot.item, price.cents) {
            return Err(SetupFoul::ItemTellsPrice);
        }
        Ok(lot)
    }

    /// Fails with the lot's currency if a typed price names another.
    pub(in super::super) fn check_currency(&self, typed: &str) -> Result<(), Currency> {
        match self.currency {
            Some(currency) if is_in_another_currency(typed, currency) => Err(currency),
            _ => Ok(()),
        }
    }

    /// A lot that someone has typed. Its price must be in range, and not in its item's name.
    pub fn typed(item: String, price: Money) -> Result<Self, SetupFoul> {
        if !(1..=Money::whole(MOST_PRICE).cents).contains(&price.cents) {
            return Err(SetupFoul::BadExactPrice);
        }
        if names_price(&item, price.cents) {
            return Err(SetupFoul::ItemTellsPrice);
        }
        Ok(Self {
            item,
            french_item: None,
            origin: None,
            currency: price.currency,
            cents: Secret::new(price.cents),
        })
    }

    /// Its name for those who read a language.
    pub fn item_in(&self, lexicon: Lexicon) -> &str {
        match lexicon {
            Lexicon::French => self.french_item.as_ref().unwrap_or(&self.item),
            Lexicon::English => &self.item,
        }
    }

    #[expect(
        clippy::disallowed_methods,
        reason = "the rules compare guesses with the price"
    )]
    pub(in super::super) fn price(&self) -> Money {
        Money {
            cents: *self.cents.expose(),
            currency: self.currency,
        }
    }

    /// A guess with its feedback. One that is within the tolerance is as good as equal.
    pub(in super::super) fn score(&self, guess: u32) -> Feedback {
        let price = self.price().cents;
        let guessed = u64::from(guess) * CENTS;
        let versus = if guessed.abs_diff(price) * 100 <= price * TOLERANCE {
            Ordering::Equal
        } else {
            guessed.cmp(&price)
        };
        Feedback::Price { guess, versus }
    }
}
