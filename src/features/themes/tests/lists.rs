//! Packs from lists: their questions, their files, two editors at once, and packs that are in use.

use super::{
    packs::{open, save},
    themes::draws,
};
use crate::{
    chat::{Input, Value},
    tests::{actor::Actor, answer::Answer, conversation::conversation, stage::Stage},
};

async fn upload(moderator: &Actor<'_>, file: &str, bytes: impl AsRef<[u8]>) -> Answer {
    let options = vec![
        ("name".to_owned(), Value::Text("Week".to_owned())),
        (
            "file".to_owned(),
            Value::File(moderator.stage.attach(file, bytes)),
        ),
    ];
    let path = "manage pack".to_owned();
    moderator.send(Input::Command { path, options }).await
}

async fn answer(moderator: &Actor<'_>, question: &Answer, reading: &str) -> Answer {
    let buttons = question.messages().flat_map(|it| &it.buttons);
    let mut ids = buttons.map(|it| it.action.to_string());
    let id = ids.find(|id| id.ends_with(reading)).unwrap();
    moderator.press(question, &id).await
}

/// So many lines, each with a word of its own and a clue.
pub fn numbered_words(count: usize) -> String {
    let letter = |index: usize| char::from(b'a' + (index % 26) as u8);
    let line = |n: usize| {
        format!(
            "mot{}{}{}\tClue {n}\n",
            letter(n / 676),
            letter(n / 26),
            letter(n)
        )
    };
    (0..count).map(line).collect()
}

conversation!(
    a_list_that_could_be_read_in_two_ways_is_asked_about,
    |stage| {
        let lea = stage.member("Léa").moderating();
        let question = save(&lea, "Week", "perro,chien\nvaca,vache\noveja,mouton").await;
        let answered = answer(&lea, &question, "pairs-0-1")
            .await
            .says("perro (chien)");
        save(&lea, "Week", "gato,chat\ncerdo,cochon")
            .await
            .says("gato (chat)");
        answer(&lea, &answered, "all").await.refused();
        save(&lea, "Shop", "Lamp;2;15\nDesk;1;80").await.done();
    }
);

conversation!(an_article_stands_beside_the_letters, |stage| {
    let lea = stage.member("Léa").moderating();
    save(&lea, "Week", "le fromage (m.) = cheese").await.done();
    let board = lea.run("/anagram start theme:week").await;
    lea.guess_on(&board, "le formage").await.done();
    lea.guess_on(&board, "Fromage")
        .await
        .says("le fromage (m.)");
});

conversation!(
    the_second_of_two_editors_is_told_and_gets_their_text_back,
    |stage| {
        let [lea, tom] = stage.members(["Léa", "Tom"]).map(|it| it.moderating());
        stage.offstage(save(&lea, "Week", "chat")).await;
        let (first, second) = (open(&lea, "Week").await, open(&tom, "Week").await);
        lea.submit(&first, &["chat\nchien"]).await.done();
        let told = tom.submit(&second, &["chat\nlapin"]).await.refused();
        assert_eq!(
            told.file("my-version.txt"),
            "\u{FEFF}chat\nlapin".as_bytes()
        );
        tom.submit(&second, &[""]).await.refused();
        let again = tom.press(&told, "pack").await;
        assert_eq!(again.form().fields[0].value, "chat\nchien");
        tom.submit(&again, &["chat\nchien\nlapin"]).await.done();
    }
);

#[tokio::test]
async fn two_moderators_who_make_the_same_pack_do_not_overwrite_each_other() {
    let stage = Stage::new("en").await;
    let [lea, tom] = stage.members(["Léa", "Tom"]).map(|it| it.moderating());
    let (first, second) = (open(&lea, "Week").await, open(&tom, "week").await);
    lea.submit(&first, &["chien"]).await.done();
    let long = "`x`\n".repeat(1000);
    tom.submit(&second, &[&long])
        .await
        .refused()
        .says("Someone else saved");
    assert_eq!(stage.texts("SELECT text FROM packs").await, ["chien"]);
}

#[tokio::test]
async fn a_match_keeps_the_reading_that_its_pack_had() {
    let stage = Stage::new("en").await;
    let lea = stage.member("Léa").moderating();
    let question = save(&lea, "Week", "perro,chien\nvaca,vache").await;
    answer(&lea, &question, "pairs-0-1").await.done();
    lea.run("/match theme:week").await.done();
    answer(&lea, &question, "all").await.done();
    assert_eq!(
        stage.texts("SELECT pack_reading FROM matches").await,
        ["pairs-0-1"]
    );
}

#[tokio::test]
async fn a_file_is_read_as_the_same_text_is_when_it_is_typed() {
    let stage = Stage::new("en").await;
    let lea = stage.member("Léa").moderating();
    let text = "Mot;Indice\nl'élève;\"Il apprend; il lit\"\ncœur;Il bat";
    let typed = save(&lea, "Week", text).await.says("2 words").text();
    let windows = format!("\u{FEFF}{}", text.replace('\n', "\r\n"));
    let utf_16 = Vec::from_iter(windows.encode_utf16().flat_map(u16::to_le_bytes));
    for bytes in [text.as_bytes(), windows.as_bytes(), &utf_16] {
        assert_eq!(upload(&lea, "week.csv", bytes).await.text(), typed);
        assert_eq!(stage.texts("SELECT text FROM packs").await, [text]);
    }
}

