//! Prices in words: what is known of one, how a guess compares with it, and what it was.

use std::cmp::Ordering;

use super::{escape, localizer::Localizer};
use crate::{
    game::{
        Answer, Game, PriceRange, Puzzle, Team,
        prices::{
            currency::Currency,
            lot::{MOST_PRICE, RealLot},
            money::{CENTS, Money},
        },
    },
    lots,
    text::{decimal, tr},
};

/// What a team knows of a game's price. `None` for a word, and for a real lot before any guess.
pub fn known(localizer: Localizer, game: &Game, team: Team) -> Option<String> {
    let upto = game.rules().puzzle.upto()?;
    range(localizer, game, game.range(upto, team))
}

/// The prices of a game that are still possible, in words.
pub fn range(localizer: Localizer, game: &Game, range: PriceRange) -> Option<String> {
    if let Puzzle::RealLot(_) = game.rules().puzzle {
        bounds(localizer, range)
    } else if range.size() == 1 {
        Some(tr!(localizer, "range-one", price = range.low))
    } else {
        Some(tr!(localizer, "range", low = range.low, high = range.high))
    }
}

/// The nearest guesses on each side. A million would be no help as a bound, and would mislead.
fn bounds(localizer: Localizer, range: PriceRange) -> Option<String> {
    let too_low = (range.low > 1).then(|| range.low - 1);
    let too_high = (range.high < MOST_PRICE).then(|| range.high + 1);
    Some(match (too_low, too_high) {
        (Some(low), Some(high)) => tr!(localizer, "range", low, high),
        (Some(low), None) => tr!(localizer, "range-above", low),
        (None, Some(high)) => tr!(localizer, "range-below", high),
        (None, None) => return None,
    })
}

/// A guess and how it compares with the secret price.
pub fn feedback(localizer: Localizer, guess: u32, versus: Ordering) -> String {
    let verdict = comparison(localizer, versus);
    format!("**{}** {verdict}", localizer.language.number(guess))
}

/// How a guess compares with the secret price, in words.
pub fn comparison(localizer: Localizer, versus: Ordering) -> String {
    match versus {
        Ordering::Greater => tr!(localizer, "too-high"),
        Ordering::Less => tr!(localizer, "too-low"),
        Ordering::Equal => tr!(localizer, "right-price"),
    }
}

/// An exact price, as the reader's language writes its currency.
pub fn money(localizer: Localizer, money: Money) -> String {
    let decimals = if money.cents.is_multiple_of(CENTS) {
        0
    } else {
        2
    };
    let amount = decimal(money.cents as f64 / CENTS as f64, decimals);
    match money.currency {
        Some(currency) => tr!(localizer, "money", amount, currency),
        None => localizer.language.number(amount),
    }
}

/// Tells whoever has typed a secret price how it was read. It is under a spoiler, and a word is not
/// repeated at all, since their screen may be watched.
#[expect(
    clippy::disallowed_methods,
    reason = "the message is private, and for the price's own author"
)]
pub fn as_read(localizer: Localizer, puzzle: &Puzzle) -> Option<String> {
    match *puzzle.answer().expose() {
        Answer::Price(price) => Some(tr!(
            localizer,
            "price-as-read",
            price = money(localizer, price)
        )),
        Answer::Word(_) => None,
    }
}

/// Why a price in another currency than its lot's is refused.
pub fn other_currency(localizer: Localizer, expected: Currency) -> String {
    let in_currency = tr!(localizer, "in-currency", currency = expected);
    tr!(localizer, "price-other-currency", in_currency)
}

/// A real lot's name, for where there is no markdown.
pub fn item(localizer: Localizer, lot: &RealLot) -> String {
    match lots::name_in(localizer.lexicon(), lot) {
        "" => tr!(localizer, "erased-item"),
        // Only the catalogue's lots have an origin, and nobody but us has written those.
        item if lot.origin.is_some() => item.to_owned(),
        item => localizer.note(lot.audience, item),
    }
}

/// A real lot in one line: `The first iPod, at launch · 🇺🇸 2001 · in dollars`.
pub fn lot(localizer: Localizer, lot: &RealLot) -> String {
    let mut parts = vec![escape::text(&item(localizer, lot))];
    parts.extend(setting(localizer, lot));
    parts.join(" · ")
}

/// What is known of where, when and in what a real lot was paid for.
pub fn setting(localizer: Localizer, lot: &RealLot) -> Vec<String> {
    let mut parts = Vec::new();
    if let Some(origin) = &lot.origin {
        parts.push(format!("{}\u{A0}{}", flag(&origin.country), origin.year));
    }
    if let Some(currency) = lot.currency {
        parts.push(tr!(localizer, "in-currency", currency));
    }
    parts
}

/// A flag is its country's code, written in Unicode's regional indicators.
fn flag(country: &str) -> String {
    let indicator = |capital| ('A'..='Z').zip('🇦'..='🇿').find(|(it, _)| *it == capital);
    country
        .chars()
        .filter_map(indicator)
        .map(|(_, it)| it)
        .collect()
}
