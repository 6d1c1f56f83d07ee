//! `/match`, its buttons and forms, and the turns of its clock.

pub mod hosting;
pub mod lobby;
pub mod round;
pub mod turn;
