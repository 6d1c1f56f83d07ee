//! Opening the file: recognising it, creating it, migrating it and copying it.

use std::{
    fs, io,
    path::{Path, PathBuf},
    time::Duration,
};

use sqlx::{
    ConnectOptions, Connection,
    migrate::{MigrateError, Migrator},
    sqlite::{SqliteConnectOptions, SqliteSynchronous},
};

use super::{Db, writer::is_locked};

pub(super) static MIGRATOR: Migrator = sqlx::migrate!();

/// "DVNT", in the file's header.
const APPLICATION_ID: i64 = 0x4456_4E54;
/// SQLite's result code for a file that is not a database.
const NOT_A_DATABASE: &str = "26";

/// Why a database cannot be used. Each message follows the file's name.
#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    /// Someone else's file.
    #[error("is not a Devinette database, and was left untouched; name another file")]
    NotOurs,
    /// Written by a later release.
    #[error(
        "comes from a newer version of Devinette, and was left untouched; upgrade, or restore a backup"
    )]
    Newer,
    /// There is no database to read.
    #[error("does not exist; check DATABASE_URL and the working folder")]
    Missing,
    /// The file system refused.
    #[error("cannot be written ({0}); check its folder's owner, permissions and free space")]
    Io(#[from] io::Error),
    /// SQLite refused.
    #[error(
        "cannot be opened ({0}); check its permissions, the free space, and that no other program locks it"
    )]
    Sql(#[from] sqlx::Error),
    /// A migration failed, and was rolled back.
    #[error("cannot be migrated ({0}), and was left as it was")]
    Migration(#[from] MigrateError),
    /// A copy could not be made.
    #[error("cannot be copied to {0} ({1})")]
    Copy(PathBuf, String),
}

impl OpenError {
    /// The whole sentence, for the host.
    pub fn about(&self, path: &Path) -> String {
        format!("the database {} {self}", path.display())
    }
}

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

/// Checks, without writing, that a file is ours and not too new.
pub async fn inspect(path: &Path) -> Result<Found, OpenError> {
    Ok(match inspect_for(path, &MIGRATOR).await? {
        None => Found::Nothing,
        Some(version) if MIGRATOR.iter().any(|migration| migration.version > version) => {
            Found::Older
        }
        Some(_) => Found::Current,
    })
}

/// Checks that there is a database to work on, where creating an empty one would hide a wrong path.
pub async fn require_existing(path: &Path) -> Result<(), OpenError> {
    if inspect(path).await? == Found::Nothing {
        Err(OpenError::Missing)
    } else {
        Ok(())
    }
}

/// Writes a consistent copy of a database that may be in use. It never replaces a file.
pub async fn backup(path: &Path, copy: &Path) -> Result<(), OpenError> {
    require_existing(path).await?;
    copy_to(path, copy).await
}

/// A connection to an up-to-date database, and the options for further ones.
pub(super) async fn prepare(
    path: &Path,
    migrator: &Migrator,
) -> Result<(Db, SqliteConnectOptions), OpenError> {
    let version = inspect_for(path, migrator).await?;
    let latest = migrator.iter().map(|migration| migration.version).max();
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder)?;
    }
    if !path.exists() {
        private_file().create(true).open(path)?;
    }
    if let Some(version) = version.filter(|_| version < latest) {
        let name = |attempt| PathBuf::from(format!("{}.v{version}-{attempt}.bak", path.display()));
        let copy = (1..)
            .map(name)
            .find(|copy| !copy.exists())
            .unwrap_or_default();
        copy_to(path, &copy).await?;
        tracing::info!(copy = %copy.display(), "database copied before migrating");
    }

    let options = connection(path)
        .synchronous(SqliteSynchronous::Full)
        .pragma("secure_delete", "ON");
    let mut db = options.connect().await?;
    if version < latest {
        // One transaction, so that two processes starting together migrate once, and a crash leaves
        // no half.
        let mut transaction = db.begin_with("BEGIN IMMEDIATE").await?;
        sqlx::query(sqlx::AssertSqlSafe(format!(
            "PRAGMA application_id = {APPLICATION_ID}"
        )))
        .execute(&mut *transaction)
        .await?;
        migrator.run_direct(None, &mut *transaction, false).await?;
        transaction.commit().await?;
    }
    switch_to_wal(&mut db).await?;
    Ok((db, options))
}

