//! Translations, plurals and numbers.

mod language;
#[cfg(test)]
mod tests;

pub use fluent_bundle::FluentArgs as Args;
pub(crate) use language::tr;
pub use language::{Language, decimal, percent};
