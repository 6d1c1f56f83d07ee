//! The list of features.

use crate::handler::Feature;

/// Every feature that has a duty.
pub static ALL: &[Feature] = &[
    crate::features::standings::FEATURE,
    crate::features::play::FEATURE,
    crate::features::daily::FEATURE,
    crate::features::matches::FEATURE,
    crate::features::themes::FEATURE,
    crate::features::typing::FEATURE,
    crate::features::privacy::FEATURE,
];
