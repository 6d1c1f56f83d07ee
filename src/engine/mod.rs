//! The life cycle of every game. [`apply`] takes an intent to a table, for a member or for the
//! clock, stores what comes of it, and returns that as events. It knows nothing of requests or
//! messages.

mod apply;
mod caller;
mod clock;
pub mod daily;
mod draw;
mod ending;
mod error;
mod event;
mod exclusion;
mod intent;
pub mod matches;
mod moves;
mod scoring;
mod series;
mod start;
mod table;
pub mod themes;
mod world;

pub use apply::apply;
pub use caller::Caller;
pub use clock::expire_overdue;
pub use error::EngineError;
pub use event::Event;
pub use exclusion::withhold_secrets;
pub use intent::{Actor, Intent, SecretChoice};
pub use series::{Series, SeriesKind};
pub use start::check_start;
pub use table::Table;
pub use world::{Randomness, World};
