//! The wording, escaping, lists and charts that the features' views share. Nothing here reads a clock
//! or a database.

pub mod chart;
pub mod confirmation;
pub mod escape;
mod localizer;
pub mod markdown;
pub mod pages;
pub mod price;
pub mod ranked;
pub mod sheet;

pub use localizer::{Localizer, Reader};
