//! Reading numbers as people type them.

use super::word::is_invisible;

/// Longer names come first, so that `euros` is not read as `euro` and a stray letter.
const CURRENCIES: [&str; 9] = [
    "euros", "euro", "eur", "dollars", "dollar", "€", "$", "£", "chf",
];
/// What may stand between groups of thousands, besides a space.
const GROUP_SEPARATORS: &str = ",.'’_";

/// Why some text is not a price.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NumberError {
    /// It is not one number.
    NotANumber,
    /// It has cents, and prices are whole.
    Fraction,
}

/// Reads a whole number: `1 000`, `1,000`, `214 €`, `214,00`.
pub fn read_number(text: &str) -> Result<i64, NumberError> {
    let visible = text.chars().filter(|c| !is_invisible(*c));
    let text: String = visible.flat_map(char::to_lowercase).collect();
    let (sign, unsigned) = split_sign(without_currency(text.trim()));
    let (whole, cents) = split_cents(unsigned);
    let digits = ungrouped(whole).ok_or(NumberError::NotANumber)?;
    if !is_digits(cents) {
        return Err(NumberError::NotANumber);
    }
    if cents.bytes().any(|digit| digit != b'0') {
        return Err(NumberError::Fraction);
    }
    // Only digits are left, so a failure is an overflow. That is a number, far out of range.
    Ok(sign * digits.parse().unwrap_or(i64::MAX))
}

fn without_currency(text: &str) -> &str {
    for currency in CURRENCIES {
        if let Some(bare) = text.strip_suffix(currency).or(text.strip_prefix(currency)) {
            return bare.trim();
        }
    }
    text
}

fn split_sign(text: &str) -> (i64, &str) {
    match text.strip_prefix(['-', '−']) {
        Some(rest) => (-1, rest),
        None => (1, text.strip_prefix('+').unwrap_or(text)),
    }
}

/// A comma or point before three digits groups thousands, since no price has three decimals.
fn split_cents(text: &str) -> (&str, &str) {
    match text.rsplit_once([',', '.']) {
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