#[tokio::test]
async fn a_file_that_cannot_be_a_pack_says_why_and_changes_nothing() {
    let stage = Stage::new("en").await;
    let lea = stage.member("Léa").moderating();
    save(&lea, "Week", "chien").await.done();
    let pairs = |count| {
        numbered_words(count)
            .replace("\tClue ", ",")
            .replace(char::is_numeric, "ab")
    };
    for (name, bytes, cause) in [
        ("Week.XLSX", b"PK\x03\x04".to_vec(), "CSV UTF-8"),
        ("renamed.csv", b"PK\x03\x04\x00\x00".to_vec(), "CSV UTF-8"),
        ("latin.csv", b"\xE9l\xE8ve;pupil".to_vec(), "as UTF-8"),
        ("large.txt", vec![b'x'; 250_001], "250 kB"),
        ("tall.txt", "x\n".repeat(3001).into(), "3,000 lines"),
        ("many.txt", numbered_words(1001).into(), "1,000 entries"),
        ("many.csv", pairs(1001).into(), "1,000 entries"),
    ] {
        upload(&lea, name, bytes).await.refused().says(cause);
    }
    for useless in ["", "1\n2\n3"] {
        upload(&lea, "useless.txt", useless)
            .await
            .says("I changed nothing");
    }
    assert_eq!(stage.texts("SELECT text FROM packs").await, ["chien"]);
}

#[tokio::test]
async fn a_pack_too_long_for_the_form_is_downloaded_uploaded_again_and_deleted() {
    let stage = Stage::new("en").await;
    let lea = stage.member("Léa").moderating();
    let list = numbered_words(1000);
    upload(&lea, "week.tsv", &list).await.says("1,000 words");
    let download = open(&lea, "week").await.says("too long for the form");
    upload(&lea, "pack.txt", download.file("pack.txt"))
        .await
        .says("1,000 words")
        .omits("previous version");
    let replaced = upload(&lea, "week.tsv", numbered_words(990)).await;
    let replaced = replaced.says("10 lines of the previous version");
    assert_eq!(
        replaced.file("previous-version.txt"),
        download.file("pack.txt")
    );

    let question = lea.press(&download, "delete-pack").await;
    lea.press(&question, "confirm").await.done();
    assert!(stage.rows("SELECT 1 FROM packs").await.is_empty());
}

#[tokio::test]
async fn two_words_with_the_same_letters_both_come_before_either_comes_back() {
    let stage = Stage::new("en").await;
    let lea = stage.member("Léa").moderating();
    save(&lea, "Week", "côte | coast\ncôté | side").await.done();
    let drawn = draws(&stage, &lea, "/anagram start theme:week", 8).await;
    assert!(drawn.array_windows().all(|[a, b]| a != b), "{drawn:?}");
}

#[tokio::test]
async fn only_moderators_play_on_a_pack_that_a_match_or_a_night_is_using() {
    let stage = Stage::new("en").await;
    let [lea, tom] = stage.members(["Léa", "Tom"]);
    let (lea, tom) = (lea.managing(), tom.in_channel(2));
    save(&lea, "Été", "chien\nA bike | 250").await.done();
    save(&lea, "Other", "lapin").await.done();
    tom.run("/anagram start theme:ete").await.done();
    let ended = tom.run("/anagram stop").await;
    let assert_locked = async || {
        for command in ["anagram start", "prix start", "match"] {
            let refused = tom.run(&format!("/{command} theme:ETE")).await.refused();
            refused.says("only moderators");
        }
        tom.press(&ended, "again").await.refused();
    };

    lea.run("/match theme:été").await.done();
    assert_locked().await;
    lea.run("/prix start theme:été").await.done();
    tom.in_channel(3)
        .run("/anagram start theme:other")
        .await
        .done();
    stage.wait(2 * 3600);
    stage.context.tidy().await;

    lea.run("/manage night day:friday at:20 theme:ete")
        .await
        .done();
    assert_locked().await;
    lea.run("/manage night day:friday at:off").await.done();
    tom.press(&ended, "again").await.done();
}

#[tokio::test]
async fn a_stored_pack_is_offered_for_what_it_now_plays() {
    let stage = Stage::new("en").await;
    let lea = stage.member("Léa").moderating();
    save(&lea, "Menu", "pie,32\ntea,20").await.done();
    stage
        .execute("UPDATE packs SET has_lots = 0, needs_reading = 1")
        .await;
    lea.run("/prix start theme:none").await.omits("Menu");
    stage.context.tidy().await;
    lea.run("/prix start theme:none").await.says("Menu");
}

#[tokio::test]
async fn a_live_match_goes_on_if_an_upgrade_leaves_its_pack_nothing_to_draw() {
    let stage = Stage::new("en").await;
    let lea = stage.member("Léa").moderating();
    save(&lea, "Week", "A bike | 250").await.done();
    let mut evening = stage.lobby(&lea, "theme:week").await;
    stage
        .execute("UPDATE matches SET pack_text = 'douze | 12'")
        .await;
    evening.press(&lea, "start").await.done();
    assert_eq!(evening.round("kind").await, "prix");
}
