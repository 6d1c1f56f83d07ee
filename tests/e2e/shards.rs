//! A bot that needs several connections to the gateway.

use standin::{CHANNEL, Config, GUILD, Place, User, json};

use crate::{
    health::{poll, watched},
    member::{Plays, Reads},
    stage::{Stage, assert_contains, connected},
};

const GUILDS: [u64; 2] = [GUILD, GUILD + (1 << 22)];

/// A stage that objects to two logins within five seconds.
async fn with_shards(shards: u64) -> Stage {
    Stage::with(Config {
        shards,
        guilds: GUILDS.to_vec(),
        pace_identifies: true,
        ..Config::default()
    })
    .await
}

/// A member of the server that this shard of two holds.
fn member_on(stage: &Stage, shard: usize) -> User {
    let channel = CHANNEL + shard as u64;
    stage.alice().at(Place::Guild(GUILDS[shard], channel))
}

async fn assert_plays(stage: &Stage, shard: usize) {
    let board = member_on(stage, shard).runs("prix start", json!({})).await;
    board.assert_public(&["Game 1"]);
}

fn logins(stage: &Stage) -> Vec<[u64; 2]> {
    let identifies = stage.discord.identifies();
    identifies.iter().map(|login| login.shard).collect()
}

#[tokio::test]
async fn the_bot_runs_as_many_shards_as_discord_advises_and_each_says_goodbye() {
    let stage = with_shards(2).await;
    let mut bot = stage.start().await;
    bot.wait_for_log("ready shard=1").await;
    assert_eq!(logins(&stage), [[0, 2], [1, 2]]);
    assert_plays(&stage, 0).await;
    assert_plays(&stage, 1).await;

    bot.terminate();
    assert!(bot.wait().await.success());
    assert_eq!(stage.discord.close_codes(), [1000, 1000]);
    assert_eq!(stage.discord.connections(), 2);
}

#[tokio::test]
async fn a_shard_that_dies_is_replaced_alone_and_health_waits_for_it() {
    let stage = with_shards(2).await;
    let (_bot, address) = watched(&stage).await;
    poll(&address, "/healthz", "gateway: ok").await;
    stage.discord.close_shard(1, 4003);
    assert_plays(&stage, 0).await;
    let (status, _) = poll(&address, "/healthz", "gateway: not connected").await;
    assert_eq!(status, 503);

    poll(&address, "/healthz", "gateway: ok").await;
    assert_plays(&stage, 1).await;
    assert_eq!(logins(&stage), [[0, 2], [1, 2], [1, 2]]);
}

#[tokio::test]
async fn a_shard_that_cannot_come_back_ends_the_bot_and_is_named() {
    let stage = with_shards(2).await;
    let mut bot = connected(stage.launch(&["run"]).env("GATEWAY_TIMEOUT", "2")).await;
    bot.wait_for_log("ready shard=1").await;
    stage.discord.refuse_connections(true);
    stage.discord.close_shard(1, 4000);
    assert_eq!(bot.wait().await.code(), Some(1));
    assert_contains(
        &bot.log(),
        &["error: shard 1 has not connected for 2 seconds", "503"],
    );
    assert_eq!(stage.discord.close_codes(), [1000]);
}

#[tokio::test]
async fn a_token_that_is_refused_on_one_shard_ends_the_bot() {
    let stage = with_shards(2).await;
    let mut bot = stage.start().await;
    bot.wait_for_log("ready shard=1").await;
    stage.discord.close_shard(1, 4004);
    assert_eq!(bot.wait().await.code(), Some(1));
    assert_contains(
        bot.log().lines().last().unwrap(),
        &["error: Discord refused DISCORD_TOKEN (close code 4004"],
    );
    assert_eq!(stage.discord.close_codes(), [1000]);
}

#[tokio::test]
async fn a_bot_that_outgrows_its_shards_starts_more_by_itself() {
    let stage = with_shards(1).await;
    let bot = stage.start().await;
    stage.discord.configure(|config| config.shards = 2);
    stage.discord.close_sockets(4011);
    bot.wait_for_log("ready shard=1").await;
    assert_eq!(logins(&stage), [[0, 1], [0, 2], [1, 2]]);
    assert_plays(&stage, 1).await;
}
