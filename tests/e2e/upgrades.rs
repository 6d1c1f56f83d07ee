//! Starting on a database of another format.

use std::fs;

use sqlx::{ConnectOptions, Connection, sqlite::SqliteConnectOptions};

use crate::stage::{Stage, assert_contains, fails, succeeds};

async fn with_an_older_database() -> Stage {
    let stage = Stage::new().await;
    let fixture = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/format-1.db");
    fs::copy(fixture, stage.path("devinette.db")).unwrap();
    stage
}

#[tokio::test]
async fn an_older_database_is_copied_and_migrated_and_the_log_says_so() {
    let stage = with_an_older_database().await;
    let check = succeeds(&mut stage.launch(&["check"])).await;
    assert_contains(&check, &["will be copied, then migrated"]);

    let mut bot = stage.start().await;
    let steps = [
        "migrating the database",
        "devinette.db.v1-1.bak",
        "database migrated in",
    ];
    assert_contains(&bot.log(), &steps);
    assert_eq!(stage.moves().await.len(), 7);
    stage.assert_sound().await;
    stage.restart(&mut bot).await;
    assert!(!bot.log().contains("migrat"));
}

#[tokio::test]
async fn two_processes_that_start_together_copy_and_migrate_once() {
    let stage = with_an_older_database().await;
    // The lock holds both back until each has found the old format.
    let lock = stage.lock_database().await;
    let bots = [(); 2].map(|()| stage.launch(&["run"]).spawn());
    for bot in &bots {
        bot.wait_for_log("migrating the database").await;
    }
    lock.close().await.unwrap();
    for bot in &bots {
        bot.wait_for_log("starting").await;
    }
    let migrated = bots.iter().filter(|bot| bot.log().contains("migrated in"));
    assert_eq!(migrated.count(), 1);
    assert!(!stage.path("devinette.db.v1-2.bak").exists());
    stage.assert_sound().await;
}

#[tokio::test]
async fn a_signal_does_not_wait_for_a_migration() {
    let stage = with_an_older_database().await;
    let lock = stage.lock_database().await;
    let mut bot = stage.launch(&["run"]).spawn();
    bot.wait_for_log("migrating the database").await;
    bot.terminate();
    assert_eq!(bot.wait().await.code(), Some(0));
    lock.close().await.unwrap();
    assert_contains(&stage.start().await.log(), &["database migrated in"]);
}

#[tokio::test]
async fn a_file_that_is_foreign_or_newer_is_refused_untouched() {
    let (stage, mut bot) = Stage::running().await;
    bot.terminate();
    bot.wait().await;
    let future =
        "INSERT INTO _sqlx_migrations (version, description, success, checksum, execution_time)
        VALUES (9999, 'later', 1, x'00', 0)";
    stage.rows::<()>(future).await;
    fs::write(
        stage.path("notes.txt"),
        "Not a database at all.\n".repeat(50),
    )
    .unwrap();
    let other = SqliteConnectOptions::new()
        .filename(stage.path("other.db"))
        .create_if_missing(true);
    let mut other = other.connect().await.unwrap();
    sqlx::query("CREATE TABLE recipes (name TEXT)")
        .execute(&mut other)
        .await
        .unwrap();
    other.close().await.unwrap();

    let foreign = "is not a Devinette database";
    for (name, cause) in [
        ("devinette.db", "comes from a newer version"),
        ("notes.txt", foreign),
        ("other.db", foreign),
    ] {
        let before = fs::read(stage.path(name)).unwrap();
        assert_contains(
            &fails(stage.launch(&["run"]).env("DATABASE_URL", name)).await,
            &[name, cause],
        );
        assert!(
            fs::read(stage.path(name)).unwrap() == before,
            "{name} has changed"
        );
    }
    assert_eq!(fs::read_dir(stage.path("")).unwrap().count(), 3);
}
