//! A folder for each feature, with its `commands`, `engine`, `store`, `view` and `tests` as needed.
//!
//! A feature may use another, but never one that leads back to it.

pub mod champion;
pub mod coach;
pub mod daily;
pub mod matches;
pub mod moderation;
pub mod night;
pub mod play;
pub mod privacy;
pub mod quiz;
pub mod schedule;
pub mod standings;
pub mod themes;
pub mod typing;

use crate::handler::Feature;

/// Every feature that has a part in exports, erasures, exclusions or chores. A server's export has their
/// sheets in this order.
pub static ALL: &[Feature] = &[
    standings::FEATURE,
    play::FEATURE,
    daily::FEATURE,
    matches::FEATURE,
    quiz::FEATURE,
    schedule::FEATURE,
    night::FEATURE,
    champion::FEATURE,
    themes::FEATURE,
    typing::FEATURE,
    privacy::FEATURE,
];
