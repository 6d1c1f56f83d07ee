//! A wrapper that keeps an answer out of messages and logs, and who chose that answer.
//!
//! Only [`Secret::expose`] reads a secret, and Clippy refuses each call that does not give its
//! reason, so a search for `disallowed_methods` lists them all. Views use `Game::answer`, which is
//! empty until the game is over. Outside that check are a form's text before it is parsed, a pack's
//! text, and the two exports, whose SQL returns only the answers that their reader may know.

use std::fmt;

use super::themes::theme::Theme;

/// A value that players must not see yet. It has no `Display`, and its `Debug` hides it.
#[derive(Clone)]
pub struct Secret<T>(T);

impl<T> Secret<T> {
    /// Hides a value.
    pub fn new(value: T) -> Self {
        Self(value)
    }

    /// The hidden value.
    pub fn expose(&self) -> &T {
        &self.0
    }
}

impl<T> fmt::Debug for Secret<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("<secret>")
    }
}

/// Who chose a game's secret.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SecretSource {
    /// The bot drew the secret.
    Drawn,
    /// The game's starter set it.
    Member,
}

impl SecretSource {
    /// Whether a person typed the secret, as its setter or into the pack that it was drawn from.
    pub fn is_typed(self, theme: Option<&Theme>) -> bool {
        self == Self::Member || matches!(theme, Some(Theme::Pack(_)))
    }
}
