//! Nobody spoils another's game.

use crate::{features::daily::tests::puzzle::solve, tests::stage::Stage};

#[tokio::test]
async fn anyone_may_stop_a_duel_that_its_opponent_leaves_unplayed_for_two_minutes() {
    let stage = Stage::new("en").await;
    let [lea, tom, zoe] = stage.members(["Léa", "Tom", "Zoé"]);
    lea.set("/prix set opponent:Tom", &["917"]).await;
    stage.wait(119);
    zoe.run("/prix stop").await.refused();
    stage.wait(1);
    zoe.run("/prix stop").await.done();

    lea.set("/prix set opponent:Tom", &["917"]).await;
    tom.run("/prix guess 1").await.done();
    stage.wait(599);
    zoe.run("/prix stop").await.refused();
    stage.wait(1);
    zoe.run("/prix stop").await.done();
}

#[tokio::test]
async fn a_moderator_may_reveal_a_secret_or_call_the_stop_off() {
    let stage = Stage::new("en").await;
    let lea = stage.member("Léa");
    let max = stage.member("Max").moderating();
    lea.set("/prix set", &["917"]).await;
    let question = max.run("/prix stop").await.omits("917");
    max.press(&question, "cancel").await.done();
    lea.run("/prix status").await.says("Between 1 and 1,000");
    let stop = max
        .choose(&question, "reveal")
        .await
        .says("its buttons are removed");
    assert!(stop.public().contains("917"));
}

#[tokio::test]
async fn a_moderator_who_is_the_opponent_simply_gives_up() {
    let stage = Stage::new("en").await;
    stage
        .member("Léa")
        .set("/prix set opponent:Max", &["917"])
        .await;
    let stop = stage.member("Max").moderating().run("/prix stop").await;
    stop.says("Public: Max gave up. The price was 917.");
}

#[tokio::test]
async fn excluding_a_member_withholds_their_live_secrets_in_that_server() {
    let stage = Stage::new("en").await;
    let [lea, tom, max] = stage.members(["Léa", "Tom", "Max"]);
    let board = lea.set("/anagram set", &["potence", "rude clue"]).await;
    lea.in_channel(2).set("/prix set", &["917"]).await;
    lea.run("/prix start").await.done();
    lea.in_server(2).set("/prix set", &["917"]).await;

    let exclusion = max.moderating().run("/manage exclude Léa").await;
    exclusion.says("the 2 games").omits("potence");
    tom.press(&board, "guess").await.refused().omits("potence");
    tom.run("/anagram status")
        .await
        .omits("potence")
        .omits("rude");
    tom.in_channel(2)
        .run("/prix guess 917")
        .await
        .refused()
        .omits("917");
    tom.run("/prix guess 1").await.done();
    tom.in_server(2).run("/prix guess 917").await.done();
}

#[tokio::test]
async fn deleting_ones_data_does_not_save_a_secret_from_an_exclusion() {
    let stage = Stage::new("en").await;
    let [lea, tom, max] = stage.members(["Léa", "Tom", "Max"]);
    lea.set("/anagram set", &["potence", "rude clue"]).await;
    lea.press(&lea.run("/privacy delete").await, "confirm")
        .await
        .done();
    stage.wait(2 * 86_400);
    stage.context.tidy().await;

    max.moderating()
        .run("/manage exclude Léa")
        .await
        .says("I stopped the game");
    tom.run("/anagram status").await.omits("rude");
    stage.context.tidy().await;
    assert_eq!(
        stage.texts("SELECT count(*) FROM former_setters").await,
        ["0"]
    );
}

#[tokio::test]
async fn every_reply_to_an_excluded_member_is_private() {
    let stage = Stage::new("en").await;
    let [lea, tom] = stage.members(["Léa", "Tom"]);
    let max = stage.member("Max").moderating();
    max.press(&max.run("/manage season").await, "confirm")
        .await
        .done();
    let own_leaderboard = lea.run("/leaderboard").await;
    let race = tom.run("/prix start mode:race").await;
    max.run("/manage exclude Léa").await.done();

    for answer in [
        lea.run("/leaderboard").await,
        lea.press(&own_leaderboard, "overview").await,
        lea.press(&race, "status").await,
        lea.moderating().run("/prix stop").await,
    ] {
        let answer = answer.done().omits("in place");
        assert_eq!(answer.messages().count(), 1);
        assert_eq!(answer.public(), "");
    }
}

#[tokio::test]
async fn a_challenge_pings_nobody_who_left_the_last_one_unplayed() {
    let stage = Stage::new("en").await;
    let [lea, tom, zoe] = stage.members(["Léa", "Tom", "Zoé"]);
    lea.run("/prix start opponent:Tom").await.says("pings");
    let second = lea.in_channel(2).run("/anagram start opponent:Tom").await;
    second
        .omits("pings")
        .says("Private: Your opponent didn't play");
    lea.in_channel(3)
        .run("/prix start opponent:Zoé")
        .await
        .says("pings");
    zoe.in_channel(4)
        .run("/prix start opponent:Tom")
        .await
        .says("pings");

    tom.in_channel(2).run("/anagram hint").await.done();
    lea.in_channel(5)
        .run("/prix start opponent:Tom")
        .await
        .says("pings");
}

#[tokio::test]
async fn the_same_thing_is_shared_once_in_a_channel() {
    let stage = Stage::new("en").await;
    let [lea, tom] = stage.members(["Léa", "Tom"]);
    let puzzle = solve(&stage, &lea, "/daily", 0).await;
    lea.win_price("", 2).await;
    let review = lea.run("/prix review").await;
    let stats = lea.run("/stats").await;
    for thing in [&puzzle, &review, &stats] {
        assert_ne!(lea.press(thing, "share").await.done().public(), "");
        lea.press(thing, "share")
            .await
            .refused()
            .says("already been shared");
    }
    tom.press(&review, "share").await.refused();
    lea.in_channel(2).press(&puzzle, "share").await.done();
    lea.win_price("", 2).await;
    lea.press(&stats, "share").await.done();

    stage.wait(30 * 86_400);
    stage.context.tidy().await;
    assert_eq!(stage.texts("SELECT count(*) FROM shares").await, ["0"]);
}
