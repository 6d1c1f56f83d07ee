//! The life cycle of every game. [`apply`] takes an intent to a table, for a member or for the
//! clock, stores what comes of it, and returns that as events. It knows nothing of requests or
//! messages.
