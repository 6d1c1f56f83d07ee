//! Words typed in a DM, kept until they are played in a channel.

use jiff::Timestamp;

use crate::{
    db::{Db, DbError, Time, execute_each},
    game::{Secret, play::member_secret::SecretWord, words::spelled::SpelledWord},
    ids::PlayerId,
};

/// Keeps a member's word, in place of any other.
#[expect(clippy::disallowed_methods, reason = "the secret is being stored")]
pub async fn keep(
    db: &mut Db,
    player: PlayerId,
    draft: &SecretWord,
    expires_at: Timestamp,
) -> Result<(), DbError> {
    let sql = "INSERT OR REPLACE INTO drafts (player, spelling, clue, expires_at)
        VALUES (?, ?, ?, ?)";
    sqlx::query(sql)
        .bind(player)
        .bind(&draft.word.expose().spelling)
        .bind(&draft.clue)
        .bind(Time(expires_at))
        .execute(db)
        .await?;
    Ok(())
}

/// A member's word, unless it has expired. One who has never played has none.
pub async fn find(
    db: &mut Db,
    player: Option<PlayerId>,
    now: Timestamp,
) -> Result<Option<SecretWord>, DbError> {
    let sql = "SELECT spelling, clue FROM drafts WHERE player = ? AND expires_at > ?";
    let row: Option<(String, Option<String>)> = sqlx::query_as(sql)
        .bind(player)
        .bind(Time(now))
        .fetch_optional(db)
        .await?;
    let Some((spelling, clue)) = row else {
        return Ok(None);
    };
    let word =
        SpelledWord::read_in_any_language(&spelling).map_err(|_| DbError::Unreadable("word"))?;
    Ok(Some(SecretWord {
        word: Secret::new(word),
        clue,
    }))
}

/// Forgets a member's word.
pub async fn discard(db: &mut Db, player: PlayerId) -> Result<(), DbError> {
    execute_each(db, &["DELETE FROM drafts WHERE player = ?"], player).await
}
