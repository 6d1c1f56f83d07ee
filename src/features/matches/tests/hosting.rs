//! The hosts' panel: pauses, skipped rounds, dropped secrets and stops.

use crate::{
    chat::{Input, Visibility},
    features::matches::engine::schedule::PageReceipt,
    game::matches::AwaitedPage,
    tests::{conversation::conversation, stage::Stage},
};

conversation!(a_host_drops_a_secret_pauses_skips_and_stops, |stage| {
    let [lea, tom, zoe, max] = stage.members(["Léa", "Tom", "Zoé", "Max"]);
    let mut evening = stage.offstage(stage.lobby(&lea, "rounds:3")).await;
    let secrets = async {
        evening
            .bring(&tom, "word", &["potence", "*Au bout* de la corde"])
            .await;
        evening.bring(&zoe, "word", &["zorglub"]).await;
        evening.bring(&max, "lot", &["349,90", "Un vélo"]).await;
    };
    stage.offstage(secrets).await;
    evening.press(&tom, "manage").await.refused();
    let panel = evening.press(&lea, "manage").await.done();
    let panel = panel.omits("potence").omits("zorglub").omits("349");
    let panel = lea.press(&panel, "drop-secret").await.done();
    lea.press(&panel, "drop-secret").await.done();
    stage.offstage(evening.press(&lea, "start")).await;

    evening.wait(10).await;
    let panel = evening.manage(&lea, "pause").await.done();
    evening.answer(&tom, "350").await.refused();
    tom.run("/match").await.omits("vélo");
    let panel = lea.press(&panel, "match:resume").await.done();
    evening.catch_up().await;
    stage.offstage(evening.find(&tom)).await;
    lea.press(&panel, "match:skip").await.done();
    evening.catch_up().await;
    lea.press(&panel, "match:skip").await.refused();
    evening.stop(&zoe.moderating()).await;
    for secret in ["potence", "zorglub", "349,9", "349.9"] {
        assert!(!evening.public().contains(secret), "{secret}");
    }
});

#[tokio::test]
async fn a_pause_gives_back_the_time_that_was_left_and_holds_back_the_letter() {
    let stage = Stage::new("en").await;
    let [lea, tom] = stage.members(["Léa", "Tom"]);
    let mut evening = stage.evening(&lea, "game:anagram seconds:40").await;
    let form = evening.press(&tom, "guess").await;
    let word = evening.round("spelling").await;
    evening.wait(12).await;
    evening.manage(&lea, "pause").await.done();
    evening.wait(20 * 60).await;
    stage.context.tidy().await;
    tom.submit(&form, &[&word]).await.refused().says("paused");
    tom.run(&format!("/anagram guess {word}")).await.refused();

    evening.manage(&lea, "resume").await.done();
    evening.wait(7).await;
    assert!(!evening.public().contains('💡'));
    evening.wait(1).await;
    evening.page().says("💡");
    tom.submit(&form, &[&word]).await.says("found it first");
    assert_eq!(evening.skip().await, 20);

    evening.wait(5).await;
    evening.manage(&lea, "pause").await.done();
    evening.wait(60).await;
    evening.page().says("Paused").says(&word);
    evening.manage(&lea, "resume").await.done();
    evening.page().omits("Paused");
    assert_eq!(evening.skip().await, 3);
    assert_eq!(evening.skip().await, 40);
}

#[tokio::test]
async fn an_answer_sent_before_a_pause_counts_though_it_is_written_after() {
    let stage = Stage::new("en").await;
    let [lea, tom] = stage.members(["Léa", "Tom"]);
    let mut evening = stage.evening(&lea, "game:prix").await;
    let form = evening.press(&tom, "estimate").await;
    evening.wait(5).await;
    evening.manage(&lea, "pause").await.done();
    stage.wait(-1);
    tom.submit(&form, &["12"]).await.done();
}

#[tokio::test]
async fn a_pause_ends_by_itself_after_thirty_minutes_however_often_it_is_asked_for() {
    let stage = Stage::new("en").await;
    let lea = stage.member("Léa");
    let mut evening = stage.evening(&lea, "").await;
    evening.wait(5).await;
    let panel = evening.press(&lea, "manage").await;
    lea.press(&panel, "match:pause").await.done();
    evening.wait(10 * 60).await;
    lea.press(&panel, "match:pause").await.says("[Resume]");
    assert_eq!(evening.skip().await, 20 * 60);
    evening.page().says("Find the word");
    assert_eq!(evening.skip().await, 40);
}

#[tokio::test]
async fn a_round_that_cannot_be_shown_after_its_pause_keeps_its_time_for_the_next_press() {
    let stage = Stage::new("en").await;
    let [lea, tom] = stage.members(["Léa", "Tom"]);
    let mut evening = stage.evening(&lea, "").await;
    evening.wait(5).await;
    evening.manage(&lea, "pause").await.done();
    stage.wait(30 * 60);
    let claim = evening.claim().await;
    let no_token = AwaitedPage {
        retry_at: stage.context.now(),
        may_be_out: false,
    };
    evening.report(claim, PageReceipt::Failed(no_token)).await;

    stage.wait(30);
    tom.run("/match").await.says("bringing it back").omits("💡");
    tom.press(&evening.page(), "match:guess").await.refused();
    stage.wait(13 * 60);
    let told = evening.press(&tom, "guess").await.refused();
    told.says("bringing it back");
    assert_eq!(evening.skip().await, 40);
}

