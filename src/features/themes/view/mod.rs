//! What themes are called, and what moderators are told about packs.

pub mod pack;
pub mod theme;
