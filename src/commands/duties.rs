//! The list of features.

use crate::handler::Feature;

/// Every feature that has a duty.
pub static ALL: &[Feature] = &[
    STANDINGS,
    crate::features::play::FEATURE,
    crate::features::daily::FEATURE,
    MATCHES,
    crate::features::themes::FEATURE,
    TYPING,
    PRIVACY,
];

const STANDINGS: Feature = Feature {
    export_server: Some(|db, export| {
        Box::pin(crate::store::standings_export::export_server(db, export))
    }),
    ..Feature::NONE
};

const MATCHES: Feature = Feature {
    export_member: Some(|db, account| {
        Box::pin(crate::store::matches::export::export_member(db, account))
    }),
    export_server: Some(|db, export| {
        Box::pin(crate::store::matches::export::export_server(db, export))
    }),
    erase_member: Some(|db, player, day| {
        Box::pin(crate::store::matches::erasure::erase_member(
            db, player, day,
        ))
    }),
    sweep: Some(|db| Box::pin(crate::store::matches::erasure::sweep(db))),
    exclude_member: Some(|db, exclusion| {
        Box::pin(crate::engine::matches::exclusion::exclude_member(
            db, exclusion,
        ))
    }),
    tidy: Some(|db, world| Box::pin(crate::engine::matches::clock::tidy(db, world))),
    ..Feature::NONE
};

const TYPING: Feature = Feature {
    erase_server: Some(|db, place, day| {
        Box::pin(crate::store::chat_channels::erase_server(db, place, day))
    }),
    tidy: Some(|db, world| Box::pin(crate::store::chat_channels::tidy(db, world))),
    ..Feature::NONE
};

const PRIVACY: Feature = Feature {
    export_member: Some(|db, account| Box::pin(crate::store::erasure::export_member(db, account))),
    tidy: Some(|db, world| Box::pin(crate::store::erasure::tidy(db, world))),
    ..Feature::NONE
};
