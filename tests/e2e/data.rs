//! `devinette backup` and `devinette forget`, while the bot runs.

use std::{fs, os::unix::fs::PermissionsExt};

use futures_util::future::join_all;
use standin::{CHANNEL, GUILD, Place, User, json, permission};

use crate::{
    member::{Plays, Reads, at_once},
    stage::{BINARY, Stage, assert_contains, eventually, fails, succeeds},
};

const OTHER_GUILD: u64 = GUILD + 777;

/// Whether any of the database's files holds these bytes, in use or not.
fn is_on_disk(stage: &Stage, wanted: &[u8]) -> bool {
    let files = ["", "-wal", "-shm", "-journal"]
        .map(|suffix| fs::read(stage.path(&format!("devinette.db{suffix}"))));
    files
        .iter()
        .flatten()
        .any(|bytes| bytes.windows(wanted.len()).any(|window| window == wanted))
}

/// SQLite stores a large integer as its eight bytes, high first.
fn has_id(stage: &Stage, id: u64) -> bool {
    is_on_disk(stage, &id.to_be_bytes()) || is_on_disk(stage, id.to_string().as_bytes())
}

/// Whether the files hold a member's id, and their name.
fn traces(stage: &Stage, member: &User) -> [bool; 2] {
    [
        has_id(stage, member.id),
        is_on_disk(stage, member.name.as_bytes()),
    ]
}

/// Alice and Bob have played in one server, and Wilhelmina alone in another.
async fn two_servers(stage: &Stage) -> User {
    stage.alice().sets("prix", json!({}), "214").await;
    stage.bob().guesses_price(214).await;
    let stranger = stage
        .discord
        .user(530_000_000_123_456_789, "Wilhelmina")
        .at(Place::Guild(OTHER_GUILD, CHANNEL + 777));
    stranger.runs("prix start", json!({"max": 1})).await;
    stranger.guesses_price(1).await;
    assert_eq!(
        (traces(stage, &stranger), has_id(stage, OTHER_GUILD)),
        ([true; 2], true)
    );
    stranger
}

async fn assert_only_the_other_server_is_gone(stage: &Stage, stranger: &User) {
    assert_eq!(traces(stage, stranger), [false; 2]);
    assert!(!has_id(stage, OTHER_GUILD) && !has_id(stage, stranger.channel()));
    stage
        .alice()
        .runs("leaderboard", json!({}))
        .await
        .assert_public(&["Bob", "1 win in 1 game"]);
    stranger
        .runs("prix start", json!({}))
        .await
        .assert_public(&["Game 1"]);
    stage.assert_sound().await;
}

#[tokio::test]
async fn a_backup_made_during_play_restores_the_game_and_its_buttons() {
    let (stage, mut bot) = Stage::running().await;
    let board = stage.alice().sets("anagram", json!({}), "potence").await;
    stage.bob().guesses_word("tecnpoe").await;
    let starts = (1..=30).map(|n| {
        stage
            .carol()
            .in_channel(CHANNEL + n)
            .build_command("prix start", json!({}))
    });
    let mut backup = stage.launch(&["backup", "copy.db"]);
    let (copied, _) = tokio::join!(succeeds(&mut backup), at_once(starts));
    assert_eq!(copied, "Copied devinette.db to copy.db.\n");
    assert_eq!(
        fs::metadata(stage.path("copy.db"))
            .unwrap()
            .permissions()
            .mode()
            & 0o777,
        0o600
    );

    stage
        .bob()
        .guesses_word("potence")
        .await
        .assert_public(&["won in 2 tries"]);
    let copy = fs::read(stage.path("copy.db")).unwrap();
    assert_contains(&fails(&mut backup).await, &["a backup never overwrites"]);
    assert!(fs::read(stage.path("copy.db")).unwrap() == copy);

    // To restore: stop the bot, remove the database with its side files, and put the copy in its
    // place.
    bot.kill().await;
    for name in ["devinette.db", "devinette.db-wal", "devinette.db-shm"] {
        fs::remove_file(stage.path(name)).unwrap();
    }
    fs::copy(stage.path("copy.db"), stage.path("devinette.db")).unwrap();
    let _bot = stage.start().await;
    stage
        .bob()
        .fills(&board, "Guess", &["petonce"])
        .await
        .assert_public(&["Try 2 · Bob: PETONCE", "TECNPOE"]);
    stage.assert_sound().await;
}

