//! A database that is deleted, moved, replaced or damaged under a running bot.

use std::{
    fs,
    os::unix::fs::{FileExt, symlink},
};

use sqlx::Connection;
use standin::json;

use crate::{
    health::{poll, watched},
    member::{Plays, Reads},
    stage::{Stage, assert_contains, fails, succeeds},
};

const GONE: &str = "was deleted, moved or replaced while the bot ran";

#[tokio::test]
async fn no_move_is_accepted_once_a_file_is_deleted_or_replaced() {
    for (name, is_replaced, cause) in [
        ("devinette.db", false, GONE),
        ("devinette.db", true, GONE),
        ("devinette.db-wal", false, "the -wal file was deleted"),
    ] {
        let stage = Stage::new().await;
        let (bot, address) = watched(&stage).await;
        stage.alice().sets("prix", json!({}), "214").await;
        if is_replaced {
            fs::copy(stage.path(name), stage.path("copy")).unwrap();
            fs::rename(stage.path("copy"), stage.path(name)).unwrap();
        } else {
            fs::remove_file(stage.path(name)).unwrap();
        }

        let apology = stage.bob().guesses_price(500).await;
        apology.assert_private(&["nothing was saved"]);
        bot.wait_for_log(cause).await;
        assert_eq!(poll(&address, "/healthz", cause).await.0, 503);
    }
}

#[tokio::test]
async fn an_idle_bot_says_that_its_file_has_gone_and_goes_on_once_it_is_back() {
    let stage = Stage::new().await;
    let (mut bot, address) = watched(&stage).await;
    stage.alice().sets("prix", json!({}), "214").await;
    fs::rename(stage.path("devinette.db"), stage.path("moved.db")).unwrap();
    bot.wait_for_log(GONE).await;
    stage
        .bob()
        .guesses_price(900)
        .await
        .assert_private(&["nothing was saved"]);

    fs::rename(stage.path("moved.db"), stage.path("devinette.db")).unwrap();
    stage
        .bob()
        .guesses_price(500)
        .await
        .assert_public(&["Try 1"]);
    poll(&address, "/healthz", "database: ok").await;
    stage.restart(&mut bot).await;
    assert_eq!(stage.moves().await, ["500"]);
}

#[tokio::test]
async fn damage_that_only_a_leaderboard_meets_shows_in_the_health() {
    let (stage, mut bot) = Stage::running().await;
    stage.alice().sets("prix", json!({}), "214").await;
    stage.bob().guesses_price(214).await;
    bot.terminate();
    bot.wait().await;
    let sql = "SELECT (rootpage - 1) * page_size FROM sqlite_schema, pragma_page_size WHERE name = 'results'";
    let offset = stage.column::<u64>(sql).await[0];
    let file = fs::OpenOptions::new()
        .write(true)
        .open(stage.path("devinette.db"));
    file.unwrap().write_all_at(&[0xFF; 64], offset).unwrap();

    let (_bot, address) = watched(&stage).await;
    assert_eq!(poll(&address, "/healthz", "gateway: ok").await.0, 200);
    let apology = stage.bob().runs("leaderboard", json!({})).await;
    apology.assert_private(&["something went wrong"]);
    let (status, report) = poll(&address, "/healthz", "the file is damaged").await;
    assert_eq!(status, 503, "{report}");
}

#[tokio::test]
async fn after_a_deletion_no_empty_database_is_started_and_a_backup_restores_cleanly() {
    let (stage, mut bot) = Stage::running().await;
    stage.alice().sets("prix", json!({}), "214").await;
    stage.bob().guesses_price(500).await;
    succeeds(&mut stage.launch(&["backup", "copy.db"])).await;
    stage.bob().guesses_price(400).await;
    fs::remove_file(stage.path("devinette.db")).unwrap();
    bot.wait_for_log(&format!("ERROR devinette.db {GONE}"))
        .await;
    bot.kill().await;
    for command in ["run", "check"] {
        let refusal = fails(&mut stage.launch(&[command])).await;
        assert_contains(
            &refusal,
            &["is missing or empty, though its -wal file is still there"],
        );
    }

    // A host in a hurry leaves the -wal file where it is.
    fs::copy(stage.path("copy.db"), stage.path("devinette.db")).unwrap();
    let _bot = stage.start().await;
    assert_eq!(stage.moves().await, ["500"]);
    stage.assert_sound().await;
}

