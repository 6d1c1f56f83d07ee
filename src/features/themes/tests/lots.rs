//! Real lots, drawn from the catalogue.

use std::collections::HashSet;

use super::themes::draws;
use crate::{
    game::{
        BuiltInTheme, Lexicon, WordLists, prices::lot::LEAST_PRICE, tests::helpers::rng,
        themes::deck::Deck,
    },
    lots::CATALOGUE,
    tests::{actor::Actor, answer::Answer, conversation::conversation, stage::Stage},
};

/// Goes through a theme until it draws the lot whose English name starts so.
async fn start_on(stage: &Stage, member: &Actor<'_>, options: &str, item: &str) -> Answer {
    loop {
        let board = member.run(&format!("/prix start {options}")).await.done();
        let drawn = stage.texts("SELECT item FROM games ORDER BY id DESC").await;
        if drawn[0].starts_with(item) {
            return board;
        }
        member.run("/prix stop").await.done();
    }
}

conversation!(a_lot_is_won_within_five_percent, |stage| {
    let [lea, tom] = stage.members(["Léa", "Tom"]);
    lea.run("/prix start theme:lots upto:500").await.refused();
    lea.run("/prix start theme:animals").await.refused();
    let first_ipod = start_on(stage, &lea, "theme:tech", "The first iPod");
    let board = stage.offstage(first_ipod).await;
    lea.run("/prix status").await.done();
    lea.guess_on(&board, "299,99").await.says("300");
    lea.guess_on(&board, "1 000 001").await.refused();
    lea.guess_on(&board, "419 $").await.done();
    tom.run("/prix guess 500").await.refused();
    tom.run("/prix guess 379").await.done();
    let end = lea.run("/prix guess 418").await.done();
    tom.run("/prix guess 380").await.refused();
    lea.run("/prix review").await.refused();
    lea.press(&end, "again").await.done();
    lea.run("/leaderboard").await.omits("Léa ");
});

#[tokio::test]
async fn most_lots_are_from_a_country_of_the_games_language_and_none_comes_back_soon() {
    for (locale, local) in [("en", ["US", "GB"]), ("fr", ["FR", "CH"])] {
        let mut stage = Stage::new(locale).await;
        stage.is_watched = false;
        let lea = stage.member("Léa");
        draws(&stage, &lea, "/prix start theme:toys", 3).await;
        draws(&stage, &lea, "/prix start theme:lots", 197).await;
        let drawn = stage
            .texts("SELECT item || year FROM games WHERE cents >= 2000 ORDER BY id")
            .await;
        assert_eq!(drawn.len(), 200);
        for in_a_row in drawn.windows(41) {
            assert_eq!(HashSet::<&String>::from_iter(in_a_row).len(), 41);
        }
        for _ in 0..10 {
            lea.moderating().run("/quiz theme:lots").await.done();
        }
        for table in ["games", "quiz_questions"] {
            let countries = stage.texts(&format!("SELECT country FROM {table}")).await;
            let locals = countries.iter().filter(|it| local.contains(&it.as_str()));
            let percent = 100 * locals.count() / countries.len();
            assert!((75..=97).contains(&percent), "{locale} {table}: {percent}");
        }
    }
}

#[tokio::test]
async fn a_narrow_theme_gives_all_its_lots_before_one_returns() {
    let mut stage = Stage::new("fr").await;
    stage.is_watched = false;
    let deck = Deck::built_in(
        BuiltInTheme::Auctions,
        Lexicon::French,
        &WordLists::EMPTY,
        &CATALOGUE,
    );
    let count = deck.lots(LEAST_PRICE).unwrap().pick(100, &mut rng(1)).len();
    draws(
        &stage,
        &stage.member("Léa"),
        "/prix start theme:auctions",
        count + 1,
    )
    .await;
    let drawn = stage
        .texts("SELECT item || year FROM games ORDER BY id")
        .await;
    assert_eq!(HashSet::<&String>::from_iter(&drawn).len(), count);
    assert_eq!(drawn[count], drawn[0]);
}