/// This needs the file to itself and ignores the busy timeout, so a second process starting may be
/// in its way.
async fn switch_to_wal(db: &mut Db) -> Result<(), sqlx::Error> {
    let mut attempts = 0..50;
    loop {
        match sqlx::query("PRAGMA journal_mode = WAL")
            .execute(&mut *db)
            .await
        {
            Err(error) if is_locked(&error) && attempts.next().is_some() => {
                tokio::time::sleep(Duration::from_millis(20)).await;
            }
            outcome => return outcome.map(drop),
        }
    }
}

async fn inspect_for(path: &Path, migrator: &Migrator) -> Result<Option<i64>, OpenError> {
    if !path.exists() {
        return Ok(None);
    }
    // Not opened read-only: that would leave the WAL's side files behind, and could not finish a
    // crash's rollback.
    let mut db = connection(path)
        .pragma("query_only", "ON")
        .connect()
        .await
        .map_err(not_ours_or_sql)?;
    let version = read_version(&mut db, migrator).await;
    db.close().await?;
    version
}

async fn read_version(db: &mut Db, migrator: &Migrator) -> Result<Option<i64>, OpenError> {
    let header =
        "SELECT application_id, (SELECT count(*) FROM sqlite_schema) FROM pragma_application_id";
    match sqlx::query_as::<_, (i64, i64)>(header)
        .fetch_one(&mut *db)
        .await
        .map_err(not_ours_or_sql)?
    {
        (0, 0) => return Ok(None),
        (APPLICATION_ID, _) => {}
        _ => return Err(OpenError::NotOurs),
    }
    let applied: Vec<(i64, Vec<u8>)> =
        sqlx::query_as("SELECT version, checksum FROM _sqlx_migrations ORDER BY version")
            .fetch_all(db)
            .await?;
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

async fn copy_to(path: &Path, copy: &Path) -> Result<(), OpenError> {
    let failed = |cause: String| OpenError::Copy(copy.to_owned(), cause);
    let file = private_file()
        .create_new(true)
        .open(copy)
        .map_err(|error| match error.kind() {
            io::ErrorKind::AlreadyExists => {
                failed("that file exists, and a backup never overwrites".into())
            }
            _ => failed(error.to_string()),
        })?;
    let written = async {
        let mut db = connection(path).connect().await?;
        // Absolute, so that SQLite cannot take the name for a URI.
        sqlx::query("VACUUM INTO ?")
            .bind(std::path::absolute(copy)?.to_string_lossy())
            .execute(&mut db)
            .await?;
        db.close().await?;
        Ok::<_, sqlx::Error>(file.sync_all()?)
    };
    written.await.map_err(|error| {
        // Half a backup is worse than none. If it cannot be removed, the error below still says
        // that it failed.
        let _ = fs::remove_file(copy);
        failed(error.to_string())
    })
}

fn connection(path: &Path) -> SqliteConnectOptions {
    SqliteConnectOptions::new()
        .filename(path)
        .foreign_keys(true)
        .disable_statement_logging()
}

/// The file holds live secrets, so only its owner may read it. SQLite gives its side files the same
/// mode.
fn private_file() -> fs::OpenOptions {
    let mut options = fs::OpenOptions::new();
    options.write(true);
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options
}

fn not_ours_or_sql(error: sqlx::Error) -> OpenError {
    match error.as_database_error().and_then(|error| error.code()) {
        Some(code) if code == NOT_A_DATABASE => OpenError::NotOurs,
        _ => error.into(),
    }
}
