//! Numbers as each language writes them. Fluent chooses plurals but leaves the digits to us.

use std::convert::Infallible;

use fluent_bundle::{
    FluentValue,
    memoizer::MemoizerKind,
    types::{FluentNumber, FluentNumberOptions},
};
use intl_memoizer::Memoizable;
use unic_langid::LanguageIdentifier;

use super::{Language, tr};

/// A number to be shown with exactly this many decimals.
pub fn decimal(value: f64, digits: usize) -> FluentNumber {
    let scale = 10f64.powi(digits as i32);
    let options = FluentNumberOptions {
        minimum_fraction_digits: Some(digits),
        ..Default::default()
    };
    // Rounded here so that the plural agrees with what is shown. Adding zero turns -0 into 0.
    FluentNumber::new((value * scale).round() / scale + 0.0, options)
}

/// A share as a percentage, with one decimal, or as many as keep it from passing for 0 or 100.
pub fn percent(share: f64) -> FluentNumber {
    let value = share * 100.0;
    let is_honest = |digits: &usize| ![0.0, 100.0].contains(&decimal(value, *digits).value);
    let shown = (1..=4)
        .find(is_honest)
        .map_or(value.round(), |digits| decimal(value, digits).value);
    shown.into()
}

/// The memoizer is the only way that a Fluent formatter can learn its language.
struct BundleLanguage(Language);

impl Memoizable for BundleLanguage {
    type Args = ();
    type Error = Infallible;

    fn construct(language: LanguageIdentifier, (): ()) -> Result<Self, Infallible> {
        Ok(Self(Language::of(&language.to_string())))
    }
}

pub(super) fn format<M: MemoizerKind>(value: &FluentValue, memoizer: &M) -> Option<String> {
    let FluentValue::Number(number) = value else {
        return None;
    };
    let plain = number.as_string();
    let (whole, decimals) = plain.split_once('.').unwrap_or((&plain, ""));
    let digits = whole.trim_start_matches('-');
    if digits.len() <= 3 && decimals.is_empty() {
        return Some(whole.to_owned());
    }
    let Ok(language) = memoizer.with_try_get_threadsafe((), |BundleLanguage(language)| *language);
    let mut text = whole[..whole.len() - digits.len()].to_owned();
    for (index, digit) in digits.char_indices() {
        if index > 0 && (digits.len() - index) % 3 == 0 {
            text += &tr!(language, "number-group");
        }
        text.push(digit);
    }
    if !decimals.is_empty() {
        text += &tr!(language, "number-decimal");
        text += decimals;
    }
    Some(text)
}
