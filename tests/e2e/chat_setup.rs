//! What the host and the moderators do before guesses can be typed.

use standin::{CHANNEL, intent, json, permission};

use crate::{
    member::{Plays, Reads},
    stage::{Stage, assert_contains, fails, succeeds},
};

const MESSAGE_INTENTS: u64 =
    intent::GUILD_MESSAGES | intent::DIRECT_MESSAGES | intent::MESSAGE_CONTENT;
const SWITCH: &str = "Message Content Intent under Bot > Privileged Gateway Intents";

fn intents_asked(stage: &Stage) -> Vec<u64> {
    let logins = stage.discord.identifies();
    logins.iter().map(|login| login.intents.unwrap()).collect()
}

async fn turn_on(stage: &Stage, channel: u64) -> standin::Message {
    let moderator = stage.moderator().in_channel(channel);
    moderator
        .runs("manage chat", json!({"enabled": true}))
        .await
}

#[tokio::test]
async fn the_portals_switch_alone_turns_nothing_on() {
    let stage = Stage::new().await;
    stage
        .discord
        .configure(|config| config.message_content = true);
    let _bot = stage.start().await;
    assert_eq!(intents_asked(&stage), [0]);
    turn_on(&stage, CHANNEL)
        .await
        .assert_private(&["CHAT_GUESSES=true"]);
}

#[tokio::test]
async fn with_the_portals_switch_off_check_says_where_it_is_and_the_bot_runs_without() {
    let stage = Stage::new().await;
    let mut check = stage.launch(&["check"]);
    check.env("CHAT_GUESSES", "true");
    assert_contains(
        &fails(&mut check).await,
        &["FAIL  Message Content Intent", SWITCH],
    );

    let bot = stage.start_typing().await;
    assert_contains(&bot.wait_for_log("WARN").await, &["CHAT_GUESSES", SWITCH]);
    assert_eq!(intents_asked(&stage), [0]);
    turn_on(&stage, CHANNEL)
        .await
        .assert_private(&["Message Content Intent"]);

    stage
        .discord
        .configure(|config| config.message_content = true);
    let report = succeeds(&mut check).await;
    assert_contains(
        &report,
        &["ok    Message Content Intent: on", "permissions=0"],
    );
    assert_contains(
        &fails(check.env("CHAT_GUESSES", "maybe")).await,
        &["true or false"],
    );
}

#[tokio::test]
async fn when_the_switch_is_turned_off_under_it_the_bot_goes_on_without() {
    let (stage, bot) = Stage::typing().await;
    stage.discord.configure(|config| {
        config.message_content = false;
        config.pace_identifies = true;
    });
    stage.discord.close_sockets(4014);
    bot.wait_for_log(SWITCH).await;
    stage.discord.wait_for_sessions(1).await;

    assert_eq!(intents_asked(&stage), [MESSAGE_INTENTS, 0]);
    let board = stage.alice().runs("prix start", json!({})).await;
    assert!(!board.plain().contains("type"));
}

#[tokio::test]
async fn each_permission_that_the_bot_lacks_is_named() {
    let (stage, _bot) = Stage::typing().await;
    stage.discord.make_thread(9, 8);
    for (channel, denied, name) in [
        (8, permission::VIEW_CHANNEL, "View Channel"),
        (8, permission::SEND_MESSAGES, "Send Messages"),
        (8, permission::EMBED_LINKS, "Embed Links"),
        (8, permission::READ_MESSAGE_HISTORY, "Read Message History"),
        (8, permission::ADD_REACTIONS, "Add Reactions"),
        (
            9,
            permission::SEND_MESSAGES_IN_THREADS,
            "Send Messages in Threads",
        ),
    ] {
        stage.discord.deny(channel, denied);
        let named = format!("a permission in this channel: **{name}**.");
        turn_on(&stage, channel).await.assert_private(&[&named]);
    }
    stage.discord.deny(9, permission::SEND_MESSAGES);
    turn_on(&stage, 9)
        .await
        .assert_private(&["can now be typed"]);
    let settings = stage.moderator().runs("manage settings", json!({})).await;
    settings.assert_private(&[&format!("Typed guesses: <#{CHANNEL}> <#9>")]);
}
