//! A gateway that drops, closes, or cannot be reached, and the daily budget of logins.

use std::time::{Duration, Instant};

use standin::{Config, Discord, json};

use crate::{
    member::{Plays, Reads, nth},
    stage::{Stage, assert_contains, connected, fails},
};

const CAUSES: [&str; 3] = [
    "error: shard 0 has not connected for",
    "firewall or proxy",
    "outage at Discord",
];

#[tokio::test]
async fn play_goes_on_through_each_break_that_allows_a_resume() {
    let (stage, _bot) = Stage::running().await;
    stage.alice().sets("prix", json!({}), "214").await;
    let breaks: [fn(&Discord); 6] = [
        Discord::drop_sockets,
        Discord::request_reconnect,
        |discord| discord.invalidate_sessions(true),
        |discord| discord.close_sockets(4000),
        |discord| discord.close_sockets(4003),
        Discord::close_sockets_with_no_code,
    ];
    for (number, interrupt) in (1..).zip(breaks) {
        interrupt(&stage.discord);
        // Sent during the break, so it comes by the replay.
        let pending = stage
            .bob()
            .build_command("prix guess", json!({"price": number}))
            .send();
        nth(&pending.answer().await, 0)
            .await
            .assert_public(&[&format!("Try {number} · Bob: {number}. Too low")]);
    }
    assert_eq!(
        (stage.discord.resumes(), stage.discord.identifies().len()),
        (6, 1)
    );
    assert_eq!(stage.discord.resumes_at_first_url(), 0);
    assert_eq!(stage.discord.compressed_sessions(), 1);
}

