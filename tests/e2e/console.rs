//! `devinette play`, reading a script from a pipe.

use crate::stage::{Stage, assert_contains, succeeds};

async fn play(stage: &Stage, lang: &str, script: &str) -> String {
    let output = succeeds(
        stage
            .launch(&["play", "--seed", "1"])
            .env("LANG", lang)
            .input(script),
    )
    .await;
    output.replace(['\u{A0}', '\u{202F}'], " ")
}

#[tokio::test]
async fn two_players_share_a_keyboard_and_the_secret_is_not_echoed() {
    let stage = Stage::new().await;
    let script = "/as Alice\n/anagram set\npotence\n\n/as Léa\ntecnpoe\n/press proposer\npetonce\n";
    let output = play(&stage, "fr_FR.UTF-8", script).await;
    assert_contains(
        &output,
        &[
            "Mot choisi par Alice",
            "Coup 1 · Léa : TECNPOE, 1 lettre bien placée",
        ],
    );
    assert_contains(&output, &["Coup 2 · Léa : PETONCE, 5 lettres bien placées"]);
    assert!(
        !output.to_lowercase().contains("potence") && !output.contains('\u{1B}'),
        "{output}"
    );

    let output = play(
        &stage,
        "fr_FR.UTF-8",
        "/as Léa\n/anagram guess potence\n/leaderboard\n",
    )
    .await;
    assert_contains(
        &output,
        &["Super, gagné en 3 coups", "1 victoire en 1 partie"],
    );
}

#[tokio::test]
async fn a_bare_word_goes_to_the_anagram_that_was_shown_last() {
    let stage = Stage::new().await;
    let script = "/anagram set\npotence\n\n/as Tom\n/daily\npetonce\n/anagram status\ntecnpoe\n";
    let output = play(&stage, "C", script).await;
    assert_contains(&output, &["word 1 of 3", "Try 1 · Tom: TECNPOE"]);
    assert!(!output.contains("PETONCE"), "{output}");
}

#[tokio::test]
async fn a_script_plays_a_match_by_bare_guesses_and_skips_to_its_deadlines() {
    let stage = Stage::new().await;
    let script = "/skip\n/prix start\n/match rounds:1\n/press bring a word\npotence\n\n/press start\n\
        /as Tom\ntecnpoe\n1001\n/skip 23\npotence\n/skip\n/skip\n/skip soon\n";
    let output = play(&stage, "C", script).await;
    let mut rest = output.as_str();
    for part in [
        "No match is running here",
        "Round 1 of 1",
        "TECNPOE: 1 letter",
        "1 and 1,000",
        "💡",
        "You found it first",
        "The word was potence",
        "Tom wins the match with 8 points",
        "Write it like this: /skip",
    ] {
        assert_contains(rest, &[part]);
        rest = rest.split_once(part).unwrap().1;
    }
}

#[tokio::test]
async fn the_console_keeps_to_its_own_database_and_never_calls_discord() {
    let stage = Stage::new().await;
    let output = play(
        &stage,
        "C",
        "/prix start max:8\n/prix guess 500\n/press stop\n/quit\n/help\n",
    )
    .await;
    assert_contains(
        &output,
        &[
            "25.5%",
            "Try 1 · Player: 500. Too",
            "Player stopped the game.",
        ],
    );
    assert!(!output.contains("How to play"));
    assert!(stage.path("devinette-play.db").exists() && !stage.path("devinette.db").exists());
    assert!(stage.discord.log().is_empty());
}

#[tokio::test]
async fn a_pack_is_typed_up_to_a_full_stop_and_played() {
    let stage = Stage::new().await;
    let script = "/manage pack Our words\ncrème brûlée\n\nA bike\t250\n.\n\
        /anagram start theme:our words\ncreme brulee\n/prix start theme:Our words\n245\n\
        /manage pack our words\n.\n/press delete\n";
    assert_contains(
        &play(&stage, "C", script).await,
        &[
            "1 word and 1 price",
            "found the word: crème brûlée",
            "close enough with 245",
            "│ A bike\t250",
            "The pack has been deleted.",
        ],
    );
}

#[tokio::test]
async fn no_chart_replaces_an_earlier_one() {
    let stage = Stage::new().await;
    let script = "/prix simulate games:5 seed:1\n/prix simulate games:9 seed:2\n";
    let output = play(&stage, "C", script).await + &play(&stage, "C", script).await;
    let charts: Vec<_> = std::fs::read_dir(stage.path("devinette-play.files"))
        .unwrap()
        .collect();
    assert_eq!(charts.len(), 4);
    for chart in charts {
        assert_contains(&output, &[chart.unwrap().file_name().to_str().unwrap()]);
    }
}

#[tokio::test]
async fn the_shared_screen_does_not_repeat_a_set_price_and_a_wrong_currency_is_refused() {
    let stage = Stage::new().await;
    let output = play(&stage, "C", "/prix set\n917\n\n").await;
    assert!(
        output.contains("is in play") && !output.contains("917"),
        "{output}"
    );

    let script =
        "/prix stop\n/manage pack Shop\nA bike | ¥9000\n.\n/prix start theme:Shop\n90 €\n¥9000\n";
    let output = play(&stage, "C", script).await;
    assert_contains(&output, &["priced in yen", "You won in 1 try"]);
}

#[tokio::test]
async fn a_real_prices_cents_are_rounded_and_a_matchs_podium_is_saved() {
    let stage = Stage::new().await;
    let script = "/prix start theme:lots\n4.99\n/prix stop\n\
        /match rounds:1 game:prix\n/press start\n20\n/skip\n/skip\n";
    let output = play(&stage, "en_GB.UTF-8", script).await;
    assert_contains(&output, &["Player: 5. Too low", "podium.png"]);
}
