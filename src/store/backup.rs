//! Copying a database, even one that is in use.

use std::{fs, io, path::Path};

use sqlx::{ConnectOptions, Connection};

use super::{
    error::OpenError,
    file::{connection, private_file, require_existing},
};

/// Writes a consistent copy of a database. It never replaces a file.
pub async fn backup(path: &Path, copy: &Path) -> Result<(), OpenError> {
    require_existing(path).await?;
    let failed = |cause: String| OpenError::Copy(copy.to_owned(), cause);
    let file = match private_file().create_new(true).open(copy) {
        Ok(file) => file,
        Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {
            return Err(failed(
                "that file exists, and a backup never overwrites".into(),
            ));
        }
        Err(error) => return Err(failed(error.to_string())),
    };
    if let Err(error) = fill(path, copy, &file).await {
        // Half a backup is worse than none. If it cannot be removed, the error still says that the
        // backup failed.
        let _ = fs::remove_file(copy);
        return Err(failed(error.to_string()));
    }
    Ok(())
}

async fn fill(path: &Path, copy: &Path, file: &fs::File) -> Result<(), sqlx::Error> {
    // The name is made absolute so that SQLite cannot take it for a URI.
    let copy = std::path::absolute(copy)?;
    let mut db = connection(path).connect().await?;
    sqlx::query("VACUUM INTO ?")
        .bind(copy.to_string_lossy())
        .execute(&mut db)
        .await?;
    db.close().await?;
    Ok(file.sync_all()?)
}
