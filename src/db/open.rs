//! From a path to a database that is ready for use: created, or copied and migrated.

use std::{
    fs,
    path::Path,
    time::{Duration, Instant},
};

use sqlx::{
    ConnectOptions, Connection,
    migrate::Migrator,
    sqlite::{SqliteConnectOptions, SqliteSynchronous},
};

use super::{
    backup::copy_as_it_is,
    error::{OpenError, is_locked},
    format::{self, connection, latest_format, private_file, read_format, stored_format},
    migration_copies,
    sql::Db,
};

/// A WAL that has outgrown this many bytes is cut back to it. In ordinary play it stays at half.
pub const WAL_LIMIT: u64 = 8 * 1024 * 1024;
const WAL_ATTEMPTS: u32 = 50;
const WAL_PAUSE: Duration = Duration::from_millis(20);

/// A connection to an up-to-date database, and the options for further ones.
pub async fn prepare(
    path: &Path,
    migrator: &Migrator,
) -> Result<(Db, SqliteConnectOptions), OpenError> {
    let options = connection(path)
        .synchronous(SqliteSynchronous::Full)
        // On macOS, a plain fsync leaves the data in the drive's cache.
        .pragma("fullfsync", "ON")
        .pragma("journal_size_limit", WAL_LIMIT.to_string())
        .pragma("secure_delete", "ON");
    let format = stored_format(path, migrator).await?;
    if format != Some(latest_format(migrator)) {
        match format {
            None => {
                create_file(path)?;
                // In the wrong working folder, a relative name would not show the mistake.
                let full_path = std::path::absolute(path)?;
                tracing::info!(database = %full_path.display(), "a new database is created");
            }
            // A silent bot would look hung.
            Some(from) => tracing::warn!(
                from,
                to = latest_format(migrator),
                "migrating the database; a large one takes a while, so leave the bot running"
            ),
        }
        let mut db = format::connect_to_migrate(&options).await?;
        let upgraded = upgrade(&mut db, path, migrator).await;
        db.close().await?;
        upgraded?;
    }
    let mut db = options.connect().await?;
    switch_to_wal(&mut db).await?;
    Ok((db, options))
}

fn create_file(path: &Path) -> Result<(), OpenError> {
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder)?;
    }
    if !path.exists() {
        private_file().create(true).open(path)?;
    }
    Ok(())
}

/// The write lock is taken before anything else. No move can then fall between the copy and the
/// migration, and of two processes that start together, the second finds the work done.
async fn upgrade(db: &mut Db, path: &Path, migrator: &Migrator) -> Result<(), OpenError> {
    let mut transaction = db.begin_with("BEGIN IMMEDIATE").await?;
    let started = Instant::now();
    match read_format(&mut transaction, migrator).await? {
        None => {
            format::migrate(&mut transaction, migrator).await?;
            transaction.commit().await?;
        }
        Some(format) if format < latest_format(migrator) => {
            let copy = migration_copies::make_room(path, format)?;
            copy_as_it_is(path, &copy).await?;
            tracing::info!(copy = %copy.display(), "database copied before migrating");
            if let Err(error) = format::migrate(&mut transaction, migrator).await {
                // The original is intact, so the copy is of no use. The migration's error matters
                // more than one from this removal.
                let _ = fs::remove_file(copy);
                return Err(error);
            }
            transaction.commit().await?;
            tracing::info!("database migrated in {:.1?}", started.elapsed());
        }
        Some(_) => transaction.rollback().await?,
    }
    Ok(())
}

/// The switch needs the file to itself and ignores the busy timeout, so it is tried again while a
/// second process that is starting is in its way.
async fn switch_to_wal(db: &mut Db) -> Result<(), sqlx::Error> {
    let mut attempt = 1;
    loop {
        let switch = sqlx::query("PRAGMA journal_mode = WAL");
        match switch.execute(&mut *db).await {
            Ok(_) => return Ok(()),
            Err(error) if is_locked(&error) && attempt < WAL_ATTEMPTS => attempt += 1,
            Err(error) => return Err(error),
        }
        tokio::time::sleep(WAL_PAUSE).await;
    }
}
