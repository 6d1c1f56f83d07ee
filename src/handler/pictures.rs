//! Rendering the pictures that views have sketched, as heavy work.
//!
//! A message is complete without its picture. So one that cannot be rendered is left out, and fails nothing.

use std::time::Duration;

use tokio::time::timeout;

use super::{call::Call, context::Context, fair_share::Worker};
use crate::{
    chat::{Message, Response, Sketch},
    db::places,
    ids::{CommunityId, PlaceId},
    ui::chart,
};

impl Call {
    /// Renders the pictures of a response. A request that has waited its turn for a report keeps that turn.
    pub async fn render_pictures(&self, response: &mut Response) {
        let Response::Messages(messages) = response else {
            return;
        };
        for message in messages.iter_mut().map(|it| &mut it.message) {
            let Some(pass) = self.held_pass() else {
                let community = self.request.channel.community();
                self.context
                    .render_within(self.context.picture_wait(), message, community)
                    .await;
                continue;
            };
            if let Some(sketch) = message.sketch.take()
                && let Ok(worker) = self.context.heavy.worker(pass).await
            {
                attach(message, *sketch, worker).await;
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
            self.render_within(self.picture_wait(), message, community)
                .await;
        }
    }

    /// How long a picture may wait for its turn. The message then still has time to arrive.
    fn picture_wait(&self) -> Duration {
        self.timeout / 2
    }

    /// Renders a picture in its community's turn. If that takes longer to come than `wait`, the message goes
    /// without it rather than late.
    pub async fn render_within(
        &self,
        wait: Duration,
        message: &mut Message,
        community: CommunityId,
    ) {
        let Some(sketch) = message.sketch.take() else {
            return;
        };
        let turn = async {
            let pass = self.fair_share.admit_for(community).await;
            let worker = self.heavy.worker(&pass).await;
            (pass, worker)
        };
        match timeout(wait, turn).await {
            Ok((_pass, Ok(worker))) => attach(message, *sketch, worker).await,
            _ => tracing::info!(
                name = sketch.name,
                "a picture is left out, since the bot is busy"
            ),
        }
    }
}

async fn attach(message: &mut Message, sketch: Sketch, worker: Worker<'_>) {
    match worker.run(move || chart::render(sketch)).await {
        Ok(picture) => message.files.extend(picture),
        Err(failure) => tracing::error!(%failure, "a picture is left out"),
    }
}
