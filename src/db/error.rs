//! What can go wrong with the database.

use std::{
    io,
    path::{Path, PathBuf},
};

use sqlx::migrate::MigrateError;

const SQLITE_BUSY: u32 = 5;
const SQLITE_CORRUPT: u32 = 11;
const SQLITE_NOTADB: u32 = 26;
/// An extended result code holds its primary code in its low byte.
const PRIMARY_CODE_MASK: u32 = 0xFF;

/// Why a read or a write did not happen. After a failed write, nothing of it is stored.
#[derive(Debug, thiserror::Error)]
pub enum DbError {
    /// SQLite refused.
    #[error("{0}")]
    Sql(#[from] sqlx::Error),
    /// A row breaks the rules. Its contents are left out, since they may be secret.
    #[error("a stored {0} cannot be read")]
    Unreadable(&'static str),
    /// The job could not start in time.
    #[error("the database is locked by another program, or too busy")]
    Busy,
    /// This interaction has already been acted on.
    #[error("the interaction was delivered twice")]
    Duplicate,
    /// A later release has migrated the file since this process opened it.
    #[error("the database was migrated by a newer version of Devinette; restart with that version")]
    Superseded,
    /// The database's file is no longer where it was opened.
    #[error(
        "{} was deleted, moved or replaced while the bot ran, so no move is accepted; move it back, \
         or stop the bot, move away the -wal and -shm files and restore a backup",
        .0.display()
    )]
    Gone(PathBuf),
    /// The database's WAL is no longer where it was opened.
    #[error("the -wal file was deleted while the bot ran, so no move is accepted; restart the bot")]
    WalGone,
    /// A query has met this damage since the start.
    #[error("the file is damaged ({0}); stop the bot and restore a backup")]
    Damaged(String),
    /// The job panicked.
    #[error("a job panicked")]
    Panicked,
}

/// Why a database cannot be used. Each message follows the file's name.
#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    /// The file is not a Devinette database.
    #[error("is not a Devinette database, and was left untouched; name another file")]
    NotOurs,
    /// The file was written by a later release.
    #[error(
        "comes from a newer version of Devinette, and was left untouched; upgrade, or restore a \
         backup"
    )]
    Newer,
    /// There is no database to read.
    #[error("does not exist; check DATABASE_URL and the working folder")]
    Missing,
    /// It has been deleted, moved or emptied under a bot, and an empty one would hide that.
    #[error(
        "is missing or empty, though its -wal file is still there; put the database back, or delete \
         the -wal and -shm files and then restore a backup or start afresh"
    )]
    Orphaned,
    /// The file system refused.
    #[error("cannot be written ({0}); check its folder's owner, permissions and free space")]
    Io(#[from] io::Error),
    /// SQLite refused.
    #[error(
        "cannot be opened ({0}); check its permissions, the free space, and that no other program \
         locks it"
    )]
    Sql(sqlx::Error),
    /// SQLite found it damaged.
    #[error("is damaged ({0}); move it away with its -wal and -shm files, and restore a backup")]
    Damaged(sqlx::Error),
    /// A check found it damaged, though it opens.
    #[error("is damaged ({0}), so no copy was made; stop the bot and restore an earlier backup")]
    Unsound(String),
    /// A migration failed, and was rolled back.
    #[error("cannot be migrated ({0}), and was left as it was")]
    Migration(#[from] MigrateError),
    /// A migration would have left a row without the row that it refers to, and was rolled back.
    #[error(
        "cannot be migrated (a row of {table} refers to a missing row of {parent}), and was left \
         as it was; `PRAGMA foreign_key_check` lists such rows"
    )]
    BrokenKey { table: String, parent: String },
    /// A copy could not be made.
    #[error("cannot be copied to {0} ({1})")]
    Copy(PathBuf, String),
}

impl From<sqlx::Error> for OpenError {
    fn from(error: sqlx::Error) -> Self {
        if is_damage(&error) {
            Self::Damaged(error)
        } else {
            Self::Sql(error)
        }
    }
}

impl OpenError {
    /// The whole sentence, for the host.
    pub fn about(&self, path: &Path) -> String {
        format!("the database {} {self}", path.display())
    }
}

/// Whether another connection holds the lock that was needed.
pub fn is_locked(error: &sqlx::Error) -> bool {
    primary_code(error) == Some(SQLITE_BUSY)
}

/// Whether the file is something other than an SQLite database.
pub fn is_not_a_database(error: &sqlx::Error) -> bool {
    primary_code(error) == Some(SQLITE_NOTADB)
}

/// Whether the file, which was a database when it was opened, no longer reads as one.
pub fn is_damage(error: &sqlx::Error) -> bool {
    matches!(primary_code(error), Some(SQLITE_CORRUPT | SQLITE_NOTADB))
}

fn primary_code(error: &sqlx::Error) -> Option<u32> {
    let extended: u32 = error.as_database_error()?.code()?.parse().ok()?;
    Some(extended & PRIMARY_CODE_MASK)
}
