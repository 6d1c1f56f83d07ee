//! Opening a match, bringing secrets to it, starting it and stopping it.

use std::collections::HashSet;

use serde_json::{Value, json};

use crate::tests::{actor::Actor, conversation::conversation, stage::Stage};

conversation!(a_lobby_takes_secrets_and_waits_for_its_starter, |stage| {
    let [lea, tom, zoe] = stage.members(["Léa", "Tom", "Zoé"]);
    let mut evening = stage.lobby(&lea, "rounds:2 seconds:30").await;
    tom.run("/match").await.refused();
    evening.bring(&tom, "word", &["ab"]).await.refused();
    evening
        .bring(&tom, "lot", &["cher", "Un vélo"])
        .await
        .refused();
    evening.bring(&tom, "lot", &["349,90", " "]).await.refused();
    evening
        .bring(&tom, "lot", &["349,90", "Un vélo"])
        .await
        .done();
    evening
        .bring(&tom, "word", &["potence", "Au bout de la corde"])
        .await
        .done();
    evening
        .bring(&lea, "lot", &["$12.50", "Un livre"])
        .await
        .done();
    evening.bring(&zoe, "word", &["chien"]).await.done();
    evening.press(&zoe, "start").await.refused();
    evening.press(&zoe, "manage").await.refused();
    evening.wait(120).await;
    let lobby = evening.page();
    evening.press(&zoe, "start").await.done();
    lea.press(&lobby, "match:start").await.refused();
    zoe.press(&lobby, "match:bring-word").await.refused();
    evening.press(&zoe, "manage").await.refused();
    evening.stop(&zoe.moderating()).await;
    for secret in ["potence", "chien", "349,9", "349.9", "12,5", "12.5"] {
        assert!(!evening.public().contains(secret), "{secret}");
    }
});

#[tokio::test]
async fn a_lobby_lapses_after_ten_minutes_and_forgets_its_secrets() {
    let stage = Stage::new("en").await;
    let [lea, tom] = stage.members(["Léa", "Tom"]);
    let mut evening = stage.lobby(&lea, "").await;
    evening.wait(590).await;
    evening.bring(&tom, "word", &["potence"]).await.done();
    let lobby = evening.page();
    assert_eq!(evening.skip().await, 10);
    evening.page().says("never started").omits("[Start]");
    assert_eq!(evening.deadline, None);
    lea.press(&lobby, "match:start").await.refused();
    assert!(!stage.dump().await.contains("potence"));
    tom.run("/match").await.done();
}

#[tokio::test]
async fn brought_secrets_come_first_in_a_random_order_and_the_rest_alternate() {
    let stage = Stage::new("en").await;
    let [lea, tom, zoe, max] = stage.members(["Léa", "Tom", "Zoé", "Max"]);
    let mut firsts = HashSet::new();
    for _ in 0..6 {
        let mut evening = stage.lobby(&lea, "rounds:5").await;
        evening.bring(&tom, "word", &["potence"]).await.done();
        evening.bring(&zoe, "word", &["zorglub"]).await.done();
        evening.press(&lea, "start").await.done();
        firsts.insert(evening.round("spelling").await);
        let mut rounds = Vec::new();
        while evening.deadline.is_some() {
            rounds.push(evening.round("kind || iif(bringer, '*', '')").await);
            evening.find(&max).await;
            evening.next_page().await;
        }
        assert_eq!(rounds, ["anagram*", "anagram*", "prix", "anagram", "prix"]);
    }
    assert_eq!(firsts.len(), 2);
}

#[tokio::test]
async fn a_match_plays_only_what_its_game_and_theme_have() {
    let stage = Stage::new("en").await;
    let lea = stage.member("Léa");
    for (options, kind, other) in [
        ("game:anagram", "anagram", "lot"),
        ("game:prix", "prix", "word"),
        ("theme:animals", "anagram", "lot"),
        ("theme:tech", "prix", "word"),
    ] {
        let mut evening = stage.lobby(&lea, &format!("rounds:2 {options}")).await;
        evening.page().omits(&format!("Bring a {other}"));
        evening.press(&lea, "start").await.done();
        for _ in 0..2 {
            assert_eq!(evening.round("kind").await, kind, "{options}");
            evening.next_page().await;
        }
    }
    lea.run("/match game:prix theme:animals").await.refused();
    lea.run("/match theme:nothing").await.refused();
}

