//! Words: reading them, the lists that hold them, and the anagram.

pub mod anagram;
pub mod masking;
pub mod phrase;
pub mod vocabulary;
pub mod word;
pub mod word_lists;
