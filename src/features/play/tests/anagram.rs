use std::collections::HashSet;

use crate::{
    chat::{Input, Visibility},
    game::{Lexicon, tests::helpers::word},
    tests::{answer::Answer, conversation::conversation, stage::Stage},
    words::EMBEDDED,
};

conversation!(a_word_is_set_and_found, |stage| {
    let [lea, tom] = stage.members(["Léa", "Tom"]);
    tom.run("/anagram guess potence").await.refused();
    let board = lea
        .set("/anagram set", &["Potence", "On y pend"])
        .await
        .omits("potence");
    let board = tom.guess_on(&board, "t e c n p o e").await.omits("potence");
    tom.run("/anagram guess PÉTONCE").await.omits("potence");
    tom.run("/anagram status").await.omits("potence");
    lea.run("/anagram set").await.refused();
    let end = tom.guess_on(&board, "potence").await.done();
    tom.run("/anagram guess potence").await.refused();
    tom.submit(&tom.press(&end, "again").await, &["zorglub"])
        .await
        .done();
});

conversation!(bad_words_and_guesses_cost_nothing, |stage| {
    let [lea, tom] = stage.members(["Léa", "Tom"]);
    let form = lea.run("/anagram set max:2").await;
    for fields in [
        ["mon ami", ""],
        ["abc1", ""],
        ["où", ""],
        ["aaa", ""],
        ["élève", "Un ELEVE"],
        ["élève", &"x".repeat(101)],
    ] {
        lea.submit(&form, &fields).await.refused();
    }
    let board = lea.submit(&form, &["Élève"]).await;
    lea.press(&board, "guess").await.refused();
    tom.run("/anagram guess eevel").await.done();
    for guess in ["elevz", "ellve", "eve", "e*eve", "Éével"] {
        tom.run(&format!("/anagram guess {guess}")).await.refused();
    }
    tom.run("/anagram guess levée").await.says("Élève");
});

conversation!(
    a_word_from_a_dm_is_played_once_without_being_shown,
    |stage| {
        let lea = stage.member("Léa");
        lea.in_dm()
            .set("/anagram set", &["cœur", "Il bat"])
            .await
            .omits("cœur");
        let offer = lea.run("/anagram set max:3").await.omits("cœur");
        lea.press(&offer, "set").await.form();
        lea.press(&offer, "use-draft")
            .await
            .done()
            .omits("cœur")
            .says("Il bat");
        lea.run("/anagram stop").await.says("cœur");
        lea.press(&offer, "use-draft").await.refused();
    }
);

conversation!(a_stuck_channel_gets_help, |stage| {
    let [lea, tom, zoe] = stage.members(["Léa", "Tom", "Zoé"]);
    let board = lea.set("/anagram set max:4", &["niche"]).await;
    let shuffled = tom.press(&board, "shuffle").await;
    tom.press(&shuffled, "shuffle").await.done();
    tom.press(&board, "hint").await.done();
    zoe.run("/anagram hint").await.done();
    tom.run("/anagram hint").await.refused();
    zoe.run("/anagram guess chien").await.refused();
    stage.wait(10);
    zoe.guess_on(&board, "chien").await.done();
    stage.member("Max").run("/anagram hint").await.refused();
    tom.run("/anagram guess niche").await.done();
});

conversation!(a_moderators_stop_shows_the_secret_to_them_alone, |stage| {
    let [lea, tom, max] = stage.members(["Léa", "Tom", "Max"]);
    let board = lea.set("/anagram set", &["potence", "rude clue"]).await;
    tom.run("/anagram guess tecnpoe").await;
    max.press(&board, "stop").await.refused();
    let max = max.moderating();
    let question = max.press(&board, "stop").await.omits("potence");
    let stop = max
        .choose(&question, "hide")
        .await
        .says("potence")
        .omits("rude");
    assert!(!stop.public().contains("potence"));
    tom.run("/anagram status").await.omits("potence");
    tom.run("/anagram guess potence")
        .await
        .refused()
        .omits("potence");
    tom.run("/anagram review").await.refused();
});

#[tokio::test]
async fn the_verdicts_are_those_of_the_classroom() {
    let stage = Stage::new("fr").await;
    let [tom, lea] = stage.members(["Tom", "Léa"]);
    tom.set("/anagram set", &["potence"])
        .await
        .says("1ère partie");
    lea.run("/anagram guess tecnpoe")
        .await
        .says("1 lettre bien placée\n");
    lea.run("/anagram guess petonce")
        .await
        .says("Coup 2 · Léa : PETONCE, 5 lettres bien placées");
    lea.run("/anagram guess potenze")
        .await
        .says("Lettre z non présente dans l'anagramme");
    lea.run("/anagram guess potence")
        .await
        .says("Super, gagné en 3 coups");
    tom.set("/anagram set max:1", &["Élève"])
        .await
        .says("2ème partie");
    lea.run("/anagram guess levee")
        .await
        .says("Perdu, le mot à trouver était Élève");
}