#[tokio::test]
async fn backup_and_forget_refuse_a_database_that_is_not_there() {
    let stage = Stage::new().await;
    for args in [&["backup", "copy.db"][..], &["forget", "--user", "1"]] {
        assert_contains(
            &fails(&mut stage.launch(args)).await,
            &["devinette.db does not exist"],
        );
    }
    assert_eq!(fs::read_dir(stage.path("")).unwrap().count(), 0);
}

#[tokio::test]
async fn a_forgotten_member_is_in_no_byte_of_the_files_and_others_play_on() {
    let (stage, _bot) = Stage::running().await;
    let member = stage.discord.user(530_000_000_123_456_789, "Wilhelmina");
    stage.alice().sets("prix", json!({}), "214").await;
    member.guesses_price(214).await;
    member
        .at(Place::BotDm)
        .runs("anagram start", json!({}))
        .await;
    member.runs("daily", json!({})).await;
    member.sets("anagram", json!({}), "potence").await;
    assert_eq!(traces(&stage, &member), [true; 2]);

    let mut forget = stage.launch(&["forget", "--user", &member.id.to_string()]);
    assert_contains(
        &succeeds(&mut forget).await,
        &[&format!("Erased user {}.", member.id), "No trace"],
    );
    assert_eq!(traces(&stage, &member), [false; 2]);
    assert_eq!(traces(&stage, &stage.alice()), [true; 2]);
    stage
        .bob()
        .guesses_word("potence")
        .await
        .assert_public(&["won in 1 try", "a former player"]);
    assert_contains(
        &succeeds(&mut forget).await,
        &["Nothing is stored about user"],
    );
    stage.assert_sound().await;
}

#[tokio::test]
async fn a_forgotten_server_is_in_no_byte_of_the_files() {
    let (stage, _bot) = Stage::running().await;
    let stranger = two_servers(&stage).await;
    let report =
        succeeds(&mut stage.launch(&["forget", "--server", &OTHER_GUILD.to_string()])).await;
    assert_contains(&report, &[&format!("Erased server {OTHER_GUILD}.")]);
    assert_only_the_other_server_is_gone(&stage, &stranger).await;
}

#[tokio::test]
async fn idle_servers_are_listed_and_erased_only_after_a_yes() {
    let (stage, _bot) = Stage::running().await;
    let stranger = two_servers(&stage).await;
    stage
        .rows::<()>("UPDATE places SET used_at = used_at - 31 * 86400000 WHERE id = 2")
        .await;
    let idle = |days| stage.launch(&["forget", "--idle", days]);
    assert_eq!(
        succeeds(idle("32").args(["--yes"])).await,
        "Nothing was erased.\n"
    );

    let declined = succeeds(idle("30").input("\n")).await;
    assert_contains(
        &declined,
        &[
            &format!("server {OTHER_GUILD}, last used on"),
            "[y/N]",
            "Nothing was erased.",
        ],
    );
    assert!(!declined.contains(&GUILD.to_string()));
    assert_eq!(traces(&stage, &stranger), [true; 2]);
    assert_contains(
        &succeeds(idle("30").input("y\n")).await,
        &[&format!("Erased server {OTHER_GUILD}.")],
    );
    assert_only_the_other_server_is_gone(&stage, &stranger).await;
}

