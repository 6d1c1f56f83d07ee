//! The weekly night, from its post to the champions' role.

use std::time::Duration;

use futures_util::future::join_all;
use standin::{APPLICATION_ID, Config, Fault, Role, Route, User, json, permission};

use crate::{
    member::{Plays, Reads, at_once},
    stage::Stage,
};

const PLAYERS: u64 = 700_000_000_000_000_001;
const CHAMPION: u64 = 700_000_000_000_000_002;
const TEAMS: [&str; 3] = ["🔴 Red team", "🔵 Blue team", "🟢 Green team"];

/// Gives a member a role of their own that may give [`CHAMPION`].
fn let_manage_roles(stage: &Stage, member: u64) {
    let role = Role {
        position: 5,
        permissions: permission::MANAGE_ROLES,
        managed: member == APPLICATION_ID,
    };
    stage.discord.set_role(member + 1, role);
    stage.discord.give_role(member + 1, member);
}

/// Sets up tonight's night, of so many rounds, and its champions' role.
async fn set_up(stage: &Stage, mut options: standin::Value) {
    let carol = stage.moderator();
    options["day"] = stage.weekday().into();
    options["at"] = "2030".into();
    options["role"] = json!({"id": PLAYERS, "mentionable": true});
    carol
        .runs("manage night", options)
        .await
        .assert_private(&["at 20:30", "Next night: <t:"]);

    stage.discord.set_role(
        CHAMPION,
        Role {
            position: 1,
            ..Role::default()
        },
    );
    let_manage_roles(stage, carol.id);
    let choose = || carol.runs("manage champion", json!({"role": {"id": CHAMPION}}));
    choose()
        .await
        .assert_private(&["Manage Roles", "&permissions=268435456"]);
    let_manage_roles(stage, APPLICATION_ID);
    choose().await.assert_private(&["I'll give"]);
}

#[tokio::test]
async fn a_night_of_thirty_in_three_teams_runs_from_its_post_to_the_role_through_a_pause_and_a_kill()
 {
    let latency = Duration::from_millis(120);
    let stage = Stage::with(Config {
        latency,
        ..Config::default()
    })
    .await;
    let mut bot = stage.start().await;
    let (carol, pupils) = (stage.moderator(), stage.pupils(30));
    set_up(&stage, json!({"teams": 3, "rounds": 5, "seconds": 120})).await;
    let mut evening = stage.night(&mut bot).await;
    let lobby = evening.page.clone();
    assert_eq!(lobby.pings(), [PLAYERS]);

    // The last three pick no team, and fill the three up with their first answer.
    let picks = pupils[..27].iter().zip(TEAMS.iter().cycle());
    for told in at_once(picks.map(|(pupil, team)| pupil.build_press(&lobby, team))).await {
        told.assert_private(&["Your team"]);
    }
    stage
        .until_stored("SELECT stale_since IS NULL FROM matches")
        .await;
    assert_eq!(evening.until("Green team (9)").await.id(), lobby.id());
    pupils[0]
        .presses(&lobby, "Start")
        .await
        .assert_private(&["a moderator can start it"]);
    carol.press(&lobby, "Start").await;
    let round = evening.until("Round 1 of 5").await.clone();
    for pupil in &pupils[27..] {
        evening.find(std::slice::from_ref(pupil)).await;
    }

    // The bot is killed during a pause in the first round.
    let panel = carol.presses(&round, "Manage").await;
    let panel = carol.presses(&panel, "Pause").await;
    assert_eq!(evening.until("Paused").await.id(), round.id());
    evening.delivered().await;
    let left: Vec<u32> = stage.column("SELECT time_left FROM matches").await;
    assert!((1..120_000).contains(&left[0]), "{left:?}");
    stage.restart(&mut bot).await;
    let refused = pupils[0].guesses_word(&evening.secret().await).await;
    refused.assert_private(&["paused"]);
    carol.presses(&panel, "Resume").await;
    assert_eq!(evening.until("Find the word").await.id(), round.id());
    evening.delivered().await;
    let from_delivery = "SELECT deadline - touched_at FROM matches, match_rounds";
    stage
        .until_stored("SELECT time_left IS NULL FROM matches")
        .await;
    assert_eq!(stage.column::<u32>(from_delivery).await, left);
    for told in evening.find(&pupils[..27]).await {
        told.assert_private(&["You found it", "Your score", "team"]);
    }

    // From then on, only the blue team's estimates are any good.
    let is_blue = |(index, _): &(usize, &User)| index % 3 == 1;
    let blues = Vec::from_iter(
        pupils
            .iter()
            .enumerate()
            .filter(is_blue)
            .map(|(_, it)| it.clone()),
    );
    for number in 2..=5 {
        evening.next_page(&format!("Round {number} of 5")).await;
        if number % 2 == 1 {
            evening.find(&pupils).await;
            continue;
        }
        let wild = join_all(pupils.iter().map(|pupil| pupil.guesses_price(999_999_999)));
        for told in wild.await.into_iter().chain(evening.find(&blues).await) {
            told.assert_private(&["Your estimate", "rank"]);
        }
    }
    let podium = evening.next_page("Final score").await;
    podium.assert_public(&["**🔵 Blue team** wins the match"]);
    let champions = Vec::from_iter(blues.iter().map(|it| it.id));
    stage.discord.wait_for_holders(CHAMPION, &champions).await;

    let sizes = "SELECT count(*) FROM match_teams GROUP BY team";
    assert_eq!(stage.column::<u32>(sizes).await, [10, 10, 10]);
    let answers = "SELECT count(*) FROM match_entries GROUP BY round";
    assert_eq!(stage.column::<u32>(answers).await, [30; 5]);
    let counted = "SELECT count(*) FROM match_results WHERE counts";
    assert_eq!(stage.column::<u32>(counted).await, [30]);
    assert_eq!(stage.discord.calls(Route::Post), 1);
    assert_eq!(evening.message_count(), 7);
    assert!(stage.discord.log().iter().all(|it| it.status != Some(429)));
    stage.assert_sound().await;
}

