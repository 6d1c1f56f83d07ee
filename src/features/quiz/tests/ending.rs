//! A quiz's end, and the practice after it.

use super::helpers::{DAY, PETS, close, play, report, set_quiz, solve};
use crate::{
    router::handle,
    tests::{actor::Actor, conversation::conversation, stage::Stage},
};

conversation!(
    after_its_deadline_the_next_press_posts_the_podium_and_play_is_practice,
    |stage| {
        let [prof, lea] = stage.members(["Prof", "Léa"]);
        let card = stage.offstage(set_quiz(&prof, PETS, "days:2")).await;
        let board = stage.offstage(play(&lea, &card, 2, 0)).await;
        stage.wait(2 * DAY);
        let refused = lea.press(&board, "guess").await.refused();
        lea.press(&refused, "quiz:play").await.done();
        let results = lea.press(&card, "quiz:results").await;
        assert_eq!(results.public(), "");
        lea.press(&results, "quiz:answers").await.done();
    }
);

#[tokio::test]
async fn a_form_that_comes_back_at_the_deadline_is_too_late() {
    let stage = Stage::new("en").await;
    let [prof, lea] = stage.members(["Prof", "Léa"]);
    let card = set_quiz(&prof, PETS, "").await;
    stage.wait(7 * DAY - 1);
    let form = lea.press(&play(&lea, &card, 1, 0).await, "guess").await;
    stage.wait(1);
    lea.submit(&form, &[&stage.secret().await])
        .await
        .refused()
        .says("is over");
    assert!(
        lea.press(&card, "quiz:results")
            .await
            .public()
            .contains("1/3")
    );
}

#[tokio::test]
async fn practice_starts_with_what_was_missed_and_changes_no_result() {
    let stage = Stage::new("en").await;
    let [prof, lea, tom] = stage.members(["Prof", "Léa", "Tom"]);
    let card = set_quiz(&prof, &format!("{PETS}\nhamster\nparrot\ngoldfish"), "").await;
    let board = play(&lea, &card, 4, 0).await;
    let given_up = stage.secret().await;
    lea.press(&board, "give-up").await.done();
    let mut missed = [given_up, stage.secret().await];
    missed.sort();
    close(&prof, &card).await;
    let before = report(&prof, &card).await;

    for _ in 0..3 {
        let board = play(&lea, &card, 1, 0)
            .await
            .says("Practice · question 2 of 6");
        let mut first = stage
            .texts("SELECT spelling FROM games ORDER BY id DESC LIMIT 2")
            .await;
        first.sort();
        assert_eq!(first, missed);
        solve(&lea, board, 5, 0).await.says("changes no result");
    }
    play(&tom, &card, 6, 0).await.says("6/6");
    let after = report(&prof, &card).await;
    assert_eq!(
        (after.text(), after.file("quiz.csv")),
        (before.text(), before.file("quiz.csv"))
    );
}

#[tokio::test]
async fn a_quiz_is_closed_once_by_its_author_or_a_moderator_and_stays_closed() {
    let stage = Stage::new("en").await;
    let [prof, max, lea] = stage.members(["Prof", "Max", "Léa"]);
    let card = set_quiz(&prof, PETS, "").await;
    let board = play(&lea, &card, 1, 0).await;
    let ask = async |member: &Actor<'_>| {
        let results = member.press(&card, "quiz:results").await;
        member.press(&results, "quiz:close").await
    };
    let (by_author, by_moderator) = (ask(&prof).await, ask(&max.moderating()).await);
    max.press(&by_moderator, "confirm").await.refused();
    assert!(
        max.moderating()
            .press(&by_moderator, "confirm")
            .await
            .public()
            .contains("rabbit")
    );
    prof.press(&by_author, "confirm").await.refused();

    stage.wait(-60);
    lea.press(&board, "guess").await.refused();
    assert_eq!(
        lea.press(&card, "quiz:play")
            .await
            .says("practice")
            .public(),
        ""
    );
}

#[tokio::test]
async fn a_podium_that_was_not_delivered_is_still_owed() {
    let stage = Stage::new("en").await;
    let [prof, lea] = stage.members(["Prof", "Léa"]);
    let card = set_quiz(&prof, PETS, "").await;
    let mut lost = lea.press(&card, "quiz:results").await.request;
    stage.wait(7 * DAY);
    lost.id = Some(stage.next_interaction());
    let response = handle(&stage.context, lost).await.response().unwrap();
    assert!(response.quiz_podium().is_some());
    for (seconds, is_posted) in [(0, false), (60, true), (60, false)] {
        stage.wait(seconds);
        let posted = lea.press(&card, "quiz:results").await.public();
        assert_eq!(posted.contains("kitten"), is_posted);
    }
}

#[tokio::test]
async fn the_podium_is_in_the_servers_language_or_else_the_authors() {
    let stage = Stage::new("en").await;
    let prof = stage
        .member("Prof")
        .with(|request| request.locale = "fr".into());
    let [first, second] = [
        set_quiz(&prof, PETS, "").await,
        set_quiz(&prof, PETS, "").await,
    ];
    stage.wait(7 * DAY);
    let tom = stage.member("Tom");
    tom.press(&first, "quiz:results")
        .await
        .says("est terminé")
        .says("are final");
    prof.moderating()
        .run("/manage settings language:en")
        .await
        .done();
    prof.press(&second, "quiz:results").await.says("is over");
}
