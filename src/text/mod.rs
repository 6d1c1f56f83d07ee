//! Translations, plurals and numbers.

mod language;
mod numbers;
#[cfg(test)]
mod tests;

pub use fluent_bundle::FluentArgs as Args;
pub use language::Language;
pub(crate) use language::tr;
pub use numbers::{decimal, percent};
