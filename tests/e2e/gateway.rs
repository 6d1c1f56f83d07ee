//! A gateway that drops, closes, or cannot be reached, and the daily budget of logins.

use std::time::{Duration, Instant};

use futures_util::future::join_all;
use standin::{CHANNEL, Config, Discord, Fault, Route, json};

use crate::{
    health::{poll, watched},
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
    let breaks: [fn(&Discord); 5] = [
        Discord::drop_sockets,
        Discord::request_reconnect,
        |discord| discord.invalidate_sessions(true),
        |discord| discord.invalidate_sessions_and_go_deaf(true),
        |discord| discord.close_sockets(4000),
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
        (5, 1)
    );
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

/// After close 4003 or a close with no code, serenity alone would stay deaf for longer than a test waits.
#[tokio::test]
async fn play_goes_on_after_each_break_that_takes_a_new_login() {
    let breaks: [fn(&Discord); 8] = [
        |discord| discord.close_sockets_and_go_deaf(Some(4003)),
        |discord| discord.close_sockets_and_go_deaf(None),
        |discord| discord.close_sockets(4003),
        Discord::close_sockets_with_no_code,
        |discord| discord.invalidate_sessions(false),
        |discord| discord.invalidate_sessions_and_go_deaf(false),
        |discord| discord.close_sockets(4007),
        |discord| discord.close_sockets(4009),
    ];
    // Each login waits five seconds, so the bots do that together.
    join_all(breaks.map(async |interrupt| {
        let stage = Stage::with(Config {
            pace_identifies: true,
            ..Config::default()
        })
        .await;
        let bot = stage.start().await;
        let board = stage.alice().sets("prix", json!({}), "214").await;
        interrupt(&stage.discord);
        stage.discord.wait_for_sessions(1).await;
        let win = stage.bob().fills(&board, "Guess", &["214"]).await;
        win.assert_public(&["You won in 1 try"]);
        assert_eq!(stage.discord.identifies().len(), 2);
        assert_contains(&bot.log(), &["disconnected; logging in again"]);
    }))
    .await;
}

#[tokio::test]
async fn moves_that_come_just_before_a_close_are_all_played() {
    for code in [4003, 4014] {
        let stage = Stage::with(Config {
            deadline: standin::WAIT_TIMEOUT,
            message_content: true,
            ..Config::default()
        })
        .await;
        let _bot = stage.start_typing().await;
        let mut pending = Vec::new();
        for (channel, pupil) in (CHANNEL..).zip(stage.pupils(100)) {
            let start = pupil
                .in_channel(channel)
                .build_command("prix start", json!({}));
            pending.push(start.send());
        }
        stage.discord.close_sockets(code);
        for start in pending {
            nth(&start.answer().await, 0)
                .await
                .assert_public(&["started game"]);
        }
    }
}

#[tokio::test]
async fn resumes_that_are_closed_or_hang_are_paced_and_give_way_to_a_login() {
    let obstacles: [fn(&Discord); 3] = [
        |discord| discord.close_resumes(Some(4000)),
        |discord| discord.close_resumes(Some(4003)),
        |discord| discord.hang_connections(true),
    ];
    join_all(obstacles.map(async |obstruct| {
        let stage = Stage::new().await;
        let (_bot, address) = watched(&stage).await;
        poll(&address, "/healthz", "gateway: ok").await;
        obstruct(&stage.discord);
        stage.discord.close_sockets(4000);
        stage.discord.wait_for_connections(2).await;
        stage.discord.hang_connections(false);
        poll(&address, "/healthz", "gateway: not connected").await;

        poll(&address, "/healthz", "gateway: ok").await;
        assert_eq!(stage.discord.identifies().len(), 2);
        assert!(stage.discord.connections() <= 6);
    }))
    .await;
}

#[tokio::test]
async fn a_gateway_that_keeps_closing_is_not_hammered_and_the_bot_exits() {
    let stage = Stage::new().await;
    let mut bot = connected(stage.launch(&["run"]).env("GATEWAY_TIMEOUT", "2")).await;
    stage.discord.close_resumes(Some(4000));
    stage.discord.close_identifies(Some(4000));
    stage.discord.close_sockets(4000);
    assert_eq!(bot.wait().await.code(), Some(1));
    assert_contains(&bot.log(), &[CAUSES[0], "opens, but keeps no session"]);
    assert!(stage.discord.connections() < 10);
}

#[tokio::test]
async fn a_close_in_place_of_the_greeting_is_named_by_its_code() {
    for code in [4012, 4003] {
        let stage = Stage::new().await;
        stage.discord.close_connections(Some(code));
        let cause = format!("(closed with code {code})");
        let log = fails(stage.launch(&["run"]).env("GATEWAY_TIMEOUT", "1")).await;
        assert_contains(log.lines().last().unwrap(), &[CAUSES[0], &cause]);
        assert_contains(&fails(&mut stage.launch(&["check"])).await, &[&cause]);
        assert!(stage.discord.connections() < 10);
    }
}

#[tokio::test]
async fn play_goes_on_after_an_outage() {
    let (stage, _bot) = Stage::running().await;
    let board = stage.alice().sets("prix", json!({}), "214").await;
    stage.discord.set_down(true);
    stage.discord.drop_sockets();
    stage.discord.wait_for_calls(Route::Gateway, 2).await;
    stage.discord.set_down(false);
    stage.discord.wait_for_sessions(1).await;
    let win = stage.bob().fills(&board, "Guess", &["214"]).await;
    win.assert_public(&["You won in 1 try"]);
}

#[tokio::test]
async fn a_connection_that_has_gone_silent_is_given_up() {
    let heartbeat_interval = Duration::from_millis(200);
    let stage = Stage::with(Config {
        heartbeat_interval,
        ..Config::default()
    })
    .await;
    let bot = stage.start().await;
    stage.discord.ignore_heartbeats(true);
    bot.wait_for_log("logging in again").await;
    stage.discord.ignore_heartbeats(false);
    stage.discord.wait_for_identifies(2).await;
    let board = stage.alice().runs("prix start", json!({})).await;
    board.assert_public(&["Game 1"]);
}

#[tokio::test]
async fn a_refused_token_or_intent_exits_with_its_meaning() {
    for (code, message) in [
        (
            4004,
            "refused DISCORD_TOKEN (close code 4004, authentication failed); get a new one",
        ),
        (
            4013,
            "closed the gateway with code 4013, invalid intents; check any proxy, or upgrade",
        ),
        (
            4014,
            "closed the gateway with code 4014, disallowed intents; check any proxy, or upgrade",
        ),
    ] {
        let (stage, mut bot) = Stage::running().await;
        stage.discord.close_sockets(code);
        assert_eq!(bot.wait().await.code(), Some(1));
        stage.discord.close_identifies(Some(code));
        let at_start = fails(&mut stage.launch(&["run"])).await;
        for log in [bot.log(), at_start] {
            assert_contains(log.lines().last().unwrap(), &["error: Discord ", message]);
        }
        assert_eq!(stage.discord.identifies().len(), 2);
    }
}

/// Serenity's own client would go on to Discord's real gateway.
#[tokio::test]
async fn no_socket_is_opened_when_the_gateways_url_cannot_be_had() {
    let stage = Stage::new().await;
    stage.discord.fail(Route::Gateway, 1, Fault::Error(404, 0));
    let log = fails(&mut stage.launch(&["run"])).await;
    assert_contains(
        &log,
        &["error: Discord answered HTTP 404", "DISCORD_API_BASE"],
    );

    stage
        .discord
        .configure(|config| config.gateway_url = Some("no address".into()));
    let log = fails(&mut stage.launch(&["run"])).await;
    assert_contains(&log, &["error: the answer is not Discord's"]);
    assert_eq!(stage.discord.connections(), 0);
}

#[tokio::test]
async fn a_login_that_serenity_cannot_parse_still_counts() {
    let stage = Stage::with(Config {
        ready: Some(json!({"guilds": []})),
        ..Config::default()
    })
    .await;
    let (_bot, address) = watched(&stage).await;
    poll(&address, "/healthz", "gateway: ok").await;
    stage.discord.drop_sockets();
    stage.discord.wait_for_sessions(1).await;
    let board = stage.alice().runs("prix start", json!({})).await;
    board.assert_public(&["Game 1"]);
}

#[tokio::test]
async fn a_shard_that_never_connects_exits_with_the_likely_causes() {
    let stage = Stage::new().await;
    stage.discord.refuse_connections(true);
    let log = fails(stage.launch(&["run"]).env("GATEWAY_TIMEOUT", "1")).await;
    assert_contains(&log, &CAUSES);
    assert_contains(
        &log,
        &["WARN the gateway cannot be opened (HTTP error: 503"],
    );
}

#[tokio::test]
async fn a_login_that_is_closed_for_a_reason_that_serenity_hides_ends_at_the_timeout() {
    for code in [4010, 4011, 4012] {
        let stage = Stage::new().await;
        stage.discord.close_identifies(Some(code));
        let log = fails(stage.launch(&["run"]).env("GATEWAY_TIMEOUT", "1")).await;
        assert_contains(
            log.lines().last().unwrap(),
            &[CAUSES[0], "opens, but keeps no session"],
        );
        assert_eq!(stage.discord.identifies().len(), 1);
    }
}

#[tokio::test]
async fn the_bot_exits_if_its_shard_cannot_come_back() {
    let stage = Stage::new().await;
    let mut bot = connected(stage.launch(&["run"]).env("GATEWAY_TIMEOUT", "2")).await;
    stage.discord.refuse_connections(true);
    stage.discord.drop_sockets();
    assert_eq!(bot.wait().await.code(), Some(1));
    assert_contains(&bot.log(), &CAUSES);
}

#[tokio::test]
async fn the_bot_exits_if_its_shards_resume_hangs() {
    let stage = Stage::new().await;
    let mut bot = connected(stage.launch(&["run"]).env("GATEWAY_TIMEOUT", "2")).await;
    stage.discord.hang_connections(true);
    stage.discord.request_reconnect();
    assert_eq!(bot.wait().await.code(), Some(1));
    assert_contains(&bot.log(), &CAUSES);
}

#[tokio::test]
async fn with_under_a_hundred_logins_left_the_bot_waits_for_the_reset() {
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
