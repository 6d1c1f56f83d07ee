//! Answering an interaction about a match, in a way that leaves its token useful.

use tokio::time::Instant;

use super::{announcer::Announcer, follower::Lead, tokens::Token};
use crate::{
    chat::{Input, MatchButton, MatchResponse, Message, Request, Response},
    discord::{
        deliver::{LATER_TEXT, Responder},
        encode,
        error::RestError,
        fallback::{Audience, unless_blocked},
        webhook::Slot,
    },
};

/// Where an interaction came from, and when.
#[derive(Clone, Copy)]
pub struct Origin {
    arrived: Instant,
    is_command: bool,
    pressed_page: Option<MatchButton>,
}

impl Origin {
    /// That of a request which has just arrived.
    pub fn of(request: &Request) -> Self {
        Self {
            arrived: Instant::now(),
            is_command: matches!(request.input, Input::Command { .. }),
            pressed_page: request.pressed_page(),
        }
    }
}

impl Announcer {
    /// Sends a response, and keeps its token for the match's pages.
    pub async fn answer(
        &self,
        responder: &Responder<'_>,
        origin: Origin,
        response: MatchResponse,
        is_deferred: bool,
    ) -> Result<(), RestError> {
        let id = response.id;
        let keep_token = |page: Option<(u32, Slot)>| {
            let token = Token::new(responder.address.clone(), origin.arrived);
            self.hand_over(
                id,
                Lead {
                    token,
                    page,
                    is_command: origin.is_command,
                },
            );
        };
        if let Some(lobby) = response.lobby() {
            let slot = post_lobby(responder, lobby, is_deferred).await?;
            keep_token(slot.map(|slot| (0, slot)));
            return Ok(());
        }

        let pressed = origin.pressed_page.filter(|button| button.id == id);
        let page = pressed.map(|button| (button.page, Slot::Original));
        let is_silent = page.is_some() || response.answer.is_none();
        let response = Response::Match(response);
        if !is_silent {
            let sent = if is_deferred {
                responder.send_deferred(response).await
            } else {
                responder.send(response).await
            };
            return sent.inspect(|()| keep_token(None));
        }

        // A silent deferral makes the pressed page this token's own message. The member's answer then
        // follows, whether or not Discord's receipt for the deferral came.
        if !is_deferred && let Err(error) = responder.callback(encode::silent_deferral(), &[]).await
        {
            if !error.may_have_landed() {
                return Err(error);
            }
            // If the deferral never landed, this token is dead and must not replace a good one.
            let sent = responder.send_deferred(response).await;
            return sent.inspect(|()| keep_token(page));
        }
        keep_token(page);
        responder.send_deferred(response).await
    }
}

/// Posts a new lobby, and says where it can be edited.
async fn post_lobby(
    responder: &Responder<'_>,
    lobby: &Message,
    is_deferred: bool,
) -> Result<Option<Slot>, RestError> {
    if !is_deferred {
        responder.send(lobby.clone().into()).await?;
        return Ok(Some(Slot::Original));
    }
    if !responder.has_pressed_message {
        responder.point_to_channel().await?;
    }
    let Responder { rest, address, .. } = responder;
    let post = |message| address.post(rest, encode::follow_up(&message), &[], LATER_TEXT);
    let posted = unless_blocked(lobby, (Audience::Member, responder.language), post);
    Ok(posted.await?.slot)
}
