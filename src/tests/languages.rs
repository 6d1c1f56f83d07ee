//! Each language's own letters, words, prices and packs.

use std::collections::HashMap;

use sqlx::{Connection, Row, SqliteConnection};
use strum::VariantArray;

use super::{actor::Actor, answer::Answer, stage::Stage};
use crate::{
    game::{BuiltInTheme, typed_text::comparable},
    text::{Language, tr},
};

async fn save_pack(moderator: &Actor<'_>, name: &str, text: &str) -> Answer {
    let command = format!("/manage pack {name}");
    moderator.managing().set(&command, &[text]).await.done()
}

#[tokio::test]
async fn an_n_is_refused_for_an_enye_at_no_cost_whatever_the_setter_reads() {
    for locale in ["es-419", "en-US", "pt-BR"] {
        let stage = Stage::new(locale).await;
        let [lea, tom] = stage.members(["Léa", "Tom"]);
        lea.set("/anagram set", &["años"]).await.says("Ñ");
        tom.run("/anagram guess anos").await.refused().says("ñ");
        let won = tom.run("/anagram guess AN\u{303}OS").await.done();
        won.says("AÑOS")
            .omits("anos")
            .says("https://es.wiktionary.org/wiki/a%C3%B1os");
        assert_eq!(stage.texts("SELECT value FROM moves").await, ["años"]);
    }
}

#[tokio::test]
async fn german_letters_may_be_spelled_out_but_not_left_bare() {
    let stage = Stage::new("de").await;
    let [lea, tom] = stage.members(["Léa", "Tom"]);
    for (word, tile, refused, winning, shown) in [
        ("Mädchen", "Ä", "madchen", "maedchen", "MÄDCHEN"),
        ("Straße", "ẞ", "strase", "strasse", "STRAẞE"),
        ("STRAẞE", "ẞ", "strase", "Straße", "STRAẞE"),
        ("Maßstab", "ẞ", "masstab", "massstab", "MAẞSTAB"),
        ("Feuertür", "Ü", "feuertur", "feuertuer", "FEUERTÜR"),
        ("Übergröße", "Ö", "ubergrose", "uebergröSSe", "ÜBERGRÖẞE"),
        ("Großmutter", "ẞ", "grosmutter", "grossmutter", "GROẞMUTTER"),
    ] {
        lea.set("/anagram set", &[word]).await.says(tile);
        let guess = async |text| tom.run(&format!("/anagram guess {text}")).await;
        guess(refused).await.refused().says("Tastatur");
        guess(winning).await.done().says(shown).says("🏆");
        tom.run("/anagram review").await.done().says(shown);
    }
}

#[tokio::test]
async fn any_other_accent_folds_and_the_winning_line_has_it_back() {
    for (locale, word, guess, shown) in [
        ("pt-BR", "coração", "coracao", "CORAÇÃO"),
        ("it", "città", "citta", "CITTÀ"),
        ("es-ES", "pingüino", "pinguino", "PINGÜINO"),
        ("de", "Café", "cafe", "CAFÉ"),
        ("fr", "aiguë", "aigue", "AIGUË"),
    ] {
        let stage = Stage::new(locale).await;
        let [lea, tom] = stage.members(["Léa", "Tom"]);
        lea.set("/anagram set", &[word]).await.done();
        let won = tom.run(&format!("/anagram guess {guess}")).await;
        won.says(shown)
            .says(&format!("https://{}.wiktionary", &locale[..2]));
    }
}

#[tokio::test]
async fn a_members_word_is_in_the_language_that_knows_it_best() {
    let stage = Stage::new("en").await;
    let lea = stage.member("Léa");
    for (word, note) in [
        ("Bär", Some("A word in German")),
        ("perro", Some("A word in Spanish")),
        ("pasta", None),
    ] {
        let board = lea.set("/anagram set", &[word]).await;
        match note {
            Some(note) => board.says(note),
            None => board.omits("A word in"),
        };
        lea.run("/anagram stop").await.done();
    }
}

#[tokio::test]
async fn a_german_noun_keeps_its_capital_in_its_link_and_a_theme_may_be_spelled_out() {
    let stage = Stage::new("de").await;
    let lea = stage.member("Léa");
    lea.set("/anagram set", &["Pflaumen"]).await.done();
    lea.run("/anagram stop").await.says("wiki/Pflaumen");
    lea.run("/anagram start theme:Laender").await.says("Länder");
}

#[tokio::test]
async fn a_list_of_prices_is_read_as_its_writers_country_has_it() {
    for (locale, list, read) in [
        ("es-419", "Empanada | $1.500", "$1 500"),
        (
            "de",
            "Sofa 499,-\nLampe 29,90",
            "Sofa = 499 · Lampe = 29,90",
        ),
        ("it", "Oggetto;Prezzo (lire)\nGelato;500", "500 lire"),
        ("pt-BR", "Produto;Preço\nPastel;R$ 9,50", "R$ 9,50"),
    ] {
        let stage = Stage::new(locale).await;
        save_pack(&stage.member("Léa"), "A", list).await.says(read);
    }
}

