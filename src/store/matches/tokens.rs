//! The interaction tokens through which a match's pages are shown. No export reads them.

use jiff::Timestamp;

use crate::{
    db::{Db, StoreError, timestamp},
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

#[derive(sqlx::FromRow)]
struct TokenRow {
    interaction: i64,
    application: i64,
    token: String,
    expires_at: i64,
    follow_ups_left: u32,
    is_public: bool,
    page: Option<u32>,
    follow_up: Option<i64>,
}

/// Stores a token, or what has changed about it. A match that has been erased takes none.
pub async fn save(db: &mut Db, id: MatchId, token: &MatchToken) -> Result<(), StoreError> {
    let sql = "INSERT OR REPLACE INTO match_tokens (interaction, application, token, expires_at,
            follow_ups_left, is_public, page, follow_up, match_id)
        SELECT ?, ?, ?, ?, ?, ?, ?, ?, id FROM matches WHERE id = +?";
    sqlx::query(sql)
        .bind(token.interaction.cast_signed())
        .bind(token.application.cast_signed())
        .bind(&token.token)
        .bind(token.expires_at.as_millisecond())
        .bind(token.follow_ups_left)
        .bind(token.is_public)
        .bind(token.page)
        .bind(token.follow_up.map(u64::cast_signed))
        .bind(id.0)
        .execute(db)
        .await?;
    Ok(())
}

/// A match's tokens.
pub async fn load(db: &mut Db, id: MatchId) -> Result<Vec<MatchToken>, StoreError> {
    let query = sqlx::query_as("SELECT * FROM match_tokens WHERE match_id = +?");
    let rows: Vec<TokenRow> = query.bind(id.0).fetch_all(db).await?;
    let decode = |row: TokenRow| {
        Ok(MatchToken {
            interaction: row.interaction.cast_unsigned(),
            application: row.application.cast_unsigned(),
            token: row.token,
            expires_at: timestamp(row.expires_at)?,
            follow_ups_left: row.follow_ups_left,
            is_public: row.is_public,
            page: row.page,
            follow_up: row.follow_up.map(i64::cast_unsigned),
        })
    };
    rows.into_iter().map(decode).collect()
}

/// The matches that have a token which still works.
pub async fn reachable_matches(db: &mut Db, now: Timestamp) -> Result<Vec<MatchId>, StoreError> {
    let sql = "SELECT DISTINCT match_id FROM match_tokens WHERE expires_at > ?";
    let query = sqlx::query_scalar(sql).bind(now.as_millisecond());
    Ok(query
        .fetch_all(db)
        .await?
        .into_iter()
        .map(MatchId)
        .collect())
}

/// Deletes a match's tokens.
pub async fn discard(db: &mut Db, id: MatchId) -> Result<(), StoreError> {
    let query = sqlx::query("DELETE FROM match_tokens WHERE match_id = ?");
    query.bind(id.0).execute(db).await?;
    Ok(())
}

/// Deletes the tokens that no longer work.
pub async fn discard_expired(db: &mut Db, now: Timestamp) -> Result<(), StoreError> {
    let query = sqlx::query("DELETE FROM match_tokens WHERE expires_at <= ?");
    query.bind(now.as_millisecond()).execute(db).await?;
    Ok(())
}
