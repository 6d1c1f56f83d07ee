//! What is read rather than played: help, charts, leaderboards and exports.

use std::io::{Cursor, Read};

use standin::{Message, Value, json, permission};

use crate::{
    member::{Plays, Reads, nth},
    stage::{Stage, assert_contains},
};

#[track_caller]
fn assert_shows_a_chart(message: &Message) {
    let [file] = message.files() else {
        panic!("not one file: {:?}", message.files())
    };
    assert!(
        file.bytes.starts_with(b"\x89PNG\r\n\x1A\n") && file.bytes.len() > 2000,
        "{file:?}"
    );
    assert!(file.description.is_some(), "a chart has an alt text");
    assert_eq!(
        message.embeds()[0]["image"]["url"],
        format!("attachment://{}", file.name)
    );
}

#[tokio::test]
async fn help_is_private_and_its_commands_are_clickable() {
    let (stage, _bot) = Stage::running().await;
    let link = |path: &str| {
        let commands = stage.discord.commands();
        let command = commands
            .iter()
            .find(|command| command["name"] == path.split(' ').next().unwrap())
            .unwrap();
        format!("</{path}:{}>", command["id"].as_str().unwrap())
    };
    for (locale, all_the_rules) in [("en-GB", "All the rules"), ("fr", "Toutes les règles")] {
        let alice = stage.alice().locale(locale);
        let help = alice.runs("help", json!({})).await;
        help.assert_private(&[&link("anagram set"), &link("prix set")]);
        alice.presses(&help, all_the_rules).await.assert_private(&[
            &link("prix start"),
            &link("daily"),
            &link("privacy delete"),
        ]);
    }
}

#[tokio::test]
async fn a_review_has_its_chart_in_private_and_when_shared() {
    let (stage, _bot) = Stage::running().await;
    let alice = stage.alice();
    let bob = stage.bob();
    for (game, secret, miss) in [("prix", "214", "500"), ("anagram", "chien", "niche")] {
        let board = alice.sets(game, json!({}), secret).await;
        bob.fills(&board, "Guess", &[miss]).await;
        bob.fills(&board, "Guess", &[secret]).await;

        let review = bob.runs(&format!("{game} review"), json!({})).await;
        review.assert_private(&["Found in 2 tries."]);
        assert_shows_a_chart(&review);
        let shared = bob.presses(&review, "Share").await;
        shared.assert_public(&["Bob shared a review."]);
        assert_shows_a_chart(&shared);
    }
}

#[tokio::test]
async fn a_seeded_simulation_is_public_repeatable_and_stores_no_game() {
    let (stage, _bot) = Stage::running().await;
    let first = stage
        .alice()
        .runs("prix simulate", json!({"seed": 7}))
        .await;
    first.assert_public(&[
        "The computer plays 20 games",
        "`seed:7`",
        "||",
        "mean 8.987, worst 10",
    ]);
    assert_shows_a_chart(&first);
    let second = stage.bob().runs("prix simulate", json!({"seed": 7})).await;
    assert_eq!(
        (first.text(), &first.files()[0].bytes),
        (second.text(), &second.files()[0].bytes)
    );
    assert_eq!(stage.column::<u32>("SELECT count(*) FROM games").await, [0]);
}

#[tokio::test]
async fn a_leaderboard_turns_for_its_owner_and_is_copied_for_others() {
    let (stage, _bot) = Stage::running().await;
    let alice = stage.alice();
    let bob = stage.bob();
    for pupil in stage.pupils(12) {
        alice.sets("prix", json!({}), "214").await;
        pupil.guesses_price(214).await;
    }
    let top = alice.runs("leaderboard", json!({})).await;
    top.assert_public(&["Top three", "and 9 more"]);
    let board = alice.presses(&top, "Words and prices").await;
    board.assert_public(&["Page 1 of 2"]);
    assert_eq!(board.text().matches("Pupil").count(), 10);

    bob.presses(&board, "Next")
        .await
        .assert_private(&["Page 2 of 2"]);
    stage.discord.latest(&board).assert_public(&["Page 1 of 2"]);
    let turned = alice.presses(&board, "Next").await;
    assert_eq!(
        (turned.id(), turned.text().matches("Pupil").count()),
        (board.id(), 2)
    );
    alice
        .presses(&turned, "Previous")
        .await
        .assert_public(&["Page 1 of 2"]);
}

#[tokio::test]
async fn exports_are_private_files_without_a_live_secret() {
    let (stage, _bot) = Stage::running().await;
    let alice = stage.alice();
    let bob = stage.bob();
    alice.sets("anagram", json!({}), "chien").await;
    bob.guesses_word("chien").await;
    alice.sets("anagram", json!({}), "potence").await;
    bob.guesses_word("tecnpoe").await;

    bob.runs("manage export", json!({}))
        .await
        .assert_private(&["You need the Manage Server"]);
    let export = stage
        .carol()
        .granted(permission::MANAGE_GUILD)
        .runs("manage export", json!({}))
        .await;
    export.assert_private(&["standings.csv", "games.csv"]);
    let [standings, games] =
        [0, 1].map(|index| String::from_utf8(export.files()[index].bytes.to_vec()).unwrap());
    assert_contains(
        &standings,
        &[
            "season,rank,user_id,name,wins,played",
            &bob.id.to_string(),
            ",Bob,1,1,",
        ],
    );
    assert_contains(&games, &[",won,chien,"]);
    assert!(!games.contains("potence"));

    let own = bob.runs("privacy export", json!({})).await;
    own.assert_private(&["my-data.json"]);
    let data = serde_json::from_slice::<Value>(&own.files()[0].bytes)
        .unwrap()
        .to_string();
    assert_contains(&data, &["Bob", "tecnpoe"]);
    assert!(!data.contains("potence"));
}

#[tokio::test]
async fn a_large_export_is_deferred_and_compressed_when_it_must_be() {
    let (stage, _bot) = Stage::running().await;
    stage.alice().sets("prix", json!({}), "214").await;
    stage.bob().guesses_price(214).await;
    let copy = "WITH RECURSIVE n (i) AS (SELECT 2 UNION ALL SELECT i + 1 FROM n WHERE i < 2000)
        INSERT INTO games (kind, mode, place, channel, number, language, starter, is_set, price, upto,
            started_at, ended_at, ending)
        SELECT kind, mode, place, channel, i, language, starter, is_set, price, upto,
            started_at, ended_at, 'stopped'
        FROM games, n";
    stage.rows::<()>(copy).await;

    let mut carol = stage.carol().granted(permission::ADMINISTRATOR);
    let answer = carol.command("manage export", json!({})).await;
    assert!(answer.deferred());
    let export = nth(&answer, 0).await;
    export.assert_private(&["games.csv"]);
    let games = &export.files()[1].bytes;
    assert_eq!(games.iter().filter(|&&byte| byte == b'\n').count(), 2001);

    carol.attachment_size_limit = 50_000;
    let export = carol.runs("manage export", json!({})).await;
    let mut unzipped = Vec::new();
    let mut archive = zip::ZipArchive::new(Cursor::new(&export.files()[1].bytes[..])).unwrap();
    archive
        .by_name("games.csv")
        .unwrap()
        .read_to_end(&mut unzipped)
        .unwrap();
    assert!(unzipped == **games);
}
