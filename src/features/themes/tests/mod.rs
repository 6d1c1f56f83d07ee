//! Themes and packs, as members and moderators use them.

pub mod lists;
mod lots;
pub mod packs;
mod suggestions;
mod themes;
