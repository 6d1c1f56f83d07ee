//! The format of a database: recognising our file without writing to it, and migrating it whole or not
//! at all.
//!
//! A migration is a numbered file of `migrations/` that names each of its constraints. All those that a
//! database lacks run in one transaction, with the foreign keys checked only before the commit. One that
//! rebuilds `games` must carry over its row of `sqlite_sequence`, as `0002` does.

use std::{fs, path::Path, time::Duration};

use sqlx::{
    AssertSqlSafe, ConnectOptions, Connection,
    migrate::{MigrateError, Migrator},
    sqlite::SqliteConnectOptions,
};

use super::{
    condition,
    error::{OpenError, is_not_a_database},
    sql::Db,
};

/// "DVNT", which marks the file as ours in its header.
const APPLICATION_ID: i64 = 0x4456_4E54;
/// Long enough for another process to finish migrating a large database.
const LOCK_WAIT: Duration = Duration::from_secs(600);

/// The files of `migrations/`.
pub static MIGRATOR: Migrator = sqlx::migrate!();

/// The format that a database has after all these migrations.
pub fn latest_format(migrator: &Migrator) -> i64 {
    let versions = migrator.iter().map(|migration| migration.version);
    versions.max().unwrap_or(0)
}

/// A connection to migrate on, which has its foreign keys off.
///
/// The usual way to change a table is to copy it and drop the old one, and with them on, that drop
/// would silently delete every row that refers to it. They cannot be switched inside a transaction.
pub async fn connect_to_migrate(options: &SqliteConnectOptions) -> Result<Db, sqlx::Error> {
    let options = options.clone().foreign_keys(false).busy_timeout(LOCK_WAIT);
    options.connect().await
}

/// Runs the migrations that a database has not had. The caller's transaction holds them all, so a
/// crash leaves no half.
pub async fn migrate(transaction: &mut Db, migrator: &Migrator) -> Result<(), OpenError> {
    let mark = format!("PRAGMA application_id = {APPLICATION_ID}");
    sqlx::query(AssertSqlSafe(mark))
        .execute(&mut *transaction)
        .await?;
    migrator.run_direct(None, &mut *transaction, false).await?;
    check_foreign_keys(transaction).await
}

async fn check_foreign_keys(db: &mut Db) -> Result<(), OpenError> {
    let sql = r#"SELECT "table", parent FROM pragma_foreign_key_check LIMIT 1"#;
    match sqlx::query_as(sql).fetch_optional(db).await? {
        Some((table, parent)) => Err(OpenError::BrokenKey { table, parent }),
        None => Ok(()),
    }
}

/// What a file that is ours holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileFormat {
    /// It is missing or empty.
    Nothing,
    /// An earlier format, which opening it migrates.
    Older,
    /// Today's format.
    Current,
}

/// Checks that a file is ours and not too new.
pub async fn inspect(path: &Path) -> Result<FileFormat, OpenError> {
    Ok(match stored_format(path, &MIGRATOR).await? {
        None => FileFormat::Nothing,
        Some(format) if format < latest_format(&MIGRATOR) => FileFormat::Older,
        Some(_) => FileFormat::Current,
    })
}

/// Checks that there is a database to work on, where creating an empty one would hide a wrong path.
pub async fn require_existing(path: &Path) -> Result<(), OpenError> {
    if inspect(path).await? == FileFormat::Nothing {
        return Err(OpenError::Missing);
    }
    Ok(())
}

/// The number of the last migration that a file has had, or `None` if it is missing or empty.
pub async fn stored_format(path: &Path, migrator: &Migrator) -> Result<Option<i64>, OpenError> {
    // The WAL is looked for first, since a process that is creating the database fills it before that.
    let has_a_wal = condition::wal_path(path).exists();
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
