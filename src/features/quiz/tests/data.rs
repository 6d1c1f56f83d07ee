//! Quizzes in exports, erasures and exclusions.

use serde_json::{Value, json};

use super::helpers::{DAY, PETS, close, play, report, set_quiz};
use crate::tests::{actor::Actor, stage::Stage};

async fn delete_own_data(member: &Actor<'_>) {
    member
        .press(&member.run("/privacy delete").await, "confirm")
        .await
        .done();
}

#[tokio::test]
async fn both_exports_have_each_members_guesses() {
    let stage = Stage::new("fr").await;
    let [prof, lea] = stage.members(["Prof", "=Léa"]);
    let card = set_quiz(&prof, "kitten | =purrs\nA bike | 249,90 €", "").await;
    let mut board = lea.press(&card, "quiz:play").await;
    for _ in 0..2 {
        board = match &*stage.secret().await {
            "kitten" => {
                lea.guess_on(&lea.guess_on(&board, "tenkit").await, "kitten")
                    .await
            }
            _ => {
                lea.press(&lea.guess_on(&board, "100").await, "give-up")
                    .await
            }
        };
    }
    let export = prof.managing().run("/manage export").await;
    let sheet = String::from_utf8_lossy(export.file("quizzes.csv"));
    let rows = sheet
        .lines()
        .map(|row| Vec::from_iter(row.split(';').take(9)).join(";"));
    let expected = [
        "\u{FEFF}name;rank;question;game;clue_or_item;answer;result;tries;guesses",
        "'=Léa;1;1;anagram;'=purrs;kitten;solved;2;tenkit / kitten",
        "'=Léa;1;2;prix;A bike;249,90;given_up;1;'100",
    ];
    assert_eq!(Vec::from_iter(rows), expected);
    assert_eq!(
        report(&prof.moderating(), &card).await.file("quiz.csv"),
        sheet.as_bytes()
    );

    let own = async |member: &Actor<'_>| {
        let export = member.run("/privacy export").await;
        serde_json::from_slice::<Value>(export.file("my-data.json")).unwrap()
    };
    let data = own(&lea).await;
    let go = &data["quizzes"][0]["goes"][0];
    assert_eq!((&go["solved"], &data["games"]), (&json!(1), &json!([])));
    assert!(
        ["tenkit", "249.9"]
            .iter()
            .all(|it| go["questions"].to_string().contains(it))
    );
    assert_eq!(own(&prof).await["quizzes"][0]["role"], "author");
}

#[tokio::test]
async fn deleting_takes_a_member_out_of_a_quiz_and_gives_no_second_go() {
    let stage = Stage::new("en").await;
    let [prof, lea, tom] = stage.members(["Prof", "Léa", "Tom"]);
    let card = set_quiz(&prof, "kitten\npuppy", "").await;
    play(&tom, &card, 1, 0).await;
    let board = play(&lea, &card, 1, 2).await;
    delete_own_data(&lea).await;
    delete_own_data(&prof).await;

    assert_eq!(stage.texts("SELECT count(*) FROM moves").await, ["1"]);
    lea.press(&board, "guess").await.refused();
    lea.press(&card, "quiz:play")
        .await
        .refused()
        .says("before deleting");
    prof.press(&card, "quiz:results")
        .await
        .says("Tom")
        .omits("Léa")
        .omits("Report");
    close(&tom.moderating(), &card).await;
    stage.context.tidy().await;
    assert!(stage.rows("SELECT 1 FROM left_quizzes").await.is_empty());
    lea.press(&card, "quiz:play").await.says("practice");
}

#[tokio::test]
async fn erasing_a_server_takes_its_quizzes_with_it() {
    let stage = Stage::new("en").await;
    let [prof, lea] = stage.members(["Prof", "Léa"]);
    let card = set_quiz(&prof, PETS, "").await;
    let board = play(&lea, &card, 1, 1).await;
    let prof = prof.managing();
    prof.press(&prof.run("/manage erase").await, "confirm")
        .await
        .done();
    let dump = stage.dump().await;
    assert!(
        !["kitten", "puppy", "rabbit", "Week"]
            .iter()
            .any(|it| dump.contains(it))
    );
    lea.press(&card, "quiz:play").await.refused();
    lea.press(&board, "guess").await.refused();
}

#[tokio::test]
async fn an_excluded_member_cannot_play_and_is_in_no_result_until_included() {
    let stage = Stage::new("en").await;
    let [prof, troll] = stage.members(["Prof", "Troll"]);
    let prof = prof.moderating();
    let card = set_quiz(&prof, PETS, "").await;
    let board = play(&troll, &card, 1, 1).await;
    prof.run("/manage exclude Troll").await.done();
    troll.press(&board, "guess").await.refused();
    troll.press(&card, "quiz:play").await.refused();
    report(&prof, &card).await.says("0 played").omits("✗ `");

    stage.wait(7 * DAY);
    assert_eq!(troll.press(&card, "quiz:results").await.public(), "");
    let ended = prof.press(&card, "quiz:results").await.omits("Troll");
    assert!(ended.public().contains("kitten"));
    prof.run("/manage include Troll").await.done();
    prof.press(&card, "quiz:results").await.says("Troll");
}
