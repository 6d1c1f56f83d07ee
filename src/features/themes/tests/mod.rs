//! Themes and packs, as members and moderators use them.

mod lots;
mod packs;
mod suggestions;
mod themes;
