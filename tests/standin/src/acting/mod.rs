//! Acting as Discord's users. What no real client would send panics, since that is a mistake in the
//! test.

mod answer;
mod command;
mod form;
mod interaction;
mod payload;
mod said;
mod user;

pub use answer::Answer;
pub use form::{Field, Form};
pub use interaction::{Interaction, Pending};
pub use said::Said;
pub use user::{Place, User};
