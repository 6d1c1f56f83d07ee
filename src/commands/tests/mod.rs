//! Conversations with the whole application, on a real database, with a clock moved by hand and a
//! seed.

// What the tests stand on.
