//! A match's clock: refreshes, late answers, restarts and second processes.

use jiff::SignedDuration;

use crate::{
    chat::{Input, Visibility},
    db::Ticket,
    features::matches::engine::schedule::PageReceipt,
    game::matches::AwaitedPage,
    tests::stage::Stage,
};

#[tokio::test]
async fn a_page_is_refreshed_at_most_once_in_two_seconds() {
    let stage = Stage::new("en").await;
    let mut evening = stage
        .evening(&stage.member("Léa"), "seconds:15 rounds:2")
        .await;
    for round in 1..=2 {
        for number in 0..29 {
            evening
                .find(&stage.member(&format!("P{round}-{number}")))
                .await;
            evening.wait_for(SignedDuration::from_millis(500)).await;
        }
        evening.next_page().await;
    }
    let mut refreshes = 0;
    for [(before, page), (after, next)] in evening.shown.array_windows() {
        if page.number == next.number && page.number > 0 {
            assert!(after.duration_since(*before).as_secs() >= 2, "{next:?}");
            refreshes += 1;
        }
    }
    assert!(refreshes >= 10, "{refreshes}");
}

#[tokio::test]
async fn an_answer_counts_if_it_arrived_in_time_however_late_it_is_written() {
    let mut stage = Stage::new("en").await;
    stage.is_watched = false;
    let [lea, tom, zoe] = stage.members(["Léa", "Tom", "Zoé"]);
    let mut evening = stage.evening(&lea, "rounds:1 game:anagram").await;
    let word = evening.round("spelling").await;
    let form = evening.press(&tom, "guess").await;
    evening.wait(44).await;

    // The writer is held, as by a slow disk, until the deadline has passed.
    let (release, released) = tokio::sync::watch::channel(false);
    let database = &stage.context.database;
    let ticket = Ticket::within(stage.context.timeout);
    let held = database.write(ticket, released, |_, released| {
        let mut released = released.clone();
        Box::pin(async move { Ok(released.wait_for(|it| *it).await.is_ok()) })
    });
    let answers = [word.as_str()];
    let (_, in_time, ()) = tokio::join!(biased; held, tom.submit(&form, &answers), async {
        stage.wait(2);
        release.send(true).unwrap();
    });
    in_time.done().says("8 points");
    zoe.submit(&form, &answers).await.refused().says("Too late");
    evening.next_page().await.says("**Tom** wins");
}

#[tokio::test]
async fn an_answer_that_finds_its_round_closed_is_scored_with_the_others() {
    let stage = Stage::new("en").await;
    let [lea, tom, zoe] = stage.members(["Léa", "Tom", "Zoé"]);
    let mut evening = stage.lobby(&lea, "rounds:1").await;
    evening.bring(&lea, "lot", &["100", "A bike"]).await.done();
    evening.press(&lea, "start").await;
    evening.answer(&zoe, "150").await.done();
    let form = evening.press(&tom, "estimate").await;
    evening.skip().await;
    evening.page().says("Zoé **3**");

    // Another process took this answer a second before the deadline.
    stage.wait(-1);
    tom.submit(&form, &["101"]).await.done();
    evening.wait(4).await;
    evening.page().says("Tom **8** · Léa **5** · Zoé **2**");
}

#[tokio::test]
async fn a_round_whose_deadline_passed_in_the_dark_closes_with_what_it_had() {
    let stage = Stage::new("en").await;
    let [lea, tom] = stage.members(["Léa", "Tom"]);
    let mut evening = stage.evening(&lea, "").await;
    evening.find(&tom).await;
    stage.wait(14 * 60);
    lea.press(&evening.page(), "match:guess").await.refused();
    assert!(evening.turn(true).await);
    evening
        .page()
        .says("Round 1 of 6")
        .says("**Score:** Tom **8**");
    assert_eq!(evening.skip().await, 8);
    evening.page().says("Round 2 of 6");
    assert_eq!(evening.skip().await, 45);
}

