//! The post that tells a channel of each day's puzzle.

pub mod due;
pub mod manage;
