//! The write-ahead log, or WAL: the file where SQLite keeps a database's latest changes.

use std::{
    fs,
    path::{Path, PathBuf},
};

use super::sql::Db;

/// Where a database's WAL is: beside the file itself, and not beside a link to it. The file may have
/// been deleted.
pub fn path_of(database: &Path) -> PathBuf {
    let file = match (fs::canonicalize(database), fs::read_link(database)) {
        (Ok(file), _) => file,
        (Err(_), Ok(target)) => database.with_file_name(target),
        (Err(_), Err(_)) => database.to_owned(),
    };
    let mut name = file.into_os_string();
    name.push("-wal");
    name.into()
}

/// Writes the WAL into the database's file, and empties it. False if another connection was in the way.
pub async fn empty(db: &mut Db) -> Result<bool, sqlx::Error> {
    let checkpoint = sqlx::query_scalar("PRAGMA wal_checkpoint(TRUNCATE)");
    let is_blocked: bool = checkpoint.fetch_one(db).await?;
    Ok(!is_blocked)
}
