//! Showing matches as their clock runs, with no permission: only through the tokens of their
//! players' presses. Those tokens are stored with their match, so any process can carry it on.

mod announcer;
mod follower;
mod tokens;

pub use announcer::Announcer;
pub use announcer::InteractionSource;
