//! `devinette check`, `devinette health`, and the routes at `HTTP_ADDR`.

use std::fs;

use sqlx::Connection;
use standin::{Config, Route, TOKEN, json};

use crate::{
    health::{poll, watched},
    member::Plays,
    stage::{Stage, assert_contains, fails, succeeds},
};

#[tokio::test]
async fn check_passes_prints_the_links_and_changes_nothing() {
    let stage = Stage::new().await;
    let report = succeeds(&mut stage.launch(&["check"])).await;
    assert_contains(
        &report,
        &[
            "devinette.db will be created",
            "ok    gateway: it opens",
            "DISCORD_TOKEN: accepted, for Devinette",
        ],
    );
    assert_contains(
        &report,
        &[
            "Add it to a server: https://discord.com/oauth2/",
            "Add it to your account: ",
        ],
    );
    assert!(!report.contains("FAIL") && !report.contains(TOKEN));
    assert_eq!(
        (
            stage.discord.calls(Route::Register),
            stage.discord.connections(),
            stage.discord.identifies().len()
        ),
        (0, 1, 0)
    );
    assert_eq!(fs::read_dir(stage.path("")).unwrap().count(), 0);

    let _bot = stage.start().await;
    assert_contains(
        &succeeds(&mut stage.launch(&["check"])).await,
        &["devinette.db is sound and writable"],
    );
}

#[tokio::test]
async fn check_says_how_to_fix_each_failure() {
    let portal = Config {
        interactions_endpoint_url: Some("https://example.invalid/interactions".into()),
        bot_require_code_grant: true,
        bot_public: false,
        user_install: false,
        identifies_left: 12,
        ..Config::default()
    };
    let stage = Stage::with(portal).await;
    fs::write(
        stage.path("devinette.db"),
        "Not a database at all.\n".repeat(50),
    )
    .unwrap();
    let report = fails(
        stage
            .launch(&["check"])
            .env("TIMEZONE", "Paris")
            .env("HTTP_ADDR", "9100"),
    )
    .await;
    let lines = [
        "FAIL  TIMEZONE: TIMEZONE must be an IANA time zone, such as Europe/Paris",
        "FAIL  HTTP_ADDR: HTTP_ADDR must be an address and a port",
        "FAIL  database: the database devinette.db is not a Devinette database",
        "FAIL  logins: 12 left today",
        "FAIL  Interactions Endpoint URL: commands go there and not to the bot; clear it",
        "FAIL  Requires OAuth2 Code Grant: the invite link cannot work; turn it off",
        "note  Public Bot is off",
        "note  User Install is off",
        "error: 6 checks failed",
    ];
    assert_contains(&report, &lines);
}

#[tokio::test]
async fn check_reports_an_outage_or_a_refused_token_at_once() {
    let stage = Stage::new().await;
    stage.discord.set_down(true);
    assert_contains(
        &fails(&mut stage.launch(&["check"])).await,
        &["FAIL  Discord: Discord answered HTTP 503"],
    );
    stage.discord.set_down(false);
    let report = fails(
        stage
            .launch(&["check"])
            .env("DISCORD_TOKEN", "stale.token.value"),
    )
    .await;
    assert_contains(&report, &["Discord refused DISCORD_TOKEN", "Reset Token"]);
    stage.assert_refused_only("401");
}

#[tokio::test]
async fn health_follows_the_database_and_the_gateway() {
    let stage = Stage::new().await;
    let (_bot, address) = watched(&stage).await;
    let mut health = stage.launch(&["health"]);
    assert_contains(&fails(&mut health).await, &["HTTP_ADDR is not set"]);
    health.env("HTTP_ADDR", &address);
    assert_eq!(
        poll(&address, "/healthz", "gateway: ok").await,
        (200, "gateway: ok\ndatabase: ok\n".to_owned())
    );
    assert_eq!(succeeds(&mut health).await, "gateway: ok, database: ok\n");

    let lock = stage.lock_database().await;
    assert_contains(
        &fails(&mut health).await,
        &["gateway: ok, database: the database is locked"],
    );
    lock.close().await.unwrap();
    assert_eq!(poll(&address, "/healthz", "database: ok").await.0, 200);

    stage.discord.close_resumes(Some(4003));
    stage.discord.close_identifies(Some(4003));
    stage.discord.close_sockets_with_no_code();
    assert_eq!(
        poll(&address, "/healthz", "gateway: not connected").await.0,
        503
    );
    assert_contains(
        &fails(&mut health).await,
        &["gateway: not connected, database: ok"],
    );
    let taken = fails(stage.launch(&["run"]).env("HTTP_ADDR", &address)).await;
    assert_contains(&taken, &["cannot listen on", "change HTTP_ADDR"]);
}

#[tokio::test]
async fn metrics_count_interactions_and_their_latencies() {
    let stage = Stage::new().await;
    let (_bot, address) = watched(&stage).await;
    stage.alice().runs("prix start", json!({})).await;
    stage.alice().runs("prix start", json!({})).await;
    stage.alice().runs("prix start", json!({})).await;

    poll(&address, "/metrics", "devinette_gateway_connected 1\n").await;
    let (status, text) = poll(
        &address,
        "/metrics",
        "devinette_answering_seconds_count 3\n",
    )
    .await;
    let lines = [
        "devinette_interactions_total{request=\"prix start\",outcome=\"done\"} 1\n",
        "devinette_interactions_total{request=\"prix start\",outcome=\"refused\"} 2\n",
        "devinette_handling_seconds_bucket{le=\"10.0\"} 3\n",
        "devinette_undelivered_total 0\n",
        "# EOF\n",
    ];
    assert_eq!(status, 200);
    assert_contains(&text, &lines);
}
