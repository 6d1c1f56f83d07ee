//! Which message a move gets, and where it goes.

use crate::tests::stage::Stage;

#[tokio::test]
async fn a_board_is_updated_in_place_only_while_one_member_plays_on_it() {
    let stage = Stage::new("en").await;
    let [lea, tom, zoe] = stage.members(["Léa", "Tom", "Zoé"]);
    let board = zoe.set("/prix set max:9", &["917"]).await;
    let alone = lea.guess_on(&board, "500").await;
    let alone = alone
        .says("(in place) Public")
        .says("Between 501 and 1,000");
    assert_eq!(alone.text().to_lowercase().matches("too low").count(), 1);

    assert_eq!(
        lea.run("/prix guess 950").await.text(),
        "Public: Try 2 · Léa: 950. Too high, go lower ⬇️ Between 501 and 949 · 7 tries left\n  [Guess] [Stop]\n"
    );
    let second_player = tom.guess_on(&board, "900").await;
    second_player
        .omits("in place")
        .says("Too low, go higher ⬆️ Between 901 and 949")
        .omits("|");
    lea.guess_on(&board, "910").await.omits("in place");
}

#[tokio::test]
async fn the_end_is_a_new_public_message_that_names_the_winner() {
    let stage = Stage::new("en").await;
    let [lea, zoe] = stage.members(["Léa", "Zoé"]);
    for mode in ["together", "race"] {
        let board = zoe.set(&format!("/prix set mode:{mode}"), &["917"]).await;
        let end = lea.guess_on(&board, "917").await;
        end.omits("in place")
            .says("Public: 🏆 **Léa** found the price: 917");
    }
}

#[tokio::test]
async fn pressing_a_finished_games_old_board_gets_one_private_reply() {
    let stage = Stage::new("en").await;
    let [lea, tom] = stage.members(["Léa", "Tom"]);
    let board = lea.set("/anagram set mode:race", &["potence"]).await;
    tom.run("/anagram guess potence").await.done();
    for button in ["guess", "shuffle", "hint", "status", "stop"] {
        let answer = tom.press(&board, button).await;
        assert_eq!(answer.messages().count(), 1);
        answer
            .says("Private: ")
            .says("Tom won game 1")
            .omits("removed");
    }
}

#[tokio::test]
async fn a_right_answer_that_comes_too_late_is_told_so_unless_it_is_withheld() {
    let stage = Stage::new("en").await;
    let [lea, tom, zoe] = stage.members(["Léa", "Tom", "Zoé"]);
    let board = zoe.set("/anagram set", &["élève"]).await;
    let form = lea.press(&board, "guess").await;
    tom.run("/anagram guess eleve").await.done();
    lea.submit(&form, &["Élève"])
        .await
        .refused()
        .says("just too late");
    lea.run("/anagram guess eleve").await.says("just too late");
    lea.submit(&form, &["levee"])
        .await
        .refused()
        .omits("too late");
    tom.run("/anagram guess eleve").await.omits("too late");
    zoe.run("/anagram guess eleve").await.omits("too late");
    stage.wait(600);
    lea.run("/anagram guess eleve").await.omits("too late");

    zoe.set("/prix set", &["917"]).await;
    tom.withhold("prix").await;
    let right = lea.run("/prix guess 917").await.text();
    assert_eq!(right, lea.run("/prix guess 1").await.text());
}

#[tokio::test]
async fn the_guess_form_recalls_the_clue_and_the_latest_tries_that_fit() {
    let stage = Stage::new("en").await;
    let [lea, zoe] = stage.members(["Léa", "Zoé"]);
    let board = zoe.set("/prix set", &["917", "A bike"]).await;
    lea.press(&board, "guess").await.says("(A bike)");
    for guess in (1..10).chain([950]) {
        lea.run(&format!("/prix guess {guess}")).await.done();
    }
    let form = lea.press(&board, "guess").await;
    form.says("(A bike · 950 too high · 9 too low · 8 too low")
        .says("4 too low)");

    let board = zoe
        .set("/anagram set", &["potence", &"😀".repeat(100)])
        .await;
    lea.run("/anagram guess petonce").await.done();
    lea.press(&board, "guess").await.says("😀… · PETONCE 5/7)");
}
