//! Answering an interaction about a match, and keeping its token for that match's pages.

use jiff::Timestamp;
use serenity::all::MessageId;

use super::{announcer::Announcer, follower::Lead, tokens::hold};
use crate::{
    chat::{Input, MatchButton, MatchResponse, Response},
    discord::{
        decode::Received,
        deliver::Responder,
        error::RestError,
        webhook::{Slot, TOKEN_LIFE},
    },
    store::matches::tokens::MatchToken,
};

/// The follow-ups that a token has where only a member has installed the app: five, less one that its
/// own answer may take.
const USER_INSTALL_FOLLOW_UPS: u32 = 4;

/// Where an interaction came from, and when.
#[derive(Clone, Copy)]
pub struct Origin {
    arrived: Timestamp,
    is_command: bool,
    is_installed_here: bool,
    pressed_page: Option<MatchButton>,
    pressed_message: Option<MessageId>,
}

impl Origin {
    /// That of an interaction which arrived at this time.
    pub fn of(received: &Received, arrived: Timestamp) -> Self {
        Self {
            arrived,
            is_command: matches!(received.request.input, Input::Command { .. }),
            is_installed_here: received.is_installed_here,
            pressed_page: received.request.pressed_page(),
            pressed_message: received.pressed_message,
        }
    }

    fn token(self, responder: &Responder) -> MatchToken {
        let address = &responder.address;
        MatchToken {
            interaction: address.id.get(),
            application: address.application.get(),
            token: address.token.clone(),
            expires_at: self.arrived + TOKEN_LIFE,
            follow_ups_left: if self.is_installed_here {
                u32::MAX
            } else {
                USER_INSTALL_FOLLOW_UPS
            },
            is_public: false,
            page: None,
            follow_up: None,
        }
    }
}

impl Announcer {
    /// Notes a press on a match's page. It shows that the page is out, even if its receipt was lost.
    pub fn note_press(&self, origin: Origin) {
        if let Some((button, message)) = origin.pressed_page.zip(origin.pressed_message) {
            self.tell(button.id, Lead::Pressed(button.page, message));
        }
    }

    /// Sends a response, and keeps its token for the match's pages.
    pub async fn answer(
        &self,
        responder: &Responder<'_>,
        origin: Origin,
        response: MatchResponse,
    ) -> Result<(), RestError> {
        let MatchResponse { id, unfinished, .. } = response;
        let is_lobby = response.lobby().is_some();
        let is_silent = response.answer.is_none();
        let sent = responder.send(Response::Match(response)).await;
        // A token whose receipt was lost is kept. If it turns out to be dead, the others take over.
        if sent.as_ref().is_err_and(|error| !error.may_have_landed()) {
            return sent;
        }

        let mut token = origin.token(responder);
        let own_page = match origin.pressed_page {
            _ if is_lobby => responder.public_message().map(|slot| (0, slot)),
            // A silent deferral makes the pressed page this token's own message.
            Some(button) if is_silent => Some((button.page, Slot::Original)),
            _ => None,
        };
        token.is_public = matches!(own_page, Some((_, Slot::Original)));
        if let Some(earlier) = unfinished {
            self.hand_over(earlier, Lead::Token(token.clone()));
        }
        if let Some((page, slot)) = own_page {
            hold(&mut token, page, slot);
        }
        let interaction = token.interaction;
        self.hand_over(id, Lead::Token(token));
        if is_lobby && own_page.is_none() {
            self.tell(id, Lead::LobbyInDoubt(interaction));
        }
        if origin.is_command && !is_lobby {
            self.tell(id, Lead::PageWanted);
        }
        sent
    }
}
