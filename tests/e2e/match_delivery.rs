//! A match's pages through rate limits, errors, lost receipts and dead tokens.

use std::time::{Duration, UNIX_EPOCH};

use standin::{CHANNEL, Config, Fault, Route, json};

use crate::{
    member::{Plays, Reads},
    stage::Stage,
};

const NO_TOKEN: &str = "the match has no token left";

#[tokio::test]
async fn a_night_of_forty_runs_to_its_podium_within_the_ration_and_across_a_restart() {
    let stage = Stage::with(Config {
        latency: Duration::from_millis(120),
        ..Config::default()
    })
    .await;
    let mut bot = stage.start().await;
    let pupils = stage.pupils(40);
    let options = json!({"rounds": 3, "seconds": 15});
    let mut evening = stage.evening(&pupils[0], options).await;
    for (verdict, next) in [
        ("You found it", "Round 2 of 3"),
        ("Your estimate", "Round 3 of 3"),
        ("You found it", "Final score"),
    ] {
        for told in evening.find(&pupils).await {
            told.assert_private(&[verdict]);
        }
        if next == "Round 3 of 3" {
            evening.delivered().await;
            stage.restart(&mut bot).await;
        }
        evening.next_page(next).await;
    }

    let sql = "SELECT count(*) FROM match_results WHERE points >= 18";
    assert_eq!(stage.column::<u32>(sql).await, [40]);
    assert_eq!(stage.discord.calls(Route::FollowUp), 4);
    assert_eq!(evening.message_count(), 5);
    assert!(stage.discord.log().iter().all(|it| it.status != Some(429)));
}

#[tokio::test]
async fn a_token_is_stored_only_while_its_match_needs_it_and_is_in_no_export() {
    let (stage, bot) = Stage::running().await;
    let carol = stage.moderator();
    let mut evening = stage.evening(&carol, json!({"rounds": 1})).await;
    evening.find(std::slice::from_ref(&carol)).await;
    evening.delivered().await;
    let tokens: Vec<String> = stage.column("SELECT token FROM match_tokens").await;
    assert!(!tokens.is_empty());
    let mut shown = String::new();
    for command in ["privacy export", "manage export"] {
        for file in carol.runs(command, json!({})).await.files() {
            shown += &String::from_utf8_lossy(&file.bytes);
        }
    }
    evening.next_page("Final score").await;
    shown += &bot.log();
    assert!(shown.contains("Carol") && !tokens.iter().any(|token| shown.contains(token)));
    stage
        .until_stored("SELECT count(*) = 0 FROM match_tokens")
        .await;
}

#[tokio::test]
async fn a_round_that_waits_for_the_rate_limit_is_shown_with_all_of_its_time() {
    let (stage, _bot) = Stage::running().await;
    let alice = stage.alice();
    let mut evening = stage.lobby(&alice, json!({"seconds": 15})).await;
    let limit = Fault::RateLimit(Duration::from_secs(3));
    stage.discord.fail(Route::FollowUp, 1, limit);
    let start = alice.build_press(&evening.page, "Start");
    start.send();
    evening.until("Round 1 of 6").await;
    evening.delivered().await;

    let text = evening.page.plain();
    let (_, countdown) = text.split_once("Ends <t:").unwrap();
    let shown: u64 = countdown.split_once(':').unwrap().0.parse().unwrap();
    let stored = stage
        .column::<u64>("SELECT deadline FROM match_rounds")
        .await[0];
    let delivered = evening.seen_at.duration_since(UNIX_EPOCH).unwrap();
    assert!(stored >= delivered.as_millis() as u64 + 15_000);
    assert!(shown >= delivered.as_secs() + 13, "{text}");
}