#[tokio::test]
async fn forget_rewrites_none_of_the_rest_and_fails_no_move() {
    let (stage, _bot) = Stage::running().await;
    let stranger = two_servers(&stage).await;
    // Compacting would give these pages back, and hold the lock for as long as the file is large.
    let ballast = "CREATE TABLE ballast AS SELECT randomblob(3000000); DROP TABLE ballast";
    stage.rows::<()>(ballast).await;
    let forgetting = async {
        for (flag, id) in [("--user", stranger.id), ("--server", OTHER_GUILD)] {
            succeeds(&mut stage.launch(&["forget", flag, &id.to_string()])).await;
        }
    };
    let play = async |first: u64| {
        for n in (first..).step_by(4) {
            let pupil = stage.discord.user(1000 + n, "Pupil");
            let board = pupil
                .in_channel(CHANNEL + 1000 + n)
                .runs("prix start", json!({}))
                .await;
            board.assert_public(&["Game 1"]);
        }
    };
    tokio::select! {
        () = forgetting => {}
        _ = join_all((0..4).map(play)) => {}
    }
    assert_eq!(traces(&stage, &stranger), [false; 2]);
    assert!(stage.column::<u32>("PRAGMA freelist_count").await[0] > 0);
}

#[tokio::test]
async fn what_is_deleted_from_discord_soon_leaves_both_files_and_the_file_alone_has_every_move() {
    let (stage, _bot) = Stage::running().await;
    let stranger = two_servers(&stage).await;
    let member = stage.discord.user(540_000_000_123_456_789, "Bartholomew");
    for (setter, clue) in [(&member, "His own clue"), (&stranger, "Her own clue")] {
        let form = setter.command("anagram set", json!({})).await.form();
        setter.submit(&form, &["potence", clue]).await.reply().await;
    }
    stage.bob().guesses_word("tecnpoe").await;
    let manager = stranger.granted(permission::MANAGE_GUILD);
    for (eraser, command) in [(&member, "privacy delete"), (&manager, "manage erase")] {
        let question = eraser.runs(command, json!({})).await;
        eraser
            .presses(&question, &question.buttons()[0].label)
            .await;
    }

    let is_gone = |text: &&str| !is_on_disk(&stage, text.as_bytes());
    let traces = ["Bartholomew", "Wilhelmina", "own clue"];
    eventually("no trace is left", async || traces.iter().all(is_gone)).await;
    let copied = Stage::new().await;
    fs::copy(stage.path("devinette.db"), copied.path("devinette.db")).unwrap();
    assert_eq!(copied.moves().await, ["214", "tecnpoe"]);
}

#[tokio::test]
async fn a_backup_that_is_cut_short_leaves_nothing_behind() {
    let (stage, _bot) = Stage::running().await;
    stage
        .rows::<()>("CREATE TABLE ballast AS SELECT randomblob(3000000)")
        .await;
    // Past this size, the system sends a signal that kills unless it is handled.
    let mut limited = stage.discord.bot("sh");
    limited
        .args(["-c", "ulimit -f 1000 && exec \"$0\" backup copy.db", BINARY])
        .cwd(stage.path(""));
    assert_contains(&fails(&mut limited).await, &["cannot be copied to copy.db"]);
    assert_eq!(copies(&stage), [""; 0]);
}

#[tokio::test]
async fn a_backup_has_its_name_only_once_it_is_whole() {
    let (stage, _bot) = Stage::running().await;
    stage
        .rows::<()>("CREATE TABLE ballast AS SELECT randomblob(50000000)")
        .await;
    let mut backup = stage.launch(&["backup", "copy.db"]).spawn();
    while copies(&stage).is_empty() && backup.running() {
        tokio::task::yield_now().await;
    }
    backup.kill().await;
    // On a fast machine it may have finished first.
    match fs::metadata(stage.path("copy.db")) {
        Ok(whole) => assert!(whole.len() > 50_000_000),
        Err(_) => assert!(copies(&stage)[0].contains(".partial")),
    }
}

fn copies(stage: &Stage) -> Vec<String> {
    let entries = fs::read_dir(stage.path("")).unwrap();
    let names = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap());
    names.filter(|name| name.starts_with("copy.db")).collect()
}