#[tokio::test]
async fn a_shuffled_order_with_own_letters_survives_in_a_button() {
    let stage = Stage::new("de").await;
    let [lea, tom] = stage.members(["Léa", "Tom"]);
    let board = lea.set("/anagram set", &["Größe"]).await;
    let shuffled = tom.press(&board, "shuffle").await.done();
    tom.guess_on(&shuffled, "groesse").await.says("🏆");
}

#[tokio::test]
async fn a_spelling_test_takes_a_letter_that_is_spelled_out_for_a_near_miss() {
    let stage = Stage::new("en").await;
    let [lea, tom] = stage.members(["Léa", "Tom"]);
    save_pack(&lea, "Week", "das Mädchen | the girl").await;
    let quiz = lea.managing().run("/quiz theme:Week spelling:true").await;
    let board = tom.press(&quiz, "quiz:play").await.done();
    for near_miss in ["madchen", "maedchen"] {
        tom.guess_on(&board, near_miss).await.says("Nearly");
    }
    tom.guess_on(&board, "das Mädchen")
        .await
        .says("found the word");
}

#[tokio::test]
async fn each_language_draws_its_own_words_themes_and_names_of_items() {
    for language in Language::all() {
        let stage = Stage::new(language.code()).await;
        let lea = stage.member("Léa");
        let folder = language.lexicon().folder();
        let animals = format!("theme:{}", tr!(language, "theme-name-animals"));
        for (options, list) in [("", folder.pool), (&animals, folder.themes)] {
            lea.run(&format!("/anagram start {options}")).await.done();
            let secret = stage.secret().await;
            assert!(list.split(['\n', '\t']).any(|it| it == secret), "{secret}");
            lea.run(&format!("/anagram guess {secret}"))
                .await
                .says("🏆");
        }
        let board = lea
            .run("/prix start theme:lots")
            .await
            .done()
            .text()
            .replace('\\', "");
        let item = stage
            .texts("SELECT item FROM games WHERE kind = 'prix'")
            .await;
        assert_eq!(
            board.contains(&item[0]),
            language == Language::ENGLISH,
            "{board}"
        );
    }
}

#[tokio::test]
async fn a_pack_is_read_in_the_language_of_its_words_with_that_ones_articles() {
    let stage = Stage::new("en").await;
    let lea = stage.member("Léa");
    for (name, text, language, letters) in [
        (
            "A",
            "Parola;Traduzione\nil gatto;the cat",
            "Italian",
            "gatto",
        ),
        (
            "B",
            "Palavra\tDica\no cachorro\tIt barks",
            "Portuguese",
            "cachorro",
        ),
        ("C", "Wort;Bedeutung\ndie Größe;size", "German", "größe"),
        ("D", "Palabra,Pista\nel niño,boy", "Spanish", "niño"),
        ("F", "das Mädchen (niña)", "German", "mädchen"),
        ("G", "Eichhörnchen", "German", "eichhörnchen"),
        ("H", "der Hund, -e", "German", "hund"),
        ("I", "das Buch, ¨-er;book", "German", "buch"),
        ("J", "die Katze, die Katzen | cat", "German", "katze"),
        ("E", "il pleut | it rains", "French", "ilpleut"),
    ] {
        save_pack(&lea, name, text)
            .await
            .says("1 word")
            .says(language);
        lea.run(&format!("/anagram start theme:{name}"))
            .await
            .done();
        assert_eq!(
            stage.shuffled().await.chars().count(),
            letters.chars().count()
        );
        lea.run(&format!("/anagram guess {letters}"))
            .await
            .says("🏆");
    }
}

#[tokio::test]
async fn a_pack_with_no_language_plays_in_the_plain_alphabet_until_it_is_saved_again() {
    let stage = Stage::new("es-ES").await;
    let lea = stage.member("Léa");
    save_pack(&lea, "Clase", "años").await;
    stage.execute("UPDATE packs SET language = NULL").await;
    lea.run("/anagram start theme:Clase").await.done();
    assert!(stage.shuffled().await.is_ascii());
    let won = lea.run("/anagram guess anos").await;
    won.says("AÑOS").omits("anos").omits("wiktionary");

    save_pack(&lea, "Clase", "años").await;
    lea.run("/anagram start theme:Clase").await.done();
    lea.run("/anagram guess anos").await.refused();
}

#[tokio::test]
async fn a_game_that_was_stored_in_the_plain_alphabet_keeps_it() {
    let stage = Stage::new("es-ES").await;
    let [lea, tom] = stage.members(["Léa", "Tom"]);
    lea.set("/anagram set", &["años"]).await.done();
    stage
        .execute("UPDATE games SET shuffled = 'osna', word_language = 'en'")
        .await;
    tom.run("/anagram guess anos").await.says("AÑOS").says("🏆");
}

