//! Whether the open database is still the file that a restart would find, and still sound. The writer
//! checks this before each batch.
//!
//! The write-ahead log, or WAL, is the file where SQLite keeps a database's latest changes.

use std::{
    fs, io,
    path::{Path, PathBuf},
    sync::OnceLock,
};

use super::{
    error::{DbError, is_damage},
    sql::Db,
};

/// A path, and the file that it led to. An open file outlives its name, so SQLite goes on writing
/// to one that has been deleted or replaced, and all of that is lost when the bot stops.
pub struct WatchedFile {
    path: PathBuf,
    file: FileId,
}

impl WatchedFile {
    /// Notes which file a path leads to now.
    pub fn new(path: PathBuf) -> io::Result<Self> {
        let file = file_id(&path)?;
        Ok(Self { path, file })
    }

    /// Whether the path still leads to that file.
    pub fn holds(&self) -> bool {
        file_id(&self.path).is_ok_and(|file| file == self.file)
    }
}

type FileId = (u64, u64);

/// The file is not opened for this, since closing it again would drop SQLite's locks on it.
#[cfg(unix)]
fn file_id(path: &Path) -> io::Result<FileId> {
    use std::os::unix::fs::MetadataExt;
    let metadata = fs::metadata(path)?;
    Ok((metadata.dev(), metadata.ino()))
}

/// Windows lets nobody delete or replace a file that SQLite has open.
#[cfg(not(unix))]
fn file_id(path: &Path) -> io::Result<FileId> {
    fs::metadata(path).map(|_| FileId::default())
}

/// What the writer and the readers know of the database's state.
pub struct FileCondition {
    file: WatchedFile,
    /// Where SQLite keeps its WAL.
    pub wal: PathBuf,
    damage: OnceLock<String>,
}

impl FileCondition {
    /// The condition of a database that has just been opened.
    pub fn new(path: &Path) -> io::Result<Self> {
        Ok(Self {
            file: WatchedFile::new(path.to_owned())?,
            wal: wal_path(path),
            damage: OnceLock::new(),
        })
    }

    /// The database's path.
    pub fn path(&self) -> &Path {
        &self.file.path
    }

    /// Fails while the database's path does not lead to the file that was opened.
    pub fn check_file(&self) -> Result<(), DbError> {
        if self.file.holds() {
            return Ok(());
        }
        Err(DbError::Gone(self.file.path.clone()))
    }

    /// Remembers an error if it shows that the file is damaged. Other queries may well go on working.
    pub fn note(&self, error: &DbError) {
        if let DbError::Sql(error) = error
            && is_damage(error)
        {
            self.damage.get_or_init(|| error.to_string());
        }
    }

    /// Fails once any query has met damage.
    pub fn check_sound(&self) -> Result<(), DbError> {
        match self.damage.get() {
            Some(damage) => Err(DbError::Damaged(damage.clone())),
            None => Ok(()),
        }
    }
}

/// Where a database's WAL is: beside the file itself, and not beside a link to it. The file may have
/// been deleted.
pub fn wal_path(database: &Path) -> PathBuf {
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
pub async fn empty_wal(db: &mut Db) -> Result<bool, sqlx::Error> {
    let checkpoint = sqlx::query_scalar("PRAGMA wal_checkpoint(TRUNCATE)");
    let is_blocked: bool = checkpoint.fetch_one(db).await?;
    Ok(!is_blocked)
}
