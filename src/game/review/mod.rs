//! The coach: how well a finished game was reasoned.

mod advice;
pub(super) mod arrangements;
mod coach;
mod field;
mod price;
mod slip;
mod subject;
mod word;

pub use advice::Advice;
pub use coach::{Coach, Review};
pub use field::{RACERS_REVIEWED, RacerReview, Reasoning};
pub use price::{PriceReview, PriceStep};
pub use slip::Slip;
pub use word::{WordReview, WordStep};
