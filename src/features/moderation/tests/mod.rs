//! Settings and exclusions, as moderators use them.

pub mod moderators;
