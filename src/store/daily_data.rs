//! The daily puzzle's part in exports and erasures.

use jiff::civil::Date;

use crate::{
    db::{Account, Day, Db, StoreError, execute_each},
    ids::{PlaceId, PlayerId},
};

/// An account's puzzles, and those that it opened today before a deletion.
pub async fn export_member(db: &mut Db, account: &Account) -> Result<String, StoreError> {
    let sql = "WITH me AS (SELECT id FROM players WHERE user_id = ?1)
        SELECT json_object(
            'daily_puzzles_opened_before_deletion', json((
            SELECT json_group_array(json_object('day', day, 'language', language))
            FROM spent_dailies WHERE fingerprint = ?2)),
            'daily_puzzles', json((
            SELECT json_group_array(json_object(
                'day', day, 'language', language,
                'started_at_ms', started_at, 'finished_at_ms', finished_at,
                'scored_at_ms', scored_at,
                'solved', solved, 'tries', tries, 'streak', streak, 'counts', counts))
            FROM daily_runs WHERE player IN me)))";
    let query = sqlx::query_scalar(sql).bind(account.user);
    Ok(query.bind(account.fingerprint).fetch_one(db).await?)
}

/// Deletes a player's puzzles. A mark stays until the day ends, so that erasing gives no second go.
pub async fn erase_member(db: &mut Db, player: PlayerId, today: Date) -> Result<(), StoreError> {
    let sql = "INSERT OR IGNORE INTO spent_dailies (day, language, fingerprint)
            SELECT r.day, r.language, p.fingerprint
            FROM daily_runs r JOIN players p ON p.id = r.player WHERE r.player = ?1 AND r.day >= ?2;
        DELETE FROM daily_runs WHERE player = ?1";
    sqlx::query(sql)
        .bind(player)
        .bind(Day(today))
        .execute(db)
        .await?;
    Ok(())
}

/// Deletes the marks of the days before this one.
pub async fn forget_spent(db: &mut Db, today: Date) -> Result<(), StoreError> {
    execute_each(db, &["DELETE FROM spent_dailies WHERE day < ?"], Day(today)).await
}

/// Ends a server's daily post.
pub async fn erase_server(db: &mut Db, place: PlaceId, _today: Date) -> Result<(), StoreError> {
    execute_each(db, &["DELETE FROM daily_posts WHERE place = ?"], place).await
}
