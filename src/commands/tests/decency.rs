//! What the bot must not say: another puzzle's answer, or a slur.

use super::stage::Stage;

#[tokio::test]
async fn setting_the_letters_of_the_daily_puzzle_does_not_solve_it() {
    let stage = Stage::new("fr").await;
    let [lea, tom] = stage.members(["Léa", "Tom"]);
    lea.run("/daily").await.done();
    let answer = stage.secret_letters().await;
    let letters = stage.shuffled().await;

    lea.set("/anagram set", &[&letters]).await.done();
    let miss = stage.shuffled().await;
    assert_ne!(miss, answer);
    tom.run(&format!("/anagram guess {miss}")).await.done();
    let stop = lea.run("/anagram stop").await.done();
    stop.omits("mêmes lettres").omits(&answer);
    let review = lea.run("/anagram review").await.done();
    review.omits(&answer).omits("forme").omits("1 mot");
}

#[tokio::test]
async fn other_words_are_named_when_the_secret_is_one() {
    let stage = Stage::new("fr").await;
    let [lea, tom] = stage.members(["Léa", "Tom"]);
    lea.set("/anagram set", &["crâne"]).await;
    tom.run("/anagram guess crane").await.says("ancre, écran");
    tom.run("/anagram review").await.says("forment un mot");
}

#[tokio::test]
async fn a_review_lists_no_slur() {
    let stage = Stage::new("en").await;
    let [lea, tom] = stage.members(["Léa", "Tom"]);
    lea.set("/anagram set", &["ginger"]).await;
    // The word and the slur would both score 0.
    tom.run("/anagram guess egrign").await.done();
    tom.run("/anagram guess ginger").await.done();
    let review = tom.run("/anagram review").await;
    review
        .says("just 1 is a word")
        .says("1 word (GINGER)")
        .omits("nigg");
}

#[tokio::test]
async fn a_review_counts_uncommon_words_and_does_not_spell_them_out() {
    let stage = Stage::new("en").await;
    let [lea, tom] = stage.members(["Léa", "Tom"]);
    lea.set("/anagram set", &["spine"]).await;
    tom.run("/anagram guess nspie").await.done();
    tom.run("/anagram guess spine").await.done();
    let review = tom.run("/anagram review").await;
    review.says("3 words (").says("SPINE, …)").omits("penis");
}

#[tokio::test]
async fn a_slur_is_masked_wherever_the_bot_would_repeat_it() {
    let stage = Stage::new("fr").await;
    let [lea, tom] = stage.members(["Léa", "Tom"]);
    let board = lea.set("/anagram set", &["grâces"]).await;
    let verdict = tom.run("/anagram guess garces").await;
    verdict.says("G•••••").omits("garce").omits("C'est un mot");
    tom.run("/anagram status")
        .await
        .says("G•••••")
        .omits("garce");
    tom.press(&board, "guess")
        .await
        .says("G•••••")
        .omits("garce");
    tom.run("/anagram guess graces").await.omits("garce");
    tom.run("/anagram review")
        .await
        .says("G•••••")
        .omits("garce");

    lea.set("/anagram set", &["garce"]).await;
    tom.run("/anagram guess garce")
        .await
        .says("gagné")
        .omits("garce");
    tom.run("/anagram review").await.done().omits("garce");
}

#[tokio::test]
async fn the_dictionary_setting_refuses_the_slurs_of_the_games_language() {
    for (locale, word, is_allowed) in [
        ("en", "retard", false),
        ("fr", "retard", true),
        ("en", "garces", false),
        ("fr", "nigger", false),
        ("en", "computer", true),
        ("fr", "dispute", true),
    ] {
        let stage = Stage::new(locale).await;
        let lea = stage.member("Léa").moderating();
        lea.run("/manage settings secrets:dictionary").await.done();
        let answer = lea.set("/anagram set", &[word]).await;
        if is_allowed {
            answer.done();
        } else {
            answer.refused().says("insult");
        }
    }
}

#[tokio::test]
async fn a_guess_is_a_word_only_in_the_games_own_dictionary() {
    for (locale, is_a_word) in [("fr", false), ("en", true)] {
        let stage = Stage::new(locale).await;
        let [lea, tom] = stage.members(["Léa", "Tom"]);
        lea.set("/anagram set", &["chat"]).await;
        let text = tom.run("/anagram guess tach").await.done().text();
        let says_so = text.contains("est un mot") || text.contains("a word");
        assert_eq!(says_so, is_a_word, "{text}");
    }
}
