//! Sending the daily posts, the nights' lobbies and the quizzes' podiums, in a round at the start of each minute.

use std::{sync::Arc, time::Duration};

use futures_util::{StreamExt, stream};
use reqwest::StatusCode;
use tokio::time::sleep;
use tokio_util::sync::CancellationToken;

use super::client::{CallPermit, ChannelClient, Priority};
use crate::{
    chat::Message,
    db::DbError,
    discord::{
        encode::{self, snowflake},
        error::{ErrorCode, RestError},
        fallback::{Addressee, send_with_fallbacks},
        rest::Success,
        webhook::Posted,
    },
    features::schedule::{
        engine::{ClaimedPost, PostOutcome},
        store::Due,
    },
    game::schedule::PostKind,
    handler::Context,
    ids::{ChannelId, MessageId, QuizId},
    metrics::Metrics,
    router::posts::{DuePodium, DuePost, due_posts},
};

/// The most posts on their way at once, which keeps the pace even if each takes a second.
const IN_FLIGHT: usize = 15;
const MINUTE_MS: i64 = 60_000;

/// Sends the scheduled posts of every server.
pub struct Poster {
    /// The database, the clock and the rest of what handlers use.
    pub context: Arc<Context>,
    /// The client that sends the posts.
    pub client: Arc<ChannelClient>,
    /// Where the posts are counted.
    pub metrics: Arc<Metrics>,
    /// Once this is cancelled, no more posts are claimed, and those already claimed are finished.
    pub stopping: CancellationToken,
}

impl Poster {
    /// Makes a round now and then each minute, until it is stopped.
    pub async fn run(self) {
        while !self.stopping.is_cancelled() {
            let into_minute = self.context.now().as_millisecond().rem_euclid(MINUTE_MS);
            let left = Duration::from_millis((MINUTE_MS - into_minute).unsigned_abs());
            let next_round = sleep(left);
            tokio::join!(self.round(), self.post_podiums());
            self.stopping.run_until_cancelled(next_round).await;
        }
    }

    /// Sends all that is due, a batch at a time.
    pub(super) async fn round(&self) {
        let mut last_batch = Vec::new();
        while !self.stopping.is_cancelled() {
            let batch = due_posts(&self.context).await.unwrap_or_else(|error| {
                self.context.database.note(&error);
                tracing::warn!(%error, "the scheduled posts could not be read");
                Vec::new()
            });
            // If no post of the last batch could be recorded, the database gets a minute to recover.
            if batch.is_empty() || batch == last_batch {
                return;
            }
            self.send_all(batch.clone()).await;
            last_batch = batch;
        }
    }

    /// Posts the podium of each quiz whose deadline has passed.
    pub(super) async fn post_podiums(&self) {
        let posted = async {
            for id in DuePodium::list(&self.context).await? {
                self.post_podium(id).await?;
            }
            Ok::<_, DbError>(())
        };
        if let Err(error) = posted.await {
            self.context.database.note(&error);
            tracing::warn!(%error, "a quiz's podium could not be read or recorded");
        }
    }

    async fn post_podium(&self, id: QuizId) -> Result<(), DbError> {
        // The permit comes first, so that the claim does not run out while it is awaited.
        let waiting = self.client.permit(Priority::Background);
        let Some(permit) = self.stopping.run_until_cancelled(waiting).await else {
            return Ok(());
        };
        let Some(podium) = DuePodium::claim(&self.context, id).await? else {
            return Ok(());
        };
        let sent = self
            .deliver(
                Some(permit),
                (podium.channel, &podium.nonce()),
                &podium.message,
            )
            .await;
        let outcome = sent.as_ref().map_or_else(outcome_of, |_| PostOutcome::Sent);
        if let Err(error) = sent {
            tracing::warn!(%error, channel = podium.channel.0, "a quiz's podium did not go out");
        }
        podium.settle(&self.context, outcome).await
    }

    /// Posts are written one by one, which leaves a database connection free for leaderboards.
    async fn send_all(&self, batch: Vec<Due>) {
        stream::iter(batch)
            .take_until(self.stopping.cancelled())
            .filter_map(|due| self.write(due))
            .for_each_concurrent(IN_FLIGHT, async |post| {
                if let Err(error) = self.send(&post).await {
                    let channel = post.channel().0;
                    tracing::warn!(%error, channel, "a scheduled post could not be recorded");
                }
            })
            .await;
    }

    async fn write(&self, due: Due) -> Option<DuePost> {
        let written = DuePost::write(&self.context, due).await;
        let note = |error: &DbError| {
            self.context.database.note(error);
            tracing::warn!(%error, "a scheduled post could not be written");
        };
        written.inspect_err(note).ok()
    }

    /// A post gets its permit before it is claimed, so that few posts are claimed and unsent at any
    /// time.
    async fn send(&self, post: &DuePost) -> Result<(), DbError> {
        let mut permit = None;
        if !post.is_silent() {
            let waiting = self.client.permit(Priority::Background);
            permit = self.stopping.run_until_cancelled(waiting).await;
            if permit.is_none() {
                return Ok(());
            }
        }
        let (mut posted, mut error) = (None, None);
        let outcome = match post.claim(&self.context).await? {
            None => return Ok(()),
            Some(ClaimedPost::Skip(outcome)) => outcome,
            Some(ClaimedPost::Send(message)) => match self
                .deliver(permit, (post.channel(), &post.nonce()), &message)
                .await
            {
                Ok(receipt) => {
                    posted = Posted::read(&receipt.body).id.map(|id| MessageId(id.get()));
                    PostOutcome::Sent
                }
                Err(failure) => outcome_of(error.insert(failure)),
            },
        };
        let settled = post.settle(&self.context, outcome, posted).await;
        let (kind, outcome) = (post.kind().into_str(), outcome.into_str());
        match post.kind() {
            PostKind::Daily => self.metrics.posted(outcome),
            PostKind::Night => self.metrics.night_posted(outcome),
        }
        if let Some(error) = error {
            let channel = post.channel().0;
            tracing::warn!(%error, channel, %outcome, "a {kind} post did not go out");
        }
        settled
    }

    async fn deliver(
        &self,
        mut unused_permit: Option<CallPermit>,
        (channel, nonce): (ChannelId, &str),
        message: &Message,
    ) -> Result<Success, RestError> {
        let channel = snowflake(channel.0).ok_or(RestError::Unsendable)?;
        let send = |message: Message| {
            let body = encode::post(&message, nonce.to_owned(), None);
            let permit = unused_permit.take();
            async move {
                let permit = match permit {
                    Some(permit) => permit,
                    None => self.client.permit(Priority::Background).await,
                };
                self.client
                    .post(permit, channel, (body, &message.files))
                    .await
            }
        };
        send_with_fallbacks(message, Addressee::Subscribers, send).await
    }
}

/// Only Discord's word about the channel turns a post off. Trouble with the bot's token or address
/// is the host's to mend, and must not cost every server its post.
fn outcome_of(error: &RestError) -> PostOutcome {
    if error.has_code(ErrorCode::UnknownChannel) {
        PostOutcome::ChannelGone
    } else if error.is_forbidden() {
        PostOutcome::Forbidden
    } else if error.has_status(StatusCode::BAD_REQUEST) {
        PostOutcome::Refused
    } else if error.may_have_landed() {
        PostOutcome::InDoubt
    } else {
        PostOutcome::Postponed
    }
}
