use std::{fs, path::Path, time::Duration};

use futures_util::{StreamExt, future::join_all, stream::FuturesUnordered};
use jiff::Timestamp;
use sqlx::{
    Connection, SqlSafeStr,
    migrate::{Migration, MigrationType, Migrator},
};

use super::{
    Db, OpenError, Store, StoreError, Ticket, open,
    writer::{BATCH, QUEUE},
};
use crate::ids::InteractionId;

fn ticket(interaction: u64) -> Ticket {
    Ticket {
        interaction: Some((InteractionId(interaction), Timestamp::UNIX_EPOCH)),
        ..Ticket::within(Duration::from_secs(60))
    }
}

async fn run(
    store: &Store,
    ticket: Ticket,
    statements: &'static [&'static str],
) -> Result<(), StoreError> {
    let written = store.write(ticket, (), move |db, ()| {
        Box::pin(async move {
            for &sql in statements {
                assert_ne!(sql, "panic");
                sqlx::query(sql).execute(&mut *db).await?;
            }
            Ok(())
        })
    });
    written.await
}

const COUNT: &str = "UPDATE installation SET probes = probes + 1";

async fn count(db: &mut Db) -> i64 {
    sqlx::query_scalar("SELECT probes FROM installation")
        .fetch_one(db)
        .await
        .unwrap()
}

/// Today's migrations, and one from the future.
fn later_release(sql: &'static str) -> Migrator {
    let later = Migration::new(
        9999,
        "later".into(),
        MigrationType::Simple,
        sql.into_sql_str(),
        false,
    );
    Migrator::with_migrations(open::MIGRATOR.iter().cloned().chain([later]).collect())
}

async fn database_with_one_count(path: &Path) {
    let store = Store::open(path).await.unwrap();
    run(&store, ticket(1), &[COUNT]).await.unwrap();
    store.close().await;
}

#[tokio::test]
async fn a_job_that_fails_leaves_nothing_and_takes_no_other_with_it() {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::open(&folder.path().join("a.db")).await.unwrap();
    // Nothing can start under this lock, so all the jobs end up in one batch.
    let (mut lock, _) = open::prepare(&folder.path().join("a.db"), &open::MIGRATOR)
        .await
        .unwrap();
    sqlx::query("BEGIN IMMEDIATE")
        .execute(&mut lock)
        .await
        .unwrap();
    let jobs: [(u64, &[&str]); 5] = [
        (1, &[COUNT]),
        (2, &[COUNT, "not sql"]),
        (3, &[COUNT, "panic"]),
        (1, &[COUNT]),
        (4, &[COUNT]),
    ];
    let queued = join_all(jobs.map(|(id, statements)| run(&store, ticket(id), statements)));
    let (outcomes, _) = tokio::join!(biased; queued, lock.close());
    use StoreError::{Duplicate, Panicked, Sql};
    assert!(
        matches!(
            outcomes[..],
            [Ok(()), Err(Sql(_)), Err(Panicked), Err(Duplicate), Ok(())]
        ),
        "{outcomes:?}"
    );
    assert_eq!(count(&mut store.lookup().await.unwrap()).await, 2);
}

#[tokio::test]
async fn past_the_bound_of_the_queue_a_job_is_refused_at_once() {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::open(&folder.path().join("a.db")).await.unwrap();
    let (mut lock, _) = open::prepare(&folder.path().join("a.db"), &open::MIGRATOR)
        .await
        .unwrap();
    sqlx::query("BEGIN IMMEDIATE")
        .execute(&mut lock)
        .await
        .unwrap();
    let mut jobs: FuturesUnordered<_> = (0..=(QUEUE + BATCH) as u64)
        .map(|id| run(&store, ticket(id), &[COUNT]))
        .collect();
    assert!(matches!(jobs.next().await, Some(Err(StoreError::Busy))));
    lock.close().await.unwrap();
    let done = jobs
        .collect::<Vec<_>>()
        .await
        .iter()
        .filter(|outcome| outcome.is_ok())
        .count();
    assert!(done >= QUEUE);
    assert_eq!(count(&mut store.lookup().await.unwrap()).await, done as i64);
}

#[tokio::test]
async fn a_job_past_its_deadline_never_runs() {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::open(&folder.path().join("a.db")).await.unwrap();
    assert!(matches!(
        run(&store, Ticket::within(Duration::ZERO), &[COUNT]).await,
        Err(StoreError::Busy)
    ));
    run(&store, ticket(1), &[]).await.unwrap();
    assert_eq!(count(&mut store.lookup().await.unwrap()).await, 0);
}

#[tokio::test]
async fn every_commit_is_synced_and_the_file_is_private() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("new/folder/a.db");
    let store = Store::open(&path).await.unwrap();
    let sql = "SELECT journal_mode || ' ' || synchronous || secure_delete || foreign_keys
        FROM pragma_journal_mode, pragma_synchronous, pragma_secure_delete, pragma_foreign_keys";
    let read = store.write(ticket(1), (), move |db, ()| {
        Box::pin(async move { Ok(sqlx::query_scalar::<_, String>(sql).fetch_one(db).await?) })
    });
    assert_eq!(read.await.unwrap(), "wal 211");
    #[cfg(unix)]
    assert_eq!(
        std::os::unix::fs::MetadataExt::mode(&fs::metadata(&path).unwrap()) & 0o777,
        0o600
    );
}

#[tokio::test]
async fn a_copy_is_taken_before_migrating_and_the_old_release_refuses_the_new_file() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.db");
    database_with_one_count(&path).await;
    let (mut db, _) = open::prepare(&path, &later_release(COUNT)).await.unwrap();
    assert_eq!(count(&mut db).await, 2);
    db.close().await.unwrap();

    let before = fs::read(&path).unwrap();
    assert!(matches!(
        Store::open(&path).await.err(),
        Some(OpenError::Newer)
    ));
    assert!(fs::read(&path).unwrap() == before);
    let copy = Store::open(&folder.path().join("a.db.v1-1.bak"))
        .await
        .unwrap();
    assert_eq!(count(&mut copy.lookup().await.unwrap()).await, 1);
}

#[tokio::test]
async fn a_failed_migration_changes_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.db");
    database_with_one_count(&path).await;
    let broken = later_release("UPDATE installation SET probes = 99; not sql");
    assert!(matches!(
        open::prepare(&path, &broken).await.err(),
        Some(OpenError::Migration(_))
    ));
    assert_eq!(
        count(&mut Store::open(&path).await.unwrap().lookup().await.unwrap()).await,
        1
    );
}
