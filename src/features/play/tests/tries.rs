//! The ranking by tries.

use crate::tests::{actor::Actor, stage::Stage};

/// Five wins in two tries each, which is enough to be ranked.
async fn qualify(member: &Actor<'_>) {
    for _ in 0..5 {
        member.win_price("", 2).await;
    }
}

async fn assert_cost(member: &Actor<'_>, cost: &str) {
    let line = format!("**{}** · {cost} tries per win", member.request.member.name);
    member.run("/leaderboard sort:tries").await.says(&line);
}

/// Starts a drawn game whose price is 917.
async fn start(stage: &Stage, member: &Actor<'_>, options: &str) {
    member.run(&format!("/prix start {options}")).await.done();
    stage
        .execute("UPDATE games SET price = 917 WHERE id = (SELECT max(id) FROM games)")
        .await;
}

#[tokio::test]
async fn each_game_has_its_own_list() {
    let stage = Stage::new("en").await;
    let [lea, tom] = stage.members(["Léa", "Tom"]);
    qualify(&lea).await;
    for _ in 0..5 {
        tom.run("/anagram start").await;
        let word = stage.secret().await;
        tom.run(&format!("/anagram guess {word}")).await.done();
    }
    tom.win_price("", 1).await;
    lea.run("/leaderboard sort:tries")
        .await
        .says("### Anagram\n  | `1.` 🥇 **Tom** · 1.00 tries per win")
        .says(
            "### Price\n  | `1.` 🥇 **Léa** · 2.00 tries per win 👈\n  | -# 5 wins in 5 games\n  |\n",
        );
    lea.run("/leaderboard sort:tries game:prix")
        .await
        .omits("Tom")
        .omits("###");
}

#[tokio::test]
async fn the_ranking_by_tries_reads_neither_secrets_nor_races_nor_other_ranges() {
    let stage = Stage::new("en").await;
    let [lea, tom] = stage.members(["Léa", "Tom"]);
    qualify(&lea).await;
    tom.set("/prix set", &["917"]).await;
    lea.run("/prix guess 917").await.done();
    lea.win_price("mode:race", 1).await;
    lea.win_price("upto:2000", 1).await;
    assert_cost(&lea, "2.00").await;
}

#[tokio::test]
async fn a_game_goes_to_whoever_spent_most_of_its_tries() {
    let stage = Stage::new("en").await;
    let [lea, tom] = stage.members(["Léa", "Tom"]);
    qualify(&lea).await;
    qualify(&tom).await;
    for (guessers, leas, toms) in [
        // Léa does the work, and Tom takes the last try.
        (&[&lea, &lea, &tom][..], "2.60", "2.00"),
        // On a tie it goes to the first to guess.
        (&[&tom, &lea], "2.60", "2.40"),
        (&[&tom, &lea, &lea], "2.67", "2.40"),
    ] {
        start(&stage, &lea, "").await;
        for (price, guesser) in (918 - guessers.len()..).zip(guessers) {
            guesser.run(&format!("/prix guess {price}")).await.done();
        }
        assert_cost(&lea, leas).await;
        assert_cost(&tom, toms).await;
    }
}

#[tokio::test]
async fn a_hint_does_not_take_a_game_from_the_first_to_guess() {
    let stage = Stage::new("en").await;
    let [lea, tom] = stage.members(["Léa", "Tom"]);
    lea.run("/anagram start").await.done();
    tom.run("/anagram hint").await.done();
    let word = stage.secret().await;
    lea.run(&format!("/anagram guess {word}")).await.done();
    assert_eq!(
        stage.texts("SELECT won FROM results WHERE rated").await,
        ["1"]
    );
}

#[tokio::test]
async fn a_friends_free_guess_does_not_make_a_game_free_to_drop() {
    let stage = Stage::new("en").await;
    let [lea, tom] = stage.members(["Léa", "Tom"]);
    lea.run("/anagram start language:fr").await.done();
    stage.draw_peril().await;
    tom.run("/anagram guess plier").await.done();
    stage.wait(600);
    tom.run("/anagram stop").await.says("costs Léa one try");
}

#[tokio::test]
async fn dropping_ones_own_game_unguessed_costs_a_try_except_in_a_duel() {
    let stage = Stage::new("en").await;
    let [lea, tom] = stage.members(["Léa", "Tom"]);
    qualify(&lea).await;
    start(&stage, &lea, "opponent:Tom").await;
    lea.run("/prix stop").await.omits("costs");
    start(&stage, &lea, "").await;
    tom.moderating().run("/prix stop").await.omits("costs");
    assert_cost(&lea, "2.00").await;

    start(&stage, &lea, "").await;
    lea.run("/prix stop").await.says("costs Léa one try");
    assert_cost(&lea, "2.20").await;
    start(&stage, &lea, "").await;
    stage.wait(600);
    assert_cost(&lea, "2.40").await;
    tom.run("/prix stop").await.done();
    assert_cost(&lea, "2.40").await;
    lea.run("/leaderboard").await.says("5 wins in 5 games");
}

#[tokio::test]
async fn an_abandoned_game_stays_in_the_season_of_its_last_guess() {
    let stage = Stage::new("en").await;
    let lea = stage.member("Léa").managing();
    qualify(&lea).await;
    let elsewhere = lea.in_channel(2);
    start(&stage, &elsewhere, "").await;
    elsewhere.run("/prix guess 1").await.done();
    stage.wait(599);
    assert_cost(&lea, "2.00").await;
    stage.wait(1);
    assert_cost(&lea, "2.20").await;
    lea.run("/leaderboard sort:tries scope:channel")
        .await
        .says("2.00");

    lea.press(&lea.run("/manage season").await, "confirm")
        .await
        .done();
    qualify(&lea).await;
    for command in ["/prix status", "/prix stop"] {
        elsewhere.run(command).await.done();
        let second = lea.run("/leaderboard sort:tries").await.says("2.00");
        lea.press(&second, "page")
            .await
            .says("Season 1")
            .says("2.20");
    }
}
