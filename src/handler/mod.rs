//! What every handler takes and returns. A handler returns its response and never sends, which is why
//! Discord, the console and the tests can share it.

mod call;
mod caller;
mod chores;
mod context;
mod failure;
pub mod fair_share;
mod feature;
pub mod files;
pub mod options;
mod pictures;
mod roles;
mod typing_channels;

pub(crate) use call::log_moderation;
pub use call::{Call, check_guards};
pub use caller::Caller;
pub use context::{Context, Environment};
pub use failure::{Failure, HandlerResult};
pub use feature::{Exclusion, Feature, World};
pub use roles::RoleChoice;
pub use typing_channels::ChatAccess;