#[tokio::test]
async fn a_pack_wins_over_a_theme_of_the_same_name_and_the_theme_stays_within_reach() {
    let stage = Stage::new("en").await;
    save_pack(&stage.member("Léa"), "Tiere", "Wombat").await;
    let uwe = stage.member("Uwe").with(|it| it.locale = "de".into());
    uwe.run("/anagram start theme:tiere").await.done();
    assert_eq!(stage.secret().await, "Wombat");
    let lobby = uwe.in_channel(2).run("/match theme:Tiere").await;
    lobby.done();
    assert_eq!(stage.texts("SELECT pack FROM matches").await, ["Tiere"]);
    save_pack(&uwe, "Tiere", "Wombat\nOkapi").await;

    let listed = uwe.in_channel(3).run("/anagram start theme:Nichts").await;
    listed.refused().says("Tiere · animals · ");
    for elsewhere in [
        uwe.in_server(2).run("/anagram start theme:Tiere").await,
        uwe.in_channel(3).run("/anagram start theme:animals").await,
    ] {
        elsewhere.done();
    }
    let themes = stage
        .texts("SELECT theme FROM games WHERE theme NOT NULL")
        .await;
    assert_eq!(themes, ["animals", "animals"]);
    let taken = uwe.in_server(2).managing().run("/manage pack Tiere").await;
    taken.refused();
}

#[test]
fn no_name_means_two_themes() {
    let mut themes = HashMap::new();
    for &theme in BuiltInTheme::VARIANTS {
        let key = format!("theme-name-{}", theme.into_str());
        let names = Language::all().map(|language| tr!(language, &key));
        for name in names.chain([theme.into_str().to_owned()]) {
            assert_eq!(
                *themes.entry(comparable(&name)).or_insert(theme),
                theme,
                "{name}"
            );
        }
    }
}

#[tokio::test]
async fn a_bare_dollar_sign_may_be_a_peso_only_in_a_spanish_pack() {
    for (locale, is_taken) in [("es-419", true), ("en-US", false)] {
        let stage = Stage::new(locale).await;
        let lea = stage.member("Léa");
        save_pack(&lea, "Mercado", "Un taco | $25").await;
        let board = lea.run("/prix start theme:Mercado").await.done();
        let guess = lea.guess_on(&board, "25 pesos").await;
        assert_eq!(guess.outcome == "done", is_taken);
    }
}

#[tokio::test]
async fn a_streak_goes_on_in_a_new_language_and_one_puzzle_a_day_is_ranked() {
    let stage = Stage::new("en").await;
    let english = stage.member("Uwe");
    let german = english.with(|it| it.locale = "de".into());
    let play = async |member: &Actor<'_>, options| {
        let board = member.run(&format!("/daily {options}")).await.done();
        member.guess_on(&board, &stage.secret().await).await.done();
    };
    play(&english, "").await;
    stage.wait(24 * 3600);
    play(&german, "").await;
    play(&german, "language:it").await;
    let sql = "SELECT concat_ws(' ', language, streak, counts) FROM daily_runs ORDER BY id";
    assert_eq!(stage.texts(sql).await, ["en 1 1", "de 2 1", "it 2 0"]);
}

#[tokio::test]
async fn a_length_with_few_words_goes_round_without_repeating_the_last() {
    let stage = Stage::new("it").await;
    let lea = stage.member("Léa");
    let mut drawn = Vec::new();
    for _ in 0..20 {
        lea.run("/anagram start length:3").await.done();
        let word = stage.secret().await;
        assert!(!drawn.iter().rev().take(10).any(|it| *it == word));
        drawn.push(word);
        lea.run("/anagram stop").await.done();
    }
}

#[tokio::test]
async fn a_lot_and_a_pack_of_format_7_play_as_they_did() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("old.db");
    std::fs::copy("tests/fixtures/format-7.db", &path).unwrap();
    let mut db = SqliteConnection::connect(path.to_str().unwrap())
        .await
        .unwrap();
    let change = "UPDATE packs SET text = 'años';
        UPDATE games SET item = 'An Atari 2600 console, at launch', country = 'US', year = 1977,
            french_item = 'Une console Atari 2600, à sa sortie', currency = 'USD', cents = 19900,
            price = 199, upto = 1000000, theme = 'games', pack = NULL, kind = 'prix', spelling = NULL,
            shuffled = NULL, word_language = NULL
        WHERE place NOT NULL;
        DELETE FROM moves";
    sqlx::raw_sql(change).execute(&mut db).await.unwrap();
    db.close().await.unwrap();

    let stage = Stage::on_copy_of(Some(&path), "fr").await;
    let home =
        "SELECT discord_id, channel FROM games JOIN places p ON p.id = place WHERE item NOT NULL";
    let home = stage.rows(home).await.remove(0);
    let [server, channel] = [0, 1].map(|column| home.get::<i64, _>(column).cast_unsigned());
    let lea = stage.member("Léa").in_server(server).in_channel(channel);
    lea.run("/prix status")
        .await
        .says("Une console Atari 2600, à sa sortie");
    let ana = lea.in_channel(5).with(|it| it.locale = "es-ES".into());
    ana.run("/anagram start theme:Harbour").await.done();
    ana.run("/anagram guess anos").await.says("AÑOS").says("🏆");
}
