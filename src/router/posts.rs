//! The posts that are due. Whoever can send one writes it, claims it, sends it and settles it. What it says
//! is up to the feature that it belongs to.

use std::{sync::Arc, time::Duration};

use crate::{
    chat::Message,
    db::{Db, DbError, Ticket},
    features::{
        daily, night,
        schedule::{
            engine::{self, ClaimedPost, PostOutcome},
            store::Due,
        },
    },
    game::schedule::{Edition, PostKind},
    handler::Context,
    ids::{ChannelId, MessageId},
};

const WRITE_TIMEOUT: Duration = Duration::from_secs(10);

/// A post that is due, written but not yet claimed.
#[derive(Clone)]
pub struct DuePost {
    due: Due,
    edition: Edition,
    /// A night's lobby is not written until it is claimed, since its buttons name its match.
    message: Option<Message>,
}

/// Some of the posts that are due, the most urgent first.
pub async fn due_posts(context: &Context) -> Result<Vec<Due>, DbError> {
    let mut db = context.database.report().await?;
    engine::most_urgent(&mut db, &context.world()).await
}

impl DuePost {
    /// Writes a post. That may read all of a server's members, so it is done outside the writer.
    pub async fn write(context: &Context, due: Due) -> Result<Self, DbError> {
        let mut db = context.database.report().await?;
        let (edition, message) = match due.post.settings.kind() {
            PostKind::Daily => daily::write_post(&mut db, context, &due).await?,
            PostKind::Night => night::write_post(&mut db, context, &due).await?,
        };
        Ok(Self {
            due,
            edition,
            message,
        })
    }

    /// What the post announces.
    pub fn kind(&self) -> PostKind {
        self.due.post.settings.kind()
    }

    /// The channel in which the post goes out.
    pub fn channel(&self) -> ChannelId {
        self.due.post.settings.channel
    }

    /// Whether there is nothing to send, as on the days of a pause.
    pub fn is_silent(&self) -> bool {
        self.edition == Edition::Nothing
    }

    /// What tells it from every other post, in the 25 characters that Discord allows.
    pub fn nonce(&self) -> String {
        let mark = match self.kind() {
            PostKind::Daily => '/',
            PostKind::Night => 'n',
        };
        format!("{}{mark}{}", self.due.occasion.day, self.due.place)
    }

    /// Takes it for this process to send. `None` if another has, or if it is no longer what is due.
    pub async fn claim(&self, context: &Arc<Context>) -> Result<Option<ClaimedPost>, DbError> {
        let (ticket, input) = (
            Ticket::within(WRITE_TIMEOUT),
            (Arc::clone(context), self.clone()),
        );
        let claimed = context
            .database
            .write(ticket, input, |db, (context, post)| {
                Box::pin(post.claim_in_transaction(db, context))
            });
        claimed.await
    }

    /// Stores what came of it, and the message that it became if Discord has said.
    pub async fn settle(
        &self,
        context: &Context,
        outcome: PostOutcome,
        message: Option<MessageId>,
    ) -> Result<(), DbError> {
        let (edition, now) = (self.edition, context.now());
        let ticket = Ticket::within(WRITE_TIMEOUT);
        let settled = context
            .database
            .write(ticket, self.due.clone(), move |db, due| {
                Box::pin(async move {
                    if due.post.settings.kind() == PostKind::Night {
                        night::engine::settle(db, due, outcome, message).await?;
                    }
                    engine::settle(db, due, (edition, outcome), now).await
                })
            });
        settled.await
    }

    async fn claim_in_transaction(
        &self,
        db: &mut Db,
        context: &Context,
    ) -> Result<Option<ClaimedPost>, DbError> {
        if !engine::claim(db, &context.world(), &self.due).await? {
            return Ok(None);
        }
        Ok(Some(match &self.message {
            Some(message) => ClaimedPost::Send(Box::new(message.clone())),
            None if self.is_silent() => ClaimedPost::Skip(PostOutcome::Paused),
            None => night::open_lobby(db, context, &self.due).await?,
        }))
    }
}
