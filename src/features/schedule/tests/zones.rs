//! A server's own time zone. The host's is that of Paris.

use jiff::{SignedDuration, Timestamp};

use crate::{
    chat::Input,
    router::posts::due_posts,
    tests::{conversation::conversation, stage::Stage},
};

conversation!(a_zone_is_suggested_checked_and_kept, |stage| {
    let max = stage.member("Max").managing();
    let typing = |typed: &str| Input::Autocomplete {
        path: "manage daily".into(),
        option: "zone".into(),
        typed: typed.into(),
    };
    max.send(typing("new y")).await.done();
    max.run("/manage daily at:9pm CET").await.refused();
    max.run("/manage daily at:2030 zone:Lyon").await.refused();
    max.run("/manage daily at:2030 zone:america/new york")
        .await
        .done();
    max.run("/manage daily at:9").await.says("America/New_York");
    let first = stage.offstage(max.send(typing(""))).await;
    first.says("Suggested: America/New_York, Europe/");
    max.run("/manage settings").await.done();
    let elsewhere = max.in_server(2);
    let theirs = stage.offstage(elsewhere.run("/manage daily 9")).await;
    theirs.says("Europe/Paris");
});

#[tokio::test]
async fn a_post_keeps_the_servers_time_and_the_hosts_day() {
    let stage = Stage::new("en").await;
    let max = stage.member("Max").managing();
    max.run("/daily").await.done();
    let todays_word = stage.secret().await;
    // It is 26 March in Tokyo by then, and the puzzle of the 25th is still being played.
    max.run("/manage daily at:7 zone:Asia/Tokyo").await.done();
    assert_eq!(stage.due_at("2026-03-25T21:59Z").await, 0);
    assert_eq!(stage.due_at("2026-03-25T22:00Z").await, 1);
    let post = format!("{:?}", stage.send_post().await);
    assert!(
        post.contains("25 March") && !post.contains(&todays_word),
        "{post}"
    );
    assert_eq!(stage.due_at("2026-03-26T21:59Z").await, 0);
}

#[tokio::test]
async fn a_change_of_zone_gives_no_puzzle_a_second_post() {
    let stage = Stage::new("en").await;
    let max = stage.member("Max").managing();
    max.run("/manage daily at:13").await.done();
    stage.wait(3600);
    stage.send_post().await.unwrap();
    max.run("/manage daily at:13 zone:America/New_York")
        .await
        .done();
    assert_eq!(stage.due_at("2026-03-25T17:00Z").await, 0);
    assert_eq!(stage.due_at("2026-03-26T17:00Z").await, 1);
}

/// In New York, 18:30 falls on either side of midnight in Paris, as their clocks change on different days.
#[tokio::test]
async fn no_puzzle_is_announced_twice_when_two_zones_change_their_clocks_apart() {
    let mut stage = Stage::new("en").await;
    stage.is_watched = false;
    stage.set_clock("2026-03-04T12:00Z");
    let max = stage.member("Max").managing();
    max.run("/manage daily at:18h30 zone:America/New_York")
        .await
        .done();
    let mut days = Vec::new();
    let mut now: Timestamp = "2026-03-04T12:30Z".parse().unwrap();
    for _ in 0..28 * 24 {
        stage.reach(now);
        for due in due_posts(&stage.context).await.unwrap() {
            assert_eq!(due.occasion.window.start, now);
            days.push(due.occasion.day);
            stage.send_post().await;
        }
        now += SignedDuration::from_hours(1);
    }
    assert!(
        days.is_sorted_by(|a, b| a < b) && days.len() >= 27,
        "{days:?}"
    );
}
