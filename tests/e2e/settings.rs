//! Settings as a shell, Docker or a first-time host passes them.

use std::{fs, path::Path};

use standin::json;

use crate::{
    member::{Plays, Reads},
    stage::{Stage, assert_contains, connected, fails, succeeds},
};

#[tokio::test]
async fn a_tilde_and_a_comment_lead_to_the_file_that_was_meant() {
    let stage = Stage::new().await;
    let mut run = stage.launch(&["run"]);
    run.env("HOME", stage.path("home"))
        .env("DATABASE_URL", "sqlite://~/games.db # all of them");
    let _bot = connected(&mut run).await;
    assert!(stage.path("home/games.db").exists());
    assert_eq!(fs::read_dir(stage.path("")).unwrap().count(), 1);
}

#[tokio::test]
async fn a_misplaced_database_is_refused_until_it_is_moved_and_then_has_its_games() {
    for (literal, meant) in [
        ("~/games.db", "home/games.db"),
        ("games.db # all of them", "games.db"),
        ("my%20games.db", "my games.db"),
    ] {
        let (stage, mut bot) = Stage::running().await;
        stage.alice().sets("prix", json!({}), "214").await;
        // A kill leaves the latest moves in the WAL.
        bot.kill().await;
        stage.discord.wait_for_sessions(0).await;
        for folder in ["~", "home"] {
            fs::create_dir(stage.path(folder)).unwrap();
        }
        move_database(&stage.path("devinette.db"), &stage.path(literal));

        let folder = stage.path("").canonicalize().unwrap();
        let (from, to) = (folder.join(literal), folder.join(meant));
        let launch = |args: &[&str]| {
            let mut launch = stage.launch(args);
            launch.env("HOME", folder.join("home"));
            launch.env("DATABASE_URL", format!("sqlite://{literal}"));
            launch
        };
        let commands: [&[&str]; 5] = [
            &[],
            &["run"],
            &["check"],
            &["backup", "copy.db"],
            &["forget", "--user", "1"],
        ];
        for args in commands {
            let error = fails(&mut launch(args)).await;
            let [from, to] = [&from, &to].map(|path| format!("\"{}\"", path.display()));
            assert_contains(&error, &[&format!("in {from}"), &format!("to {to}\n")]);
        }
        assert!(!to.exists());

        move_database(&from, &to);
        let _bot = connected(&mut launch(&["run"])).await;
        let verdict = stage.bob().guesses_price(214).await;
        verdict.assert_public(&["You won"]);
    }
}

/// Moves a database with its side files, as the changelog says to.
fn move_database(from: &Path, to: &Path) {
    for suffix in ["", "-wal", "-shm"] {
        let [from, to] = [from, to].map(|path| format!("{}{suffix}", path.display()));
        fs::rename(from, to).unwrap();
    }
}

#[tokio::test]
async fn the_refusal_warns_of_a_file_in_the_way_and_of_a_value_that_names_no_file() {
    let stage = Stage::new().await;
    for name in ["games.db # mine", "games.db", ":memory:"] {
        fs::write(stage.path(name), "games").unwrap();
    }
    for (value, remedy) in [
        ("games.db # mine", "games.db\"; a file is already there"),
        (":memory:", "devinette.db\", and set DATABASE_URL to that"),
    ] {
        let error = fails(stage.launch(&["run"]).env("DATABASE_URL", value)).await;
        assert_contains(&error, &[remedy]);
    }
}

#[tokio::test]
async fn a_value_saved_in_latin_1_is_refused_by_its_name_and_creates_no_database() {
    let stage = Stage::new().await;
    fs::write(stage.path(".env"), b"# \xE9\nDATABASE_URL=\xE9t\xE9.db\n").unwrap();
    assert_eq!(
        fails(&mut stage.launch(&["run"])).await,
        "error: DATABASE_URL in .env has a character that is not valid UTF-8; save the file as \
         UTF-8\n"
    );
    assert_eq!(fs::read_dir(stage.path("")).unwrap().count(), 1);
}

#[tokio::test]
async fn check_says_where_the_day_turns_and_that_tz_is_not_read() {
    let stage = Stage::new().await;
    let mut check = stage.launch(&["check"]);
    let report = succeeds(check.env_remove("TIMEZONE").env("TZ", "Europe/Paris")).await;
    assert_contains(
        &report,
        &["the day turns at midnight in UTC", "does not read it"],
    );
}

#[tokio::test]
async fn a_log_that_is_off_is_empty() {
    let stage = Stage::new().await;
    let mut bot = stage.launch(&["run"]).env("RUST_LOG", "off").spawn();
    stage.discord.ready().await;
    bot.terminate();
    bot.wait().await;
    assert_eq!(bot.log(), "");
}

#[tokio::test]
async fn check_gives_the_local_time() {
    let stage = Stage::new().await;
    let report = succeeds(&mut stage.launch(&["check"])).await;
    // The stage's zone is one in which it was noon when the test began.
    let is_about_noon = ["12", "13"].map(|hour| report.contains(&format!("it is now {hour}:")));
    assert!(is_about_noon.contains(&true), "{report}");
}

#[tokio::test]
async fn the_log_gives_a_new_databases_full_path() {
    let (stage, bot) = Stage::running().await;
    let full_path = stage.path("devinette.db").canonicalize().unwrap();
    let line = bot.wait_for_log("a new database is created").await;
    assert_contains(&line, &[full_path.to_str().unwrap()]);
}
