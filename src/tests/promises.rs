//! What was released keeps working, and the manual says what the table says.
//!
//! The fixtures were played in the console of a release that had their format, and are never made again.

use std::{
    fs,
    path::{Path, PathBuf},
};

use super::{actor::Actor, answer::Answer, stage::Stage};
use crate::{
    chat::{Input, Visibility},
    console::line::{stable_id, usage},
    features::matches::{
        commands::turn::{Turn, report_turn, take_turn},
        engine::schedule::PageReceipt,
    },
    ids::MatchId,
    router::specs,
};

/// The moment at which `format-1.db` was left.
const FORMAT_1_TIME: &str = "2026-12-25T06:48:24Z";

fn fixture(name: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures");
    folder.join(name)
}

async fn format_1() -> Stage {
    let stage = Stage::on_copy_of(Some(&fixture("format-1.db")), "en").await;
    stage.set_clock(FORMAT_1_TIME);
    stage
}

async fn press_id(member: &Actor<'_>, id: &str, on: Visibility) -> Answer {
    member.send(Input::Button { id: id.into(), on }).await
}

#[tokio::test]
async fn a_database_of_format_1_opens_whole_and_its_buttons_work() {
    let stage = format_1().await;
    let buttons = fs::read_to_string(fixture("format-1-buttons.txt")).unwrap();
    let mut lines = buttons.lines().filter(|line| !line.starts_with('#'));
    assert_eq!(lines.next(), Some(FORMAT_1_TIME));
    let [lea, tom, zoe, troll] = stage.members(["Léa", "Tom", "Zoé", "Troll"]);

    lea.run("/leaderboard period:all")
        .await
        .says("**Tom** · 1 win in 1 game");
    lea.managing()
        .run("/manage settings")
        .await
        .says("game: 0 s");
    troll.run("/prix start").await.refused().says("excluded");
    lea.run("/prix status")
        .await
        .says("Between 501 and 1,000")
        .says("A bike");
    for line in lines {
        let [name, id, expected] = line.splitn(3, ' ').collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        let member = stage.member(name).managing();
        press_id(&member, id, Visibility::Private)
            .await
            .says(expected);
    }
    tom.run("/anagram guess potence")
        .await
        .says("won in 4 tries");
    tom.press(&tom.run("/anagram set").await, "use-draft")
        .await
        .says("Game 2");
    zoe.run("/prix guess 917").await.says("You won in 2 tries");
    tom.run("/leaderboard")
        .await
        .says("Season 2")
        .says("**Tom** · 1 win");
}

#[tokio::test]
async fn the_live_games_of_format_1_are_finished_by_their_old_buttons() {
    let stage = format_1().await;
    let [tom, zoe] = stage.members(["Tom", "Zoé"]);

    let form = press_id(&zoe, "guess:1798181303605", Visibility::Public).await;
    zoe.submit(&form, &["potence"]).await.says("won in 3 tries");
    let form = press_id(&zoe, "guess:1798181303603", Visibility::Public).await;
    zoe.submit(&form, &["917"]).await.says("You won in 2 tries");
    let form = press_id(&tom, "guess:1798181303597", Visibility::Private).await;
    let second = tom.submit(&form, &["pilot"]).await.says("word 2 of 3");
    let third = tom.guess_on(&second, "welcome").await;
    tom.guess_on(&third, "encounter").await.says("3/3 words");

    let live = stage
        .texts("SELECT id FROM games WHERE ended_at IS NULL")
        .await;
    assert_eq!(live, [""; 0]);
    zoe.run("/leaderboard")
        .await
        .says("**Zoé** · 2 wins in 2 games");
}

