//! SIGTERM and Ctrl-C.

use sqlx::Connection;
use standin::{Bot, Fault, Route, json};

use crate::{
    member::{Plays, Reads, nth},
    stage::{Stage, assert_contains},
};

async fn a_signal_finishes_the_move_in_progress(signal: fn(&Bot)) {
    let (stage, mut bot) = Stage::running().await;
    stage.alice().sets("prix", json!({}), "214").await;
    let lock = stage.lock_database().await;
    let pending = stage
        .bob()
        .build_command("prix guess", json!({"price": 214}))
        .send();
    // This was sent after the guess, so its answer shows that the guess is in hand.
    stage.carol().runs("prix status", json!({})).await;

    signal(&bot);
    bot.wait_for_log("stopping").await;
    lock.close().await.unwrap();
    assert_eq!(bot.wait().await.code(), Some(0));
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
async fn sigterm_finishes_the_move_in_progress() {
    a_signal_finishes_the_move_in_progress(Bot::terminate).await;
}

#[tokio::test]
async fn ctrl_c_finishes_the_move_in_progress() {
    a_signal_finishes_the_move_in_progress(Bot::interrupt).await;
}

/// The benchmark times this exit.
#[tokio::test]
async fn a_stop_gives_up_on_answers_that_hang() {
    let (stage, mut bot) = Stage::running().await;
    stage.discord.fail(Route::FollowUp, 100, Fault::Hang);
    let form = stage.alice().command("prix set", json!({})).await.form();
    stage.alice().submit(&form, &["214"]).await;
    stage.discord.wait_for_calls(Route::FollowUp, 1).await;

    bot.terminate();
    assert_eq!(bot.wait().await.code(), Some(0));
    assert_contains(&bot.log(), &["some answers were still on their way"]);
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
