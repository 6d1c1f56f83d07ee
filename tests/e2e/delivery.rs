//! Answers that meet a rate limit, a server error, a hang or an expired token.

use std::{collections::HashSet, time::Duration};

use sqlx::Connection;
use standin::{Bot, Fault, Interaction, Route, json};

use crate::{
    member::{Plays, Reads, at_once, nth},
    stage::Stage,
};

async fn with_a_lot() -> (Stage, Bot) {
    let (stage, bot) = Stage::running().await;
    stage.alice().sets("prix", json!({}), "214").await;
    (stage, bot)
}

#[tokio::test]
async fn a_reply_that_fails_once_is_sent_again_and_shown_once() {
    let (stage, mut bot) = with_a_lot().await;
    let faults = [
        Fault::RateLimit(Duration::from_millis(200)),
        Fault::ServerError(502),
        Fault::ServerErrorAfterEffect(500),
        Fault::Hang,
        Fault::HangAfterEffect,
    ];
    for (number, fault) in (1..).zip(faults) {
        stage.discord.fail(Route::Callback, 1, fault);
        let calls = stage.discord.calls(Route::Callback);
        let answer = stage
            .bob()
            .command("prix guess", json!({"price": number}))
            .await;
        nth(&answer, 0)
            .await
            .assert_public(&[&format!("Try {number} · Bob")]);
        if let Fault::RateLimit(wait) = fault {
            assert!(answer.latency() >= wait);
        }
        stage
            .discord
            .wait_for_calls(Route::Callback, calls + 2)
            .await;
    }
    bot.terminate();
    bot.wait().await;
    assert_eq!(stage.discord.public_messages().len(), 1 + faults.len());
    assert!(!bot.log().contains("not delivered"));
}

#[tokio::test]
async fn retries_are_bounded_and_the_move_shows_on_the_next_board() {
    let hopeless = [
        (Fault::ServerError(503), 4),
        (Fault::RateLimit(Duration::from_millis(10)), 4),
        (Fault::RateLimit(Duration::from_secs(60)), 1),
        (Fault::Error(404, 10062), 1),
    ];
    for (fault, attempts) in hopeless {
        let (stage, bot) = with_a_lot().await;
        let before = stage.discord.calls(Route::Callback);
        stage.discord.fail(Route::Callback, 100, fault);
        stage
            .bob()
            .build_command("prix guess", json!({"price": 500}))
            .send();
        bot.wait_for_log("an answer was not delivered").await;
        assert_eq!(
            stage.discord.calls(Route::Callback) - before,
            attempts,
            "{fault:?}"
        );

        stage.discord.clear_faults();
        stage
            .bob()
            .guesses_price(100)
            .await
            .assert_public(&["Try 2 · Bob: 100", "Between 101 and 499"]);
    }
}

#[tokio::test]
async fn a_hung_reply_holds_up_nobody_in_its_channel() {
    // The bot gives up on a hung call after 1.5 s. If replies went out one at a time, three such
    // calls would take the rest past the 3 s after which Discord refuses them.
    const HUNG: usize = 3;
    let (stage, _bot) = Stage::running().await;
    // The guesses may arrive in any order, and one price could rule out another.
    stage.alice().sets("anagram", json!({}), "potence").await;
    let earlier_calls = stage.discord.log().len();
    stage.discord.fail(Route::Callback, HUNG, Fault::Hang);
    let pupils = stage.pupils(HUNG as u64 + 1);
    let guesses = pupils
        .iter()
        .zip(["tecnpoe", "petonce", "potenec", "optence"])
        .map(|(pupil, word)| pupil.build_command("anagram guess", json!({"word": word})));
    for reply in at_once(guesses).await {
        reply.assert_public(&["in the right place"]);
    }

    let calls = stage.discord.log().split_off(earlier_calls);
    let first_calls: HashSet<_> = calls[..=HUNG].iter().map(|call| &call.request).collect();
    assert_eq!(first_calls.len(), HUNG + 1, "a reply waited for a hung one");
}

