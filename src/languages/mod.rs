//! The bot's languages. Each is a folder of `languages/` and an entry in `table.rs`, and
//! `languages/README.md` says how to add one.

mod alphabet;
mod audience;
mod keywords;
mod table;

pub use alphabet::{Alphabet, OwnLetter, capital};
pub use audience::Audience;
pub use keywords::Keywords;
pub use table::Lexicon;
