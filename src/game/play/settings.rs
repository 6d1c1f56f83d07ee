//! What moderators have chosen for a server, and what that allows.

use std::ops::RangeInclusive;

use strum::{EnumString, IntoStaticStr, VariantNames};

use super::state::Game;
use crate::game::foul::SetupFoul;

/// The cooldowns that moderators may choose, in seconds.
pub const COOLDOWNS: RangeInclusive<u32> = 0..=600;

/// What moderators have chosen for a server.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    /// The code of the language of public messages. `None` follows whoever starts a game.
    pub language: Option<String>,
    /// Seconds between two tries in a row by one member of a shared game.
    pub cooldown: u32,
    /// Which secrets members may set.
    pub secrets: SecretPolicy,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: None,
            cooldown: 10,
            secrets: SecretPolicy::Anything,
        }
    }
}

impl Settings {
    /// The language of a public message: the server's choice, or else that of the game's starter.
    /// With neither, it is `None` and the message follows the member who asked.
    pub fn public_language<'a>(&'a self, game: Option<&'a Game>) -> Option<&'a str> {
        let starters = game.map(|game| game.rules().language.as_str());
        self.language.as_deref().or(starters)
    }
}

/// Which secrets members may set.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "lowercase", const_into_str)]
pub enum SecretPolicy {
    /// Any word or price, with a clue or an item.
    Anything,
    /// Dictionary words and prices, with no free text.
    Dictionary,
    /// No secret at all.
    Off,
}

impl SecretPolicy {
    /// Checks that members may set secrets at all.
    pub fn check_secrets(self) -> Result<(), SetupFoul> {
        if self == Self::Off {
            return Err(SetupFoul::SecretsOff);
        }
        Ok(())
    }

    /// Whether a secret may come with a clue or an item's name.
    pub fn allows_notes(self) -> bool {
        self == Self::Anything
    }

    /// Checks a secret's clue or item, which a form opened earlier may still have asked for.
    pub fn check_note(self, note: Option<&str>) -> Result<(), SetupFoul> {
        if note.is_some() && !self.allows_notes() {
            return Err(SetupFoul::NotesOff);
        }
        Ok(())
    }
}
