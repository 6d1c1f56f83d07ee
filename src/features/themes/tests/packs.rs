//! A server's own packs.

use super::themes::draws;
use crate::{
    chat::{Input, Value, Visibility},
    tests::{actor::Actor, answer::Answer, conversation::conversation, stage::Stage},
    text::{Language, tr},
};

pub async fn open(member: &Actor<'_>, name: &str) -> Answer {
    let options = vec![("name".to_owned(), Value::Text(name.to_owned()))];
    let path = "manage pack".to_owned();
    member.send(Input::Command { path, options }).await
}

pub async fn save(moderator: &Actor<'_>, name: &str, text: &str) -> Answer {
    moderator
        .submit(&open(moderator, name).await, &[text])
        .await
}

conversation!(a_pack_is_written_corrected_played_and_deleted, |stage| {
    let [lea, tom] = stage.members(["Léa", "Tom"]);
    let lea = lea.moderating();
    open(
        &lea,
        &tr!(Language::of(stage.locale), "theme-name-animals").to_uppercase(),
    )
    .await
    .refused();
    save(&lea, "Cuisine", " ").await.refused();
    let pasted =
        "Mot\tIndice\n\n- pot-au-feu\tPlat d'hiver\nPot au feu\nsel - du blanc\nBaguette;1,20 €";
    let saved = save(&lea, "Cuisine", pasted).await;
    tom.run("/prix start theme:cuisine").await.refused();
    let form = lea.press(&saved, "pack").await;
    assert_eq!(form.form().fields[0].value, pasted);
    let corrected = "pot-au-feu | Plat d'hiver\nBaguette | 1,20 €\nUn four | $1,299.99";
    lea.submit(&form, &[corrected]).await.done();

    tom.run("/anagram start theme:cuisine length:5")
        .await
        .refused();
    let board = tom.run("/anagram start theme:cuisine").await;
    tom.press(&board, "hint").await.done();
    tom.guess_on(&board, "tôp-au-feu").await.done();
    let question = save(&lea, "cuisine", "").await;
    tom.run("/prix start theme:cuisine").await.done();
    lea.press(&question, "confirm").await.done();
    lea.press(&question, "confirm").await.refused();
    let end = tom.guess_on(&board, "potaufeu").await.done();
    tom.run("/prix guess 1300").await.done();
    tom.press(&end, "again").await.refused();
});

#[tokio::test]
async fn a_pack_is_for_its_own_server_and_its_moderators() {
    let stage = Stage::new("en").await;
    let [lea, tom] = stage.members(["Léa", "Tom"]);
    let moderator = lea.moderating();
    let saved = save(&moderator, "Ours", "zorglub").await;
    let form = moderator.press(&saved, "pack").await;
    let question = moderator.submit(&form, &[""]).await;

    open(&tom, "Ours").await.refused().omits("zorglub");
    lea.press(&saved, "pack").await.refused();
    lea.submit(&form, &["other"]).await.refused();
    lea.press(&question, "confirm").await.refused();
    tom.moderating().press(&question, "confirm").await.refused();
    for elsewhere in [tom.in_server(2), tom.in_dm()] {
        elsewhere
            .run("/anagram start theme:Ours")
            .await
            .refused()
            .omits("Ours");
    }
    let abroad = moderator.in_server(2);
    open(&abroad, "Ours").await.omits("zorglub");
    save(&abroad, "Theirs", "chien").await.done();
    let own_question = save(&abroad, "Theirs", "").await;
    let id = own_question.messages().next().unwrap().buttons[0]
        .action
        .to_string();
    let forged = Input::Button {
        id: id.replace("pack:2", "pack:1"),
        on: Visibility::Private,
    };
    abroad.send(forged).await.refused();
    tom.run("/anagram start theme:none")
        .await
        .says("| Ours · Animals");
}

#[tokio::test]
async fn a_server_has_a_hundred_packs_at_most() {
    let stage = Stage::new("en").await;
    let lea = stage.member("Léa").moderating();
    let opened_early = open(&lea, "late").await;
    for number in 100..200 {
        let longest_name = format!("{}{number}", "*".repeat(37));
        save(&lea, &longest_name, "chien").await.done();
    }
    open(&lea, "late").await.refused().says("100 packs");
    lea.submit(&opened_early, &["chien"]).await.refused();
    save(&lea, &format!("{}100", "*".repeat(37)), "lapin")
        .await
        .done();
    lea.run("/anagram start theme:late")
        .await
        .refused()
        .says("199")
        .says("more · Animals");
    for name in ["", "\u{200D}", &"x".repeat(41)] {
        open(&lea, name).await.refused().says("1 to 40");
    }
}

