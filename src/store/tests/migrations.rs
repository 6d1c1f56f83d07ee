use std::{
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
};

use serde_json::Value;
use sqlx::{
    AssertSqlSafe, ConnectOptions, Connection, SqlSafeStr,
    migrate::{Migration, MigrationType, Migrator},
};
use tempfile::TempDir;

use super::helpers::{COUNT, count};
use crate::store::{
    Db, OpenError, Store,
    file::connection,
    migrate::{MIGRATOR, latest_format},
    open,
};

/// The rows of each table, each as an object with a field per column.
type Contents = BTreeMap<String, Vec<Value>>;

/// A copy of the first format's fixture, and the folder that holds it.
fn format_1() -> (TempDir, PathBuf) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.db");
    let fixture = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/format-1.db");
    fs::copy(fixture, &path).unwrap();
    (folder, path)
}

/// The same after today's migrations.
async fn todays_format() -> (TempDir, PathBuf) {
    let (folder, path) = format_1();
    migrate(&path, &MIGRATOR).await.unwrap();
    (folder, path)
}

async fn migrate(path: &Path, migrator: &Migrator) -> Result<(), OpenError> {
    let (db, _) = open::prepare(path, migrator).await?;
    Ok(db.close().await?)
}

/// Today's migrations, and one from the future.
fn later_release(sql: &'static str) -> Migrator {
    let kind = MigrationType::Simple;
    let later = Migration::new(9999, "later".into(), kind, sql.into_sql_str(), false);
    Migrator::with_migrations(MIGRATOR.iter().cloned().chain([later]).collect())
}

async fn texts(db: &mut Db, sql: &str) -> Vec<String> {
    let query = sqlx::query_scalar(AssertSqlSafe(sql));
    query.fetch_all(db).await.unwrap()
}

/// Every row of every table, but for the list of migrations.
async fn contents(path: &Path) -> Contents {
    let mut db = connection(path).connect().await.unwrap();
    let sql = "SELECT name FROM sqlite_schema WHERE type = 'table' AND name <> '_sqlx_migrations'";
    let mut contents = Contents::new();
    for table in texts(&mut db, sql).await {
        let sql = format!("SELECT name FROM pragma_table_info('{table}')");
        let columns = texts(&mut db, &sql).await;
        let fields: Vec<String> = columns
            .iter()
            .map(|name| format!("'{name}', iif(typeof({name}) = 'blob', hex({name}), {name})"))
            .collect();
        let fields = fields.join(", ");
        let sql = format!("SELECT json_object({fields}) FROM {table} ORDER BY 1");
        let rows = texts(&mut db, &sql).await;
        let rows = rows.iter().map(|row| serde_json::from_str(row).unwrap());
        contents.insert(table, rows.collect());
    }
    db.close().await.unwrap();
    contents
}

#[tokio::test]
async fn rebuilding_a_table_keeps_the_rows_that_refer_to_it() {
    let (_folder, path) = todays_format().await;
    let before = contents(&path).await;
    let rebuild = later_release(
        "CREATE TABLE new_games (id INTEGER PRIMARY KEY, kind TEXT CHECK (kind <> ''));
        INSERT INTO new_games SELECT id, kind FROM games;
        DROP TABLE games;
        ALTER TABLE new_games RENAME TO games;",
    );
    migrate(&path, &rebuild).await.unwrap();
    let after = contents(&path).await;
    for table in ["moves", "results"] {
        assert!(!before[table].is_empty());
        assert_eq!(after[table], before[table]);
    }
}

#[tokio::test]
async fn a_migration_that_would_orphan_rows_is_undone() {
    let (_folder, path) = todays_format().await;
    let before = contents(&path).await;
    let careless = later_release("DELETE FROM games WHERE kind = 'anagram'");
    let error = migrate(&path, &careless).await.unwrap_err().to_string();
    assert!(
        error.contains("a row of moves refers to a missing row of games"),
        "{error}"
    );
    assert_eq!(contents(&path).await, before);
}

#[tokio::test]
async fn a_failed_migration_changes_nothing() {
    let (_folder, path) = todays_format().await;
    let before = contents(&path).await;
    let broken = later_release("UPDATE installation SET probes = 99; not sql");
    let migrated = migrate(&path, &broken).await;
    assert!(matches!(migrated, Err(OpenError::Migration(_))));
    assert_eq!(contents(&path).await, before);
}

#[tokio::test]
async fn a_copy_is_taken_before_migrating_and_the_old_release_refuses_the_new_file() {
    let (folder, path) = todays_format().await;
    migrate(&path, &later_release(COUNT)).await.unwrap();
    assert_eq!(contents(&path).await["installation"][0]["probes"], 1);

    let before = fs::read(&path).unwrap();
    assert!(matches!(Store::open(&path).await, Err(OpenError::Newer)));
    assert!(fs::read(&path).unwrap() == before);

    let copy = format!("a.db.v{}-1.bak", latest_format(&MIGRATOR));
    let copy = folder.path().join(copy);
    assert!(copy.exists());
    assert_eq!(count(&Store::open(&copy).await.unwrap()).await, 0);
}
