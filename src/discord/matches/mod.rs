//! Showing matches as their clock runs, with no permission: only through the tokens of their
//! players' presses. Those tokens are stored with their match until they expire.

mod announcer;
mod follower;
mod tokens;

pub use announcer::Announcer;
pub use announcer::InteractionSource;
