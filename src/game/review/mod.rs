//! The coach: how well a finished game was reasoned.

mod advice;
pub(super) mod arrangements;
mod coach;
mod price;
mod word;

pub use advice::Advice;
pub use coach::{Coach, RACERS_REVIEWED, RacerReview, Reasoning, Review};
pub use price::{PriceReview, PriceStep};
pub use word::{Slip, WordReview, WordStep};
