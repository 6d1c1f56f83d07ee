//! Playing by typing in the chat.

use std::time::Duration;

use sqlx::Connection;
use standin::{CHANNEL, Fault, Place, Route, Said, User, json, permission};

use crate::{
    member::{Plays, Reads, middle, number_after},
    stage::Stage,
};

#[tokio::test]
async fn both_games_are_played_by_typing_and_no_reply_pings() {
    let (stage, _bot) = Stage::typing().await;
    let (alice, bob) = (stage.alice(), stage.bob());
    let mut board = alice.sets("prix", json!({}), "917").await;
    board.assert_public(&["You can type your guess"]);
    while !board.plain().contains("You won") {
        let guess = bob.say(&middle(&board).to_string());
        board = guess.reply().await;
        assert_eq!(
            board.raw()["message_reference"]["message_id"],
            guess.id().to_string()
        );
    }

    let board = alice
        .locale("fr")
        .sets("anagram", json!({}), "potence")
        .await;
    board.assert_public(&["écrire votre mot"]);
    let mut nicknamed = bob.build_message("Pétonce");
    nicknamed.payload["member"]["nick"] = "@everyone".into();
    nicknamed.send();
    let verdict = nicknamed.reply().await;
    verdict.assert_public(&["everyone", "PETONCE", "5 lettres bien placées"]);
    assert_eq!(bob.say("petonce").reaction().await, "🔁");
    // The buttons of a reply work as those of any verdict.
    bob.fills(&verdict, "Proposer", &["tecnpoe"])
        .await
        .assert_public(&["TECNPOE"]);
    let end = stage.carol().say("potence").reply().await;
    end.assert_public(&["Carol", "potence", "Rejouer"]);

    assert!(
        stage
            .discord
            .posts()
            .iter()
            .all(|post| post.pings().is_empty())
    );
    bob.runs("leaderboard", json!({}))
        .await
        .assert_public(&["Bob", "Carol"]);
}

#[tokio::test]
async fn a_game_is_played_by_typing_in_a_dm_with_no_set_up() {
    let (stage, _bot) = Stage::typing().await;
    let alice = stage.alice().at(Place::BotDm);
    alice
        .runs("prix start", json!({}))
        .await
        .assert_public(&["You can type"]);
    let price: u32 = stage.column("SELECT price FROM games").await[0];
    alice
        .say(&price.to_string())
        .reply()
        .await
        .assert_public(&["You won"]);
}

/// A message that reads `500`, with one of its fields changed.
fn altered(user: &User, field: &str, value: standin::Value) -> Said {
    let mut said = user.build_message("500");
    said.payload[field] = value;
    said.send();
    said
}

#[tokio::test]
async fn talk_gets_no_answer_and_is_neither_stored_nor_logged() {
    let (stage, mut bot) = Stage::typing().await;
    let (alice, bob) = (stage.alice(), stage.bob());
    alice.sets("prix", json!({}), "917").await;
    alice.in_channel(8).sets("prix", json!({}), "917").await;
    let interactions = "SELECT count(*) FROM interactions";
    let before: u32 = stage.column(interactions).await[0];

    let stranger = stage.discord.user(987_654_321_987, "Stranger");
    let mut a_bot = stranger.as_option();
    a_bot["bot"] = true.into();
    let picture = json!([{"id": "1", "filename": "a.png", "size": 1, "url": "", "proxy_url": ""}]);
    let talk = [
        stranger.say("zeppelin"),
        stranger.say("I'd say 500, kumquat"),
        stranger.say("271828"),
        stranger.in_channel(8).say("500"),
        alice.say("500"),
        altered(&stranger, "author", a_bot),
        altered(&stranger, "webhook_id", "5".into()),
        altered(&stranger, "attachments", picture),
        // The notice of a boost.
        altered(&stranger, "type", 8.into()),
    ];
    talk[0].edit("500");
    // A channel's messages are dealt with in order, and a clean stop sees the others through.
    bob.say("750").reply().await.assert_public(&["Try 1"]);
    bot.terminate();
    assert!(bot.wait().await.success());

    assert!(talk.iter().all(|said| said.responses() == (0, 0)));
    assert_eq!(stage.discord.posts().len(), 1);
    assert_eq!(stage.column::<u32>(interactions).await, [before + 1]);
    let log = bot.log();
    assert_eq!(log.matches("request=chat guess").count(), 1);
    let file = std::fs::read(stage.path("devinette.db")).unwrap();
    let kept = log + &String::from_utf8_lossy(&file);
    for trace in ["zeppelin", "kumquat", "Stranger", "987654321987"] {
        assert!(!kept.contains(trace), "{trace}");
    }
}

