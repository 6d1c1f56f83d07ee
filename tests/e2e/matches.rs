//! Matches: their pages on the real clock, and through kills and second processes.

use standin::{Delivery, Fault, Place, Route, json};

use crate::{
    member::{Plays, Reads, leaks, nth},
    stage::Stage,
};

/// What 12 players who all find a word score together, and 12 whose estimates are all exact.
const WORD_POINTS: i64 = 12 * 5 + 3 + 2 + 1;
const LOT_POINTS: i64 = 12 * (5 + 3);

async fn points_by_round(stage: &Stage) -> Vec<i64> {
    stage
        .column("SELECT sum(points) FROM match_entries GROUP BY round ORDER BY round")
        .await
}

#[tokio::test]
async fn twelve_players_play_a_match_that_runs_by_itself() {
    let (stage, bot) = Stage::running().await;
    let (alice, pupils) = (stage.alice(), stage.pupils(12));
    let mut evening = stage
        .lobby(&alice, json!({"rounds": 1, "seconds": 15}))
        .await;
    let brought = alice
        .fills(&evening.page, "Bring a word", &["potence"])
        .await;
    brought.assert_private(&["Your word is in"]);
    evening.until("Brought so far (1/1): Alice").await;
    alice.press(&evening.page, "Start").await;
    let round = evening.until("Round 1 of 1").await.clone();

    let miss = pupils[0].fills(&round, "Guess", &["tecnpoe"]).await;
    miss.assert_private(&["TECNPOE: 1 letter"]);
    let hit = pupils[0].fills(&miss, "Guess", &["potence"]).await;
    hit.assert_private(&["You found it first"]);
    for told in evening.find(&pupils[1..]).await {
        told.assert_private(&["You found it"]);
    }
    evening.until("🥇 Pupil0").await;
    evening.until("💡").await;
    assert_eq!(evening.until("The word was").await.id(), round.id());
    let mut before = stage.discord.public_messages();
    before.pop();
    assert!(!before.iter().any(|message| leaks(message, "potence")));

    let podium = evening.until("Final score").await;
    podium.assert_public(&["**Pupil0** wins the match with 8 points"]);
    let table = alice.presses(podium, "All the points").await;
    table.assert_private(&["**Alice** · 5 points"]);
    assert_eq!(points_by_round(&stage).await, [WORD_POINTS + 5]);
    assert_eq!(evening.message_count(), 3);
    assert!(!bot.log().contains("potence") && !bot.log().contains("aW50ZXJhY3Rpb24"));
}

#[tokio::test]
async fn a_match_of_twelve_carries_on_after_kills_and_scores_nothing_twice() {
    let (stage, mut bot) = Stage::running().await;
    let pupils = stage.pupils(12);
    let mut evening = stage.evening(&pupils[0], json!({"rounds": 5})).await;

    // In mid-round.
    evening.find(&pupils[..6]).await;
    evening.delivered().await;
    stage.restart(&mut bot).await;
    evening.find(&pupils[6..]).await;
    evening.next_page("Round 2 of 5").await;

    // Until past the deadline. With no press, the round closes with the answers that it had.
    let round = evening.page.clone();
    evening.find(&pupils).await;
    evening.delivered().await;
    bot.kill().await;
    evening.run_out().await;
    bot = stage.start().await;
    assert_eq!(evening.until("The price was").await.id(), round.id());

    // In an interval.
    evening.delivered().await;
    stage.restart(&mut bot).await;
    evening.run_out().await;
    evening.until("Round 3 of 5").await;

    for next in ["Round 4 of 5", "Round 5 of 5", "Final score"] {
        evening.find(&pupils).await;
        evening.next_page(next).await;
    }
    assert_eq!(
        points_by_round(&stage).await,
        [
            WORD_POINTS,
            LOT_POINTS,
            WORD_POINTS,
            LOT_POINTS,
            WORD_POINTS
        ]
    );
    assert_eq!(evening.message_count(), 7);
    let board = pupils[0]
        .runs("leaderboard", json!({"game": "match"}))
        .await;
    board.assert_public(&["1 win in 1 match"]);
    stage.assert_sound().await;
}

#[tokio::test]
async fn two_processes_post_each_page_once() {
    let (stage, _first) = Stage::running().await;
    let _second = stage.start().await;
    let pupils = stage.pupils(12);
    let mut evening = stage.lobby(&pupils[0], json!({"rounds": 3})).await;
    // A refused press for each process has both follow the match.
    stage.discord.set_delivery(Delivery::RoundRobin);
    for pupil in &pupils[1..3] {
        pupil
            .presses(&evening.page, "Manage")
            .await
            .assert_private(&[]);
    }
    stage.discord.set_delivery(Delivery::All);
    pupils[0].press(&evening.page, "Start").await;
    evening.until("Round 1 of 3").await;
    for next in ["Round 2 of 3", "Round 3 of 3", "Final score"] {
        evening.find(&pupils).await;
        evening.next_page(next).await;
    }
    assert_eq!(
        points_by_round(&stage).await,
        [WORD_POINTS, LOT_POINTS, WORD_POINTS]
    );
    assert_eq!(evening.message_count(), 5);
}

#[tokio::test]
async fn a_group_dm_plays_within_the_five_follow_ups_of_each_token() {
    let (stage, _bot) = Stage::running().await;
    let alice = stage.alice().at(Place::GroupDm(77));
    let mut evening = stage
        .evening(&alice, json!({"rounds": 7, "game": "prix"}))
        .await;
    // One form serves again and again, so that no press on a page brings a fresh token for it.
    let form = alice.press(&evening.page, "Guess").await.form();
    let told = nth(&alice.submit(&form, &["1"]).await, 0).await;
    for round in 2..=7 {
        let page = evening.next_page(&format!("Round {round} of 7")).await;
        let id = &page.buttons()[0].custom_id;
        let form = alice.build_click(&told, id).send().answer().await.form();
        nth(&alice.submit(&form, &["1"]).await, 0).await;
    }
    evening
        .next_page("Final score")
        .await
        .assert_public(&["Alice"]);
}

#[tokio::test]
async fn the_match_command_brings_back_a_page_that_was_deleted() {
    let (stage, _bot) = Stage::running().await;
    let mut evening = stage.evening(&stage.alice(), json!({"game": "prix"})).await;
    let deleted = evening.page.id();
    stage.discord.fail(Route::Edit, 1, Fault::Error(404, 10008));
    stage.bob().runs("match", json!({})).await;
    assert_ne!(evening.until("Estimate the price").await.id(), deleted);
}

#[tokio::test]
async fn an_answer_waits_for_a_locked_database_past_its_rounds_deadline() {
    let (stage, _bot) = Stage::running().await;
    let mut evening = stage.evening(&stage.alice(), json!({"game": "prix"})).await;
    evening.delivered().await;
    let (bob, price) = (stage.bob(), evening.secret().await);
    let form = bob.press(&evening.page, "Guess").await.form();
    let mut lock = stage.lock_database().await;
    let answer = bob.submit(&form, &[&price]).await;

    // Another request, sent later, waits as long as any does and is given up.
    let other = stage.carol().runs("prix start", json!({})).await;
    other.assert_private(&["nothing was saved"]);
    let sql =
        "UPDATE match_rounds SET deadline = CAST(unixepoch('subsec') * 1000 AS INTEGER); COMMIT";
    sqlx::raw_sql(sql).execute(&mut lock).await.unwrap();
    nth(&answer, 0).await.assert_private(&["Your estimate"]);
    evening.until("+8").await;
}
