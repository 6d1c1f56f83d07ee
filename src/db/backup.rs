//! Copying a database, even one that is in use, and checking first that it is sound.

use std::{ffi::OsString, fs, io, path::Path};

use sqlx::{ConnectOptions, Connection};

use super::{
    error::OpenError,
    format::{connection, require_existing},
};

const EXISTS: &str = "that file exists, and a backup never overwrites";

/// Writes a consistent copy of a database that is sound. A damaged index would be copied as it is, and
/// the backup would then be no way back.
pub async fn backup(path: &Path, copy: &Path) -> Result<(), OpenError> {
    require_existing(path).await?;
    match damage(path).await? {
        Some(damage) => Err(OpenError::Unsound(damage)),
        None => copy_as_it_is(path, copy).await,
    }
}

/// Writes a consistent copy of a database. It never replaces a file.
pub async fn copy_as_it_is(path: &Path, copy: &Path) -> Result<(), OpenError> {
    let failed = |cause: String| OpenError::Copy(copy.to_owned(), cause);
    if copy.exists() {
        return Err(failed(EXISTS.into()));
    }
    write_whole(path, copy).await.map_err(|error| match error {
        sqlx::Error::Io(error) if error.kind() == io::ErrorKind::AlreadyExists => {
            failed(EXISTS.into())
        }
        sqlx::Error::Io(error) => failed(error.to_string()),
        error => failed(error.to_string()),
    })
}

/// Half a backup is worse than none, so the copy gets its name only once it is all on disk. Like the
/// database, it can be read by its owner alone. A backup that is killed may leave a folder whose name ends
/// in `.partial`, which can be deleted.
async fn write_whole(path: &Path, copy: &Path) -> Result<(), sqlx::Error> {
    // The name is made absolute so that SQLite cannot take it for a URI.
    let copy = std::path::absolute(copy)?;
    let folder = copy.parent().unwrap_or(&copy);
    let mut prefix = OsString::from(copy.file_name().unwrap_or_default());
    prefix.push(".");
    // SQLite writes a journal beside the copy, so both go in a folder that is removed whole.
    let workplace = tempfile::Builder::new()
        .prefix(&prefix)
        .suffix(".partial")
        .tempdir_in(folder)
        // Its own error would name a path that the host never typed.
        .map_err(|error| io::Error::from(error.kind()))?;
    let partial = tempfile::NamedTempFile::new_in(&workplace)?;

    let mut db = connection(path).connect().await?;
    sqlx::query("VACUUM INTO ?")
        .bind(partial.path().to_string_lossy())
        .execute(&mut db)
        .await?;
    db.close().await?;
    partial.as_file().sync_all()?;
    partial.persist_noclobber(&copy).map_err(io::Error::from)?;
    // The new name must outlast a power cut too. Not every system can sync a folder.
    let _ = fs::File::open(folder).and_then(|folder| folder.sync_all());
    Ok(())
}

/// What SQLite finds wrong with a database of any format, if anything. Its quick check would not
/// compare an index with its table.
pub async fn damage(path: &Path) -> Result<Option<String>, OpenError> {
    let mut db = connection(path).connect().await?;
    let check = sqlx::query_scalar::<_, String>("PRAGMA integrity_check(1)");
    let finding = check.fetch_one(&mut db).await;
    db.close().await?;
    Ok(Some(finding?).filter(|finding| finding != "ok"))
}