/// Racers `R1` to `R20` joined in that order, and then each `Rn` made `n % 3` more guesses.
#[tokio::test]
async fn the_races_of_format_1_keep_their_racers() {
    let stage = Stage::on_copy_of(Some(&fixture("format-1-crowds.db")), "en").await;
    let racer = |name, channel| stage.member(name).in_channel(stable_id(channel));

    let status = racer("R19", "#race").run("/prix status").await;
    let status = status.says("`1.` **190** too low\n  | `2.` **191** too low\n  | 1 try left");
    racer("R20", "#race").run("/prix guess 917").await.refused();
    racer("Newcomer", "#race").run("/prix guess 5").await.done();
    racer("R19", "#race")
        .guess_on(&status, "917")
        .await
        .says("🏆 R19 · 3 tries\n  | 🏃 R1 · 2 tries\n  | 🛑 R2 · 3 tries\n  | 🏃 R3 · 1 try")
        .says("🛑 R14 · 3 tries\n  | and 6 more");

    let finished = racer("R2", "#won-race").run("/prix status").await;
    finished
        .says("R18 won game 1 in 2 tries")
        .says("`3.` **22**");
}

/// In each of these games, two members had made 1,010 guesses between them.
#[tokio::test]
async fn games_of_format_1_past_a_thousand_guesses_keep_their_outcome_or_get_one_more() {
    let crowds = fixture("format-1-crowds.db");
    for (guess, verdict) in [(1011, "Out of tries!"), (5000, "You won in 1,011 tries")] {
        let stage = Stage::on_copy_of(Some(&crowds), "en").await;
        let tom = |channel| stage.member("Tom").in_channel(stable_id(channel));
        tom("#long-won")
            .run("/prix status")
            .await
            .says("R3 won game 1 in 1,011 tries");
        tom("#long-stopped")
            .run("/prix status")
            .await
            .says("Game 1 was stopped");

        let tom = tom("#long");
        tom.run("/prix status")
            .await
            .says("in progress")
            .says("1 try left");
        tom.run("/prix guess 7").await.refused().says("already");
        tom.run(&format!("/prix guess {guess}")).await.says(verdict);
    }
}

/// Léa wrote a pack and won a match of its one lot. In a second match, the first round is open on her
/// word, Tom has missed it once, and Zoé's word is waiting.
#[tokio::test]
async fn a_database_of_format_7_keeps_its_pack_and_carries_on_its_match() {
    const LIVE_MATCH: i64 = 1_798_232_077_886;
    let stage = Stage::on_copy_of(Some(&fixture("format-7.db")), "en").await;
    stage.set_clock("2026-12-25T20:54:40Z");
    let [lea, tom] = stage.members(["Léa", "Tom"]);

    let pack = lea.managing().run("/manage pack Harbour").await;
    let lines = "anchor\tHolds a ship\nlighthouse\nA dinghy\t1250";
    assert!(pack.form().fields.iter().any(|field| field.value == lines));
    let export = lea.managing().run("/manage export").await;
    let mut files = export.messages().flat_map(|message| &message.files);
    let matches = files.find(|file| file.name == "matches.csv").unwrap();
    assert!(String::from_utf8_lossy(&matches.bytes).contains("Léa"));
    tom.run("/anagram guess lighthouse")
        .await
        .says("won in 2 tries");
    tom.run("/daily").await.says("P A E P R");

    let guess = format!("match:guess:{LIVE_MATCH}:1");
    let form = press_id(&tom, &guess, Visibility::Public).await;
    tom.submit(&form, &["garden"])
        .await
        .says("You found it first");
    let mut pages = String::new();
    for _ in 0..2 {
        stage.wait(60);
        let turn = take_turn(&stage.context, MatchId(LIVE_MATCH), false).await;
        let Ok(Turn::Show { current, claim, .. }) = turn else {
            panic!("no page came")
        };
        pages += &format!("{:?}", current.message);
        let outcome = claim.map(|claim| (claim, PageReceipt::Delivered));
        let reported = report_turn(&stage.context, MatchId(LIVE_MATCH), Vec::new(), outcome);
        reported.await.unwrap();
    }
    for part in ["garden", "Tom", "Round 2 of 3", "Zoé"] {
        assert!(pages.contains(part), "{part} is not in {pages}");
    }
}

#[test]
fn the_command_reference_lists_every_command_as_it_is() {
    let page = include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/docs/commands.md"));
    let listed: Vec<String> = page
        .lines()
        .filter_map(|line| line.strip_prefix("| `")?.split('`').next())
        .map(|command| command.replace("\\|", "|"))
        .collect();
    assert_eq!(listed, specs().map(usage).collect::<Vec<_>>());
}
