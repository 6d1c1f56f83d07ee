//! A **theme** is what a word or a lot is drawn from, and a **pack** is a theme that a server
//! wrote. Either is read into a **deck** of **cards**.
//!
//! To add a theme, add its variant to `BuiltInTheme`, its rows to `lots/lots.tsv` or to each language's
//! `themes.tsv`, and its `theme-name-` to each `menus.ftl`. Its code then hides any pack that is called
//! the same, but its other names do not.

pub mod deck;
pub mod list;
pub mod pack;
pub mod recent;
pub mod source;
pub mod theme;
