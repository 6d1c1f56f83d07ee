//! Settings and exclusions, as moderators use them.

mod moderators;
