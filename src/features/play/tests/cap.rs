//! Which of a setter's games count.

use crate::tests::{actor::Actor, answer::Answer, stage::Stage};

/// A game that one member sets, in which the others guess in turn and the last of them wins.
async fn give(setter: &Actor<'_>, guessers: &[&Actor<'_>]) -> Answer {
    setter.set("/prix set", &["7"]).await.done();
    let (winner, others) = guessers.split_last().unwrap();
    for (miss, other) in (1..).zip(others) {
        other.run(&format!("/prix guess {miss}")).await.done();
    }
    winner.run("/prix guess 7").await.done()
}

#[tokio::test]
async fn past_three_wins_in_a_day_a_pairs_wins_and_losses_do_not_count() {
    let stage = Stage::new("en").await;
    let [lea, tom, zoe] = stage.members(["Léa", "Tom", "Zoé"]);
    for _ in 0..3 {
        give(&lea, &[&tom]).await.omits("does not count");
    }
    give(&lea, &[&tom]).await.says("does not count");
    lea.set("/prix set max:1", &["7"]).await;
    tom.run("/prix guess 1").await.says("does not count");
    give(&lea, &[&tom, &zoe]).await.omits("does not count");
    lea.run("/leaderboard")
        .await
        .says("**Tom** · 3 wins in 3 games")
        .says("**Zoé** · 1 win in 1 game");

    stage.wait(43_200);
    give(&lea, &[&tom]).await.omits("does not count");
}

#[tokio::test]
async fn the_cap_spares_games_with_three_guessers() {
    let stage = Stage::new("en").await;
    let [lea, tom, zoe, max] = stage.members(["Léa", "Tom", "Zoé", "Max"]);
    for _ in 0..3 {
        give(&lea, &[&zoe, &max, &tom]).await;
        give(&lea, &[&tom]).await;
    }
    give(&lea, &[&zoe, &max, &tom])
        .await
        .omits("does not count");
    give(&lea, &[&zoe, &tom]).await.says("does not count");
    lea.run("/leaderboard")
        .await
        .says("**Tom** · 7 wins in 7 games");
}

#[tokio::test]
async fn a_game_that_its_setter_stops_or_that_is_withheld_counts_for_nobody() {
    let stage = Stage::new("en").await;
    let [lea, tom, max] = stage.members(["Léa", "Tom", "Max"]);
    give(&lea, &[&tom]).await;
    lea.set("/prix set", &["7"]).await;
    tom.run("/prix guess 1").await.done();
    lea.run("/prix stop").await.says("This game doesn't count.");
    lea.set("/prix set", &["7"]).await;
    tom.run("/prix guess 1").await.done();
    max.withhold("prix").await.says("This game doesn't count.");

    tom.run("/stats")
        .await
        .says("1 played, 1 won")
        .says("Wins in a row: 1");
    lea.run("/stats").await.says("set: 3, of which 0");
}