#[tokio::test]
async fn a_follow_up_is_retried_unless_its_token_has_expired() {
    let (stage, bot) = Stage::running().await;
    stage.discord.fail(
        Route::FollowUp,
        1,
        Fault::RateLimit(Duration::from_millis(50)),
    );
    stage
        .discord
        .fail(Route::FollowUp, 1, Fault::ServerError(500));
    stage
        .alice()
        .sets("prix", json!({}), "214")
        .await
        .assert_public(&["Price set by Alice"]);

    let before = stage.discord.calls(Route::FollowUp);
    stage
        .discord
        .fail(Route::FollowUp, 1, Fault::Error(401, 50027));
    let form = stage.alice().command("anagram set", json!({})).await.form();
    stage.alice().submit(&form, &["potence"]).await;
    bot.wait_for_log("code 50027").await;
    assert_eq!(stage.discord.calls(Route::FollowUp) - before, 1);
    stage
        .bob()
        .guesses_word("potence")
        .await
        .assert_public(&["won in 1 try"]);
}

#[tokio::test]
async fn a_command_or_button_that_the_bot_does_not_know_is_answered() {
    let (stage, _bot) = with_a_lot().await;
    let board = stage.discord.public_messages().remove(0);
    let retired = stage
        .bob()
        .build_raw(2, json!({"id": "1", "name": "retired", "type": 1}));
    for interaction in [retired, stage.bob().build_click(&board, "no:such:action")] {
        nth(&interaction.send().answer().await, 0)
            .await
            .assert_private(&["I don't know that one."]);
    }
}

/// Bob's guess in a race, ready to be sent from its public board.
async fn a_racers_guess(stage: &Stage) -> Interaction {
    let alice = stage.alice();
    let board = alice
        .sets("anagram", json!({"mode": "race"}), "potence")
        .await;
    let form = stage.bob().press(&board, "Guess").await.form();
    stage.bob().build_submit(&form, &["tecnpoe"])
}

const VERDICT: [&str; 1] = ["TECNPOE, 1 letter in the right place"];

#[tokio::test]
async fn a_racer_gets_their_verdict_though_the_boards_refresh_is_refused() {
    for code in [200_000, 10_008, 50_035, 50_083] {
        let (stage, _bot) = Stage::running().await;
        let guess = a_racers_guess(&stage).await;
        stage
            .discord
            .fail(Route::Callback, 1, Fault::Error(400, code));
        let answer = guess.send().answer().await;
        answer.reply().await.assert_private(&VERDICT);
    }
}

#[tokio::test]
async fn a_racer_gets_their_verdict_though_every_receipt_is_slow_or_lost() {
    let slow = Fault::SlowReceipt(Duration::from_millis(1700));
    for fault in [slow, Fault::ServerErrorAfterEffect(502)] {
        let (stage, _bot) = Stage::running().await;
        let guess = a_racers_guess(&stage).await;
        stage.discord.fail(Route::Callback, 100, fault);
        let answer = guess.send().answer().await;
        answer.follow_up(0).await.assert_private(&VERDICT);
        assert_eq!(stage.moves().await, ["tecnpoe"]);
    }
}

#[tokio::test]
async fn a_deferred_verdict_does_not_wait_for_the_boards_refresh() {
    let (stage, _bot) = Stage::running().await;
    let guess = a_racers_guess(&stage).await;
    // These would outlast the stand-in's patience.
    stage.discord.fail(Route::Edit, 100, Fault::Hang);
    let lock = stage.lock_database().await;
    let answer = guess.send().answer().await;
    lock.close().await.unwrap();
    assert!(answer.deferred());
    answer.follow_up(0).await.assert_private(&VERDICT);
}

#[tokio::test]
async fn a_setter_gets_their_confirmation_though_the_boards_receipt_is_lost() {
    let (stage, _bot) = Stage::running().await;
    let form = stage.alice().command("anagram set", json!({})).await.form();
    stage
        .discord
        .fail(Route::Callback, 100, Fault::ServerErrorAfterEffect(502));
    let answer = stage.alice().submit(&form, &["potence"]).await;
    answer
        .follow_up(0)
        .await
        .assert_private(&["Your word is in play"]);
}
