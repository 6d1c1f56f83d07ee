//! `/match`, its buttons and forms, and the turns of its clock.

pub mod buttons;
pub mod turn;
