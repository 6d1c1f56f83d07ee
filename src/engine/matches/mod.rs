//! The life cycle of a match. Members act through [`open`] and [`apply`], and the clock through
//! [`advance`], which alone opens rounds.

pub mod answers;
pub mod apply;
pub mod clock;
pub mod draw;
pub mod ending;
pub mod exclusion;
pub mod intent;
pub mod lobby;
pub mod page;
