//! The link from a revealed word to its definition.

use crate::tests::stage::Stage;

#[tokio::test]
async fn a_revealed_word_links_to_its_page_in_its_own_language_and_spelling() {
    let stage = Stage::new("en").await;
    let lea = stage.member("Léa");
    for (typed, page) in [
        ("Chien", "fr.wiktionary.org/wiki/chien"),
        ("BIRTHDAY", "en.wiktionary.org/wiki/birthday"),
        ("fenetre", "fr.wiktionary.org/wiki/fen%C3%AAtre"),
        ("Élevées", "fr.wiktionary.org/wiki/%C3%A9lev%C3%A9es"),
        ("warsaw", "en.wiktionary.org/wiki/Warsaw"),
        ("Nice", "en.wiktionary.org/wiki/nice"),
    ] {
        lea.set("/anagram set", &[typed]).await.omits("wiktionary");
        lea.run("/anagram status").await.omits("wiktionary");
        let link = format!("[Definition](https://{page})");
        lea.run("/anagram stop").await.says(&link);
    }
}

#[tokio::test]
async fn there_is_no_link_for_a_made_up_word_a_slur_or_a_hidden_word() {
    let stage = Stage::new("fr").await;
    let [lea, max] = stage.members(["Léa", "Max"]);
    for typed in ["zorglub", "garce"] {
        lea.set("/anagram set", &[typed]).await.done();
        lea.run("/anagram stop").await.done().omits("wiktionary");
    }
    lea.set("/anagram set", &["potence"]).await.done();
    max.withhold("anagram").await.omits("wiktionary");
    max.run("/anagram status").await.omits("wiktionary");
}
