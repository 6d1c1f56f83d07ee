//! Words: reading them, the lists that hold them, and the anagram.

pub mod anagram;
pub mod entry;
pub mod lists;
pub mod masking;
pub mod revealed;
pub mod spelling;
pub mod word;
