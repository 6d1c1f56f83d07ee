//! A database that is slow, locked, read-only or full.

use std::{fs::OpenOptions, os::unix::fs::FileExt};

use sqlx::Connection;
use standin::{CHANNEL, json};

use crate::{
    member::{Plays, Reads, nth},
    stage::Stage,
};

/// A winning guess writes to several tables, so half of one would show.
async fn assert_a_win_fails(stage: &Stage) -> String {
    let apology = stage.bob().guesses_price(214).await;
    apology.assert_private(&["nothing was saved", "Reference: `"]);
    apology.text().split('`').nth(1).unwrap().to_owned()
}

async fn assert_recovered_with_nothing_of_it(stage: &Stage) {
    stage
        .bob()
        .guesses_price(500)
        .await
        .assert_public(&["Try 1 · Bob: 500. Too high"]);
    assert_eq!(stage.moves().await, ["500"]);
    let endings = "SELECT (SELECT count(*) FROM results), (SELECT count(ending) FROM games)";
    assert_eq!(stage.rows::<(u32, u32)>(endings).await, [(0, 0)]);
    stage.assert_sound().await;
}

#[tokio::test]
async fn a_slow_answer_is_deferred_and_still_public_or_private_as_it_should_be() {
    let (stage, _bot) = Stage::running().await;
    let alice = stage.alice();
    let bob = stage.bob();
    let elsewhere = alice.in_channel(CHANNEL + 1);
    alice.sets("prix", json!({}), "214").await;
    let race = alice
        .sets("anagram", json!({"mode": "race"}), "potence")
        .await;
    let lot = elsewhere.sets("prix", json!({}), "42").await;
    let race_form = bob.press(&race, "Guess").await;
    let secret_form = elsewhere.command("anagram set", json!({})).await;

    let lock = stage.lock_database().await;
    let slow = [
        bob.build_command("prix guess", json!({"price": 500})),
        alice.build_command("prix guess", json!({"price": 400})),
        elsewhere.build_press(&lot, "Stop"),
        bob.build_submit(&race_form.form(), &["tecnpoe"]),
        elsewhere.build_submit(&secret_form.form(), &["chien"]),
    ];
    let mut answers = Vec::new();
    for pending in slow.map(|interaction| interaction.send()) {
        answers.push(pending.answer().await);
    }
    lock.close().await.unwrap();

    assert!(answers.iter().all(|answer| answer.kind() == 5));
    answers[0]
        .reply()
        .await
        .assert_private(&["Done: the answer is in the channel."]);
    answers[0]
        .follow_up(0)
        .await
        .assert_public(&["Try 1 · Bob: 500. Too high"]);
    answers[1]
        .reply()
        .await
        .assert_private(&["leave the guessing to the others"]);
    answers[2]
        .follow_up(0)
        .await
        .assert_public(&["The price was 42."]);
    answers[3]
        .reply()
        .await
        .assert_private(&["TECNPOE, 1 letter in the right place"]);
    nth(&answers[4], 0)
        .await
        .assert_public(&["Word set by Alice"]);
    nth(&answers[4], 1)
        .await
        .assert_private(&["Your word is in play."]);
    assert!(
        !stage
            .discord
            .public_messages()
            .iter()
            .any(|message| message.loading())
    );
}

#[tokio::test]
async fn under_a_lock_reads_go_on_and_a_failed_move_never_lands() {
    let (stage, bot) = Stage::running().await;
    stage.alice().sets("prix", json!({}), "214").await;
    let lock = stage.lock_database().await;
    let reference = assert_a_win_fails(&stage).await;
    assert!(
        bot.wait_for_log(&reference)
            .await
            .contains("locked by another program")
    );
    stage
        .bob()
        .runs("prix status", json!({}))
        .await
        .assert_private(&["Game 1 is in progress."]);
    lock.close().await.unwrap();
    assert_recovered_with_nothing_of_it(&stage).await;
}

#[tokio::test]
async fn a_read_only_database_is_reported_and_recovered_from() {
    let (stage, bot) = Stage::running().await;
    stage.alice().sets("prix", json!({}), "214").await;
    // Permissions bind neither root nor a file that is already open. A write version above 2, at
    // byte 18, makes SQLite treat the file as read-only, and the checkpoint has every connection
    // read that header again.
    assert_eq!(
        stage.column::<u32>("PRAGMA wal_checkpoint(TRUNCATE)").await,
        [0]
    );
    let file = OpenOptions::new()
        .write(true)
        .open(stage.path("devinette.db"))
        .unwrap();
    file.write_all_at(&[3], 18).unwrap();
    for _ in 0..2 {
        let reference = assert_a_win_fails(&stage).await;
        assert!(
            bot.wait_for_log(&reference)
                .await
                .contains("readonly database")
        );
    }
    file.write_all_at(&[2], 18).unwrap();
    assert_recovered_with_nothing_of_it(&stage).await;
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn a_full_disk_is_reported_and_recovered_from() {
    use rustix::process::{Pid, Resource, Rlimit, getrlimit, prlimit};

    let (stage, bot) = Stage::running().await;
    stage.alice().sets("prix", json!({}), "214").await;
    let usual = getrlimit(Resource::Fsize);
    let limit = |current| {
        prlimit(
            Pid::from_raw(bot.pid().cast_signed()),
            Resource::Fsize,
            Rlimit { current, ..usual },
        )
    };
    // First room for a page and a half, so that the commit is cut short, then no room at all.
    let written = std::fs::metadata(stage.path("devinette.db-wal"))
        .unwrap()
        .len();
    for room in [written + 6000, 0, 0] {
        limit(Some(room)).unwrap();
        let reference = assert_a_win_fails(&stage).await;
        assert!(bot.wait_for_log(&reference).await.contains("disk"));
    }
    limit(usual.current).unwrap();
    assert_recovered_with_nothing_of_it(&stage).await;
}
