//! Numbers as each language writes them. Fluent chooses plurals but leaves the digits to us.

use fluent_bundle::types::{FluentNumber, FluentNumberOptions};

/// A number to be shown with exactly this many decimals.
pub fn decimal(value: f64, digits: usize) -> FluentNumber {
    let scale = 10f64.powi(digits as i32);
    // The value is rounded here so that the plural agrees with what is shown. Adding zero turns -0
    // into 0.
    let rounded = (value * scale).round() / scale + 0.0;
    let options = FluentNumberOptions {
        minimum_fraction_digits: Some(digits),
        ..Default::default()
    };
    FluentNumber::new(rounded, options)
}

/// A share as a percentage, with one decimal, or as many as keep it from passing for 0 or 100.
pub fn percent(share: f64) -> FluentNumber {
    let exact = share * 100.0;
    for digits in 1..=4 {
        let shown = decimal(exact, digits).value;
        if shown != 0.0 && shown != 100.0 {
            return shown.into();
        }
    }
    exact.round().into()
}

/// Rewrites a plain number such as `-1234.5` with a language's separators.
pub fn localise(plain: &str, group_separator: &str, decimal_separator: &str) -> String {
    let (whole, decimals) = plain.split_once('.').unwrap_or((plain, ""));
    let digits = whole.trim_start_matches('-');
    let sign = &whole[..whole.len() - digits.len()];
    let mut text = sign.to_owned();
    for (index, digit) in digits.char_indices() {
        if index > 0 && (digits.len() - index) % 3 == 0 {
            text += group_separator;
        }
        text.push(digit);
    }
    if !decimals.is_empty() {
        text += decimal_separator;
        text += decimals;
    }
    text
}