#[tokio::test]
async fn a_message_with_an_odd_field_that_is_not_used_is_still_a_guess() {
    let (stage, _bot) = Stage::typing().await;
    stage.alice().sets("prix", json!({}), "917").await;
    let said = altered(&stage.bob(), "timestamp", json!({"new": "shape"}));
    said.reply().await.assert_public(&["Bob", "500"]);
}

#[tokio::test]
async fn guesses_typed_at_once_are_answered_in_order_within_the_channels_limit() {
    let (stage, _bot) = Stage::typing().await;
    let limit = Some((5, Duration::from_millis(200)));
    stage
        .discord
        .configure(|config| config.channel_limit = limit);
    stage.alice().sets("prix", json!({}), "917").await;
    let guesses: Vec<Said> = (1..=10)
        .map(|price| stage.bob().say(&price.to_string()))
        .collect();
    guesses[9].reply().await;
    assert_verdicts_in_order(&stage, 10);
}

/// Serenity handles each event in a task of its own, so this order is not a given.
#[tokio::test]
async fn a_burst_of_guesses_is_played_in_order_whether_or_not_serenity_can_parse_them() {
    let (stage, _bot) = Stage::typing().await;
    stage.alice().sets("prix", json!({}), "917").await;
    for (price, pupil) in (1..).zip(stage.pupils(90)) {
        let mut said = pupil.build_message(&price.to_string());
        if price % 3 == 0 {
            said.payload["timestamp"] = json!({"new": "shape"});
        }
        said.send();
    }
    assert_eq!(stage.bob().say("90").reaction().await, "🔁");
    let prices = Vec::from_iter((1..=90).map(|price| price.to_string()));
    assert_eq!(stage.moves().await, prices);
}

#[tokio::test]
async fn verdicts_that_fall_behind_share_a_message_and_a_clean_stop_waits_for_them() {
    let (stage, mut bot) = Stage::typing().await;
    let limit = Some((2, Duration::from_millis(2500)));
    stage
        .discord
        .configure(|config| config.channel_limit = limit);
    stage.alice().sets("prix", json!({}), "917").await;
    for (price, pupil) in (1..).zip(stage.pupils(20)) {
        pupil.say(&price.to_string());
    }
    // A reaction does not wait for the verdicts, and shows that all before it have been played.
    assert_eq!(stage.bob().say("20").reaction().await, "🔁");
    bot.terminate();
    assert!(bot.wait().await.success());
    assert_verdicts_in_order(&stage, 20);
    assert!(stage.discord.posts().len() <= 4);
}

fn assert_verdicts_in_order(stage: &Stage, count: u32) {
    let posts = stage.discord.posts();
    let lines = posts.iter().flat_map(|post| post.content().lines());
    let tries: Vec<_> = lines
        .map(|line| (number_after(line, "Try "), number_after(line, ": ")))
        .collect();
    assert_eq!(
        tries,
        Vec::from_iter((1..=count).map(|it| (Some(it), Some(it))))
    );
}

#[tokio::test]
async fn typed_guesses_and_commands_share_one_throttle() {
    let (stage, _bot) = Stage::typing().await;
    let bob = stage.bob();
    stage.alice().sets("prix", json!({}), "917").await;
    for _ in 0..60 {
        bob.build_command("help", json!({})).send();
    }
    bob.runs("help", json!({})).await;
    stage.discord.wait_for_calls(Route::Callback, 64).await;
    assert_eq!(bob.say("500").reaction().await, "⏳");
    assert_eq!(stage.moves().await, [""; 0]);
}

#[tokio::test]
async fn a_guess_is_played_and_answered_once_by_two_processes_and_across_a_restart() {
    let (stage, mut first) = Stage::typing().await;
    let mut second = stage.start_typing().await;
    stage.discord.wait_for_sessions(2).await;
    stage.alice().sets("prix", json!({}), "917").await;
    let guess = stage.bob().say("500");
    guess.send();
    guess.reply().await;
    for bot in [&mut first, &mut second] {
        bot.terminate();
        bot.wait().await;
    }

    let _third = stage.start_typing().await;
    guess.send();
    stage
        .bob()
        .say("750")
        .reply()
        .await
        .assert_public(&["Try 2"]);
    assert_eq!(guess.responses(), (1, 0));
    assert_eq!(stage.discord.calls(Route::Post), 2);
}

