//! Bringing a database to today's format, whole or not at all.

use sqlx::{
    AssertSqlSafe, ConnectOptions, Connection, migrate::Migrator, sqlite::SqliteConnectOptions,
};

use super::{error::OpenError, sql::Db};

/// The files of `migrations/`.
pub static MIGRATOR: Migrator = sqlx::migrate!();

/// "DVNT", which marks the file as ours in its header.
pub const APPLICATION_ID: i64 = 0x4456_4E54;

/// The format that a database has after all these migrations.
pub fn latest_format(migrator: &Migrator) -> i64 {
    let versions = migrator.iter().map(|migration| migration.version);
    versions.max().unwrap_or(0)
}

/// Runs the migrations that a database has not had.
///
/// Foreign keys are off meanwhile. The usual way to change a table is to copy it and drop the old
/// one, and with them on, that drop would silently delete every row that refers to it. They cannot
/// be switched inside a transaction, so this has a connection of its own.
pub async fn run(options: &SqliteConnectOptions, migrator: &Migrator) -> Result<(), OpenError> {
    let mut db = options.clone().foreign_keys(false).connect().await?;
    let migrated = run_in_one_transaction(&mut db, migrator).await;
    db.close().await?;
    migrated
}

/// With one transaction, a crash leaves no half, and two processes that start together migrate
/// once.
async fn run_in_one_transaction(db: &mut Db, migrator: &Migrator) -> Result<(), OpenError> {
    let mut transaction = db.begin_with("BEGIN IMMEDIATE").await?;
    let mark = format!("PRAGMA application_id = {APPLICATION_ID}");
    sqlx::query(AssertSqlSafe(mark))
        .execute(&mut *transaction)
        .await?;
    migrator.run_direct(None, &mut *transaction, false).await?;
    check_foreign_keys(&mut transaction).await?;
    Ok(transaction.commit().await?)
}

async fn check_foreign_keys(db: &mut Db) -> Result<(), OpenError> {
    let sql = r#"SELECT "table", parent FROM pragma_foreign_key_check LIMIT 1"#;
    match sqlx::query_as(sql).fetch_optional(db).await? {
        Some((table, parent)) => Err(OpenError::BrokenKey { table, parent }),
        None => Ok(()),
    }
}