#[tokio::test]
async fn a_kept_word_expires_after_a_day() {
    let stage = Stage::new("en").await;
    let lea = stage.member("Léa");
    lea.in_dm().set("/anagram set", &["zorglub"]).await.done();
    stage.wait(24 * 3600 - 1);
    lea.run("/anagram set")
        .await
        .says("[Use my word] [Type another]");
    stage.member("Tom").run("/anagram set").await.form();
    stage.wait(1);
    lea.run("/anagram set").await.form();
    stage.context.tidy().await;
    assert!(!stage.dump().await.contains("zorglub"));
}

#[tokio::test]
async fn drawn_words_follow_their_options_and_do_not_repeat() {
    let stage = Stage::new("fr").await;
    let lea = stage.member("Léa");
    let mut board = lea.run("/anagram start length:3 language:en").await;
    let mut seen = HashSet::new();
    for _ in 0..45 {
        let secret = stage.secret().await;
        assert!(secret.len() == 3 && seen.insert(secret));
        board = lea
            .press(
                &lea.press(&board.says("Un mot en anglais"), "stop").await,
                "again",
            )
            .await;
    }
    lea.in_channel(2)
        .run("/anagram start")
        .await
        .says("Un mot en français");
    assert!((5..=8).contains(&stage.shuffled().await.len()));
}

#[tokio::test]
async fn shuffle_skips_dictionary_words_but_not_the_secret() {
    let stage = Stage::new("en").await;
    let [lea, tom] = stage.members(["Léa", "Tom"]);
    let board = lea.set("/anagram set", &["tca"]).await.says("isn't in my");
    let mut orders = HashSet::new();
    for _ in 0..40 {
        let text = tom
            .press(&board, "shuffle")
            .await
            .messages()
            .next()
            .unwrap()
            .text
            .clone();
        orders.insert(word(text.rsplit(':').next().unwrap()));
    }
    assert!(
        orders
            .iter()
            .all(|order| !EMBEDDED.is_in(Lexicon::English, order))
            && orders.contains(&word("tca"))
    );
    tom.run("/anagram status").await.says("7 tries left");
}

/// The letters that a private board shows after Shuffle.
fn shuffled_letters(answer: &Answer) -> String {
    let text = &answer.messages().last().unwrap().text;
    text.strip_prefix("Shuffled: ").unwrap().to_owned()
}

#[tokio::test]
async fn after_shuffle_the_form_and_ones_own_board_keep_the_new_order() {
    let stage = Stage::new("en").await;
    for (channel, start) in (1..).zip([
        "/anagram start length:9",
        "/anagram start length:9 mode:race",
        "/daily",
    ]) {
        let lea = stage.member("Léa").in_channel(channel);
        let mut board = lea.run(start).await;
        if start.ends_with("race") {
            board = lea.run("/anagram status").await;
        }
        let own = lea.press(&board, "shuffle").await;
        let letters = shuffled_letters(&own);
        let form = lea.press(&own, "guess").await;
        assert_eq!(form.form().fields[0].label, format!("Letters: {letters}"));

        board = lea.submit(&form, &[&letters]).await.says(&letters);
        if start != "/daily" {
            board = lea.press(&board, "hint").await.says(&letters);
        }
        lea.press(&board, "guess").await.says(&letters);
    }
}

#[tokio::test]
async fn one_members_shuffle_does_not_reorder_a_board_that_others_play_on() {
    let stage = Stage::new("en").await;
    let [lea, tom] = stage.members(["Léa", "Tom"]);
    let board = lea.run("/anagram start").await;
    stage.draw_peril().await;
    tom.run("/anagram guess lrpei").await.done();
    let own = lea.press(&board, "shuffle").await;
    lea.guess_on(&own, "peilr").await.says("**L R P E I**");
}

#[tokio::test]
async fn a_button_with_other_letters_opens_the_usual_form() {
    let stage = Stage::new("en").await;
    let lea = stage.member("Léa");
    lea.run("/anagram start").await.done();
    stage.draw_peril().await;
    let game = stage.texts("SELECT id FROM games").await.remove(0);
    let (id, on) = (format!("guess:{game}:abcde"), Visibility::Private);
    lea.send(Input::Button { id, on })
        .await
        .says("Letters: L R P E I");
}
