//! The harness for a bot's process.

use std::os::unix::process::ExitStatusExt;

use crate::*;

#[tokio::test]
async fn a_bot_knows_only_the_stand_in_and_gets_signals() {
    let discord = Discord::start().await;
    let mut launch = discord.bot("sh");
    launch
        .args([
            "-c",
            "echo \"[$CARGO] $DISCORD_API_BASE\" >&2; exec sleep 60",
        ])
        .env("DISCORD_API_BASE", "other");
    let mut bot = launch.spawn();
    assert_eq!(
        bot.wait_for_log("]").await,
        format!("[] {}", discord.api_base())
    );
    bot.terminate();
    assert_eq!(bot.wait().await.signal(), Some(15));

    let mut again = launch.spawn();
    again.kill().await;
    assert!(!again.running());
}
