//! What a server's pack is called.

use super::label::one_line;

/// A pack's name, as it was typed. There may be no such pack.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PackName(String);

impl PackName {
    /// Some text as a name.
    pub fn new(typed: &str) -> Self {
        Self(one_line(typed))
    }

    /// The name, which is a member's text.
    pub fn as_str(&self) -> &str {
        &self.0
    }
}
