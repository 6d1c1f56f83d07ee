//! Keeping a daily post's list of those who have finished up to date.
//!
//! Finishing a puzzle only marks the post as stale. Whoever can edit it then claims it, writes its card, sends
//! that and settles the claim. A claim that is never settled runs out, and the post is still stale.

use std::time::Duration;

use sha2::{Digest, Sha256};

use super::post::recap;
use crate::{
    chat::{Card, Message},
    db::{Db, DbError, Ticket},
    features::{
        daily::{
            store::messages::{self, DailyMessage},
            view::post,
        },
        schedule::store::Due,
    },
    handler::Context,
    ids::{MessageId, PlaceId},
};

/// The least time between two edits of a post.
const EDIT_GAP: Duration = Duration::from_mins(1);
/// No wait that Discord asks for is kept longer than this.
const LONGEST_WAIT: Duration = Duration::from_hours(24);

/// An edit that this process has claimed.
pub struct DueEdit {
    /// The message, as it was last known.
    pub message: DailyMessage,
    /// The card that it should have.
    pub card: Card,
    /// How many of its changes that card takes in.
    changes: i64,
}

/// What came of an edit.
#[derive(Clone, Copy)]
pub enum EditOutcome {
    /// The message has the card.
    Shown,
    /// Discord will not take this card, so the message waits for its next change.
    Refused,
    /// Discord could not take it now, or sent no receipt, so it is tried again after at least this wait.
    Postponed(Duration),
    /// The message is gone, or out of the bot's reach.
    Gone,
}

/// Notes that a day's usual post is out as this message.
pub async fn note_post(
    db: &mut Db,
    due: &Due,
    sent: &Message,
    id: MessageId,
) -> Result<(), DbError> {
    // Discord answers a retry with the first attempt's message, whose card may be an older one.
    let card = sent.card.as_ref().filter(|_| !due.is_a_retry);
    let message = DailyMessage {
        place: due.place,
        day: due.occasion.day,
        lexicon: due.post.settings.lexicon,
        channel: due.post.settings.channel,
        id,
        digest: card.map(digest),
    };
    messages::keep(db, &message).await
}

impl DueEdit {
    /// Some of the places whose post is due for an edit.
    pub async fn list(context: &Context) -> Result<Vec<PlaceId>, DbError> {
        messages::stale(&mut *context.lookup().await?, context.now()).await
    }

    /// Takes a place's edit, and writes its card. `None` if another process has taken it.
    pub async fn claim(context: &Context, place: PlaceId) -> Result<Option<Self>, DbError> {
        let (ticket, input) = (Ticket::background(), (place, context.now()));
        let claimed = context.database.write(ticket, input, |db, &(place, now)| {
            Box::pin(messages::claim(db, place, now, now + EDIT_GAP))
        });
        let Some((message, changes)) = claimed.await? else {
            return Ok(None);
        };
        let mut db = context.database.report().await?;
        let recap = recap(&mut db, context, place, message.day, message.lexicon).await?;
        let card = post::card(
            context.localizer(message.lexicon.into_str()),
            message.lexicon,
            &recap,
        );
        Ok(Some(Self {
            message,
            card,
            changes,
        }))
    }

    /// Whether the message has its card already, so that there is nothing to send.
    pub fn is_shown(&self) -> bool {
        self.message.digest == Some(digest(&self.card))
    }

    /// Stores what came of it.
    pub async fn settle(&self, context: &Context, outcome: EditOutcome) -> Result<(), DbError> {
        let (digest, shown_changes) = match outcome {
            EditOutcome::Shown => (Some(digest(&self.card)), Some(self.changes)),
            EditOutcome::Refused => (self.message.digest, Some(self.changes)),
            EditOutcome::Postponed(_) | EditOutcome::Gone => (None, None),
        };
        let wait = match outcome {
            _ if self.is_shown() => Duration::ZERO,
            EditOutcome::Postponed(asked) => asked.clamp(EDIT_GAP, LONGEST_WAIT),
            _ => EDIT_GAP,
        };
        let next_edit_at = context.now() + wait;
        let (ticket, message) = (
            Ticket::background(),
            DailyMessage {
                digest,
                ..self.message
            },
        );
        let settled = context
            .database
            .write(ticket, message, move |db, message| match outcome {
                EditOutcome::Gone => Box::pin(messages::forget(db, message)),
                _ => Box::pin(messages::settle(db, message, shown_changes, next_edit_at)),
            });
        settled.await
    }
}

fn digest(card: &Card) -> i64 {
    let [a, b, c, d, e, f, g, h, ..]: [u8; 32] = Sha256::digest(&card.body).into();
    i64::from_be_bytes([a, b, c, d, e, f, g, h])
}
