//! What words and lots are drawn from: built-in themes, and servers' packs.

pub mod catalogue;
pub mod deck;
pub mod pack;
pub mod pack_cells;
pub mod pack_header;
pub mod pack_line;
pub mod pack_name;
pub mod theme;
pub mod theme_word;
