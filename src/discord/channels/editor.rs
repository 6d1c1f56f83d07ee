//! Editing the daily posts, as members finish their puzzles.

use std::{sync::Arc, time::Duration};

use futures_util::{StreamExt, stream};
use tokio::time::sleep;
use tokio_util::sync::CancellationToken;

use super::client::{ChannelClient, Priority};
use crate::{
    db::DbError,
    discord::{
        encode::{self, snowflake},
        error::{ErrorCode, RestError},
    },
    features::daily::commands::edits::{DueEdit, EditOutcome},
    handler::Context,
};

/// The wait between two rounds. A round with nothing to do reads one empty index.
const ROUND_GAP: Duration = Duration::from_secs(10);
/// The most edits on their way at once. It is fewer than the posts, which matter more.
const IN_FLIGHT: usize = 4;

/// Keeps the daily post of every server up to date.
pub struct Editor {
    /// The database, the clock and the rest of what handlers use.
    pub context: Arc<Context>,
    /// The client that sends the edits.
    pub client: Arc<ChannelClient>,
    /// Once this is cancelled, no more edits are sent. Those that were cut short are made after a restart.
    pub stopping: CancellationToken,
}

impl Editor {
    /// Makes one round after another, until it is stopped.
    pub async fn run(self) {
        let rounds = async {
            loop {
                self.round().await;
                sleep(ROUND_GAP).await;
            }
        };
        self.stopping.run_until_cancelled(rounds).await;
    }

    /// Sends the edits that are due. They are written one by one, which leaves a database connection free
    /// for leaderboards.
    pub(super) async fn round(&self) {
        let places = self.logged(DueEdit::list(&self.context).await);
        stream::iter(places.unwrap_or_default())
            .filter_map(async |place| self.logged(DueEdit::claim(&self.context, place).await)?)
            .for_each_concurrent(IN_FLIGHT, async |edit| {
                let outcome = self.send(&edit).await;
                self.logged(edit.settle(&self.context, outcome).await);
            })
            .await;
    }

    async fn send(&self, edit: &DueEdit) -> EditOutcome {
        if edit.is_shown() {
            return EditOutcome::Shown;
        }
        let channel = edit.message.channel.0;
        let Some(target) = snowflake(channel).zip(snowflake(edit.message.id.0)) else {
            return EditOutcome::Gone;
        };
        let body = encode::edit_card(&edit.card);
        match self.client.edit(Priority::Background, target, body).await {
            Ok(()) => EditOutcome::Shown,
            Err(error) => {
                tracing::warn!(%error, channel, "a daily post could not be edited");
                outcome_of(&error)
            }
        }
    }

    fn logged<T>(&self, result: Result<T, DbError>) -> Option<T> {
        let note = |error: &DbError| {
            self.context.database.note(error);
            tracing::warn!(%error, "a daily post's edit could not be read or recorded");
        };
        result.inspect_err(note).ok()
    }
}

fn outcome_of(error: &RestError) -> EditOutcome {
    let is_deleted = error.has_any_code(&[ErrorCode::UnknownChannel, ErrorCode::UnknownMessage]);
    if is_deleted || error.is_forbidden() {
        return EditOutcome::Gone;
    }
    // Edits to a message over an hour old have a limit of their own, whose wait may be long.
    error
        .pause(Duration::ZERO)
        .map_or(EditOutcome::Refused, EditOutcome::Postponed)
}
