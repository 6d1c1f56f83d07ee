//! Recognising the database's file, without writing to it.

use std::{fs, path::Path};

use sqlx::{
    ConnectOptions, Connection,
    migrate::{MigrateError, Migrator},
    sqlite::SqliteConnectOptions,
};

use super::{
    error::{OpenError, is_not_a_database},
    migrate::{APPLICATION_ID, MIGRATOR, latest_format},
    sql::Db,
    wal,
};

/// What a file that is ours holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Found {
    /// It is missing or empty.
    Nothing,
    /// An earlier format, which opening it migrates.
    Older,
    /// Today's format.
    Current,
}

/// Checks that a file is ours and not too new.
pub async fn inspect(path: &Path) -> Result<Found, OpenError> {
    Ok(match stored_format(path, &MIGRATOR).await? {
        None => Found::Nothing,
        Some(format) if format < latest_format(&MIGRATOR) => Found::Older,
        Some(_) => Found::Current,
    })
}

/// Checks that there is a database to work on, where creating an empty one would hide a wrong path.
pub async fn require_existing(path: &Path) -> Result<(), OpenError> {
    if inspect(path).await? == Found::Nothing {
        return Err(OpenError::Missing);
    }
    Ok(())
}

/// The number of the last migration that a file has had, or `None` if it is missing or empty.
pub async fn stored_format(path: &Path, migrator: &Migrator) -> Result<Option<i64>, OpenError> {
    // The WAL is looked for first, since a process that is creating the database fills it before that.
    let has_a_wal = wal::path_of(path).exists();
    let is_empty = |file: fs::Metadata| file.is_file() && file.len() == 0;
    if !path.exists() || path.metadata().is_ok_and(is_empty) {
        // Opening an empty database would delete its WAL.
        return if has_a_wal {
            Err(OpenError::Orphaned)
        } else {
            Ok(None)
        };
    }
    // It is not opened read-only, because that would leave the WAL's side files behind and could
    // not finish the rollback of a crash.
    let options = connection(path).pragma("query_only", "ON");
    let mut db = options.connect().await.map_err(explain)?;
    let format = read_format(&mut db, migrator).await;
    db.close().await?;
    format
}

/// The options that every connection starts from. Statements are not logged: they hold secrets.
pub fn connection(path: &Path) -> SqliteConnectOptions {
    // SQLite would take a relative name such as `:memory:` or `file:a` for something else.
    SqliteConnectOptions::new()
        .filename(std::path::absolute(path).as_deref().unwrap_or(path))
        .foreign_keys(true)
        .disable_statement_logging()
}

/// The file holds live secrets, so only its owner may read it. SQLite gives its side files the same
/// mode.
pub fn private_file() -> fs::OpenOptions {
    let mut options = fs::OpenOptions::new();
    options.write(true);
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options
}

/// The same as [`stored_format`], on a connection that is already open.
pub async fn read_format(db: &mut Db, migrator: &Migrator) -> Result<Option<i64>, OpenError> {
    let sql = "SELECT application_id, (SELECT count(*) FROM sqlite_schema)
        FROM pragma_application_id";
    let (application, schema_entries): (i64, i64) = sqlx::query_as(sql)
        .fetch_one(&mut *db)
        .await
        .map_err(explain)?;
    if application == 0 && schema_entries == 0 {
        return Ok(None);
    }
    if application != APPLICATION_ID {
        return Err(OpenError::NotOurs);
    }

    let sql = "SELECT version, checksum FROM _sqlx_migrations ORDER BY version";
    let applied: Vec<(i64, Vec<u8>)> = sqlx::query_as(sql).fetch_all(db).await?;
    for (version, checksum) in &applied {
        let known = migrator
            .iter()
            .find(|migration| migration.version == *version)
            .ok_or(OpenError::Newer)?;
        if *known.checksum != **checksum {
            return Err(MigrateError::VersionMismatch(*version).into());
        }
    }
    Ok(applied.last().map(|(version, _)| *version))
}

fn explain(error: sqlx::Error) -> OpenError {
    if is_not_a_database(&error) {
        OpenError::NotOurs
    } else {
        error.into()
    }
}
