//! The posts that are due. Whoever can send one writes it, claims it, sends it and settles it. What it says
//! is up to the feature that it belongs to.

use std::sync::Arc;

use crate::{
    chat::Message,
    db::{Db, DbError, Ticket},
    features::{
        daily, night,
        quiz::{engine::hosting, store::quizzes, view::card},
        schedule::{
            engine::{self, ClaimedPost, PostOutcome},
            store::Due,
        },
    },
    game::schedule::{Edition, PostKind},
    handler::Context,
    ids::{ChannelId, MessageId, QuizId},
};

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
        let (ticket, input) = (Ticket::background(), (Arc::clone(context), self.clone()));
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
        let (ticket, now) = (Ticket::background(), context.now());
        let settled = context
            .database
            .write(ticket, self.clone(), move |db, post| {
                Box::pin(async move {
                    match (post.kind(), &post.message, message) {
                        (PostKind::Night, ..) => {
                            night::engine::settle(db, &post.due, outcome, message).await?
                        }
                        (PostKind::Daily, Some(sent), Some(id))
                            if post.edition == Edition::Usual =>
                        {
                            daily::commands::edits::note_post(db, &post.due, sent, id).await?
                        }
                        (PostKind::Daily, ..) => {}
                    }
                    engine::settle(db, &post.due, (post.edition, outcome), now).await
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

/// The podium of a quiz whose deadline has passed, claimed for this process to post.
pub struct DuePodium {
    id: QuizId,
    /// The quiz's channel.
    pub channel: ChannelId,
    /// The podium and the answers.
    pub message: Message,
}

impl DuePodium {
    /// The quizzes that have a podium to post.
    pub async fn list(context: &Context) -> Result<Vec<QuizId>, DbError> {
        let mut db = context.database.report().await?;
        quizzes::due_podiums(&mut db, context.now()).await
    }

    /// Takes a quiz's podium. `None` if another process or a member's press has.
    pub async fn claim(context: &Context, id: QuizId) -> Result<Option<Self>, DbError> {
        let (ticket, input) = (Ticket::background(), (id, context.now()));
        let claimed = context.database.write(ticket, input, |db, &(id, now)| {
            Box::pin(async move {
                // Another process may have been refused since the quiz was listed.
                if !quizzes::may_post(db, id).await? {
                    return Ok(None);
                }
                hosting::claim_end(db, id, now).await
            })
        });
        let Some(end) = claimed.await? else {
            return Ok(None);
        };
        let mut message = card::ending(context.localizer(&end.language), &end);
        context.render_picture(&mut message, end.quiz.place).await;
        Ok(Some(Self {
            id,
            channel: end.quiz.channel,
            message,
        }))
    }

    /// What tells it from every other post.
    pub fn nonce(&self) -> String {
        format!("quiz{}", self.id)
    }

    /// Stores what came of it. One that Discord will not take is left to the next press on its card.
    pub async fn settle(&self, context: &Context, outcome: PostOutcome) -> Result<(), DbError> {
        let ticket = Ticket::background();
        let settled = context.database.write(ticket, self.id, move |db, &id| {
            Box::pin(async move {
                match outcome {
                    PostOutcome::Sent => quizzes::mark_announced(db, id).await,
                    // The claim runs out by itself, and the next round tries again.
                    PostOutcome::Postponed | PostOutcome::InDoubt => Ok(()),
                    _ => quizzes::give_up_posting(db, id).await,
                }
            })
        });
        settled.await
    }
}

/// Notes that a quiz's podium has gone out with the answer to a press. If that cannot be stored, the podium
/// comes again, which is better than not at all.
pub async fn note_podium(context: &Context, id: QuizId) {
    let ticket = Ticket::background();
    let noted = context.database.write(ticket, id, |db, &id| {
        Box::pin(quizzes::mark_announced(db, id))
    });
    if let Err(error) = noted.await {
        context.database.note(&error);
        tracing::warn!(%error, "a quiz's podium could not be recorded");
    }
}
