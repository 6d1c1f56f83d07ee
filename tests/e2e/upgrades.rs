//! Starting on a database of another format.

use std::{
    collections::BTreeSet,
    fs,
    time::{Duration, SystemTime},
};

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

#[tokio::test]
async fn there_is_one_copy_however_often_it_is_tried_and_it_goes_after_a_week() {
    const COPY: &str = "devinette.db.v1-1.bak";
    let stage = with_an_older_database().await;
    // The first three are what attempts that were killed leave behind.
    fs::create_dir(stage.path("devinette.db.v1-3.bak.x7Yz.partial")).unwrap();
    for name in [COPY, "devinette.db.v1-2.bak", "devinette.db.v1-mine.bak"] {
        fs::write(stage.path(name), "earlier").unwrap();
    }
    let copies = || {
        let entries = fs::read_dir(stage.path("")).unwrap();
        let names = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap());
        BTreeSet::from_iter(names.filter(|name| name.contains(".bak")))
    };
    let mut bot = stage.start().await;
    assert_eq!(Vec::from_iter(copies()), [COPY, "devinette.db.v1-mine.bak"]);
    assert!(fs::read(stage.path(COPY)).unwrap().starts_with(b"SQLite"));

    bot.terminate();
    bot.wait().await;
    for (days, is_kept) in [(6, true), (7, false)] {
        let check = succeeds(&mut stage.launch(&["check"])).await;
        assert_contains(&check, &[COPY, "is from before a migration"]);
        let made_at = SystemTime::now() - Duration::from_hours(24 * days);
        for name in copies() {
            let copy = fs::File::options().write(true).open(stage.path(&name));
            copy.unwrap().set_modified(made_at).unwrap();
        }
        // The console tidies before it reads its first line.
        succeeds(
            stage
                .launch(&["play", "--database", "devinette.db"])
                .input(""),
        )
        .await;
        assert_eq!(stage.path(COPY).exists(), is_kept);
    }
    assert_eq!(Vec::from_iter(copies()), ["devinette.db.v1-mine.bak"]);
}

#[tokio::test]
async fn check_finds_damage_before_a_migration_and_forget_names_the_copy_that_it_makes() {
    let stage = with_an_older_database().await;
    let forgotten = succeeds(&mut stage.launch(&["forget", "--user", "1"])).await;
    assert_contains(
        &forgotten,
        &["devinette.db.v1-1.bak", "keeps what was deleted"],
    );

    let stage = with_an_older_database().await;
    // The index keeps the entries that it had for another column.
    let damage = "PRAGMA writable_schema = ON;
        UPDATE sqlite_schema SET sql = replace(sql, '(player)', '(name)')
        WHERE name = 'members_by_player'";
    stage.rows::<()>(damage).await;
    let report = fails(&mut stage.launch(&["check"])).await;
    assert_contains(&report, &["is damaged", "members_by_player"]);
}
