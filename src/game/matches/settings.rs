//! What the starter of a match chooses.

use std::ops::RangeInclusive;

use jiff::SignedDuration;
use strum::{EnumString, IntoStaticStr, VariantArray, VariantNames};

use crate::game::{
    kind::Kind,
    themes::{
        deck::Deck,
        theme::{Theme, ThemeFoul},
    },
};
use crate::languages::Lexicon;

/// The numbers of rounds that a starter may choose.
pub const ROUNDS: RangeInclusive<u32> = 1..=20;
/// Rounds when the starter does not choose.
pub const DEFAULT_ROUNDS: u32 = 6;
/// The lengths of a round that a starter may choose, in seconds.
pub const SECONDS: RangeInclusive<u32> = 15..=180;
/// The length of a round in seconds, when the starter does not choose.
pub const DEFAULT_SECONDS: u32 = 45;
/// The numbers of teams that a starter may choose.
pub const TEAM_COUNTS: RangeInclusive<u32> = 2..=4;

/// What the starter of a match chose.
#[derive(Clone, Debug)]
pub struct MatchSettings {
    /// The kinds of round.
    pub games: Games,
    /// How many rounds there are.
    pub rounds: u32,
    /// How long each one lasts at most.
    pub seconds: u32,
    /// What the bot draws from, or `None` for its common words and all its lots.
    pub theme: Option<Theme>,
    /// The language of the words.
    pub lexicon: Lexicon,
    /// How many teams there are, or `None` if everyone plays for themselves.
    pub team_count: Option<u32>,
}

impl MatchSettings {
    /// Its teams. There are none if everyone plays for themselves.
    pub fn teams(&self) -> &'static [MatchTeam] {
        let count = self.team_count.unwrap_or(0) as usize;
        MatchTeam::VARIANTS.get(..count).unwrap_or_default()
    }

    /// The same settings with a theme's deck: only the games that it has, and its own name.
    pub fn fitted_to(&self, deck: Deck) -> Result<Self, ThemeFoul> {
        Ok(Self {
            games: self.games.allowed_by(&deck)?,
            theme: Some(deck.theme),
            ..*self
        })
    }

    /// How long a round lasts at most.
    pub(super) fn round_length(&self) -> SignedDuration {
        SignedDuration::from_secs(self.seconds.into())
    }
}

/// A team in a match. Its name is what the database, the exports and the buttons hold.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    EnumString,
    IntoStaticStr,
    VariantArray,
    serde::Deserialize,
    serde::Serialize,
)]
#[strum(serialize_all = "lowercase", const_into_str)]
#[serde(rename_all = "lowercase")]
pub enum MatchTeam {
    /// The first team.
    Red,
    /// The second team.
    Blue,
    /// The third team.
    Green,
    /// The fourth team.
    Yellow,
}

/// The kinds of round that a match plays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "lowercase", const_into_str)]
pub enum Games {
    /// Words alone.
    Anagram,
    /// Lots alone.
    Prix,
    /// Words and lots in turn.
    #[default]
    Mixed,
}

impl Games {
    /// Each of those kinds.
    pub fn kinds(self) -> &'static [Kind] {
        match self {
            Self::Anagram => &[Kind::Anagram],
            Self::Prix => &[Kind::Prix],
            Self::Mixed => Kind::VARIANTS,
        }
    }

    /// The kind to draw after a round of this kind, or for the first round.
    pub fn after(self, previous: Option<Kind>) -> Kind {
        match (self, previous) {
            (Self::Prix, _) | (Self::Mixed, Some(Kind::Anagram)) => Kind::Prix,
            (Self::Anagram | Self::Mixed, _) => Kind::Anagram,
        }
    }

    /// The games among these that a theme has something for. There is at least one.
    fn allowed_by(self, deck: &Deck) -> Result<Self, ThemeFoul> {
        let plays = |kind| self.kinds().contains(&kind) && deck.has(kind);
        match (plays(Kind::Anagram), plays(Kind::Prix)) {
            (true, true) => Ok(Self::Mixed),
            (true, false) => Ok(Self::Anagram),
            (false, true) => Ok(Self::Prix),
            (false, false) => Err(ThemeFoul::NothingFor(self.after(None))),
        }
    }
}
