//! A newcomer's first minutes: all that the home screen starts, with no command but `/help`.

use standin::{CHANNEL, json, permission};

use crate::{
    member::{Plays, Reads},
    stage::Stage,
};

#[tokio::test]
async fn each_button_of_the_home_screen_plays_with_no_permission() {
    let (stage, _bot) = Stage::running().await;
    stage.discord.deny(CHANNEL, permission::EVERYONE);
    let alice = stage.alice();
    let home = alice.runs("help", json!({})).await;
    for (label, words) in [
        ("🔤 Find a word", "7 tries left"),
        ("✅ Easy word", "Easy game"),
        ("🏷️ Guess a real price", "within 5%"),
    ] {
        let board = alice.presses(&home, label).await;
        board.assert_public(&[words]);
        alice.presses(&board, "Stop").await;
    }
    for (label, words) in [
        ("📅 Daily puzzle", "word 1 of 3"),
        ("🏆 Leaderboard", "Top three"),
    ] {
        alice.presses(&home, label).await.assert_private(&[words]);
    }
    stage
        .discord
        .latest(&home)
        .assert_private(&["What do you want to play?"]);
}

#[tokio::test]
async fn a_match_from_the_home_screen_ends_on_a_podium_picture() {
    let (stage, _bot) = Stage::running().await;
    let pupils = stage.pupils(3);
    let home = pupils[0].runs("help", json!({})).await;
    let mut evening = stage.lobby_from(&pupils[0], &home).await;
    pupils[0].press(&evening.page, "Start").await;
    evening.until("Round 1 of 6").await;
    for round in 2..=6 {
        evening.find(&pupils).await;
        evening.next_page(&format!("Round {round} of 6")).await;
    }
    evening.find(&pupils).await;
    let podium = evening.next_page("Final score").await;
    podium.assert_public(&["🥇 **Pupil"]);
    let [picture] = podium.files() else {
        panic!("{}", podium.text())
    };
    assert!(picture.bytes.starts_with(b"\x89PNG"));
    assert!(
        picture
            .description
            .as_ref()
            .unwrap()
            .starts_with("Podium. Match. First: Pupil")
    );
    assert_eq!(
        podium.raw()["embeds"][0]["image"]["url"],
        "attachment://podium.png"
    );
    let top = pupils[0].presses(&home, "🏆 Leaderboard").await;
    top.assert_private(&["Matches", "👈"]);
}