#[tokio::test]
async fn the_servers_secrets_setting_applies() {
    let stage = Stage::new("en").await;
    let [lea, tom] = stage.members(["Léa", "Tom"]);
    let mut evening = stage.lobby(&lea, "").await;
    let form = evening.press(&tom, "bring-word").await;

    lea.managing()
        .run("/manage settings secrets:dictionary")
        .await
        .done();
    tom.submit(&form, &["zorglub"]).await.refused();
    tom.submit(&form, &["garden", "A rude clue"])
        .await
        .refused();
    evening.press(&tom, "bring-lot").await.refused();
    tom.submit(&form, &["garden"]).await.done();

    lea.managing()
        .run("/manage settings secrets:off")
        .await
        .done();
    lea.submit(&form, &["garden"]).await.refused();
    lea.in_channel(2).run("/match").await.done().omits("Bring");
}

#[tokio::test]
async fn editing_a_pack_changes_no_live_match() {
    let stage = Stage::new("en").await;
    let lea = stage.member("Léa").managing();
    let text = "pot-au-feu | A winter stew\nA loaf | 1,20 €";
    lea.set("/manage pack name:Kitchen", &[text]).await.done();
    let mut evening = stage.evening(&lea, "theme:Kitchen rounds:3").await;
    lea.set("/manage pack name:Kitchen", &["zorglub"])
        .await
        .done();
    evening.page().says("A winter stew");
    evening.answer(&lea, "Pot au feu").await.says("8 points");
    evening.next_page().await.says("A loaf");
    evening.answer(&lea, "1.25").await.done();
    evening.next_page().await.says("A winter stew");
    evening.next_page().await.says("16 points");
}

#[tokio::test]
async fn a_stop_shows_a_drawn_answer_and_never_a_brought_one() {
    let stage = Stage::new("en").await;
    let [lea, tom, zoe] = stage.members(["Léa", "Tom", "Zoé"]);
    let mut evening = stage.evening(&lea, "game:anagram").await;
    evening.find(&zoe).await;
    evening.stop(&lea).await;
    let word = evening.round("spelling").await;
    evening.last_version(1).says(&word).says("gives no points");
    evening.page().says("was stopped").says("Nobody has scored");

    let mut evening = stage.lobby(&lea, "").await;
    evening.bring(&tom, "word", &["potence", "A gallows"]).await;
    evening.bring(&lea, "word", &["zorglub", "A villain"]).await;
    evening.press(&lea, "start").await.done();
    evening.find(&zoe).await;
    evening.stop(&lea).await;
    evening.last_version(1).omits("gallows").omits("villain");
    for secret in ["potence", "zorglub"] {
        assert!(!evening.public().contains(secret));
    }

    // Both matches had one round, and only the second one's bringer may export its answer.
    let brought = evening.round("spelling").await;
    let bringer = if brought == "potence" { &tom } else { &lea };
    assert_eq!(exported_answers(&zoe).await, [json!(word), Value::Null]);
    assert!(exported_answers(bringer).await.contains(&json!(brought)));
}

/// The answer of each round in a member's `/privacy export`.
async fn exported_answers(member: &Actor<'_>) -> Vec<Value> {
    let export = member.run("/privacy export").await;
    let data: Value = serde_json::from_slice(export.file("my-data.json")).unwrap();
    let matches = data["matches"].as_array().unwrap().iter();
    let rounds = matches.flat_map(|each| each["rounds"].as_array().unwrap());
    rounds.map(|round| round["answer"].clone()).collect()
}

#[tokio::test]
async fn play_again_keeps_the_settings_and_belongs_to_whoever_pressed() {
    let stage = Stage::new("en").await;
    let [lea, tom] = stage.members(["Léa", "Tom"]);
    let mut evening = stage
        .evening(&lea, "rounds:1 seconds:20 theme:animals language:fr")
        .await;
    let podium = evening.play_out(&[&tom]).await;
    let mut again = stage.follow(tom.press(&podium, "match:again").await.done());
    let lobby = again
        .page()
        .says("Tom has opened")
        .says("**1 round** of 20 s");
    lobby.says("Animals").says("French words");
    lea.press(&podium, "match:again").await.refused();
    again.press(&lea, "start").await.refused();
}

