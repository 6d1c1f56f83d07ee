//! Which themes there are, and what a server's pack may be called.

use sha2::{Digest, Sha256};
use strum::{EnumString, IntoStaticStr, VariantArray};

use crate::game::{
    kind::Kind,
    typed_text::{comparable, one_line},
};

/// The most packs in a server.
pub const MOST_PACKS: usize = 100;

/// What the bot draws from, when it is not its common words or a bare number.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Theme {
    /// A theme that every server has.
    BuiltIn(BuiltInTheme),
    /// A theme that a server's moderators wrote.
    Pack(PackName),
}

impl Theme {
    /// The theme's name, which is the same in every language.
    pub fn as_str(&self) -> &str {
        match self {
            Self::BuiltIn(theme) => theme.into_str(),
            Self::Pack(name) => name.as_str(),
        }
    }

    /// Whether the theme's answers can be learnt, which makes its games practice.
    pub fn is_practice(&self) -> bool {
        match self {
            Self::BuiltIn(theme) => theme.kind() == Kind::Prix,
            Self::Pack(_) => true,
        }
    }
}

/// A theme that comes with the bot. Its name is what the lists, the options and the database hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase", const_into_str)]
pub enum BuiltInTheme {
    /// Animals' names.
    Animals,
    /// Food and drink.
    Food,
    /// Parts of the body.
    Body,
    /// Rooms, furniture and utensils.
    Home,
    /// Plants, landscapes and weather.
    Nature,
    /// Trades and professions.
    Jobs,
    /// Sports, their gear and their people.
    Sport,
    /// Countries' names.
    Countries,
    /// Cities' names.
    Cities,
    /// The whole catalogue of lots, which the themes below divide.
    Lots,
    /// Consoles and video games.
    Games,
    /// Computers, phones and gadgets.
    Tech,
    /// Toys and building sets.
    Toys,
    /// Cars and other vehicles.
    Wheels,
    /// Shoes, bags and watches.
    Style,
    /// Tickets and trips.
    Outings,
    /// What people buy every day.
    Everyday,
    /// Famous sales.
    Auctions,
}

impl BuiltInTheme {
    /// The kind of game that the theme is for.
    pub fn kind(self) -> Kind {
        use BuiltInTheme::*;
        match self {
            Animals | Food | Body | Home | Nature | Jobs | Sport | Countries | Cities => {
                Kind::Anagram
            }
            Lots | Games | Tech | Toys | Wheels | Style | Outings | Everyday | Auctions => {
                Kind::Prix
            }
        }
    }
}

/// Why nothing can be drawn from a theme.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ThemeFoul {
    /// There is no such theme here.
    Unknown,
    /// The theme has nothing for this kind of game.
    NothingFor(Kind),
    /// No word of the theme has the length that was asked for. Its words have `lengths`.
    NoSuchLength { asked: usize, lengths: Vec<usize> },
    /// All the theme's lots are too cheap to be found by whole guesses.
    OnlyCheapLots,
    /// A quiz, a match or a night is using the pack, and a game would give its answers away.
    InUse,
}

/// Why a pack cannot be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PackFoul {
    /// The name is blank or too long.
    BadName,
    /// A built-in theme has the same name.
    NameTaken,
    /// The pack has no text.
    Empty,
    /// The server has [`MOST_PACKS`] already.
    TooMany,
    /// The file is larger than a pack's may be, or has too many entries or lines.
    FileTooLarge,
    /// The file is a workbook, a document or an archive.
    FileNotText,
    /// The file's text is not in UTF-8 or UTF-16.
    FileUndecodable,
    /// The file could not be fetched.
    FileUnreachable,
    /// The pack has changed or gone since this button was shown.
    Changed,
}

/// Tells one text of a pack from another, so that a form or a button knows whether it is out of date.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PackVersion(pub u32);

impl PackVersion {
    /// The version of a text. A pack that does not exist has that of the empty text.
    pub fn of(text: &str) -> Self {
        let [a, b, c, d, ..]: [u8; 32] = Sha256::digest(text).into();
        Self(u32::from_be_bytes([a, b, c, d]))
    }
}

/// A pack's name, as it was typed. There may be no such pack.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PackName(String);

impl PackName {
    /// The longest name, in UTF-16 units. It has to fit in the id of a form.
    pub const LENGTH: usize = 40;

    /// Makes a name of what was typed, on one line.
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
