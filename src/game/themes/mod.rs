//! What words and lots are drawn from: built-in themes, and servers' packs.

pub mod deck;
pub mod pack;
pub mod pack_table;
pub mod theme;
