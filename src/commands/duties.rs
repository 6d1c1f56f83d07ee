//! The duties of the features that have no folder of their own.

use crate::{
    engine::{
        daily, ending,
        matches::{clock, exclusion},
    },
    handler::Feature,
    store::{chores, erasure},
};

/// Every feature's duties.
pub static ALL: &[Feature] = &[
    Feature {
        tidy: Some(|db, world| Box::pin(chores::delete_expired(db, world.now, world.today()))),
        sweep: Some(|db| Box::pin(erasure::delete_some_games(db))),
        exclude_member: Some(|db, exclusion| Box::pin(ending::exclude_member(db, exclusion))),
        ..Feature::NONE
    },
    Feature {
        tidy: Some(|db, world| Box::pin(daily::tidy(db, world))),
        reserved_words: Some(|db, world| Box::pin(daily::reserved_words(db, world))),
        ..Feature::NONE
    },
    Feature {
        tidy: Some(|db, world| Box::pin(clock::end_expired(db, world))),
        exclude_member: Some(|db, exclusion| Box::pin(exclusion::exclude_member(db, exclusion))),
        ..Feature::NONE
    },
];
