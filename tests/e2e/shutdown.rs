//! SIGTERM and Ctrl-C.

use std::time::{Duration, Instant};

use sqlx::Connection;
use standin::{Bot, Fault, Route, json};

use crate::{
    member::{Plays, Reads, nth},
    stage::Stage,
};

/// How long Docker waits before it kills.
const GRACE: Duration = Duration::from_secs(10);

async fn a_signal_finishes_the_move_in_hand(signal: fn(&Bot)) {
    let (stage, mut bot) = Stage::running().await;
    stage.alice().sets("prix", json!({}), "214").await;
    let lock = stage.lock_database().await;
    let pending = stage
        .bob()
        .build_command("prix guess", json!({"price": 214}))
        .send();
    // This was sent after the guess, so its answer shows that the guess is in hand.
    stage.carol().runs("prix status", json!({})).await;

    let signalled = Instant::now();
    signal(&bot);
    bot.wait_for_log("stopping").await;
    lock.close().await.unwrap();
    assert_eq!(bot.wait().await.code(), Some(0));
    assert!(signalled.elapsed() < GRACE);
    nth(&pending.answer().await, 0)
        .await
        .assert_public(&["You won in 1 try"]);
    assert_eq!(stage.discord.close_codes(), [1000]);
    assert!(
        !stage.path("devinette.db-wal").exists(),
        "a clean stop leaves one file"
    );
    assert_eq!(stage.moves().await, ["214"]);
}

#[tokio::test]
async fn sigterm_finishes_the_move_in_hand() {
    a_signal_finishes_the_move_in_hand(Bot::terminate).await;
}

#[tokio::test]
async fn ctrl_c_finishes_the_move_in_hand() {
    a_signal_finishes_the_move_in_hand(Bot::interrupt).await;
}

#[tokio::test]
async fn answers_that_hang_do_not_delay_the_exit_past_ten_seconds() {
    let (stage, mut bot) = Stage::running().await;
    stage.discord.fail(Route::FollowUp, 100, Fault::Hang);
    let form = stage.alice().command("prix set", json!({})).await.form();
    stage.alice().submit(&form, &["214"]).await;
    stage.discord.wait_for_calls(Route::FollowUp, 1).await;

    let signalled = Instant::now();
    bot.terminate();
    assert_eq!(bot.wait().await.code(), Some(0));
    assert!(signalled.elapsed() < GRACE);
    assert_eq!(stage.column::<u32>("SELECT price FROM games").await, [214]);
}

#[tokio::test]
async fn a_signal_ends_the_wait_for_discord() {
    let stage = Stage::new().await;
    stage.discord.set_down(true);
    let mut bot = stage.launch(&["run"]).spawn();
    bot.wait_for_log("trying again").await;
    bot.terminate();
    assert_eq!(bot.wait().await.code(), Some(0));
}