#[tokio::test]
async fn a_pause_that_nobody_comes_back_to_ends_the_match() {
    let stage = Stage::new("en").await;
    let lea = stage.member("Léa");
    let mut evening = stage.evening(&lea, "").await;
    evening.manage(&lea, "pause").await.done();
    for (minutes, endings) in [(44, 0), (1, 1)] {
        stage.wait(minutes * 60);
        stage.context.tidy().await;
        let sql = "SELECT 1 FROM matches WHERE ending = 'abandoned'";
        assert_eq!(stage.rows(sql).await.len(), endings);
    }
}

#[tokio::test]
async fn a_pause_while_a_round_is_on_its_way_costs_it_no_time_and_does_not_send_it_again() {
    let stage = Stage::new("en").await;
    let lea = stage.member("Léa");
    let mut evening = stage.lobby(&lea, "").await;
    lea.press(&evening.page(), "match:start").await.done();
    let claim = evening.claim().await;
    stage.wait(4);
    evening.manage(&lea, "pause").await.done();
    assert_eq!(evening.page_number(), 0);
    evening.report(claim, PageReceipt::Delivered).await;
    evening.wait(100).await;
    evening.page().says("Paused");
    evening.manage(&lea, "resume").await.done();
    assert_eq!(evening.skip().await, 45);
}

#[tokio::test]
async fn a_skipped_round_gives_no_points_and_does_not_keep_the_match_from_counting() {
    let stage = Stage::new("en").await;
    let [lea, tom] = stage.members(["Léa", "Tom"]);
    let mut evening = stage.evening(&lea, "rounds:5 game:anagram").await;
    evening.find(&tom).await;
    evening.manage(&lea, "pause").await.done();
    evening.manage(&lea, "skip").await.says("[Resume]");
    let word = evening.round("spelling").await;
    evening.page().says(&word).says("no points").says("Paused");
    evening.manage(&lea, "resume").await.done();
    assert_eq!(evening.skip().await, 8);
    evening.find(&tom).await.says("score: **8 points**");
    evening.next_page().await;
    let podium = evening.play_out(&[&tom, &lea]).await;
    podium.says("with 32 points").omits("Just for fun");
}

#[tokio::test]
async fn a_round_whose_time_is_up_cannot_be_skipped() {
    let stage = Stage::new("en").await;
    let [lea, tom] = stage.members(["Léa", "Tom"]);
    let mut evening = stage.evening(&lea, "").await;
    evening.find(&tom).await;
    let panel = evening.press(&lea, "manage").await;
    stage.wait(45);
    lea.press(&panel, "match:skip").await.refused();
    lea.press(&panel, "match:pause").await.done();
    evening.catch_up().await;
    evening.page().says("Tom **8**").says("Paused");
}

#[tokio::test]
async fn refused_secrets_are_not_played_until_a_host_accepts_them_again() {
    let stage = Stage::new("en").await;
    let [lea, tom, zoe] = stage.members(["Léa", "Tom", "Zoé"]);
    let mut evening = stage.lobby(&lea, "").await;
    evening.bring(&tom, "word", &["potence"]).await.done();
    let form = evening.press(&zoe, "bring-word").await;
    evening.manage(&lea, "refuse-secrets").await.done();
    zoe.submit(&form, &["zorglub"]).await.refused();
    evening.wait(3).await;
    evening.page().omits("Bring").omits("Tom");
    evening.press(&lea, "start").await.done();
    evening.page().omits("Brought by");
    evening.manage(&lea, "accept-secrets").await.says("Tom");
    evening.next_page().await.says("Brought by Tom");
}

#[tokio::test]
async fn the_panel_goes_through_a_crowds_secrets_and_only_a_host_can_use_its_buttons() {
    let stage = Stage::new("en").await;
    let [lea, tom] = stage.members(["Léa", "Tom"]);
    let mut evening = stage.lobby(&lea, "").await;
    for number in 0..21 {
        let member = stage.member(&format!("P{number:02}{}", "*".repeat(29)));
        let clue = "_".repeat(100);
        evening
            .bring(&member, "word", &["potence", &clue])
            .await
            .done();
    }
    let first = evening.press(&lea, "manage").await.says("Page 1 of 3");
    for action in ["drop-secret", "match:refuse", "match:more", "match:ask"] {
        tom.press(&first, action).await.refused().says("Léa hosts");
    }
    let second = lea.press(&first, "match:more-secrets").await.says("P10");
    let after = lea.press(&second, "drop-secret").await;
    after.says("Page 2 of 2").says("P20").omits("P10");
    // A second press finds that secret gone, and takes no other.
    lea.press(&second, "drop-secret").await.says("P11");
}

