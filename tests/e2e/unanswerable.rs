//! A move that cannot be answered costs nothing: one that comes too late, or during a ban.

use std::time::Duration;

use standin::{Config, Fault, Route, json};

use crate::{
    member::{Plays, Reads},
    stage::{Stage, assert_contains, eventually, fails},
};

const NOT_PLAYED: &str = "a move was not played";

#[tokio::test]
async fn a_replayed_move_is_played_only_if_discord_still_takes_its_reply_whatever_our_clock_says() {
    for clock_ahead in [0, 300, -300] {
        let stage = Stage::with(Config {
            clock_ahead,
            deadline: Duration::from_secs(10),
            ..Config::default()
        })
        .await;
        let bot = stage.start().await;
        // No form could follow a deferral, so this shows that a wrong clock alone brings none.
        stage.alice().sets("prix", json!({}), "214").await;
        let bob = stage.bob();
        bob.guesses_price(900).await.assert_public(&["Try 1"]);

        let dead = bob.delayed(Duration::from_secs(11));
        dead.build_command("prix guess", json!({"price": 500}))
            .send();
        bot.wait_for_log(NOT_PLAYED).await;
        let late = bob.delayed(Duration::from_secs(3));
        late.guesses_price(400).await.assert_public(&["Try 2"]);
        assert_eq!(stage.moves().await, ["900", "400"], "{clock_ahead}");
    }
}

#[tokio::test]
async fn a_host_whose_clock_is_fast_defers_its_first_move_and_no_other() {
    let stage = Stage::with(Config {
        clock_ahead: -300,
        ..Config::default()
    })
    .await;
    let _bot = stage.start().await;
    let start = async |channel| {
        let alice = stage.alice().in_channel(channel);
        alice.command("prix start", json!({})).await
    };
    start(1).await.follow_up(0).await.assert_public(&["Game 1"]);
    // The clock is set once the answer's receipt is back, which the next move may overtake.
    let mut deferrals = 0;
    for channel in 2..=11 {
        deferrals += u32::from(start(channel).await.deferred());
    }
    assert!(deferrals < 5, "{deferrals}");
}

#[tokio::test]
async fn no_move_is_played_and_no_call_is_made_during_a_ban() {
    for ban in [Fault::Cloudflare(429), Fault::Error(429, 0)] {
        let (stage, mut bot) = Stage::typing().await;
        stage.alice().sets("prix", json!({}), "214").await;
        stage.discord.fail(Route::Callback, 1, ban);
        stage.alice().build_command("help", json!({})).send();
        bot.wait_for_log("has blocked this machine's address").await;
        let calls = stage.discord.log().len();

        let bob = stage.bob();
        bob.build_command("prix guess", json!({"price": 500}))
            .send();
        bot.wait_for_log(NOT_PLAYED).await;
        bob.say("400");
        bot.wait_for_log("request=chat guess outcome=refused").await;
        bot.kill().await;
        assert_eq!(stage.moves().await, [""; 0]);
        assert_eq!(stage.discord.log().len(), calls);
    }
}

#[tokio::test]
async fn play_goes_on_once_a_ban_is_over() {
    let (stage, bot) = Stage::typing().await;
    stage.alice().sets("prix", json!({}), "214").await;
    let ban = Fault::Ban(Duration::from_secs(3));
    stage.discord.fail(Route::Callback, 1, ban);
    stage.alice().build_command("help", json!({})).send();
    bot.wait_for_log("has blocked this machine's address").await;

    assert_eq!(stage.bob().say("500").reaction().await, "⏳");
    eventually("a typed guess is played", async || {
        stage.bob().say("500");
        stage.moves().await == ["500"]
    })
    .await;
}

#[tokio::test]
async fn check_names_a_ban_whether_it_comes_as_a_web_page_or_as_json() {
    let stage = Stage::new().await;
    for ban in [Fault::Cloudflare(429), Fault::Error(429, 0)] {
        stage.discord.fail(Route::Application, 1, ban);
        let report = fails(&mut stage.launch(&["check"])).await;
        assert_contains(&report, &["has blocked this machine's address"]);
    }
}
