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
    PRIVACY,
];

const PRIVACY: Feature = Feature {
    export_member: Some(|db, account| Box::pin(crate::store::erasure::export_member(db, account))),
    tidy: Some(|db, world| Box::pin(crate::store::erasure::tidy(db, world))),
    ..Feature::NONE
};
