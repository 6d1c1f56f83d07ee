//! What a server's pack is called, and how many it may have.

use crate::game::label::{comparable, one_line};

/// The most packs in a server, which is as many as Discord can suggest at once.
pub const MOST_PACKS: usize = 25;

/// Why a pack cannot be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PackFoul {
    /// Its name is blank or too long.
    BadName,
    /// Its name is that of a built-in theme.
    NameTaken,
    /// It has no text.
    Empty,
    /// The server has [`MOST_PACKS`] already.
    TooMany,
}

/// A pack's name, as it was typed. There may be no such pack.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PackName(String);

impl PackName {
    /// The longest name, in UTF-16 units. It has to fit in the id of a form.
    pub const LENGTH: usize = 40;

    /// Some text as a name.
    pub fn new(typed: &str) -> Self {
        Self(one_line(typed))
    }

    /// The name, which is a member's text.
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Whether two names are the same, but for case and accents.
    pub fn matches(&self, other: &Self) -> bool {
        comparable(&self.0) == comparable(&other.0)
    }

    /// Checks that a server with so many packs may have a new one of this name.
    pub fn check_new(&self, pack_count: usize) -> Result<(), PackFoul> {
        let is_blank = comparable(&self.0).is_empty();
        if is_blank || self.0.encode_utf16().count() > Self::LENGTH {
            return Err(PackFoul::BadName);
        }
        if pack_count >= MOST_PACKS {
            return Err(PackFoul::TooMany);
        }
        Ok(())
    }
}
