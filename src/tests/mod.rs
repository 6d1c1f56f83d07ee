//! What the features' tests stand on, and the tests that cross them all. Each is a conversation with the
//! whole application, on a real database, with a clock moved by hand and a seed.

pub mod actor;
pub mod answer;
mod arbitrary;
mod batches;
pub mod conversation;
mod decency;
pub mod evening;
mod languages;
mod neighbours;
mod pictures;
mod promises;
pub mod stage;
mod structure;
pub mod transcript;
mod written_answers;
