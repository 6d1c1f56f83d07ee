//! Checking the whole of a database's file.

use super::sql::Db;

/// What SQLite finds wrong with the file, if anything. Its quick check would not compare an index with
/// its table.
pub async fn damage(db: &mut Db) -> Result<Option<String>, sqlx::Error> {
    let finding: String = sqlx::query_scalar("PRAGMA integrity_check(1)")
        .fetch_one(db)
        .await?;
    Ok((finding != "ok").then_some(finding))
}
