//! What happens in a quiz, and in which order. Every refusal comes before the first write.

pub mod hosting;
pub mod playing;
pub mod reporting;
