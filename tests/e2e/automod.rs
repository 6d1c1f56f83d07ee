//! A server's filter blocks a message: its member still gets what it said, or the reason.

use standin::{CHANNEL, Fault, Route, json};

use crate::{
    member::{Plays, Reads},
    stage::Stage,
};

const BLOCKED: Fault = Fault::Error(400, 200_000);
const REASON: &str = "filter blocked my message";

fn block(stage: &Stage, word: &str) {
    let word = Some(word.to_owned());
    stage.discord.configure(|config| config.blocked_word = word);
}

#[tokio::test]
async fn what_is_blocked_in_public_reaches_its_member_whole_and_in_private() {
    let (stage, _bot) = Stage::running().await;
    stage.alice().sets("prix", json!({}), "214").await;
    stage.discord.fail(Route::Callback, 1, BLOCKED);
    let win = stage.bob().guesses_price(214).await;
    win.assert_private(&["You won in 1 try", "only you can see it"]);

    // This one is all in its card.
    stage.discord.fail(Route::Callback, 1, BLOCKED);
    let leaderboard = stage.bob().runs("leaderboard", json!({})).await;
    leaderboard.assert_private(&["1 win in 1 game", "only you can see it"]);
}

#[tokio::test]
async fn what_is_blocked_even_in_private_leaves_the_reason_and_the_buttons() {
    let (stage, _bot) = Stage::running().await;
    stage.alice().sets("prix", json!({}), "214").await;
    block(&stage, "Bob");
    let reason = stage.bob().guesses_price(500).await;
    reason.assert_private(&[REASON]);
    let form = stage.bob().press(&reason, "Guess").await.form();
    assert_eq!(form.fields.len(), 1);
    assert_eq!(stage.moves().await, ["500"]);

    let in_french = stage.bob().locale("fr").guesses_price(100).await;
    in_french.assert_private(&["Le filtre de ce serveur a bloqué mon message"]);
}

#[tokio::test]
async fn a_typed_guess_whose_verdict_is_blocked_gets_the_reason() {
    let (stage, _bot) = Stage::typing().await;
    stage.alice().sets("prix", json!({}), "214").await;
    block(&stage, "Bob");
    let mut channel = stage.discord.watch(CHANNEL);
    stage.bob().say("500");
    let reason = channel.until(REASON).await.message;
    let form = stage.bob().press(&reason, "Guess").await.form();
    assert!(form.raw.to_string().contains("499"));
}

#[tokio::test]
async fn a_round_that_is_blocked_gives_the_reason_and_can_still_be_answered() {
    let (stage, _bot) = Stage::running().await;
    let lobby = stage.alice().runs("match", json!({"game": "prix"})).await;
    block(&stage, "Round 1");
    let mut channel = stage.discord.watch(CHANNEL);
    stage.alice().press(&lobby, "Start").await;
    let round = channel.until(REASON).await.message;
    assert!(!round.ephemeral() && !round.buttons().is_empty());
}

#[tokio::test]
async fn a_message_that_loses_its_card_says_why() {
    let (stage, _bot) = Stage::running().await;
    stage.alice().sets("prix", json!({}), "214").await;
    stage.bob().guesses_price(214).await;
    block(&stage, "Bob");
    for (command, options) in [("leaderboard", json!({})), ("prix status", json!({}))] {
        let left = stage.alice().runs(command, options).await;
        left.assert_private(&["This server's filter blocked"]);
        assert!(!left.plain().contains("only you can see it"));
    }
    stage
        .discord
        .fail(Route::Callback, 1, Fault::Error(403, 50_013));
    let export = stage.alice().runs("privacy export", json!({})).await;
    export.assert_private(&["not allowed to show the rest of this message"]);
}
