//! Games, their moves and their results.
//!
//! A guess reads a bounded amount, because every other game waits for it. A team has 1,000 tries at most.
//! A race is loaded as one racer's moves and a summary of the field, which is read whole only to score it.

pub mod drafts;
pub mod erasure;
pub mod export;
pub mod game_row;
pub mod games;
pub mod puzzle_columns;
pub mod results;
pub mod table;