#[tokio::test]
async fn a_page_whose_receipt_is_lost_is_not_posted_again_and_a_press_finds_it() {
    let (stage, _bot) = Stage::running().await;
    let mut evening = stage.evening(&stage.alice(), json!({"game": "prix"})).await;
    evening.find(&[stage.bob()]).await;
    let lost = Fault::ServerErrorAfterEffect(502);
    stage.discord.fail(Route::FollowUp, 1, lost);
    let round = evening.next_page("Round 2 of 6").await.id();
    evening.find(&[stage.bob()]).await;
    evening.run_out().await;
    assert_eq!(evening.until("The price was").await.id(), round);
    assert_eq!(stage.discord.calls(Route::FollowUp), 2);
}

#[tokio::test]
async fn a_page_that_may_have_landed_and_that_nobody_presses_replaces_the_one_before() {
    let (stage, mut bot) = Stage::running().await;
    let mut evening = stage.evening(&stage.alice(), json!({"game": "prix"})).await;
    let first = evening.page.id();
    evening.find(&[stage.bob()]).await;
    stage.discord.fail(Route::FollowUp, 1, Fault::Hang);
    evening.run_out().await;
    evening.until("Score").await;
    evening.run_out().await;
    stage.discord.wait_for_calls(Route::FollowUp, 2).await;
    // The doubt outlives the process that had it.
    stage.restart(&mut bot).await;
    assert_eq!(evening.until("Round 2 of 6").await.id(), first);
    assert_eq!(stage.discord.calls(Route::FollowUp), 2);

    assert_ne!(evening.next_page("Round 3 of 6").await.id(), first);
}

#[tokio::test]
async fn a_start_whose_reply_never_landed_loses_no_round() {
    let (stage, bot) = Stage::running().await;
    let alice = stage.alice();
    let mut evening = stage.lobby(&alice, json!({"game": "prix"})).await;
    stage
        .discord
        .fail(Route::Callback, 4, Fault::ServerError(502));
    alice.build_press(&evening.page, "Start").send();
    evening.until("Round 1 of 6").await;
    stage
        .until_stored("SELECT count(*) = 2 FROM match_tokens")
        .await;
    evening.find(&[stage.bob()]).await;
    evening.next_page("Round 2 of 6").await;
    assert!(stage.discord.log().iter().any(|it| it.status == Some(404)));
    assert!(!bot.log().contains(NO_TOKEN));
}

#[tokio::test]
async fn a_token_that_discord_does_not_know_gives_way_to_the_spare() {
    let (stage, _bot) = Stage::running().await;
    let mut evening = stage.evening(&stage.alice(), json!({"game": "prix"})).await;
    evening.find(&[stage.bob()]).await;
    evening.until("Answered: Bob").await;
    // These are for the tokens of the lobby and of Start.
    stage
        .discord
        .fail(Route::FollowUp, 2, Fault::Error(404, 10_015));
    let round = evening.next_page("Round 2 of 6").await;
    let poster = &round.raw()["interaction_metadata"]["user"]["id"];
    assert_eq!(*poster, stage.bob().id.to_string());
}

#[tokio::test]
async fn a_match_whose_tokens_have_died_waits_for_a_press() {
    let (stage, bot) = Stage::running().await;
    let alice = stage.alice();
    let mut evening = stage.evening(&alice, json!({"game": "prix"})).await;
    evening.find(&[stage.bob()]).await;
    evening.until("Answered: Bob").await;
    stage.discord.age_tokens(Duration::from_mins(15));
    evening.run_out().await;
    bot.wait_for_log(NO_TOKEN).await;

    let late = alice.presses(&evening.page, "Guess").await;
    late.assert_private(&["Too late"]);
    evening.until("Score").await.assert_public(&["Bob **8**"]);
    evening.run_out().await;
    evening.until("Round 2 of 6").await;
    stage.assert_refused_only("50027");
}

