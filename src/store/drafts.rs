//! Words typed in a DM, kept until they are played in a channel.

use jiff::{SignedDuration, Timestamp};

use super::{Db, StoreError};
use crate::{game::word::Spelled, ids::PlayerId};

/// How long a word is kept.
pub const LIFETIME: SignedDuration = SignedDuration::from_hours(24);

/// A member's word and its clue.
#[derive(Clone)]
pub struct Draft {
    /// The word.
    pub secret: Spelled,
    /// The clue.
    pub clue: Option<String>,
}

/// Keeps a member's word, in place of any other.
pub async fn keep(
    db: &mut Db,
    player: PlayerId,
    draft: &Draft,
    now: Timestamp,
) -> Result<(), StoreError> {
    let insert = sqlx::query(
        "INSERT OR REPLACE INTO drafts (player, spelling, clue, expires_at) VALUES (?, ?, ?, ?)",
    );
    let insert = insert
        .bind(player.0)
        .bind(&draft.secret.spelling)
        .bind(&draft.clue);
    insert
        .bind((now + LIFETIME).as_millisecond())
        .execute(db)
        .await?;
    Ok(())
}

/// A member's word, unless it has expired.
pub async fn find(
    db: &mut Db,
    player: Option<PlayerId>,
    now: Timestamp,
) -> Result<Option<Draft>, StoreError> {
    let query =
        sqlx::query_as("SELECT spelling, clue FROM drafts WHERE player = ? AND expires_at > ?");
    let row: Option<(String, Option<String>)> = query
        .bind(player.map(|player| player.0))
        .bind(now.as_millisecond())
        .fetch_optional(db)
        .await?;
    let Some((spelling, clue)) = row else {
        return Ok(None);
    };
    Ok(Some(Draft {
        secret: Spelled::read(&spelling).map_err(|_| StoreError::Unreadable("word"))?,
        clue,
    }))
}

/// Forgets a member's word.
pub async fn discard(db: &mut Db, player: PlayerId) -> Result<(), StoreError> {
    sqlx::query("DELETE FROM drafts WHERE player = ?")
        .bind(player.0)
        .execute(db)
        .await?;
    Ok(())
}
