//! A server's own words and lots, read from the text that a moderator typed or pasted.

mod cells;
mod contents;
mod entry;
mod header;
pub(super) mod name;

pub use contents::{Pack, Reading, Skipped};
pub use entry::{Flaw, NOTE_LENGTH};
pub use name::{MOST_PACKS, PackFoul, PackName};
