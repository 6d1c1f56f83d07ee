//! Translations, plurals and numbers.
//!
//! To add a language:
//!
//! 1. Copy `locales/en.ftl` to its code, such as `de.ftl`, and translate it. The build finds it.
//! 2. Set its `discord-locales` to Discord's codes for that language.
//! 3. Add the code to `/manage settings` in `docs/commands.md`, and accept the snapshot of the
//!    registered commands.
//!
//! Tests fail until no message is missing and the last two steps are done. Its players get English
//! words until it has a variant in `Lexicon`, a dictionary, a pool, themes and a list of slurs in
//! `words::EMBEDDED`, and a case in each `$lexicon` message. A script other than Latin also needs
//! the chart font extended.

mod language;
#[cfg(test)]
mod tests;

pub use fluent_bundle::FluentArgs as Args;
pub(crate) use language::tr;
pub use language::{Language, decimal, percent};