#[tokio::test]
async fn a_role_that_discord_will_not_give_does_not_hold_up_the_podium() {
    let (stage, mut bot) = Stage::running().await;
    set_up(&stage, json!({"rounds": 1})).await;
    let mut evening = stage.night(&mut bot).await;
    stage.moderator().press(&evening.page, "Start").await;
    evening.until("Round 1 of 1").await;
    evening.find(&[stage.alice()]).await;
    stage
        .discord
        .fail(Route::GiveRole, 1, Fault::Error(403, 50013));
    evening
        .next_page("Final score")
        .await
        .assert_public(&["**Alice** wins"]);

    stage
        .until_stored("SELECT fault IS NOT NULL FROM champion_roles")
        .await;
    let settings = stage.moderator().runs("manage settings", json!({})).await;
    settings.assert_private(&["Discord refused", "Next night: <t:"]);
    assert!(bot.log().contains("&permissions=0") && !bot.log().contains("268435456"));
}

#[tokio::test]
async fn a_round_comes_back_after_a_pause_that_has_outlived_every_token() {
    let (stage, _bot) = Stage::running().await;
    let alice = stage.alice();
    let mut evening = stage.evening(&alice, json!({"game": "anagram"})).await;
    let panel = alice.presses(&evening.page, "Manage").await;
    alice.presses(&panel, "Pause").await;
    let paused = evening.until("Paused").await.clone();
    evening.delivered().await;
    let mut db = stage.database().await;
    let expire = sqlx::query("UPDATE match_tokens SET expires_at = 1");
    expire.execute(&mut db).await.unwrap();
    stage.discord.age_tokens(Duration::from_mins(20));

    let panel = alice.presses(&paused, "Manage").await;
    alice.presses(&panel, "Resume").await;
    assert_ne!(evening.until("Find the word").await.id(), paused.id());
    evening.delivered().await;
    evening.find(&[stage.bob()]).await[0].assert_private(&["You found it"]);
    evening.next_page("Round 2 of 6").await;
}

#[tokio::test]
async fn a_zone_is_suggested_by_its_own_name() {
    let (stage, _bot) = Stage::running().await;
    let (carol, typed) = (stage.moderator(), json!({"zone": "bruss"}));
    carol.autocomplete("manage night", typed, "zone").await;
    let reply = stage.discord.log().pop().unwrap().body;
    let zone = json!([{"name": "Europe/Brussels", "value": "Europe/Brussels"}]);
    assert_eq!(reply["data"]["choices"], zone);
}
