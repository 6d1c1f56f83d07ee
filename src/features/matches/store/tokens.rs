//! The interaction tokens through which a match's pages are shown. No export reads them.

use jiff::Timestamp;
use sqlx::{Row, sqlite::SqliteRow};

use crate::{
    db::{Db, DbError, Time, execute_each, time_of},
    ids::MatchId,
};

/// A token, and what it can do for its match. It has no `Debug`, because the token lets anyone speak
/// as the bot for a while.
#[derive(Clone)]
pub struct MatchToken {
    /// Discord's id for its interaction.
    pub interaction: u64,
    /// Discord's id for the bot's application.
    pub application: u64,
    /// The token itself.
    pub token: String,
    /// When it stops working.
    pub expires_at: Timestamp,
    /// How many more messages it may post.
    pub follow_ups_left: u32,
    /// Whether everyone can see its own first message, which its follow-ups are shown as replies to.
    pub is_public: bool,
    /// The page that it can edit, if there is one.
    pub page: Option<u32>,
    /// The follow-up that holds that page, unless its own first message does.
    pub follow_up: Option<u64>,
}

/// Stores a token, or what has changed about it. A match that has been erased takes none.
pub async fn save(db: &mut Db, id: MatchId, token: &MatchToken) -> Result<(), DbError> {
    let sql = "INSERT OR REPLACE INTO match_tokens (interaction, application, token, expires_at,
            follow_ups_left, is_public, page, follow_up, match_id)
        SELECT ?, ?, ?, ?, ?, ?, ?, ?, id FROM matches WHERE id = +?";
    sqlx::query(sql)
        .bind(token.interaction.cast_signed())
        .bind(token.application.cast_signed())
        .bind(&token.token)
        .bind(Time(token.expires_at))
        .bind(token.follow_ups_left)
        .bind(token.is_public)
        .bind(token.page)
        .bind(token.follow_up.map(u64::cast_signed))
        .bind(id)
        .execute(db)
        .await?;
    Ok(())
}

/// A match's tokens.
pub async fn load(db: &mut Db, id: MatchId) -> Result<Vec<MatchToken>, DbError> {
    let query = sqlx::query("SELECT * FROM match_tokens WHERE match_id = +?").bind(id);
    let decode = |row: &SqliteRow| {
        let follow_up: Option<i64> = row.try_get("follow_up")?;
        Ok(MatchToken {
            interaction: row.try_get::<i64, _>("interaction")?.cast_unsigned(),
            application: row.try_get::<i64, _>("application")?.cast_unsigned(),
            token: row.try_get("token")?,
            expires_at: time_of(row, "expires_at")?,
            follow_ups_left: row.try_get("follow_ups_left")?,
            is_public: row.try_get("is_public")?,
            page: row.try_get("page")?,
            follow_up: follow_up.map(i64::cast_unsigned),
        })
    };
    query.fetch_all(db).await?.iter().map(decode).collect()
}

/// The matches that have a token which still works.
pub async fn reachable_matches(db: &mut Db, now: Timestamp) -> Result<Vec<MatchId>, DbError> {
    let sql = "SELECT DISTINCT match_id FROM match_tokens WHERE expires_at > ?";
    let query = sqlx::query_scalar(sql).bind(Time(now));
    Ok(query.fetch_all(db).await?)
}

/// Deletes a match's tokens.
pub async fn discard(db: &mut Db, id: MatchId) -> Result<(), DbError> {
    execute_each(db, &["DELETE FROM match_tokens WHERE match_id = ?"], id).await
}

/// Deletes the tokens that no longer work.
pub async fn discard_expired(db: &mut Db, now: Timestamp) -> Result<(), DbError> {
    execute_each(
        db,
        &["DELETE FROM match_tokens WHERE expires_at <= ?"],
        Time(now),
    )
    .await
}
