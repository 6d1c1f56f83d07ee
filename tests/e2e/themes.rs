//! Themes, lots and packs, as Discord carries them.

use standin::{Discord, json, permission};

use crate::{
    member::{Plays, Reads, leaks, nth},
    stage::Stage,
};

#[tokio::test]
async fn a_suggested_theme_is_played_to_its_definition() {
    let (stage, _bot) = Stage::running().await;
    let alice = stage.alice().locale("fr");
    let typing = json!({"length": 6, "theme": "pay"});
    let suggested = alice.autocomplete("anagram start", typing, "theme").await;
    assert_eq!(
        suggested.choices(),
        [json!({"name": "Pays", "value": "countries"})]
    );

    let board = alice
        .runs("anagram start", json!({"theme": "countries"}))
        .await;
    board.assert_public(&["Thème : Pays"]);
    let word: String = stage.column("SELECT spelling FROM games").await.remove(0);
    assert!(!leaks(&board, &word.to_lowercase()));
    let end = alice.fills(&board, "Proposer", &[&word]).await;
    let link = &end.raw()["components"][0]["components"][2];
    assert_eq!(
        (&link["label"], &link["style"]),
        (&json!("Définition"), &json!(5))
    );
    assert!(
        link["url"]
            .as_str()
            .unwrap()
            .starts_with("https://fr.wiktionary.org/wiki/")
    );
}

#[tokio::test]
async fn a_refusal_while_typing_is_an_empty_list() {
    let (stage, _bot) = Stage::running().await;
    let typing = json!({"name": ""});
    let suggested = stage
        .alice()
        .autocomplete("manage pack", typing, "name")
        .await;
    assert!(suggested.choices().is_empty());
}

#[tokio::test]
async fn a_pack_of_four_thousand_characters_outlives_a_crash_with_its_live_game() {
    let (stage, mut bot) = Stage::running().await;
    let alice = stage.alice().granted(permission::MANAGE_GUILD);
    let text = format!("A bike\t$1,299.99{}", "\nx".repeat(1992));
    let form = alice
        .command("manage pack", json!({"name": "Flea: market"}))
        .await
        .form();
    assert_eq!(form.raw["components"][0]["components"][0]["style"], 2);
    let saved = nth(&alice.submit(&form, &[&text]).await, 0).await;
    saved.assert_private(&[": 1 price.", "Not played: 1,992", "pack-report.txt"]);
    let board = stage
        .bob()
        .runs("prix start", json!({"theme": "flea: market"}))
        .await;
    board.assert_public(&["A bike · in dollars"]);
    assert!(!leaks(&board, ",299") && !leaks(&board, "299.99"));

    stage.restart(&mut bot).await;
    let form = alice.press(&saved, "Edit").await.form();
    assert_eq!(form.raw["components"][0]["components"][0]["value"], text);
    let edited = nth(&alice.submit(&form, &["A bike | 80"]).await, 0).await;
    edited.assert_private(&["A bike = 80"]);
    assert!(edited.files().is_empty());
    let end = stage.bob().fills(&board, "Guess", &["1300"]).await;
    end.assert_public(&["The exact price: $1,299.99"]);
    assert!(!bot.log().contains("bike") && !bot.log().contains("Flea"));
}

#[tokio::test]
async fn a_file_is_downloaded_from_the_stand_in_and_from_nowhere_else() {
    let (stage, bot) = Stage::running().await;
    let carol = stage.moderator();
    let upload = |file| carol.runs("manage pack", json!({"name": "Week", "file": file}));
    let list = "\u{FEFF}Mot;Piste\r\nl'élève;Il apprend\r\n".as_bytes();
    let file = stage.discord.upload("week.csv", list);
    let at = |url: String| {
        let mut moved = file.clone();
        moved["url"] = url.into();
        moved
    };
    let url = file["url"].as_str().unwrap();
    let elsewhere = Discord::start().await;
    for unreachable in [
        elsewhere.upload("week.csv", list),
        at(url.replace("/attachments/", "/attachments/moved-")),
        at(url.replace("/attachments/", "/attachments/9")),
    ] {
        upload(unreachable)
            .await
            .assert_private(&["couldn't get that file"]);
    }
    let large = stage.discord.upload("week.csv", &vec![b'a'; 5_000_000]);
    upload(large).await.assert_private(&["too big"]);
    assert!(
        stage
            .column::<String>("SELECT text FROM packs")
            .await
            .is_empty()
    );

    upload(file.clone())
        .await
        .assert_private(&["1 word", "l'élève (Il apprend)"]);
    assert!(!bot.log().contains("signature") && !bot.log().contains("élève"));
}
