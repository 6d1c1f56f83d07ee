//! What the bot must not say: another puzzle's answer, or a slur.

use super::stage::Stage;
use crate::{
    game::words::masking::Censor,
    languages::{
        Audience,
        Lexicon::{self, English, French, German, Spanish},
    },
    text::{Language, tr},
    words::EMBEDDED,
};

/// A text as it is shown to players who read these languages.
fn mask(language: Lexicon, players: &str, text: &str) -> String {
    Censor::new(&EMBEDDED, language, Audience::read(players)).mask(text)
}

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
    review.says("just 1 is a word").omits("nigg");

    // These letters make two decent words and a slur, and all three would score 0.
    lea.set("/anagram set", &["shower"]).await;
    tom.run("/anagram guess esworh").await.done();
    tom.run("/anagram guess shower").await.done();
    let review = tom.run("/anagram review").await;
    review.says("2 words (SHOWER, …)").omits("whor");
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
        ("fr", "ramera", true),
        ("es-ES", "ramera", false),
        ("fr", "hure", true),
        ("de", "Hure", false),
        // Portuguese has this as an ordinary word.
        ("it", "figa", false),
        ("en", "mindfuck", false),
        ("de", "Negerkind", false),
        ("en", "perro", true),
    ] {
        let stage = Stage::new(locale).await;
        let lea = stage.member("Léa").moderating();
        lea.run("/manage settings secrets:dictionary").await.done();
        let answer = lea.set("/anagram set", &[word]).await;
        if is_allowed {
            answer.done();
        } else {
            answer
                .refused()
                .says(&tr!(Language::of(locale), "secrets-slur").replace('\u{A0}', " "));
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

#[tokio::test]
async fn a_slur_is_masked_in_a_clue_an_item_a_compound_and_a_padded_guess() {
    let stage = Stage::new("fr").await;
    let [lea, tom] = stage.members(["Léa", "Tom"]);
    let board = lea
        .set("/anagram set", &["salepute", "Quelle SALOPE, celle-là"])
        .await;
    let board = board.says("Quelle S•••••, celle-là");
    tom.press(&board, "guess")
        .await
        .says("S•••••")
        .omits("salope");
    tom.run("/anagram guess lputesae").await.says("LP•••SAE");
    tom.run("/anagram guess salepute")
        .await
        .says("gagné")
        .omits("pute");
    tom.run("/anagram review").await.done().omits("pute");

    let board = lea.set("/prix set", &["12", "Un vélo de pédé"]).await;
    tom.press(&board.says("vélo de P•••"), "guess")
        .await
        .omits("pédé");

    let pack = "sale-garce | Une grosse conne\nUn truc de bougnoule | 25 €";
    lea.managing()
        .set("/manage pack Nous", &[pack])
        .await
        .done();
    let mut evening = stage.evening(&lea, "theme:Nous rounds:2").await;
    evening.play_out(&[&tom]).await;
    let shown = evening.public();
    assert!(
        shown.contains("sale-g••••") && shown.contains("truc de b••••••••"),
        "{shown}"
    );
    assert!(
        !["garce", "conne", "bougnoule"]
            .iter()
            .any(|it| shown.contains(it))
    );
}

#[tokio::test]
async fn a_clue_is_read_in_the_language_of_its_board_and_not_of_its_word() {
    let stage = Stage::new("fr").await;
    let board = stage
        .member("Léa")
        .set("/anagram set", &["garden", "En retard"])
        .await;
    board.says("En retard");
}

#[test]
fn ordinary_words_that_contain_a_slur_are_left_alone() {
    for (lexicon, text) in [
        (
            French,
            "Une dispute en orbite, un calcul en retard, l'électronique du Concorde",
        ),
        (
            French,
            "Monique, Dominique et Conrad en salopette : pique-niquer à Puteaux, dans un cul-de-sac",
        ),
        (
            French,
            "abrutissant, retardataire, condescendant, homosexualité, chili con carne",
        ),
        (
            English,
            "Scunthorpe computers, spices, a raccoon's bite, pros and cons, Homo sapiens",
        ),
        (
            English,
            "A Maine Coon sniggering in Montenegro about fire retardant in Pakistan, 東京 and Москва",
        ),
    ] {
        assert_eq!(mask(lexicon, "fr en", text), text);
    }
    for (text, masked) in [
        ("xniggax stupidnigga", "X•••••• S••••••••••"),
        ("faggotsssssss slutttt", "F•••••••••••• S••••••"),
        ("nigger猫", "N•••••猫"),
        ("shitface", "S•••••••"),
        ("xxniggerxx", "X•••••••••"),
        ("Motherfuckers!", "M••••••••••••!"),
        ("you **ｆａｇ**", "you **F••**"),
        ("bi\u{200D}tch, a bitch", "B••••, a B••••"),
    ] {
        assert_eq!(mask(English, "fr en", text), masked);
    }
}

#[test]
fn a_slur_is_one_of_the_texts_language_of_its_players_or_of_english() {
    for (language, players, text, shown) in [
        (
            French,
            "es de it pt",
            "Il ramera en transe, la hure au vent",
            None,
        ),
        (Spanish, "fr en", "Un cono negro con piñas", None),
        (German, "fr", "Die Pute ist gift", None),
        (English, "", "Johnny Depp in Sierra Negra", None),
        (English, "de", "Du Depp", Some("Du D•••")),
        (
            German,
            "",
            "Hure, SCHEISSE, Scheiße",
            Some("H•••, S•••••••, S••••••"),
        ),
        (
            Spanish,
            "",
            "ramera, coño, con\u{303}o",
            Some("R•••••, C•••, C•••"),
        ),
        (Spanish, "", "fuck", Some("F•••")),
    ] {
        assert_eq!(mask(language, players, text), shown.unwrap_or(text));
    }
}

#[test]
fn none_of_the_bots_own_texts_would_be_masked() {
    for &language in Lexicon::ALL {
        let folder = language.folder();
        let lots = folder.lots.lines().filter_map(|it| it.split('\t').nth(1));
        for line in folder
            .messages
            .lines()
            .chain(folder.themes.lines())
            .chain(lots)
        {
            assert_eq!(mask(language, "", line), line);
        }
    }
}

#[tokio::test]
async fn a_guess_stays_masked_once_someone_who_reads_it_as_a_slur_has_played() {
    let stage = Stage::new("en").await;
    let [lea, tom] = stage.members(["Léa", "Tom"]);
    let uwe = stage.member("Uwe").with(|it| it.locale = "de".into());
    lea.set("/anagram set", &["zofet", "Johnny Depp"])
        .await
        .says("Johnny Depp");
    tom.run("/anagram guess fotze").await.says("FOTZE");
    lea.run("/anagram stop").await.done();

    lea.set("/anagram set", &["zofet"]).await.done();
    uwe.run("/anagram guess fotze")
        .await
        .says("F••••")
        .omits("fotze");
    tom.run("/anagram status")
        .await
        .says("F••••")
        .omits("fotze");
}

#[tokio::test]
async fn an_ordinary_clue_is_shown_to_a_reader_whose_language_lists_its_words() {
    for (writer, clue, reader) in [
        ("fr", "Il a une hure, pas en transe", "de"),
        ("es-ES", "Un gato negro con manchas", "fr"),
    ] {
        let stage = Stage::new(writer).await;
        stage
            .member("Léa")
            .set("/anagram set", &["zorglub", clue])
            .await
            .done();
        let uwe = stage.member("Uwe").with(|it| it.locale = reader.into());
        uwe.run("/anagram guess bulgroz").await.done();
        uwe.run("/anagram status").await.says(clue);
    }
}

#[tokio::test]
async fn a_brought_word_is_masked_for_those_who_play_its_round() {
    let stage = Stage::new("en").await;
    let lea = stage.member("Léa");
    let uwe = stage.member("Uwe").with(|it| it.locale = "de".into());
    let mut evening = stage.lobby(&lea, "game:anagram rounds:1").await;
    evening.bring(&lea, "word", &["fotze"]).await.done();
    evening.press(&lea, "start").await.done();
    evening.play_out(&[&uwe]).await;
    let shown = evening.public();
    assert!(
        shown.contains("f••••") && !shown.contains("fotze"),
        "{shown}"
    );
}

#[tokio::test]
async fn an_excluded_member_cannot_change_the_name_on_their_past_games() {
    let stage = Stage::new("en").await;
    let [lea, tom] = stage.members(["Léa", "Tom"]);
    tom.win_price("", 1).await;
    lea.managing().run("/manage exclude Tom").await.done();
    lea.run("/anagram start").await.done();
    let renamed = tom
        .moderating()
        .with(|request| request.member.name = "Rude".into());
    for command in ["/leaderboard", "/stats", "/anagram stop"] {
        renamed.run(command).await.done();
    }
    assert!(!stage.dump().await.contains("Rude"));
}
