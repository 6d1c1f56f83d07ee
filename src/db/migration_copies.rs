//! The copy that is made beside a database before it is migrated, such as `devinette.db.v1-1.bak`.
//!
//! It holds the data of members who may later have theirs deleted, so it is kept for a week only.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use jiff::{SignedDuration, Timestamp};

const KEPT_FOR: SignedDuration = SignedDuration::from_hours(7 * 24);

/// A copy, or the folder of one that was cut short.
pub struct MigrationCopy {
    /// Where the copy is.
    pub path: PathBuf,
    /// When it is to be deleted.
    pub expires_at: Timestamp,
    format: i64,
}

impl MigrationCopy {
    fn delete(&self) -> io::Result<()> {
        if self.path.is_dir() {
            fs::remove_dir_all(&self.path)
        } else {
            fs::remove_file(&self.path)
        }
    }
}

/// The copies of a database.
pub fn list(database: &Path) -> io::Result<Vec<MigrationCopy>> {
    let database = std::path::absolute(database)?;
    let name = database.file_name().unwrap_or_default().to_string_lossy();
    let mut copies = Vec::new();
    for entry in fs::read_dir(database.parent().unwrap_or(&database))? {
        let entry = entry?;
        let Some(format) = format_in(&entry.file_name().to_string_lossy(), &name) else {
            continue;
        };
        let made_at =
            Timestamp::try_from(entry.metadata()?.modified()?).map_err(io::Error::other)?;
        copies.push(MigrationCopy {
            path: entry.path(),
            expires_at: made_at.checked_add(KEPT_FOR).map_err(io::Error::other)?,
            format,
        });
    }
    Ok(copies)
}

/// Deletes what earlier attempts at migrating from this format have left, and returns the next copy's
/// name. The database itself is still in that format, so nothing is lost.
pub fn make_room(database: &Path, format: i64) -> io::Result<PathBuf> {
    for copy in list(database)?.iter().filter(|copy| copy.format == format) {
        copy.delete()?;
    }
    Ok(database.with_added_extension(format!("v{format}-1.bak")))
}

/// Deletes the copies whose time is up.
pub fn delete_expired(database: &Path, now: Timestamp) -> io::Result<()> {
    for copy in list(database)?.iter().filter(|copy| copy.expires_at <= now) {
        copy.delete()?;
        tracing::info!(copy = %copy.path.display(), "the copy from before a migration is deleted");
    }
    Ok(())
}

/// The format in the name of one of a database's copies. `None` for any other file.
fn format_in(file: &str, database: &str) -> Option<i64> {
    let (numbers, rest) = file
        .strip_prefix(database)?
        .strip_prefix(".v")?
        .split_once(".bak")?;
    let (format, attempt) = numbers.split_once('-')?;
    let is_ours = attempt.parse::<u16>().is_ok() && (rest.is_empty() || rest.ends_with(".partial"));
    format.parse::<u8>().ok().filter(|_| is_ours).map(i64::from)
}
