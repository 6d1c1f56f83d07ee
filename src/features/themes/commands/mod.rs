//! `/manage pack`, and the suggestions for an option that names a theme.

pub mod pack;
pub mod suggestions;
mod upload;
