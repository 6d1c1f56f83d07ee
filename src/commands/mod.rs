//! The handlers. Each returns its response and sends nothing, so Discord, the console and the tests
//! share them.

mod confirm;
pub mod duties;
pub mod games;
pub mod handle;
pub mod table;
#[cfg(test)]
pub mod tests;

pub use handle::{Handled, handle, request_name};
pub use table::specs;
