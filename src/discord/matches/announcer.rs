//! The matches that this process follows, and handing each the tokens that its players bring.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex},
};

use jiff::Timestamp;
use serenity::all::MessageId;
use tokio::sync::mpsc::{self, UnboundedSender};
use tokio_util::{sync::CancellationToken, task::TaskTracker};

use super::{
    follower::{FollowerContext, FollowerNotice, follow},
    tokens::attach_page,
};
use crate::{
    chat::{MatchButton, MatchResponse, Response},
    discord::{
        channels::ChannelClient,
        decode::Received,
        deliver::Responder,
        error::RestError,
        webhook::{EditTarget, TOKEN_LIFE},
    },
    features::matches::{commands::turn::reachable_matches, store::tokens::MatchToken},
    handler::Context,
    ids::MatchId,
    lock::lock,
    metrics::Metrics,
};

/// The follow-ups that a token has where only a member has installed the app: five, less one that its
/// own answer may take.
const USER_INSTALL_FOLLOW_UPS: u32 = 4;

type Followed = Mutex<HashMap<MatchId, UnboundedSender<FollowerNotice>>>;

/// Hands each token to the task that follows its match.
#[derive(Clone)]
pub struct Announcer {
    shared: Arc<FollowerContext>,
    followed: Arc<Followed>,
}

impl Announcer {
    /// An announcer that follows no match yet.
    pub fn new(context: Arc<Context>, channels: Arc<ChannelClient>, metrics: Arc<Metrics>) -> Self {
        let shared = FollowerContext {
            context,
            rest: channels.rest.clone(),
            channels,
            metrics,
            stopping: CancellationToken::new(),
            followers: TaskTracker::new(),
        };
        Self {
            shared: Arc::new(shared),
            followed: Arc::default(),
        }
    }

    /// Follows every match whose stored tokens still work, as after a restart.
    pub fn resume(&self) {
        let announcer = self.clone();
        self.shared.followers.spawn(async move {
            match reachable_matches(&announcer.shared.context).await {
                Ok(ids) => ids
                    .into_iter()
                    .for_each(|id| announcer.notify_or_follow(id, FollowerNotice::Stored)),
                Err(error) => tracing::warn!(%error, "the matches under way wait for a press"),
            }
        });
    }

    /// Takes no more turns, and waits for the pages that are on their way.
    pub async fn stop(&self) {
        self.shared.stopping.cancel();
        self.shared.followers.close();
        self.shared.followers.wait().await;
    }

    /// Sends a notice to a match's follower, if this process has one.
    fn notify(&self, id: MatchId, notice: FollowerNotice) {
        if let Some(follower) = lock(&self.followed).get(&id) {
            // A follower that has ended needs no news.
            let _ = follower.send(notice);
        }
    }

    /// Sends a notice to a match's follower, which is started if this process has none.
    fn notify_or_follow(&self, id: MatchId, notice: FollowerNotice) {
        let mut followed = lock(&self.followed);
        let sent = match followed.get(&id) {
            Some(follower) => follower.send(notice).map_err(|unsent| unsent.0),
            None => Err(notice),
        };
        let Err(notice) = sent else { return };
        let (sender, mut notices) = mpsc::unbounded_channel();
        followed.insert(id, sender);
        let shared = Arc::clone(&self.shared);
        let followed = Arc::clone(&self.followed);
        self.shared.followers.spawn(async move {
            let mut next = Some(notice);
            while let Some(first) = next {
                follow(&shared, id, first, &mut notices).await;
                // Under the lock, no token can come between the last look at the queue and its end.
                let mut followed = lock(&followed);
                next = notices.try_recv().ok();
                if next.is_none() {
                    followed.remove(&id);
                }
            }
        });
    }

    /// Notes a press on a match's page. It shows that the page is out, even if its receipt was lost.
    pub fn note_press(&self, source: InteractionSource) {
        if let Some((button, message)) = source.pressed_page.zip(source.pressed_message) {
            self.notify(button.id, FollowerNotice::Pressed(button.page, message));
        }
    }

    /// Sends a response, and keeps its token for the match's pages.
    pub async fn answer(
        &self,
        responder: &Responder<'_>,
        source: InteractionSource,
        response: MatchResponse,
    ) -> Result<(), RestError> {
        let MatchResponse {
            id,
            unfinished,
            answers_a_move,
            ..
        } = response;
        let is_lobby = response.lobby().is_some();
        let is_silent = response.answer.is_none();
        let sent = responder.send(Response::Match(response)).await;
        // A token whose receipt was lost is kept. If it turns out to be dead, the others take over.
        if sent.as_ref().is_err_and(|error| !error.may_have_landed()) {
            return sent;
        }

        let mut token = source.token(responder);
        let own_page = match source.pressed_page {
            _ if is_lobby => responder.public_message().map(|target| (0, target)),
            // A silent deferral makes the pressed page this token's own message.
            Some(button) if is_silent => Some((button.page, EditTarget::Original)),
            _ => None,
        };
        token.is_public = matches!(own_page, Some((_, EditTarget::Original)));
        if let Some(earlier) = unfinished {
            self.notify_or_follow(earlier, FollowerNotice::Token(token.clone()));
        }
        if let Some((page, target)) = own_page {
            attach_page(&mut token, page, target);
        }
        let interaction = token.interaction;
        let notice = if answers_a_move {
            FollowerNotice::Move(token)
        } else {
            FollowerNotice::Token(token)
        };
        self.notify_or_follow(id, notice);
        if is_lobby && own_page.is_none() {
            self.notify(id, FollowerNotice::LobbyInDoubt(interaction));
        }
        if source.asks_for_a_match && !is_lobby {
            self.notify(id, FollowerNotice::PageWanted);
        }
        sent
    }
}

/// Where an interaction came from, and when.
#[derive(Clone, Copy)]
pub struct InteractionSource {
    arrived: Timestamp,
    asks_for_a_match: bool,
    is_installed_here: bool,
    pressed_page: Option<MatchButton>,
    pressed_message: Option<MessageId>,
}

impl InteractionSource {
    /// The source of an interaction that arrived at this time.
    pub fn of(received: &Received, arrived: Timestamp) -> Self {
        Self {
            arrived,
            asks_for_a_match: received.request.asks_for_a_match(),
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