#[tokio::test]
async fn moves_that_follow_a_request_to_reconnect_on_the_old_socket_are_answered() {
    let (stage, _bot) = Stage::running().await;
    stage.alice().sets("prix", json!({}), "214").await;
    stage.discord.send_frame(r#"{"op":7,"d":null}"#);
    let guess = |price| {
        let options = json!({"price": price});
        stage.bob().build_command("prix guess", options).send()
    };
    let pending: Vec<_> = (1..=8).map(guess).collect();
    for guess in pending {
        nth(&guess.answer().await, 0)
            .await
            .assert_public(&["Too low"]);
    }
    stage.discord.wait_for_resumes(1).await;
}

#[tokio::test]
async fn play_goes_on_after_the_session_is_invalidated() {
    let (stage, _bot) = Stage::running().await;
    let board = stage.alice().sets("prix", json!({}), "214").await;
    stage.discord.invalidate_sessions(false);
    stage.discord.wait_for_identifies(2).await;
    stage
        .bob()
        .fills(&board, "Guess", &["214"])
        .await
        .assert_public(&["You won in 1 try"]);
}

#[tokio::test]
async fn a_close_that_ends_the_session_is_not_resumed() {
    let (stage, _bot) = Stage::running().await;
    // A bot that tried would never get further.
    stage.discord.close_resumes(Some(4007));
    stage.discord.close_sockets(4007);
    stage.discord.wait_for_sessions(1).await;
    assert_eq!(stage.discord.connections(), 2);
}

#[tokio::test]
async fn a_gateway_that_keeps_closing_is_not_hammered_and_its_code_is_named() {
    let stage = Stage::new().await;
    let mut bot = connected(stage.launch(&["run"]).env("GATEWAY_TIMEOUT", "2")).await;
    stage.discord.close_resumes(Some(4003));
    stage.discord.close_identifies(Some(4003));
    stage.discord.close_sockets(4003);
    assert_eq!(bot.wait().await.code(), Some(1));
    assert_contains(&bot.log(), &[CAUSES[0], "seconds (closed with code 4003)"]);
    assert!(stage.discord.connections() < 10);
}

#[tokio::test]
async fn a_close_in_place_of_the_greeting_is_treated_as_any_other() {
    for (code, cause) in [
        (4012, "invalid api version"),
        (4000, "(closed with code 4000)"),
    ] {
        let stage = Stage::new().await;
        stage.discord.close_connections(Some(code));
        let log = fails(stage.launch(&["run"]).env("GATEWAY_TIMEOUT", "1")).await;
        assert_contains(log.lines().last().unwrap(), &[cause]);
        assert!(stage.discord.connections() < 10);
    }
}

#[tokio::test]
async fn a_resume_that_keeps_being_closed_gives_way_to_a_login() {
    let (stage, _bot) = Stage::running().await;
    stage.discord.close_resumes(Some(4003));
    stage.discord.close_sockets(4003);
    stage.discord.wait_for_sessions(1).await;
    assert_eq!(stage.discord.identifies().len(), 2);
}

#[tokio::test]
async fn a_connection_that_fails_is_tried_again_at_the_resume_url() {
    let (stage, _bot) = Stage::running().await;
    stage.discord.refuse_connections(true);
    stage.discord.drop_sockets();
    stage.discord.wait_for_connections(2).await;
    stage.discord.refuse_connections(false);
    stage.discord.wait_for_resumes(1).await;
    assert_eq!(stage.discord.resumes_at_first_url(), 0);
}

#[tokio::test]
async fn one_close_after_an_outage_does_not_cost_the_session() {
    let (stage, bot) = Stage::running().await;
    stage.discord.refuse_connections(true);
    stage.discord.close_resumes(Some(4000));
    stage.discord.drop_sockets();
    stage.discord.wait_for_connections(3).await;
    stage.discord.refuse_connections(false);
    bot.wait_for_log("closed with code 4000").await;
    stage.discord.close_resumes(None);
    stage.discord.wait_for_sessions(1).await;
    assert_eq!(stage.discord.identifies().len(), 1);
}

#[tokio::test]
async fn a_connection_that_has_gone_silent_is_given_up_and_resumed() {
    let heartbeat_interval = Duration::from_millis(200);
    let stage = Stage::with(Config {
        heartbeat_interval,
        ..Config::default()
    })
    .await;
    let _bot = stage.start().await;
    stage.discord.ignore_heartbeats(true);
    stage.discord.wait_for_resumes(1).await;
    stage.discord.ignore_heartbeats(false);
    let board = stage.alice().runs("prix start", json!({})).await;
    board.assert_public(&["Game 1"]);
}

#[tokio::test]
async fn a_fatal_close_code_exits_with_its_meaning() {
    for (code, meaning) in [
        (4004, "Reset Token"),
        (4010, "invalid shard"),
        (4011, "more shards"),
        (4012, "invalid api version"),
        (4013, "invalid intents"),
        (4014, "disallowed intents"),
    ] {
        let (stage, mut bot) = Stage::running().await;
        stage.discord.close_sockets(code);
        assert_eq!(bot.wait().await.code(), Some(1));
        assert_contains(
            bot.log().lines().last().unwrap(),
            &["error: ", &code.to_string(), meaning],
        );
        assert_eq!(stage.discord.identifies().len(), 1);
    }
}

#[tokio::test]
async fn a_shard_that_never_connects_exits_with_the_likely_causes() {
    let stage = Stage::new().await;
    stage.discord.refuse_connections(true);
    assert_contains(
        &fails(stage.launch(&["run"]).env("GATEWAY_TIMEOUT", "1")).await,
        &CAUSES,
    );
}

#[tokio::test]
async fn a_shard_whose_login_is_closed_for_sharding_exits_too() {
    let stage = Stage::new().await;
    stage.discord.close_identifies(Some(4011));
    let log = fails(&mut stage.launch(&["run"])).await;
    assert_contains(&log, &["code 4011", "more shards"]);
}

#[tokio::test]
async fn a_shard_that_cannot_come_back_exits_too() {
    let stage = Stage::new().await;
    let mut bot = connected(stage.launch(&["run"]).env("GATEWAY_TIMEOUT", "2")).await;
    stage.discord.refuse_connections(true);
    stage.discord.drop_sockets();
    assert_eq!(bot.wait().await.code(), Some(1));
    assert_contains(&bot.log(), &CAUSES);
}

#[tokio::test]
async fn a_shard_whose_resume_hangs_exits_too() {
    let stage = Stage::new().await;
    let mut bot = connected(stage.launch(&["run"]).env("GATEWAY_TIMEOUT", "2")).await;
    stage.discord.hang_connections(true);
    stage.discord.request_reconnect();
    assert_eq!(bot.wait().await.code(), Some(1));
    assert_contains(&bot.log(), &CAUSES);
}

#[tokio::test]
async fn with_under_a_hundred_logins_left_it_waits_for_the_reset() {
    let reset = Duration::from_secs(2);
    let stage = Stage::with(Config {
        identifies_left: 99,
        identifies_reset_after: reset,
        ..Config::default()
    })
    .await;
    let started = Instant::now();
    let bot = stage.start().await;
    assert_contains(&bot.log(), &["99 logins are left today"]);
    assert!(stage.discord.identifies()[0].at >= started + reset);
}

#[tokio::test]
async fn a_running_bot_that_reaches_the_reserve_holds_its_logins_back() {
    let reset = Duration::from_secs(2);
    let (stage, bot) = Stage::running().await;
    stage.discord.set_identify_budget(99, reset);
    stage.discord.invalidate_sessions(false);
    bot.wait_for_log("99 logins are left today").await;
    assert_eq!(stage.discord.identifies().len(), 1);

    stage.discord.wait_for_sessions(1).await;
    let board = stage.alice().runs("prix start", json!({})).await;
    board.assert_public(&["Game 1"]);
}

#[tokio::test]
async fn a_signal_stops_a_bot_that_is_holding_its_logins_back() {
    let (stage, mut bot) = Stage::running().await;
    stage
        .discord
        .set_identify_budget(99, Duration::from_hours(1));
    stage.discord.invalidate_sessions(false);
    bot.wait_for_log("99 logins are left today").await;
    bot.terminate();
    assert!(bot.wait().await.success());
    assert_eq!(stage.discord.identifies().len(), 1);
}