#[tokio::test]
async fn a_file_that_was_deleted_behind_a_link_is_noticed() {
    let stage = Stage::new().await;
    fs::create_dir(stage.path("disk")).unwrap();
    fs::write(stage.path("disk/games.db"), "").unwrap();
    symlink("disk/games.db", stage.path("devinette.db")).unwrap();
    let mut bot = stage.start().await;
    stage.alice().sets("prix", json!({}), "214").await;
    fs::remove_file(stage.path("disk/games.db")).unwrap();
    bot.kill().await;
    let refusal = fails(&mut stage.launch(&["run"])).await;
    assert_contains(&refusal, &["its -wal file is still there"]);
}

#[tokio::test]
async fn a_bot_whose_file_was_replaced_leaves_the_new_one_alone() {
    let (stage, mut bot) = Stage::running().await;
    stage.alice().sets("prix", json!({}), "214").await;
    stage.bob().guesses_price(500).await;
    // The -shm file, which is left in place here, has the size of the database, and a backup is compact.
    stage.rows::<()>("VACUUM").await;
    succeeds(&mut stage.launch(&["backup", "copy.db"])).await;
    fs::rename(stage.path("copy.db"), stage.path("devinette.db")).unwrap();
    bot.wait_for_log(&format!("ERROR devinette.db {GONE}"))
        .await;

    // A backup has no WAL until the next bot opens it.
    let mut successor = stage.database().await;
    sqlx::raw_sql("PRAGMA journal_mode = WAL; UPDATE moves SET value = '600'")
        .execute(&mut successor)
        .await
        .unwrap();
    let apology = stage.bob().guesses_price(400).await;
    apology.assert_private(&["nothing was saved"]);
    bot.terminate();
    bot.wait().await;
    successor.close().await.unwrap();
    assert_eq!(stage.moves().await, ["600"]);
    stage.assert_sound().await;
}

#[tokio::test]
async fn a_deleted_wal_loses_no_move() {
    let (stage, mut bot) = Stage::running().await;
    stage.alice().sets("prix", json!({}), "214").await;
    stage.bob().guesses_price(500).await;
    fs::remove_file(stage.path("devinette.db-wal")).unwrap();
    stage
        .bob()
        .guesses_price(400)
        .await
        .assert_private(&["nothing was saved"]);
    stage.restart(&mut bot).await;
    stage
        .bob()
        .guesses_price(300)
        .await
        .assert_public(&["Try 2"]);
    stage.assert_sound().await;
}

#[tokio::test]
async fn a_file_that_is_too_damaged_to_open_asks_for_a_backup() {
    let (stage, mut bot) = Stage::running().await;
    bot.terminate();
    bot.wait().await;
    let file = fs::OpenOptions::new()
        .write(true)
        .open(stage.path("devinette.db"));
    // The list of tables starts after a header of 100 bytes.
    file.unwrap().write_all_at(&[0xFF; 64], 100).unwrap();
    assert_contains(
        &fails(&mut stage.launch(&["run"])).await,
        &["is damaged", "restore a backup"],
    );
}

#[tokio::test]
async fn an_empty_file_beside_a_wal_is_refused_and_the_wal_is_kept() {
    let (stage, mut bot) = Stage::running().await;
    stage.alice().sets("prix", json!({}), "214").await;
    bot.kill().await;
    fs::write(stage.path("devinette.db"), "").unwrap();
    let wal = fs::read(stage.path("devinette.db-wal")).unwrap();
    for args in [&["run"][..], &["check"], &["backup", "copy.db"]] {
        let refusal = fails(&mut stage.launch(args)).await;
        assert_contains(&refusal, &["empty, though its -wal file is still there"]);
    }
    assert!(fs::read(stage.path("devinette.db-wal")).unwrap() == wal);
}

#[tokio::test]
async fn check_and_backup_find_an_index_that_does_not_match_its_table() {
    let (stage, mut bot) = Stage::running().await;
    stage.alice().sets("prix", json!({}), "214").await;
    bot.terminate();
    bot.wait().await;
    // The index keeps the entries that it had for another column.
    let damage = "PRAGMA writable_schema = ON;
        UPDATE sqlite_schema SET sql = replace(sql, '(starter)', '(started_at)')
        WHERE name = 'games_by_starter'";
    stage.rows::<()>(damage).await;
    assert_eq!(stage.column::<String>("PRAGMA quick_check").await, ["ok"]);
    for args in [&["check"][..], &["backup", "copy.db"]] {
        let refusal = fails(&mut stage.launch(args)).await;
        assert_contains(&refusal, &["is damaged", "games_by_starter"]);
    }
    assert!(!stage.path("copy.db").exists());
}
