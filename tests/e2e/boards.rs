//! Which messages a game adds to its channel, and which it changes where they stand.

use std::collections::HashSet;

use standin::{Fault, Message, Route, json};

use crate::{
    member::{Plays, Reads},
    stage::Stage,
};

#[tokio::test]
async fn a_game_played_alone_by_form_takes_two_messages() {
    let (stage, _bot) = Stage::running().await;
    let bob = stage.bob();
    let board = stage.alice().sets("prix", json!({}), "214").await;
    for price in ["500", "250", "125"] {
        assert_eq!(bob.fills(&board, "Guess", &[price]).await.id(), board.id());
    }
    stage
        .discord
        .latest(&board)
        .assert_public(&["125. Too low", "Between 126 and 249"]);

    let end = bob.fills(&board, "Guess", &["214"]).await;
    end.assert_public(&["**Bob** found the price: 214"]);
    let versions = stage.discord.public_messages();
    let posted: HashSet<_> = versions.iter().map(Message::id).collect();
    assert_eq!(posted, HashSet::from([board.id(), end.id()]));
    assert_ne!(end.id(), board.id());
}

#[tokio::test]
async fn once_a_second_member_plays_each_guess_gets_a_line() {
    let (stage, _bot) = Stage::running().await;
    let board = stage.alice().sets("prix", json!({"max": 8}), "214").await;
    stage.bob().fills(&board, "Guess", &["500"]).await;

    let line = stage.carol().fills(&board, "Guess", &["100"]).await;
    assert_ne!(line.id(), board.id());
    assert_eq!(
        line.plain(),
        "Try 2 · Carol: 100. Too low, go higher ⬆️ Between 101 and 499 · 6 tries left\nGuess\nStop"
    );
}

#[tokio::test]
async fn a_press_on_a_finished_games_old_board_is_answered_with_no_follow_up() {
    let (stage, _bot) = Stage::running().await;
    let board = stage.alice().sets("prix", json!({}), "214").await;
    stage.bob().guesses_price(214).await;

    let answer = stage.carol().press(&board, "Guess").await;
    answer.reply().await.assert_private(&["That game is over."]);
    assert_eq!(stage.discord.latest(&board).raw(), board.raw());
}

#[tokio::test]
async fn a_verdict_is_posted_anew_if_its_board_cannot_be_updated() {
    const UNKNOWN_MESSAGE: u32 = 10_008;
    let (stage, _bot) = Stage::running().await;
    let board = stage.alice().sets("prix", json!({}), "214").await;
    let form = stage.bob().press(&board, "Guess").await.form();
    stage
        .discord
        .fail(Route::Callback, 1, Fault::Error(404, UNKNOWN_MESSAGE));

    let verdict = stage.bob().submit(&form, &["500"]).await.reply().await;
    verdict.assert_public(&["Try 1 · Bob: 500. Too high"]);
    assert_ne!(verdict.id(), board.id());
}
