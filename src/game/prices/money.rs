//! Prices, and reading them as people type them.

use unicode_properties::{GeneralCategory, UnicodeGeneralCategory};

use super::currency::{Currency, split_currency};
use crate::{game::typed_text::strip_decoration, languages::Keywords};

/// The cents in one euro, one dollar, and so on.
pub const CENTS: u64 = 100;
/// What may stand between groups of thousands, besides a space.
const GROUP_SEPARATORS: &str = ",.'’_";
/// What stands for no cents in `1.299,-`.
const DASHES: [char; 3] = ['-', '–', '—'];

/// The currency that a word stands for by itself, as `€` or `euros` does. `Mark` may be a person.
pub fn currency_named(word: &str) -> Option<Currency> {
    let is_doubtful =
        word.contains(char::is_lowercase) && Keywords::DoubtfulCurrencies.has(&word.to_lowercase());
    currency_after_a_number(word).filter(|_| !is_doubtful)
}

/// The currency that a word would give to a number before it.
pub fn currency_after_a_number(word: &str) -> Option<Currency> {
    read_money(&format!("100 {word}"))?.currency
}

/// An exact price.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Money {
    /// The amount, in hundredths of its unit.
    pub cents: u64,
    /// The currency, if the price named one.
    pub currency: Option<Currency>,
}

impl Money {
    /// A whole number of no currency.
    pub fn whole(units: u32) -> Self {
        Self {
            cents: u64::from(units) * CENTS,
            currency: None,
        }
    }
}

/// Why some text is not a price.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NumberError {
    /// The text is not a single number.
    NotANumber,
    /// The number has cents, and prices are whole.
    Fraction,
}

/// A number as it was typed.
struct Amount {
    sign: i64,
    units: i64,
    decimals: String,
    currency: Option<Currency>,
}

/// Reads a whole number that a member has typed: `1 000`, `1,000`, `214 €`, `214,00`, `2k`, `500?`.
pub fn read_number(text: &str) -> Result<i64, NumberError> {
    let amount = read_typed_amount(text).ok_or(NumberError::NotANumber)?;
    if amount.decimals.bytes().any(|digit| digit != b'0') {
        return Err(NumberError::Fraction);
    }
    Ok(amount.sign * amount.units)
}

/// Reads a typed price with cents as the nearest whole number, which is 1 at least.
pub fn read_rounded(text: &str) -> Option<i64> {
    let cents = read_typed_money(text)?.cents.max(CENTS);
    i64::try_from(cents.saturating_add(CENTS / 2) / CENTS).ok()
}

/// Reads a price in a list, which may have cents and a currency: `1,20 €`, `1€20`, `$1,299.99`.
pub fn read_money(text: &str) -> Option<Money> {
    // Most cells have no digit, and this spares them the search for a currency.
    if !text.contains(|c: char| c.is_ascii_digit()) {
        return None;
    }
    let (bare, currency) = split_currency(text, &[Keywords::Currencies]);
    let Some(currency) = currency else {
        return as_money(read_amount(&bare, None)?);
    };
    let money = as_money(read_multiplied(&bare, Some(currency))?)?;
    // `1 dm` is a length, and `COP 21` a summit. Nothing costs so few Colombian pesos.
    let is_doubtful = |word: &str| {
        let sign = word.to_lowercase();
        word != word.to_uppercase()
            && currency.signs().contains(&&*sign)
            && Keywords::DoubtfulCurrencies.has(&sign)
    };
    let is_a_clue = text.split(|c: char| !c.is_alphabetic()).any(is_doubtful)
        || (currency == Currency::Cop && money.cents < Money::whole(100).cents);
    (!is_a_clue).then_some(money)
}

/// Reads a price that a member has typed alone, which may be `4K`. In a list, that could be a clue.
pub fn read_typed_money(text: &str) -> Option<Money> {
    as_money(read_typed_amount(text)?)
}

/// Whether a typed price names a currency, and it is not this one.
pub fn is_in_another_currency(text: &str, expected: Currency) -> bool {
    let Some(typed) = read_typed_amount(text).and_then(|amount| amount.currency) else {
        return false;
    };
    let text = text.to_lowercase();
    // A plain `dollars` is any dollar, and a plain `F` any franc.
    match (typed, expected) {
        (Currency::Usd, Currency::Cad) => text.contains("us"),
        (Currency::Frf, Currency::Chf) => text.contains("frf"),
        _ => typed != expected && !typed.covers(expected) && !expected.covers(typed),
    }
}

/// Whether a price is written like `1,859 €` or `$3.499`. It may be in thousands, or have three
/// decimals as that of fuel does.
pub fn may_have_three_decimals(price: &str) -> bool {
    let compact = strip_decoration(price).replace(char::is_whitespace, "");
    let shape = compact.replace(|c: char| c.is_ascii_digit(), "9");
    ["9,999€", "$9.999", "£9.999", "R$9,999"].contains(&shape.as_str())
}

fn as_money(amount: Amount) -> Option<Money> {
    if amount.sign < 0 || amount.decimals.len() > 2 {
        return None;
    }
    let cents: u64 = format!("{:0<2}", amount.decimals).parse().ok()?;
    let units = amount.units.unsigned_abs();
    Some(Money {
        cents: units.saturating_mul(CENTS).saturating_add(cents),
        currency: amount.currency,
    })
}