#[tokio::test]
async fn packs_are_practice_and_outlive_the_setting_for_secrets() {
    let stage = Stage::new("en").await;
    let [lea, tom] = stage.members(["Léa", "Tom"]);
    let lea = lea.moderating();
    lea.run("/manage settings secrets:off").await.done();
    save(&lea, "Ours", "zorglub | A villain").await.done();
    let board = tom.run("/anagram start theme:ours opponent:Léa").await;
    let board = board
        .says("Clue: A villain")
        .says("Practice")
        .omits("English");
    lea.guess_on(&board, "zorglub")
        .await
        .says("[Review]")
        .omits("Definition");
    tom.run("/leaderboard").await.says("Nobody is ranked");

    lea.run("/manage settings secrets:dictionary").await.done();
    tom.set("/anagram set", &["zorglub"]).await.refused();
}

#[tokio::test]
async fn a_small_pack_goes_round_and_an_edit_changes_no_live_game() {
    let stage = Stage::new("en").await;
    let lea = stage.member("Léa").moderating();
    let start = "/anagram start theme:ours";
    save(&lea, "Ours", "cat, horse, ratatouille")
        .await
        .says("1 line with commas as a list");
    let drawn = draws(&stage, &lea, start, 6).await;
    assert!(drawn[..3] == drawn[3..] && drawn[0] != drawn[1] && drawn[1] != drawn[2]);

    lea.run(start).await.done();
    save(&lea, "Ours", "zebra").await.done();
    let end = lea.run(&format!("/anagram guess {}", drawn[0])).await;
    lea.press(&end.says("found the word"), "again").await.done();
    assert_eq!(stage.secret().await, "zebra");
}

#[tokio::test]
async fn a_long_phrase_fits_its_form_and_has_no_review() {
    let stage = Stage::new("fr").await;
    let [lea, tom] = stage.members(["Léa", "Tom"]);
    for phrase in ["crème brûlée", "a' b' c' d' e' f' g' h' i' j' k' l' m' n"] {
        save(&lea.moderating(), "Long", phrase).await.done();
        let board = lea.run("/anagram start theme:long mode:race").await;
        let heading = board.messages().next().unwrap().text.clone();
        let (_, letters) = heading.rsplit_once(": ").unwrap();
        lea.guess_on(&board, letters).await.done();
        lea.guess_on(&board, phrase)
            .await
            .says(phrase)
            .omits("Analyse");
        for member in [&lea, &tom] {
            member
                .run("/anagram review")
                .await
                .refused()
                .says("10 lettres au plus");
        }
    }
}

#[tokio::test]
async fn every_skipped_line_is_named_however_many_there_are() {
    let stage = Stage::new("en").await;
    let lea = stage.member("Léa").moderating();
    let saved = save(&lea, "Bad", &"*x\n".repeat(1333))
        .await
        .says("nothing in it that I can play");
    let file = String::from_utf8_lossy(saved.file("pack-report.txt"));
    assert_eq!(file.matches("Line ").count(), 1333);
    assert!(file.contains("Line 1,333, “*x”: a word needs 3 to 14 letters, not 1."));
    save(&lea, "Bad", &"x".repeat(4001))
        .await
        .refused()
        .says("4,000");
    lea.run("/anagram start theme:bad")
        .await
        .says("no words")
        .omits("| Bad");
}

#[tokio::test]
async fn a_packs_text_stays_text_and_goes_with_its_server() {
    let stage = Stage::new("en").await;
    let lea = stage.member("Léa").managing();
    let name = "=@everyone: **a**~1";
    let saved = save(&lea, name, "chien\t<@1> `x`\n =1+1;+25").await;
    let saved = saved.says("=@\u{200B}everyone: \\*\\*a\\*\\*\\~1");
    lea.press(&saved, "pack")
        .await
        .says(&format!("Pack: {name}\n"))
        .says("chien");
    let options = vec![("theme".to_owned(), Value::Text(name.to_owned()))];
    let path = "anagram start".to_owned();
    let board = lea.send(Input::Command { path, options }).await;
    board
        .says("Clue: \\<@\u{200B}1\\> \\`x\\`")
        .omits("@everyone");
    lea.run("/anagram stop").await.done();

    let export = lea.run("/manage export").await;
    let expected =
        format!("\u{FEFF}pack,line,text\r\n'{name},1,chien\t<@1> `x`\r\n'{name},2,' =1+1;'+25\r\n");
    assert_eq!(String::from_utf8_lossy(export.file("packs.csv")), expected);
    assert!(
        String::from_utf8_lossy(export.file("games.csv")).ends_with(&format!(",'{name},,\r\n"))
    );

    lea.press(&lea.run("/manage erase").await, "confirm")
        .await
        .done();
    let dump = stage.dump().await;
    assert!(!dump.contains("everyone") && !dump.contains("chien"));
}

#[tokio::test]
async fn a_drawn_clue_is_not_its_starters_data() {
    let stage = Stage::new("en").await;
    let [lea, tom] = stage.members(["Léa", "Tom"]);
    save(&tom.moderating(), "Ours", "zorglub | A villain")
        .await
        .done();
    lea.run("/anagram start theme:ours").await.done();
    lea.press(&lea.run("/privacy delete").await, "confirm")
        .await
        .done();
    tom.run("/anagram guess zorglub").await.done();
    tom.run("/anagram status").await.says("A villain");
}
