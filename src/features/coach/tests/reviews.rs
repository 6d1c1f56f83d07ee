use crate::tests::{conversation::conversation, stage::Stage};

conversation!(a_price_game_is_reviewed, |stage| {
    let [lea, tom] = stage.members(["Léa", "Tom"]);
    lea.run("/prix review").await.refused();
    let game = async {
        tom.set("/prix set", &["917"]).await;
        for guess in [500, 400, 950, 900, 917] {
            lea.run(&format!("/prix guess {guess}")).await;
        }
        tom.set("/prix set", &["333"]).await;
    };
    stage.offstage(game).await;
    let review = lea.run("/prix review").await.omits("333");
    assert!(review.file("review.png").starts_with(b"\x89PNG"));
    let shared = stage
        .offstage(lea.press(&review, "share-review"))
        .await
        .says("Public");
    assert!(shared.file("review.png") == review.file("review.png"));
});

conversation!(a_pupil_who_counts_is_shown_halving, |stage| {
    let [lea, tom] = stage.members(["Léa", "Tom"]);
    let game = async {
        tom.set("/prix set upto:100", &["63"]).await;
        for guess in [10, 20, 30, 40, 50, 60, 70, 61, 62, 63] {
            lea.run(&format!("/prix guess {guess}")).await;
        }
    };
    stage.offstage(game).await;
    lea.run("/prix review")
        .await
        .says("50 → 75 → 62 → 68 → 65 → 63");
});

conversation!(an_anagram_is_reviewed, |stage| {
    let [lea, tom] = stage.members(["Léa", "Tom"]);
    let game = async {
        tom.set("/anagram set max:4", &["potence"]).await;
        lea.run("/anagram guess tecnpoe").await;
        lea.run("/anagram guess petonce").await;
        lea.run("/anagram hint").await;
        lea.run("/anagram guess potenec").await
    };
    lea.press(&stage.offstage(game).await, "review")
        .await
        .says("950")
        .says(" 10 ");
});

conversation!(the_computer_plays, |stage| {
    let lea = stage.member("Léa");
    lea.run("/prix simulate seed:42").await.done();
    lea.run("/prix simulate games:51 upto:100 max:6 strategy:random")
        .await
        .done();
    lea.run("/prix simulate games:200 strategy:all seed:42")
        .await
        .done();
    lea.run("/prix simulate games:100000 upto:1000000 strategy:all")
        .await
        .refused();
    assert_eq!(stage.texts("SELECT count(*) FROM games").await, ["0"]);
});

#[tokio::test]
async fn a_racer_reviews_their_own_guesses() {
    let stage = Stage::new("en").await;
    let [lea, tom, zoe] = stage.members(["Léa", "Tom", "Zoé"]);
    zoe.set("/prix set mode:race", &["917"]).await;
    tom.run("/prix guess 123").await;
    lea.run("/prix guess 917").await;
    tom.run("/prix review")
        .await
        .says("Not found after 1 try")
        .says("**123**");
    lea.run("/prix review")
        .await
        .says("Found in 1 try")
        .omits("123");
    zoe.run("/prix review").await.says(
        "🏆 **Léa** · 1 try · choices +0.62 · luck −8.61\n  | **Tom** · not found after 1 try",
    );
}

#[tokio::test]
async fn someone_who_did_not_race_gets_a_line_for_each_of_a_class() {
    let stage = Stage::new("en").await;
    let teacher = stage.member("Teacher");
    teacher.set("/anagram set mode:race", &["chien"]).await;
    for number in 1..=45 {
        let pupil = stage.member(&format!("P{number}"));
        pupil.run("/anagram guess niche").await.done();
    }
    stage.member("P30").run("/anagram guess nehci").await.done();
    teacher.run("/anagram review").await.refused();
    stage.member("P45").run("/anagram guess chien").await.done();
    let review = teacher.run("/anagram review").await;
    let review = review
        .says("🏆 **P45** · 2 tries · none wasted\n  | **P1** · not found after 1 try")
        .says("**P30** · not found after 2 tries · 1 wasted")
        .says("**P39** · not found after 1 try · none wasted\n  | and 5 more");
    teacher.press(&review, "share").await.says("Public");
    stage
        .member("Visitor")
        .press(&review, "share")
        .await
        .refused();
    stage
        .member("P30")
        .run("/anagram review")
        .await
        .says("NICHE scored 0, and this keeps its N in place");
}

#[tokio::test]
async fn a_price_review_adds_up_and_comments_only_on_notable_luck() {
    let stage = Stage::new("en").await;
    let [lea, tom] = stage.members(["Léa", "Tom"]);
    tom.set("/prix set max:4", &["917"]).await;
    for guess in [678, 920, 860, 910] {
        lea.run(&format!("/prix guess {guess}")).await;
    }
    let review = lea.run("/prix review").await;
    review
        .says("A perfect player: 8.99")
        .says("Choices: +0.96")
        .says("Luck: −3.17**\n  | -# Luck was on your side: it saved you 3.17 tries.")
        .says("Total: 6.78")
        .says("2.78 still needed");

    tom.set("/prix set max:1", &["917"]).await;
    lea.run("/prix guess 500").await;
    lea.run("/prix review")
        .await
        .says("Luck: +0.01**\n  | **Total");
}

#[tokio::test]
async fn the_longest_reviews_and_simulations_fit_in_a_message() {
    let mut stage = Stage::new("fr").await;
    stage.is_watched = false;
    let [lea, tom] = stage.members(["Léa", "Tom"]);
    tom.set("/prix set upto:1000000", &["1000000"]).await;
    for guess in (0..200).map(|step| 500_000 - step).chain([1_000_000]) {
        lea.run(&format!("/prix guess {guess}")).await;
    }
    lea.run("/prix review").await.says("171 de plus");

    tom.set("/anagram set max:20", &["formidable", &"*".repeat(100)])
        .await;
    for turn in 0..20 {
        let mut letters = if turn < 10 {
            *b"elbadimrof"
        } else {
            *b"fromidabel"
        };
        letters.rotate_left(turn % 10);
        let player = stage.member(&format!("{turn:02}{}", "*😀".repeat(15)));
        player
            .run(&format!(
                "/anagram guess {}",
                str::from_utf8(&letters).unwrap()
            ))
            .await
            .done();
    }
    lea.run("/anagram review").await.says("3 628 800");
    lea.run("/prix simulate games:50 upto:1000000 strategy:random max:20")
        .await
        .done();
}

#[tokio::test]
async fn the_simulation_explains_its_worst_case_around_a_power_of_two() {
    let stage = Stage::new("en").await;
    for (upto, explanation) in [
        (1000, "= 9.97, rounded up, is the worst case: 10 tries"),
        (1023, "= 9.999, rounded up, is the worst case: 10 tries"),
        (1024, "one more to say it. The worst case is 11"),
        (1025, "= 10.001, rounded up, is the worst case: 11 tries"),
    ] {
        let command = format!("/prix simulate games:1 upto:{upto}");
        stage.member("Léa").run(&command).await.says(explanation);
    }
}
