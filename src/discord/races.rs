//! Keeping the public boards of races up to date.
//!
//! A racer's verdict is their press's first reply, so that press cannot also update the board. The
//! board is edited with the token that posted it, for as long as that token lives.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex},
    time::Duration,
};

use tokio::{
    sync::watch,
    time::{sleep, timeout},
};

use super::{
    deliver::{Responder, TEXT_RETRIES},
    encode,
    error::RestError,
    rest::Rest,
    webhook::{Address, EditTarget, TOKEN_LIFE},
};
use crate::{
    chat::{Destination, Message, Response},
    ids::GameId,
    lock::lock,
};

/// The least time between two edits of a board, so that a crowd's guesses share one.
const EDIT_GAP: Duration = Duration::from_secs(2);

/// The latest version of a board, once there is one to show.
type Versions = watch::Receiver<Option<Message>>;

/// The boards that this process can edit, each with its latest version.
#[derive(Default)]
pub struct RaceBoards(Arc<Mutex<HashMap<GameId, watch::Sender<Option<Message>>>>>);

impl RaceBoards {
    /// Sends a response, and sees to any race's board that it posts or refreshes.
    pub async fn send(
        &self,
        rest: &Rest,
        responder: &Responder<'_>,
        response: Response,
    ) -> Result<(), RestError> {
        let new_board = self.take_note(&response);
        let sent = responder.send(response).await;
        let Some((game, versions)) = new_board else {
            return sent;
        };
        let address = responder.address.clone();
        let target = responder.public_message();
        let editing = target.map(|target| keep_editing(rest.clone(), address, target, versions));
        let boards = Arc::clone(&self.0);
        tokio::spawn(async move {
            if let Some(editing) = editing {
                // Editing usually ends at this timeout, when the token expires.
                let _ = timeout(TOKEN_LIFE, editing).await;
            }
            lock(&boards).remove(&game);
        });
        sent
    }

    /// Passes refreshes on, and returns the new board if there is one. That board is noted before it is
    /// sent, since a racer may press it before Discord's receipt is back.
    fn take_note(&self, response: &Response) -> Option<(GameId, Versions)> {
        let Response::Messages(messages) = response else {
            return None;
        };
        let mut new_board = None;
        for outgoing in messages {
            match outgoing.destination {
                Destination::NewRaceBoard(game) => {
                    let (sender, versions) = watch::channel(None);
                    lock(&self.0).insert(game, sender);
                    new_board = Some((game, versions));
                }
                Destination::RaceBoard(game) => {
                    if let Some(board) = lock(&self.0).get(&game) {
                        board.send_replace(Some(outgoing.message.clone()));
                    }
                }
                _ => {}
            }
        }
        new_board
    }
}

async fn keep_editing(rest: Rest, address: Address, target: EditTarget, mut versions: Versions) {
    while versions.changed().await.is_ok() {
        let Some(body) = versions.borrow_and_update().as_ref().map(encode::edit) else {
            continue;
        };
        let edited = Box::pin(address.edit(&rest, target, (body, &[]), TEXT_RETRIES)).await;
        if let Err(error) = edited {
            tracing::warn!(%error, "a race's board could not be updated");
            if error.pause(EDIT_GAP).is_none() && !error.is_blocked() {
                return;
            }
        }
        sleep(EDIT_GAP).await;
    }
}
