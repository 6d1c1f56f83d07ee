//! Guesses that cost no try.

use crate::tests::stage::Stage;

impl Stage {
    /// Makes PÉRIL the word of the newest game. PLIER, PILER and REPLI have the same letters.
    pub async fn draw_peril(&self) {
        self.execute(
            "UPDATE games SET spelling = 'péril', shuffled = 'lrpei'
            WHERE id = (SELECT max(id) FROM games)",
        )
        .await;
    }
}

#[tokio::test]
async fn another_word_with_a_drawn_words_letters_costs_no_try() {
    let stage = Stage::new("fr").await;
    let lea = stage.member("Léa");
    lea.run("/anagram start max:2").await;
    stage.draw_peril().await;
    lea.run("/anagram guess lrpei").await.says("Coup 1");
    lea.run("/anagram guess plier")
        .await
        .says("PLIER, 1 lettre bien placée")
        .says("Il reste 1 coup");
    lea.run("/anagram guess plier").await.refused();
    lea.run("/anagram guess repli")
        .await
        .says("Il reste 1 coup");
    lea.run("/anagram guess peril")
        .await
        .says("gagné en 2 coups");

    let review = lea.run("/anagram review").await;
    review
        .says("Trouvé en 2 coups")
        .says("`PLIER` **1/5** (gratuit)")
        .omits("⚠️");
    lea.run("/stats").await.says("record 2");
    let export = lea.moderating().run("/manage export").await;
    assert!(String::from_utf8_lossy(export.file("games.csv")).ends_with(";2;1;1;;;\r\n"));
}

#[tokio::test]
async fn a_members_word_keeps_the_classic_rule() {
    let stage = Stage::new("fr").await;
    let [lea, tom] = stage.members(["Léa", "Tom"]);
    lea.set("/anagram set max:1", &["péril"]).await;
    tom.run("/anagram guess plier").await.says("Perdu");
}

#[tokio::test]
async fn a_racer_may_join_with_a_free_guess() {
    let stage = Stage::new("fr").await;
    let [lea, tom] = stage.members(["Léa", "Tom"]);
    lea.run("/anagram start mode:race").await;
    stage.draw_peril().await;
    for racer in [&tom, &lea] {
        racer
            .run("/anagram guess plier")
            .await
            .says("Il reste 7 coups");
    }
    let end = lea.run("/anagram guess peril").await;
    end.says("🏆 Léa · 1 coup\n  | 🏃 Tom · 0 coup\n")
        .omits("autre");
    tom.run("/anagram review").await.done();
}

#[tokio::test]
async fn the_cooldown_runs_from_a_try_and_holds_back_any_guess() {
    let stage = Stage::new("fr").await;
    let [lea, tom] = stage.members(["Léa", "Tom"]);
    lea.run("/anagram start").await;
    stage.draw_peril().await;
    tom.run("/anagram guess plier").await.done();
    tom.run("/anagram guess lrpei").await.done();
    for guess in ["repli", "peril"] {
        tom.run(&format!("/anagram guess {guess}"))
            .await
            .refused()
            .says("10 secondes");
    }
}

#[tokio::test]
async fn a_guess_that_was_paid_for_stays_paid_for() {
    let stage = Stage::new("fr").await;
    let lea = stage.member("Léa");
    lea.run("/anagram start").await;
    stage.draw_peril().await;
    lea.run("/anagram guess plier").await.done();
    // This is how the first release stored it.
    stage.execute("UPDATE moves SET is_free = 0").await;
    lea.run("/anagram guess peril")
        .await
        .says("gagné en 2 coups");
}
