//! What finished games add up to.

pub mod cap;
pub mod leaderboard;
pub mod ranking;
pub mod record;
pub mod scores;
pub mod totals;

pub use totals::{RATED_WINS, Standing, Tally, by_tries, by_wins, charge_abandoned};