#[tokio::test]
async fn a_match_stands_still_while_its_result_cannot_go_out() {
    let (stage, _bot) = Stage::running().await;
    let mut evening = stage.evening(&stage.alice(), json!({"game": "prix"})).await;
    let edits = stage.discord.calls(Route::Edit);
    stage.discord.fail(Route::Edit, 4, Fault::ServerError(503));
    evening.run_out().await;
    stage.discord.wait_for_calls(Route::Edit, edits + 1).await;
    stage.rows::<()>("UPDATE matches SET pause_until = 0").await;
    stage.discord.wait_for_calls(Route::Edit, edits + 4).await;
    assert_eq!(stage.column::<i64>("SELECT round FROM matches").await, [1]);
    evening.until("The price was").await;
}

#[tokio::test]
async fn a_podium_that_is_held_up_goes_out_after_a_restart() {
    let (stage, mut bot) = Stage::running().await;
    let mut evening = stage.evening(&stage.alice(), json!({"rounds": 1})).await;
    evening.find(&[stage.bob()]).await;
    evening.run_out().await;
    evening.until("Score").await;
    let limit = Fault::RateLimit(Duration::from_secs(2));
    stage.discord.fail(Route::FollowUp, 1, limit);
    evening.run_out().await;
    bot.wait_for_log("a page of a match is held up").await;
    bot.terminate();
    bot.wait().await;

    let _bot = stage.start().await;
    evening.until("Final score").await.assert_public(&["Bob"]);
    assert_eq!(evening.message_count(), 3);
}

#[tokio::test]
async fn a_podium_that_had_no_token_goes_out_with_the_channels_next_match() {
    let (stage, bot) = Stage::running().await;
    let mut evening = stage.evening(&stage.alice(), json!({"rounds": 1})).await;
    evening.find(&[stage.bob()]).await;
    evening.run_out().await;
    evening.until("Score").await;
    stage.discord.age_tokens(Duration::from_mins(15));
    evening.run_out().await;
    bot.wait_for_log(NO_TOKEN).await;

    let mut channel = stage.discord.watch(CHANNEL);
    stage.carol().runs("match", json!({})).await;
    let podium = channel.until("Final score").await.message;
    podium.assert_public(&["**Bob** wins the match"]);
    stage.assert_refused_only("50027");
}

#[tokio::test]
async fn a_podium_whose_receipt_is_lost_is_posted_once() {
    let (stage, _bot) = Stage::running().await;
    let mut evening = stage.evening(&stage.alice(), json!({"rounds": 1})).await;
    evening.find(&[stage.bob()]).await;
    let lost = Fault::ServerErrorAfterEffect(502);
    stage.discord.fail(Route::FollowUp, 1, lost);
    evening.next_page("Final score").await;
    evening.delivered().await;
    assert_eq!(stage.discord.calls(Route::FollowUp), 2);
}

#[tokio::test]
async fn a_deferred_lobby_whose_receipt_is_lost_is_found_by_a_press() {
    let (stage, _bot) = Stage::running().await;
    stage
        .discord
        .configure(|config| config.deadline = standin::WAIT_TIMEOUT);
    let lost = Fault::ServerErrorAfterEffect(502);
    stage.discord.fail(Route::FollowUp, 1, lost);
    let late = stage.alice().delayed(Duration::from_secs(2));
    let mut evening = stage.lobby(&late, json!({})).await;
    let lobby = evening.page.clone();
    stage
        .until_stored("SELECT count(*) = 1 FROM match_tokens")
        .await;
    stage
        .bob()
        .fills(&lobby, "Bring a word", &["potence"])
        .await;
    assert_eq!(evening.until("Brought so far").await.id(), lobby.id());
}

#[tokio::test]
async fn a_round_that_is_refused_once_is_tried_again_with_no_press() {
    let (stage, _bot) = Stage::running().await;
    stage
        .discord
        .fail(Route::FollowUp, 1, Fault::Cloudflare(403));
    let evening = stage.evening(&stage.alice(), json!({})).await;
    assert_eq!(evening.message_count(), 2);
}
