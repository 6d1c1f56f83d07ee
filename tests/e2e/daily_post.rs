//! What brings a server back: the daily post, and a season's podium.

use standin::{Bot, CHANNEL, Fault, Route, json, permission};

use crate::{
    member::{Plays, Reads, nth},
    stage::Stage,
};

const ROLE: u64 = 700_000_000_000_000_001;

/// Restarts the bot, with its post made one that was set up yesterday for midnight.
async fn make_due(stage: &Stage, bot: &mut Bot) {
    bot.kill().await;
    stage.discord.wait_for_sessions(0).await;
    stage.make_posts_due(1).await;
    *bot = stage.start().await;
}

#[tokio::test]
async fn a_post_needs_no_intent_pings_its_role_alone_opens_the_puzzle_and_lists_who_finishes() {
    let (stage, mut bot) = Stage::running().await;
    let options =
        json!({"at": "9h30", "role": {"id": ROLE, "mentionable": true}, "language": "fr"});
    let set_up = stage.moderator().runs("manage daily", options).await;
    let schedule = format!("every day at 09:30 (`{}`), in French", stage.zone());
    set_up.assert_private(&[&schedule, "Next post: <t:"]);

    let mut channel = stage.discord.watch(CHANNEL);
    stage
        .discord
        .fail(Route::Post, 1, Fault::ServerErrorAfterEffect(502));
    make_due(&stage, &mut bot).await;
    let post = channel.until("Le défi du jour est prêt").await.message;
    assert_eq!(post.pings(), [ROLE]);
    stage
        .until_stored("SELECT count(*) FROM daily_messages")
        .await;
    let mut board = stage.alice().presses(&post, "Jouer au défi du jour").await;
    board.assert_private(&["word 1 of 3", "French"]);

    for _ in 0..3 {
        let words: Vec<String> = stage
            .column("SELECT spelling FROM games ORDER BY id DESC")
            .await;
        board = stage.alice().fills(&board, "Guess", &[&words[0]]).await;
    }
    // The edit is owed whatever becomes of this process.
    stage.restart(&mut bot).await;
    let edited = channel.until("A terminé aujourd'hui").await.message;
    assert_eq!(edited.id(), post.id());
    edited.assert_public(&["Le défi du jour est prêt", "**Alice** · 3/3 mots"]);

    for _ in 0..2 {
        bot.terminate();
        assert!(bot.wait().await.success());
        bot = stage.start().await;
    }
    assert_eq!(stage.discord.posts().len(), 1);
    assert_eq!(stage.discord.calls(Route::Post), 2);
    assert!(
        stage
            .discord
            .identifies()
            .iter()
            .all(|login| login.intents == Some(0))
    );
}

#[tokio::test]
async fn a_post_is_refused_where_it_could_not_go_out_and_turned_off_when_it_no_longer_can() {
    let (stage, mut bot) = Stage::running().await;
    let moderator = stage.moderator();
    let unmentionable = json!({"at": "9", "role": {"id": ROLE}});
    moderator
        .runs("manage daily", unmentionable)
        .await
        .assert_private(&["I can't ping"]);
    stage.discord.deny(CHANNEL, permission::SEND_MESSAGES);
    let nine = json!({"at": "9"});
    moderator
        .runs("manage daily", nine.clone())
        .await
        .assert_private(&["**Send Messages**"]);

    stage.discord.deny(
        CHANNEL,
        permission::ADD_REACTIONS | permission::READ_MESSAGE_HISTORY,
    );
    moderator
        .runs("manage daily", nine)
        .await
        .assert_private(&["I'll post"]);
    stage.discord.deny(CHANNEL, permission::VIEW_CHANNEL);
    make_due(&stage, &mut bot).await;
    bot.wait_for_log("outcome=forbidden").await;
    moderator
        .runs("manage settings", json!({}))
        .await
        .assert_private(&["I lost the permission"]);
}

#[tokio::test]
async fn a_seasons_podium_follows_its_confirmation_with_no_permission() {
    let (stage, _bot) = Stage::running().await;
    stage.discord.deny(CHANNEL, permission::EVERYONE);
    stage.alice().sets("prix", json!({}), "917").await;
    stage.bob().guesses_price(917).await;

    let moderator = stage.moderator();
    let question = moderator.runs("manage season", json!({})).await;
    let answer = moderator.press(&question, "Start a new season").await;
    nth(&answer, 0)
        .await
        .assert_private(&["Season 2 has begun"]);
    nth(&answer, 1)
        .await
        .assert_public(&["Season 1 podium", "🥇 **Bob**"]);
}
