//! Bringing a database to today's format, whole or not at all.

use std::time::Duration;

use sqlx::{AssertSqlSafe, ConnectOptions, migrate::Migrator, sqlite::SqliteConnectOptions};

use super::{error::OpenError, sql::Db};

/// The files of `migrations/`.
pub static MIGRATOR: Migrator = sqlx::migrate!();

/// "DVNT", which marks the file as ours in its header.
pub const APPLICATION_ID: i64 = 0x4456_4E54;

/// Long enough for another process to finish migrating a large database.
const LOCK_WAIT: Duration = Duration::from_secs(600);

/// The format that a database has after all these migrations.
pub fn latest_format(migrator: &Migrator) -> i64 {
    let versions = migrator.iter().map(|migration| migration.version);
    versions.max().unwrap_or(0)
}

/// A connection to migrate on, which has its foreign keys off.
///
/// The usual way to change a table is to copy it and drop the old one, and with them on, that drop
/// would silently delete every row that refers to it. They cannot be switched inside a transaction.
pub async fn connect(options: &SqliteConnectOptions) -> Result<Db, sqlx::Error> {
    let options = options.clone().foreign_keys(false).busy_timeout(LOCK_WAIT);
    options.connect().await
}

/// Runs the migrations that a database has not had. The caller's transaction holds them all, so a
/// crash leaves no half.
pub async fn run(transaction: &mut Db, migrator: &Migrator) -> Result<(), OpenError> {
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
