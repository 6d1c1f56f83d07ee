//! A match's public pages, and what each player is told in private.

pub mod own;
pub mod pages;
pub mod round;
pub mod standings;
