//! Themes and packs, as members and moderators use them.

pub mod lots;
pub mod packs;
pub mod suggestions;
pub mod themes;