#[tokio::test]
async fn a_match_is_reached_only_from_its_own_channel_and_leaves_its_single_games_alone() {
    let stage = Stage::new("en").await;
    let [lea, tom] = stage.members(["Léa", "Tom"]);
    let mut evening = stage.evening(&lea, "").await;
    for stranger in [lea.in_channel(2), lea.in_server(2), lea.in_dm()] {
        evening.press(&stranger, "guess").await.refused();
        evening
            .press(&stranger.moderating(), "manage")
            .await
            .refused();
    }
    let word = evening.round("spelling").await;
    let elsewhere = tom.in_channel(2);
    elsewhere
        .run(&format!("/anagram guess {word}"))
        .await
        .refused();
    tom.win_price("", 2).await;
    evening.find(&tom).await.says("8 points");
}

#[tokio::test]
async fn a_brought_word_follows_the_rules_of_a_pack() {
    let stage = Stage::new("en").await;
    let [lea, tom] = stage.members(["Léa", "Tom"]);
    for (word, clue, guess) in [
        ("ice cream", "", "icecream"),
        ("thanksgiving", "", "Thanksgiving"),
        ("eau", "Dans le ruisseau", "eau"),
    ] {
        let mut evening = stage.lobby(&lea, "rounds:1").await;
        evening.bring(&tom, "word", &[word, clue]).await.done();
        evening.press(&lea, "start").await.done();
        evening.page().omits("dictionary");
        evening.answer(&lea, guess).await.says("found it first");
        evening.skip().await;
        evening.page().says(&format!("The word was {word}"));
        evening.skip().await;
    }

    let mut evening = stage.lobby(&lea, "").await;
    let too_long = evening.bring(&tom, "word", &["thanksgiving day"]).await;
    too_long.refused().says("3 to 14 letters");
    let told = ["ice cream", "Ice creams"];
    evening.bring(&tom, "word", &told).await.refused();
    let policy = "/manage settings secrets:dictionary";
    lea.managing().run(policy).await.done();
    evening.bring(&tom, "word", &["gar den"]).await.refused();
}

#[tokio::test]
async fn members_who_bring_the_same_word_share_one_round_and_are_not_told_before() {
    let stage = Stage::new("en").await;
    let [lea, tom, zoe] = stage.members(["Léa", "Tom", "Zoé"]);
    let mut evening = stage.lobby(&lea, "rounds:2 game:anagram").await;
    let first = evening.bring(&tom, "word", &["Crème glacée"]).await.done();
    let second = evening.bring(&zoe, "word", &["cremeglacee"]).await.done();
    assert_eq!(first.text(), second.text());
    evening.wait(3).await;
    evening.page().says("(2/2): Tom and Zoé");

    evening.press(&lea, "start").await.done();
    evening.page().says("Tom").says("Zoé");
    for bringer in [&tom, &zoe] {
        let refusal = evening.answer(bringer, "cremeglacee").await.refused();
        refusal.says("You brought this one");
        let own = exported_answers(bringer).await;
        assert!(own[0].is_string(), "{own:?}");
    }
    evening.find(&lea).await;
    evening.skip().await;
    evening.page().says("Léa **8** · Tom **5** · Zoé **5**");
    evening.next_page().await.omits("Brought by");
}

#[tokio::test]
async fn more_members_may_bring_than_there_are_rounds_and_a_lot_leaves_some_out() {
    let stage = Stage::new("en").await;
    let members = stage.members(["Léa", "Tom", "Zoé"]);
    let words = ["potence", "zorglub", "marsupilami"];
    let mut played = HashSet::new();
    for _ in 0..12 {
        let mut evening = stage.lobby(&members[0], "rounds:1").await;
        for (member, word) in members.iter().zip(words) {
            evening.bring(member, "word", &[word]).await.done();
        }
        evening.wait(3).await;
        evening.page().says("3, and I pick 1 at random");
        evening.press(&members[0], "start").await.done();
        played.insert(evening.round("spelling").await);
        evening.next_page().await.says("Final score");
    }
    assert_eq!(played.len(), 3);
    assert_eq!(stage.rows("SELECT 1 FROM match_rounds").await.len(), 12);
}
