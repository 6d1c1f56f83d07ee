//! What finished games add up to: the `worth` of one game to its players, one player's `totals`,
//! and the `leaderboard` that ranks them.

pub mod leaderboard;
pub mod totals;
pub mod worth;

pub use leaderboard::{RATED_WINS, Standing, by_tries, by_wins, charge_abandoned};
pub use totals::Tally;
