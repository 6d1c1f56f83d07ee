//! A quiz's podium at its deadline, against the stand-in, with the clock moved by hand.

use futures_util::future::join;
use standin::{Discord, Fault, Route, permission};

use super::posts::poster;
use crate::{
    chat::BotRights,
    features::quiz::tests::helpers::{DAY, PETS, play, set_quiz},
    tests::stage::Stage,
};

const CHANNEL: u64 = 77;

/// Has two processes make their round, and returns how many posts there then are.
async fn round(stage: &Stage, discord: &Discord) -> usize {
    let other = stage.another_process().await;
    let [one, other] = [&stage.context, &other].map(|it| poster(discord, it));
    join(one.post_podiums(), other.post_podiums()).await;
    discord.assert_clean();
    discord.posts().len()
}

#[tokio::test]
async fn the_podium_is_posted_once_at_the_deadline_even_through_an_outage() {
    let (stage, discord) = (Stage::new("en").await, Discord::start().await);
    let [prof, lea] = stage
        .members(["Prof", "Léa"])
        .map(|it| it.in_channel(CHANNEL));
    let card = set_quiz(&prof, PETS, "days:1").await;
    play(&lea, &card, 3, 0).await;
    stage.wait(DAY - 1);
    assert_eq!(round(&stage, &discord).await, 0);
    stage.wait(1);
    discord.fail(Route::Post, 1, Fault::Error(401, 0));
    assert_eq!(round(&stage, &discord).await, 0);
    for _ in 0..2 {
        stage.wait(60);
        assert_eq!(round(&stage, &discord).await, 1);
    }
    let podium = discord.posts()[0].text();
    assert!(
        podium.contains("Léa") && podium.contains("kitten"),
        "{podium}"
    );
    assert_eq!(lea.press(&card, "quiz:results").await.public(), "");
}

#[tokio::test]
async fn where_the_bot_may_not_post_the_next_press_does() {
    let (stage, discord) = (Stage::new("en").await, Discord::start().await);
    let prof = stage.member("Prof").in_channel(CHANNEL);
    let without_rights = prof.with(|request| request.bot_rights = BotRights::default());
    let never_allowed = set_quiz(&without_rights, PETS, "days:1").await;
    let no_longer_allowed = set_quiz(&prof, PETS, "days:1").await;
    discord.deny(CHANNEL, permission::SEND_MESSAGES);
    for _ in 0..2 {
        stage.wait(DAY);
        assert_eq!(round(&stage, &discord).await, 0);
    }
    assert_eq!(discord.calls(Route::Post), 1);
    for card in [never_allowed, no_longer_allowed] {
        assert!(
            prof.press(&card, "quiz:play")
                .await
                .public()
                .contains("kitten")
        );
        assert_eq!(prof.press(&card, "quiz:results").await.public(), "");
    }
}

#[tokio::test]
async fn the_podium_has_its_picture_where_the_bot_may_attach_one_and_is_whole_elsewhere() {
    let (stage, discord) = (Stage::new("en").await, Discord::start().await);
    for channel in [CHANNEL, CHANNEL + 1] {
        let prof = stage.member("Prof").in_channel(channel);
        play(&prof, &set_quiz(&prof, PETS, "days:1").await, 3, 0).await;
    }
    discord.deny(CHANNEL + 1, permission::ATTACH_FILES);
    stage.wait(DAY);
    assert_eq!(round(&stage, &discord).await, 2);
    for post in discord.posts() {
        assert!(post.text().contains("🥇 **Prof**"), "{}", post.text());
        assert_eq!(post.files().len(), usize::from(post.channel() == CHANNEL));
    }
}
