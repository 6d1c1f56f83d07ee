//! What the host and the moderators do before guesses can be typed.

use standin::{APPLICATION_ID, CHANNEL, GUILD, Place, intent, json, permission};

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
async fn with_the_portals_switch_off_check_says_where_it_is_and_the_bot_reads_no_message() {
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
async fn a_running_bot_goes_on_without_typed_guesses_when_the_portals_switch_is_turned_off() {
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

#[tokio::test]
async fn manage_chat_and_daily_say_what_an_absent_bot_a_voice_chat_and_a_private_thread_need() {
    let (stage, _bot) = Stage::typing().await;
    // A bot that is not in the server has none of the permissions of its members.
    stage.discord.deny(7, permission::EVERYONE);
    stage.discord.make_voice(8);
    stage.discord.deny(8, permission::CONNECT);
    stage.discord.deny(CHANNEL, permission::CONNECT);
    stage.discord.make_private_thread(9, CHANNEL);
    let invite = format!("client_id={APPLICATION_ID}&scope=bot+applications.commands");
    let moderator = stage.moderator();
    for (command, options) in [
        ("manage chat", json!({"enabled": true})),
        ("manage daily", json!({"at": "9"})),
    ] {
        for (channel, need) in [
            (7, invite.as_str()),
            (8, "**Connect**"),
            (9, "Mention me here"),
        ] {
            let answer = moderator
                .in_channel(channel)
                .runs(command, options.clone())
                .await;
            answer.assert_private(&[need]);
        }
        let answer = moderator.runs(command, options).await.plain();
        assert!(!answer.contains("Connect") && !answer.contains("Mention"));
    }
}

#[tokio::test]
async fn a_thread_follows_its_channel_while_a_game_is_on_there_and_across_a_restart() {
    let (stage, mut bot) = Stage::typing().await;
    stage.discord.make_thread(8, CHANNEL);
    stage.discord.make_thread(9, CHANNEL + 1);
    let set = async |thread| {
        stage
            .alice()
            .in_channel(thread)
            .sets("prix", json!({}), "214")
            .await
    };
    set(8).await.assert_public(&["You can type"]);
    assert!(!set(9).await.plain().contains("You can type"));
    let bob = stage.bob().in_channel(8);
    let elsewhere = bob.in_channel(9).say("900");
    bob.say("500").reply().await.assert_public(&["Try 1"]);

    let off = json!({"enabled": false});
    let answer = stage
        .moderator()
        .in_channel(8)
        .runs("manage chat", off)
        .await;
    answer.assert_private(&[&format!("This thread follows <#{CHANNEL}>")]);
    bot.kill().await;
    bot = stage.start_typing().await;
    bob.say("214").reply().await.assert_public(&["You won"]);
    assert_eq!(elsewhere.responses(), (0, 0));

    bot.kill().await;
    let _bot = stage.start_typing().await;
    stage
        .until_stored("SELECT count(*) = 0 FROM chat_threads")
        .await;
}

#[tokio::test]
async fn typing_is_turned_off_for_a_channel_that_was_deleted() {
    let (stage, _bot) = Stage::typing().await;
    let moderator = stage.moderator();
    let other_server = moderator.at(Place::Guild(GUILD + 1, 8));
    other_server
        .runs("manage chat", json!({"enabled": true}))
        .await;
    stage.discord.delete_channel(CHANNEL);
    for (enabled, answer) in [(true, "one channel at a time"), (false, "in this server")] {
        let options = json!({"enabled": enabled, "everywhere": true});
        let told = moderator.in_channel(7).runs("manage chat", options).await;
        told.assert_private(&[answer]);
    }
    let sql = "SELECT channel FROM chat_channels";
    assert_eq!(stage.column::<u64>(sql).await, [8]);
}
