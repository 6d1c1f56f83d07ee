use std::{
    fs,
    path::Path,
    sync::{Arc, Barrier},
    time::Duration,
};

use futures_util::{FutureExt, StreamExt, future::join_all, stream::FuturesUnordered};
use sqlx::{ConnectOptions, Connection};
use tokio::sync::mpsc;

use super::helpers::{COUNT, count, run, ticket};
use crate::db::{
    database::Database,
    error::DbError,
    format::connection,
    job::Ticket,
    open::WAL_LIMIT,
    sql::Db,
    writer::{BATCH, QUEUE},
};

/// Takes the write lock, as another program might. Closing the connection gives it back.
async fn lock(path: &Path) -> Db {
    let mut db = connection(path).connect().await.unwrap();
    let begin = sqlx::query("BEGIN IMMEDIATE");
    begin.execute(&mut db).await.unwrap();
    db
}

#[tokio::test]
async fn a_job_that_fails_leaves_nothing_and_takes_no_other_with_it() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.db");
    let database = Database::open(&path).await.unwrap();
    // Nothing can start under this lock, so all the jobs end up in one batch.
    let lock = lock(&path).await;
    let jobs: [(u64, &[&str]); 5] = [
        (1, &[COUNT]),
        (2, &[COUNT, "not sql"]),
        (3, &[COUNT, "panic"]),
        (1, &[COUNT]),
        (4, &[COUNT]),
    ];
    let queued = join_all(jobs.map(|(id, statements)| run(&database, ticket(id), statements)));
    let (outcomes, _) = tokio::join!(biased; queued, lock.close());
    use DbError::{Duplicate, Panicked, Sql};
    assert!(
        matches!(
            outcomes[..],
            [Ok(()), Err(Sql(_)), Err(Panicked), Err(Duplicate), Ok(())]
        ),
        "{outcomes:?}"
    );
    assert_eq!(count(&database).await, 2);
}

#[tokio::test]
async fn past_the_bound_of_the_queue_a_job_is_refused_at_once() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.db");
    let database = Database::open(&path).await.unwrap();
    let lock = lock(&path).await;
    let mut jobs: FuturesUnordered<_> = (0..=(QUEUE + BATCH) as u64)
        .map(|id| run(&database, ticket(id), &[COUNT]))
        .collect();
    assert!(matches!(jobs.next().await, Some(Err(DbError::Busy))));
    lock.close().await.unwrap();
    let outcomes: Vec<_> = jobs.collect().await;
    let done = outcomes.iter().filter(|outcome| outcome.is_ok()).count();
    assert!(done >= QUEUE);
    assert_eq!(count(&database).await, done as i64);
}

#[tokio::test]
async fn a_job_past_its_deadline_never_runs() {
    let folder = tempfile::tempdir().unwrap();
    let database = Database::open(&folder.path().join("a.db")).await.unwrap();
    let late = run(&database, Ticket::within(Duration::ZERO), &[COUNT]).await;
    assert!(matches!(late, Err(DbError::Busy)));
    run(&database, ticket(1), &[]).await.unwrap();
    assert_eq!(count(&database).await, 0);
}

#[tokio::test]
async fn every_commit_is_synced_and_the_file_is_private() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("new/folder/a.db");
    let database = Database::open(&path).await.unwrap();
    let sql = "SELECT journal_mode || ' ' || synchronous || secure_delete || foreign_keys
        FROM pragma_journal_mode, pragma_synchronous, pragma_secure_delete, pragma_foreign_keys";
    let read = database.write(ticket(1), (), move |db, ()| {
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
async fn a_wal_that_has_grown_is_cut_back() {
    let folder = tempfile::tempdir().unwrap();
    let database = Database::open(&folder.path().join("a.db")).await.unwrap();
    let size = || {
        std::fs::metadata(folder.path().join("a.db-wal"))
            .unwrap()
            .len()
    };
    let large = &["CREATE TABLE ballast AS SELECT zeroblob(20000000)"];
    run(&database, ticket(1), large).await.unwrap();
    assert!(size() > 2 * WAL_LIMIT);
    run(&database, ticket(2), &[COUNT]).await.unwrap();
    assert!(size() <= WAL_LIMIT);
}

#[tokio::test]
async fn the_writer_asks_for_the_fullest_sync_that_the_system_has() {
    let folder = tempfile::tempdir().unwrap();
    let database = Database::open(&folder.path().join("a.db")).await.unwrap();
    let settings = database.write(ticket(1), (), |db, ()| {
        let sql = "SELECT synchronous, fullfsync FROM pragma_synchronous, pragma_fullfsync";
        Box::pin(async move { Ok(sqlx::query_as::<_, (u8, bool)>(sql).fetch_one(db).await?) })
    });
    assert_eq!(settings.await.unwrap(), (2, true));
}

/// A member's pass is part of a job's input. While the writer held it, their next report would be refused.
#[tokio::test]
async fn a_job_is_answered_only_once_the_writer_has_let_go_of_its_input() {
    struct Input {
        dropping: mpsc::UnboundedSender<()>,
        release: Arc<Barrier>,
    }
    impl Drop for Input {
        fn drop(&mut self) {
            self.dropping.send(()).unwrap();
            self.release.wait();
        }
    }
    let folder = tempfile::tempdir().unwrap();
    let database = Database::open(&folder.path().join("a.db")).await.unwrap();
    for (interaction, sql) in [(1, COUNT), (2, "not SQL")] {
        let (dropping, mut dropped) = mpsc::unbounded_channel();
        let release = Arc::new(Barrier::new(2));
        let input = Input {
            dropping,
            release: release.clone(),
        };
        let mut written = Box::pin(database.write(ticket(interaction), input, move |db, _| {
            Box::pin(async move { Ok(sqlx::query(sql).execute(db).await?) })
        }));
        let mut early = (&mut written).now_or_never();
        dropped.recv().await.unwrap();
        early = early.or_else(|| (&mut written).now_or_never());
        release.wait();
        assert!(early.is_none(), "{sql}");
        assert_eq!(written.await.is_ok(), sql == COUNT);
    }
}
