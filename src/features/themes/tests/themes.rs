//! Words drawn from the built-in themes.

use std::collections::HashSet;

use strum::VariantArray;

use crate::{
    game::{
        BuiltInTheme, Lexicon, Theme,
        tests::helpers::rng,
        themes::deck::Deck,
        words::{
            anagram::{RECENT_WORDS, USUAL_LENGTHS},
            word::LENGTHS,
        },
    },
    tests::{actor::Actor, conversation::conversation, stage::Stage},
    words::EMBEDDED,
};

/// Starts and stops some games, and returns their secrets.
pub async fn draws(stage: &Stage, member: &Actor<'_>, start: &str, count: usize) -> Vec<String> {
    let game = start.split(' ').next().unwrap();
    let mut secrets = Vec::new();
    for _ in 0..count {
        member.run(start).await.done();
        secrets.push(stage.secret().await);
        member.run(&format!("{game} stop")).await.done();
    }
    secrets
}

conversation!(a_themed_word_is_found_and_played_again, |stage| {
    let lea = stage.member("Léa");
    lea.run("/anagram start theme:dinosaurs").await.refused();
    lea.run("/anagram start theme:countries length:3 language:en")
        .await
        .refused();
    let board = lea.run("/anagram start theme:countries length:6").await;
    lea.guess_on(&board, &stage.shuffled().await).await.done();
    let end = lea.guess_on(&board, &stage.secret_letters().await).await;
    lea.press(&end, "again").await.done();
});

#[tokio::test]
async fn a_theme_is_known_by_its_name_in_either_language_however_it_is_typed() {
    let stage = Stage::new("en").await;
    let lea = stage.member("Léa");
    for typed in ["jobs", "JOBS", "Métiers", "metiers", " MÉTIERS\u{200B}"] {
        let board = lea.run(&format!("/anagram start theme:{typed}")).await;
        board.says("| Theme: Jobs").says("A word in English");
        lea.run("/anagram stop").await.done();
    }
    let board = lea.run("/anagram start theme:jobs language:fr").await;
    board.says("| Theme: Jobs").says("A word in French");
}

#[tokio::test]
async fn every_word_of_a_theme_comes_before_any_comes_again() {
    let mut stage = Stage::new("fr").await;
    stage.is_watched = false;
    let lea = stage.member("Léa");
    let themed = (EMBEDDED.of)(Lexicon::French).theme_words().iter();
    let all: HashSet<String> = themed
        .filter(|it| {
            it.theme == BuiltInTheme::Cities && USUAL_LENGTHS.contains(&it.spelled.word.len())
        })
        .map(|it| it.spelled.spelling.clone())
        .collect();
    let first = draws(&stage, &lea, "/anagram start theme:cities", all.len()).await;
    assert_eq!(HashSet::from_iter(first.clone()), all);
    let second = draws(&stage, &lea, "/anagram start theme:cities", 5).await;
    assert_eq!(second, first[..5]);
}

#[tokio::test]
async fn a_daily_word_cannot_be_told_by_its_absence_from_a_theme() {
    let stage = Stage::new("fr").await;
    let lea = stage.member("Léa");
    lea.run("/daily").await.done();
    let sql = "UPDATE daily_words SET spelling = 'mur' WHERE slot = 2";
    stage.execute(sql).await;
    let mut drawn = draws(&stage, &lea, "/anagram start theme:home length:3", 4).await;
    drawn.sort();
    assert_eq!(drawn, ["bol", "clé", "lit", "mur"]);
}

#[tokio::test]
async fn the_emoji_shows_at_the_reveal_and_not_before() {
    let stage = Stage::new("en").await;
    let lea = stage.member("Léa");
    let board = lea.run("/anagram start theme:cities").await;
    let is_a_flag = |c: char| ('🇦'..='🇿').contains(&c);
    let hint = lea.press(&board, "hint").await;
    assert!(!board.text().contains(is_a_flag) && !hint.text().contains(is_a_flag));
    assert!(lea.run("/anagram stop").await.text().contains(is_a_flag));
}

#[tokio::test]
async fn themed_words_count_for_wins_and_not_for_tries() {
    let stage = Stage::new("en").await;
    let lea = stage.member("Léa");
    for _ in 0..5 {
        lea.run("/anagram start theme:food").await.omits("Practice");
        let word = stage.secret_letters().await;
        lea.run(&format!("/anagram guess {word}")).await.done();
    }
    lea.run("/anagram start theme:food").await.done();
    lea.run("/anagram stop").await.omits("costs");
    lea.run("/leaderboard").await.says("5 wins in 5 games");
    lea.run("/leaderboard sort:tries").await.omits("Léa");
}

#[tokio::test]
async fn a_theme_word_passes_for_a_dictionary_word() {
    let stage = Stage::new("fr").await;
    let lea = stage.member("Léa").moderating();
    lea.run("/manage settings secrets:dictionary").await.done();
    let board = lea.set("/anagram set", &["Varsovie"]).await;
    board.done().omits("dictionnaire");
}

#[tokio::test]
async fn a_theme_with_a_length_is_practice() {
    let stage = Stage::new("en").await;
    let lea = stage.member("Léa");
    let start = lea.run("/anagram start theme:animals length:10").await;
    start.says("Practice");
    let end = lea.run("/anagram guess chimpanzee").await.done();
    lea.press(&end, "again").await.says("Practice");
    lea.run("/anagram guess chimpanzee").await.done();
    lea.run("/leaderboard").await.omits("Léa");
}

#[test]
fn every_game_that_counts_has_at_least_fifty_possible_words() {
    for &lexicon in Lexicon::ALL {
        for length in 5..=*LENGTHS.end() {
            let count = EMBEDDED.common_words(lexicon, length..=length).count();
            assert!(
                count >= 50 + RECENT_WORDS as usize,
                "{lexicon:?} {length}: {count}"
            );
        }
        for &theme in BuiltInTheme::VARIANTS {
            if !Theme::BuiltIn(theme).is_practice() {
                let deck = Deck::built_in(theme, lexicon, &EMBEDDED, &[]);
                let count = deck.words(None).unwrap().pick(50, &mut rng(1)).len();
                assert_eq!(count, 50, "{lexicon:?} {theme:?}");
            }
        }
    }
}
