//! Easy games, which show which letters are well placed.

use crate::tests::{conversation::conversation, stage::Stage};

conversation!(an_easy_game_marks_each_letter, |stage| {
    let [lea, tom] = stage.members(["Léa", "Tom"]);
    stage.offstage(lea.run("/anagram start easy:true")).await;
    stage.draw_peril().await;
    let board = lea.run("/anagram status").await;
    lea.guess_on(&board, "pleir").await.says("✅⬜⬜✅⬜");
    tom.guess_on(&board, "perli").await.says("`P E R I _`");
    let end = lea.guess_on(&board, "peril").await.done();
    lea.run("/anagram review").await.refused();
    lea.press(&end, "again").await.says("✅");
});

#[tokio::test]
async fn an_easy_game_counts_on_no_leaderboard_and_is_free_to_leave() {
    let stage = Stage::new("en").await;
    let lea = stage.member("Léa");
    lea.run("/anagram start easy:true").await.says("Practice");
    lea.run("/anagram stop").await.omits("costs");
    lea.run("/anagram start easy:true").await.done();
    let word = stage.secret_letters().await;
    lea.run(&format!("/anagram guess {word}")).await.done();
    let results = stage.texts("SELECT counts || rated FROM results").await;
    assert_eq!(results, ["00"]);
}

#[tokio::test]
async fn a_hint_places_a_letter_that_no_square_has() {
    let stage = Stage::new("en").await;
    for channel in 1..=8 {
        let lea = stage.member("Léa").in_channel(channel);
        lea.run("/anagram start easy:true").await.done();
        stage.draw_peril().await;
        lea.run("/anagram guess peilr").await.says("✅✅⬜⬜⬜");
        let hint = lea.run("/anagram hint").await.done();
        hint.omits("letter 1").omits("letter 2");
        lea.run("/anagram hint").await.refused();
    }
}

#[tokio::test]
async fn only_a_racer_sees_their_squares_and_a_usual_game_has_none() {
    let stage = Stage::new("en").await;
    let [lea, tom] = stage.members(["Léa", "Tom"]);
    let board = lea.run("/anagram start easy:true mode:race").await;
    stage.draw_peril().await;
    let own = lea.guess_on(&board, "peilr").await.says("`P E _ _ _`");
    assert!(!own.public().contains("p e _") && !own.public().contains("✅✅"));
    tom.run("/anagram status").await.omits("P E _");

    let lea = lea.in_channel(2);
    lea.run("/anagram start easy:false").await.done();
    stage.draw_peril().await;
    lea.run("/anagram guess peilr")
        .await
        .omits("✅")
        .omits("P E _");
}