#[tokio::test]
async fn a_verdict_comes_once_through_errors_limits_and_a_deleted_message() {
    let (stage, _bot) = Stage::typing().await;
    stage.alice().sets("prix", json!({}), "917").await;
    let brief = Duration::from_millis(50);
    let faults = [
        Fault::ServerErrorAfterEffect(502),
        Fault::RateLimit(brief),
        Fault::GlobalRateLimit(brief),
    ];
    for (price, fault) in (1..).zip(faults) {
        stage.discord.fail(Route::Post, 1, fault);
        stage.bob().say(&price.to_string()).reply().await;
    }
    let mut channel = stage.discord.watch(CHANNEL);
    let deleted = stage.bob().build_message("4");
    deleted.delete();
    deleted.send();
    channel.until("Try 4").await;
    assert_eq!(stage.discord.posts().len(), 4);
}

#[tokio::test]
async fn a_verdict_outlasts_many_failures_and_a_long_rate_limit_and_keeps_its_place() {
    let (stage, _bot) = Stage::typing().await;
    stage.alice().sets("prix", json!({}), "917").await;
    stage.discord.fail(Route::Post, 4, Fault::ServerError(503));
    let long = Fault::RateLimit(Duration::from_millis(10_100));
    stage.discord.fail(Route::Post, 1, long);
    stage.bob().say("1");
    stage.bob().say("2").reply().await;
    assert_verdicts_in_order(&stage, 2);
}

#[tokio::test]
async fn a_channel_waits_out_a_rate_limit_that_one_answer_has_given_up_on() {
    let (stage, bot) = Stage::typing().await;
    stage.alice().sets("prix", json!({}), "917").await;
    let long = Fault::RateLimit(Duration::from_mins(5));
    stage.discord.fail(Route::Post, 1, long);
    let bob = stage.bob();
    bob.say("1");
    bot.wait_for_log("was not delivered").await;
    bob.say("2");
    assert_eq!(bob.say("2").reaction().await, "🔁");
    assert_eq!(stage.discord.calls(Route::Post), 1);
}

#[tokio::test]
async fn a_member_who_has_blocked_the_bot_costs_nobody_else_their_reaction() {
    let (stage, _bot) = Stage::typing().await;
    stage.alice().sets("prix", json!({}), "917").await;
    stage
        .discord
        .fail(Route::React, 1, Fault::Error(403, 90_001));
    stage.bob().say("500");
    stage.bob().say("500");
    assert_eq!(stage.carol().say("500").reaction().await, "🔁");
}

#[tokio::test]
async fn a_verdict_that_may_not_be_a_reply_keeps_its_card() {
    for status in [400, 403] {
        let (stage, _bot) = Stage::typing().await;
        stage.alice().sets("prix", json!({}), "917").await;
        stage
            .discord
            .fail(Route::Post, 1, Fault::Error(status, 160_002));
        let mut channel = stage.discord.watch(CHANNEL);
        stage.bob().say("917");
        let end = channel.until("You won").await.message;
        end.assert_public(&["Price · Game 1", "Play again"]);
    }
}

#[tokio::test]
async fn a_guess_that_cannot_be_saved_gets_a_warning_sign() {
    let (stage, bot) = Stage::typing().await;
    stage.alice().sets("prix", json!({}), "917").await;
    let lock = stage.lock_database().await;
    assert_eq!(stage.bob().say("500").reaction().await, "⚠️");
    bot.wait_for_log("a request failed").await;
    lock.close().await.unwrap();
    stage
        .bob()
        .say("500")
        .reply()
        .await
        .assert_public(&["Try 1"]);
}

#[tokio::test]
async fn a_bot_that_may_not_reply_posts_and_one_that_may_not_post_stops_listening() {
    let (stage, bot) = Stage::typing().await;
    let bob = stage.bob();
    stage.alice().sets("prix", json!({}), "917").await;
    let mut channel = stage.discord.watch(CHANNEL);
    stage
        .discord
        .deny(CHANNEL, permission::READ_MESSAGE_HISTORY);
    bob.say("500");
    channel.until("Try 1").await;
    // What was forbidden once is not asked for again.
    for text in ["500", "500", "550"] {
        bob.say(text);
    }
    channel.until("Try 2").await;
    stage.discord.wait_for_calls(Route::React, 1).await;
    assert_eq!(stage.discord.calls(Route::Post), 3);

    stage.discord.deny(CHANNEL, permission::SEND_MESSAGES);
    bob.say("600");
    bot.wait_for_log("typed guesses are turned off").await;
    bob.say("700");
    stage
        .moderator()
        .runs("manage settings", json!({}))
        .await
        .assert_private(&["in no channel"]);
    bob.guesses_price(800).await.assert_public(&["Try 4"]);
    assert_eq!(stage.discord.calls(Route::React), 1);
}