#[tokio::test]
async fn a_second_match_command_brings_back_the_latest_page() {
    let stage = Stage::new("en").await;
    let lea = stage.member("Léa");
    let mut evening = stage.evening(&lea, "").await;
    stage.wait(5);
    let round = lea.run("/match").await.done();
    assert!(format!("{:?}", round.response).starts_with("Some(Match("));
    assert!(evening.turn(true).await);
    assert_eq!((evening.page_number(), evening.skip().await), (1, 40));
}

#[tokio::test]
async fn a_round_and_its_result_are_timed_from_their_delivery() {
    let stage = Stage::new("en").await;
    let lea = stage.member("Léa");
    let mut evening = stage.lobby(&lea, "seconds:30").await;
    lea.press(&evening.page(), "match:start").await.done();
    for length in [30, 8] {
        let claim = evening.claim().await;
        let retry_at = stage.context.now() + SignedDuration::from_secs(40);
        let held_up = PageReceipt::Failed(AwaitedPage {
            retry_at,
            may_be_out: false,
        });
        evening.report(claim, held_up).await;
        stage.wait(39);
        assert!(!evening.turn(true).await);
        stage.wait(1);

        // The second attempt is slow to arrive, so a round's countdown is corrected.
        let claim = evening.claim().await;
        assert!(!claim.may_be_out);
        stage.wait(3);
        evening.report(claim, PageReceipt::Delivered).await;
        let deadline = stage.context.now() + SignedDuration::from_secs(length);
        evening.catch_up().await;
        assert_eq!(evening.deadline, Some(deadline));
        let countdown = format!("<t:{}:R>", deadline.as_second());
        assert_eq!(evening.page().text().contains(&countdown), length == 30);
        stage.wait(length);
    }
}

#[tokio::test]
async fn a_page_whose_sender_is_never_heard_from_is_claimed_again_as_one_that_may_be_out() {
    let stage = Stage::new("en").await;
    let lea = stage.member("Léa");
    let mut evening = stage.evening(&lea, "").await;
    evening.find(&lea).await;
    stage.wait(45);
    let lost = evening.claim().await;
    assert!(!lost.may_be_out);
    stage.wait(9);
    assert!(!evening.turn(true).await, "its sender may still be at work");

    stage.wait(60);
    assert!(evening.claim().await.may_be_out);
    evening.report(lost, PageReceipt::Delivered).await;
    stage.wait(10);
    evening.catch_up().await;
    evening.page().says("**Score:** Léa **8**");
    assert_eq!(evening.skip().await, 8);
}

#[tokio::test]
async fn the_delivery_of_a_round_does_not_count_for_the_podium_of_a_stop() {
    let stage = Stage::new("en").await;
    let lea = stage.member("Léa");
    let mut evening = stage.lobby(&lea, "").await;
    lea.press(&evening.page(), "match:start").await.done();
    let round = evening.claim().await;
    evening.stop(&lea).await;
    evening.report(round, PageReceipt::Delivered).await;
    evening.catch_up().await;
    assert_eq!((evening.page_number(), evening.deadline), (7, None));
}

#[tokio::test]
async fn a_match_untouched_for_fifteen_minutes_is_over_whoever_notices() {
    for noticed_by in ["a press", "the chores", "a new match"] {
        let stage = Stage::new("en").await;
        let [lea, tom] = stage.members(["Léa", "Tom"]);
        let mut evening = stage.evening(&lea, "").await;
        evening.find(&tom).await;
        stage.wait(15 * 60);
        match noticed_by {
            "the chores" => stage.context.tidy().await,
            "a new match" => drop(lea.run("/match").await.done()),
            _ => assert!(evening.turn(true).await),
        }
        let endings = stage
            .texts("SELECT ending FROM matches WHERE ending IS NOT NULL")
            .await;
        assert_eq!(endings, ["abandoned"], "{noticed_by}");

        let id = format!("match:guess:{}:1", evening.id);
        let on = Visibility::Public;
        lea.send(Input::Button { id, on }).await.refused();
        evening.catch_up().await;
        evening
            .page()
            .says("interrupted")
            .says("**Tom** · 8 points");
    }
}
