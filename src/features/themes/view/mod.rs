//! What themes are called, and what moderators are told about packs.

pub mod editing;
mod question;
pub mod report;
pub mod theme;
