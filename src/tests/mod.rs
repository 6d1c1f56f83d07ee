//! What the features' tests stand on, and the tests that cross them all. Each is a conversation with the
//! whole application, on a real database, with a clock moved by hand and a seed.

pub mod actor;
pub mod answer;
pub mod arbitrary;
pub mod conversation;
pub mod decency;
pub mod evening;
pub mod neighbours;
pub mod promises;
pub mod stage;
pub mod structure;
pub mod transcript;
pub mod written_answers;
