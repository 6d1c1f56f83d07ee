//! A quiz as a spelling test.

use super::helpers::{close, report, set_quiz};
use crate::{
    chat::{Input, Visibility},
    tests::{conversation::conversation, stage::Stage},
};

conversation!(
    a_spelling_test_hides_its_letters_and_counts_accents,
    |stage| {
        let [prof, lea] = stage.members(["Prof", "Léa"]);
        let card = set_quiz(&prof, "un élève (m.) | pupil", "spelling:true").await;
        let board = lea.press(&card, "quiz:play").await;
        let board = lea.guess_on(&board, "écolier").await;
        let board = lea.guess_on(&board, "èléve").await;
        lea.guess_on(&board, "écolier").await.refused();
        lea.guess_on(&board, "Un Élève").await.says("1/1");
    }
);

#[tokio::test]
async fn nothing_tells_of_the_letters_before_the_second_miss() {
    let stage = Stage::new("en").await;
    let [prof, lea] = stage.members(["Prof", "Léa"]);
    let card = set_quiz(&prof, "portal | A gate", "spelling:true").await;
    let board = lea.press(&card, "quiz:play").await.omits("[Shuffle]");
    let letters = Vec::from_iter(stage.shuffled().await.chars().map(String::from)).join(" ");
    let guess = board.messages().next().unwrap().buttons[0]
        .action
        .to_string();
    let shuffle = Input::Button {
        id: guess.replace("guess", "shuffle"),
        on: Visibility::Private,
    };
    lea.send(shuffle).await.refused();
    for no_word in ["", "?", "12", &"a".repeat(31)] {
        lea.guess_on(&board, no_word).await.refused();
    }
    // A start of the word does not win, and a real word with its letters is not free.
    let board = lea
        .guess_on(&board, "port")
        .await
        .says("6 tries left")
        .omits(&letters);
    lea.press(&board, "guess").await.omits(&letters);
    lea.guess_on(&board, "port").await.refused();
    let board = lea.guess_on(&board, "patrol").await.says("5 tries left");
    board.says(&letters.to_uppercase()).says("[Shuffle]");
}

#[tokio::test]
async fn accents_count_however_they_are_typed_and_nothing_else_does() {
    let stage = Stage::new("en").await;
    let [prof, lea] = stage.members(["Prof", "Léa"]);
    for (entry, wrong, right) in [
        ("élève", "eleve", "e\u{301}le\u{300}ve"),
        ("le cœur | heart", "côeur", "COEUR"),
        ("garçon | boy", "garcon", "le garçon !"),
        (
            "l'après-midi (m.) | afternoon",
            "l'aprés-midi",
            "après midi",
        ),
        ("côté | side", "côte", "côté"),
    ] {
        let card = set_quiz(&prof, entry, "spelling:true").await;
        let board = lea.press(&card, "quiz:play").await;
        let board = lea
            .guess_on(&board, wrong)
            .await
            .says("Only the accents are wrong");
        lea.guess_on(&board, right).await.says("1/1 · 2 tries");
    }
    let card = set_quiz(&prof, "élève | pupil", "").await;
    let board = lea.press(&card, "quiz:play").await;
    lea.guess_on(&board, "èléve").await.says("1/1 · 1 try");
}

#[tokio::test]
async fn the_report_keeps_the_accents_of_the_commonest_mistake() {
    let stage = Stage::new("en").await;
    let prof = stage.member("Prof");
    let card = set_quiz(&prof, "élève | pupil", "spelling:true").await;
    for (name, guess) in [("Léa", "éléve"), ("Tom", "eleve"), ("Zoé", "Éléve")] {
        let pupil = stage.member(name);
        pupil
            .guess_on(&pupil.press(&card, "quiz:play").await, guess)
            .await
            .done();
    }
    close(&prof, &card).await.says("Nobody solved");
    report(&prof, &card)
        .await
        .says("**élève** · 0/3 · ✗ `éléve` ×2");
}
