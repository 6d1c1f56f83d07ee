//! A **theme** is what a word or a lot is drawn from, and a **pack** is a theme that a server
//! wrote. Either is read into a **deck** of **cards**.
//!
//! To add a theme, add its variant to `BuiltInTheme`, its rows to the repository's `themes/` or
//! `lots/`, and its `theme-name-` to each file of `locales/`. Its names then hide any pack that is
//! called the same.

pub mod deck;
pub mod list;
pub mod pack;
pub mod recent;
pub mod source;
pub mod theme;
