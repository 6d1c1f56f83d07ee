//! Answers that meet a rate limit, a server error, a hang or an expired token.

use std::{collections::HashSet, time::Duration};

use futures_util::future::join_all;
use sqlx::Connection;
use standin::{Bot, CHANNEL, Config, Fault, Message, Route, User, json};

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

#[tokio::test]
async fn forty_racers_get_each_verdict_in_its_first_reply_even_once_the_race_is_over() {
    let stage = Stage::with(Config {
        latency: Duration::from_millis(120),
        ..Config::default()
    })
    .await;
    let _bot = stage.start().await;
    let race = json!({"mode": "race"});
    let board = stage.alice().sets("anagram", race, "potence").await;
    let mut channel = stage.discord.watch(CHANNEL);
    let pupils = stage.pupils(40);
    let all_guess = async |word| {
        let fill = async |pupil: &User| {
            let form = pupil.press(&board, "Guess").await.form();
            pupil.build_submit(&form, &[word])
        };
        at_once(join_all(pupils.iter().map(fill)).await).await
    };
    for verdict in all_guess("tecnpoe").await {
        verdict.assert_private(&["TECNPOE, 1 letter in the right place"]);
    }
    assert_eq!(channel.until("Pupil").await.message.id(), board.id());

    let verdicts = all_guess("potence").await;
    let too_late = |verdict: &&Message| verdict.plain().contains("too late");
    assert_eq!(verdicts.iter().filter(too_late).count(), 39);
    // One is the setter's confirmation. The win takes another if it is deferred.
    assert!(stage.discord.calls(Route::FollowUp) <= 2);
}

#[tokio::test]
async fn a_public_follow_up_that_may_have_landed_is_not_posted_again_and_its_member_gets_a_copy() {
    let (stage, _bot) = with_a_lot().await;
    let lost = Fault::ServerErrorAfterEffect(502);
    stage.discord.fail(Route::FollowUp, 1, lost);
    let lock = stage.lock_database().await;
    let answer = stage
        .bob()
        .command("prix guess", json!({"price": 500}))
        .await;
    lock.close().await.unwrap();
    answer.follow_up(0).await.assert_public(&["Try 1"]);
    answer
        .follow_up(1)
        .await
        .assert_private(&["Try 1", "a copy"]);
}

#[tokio::test]
async fn calls_that_hang_in_one_channel_leave_sockets_for_another() {
    const HUNG: usize = 150;
    let (stage, _bot) = Stage::running().await;
    // Each of these is deferred, and its answer is then an edit.
    stage.discord.fail(Route::Edit, HUNG, Fault::Hang);
    let lock = stage.lock_database().await;
    let pupils = stage.pupils(HUNG as u64);
    let guesses = pupils
        .iter()
        .map(|it| it.command("prix guess", json!({"price": 1})));
    join_all(guesses).await;
    lock.close().await.unwrap();
    stage.discord.wait_for_calls(Route::Edit, 32).await;

    let elsewhere = stage.alice().in_channel(7);
    elsewhere.sets("prix", json!({}), "214").await;
    // Had its follow-up waited for a socket, all of them would have been taken first.
    assert!(stage.discord.calls(Route::Edit) < 128);
}

#[tokio::test]
async fn a_message_whose_upload_is_refused_goes_out_without_it_and_says_why() {
    let (stage, _bot) = with_a_lot().await;
    stage.bob().guesses_price(500).await;
    stage.bob().guesses_price(214).await;
    for (refusal, reason) in [
        (Fault::Error(413, 40_005), "the upload is too large"),
        (
            Fault::Error(403, 400_001),
            "restricted uploads in this server",
        ),
    ] {
        for (command, text) in [
            ("prix review", "Found in 2"),
            ("privacy export", "about you"),
        ] {
            stage.discord.fail(Route::Callback, 1, refusal);
            let answer = stage.bob().runs(command, json!({})).await;
            answer.assert_private(&[text, reason]);
            assert!(answer.files().is_empty());
        }
    }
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