#[tokio::test]
async fn the_exact_price_is_written_as_each_language_writes_its_currency() {
    let mut stage = Stage::new("en").await;
    stage.is_watched = false;
    let lea = stage.member("Léa");
    let french = lea.with(|request| request.locale = "fr".into());
    for (theme, item, in_english, in_french) in [
        ("games", "A Sega Game Gear", "$149.99", "149,99 $"),
        ("games", "A Famicom", "¥14,800", "14 800 ¥"),
        ("games", "A Super Nintendo", "1,290 francs", "1 290 F"),
        ("tech", "A reissued Nokia", "€69.90", "69,90 €"),
        ("wheels", "The original Mini", "£497", "497 £"),
        ("wheels", "A Tata Nano", "₹100,000", "100 000 ₹"),
        ("style", "A Swatch", "CHF 50", "50 CHF"),
    ] {
        start_on(&stage, &lea, &format!("theme:{theme}"), item).await;
        lea.run("/prix stop")
            .await
            .says(&format!("was {in_english}."));
        french
            .run("/prix status")
            .await
            .says(&format!(": {in_french}."));
    }
    let export = lea.moderating().run("/manage export").await;
    let games = String::from_utf8_lossy(export.file("games.csv"));
    assert!(games.contains(",stopped,69.90,") && games.contains(",stopped,14800,"));
    assert!(games.contains(",wheels,\"The original Mini, base model, at launch\",GBP"));
}

#[tokio::test]
async fn a_lot_is_raced_for_and_lost_in_a_duel() {
    let stage = Stage::new("en").await;
    let [lea, tom, zoe] = stage.members(["Léa", "Tom", "Zoé"]);
    let board = start_on(&stage, &lea, "theme:tech mode:race", "The first iPod").await;
    let own = tom.guess_on(&board, "250").await.says("More than 250");
    assert!(!own.public().contains("than"));
    lea.guess_on(&board, "400")
        .await
        .says("close enough")
        .omits("Review");
    zoe.run("/prix review")
        .await
        .refused()
        .says("no review for the price of a real thing");

    start_on(&stage, &lea, "theme:toys opponent:Tom", "A Tamagotchi").await;
    for guess in 1..6 {
        tom.run(&format!("/prix guess {guess}"))
            .await
            .says("Too low");
    }
    tom.run("/prix guess 6")
        .await
        .says("Out of tries! The price was ¥1,980.");
}

#[tokio::test]
async fn an_export_follows_its_readers_locale_for_its_separator_and_its_decimal_mark() {
    let stage = Stage::new("en").await;
    let lea = stage.member("Léa").managing();
    lea.set("/manage pack Shop", &["A bike | 349,99 €"])
        .await
        .done();
    lea.run("/prix start theme:Shop").await.done();
    lea.run("/prix stop").await.done();
    for (locales, cells) in [
        (["fr", "de", "pt-BR", "es-ES"], ";stopped;349,99;"),
        (["en-US", "ja", "es-419", ""], ",stopped,349.99,"),
    ] {
        for locale in locales {
            let reader = lea.with(|request| request.locale = locale.into());
            let export = reader.run("/manage export").await;
            let games = String::from_utf8_lossy(export.file("games.csv"));
            assert!(games.contains(cells), "{locale}: {games}");
        }
    }
}

#[tokio::test]
async fn real_prices_answer_to_their_former_name_and_are_played_again_in_one_press() {
    let stage = Stage::new("en").await;
    let lea = stage.member("Léa");
    lea.run("/prix start max:4 theme:Real lots")
        .await
        .says("Theme: Real prices");
    let end = lea.run("/prix stop").await;
    lea.press(&end, "again")
        .await
        .says("Game 2")
        .says("4 tries left");
}