#[tokio::test]
async fn the_stop_button_of_an_old_page_or_of_a_question_from_the_lobby_asks_first() {
    let stage = Stage::new("en").await;
    let lea = stage.member("Léa");
    let mut evening = stage.evening(&lea, "").await;
    let press = async |page: u32, on| {
        let id = format!("match:stop:{}:{page}", evening.id);
        lea.send(Input::Button { id, on }).await
    };
    for page in [0, 1] {
        press(page, Visibility::Public).await.says("Stop the match");
    }
    let question = press(0, Visibility::Private).await.says("Stop the match");
    lea.press(&question, "match:more-secrets")
        .await
        .says("[Pause]");
    lea.press(&question, "match:stop").await.says("You stopped");
    evening.catch_up().await;
    evening.page().says("was stopped");
}

#[tokio::test]
async fn a_moderators_lobby_is_its_hosts_for_fifteen_minutes_and_waits_an_hour() {
    let stage = Stage::new("en").await;
    let [lea, tom] = stage.members(["Léa", "Tom"]);
    let mut evening = stage.lobby(&lea.moderating(), "").await;
    evening.wait(15 * 60 - 1).await;
    evening.press(&tom, "start").await.refused();
    evening.wait(1).await;
    evening.press(&tom, "start").await.done();
    evening.stop(&lea).await;

    let mut evening = stage.lobby(&lea.managing(), "").await;
    assert_eq!(evening.skip().await, 3600);
    evening.page().says("never started");
}

#[tokio::test]
async fn a_round_that_is_abandoned_in_a_pause_gives_no_points() {
    let stage = Stage::new("en").await;
    let [lea, tom] = stage.members(["Léa", "Tom"]);
    let mut evening = stage.lobby(&lea, "").await;
    evening.bring(&tom, "word", &["potence"]).await.done();
    evening.press(&lea, "start").await.done();
    evening.find(&lea).await;
    evening.manage(&lea, "pause").await.done();
    stage.wait(45 * 60);
    evening.catch_up().await;
    evening.page().says("Nobody has scored");
    evening.press(&lea, "points").await.omits("potence");
}

#[tokio::test]
async fn a_round_that_was_about_to_close_early_gets_all_its_time_back_after_a_pause() {
    let stage = Stage::new("en").await;
    let [lea, tom, zoe] = stage.members(["Léa", "Tom", "Zoé"]);
    let mut evening = stage.evening(&lea, "game:prix").await;
    evening.find(&tom).await;
    evening.next_page().await;
    evening.wait(20).await;
    evening.find(&tom).await;
    evening.wait(1).await;
    evening.manage(&lea, "pause").await.done();
    evening.press(&zoe, "estimate").await.refused();
    evening.wait(60).await;
    evening.manage(&lea, "resume").await.done();
    assert_eq!(evening.skip().await, 24);
}

#[tokio::test]
async fn a_page_that_says_paused_does_not_start_the_clock_of_a_round_resumed_meanwhile() {
    let stage = Stage::new("en").await;
    let lea = stage.member("Léa");
    let mut evening = stage.evening(&lea, "").await;
    evening.wait(41).await;
    let panel = evening.press(&lea, "manage").await;
    let panel = lea.press(&panel, "match:pause").await.done();
    let paused = evening.claim().await;
    lea.press(&panel, "match:resume").await.done();
    evening.report(paused, PageReceipt::Delivered).await;
    let resumed = evening.claim().await;
    stage.wait(2);
    evening.report(resumed, PageReceipt::Delivered).await;
    assert_eq!(evening.skip().await, 4);
}

#[tokio::test]
async fn a_skipped_round_is_not_one_that_nobody_played() {
    let stage = Stage::new("en").await;
    let lea = stage.member("Léa");
    let mut evening = stage.evening(&lea, "").await;
    evening.next_page().await;
    evening.find(&lea).await;
    evening.manage(&lea, "skip").await.done();
    evening.next_page().await;
    evening.next_page().await.says("Round 4 of 6");
}

#[tokio::test]
async fn a_host_who_skips_more_than_one_round_earns_nothing() {
    let stage = Stage::new("en").await;
    let [lea, tom] = stage.members(["Léa", "Tom"]);
    for (skips, results) in [(1, ["Léa 1 1", "Tom 0 1"]), (2, ["Léa 0 0", "Tom 0 1"])] {
        let mut evening = stage.evening(&lea, "rounds:6 game:anagram").await;
        for _ in 0..skips {
            evening.find(&tom).await;
            evening.manage(&lea, "skip").await.done();
            evening.next_page().await;
        }
        let podium = evening.play_out(&[&lea, &tom]).await;
        assert_eq!(podium.text().contains("except for Léa"), skips == 2);
        let sql = format!(
            "SELECT concat_ws(' ', name, won, counts) FROM match_results
            JOIN members USING (player, place) WHERE match_id = {} ORDER BY name",
            evening.id
        );
        assert_eq!(stage.texts(&sql).await, results);
    }
}
