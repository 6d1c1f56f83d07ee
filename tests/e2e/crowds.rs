//! Many members at once, and one member who floods.

use std::time::Duration;

use futures_util::future::join_all;
use sqlx::Connection;
use standin::{CHANNEL, Config, Delivery, GUILD, Message, Place, json};

use crate::{
    member::{Plays, Reads, at_once, nth},
    stage::{Stage, assert_contains},
};

#[track_caller]
fn assert_one_got_through(replies: &[Message], accepted: &str, refused: &str) {
    let (private, public): (Vec<_>, Vec<_>) = replies.iter().partition(|reply| reply.ephemeral());
    assert_eq!((public.len(), private.len()), (1, 49));
    public[0].assert_public(&[accepted]);
    private
        .iter()
        .for_each(|reply| reply.assert_private(&[refused]));
}

async fn fifty_members_act_at_once(stage: &Stage) {
    let pupils = stage.pupils(50);
    let starts = at_once(
        pupils
            .iter()
            .map(|pupil| pupil.build_command("prix start", json!({}))),
    )
    .await;
    assert_one_got_through(
        &starts,
        "started game 1.",
        "There's already a game in progress here.",
    );
    let prices = stage.column::<u32>("SELECT price FROM games").await;
    let [price] = prices[..] else {
        panic!("{} games", prices.len())
    };

    let wins = at_once(
        pupils
            .iter()
            .map(|pupil| pupil.build_command("prix guess", json!({"price": price}))),
    )
    .await;
    assert_one_got_through(&wins, "You won in 1 try", "won game 1 in 1 try.");
    assert_eq!(
        stage
            .rows::<(u32, u32)>("SELECT won, tries FROM results")
            .await,
        [(1, 1)]
    );

    stage.alice().sets("prix", json!({"max": 2}), "214").await;
    stage
        .bob()
        .guesses_price(900)
        .await
        .assert_public(&["1 try left"]);
    let misses = pupils
        .iter()
        .zip(1..)
        .map(|(pupil, price)| pupil.build_command("prix guess", json!({"price": price})));
    assert_one_got_through(
        &at_once(misses).await,
        "Out of tries!",
        "Nobody solved game 2.",
    );
    assert_eq!(
        stage
            .column::<u32>("SELECT count(*) FROM moves GROUP BY game ORDER BY game")
            .await,
        [1, 2]
    );
}

#[tokio::test]
async fn fifty_at_once_make_one_game_one_winner_and_one_last_try() {
    let (stage, _bot) = Stage::running().await;
    fifty_members_act_at_once(&stage).await;
}

#[tokio::test]
async fn fifty_at_once_make_one_game_on_two_processes_that_take_turns() {
    let stage = Stage::new().await;
    // Together, so that they also race to create the database.
    let _bots = tokio::join!(stage.start(), stage.start());
    stage.discord.set_delivery(Delivery::RoundRobin);
    fifty_members_act_at_once(&stage).await;
}

#[tokio::test]
async fn fifty_at_once_make_one_game_on_two_processes_that_both_get_everything() {
    let stage = Stage::new().await;
    let _bots = tokio::join!(stage.start(), stage.start());
    fifty_members_act_at_once(&stage).await;
}

#[tokio::test]
async fn a_member_past_sixty_interactions_is_told_to_slow_down_and_others_play_on() {
    let (stage, _bot) = Stage::running().await;
    let flood = (0..100).map(|_| stage.alice().build_command("prix status", json!({})));
    let other = stage
        .bob()
        .in_channel(CHANNEL + 1)
        .build_command("prix start", json!({}));
    let mut replies = at_once(flood.chain([other])).await;

    replies
        .pop()
        .unwrap()
        .assert_public(&["Bob started game 1."]);
    let count = |text| {
        replies
            .iter()
            .filter(|reply| reply.ephemeral() && reply.text().contains(text))
            .count()
    };
    assert_eq!(
        (
            count("There's no game in progress here."),
            count("Not so fast!")
        ),
        (60, 40)
    );
}

#[tokio::test]
async fn heavy_work_past_its_queue_is_turned_away_and_guesses_go_on() {
    let (stage, _bot) = Stage::running().await;
    stage.alice().sets("prix", json!({}), "214").await;
    let simulate =
        |pupil: &standin::User| pupil.build_command("prix simulate", json!({"games": 200}));
    let guess = stage
        .bob()
        .build_command("prix guess", json!({"price": 214}));
    let mut replies = at_once(stage.pupils(100).iter().map(simulate).chain([guess])).await;

    replies.pop().unwrap().assert_public(&["You won in 1 try"]);
    let is_refused = |reply: &&Message| reply.plain().contains("I'm a bit busy");
    let (refused, run): (Vec<_>, Vec<_>) = replies.iter().partition(is_refused);
    assert!(
        run.len() >= 40 && !refused.is_empty(),
        "{} were run",
        run.len()
    );
    assert!(refused.iter().all(|reply| reply.ephemeral()));
}

#[tokio::test]
async fn forty_public_verdicts_that_are_deferred_all_reach_their_players_within_the_ration() {
    let (stage, _bot) = Stage::running().await;
    stage.alice().sets("prix", json!({}), "214").await;
    stage
        .discord
        .configure(|config| config.deadline = standin::WAIT_TIMEOUT);
    // One member guesses, since one's own guesses cannot be refused for ruling one another out. They
    // are late, and so are deferred.
    let bob = stage.bob().delayed(Duration::from_secs(2));
    let guesses = (1..=40).map(|price| bob.command("prix guess", json!({"price": price})));
    let answers = join_all(guesses).await;
    assert!(answers.iter().any(|answer| answer.deferred()));

    let mut seen_by_all = 0;
    for answer in &answers {
        let verdict = nth(answer, 0).await;
        assert_contains(&verdict.plain(), &["Too low"]);
        seen_by_all += usize::from(!verdict.ephemeral());
    }
    // The stand-in would object to a thirty-first follow-up.
    assert!(seen_by_all >= 20, "{seen_by_all}");
}

#[tokio::test]
async fn two_thousand_guesses_at_once_in_one_server_get_none_refused_in_another() {
    // In a debug build, checking so many replies would take longer than Discord's three seconds.
    let stage = Stage::with(Config {
        lean: true,
        ..Config::default()
    })
    .await;
    let _bot = stage.start().await;
    let elsewhere = Place::Guild(GUILD + 1, CHANNEL + 1);
    let race = json!({"mode": "race"});
    stage.alice().sets("prix", race, "214").await;
    stage
        .alice()
        .at(elsewhere)
        .sets("prix", json!({}), "214")
        .await;

    // While the database is locked, none of the crowd's guesses can make room.
    let lock = stage.lock_database().await;
    for pupil in stage.pupils(2000) {
        pupil
            .build_command("prix guess", json!({"price": 500}))
            .send();
    }
    let help = stage.carol().at(elsewhere).runs("help", json!({})).await;
    help.assert_private(&["anagram"]);
    let guess = stage
        .bob()
        .at(elsewhere)
        .build_command("prix guess", json!({"price": 214}));
    let pending = guess.send();
    lock.close().await.unwrap();
    nth(&pending.answer().await, 0)
        .await
        .assert_public(&["You won"]);
}
