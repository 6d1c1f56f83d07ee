//! From a request to the feature that handles it. This is the one place that knows them all.

mod confirm;
mod games;
mod handle;
mod help;
pub mod posts;
pub mod refusal;
mod table;

pub use handle::{Handled, handle, request_name};
pub use table::specs;
