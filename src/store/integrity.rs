//! Checking the whole of a database's file.

use std::path::Path;

use sqlx::{ConnectOptions, Connection};

use super::{error::OpenError, file::connection};

/// What SQLite finds wrong with a database of any format, if anything. Its quick check would not
/// compare an index with its table.
pub async fn damage(path: &Path) -> Result<Option<String>, OpenError> {
    let mut db = connection(path).connect().await?;
    let check = sqlx::query_scalar::<_, String>("PRAGMA integrity_check(1)");
    let finding = check.fetch_one(&mut db).await;
    db.close().await?;
    Ok(Some(finding?).filter(|finding| finding != "ok"))
}
