//! Reaching a round by command, in place of its button.

use crate::tests::{conversation::conversation, stage::Stage};

conversation!(commands_reach_the_round_and_answer_in_private, |stage| {
    let [lea, tom, zoe] = stage.members(["Léa", "Tom", "Zoé"]);
    let mut evening = stage.offstage(stage.lobby(&lea, "rounds:2")).await;
    stage
        .offstage(evening.bring(&lea, "word", &["potence"]))
        .await;
    tom.run("/anagram guess potence").await.refused();
    stage.offstage(evening.press(&lea, "start")).await;

    let late = zoe.run("/match").await.done();
    let form = zoe.press(&late, "match:guess").await;
    zoe.submit(&form, &["tecnpoe"]).await.done();
    zoe.run("/anagram status").await.done();
    tom.run("/anagram hint").await.refused();
    tom.run("/prix guess 12").await.refused();
    assert_eq!(tom.run("/anagram guess potence").await.done().public(), "");
    tom.run("/prix status").await.omits("potence");
    lea.run("/anagram guess potence").await.refused();
    lea.run("/match").await.omits("potence");
    stage.offstage(evening.skip()).await;
    zoe.run("/anagram guess potence").await.refused();
    zoe.run("/match").await.done();

    stage.offstage(evening.skip()).await;
    lea.run("/prix status").await.done();
    lea.run("/prix guess -3").await.refused();
    assert_eq!(lea.run("/prix guess 120").await.done().public(), "");
    lea.run("/prix status").await.says("120");
    zoe.run("/prix status").await.omits("120");
});

#[tokio::test]
async fn a_live_single_game_keeps_the_commands_of_its_kind() {
    let stage = Stage::new("en").await;
    let [lea, tom] = stage.members(["Léa", "Tom"]);
    let evening = stage.evening(&lea, "game:prix").await;
    lea.set("/prix set", &["917"]).await.done();
    tom.run("/prix status").await.says("Between 1 and 1,000");
    tom.run("/anagram status").await.says("Round 1 of 6");
    tom.run("/prix guess 917").await.says("You won");
    assert!(stage.rows("SELECT 1 FROM match_entries").await.is_empty());

    tom.run("/prix guess 917").await.says("Your estimate");
    let table = "(SELECT estimate FROM match_entries)";
    assert_eq!(evening.round(table).await, "91700");
}
