//! Rendering the pictures that views have sketched, as heavy work.
//!
//! A message is complete without its picture. So one that cannot be rendered is left out, and fails nothing.

use tokio::time::{Instant, timeout_at};

use super::{call::Call, context::Context, failure::HandlerResult, fair_share::Pass};
use crate::{
    chat::{Message, Response},
    db::places,
    ids::{CommunityId, PlaceId},
    ui::chart,
};

impl Call {
    /// Renders a chart that the member has asked for, however long its turn takes to come.
    pub async fn with_chart(&self, mut message: Message) -> HandlerResult<Message> {
        if let Some(sketch) = message.sketch.take() {
            message
                .files
                .extend(self.heavy(move || chart::render(*sketch)).await?);
        }
        Ok(message)
    }

    /// Renders the other pictures of a response. A request that has waited its turn for a report keeps that
    /// turn.
    pub async fn render_pictures(&self, response: &mut Response) {
        let Response::Messages(messages) = response else {
            return;
        };
        let (context, community) = (&self.context, self.request.channel.community());
        for message in messages
            .iter_mut()
            .map(|it| &mut it.message)
            .filter(|it| it.sketch.is_some())
        {
            let deadline = context.picture_deadline();
            match self.held_pass() {
                Some(pass) => context.render_with(pass, message, deadline).await,
                None => context.render_in_turn(community, message, deadline).await,
            }
        }
    }
}

impl Context {
    /// Renders the picture of a message that a place is due, and that no member has asked for.
    pub async fn render_picture(&self, message: &mut Message, place: PlaceId) {
        if message.sketch.is_some()
            && let Ok(mut db) = self.lookup().await
            && let Ok(Some(community)) = places::community_id(&mut db, place).await
        {
            drop(db);
            self.render_in_turn(community, message, self.picture_deadline())
                .await;
        }
    }

    /// Until when a picture may wait to be started. Its message then still has time to arrive, and goes
    /// without it rather than late.
    fn picture_deadline(&self) -> Instant {
        Instant::now() + self.timeout / 2
    }

    /// Renders a message's picture, if its community's turn and a core both come by a deadline.
    pub async fn render_in_turn(
        &self,
        community: CommunityId,
        message: &mut Message,
        deadline: Instant,
    ) {
        match timeout_at(deadline, self.fair_share.admit_for(community)).await {
            Ok(pass) => self.render_with(&pass, message, deadline).await,
            Err(_) => tracing::info!("a picture is left out, since its server is busy"),
        }
    }

    async fn render_with(&self, pass: &Pass, message: &mut Message, deadline: Instant) {
        let Ok(Ok(worker)) = timeout_at(deadline, self.heavy.worker(pass)).await else {
            tracing::info!("a picture is left out, since every core is busy");
            return;
        };
        let sketch = message.sketch.take();
        match worker.run(move || chart::render(*sketch?)).await {
            Ok(picture) => message.files.extend(picture),
            Err(failure) => tracing::error!(%failure, "a picture is left out"),
        }
    }
}