/// Whether some text is meant as a price, even if [`read_money`] cannot read it: `5-10 €`,
/// `12 SEK`, `2 millions`. A clue with a number in it, such as `12 mois`, is not.
pub fn looks_like_money(text: &str) -> bool {
    if !text.contains(|c: char| c.is_ascii_digit()) {
        return false;
    }
    let words = text.split(|c: char| !c.is_alphabetic());
    let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
    let is_a_currency = |word: &&str| word.len() > 1 && currency_named(word).is_some();
    let is_a_sign = |c: char| c.general_category() == GeneralCategory::CurrencySymbol;
    // A whole sentence is a clue, even one about the Euro 2024.
    if words.len() <= 3 && (text.contains(is_a_sign) || words.iter().any(is_a_currency)) {
        return true;
    }
    match words[..] {
        [] => true,
        [unit] => {
            let is_a_code = (3..=4).contains(&unit.len()) && unit == unit.to_uppercase();
            is_a_code || Keywords::OtherUnits.has(&unit.to_lowercase())
        }
        _ => false,
    }
}

/// Whether a text holds a price, in one piece or in groups such as `1 000`.
pub fn names_price(text: &str, cents: u64) -> bool {
    const SEPARATORS: [char; 3] = [' ', ',', '.'];
    let is_the_price = |part: &str| {
        read_money(part.trim_matches(SEPARATORS)).is_some_and(|money| money.cents == cents)
    };
    let mut runs = text.split(|c: char| !c.is_ascii_digit() && !SEPARATORS.contains(&c));
    runs.any(|run| is_the_price(run) || run.split(' ').any(is_the_price))
}

/// Whether an item that was typed with its price gives it away, even as `2k` or `５００`.
pub fn names_typed_price(text: &str, cents: u64) -> bool {
    let is_the_price = |word| read_typed_money(word).is_some_and(|money| money.cents == cents);
    names_price(&strip_decoration(text), cents) || text.split_whitespace().any(is_the_price)
}

fn read_typed_amount(text: &str) -> Option<Amount> {
    let text = strip_decoration(text).to_lowercase();
    // In a list, `3 livres` may be books, so only a typed price has such names.
    let (bare, currency) =
        split_currency(&text, &[Keywords::Currencies, Keywords::TypedCurrencies]);
    // The number may be dressed apart from its currency, as in `**2000** €`.
    read_multiplied(&strip_decoration(&bare), currency)
}

/// Reads an amount that may be in thousands, as `2k` and `15 mil` are.
fn read_multiplied(bare: &str, currency: Option<Currency>) -> Option<Amount> {
    let Some(thousands) = Keywords::Thousand.strip_from_end(bare).map(str::trim_end) else {
        return read_amount(bare, currency);
    };
    let (whole, decimals) = thousands.split_once([',', '.']).unwrap_or((thousands, ""));
    if whole.is_empty() || decimals.len() > 3 || !is_digits(whole) || !is_digits(decimals) {
        return None;
    }
    read_amount(&format!("{whole}{decimals:0<3}"), currency)
}

fn read_amount(bare: &str, currency: Option<Currency>) -> Option<Amount> {
    let (sign, unsigned) = split_sign(bare);
    let (whole, decimals) = split_cents(unsigned);
    let digits = ungrouped(whole)?;
    is_digits(decimals).then(|| Amount {
        sign,
        // Only digits are left, so a failure is an overflow. That is a number, far out of range.
        units: digits.parse().unwrap_or(i64::MAX),
        decimals: decimals.to_owned(),
        currency,
    })
}

fn split_sign(text: &str) -> (i64, &str) {
    match text.strip_prefix(['-', '−']) {
        Some(rest) => (-1, rest),
        None => (1, text.strip_prefix('+').unwrap_or(text)),
    }
}

/// A comma or point before three digits groups thousands, since no price has three decimals.
fn split_cents(text: &str) -> (&str, &str) {
    // In Spain, an apostrophe may mark the cents. In Switzerland it marks the thousands.
    match text.rsplit_once([',', '.', '\'', '’']) {
        Some((whole, cents)) if cents.trim_start_matches(DASHES).is_empty() => (whole, ""),
        Some((whole, cents)) if cents.len() < 3 || whole == "0" => (whole, cents),
        _ => (text, ""),
    }
}

/// The digits of a number, if they are written in one piece or in groups of three.
fn ungrouped(whole: &str) -> Option<String> {
    let is_separator = |c: char| c.is_whitespace() || GROUP_SEPARATORS.contains(c);
    let groups: Vec<&str> = whole.split(is_separator).collect();
    let (first, rest) = groups.split_first()?;
    let is_in_threes = first.len() <= 3 && rest.iter().all(|group| group.len() == 3);
    let is_well_grouped = !first.is_empty() && (rest.is_empty() || is_in_threes);
    let digits = groups.concat();
    (is_well_grouped && is_digits(&digits)).then_some(digits)
}

fn is_digits(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_digit())
}
