//! A match's clock: refreshes, late answers, restarts and second processes.

use jiff::SignedDuration;

use crate::{
    chat::{Input, Visibility},
    commands::tests::stage::Stage,
    game::matches::Grip,
    store::Ticket,
};

/// That of a process which has only just started.
const RESUMING: Grip = Grip {
    page: None,
    is_resuming: true,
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
    let store = &stage.context.store;
    let ticket = Ticket::within(stage.context.patience);
    let held = store.write(ticket, released, |_, released| {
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
    assert!(evening.turn(RESUMING).await);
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
    let refusal = lea.run("/match").await.refused();
    assert!(format!("{:?}", refusal.response).starts_with("Some(Match("));
    assert!(evening.turn(RESUMING).await);
    assert_eq!((evening.page_number(), evening.skip().await), (1, 40));
}

#[tokio::test]
async fn of_two_processes_the_one_that_holds_the_page_acts_first_and_the_other_never_again() {
    let stage = Stage::new("en").await;
    let lea = stage.member("Léa");
    let mut evening = stage.evening(&lea, "game:prix").await;
    let [holder, other] = [Some(1), None].map(|page| Grip {
        page,
        is_resuming: false,
    });
    evening.find(&lea).await;
    stage.wait(45);
    assert!(!evening.turn(other).await);
    assert!(evening.turn(holder).await);
    stage.wait(3);
    assert!(!evening.turn(other).await);

    // The holder has died, so the other takes over.
    stage.wait(5 + 3);
    assert!(evening.turn(other).await);
    assert!(!evening.turn(holder).await);
    assert_eq!(evening.page_number(), 2);
    assert_eq!(
        stage
            .texts("SELECT '' || sum(points) FROM match_entries")
            .await,
        ["8"]
    );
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
            _ => assert!(evening.turn(RESUMING).await),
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

#[tokio::test]
async fn a_result_that_was_claimed_just_before_a_crash_is_shown_on_resuming() {
    for (downtime, pause_left) in [(4, 4), (60, 3)] {
        let stage = Stage::new("en").await;
        let lea = stage.member("Léa");
        let mut evening = stage.evening(&lea, "").await;
        evening.find(&lea).await;
        evening.skip().await;
        evening.shown.pop();
        stage.wait(downtime);
        let page = Some(1);
        assert!(evening.turn(Grip { page, ..RESUMING }).await);
        evening.page().says("**Score:** Léa **8**");
        assert_eq!(evening.skip().await, pause_left);
    }
}
