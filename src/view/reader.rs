//! The member whom a response is rendered for.

use super::localizer::Localizer;
use crate::{
    chat::{Message, Outgoing, Visibility},
    game::{Game, Settings},
    ids::PlayerId,
    text::Language,
};

/// The member whom a response is rendered for.
pub struct Reader<'a> {
    /// The wording of private messages, which are in their own language.
    pub localizer: Localizer<'a>,
    /// Their display name.
    pub name: &'a str,
    /// Our id for them, if they had ever played before this request.
    pub player: Option<PlayerId>,
    /// Whether moderators have excluded them, so that all that they are answered is private.
    pub is_excluded: bool,
    /// The visibility of the message whose button they pressed, if they did.
    pub pressed: Option<Visibility>,
}

impl<'a> Reader<'a> {
    /// The wording of a public message, about a game or about none.
    pub fn public(&self, settings: &Settings, game: Option<&Game>) -> Localizer<'a> {
        match settings.public_language(game) {
            Some(code) if !self.is_excluded => Localizer {
                language: Language::of(code),
                ..self.localizer
            },
            _ => self.localizer,
        }
    }

    /// Sends a private board into the private message that was pressed, or else as a new one.
    pub fn own_board(&self, board: Message) -> Outgoing {
        if self.pressed == Some(Visibility::Private) {
            Outgoing::update(board)
        } else {
            Outgoing::reply(board)
        }
    }
}
