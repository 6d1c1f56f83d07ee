//! Words: reading them, the lists that hold them, and the anagram.

pub mod anagram;
pub mod entry;
mod identify;
pub mod lists;
pub mod masking;
mod own_letters;
pub mod revealed;
pub mod spelled;
pub mod spelling;
pub mod word;
