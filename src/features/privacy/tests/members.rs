use serde_json::{Value, json};

use crate::{
    features::daily::tests::puzzle::solve,
    tests::{actor::Actor, conversation::conversation, stage::Stage},
};

async fn export(member: &Actor<'_>) -> Value {
    serde_json::from_slice(
        member
            .run("/privacy export")
            .await
            .says("Private")
            .file("my-data.json"),
    )
    .unwrap()
}

async fn delete(member: &Actor<'_>) {
    member
        .press(&member.run("/privacy delete").await, "confirm")
        .await
        .done();
}

conversation!(
    deleting_ones_data_leaves_other_members_games_whole,
    |stage| {
        let [lea, tom, zoe] = stage.members(["Léa", "Tom", "Zoé"]);
        let games = async {
            lea.in_dm().win_price("", 1).await;
            lea.in_dm().set("/anagram set", &["zorglub"]).await;
            solve(stage, &lea, "/daily", 0).await;
            lea.set("/prix set", &["7", "Le vélo de Léa"]).await;
            tom.run("/prix guess 7").await;
            lea.set("/prix set", &["917"]).await;
            zoe.set("/anagram set", &["potence"]).await;
            lea.run("/anagram guess tecnpoe").await;
        };
        stage.offstage(games).await;
        let question = lea.run("/privacy delete").await;
        tom.press(&question, "confirm").await.refused();
        lea.press(&question, "confirm").await.done();
        let dump = stage.dump().await;
        for trace in [
            "Léa",
            "zorglub",
            &lea.request.member.id.to_string(),
            &lea.in_dm().request.channel.id.to_string(),
        ] {
            assert!(!dump.contains(trace), "{trace}");
        }
        lea.run("/daily").await.refused();
        lea.run("/prix guess 917").await.refused();
        tom.run("/anagram guess potence").await.done();
        tom.run("/leaderboard").await.done();
    }
);

#[tokio::test]
async fn deleting_lifts_no_exclusion_and_its_marks_expire() {
    let stage = Stage::new("en").await;
    let [lea, max] = stage.members(["Léa", "Max"]);
    lea.run("/daily").await;
    max.in_server(2)
        .moderating()
        .run("/manage exclude Léa")
        .await;
    delete(&lea).await;
    lea.in_server(2)
        .run("/prix start")
        .await
        .refused()
        .says("excluded");
    let data = export(&lea).await;
    assert_eq!(
        (&data["user_id"], &data["excluded_from"]),
        (&Value::Null, &json!(["2"]))
    );
    stage.wait(86_400);
    stage.context.tidy().await;
    assert_eq!(
        export(&lea).await["daily_puzzles_opened_before_deletion"],
        json!([])
    );
    lea.run("/daily").await.done();
}

#[tokio::test]
async fn an_export_holds_ones_own_data_and_no_secret_typed_by_another() {
    let stage = Stage::new("en").await;
    let [lea, tom] = stage.members(["Léa", "Tom"]);
    lea.set("/prix set", &["917", "A bike"]).await;
    tom.set("/anagram set", &["potence"]).await;
    lea.run("/anagram guess tecnpoe").await;
    tom.in_channel(2)
        .set("/anagram set opponent:Léa", &["zorglub"])
        .await;
    tom.in_channel(2)
        .with(|request| request.member.id.0 = 5)
        .withhold("anagram")
        .await;
    lea.in_dm().set("/anagram set", &["niche"]).await;
    lea.run("/daily").await;

    let data = export(&lea).await;
    let mut games = data["games"].as_array().unwrap().clone();
    games.sort_by_key(|game| game["id"].as_i64());
    let column = |name: &str| Value::from_iter(games.iter().map(|game| game[name].clone()));
    assert_eq!(
        column("role"),
        json!(["setter", "player", "opponent", "starter"])
    );
    assert_eq!(
        column("mode"),
        json!(["together", "together", "together", "daily"])
    );
    assert_eq!(column("answer"), json!([917, null, null, null]));
    assert_eq!(
        (&games[1]["moves"][0]["value"], &data["kept_word"]["word"]),
        (&json!("tecnpoe"), &json!("niche"))
    );
    assert_eq!(data["user_id"], lea.request.member.id.to_string());
    assert!(!data.to_string().contains("Tom"));
}

/// A new table is likely to hold something about members: this is the reminder to export and erase
/// it.
#[tokio::test]
async fn every_table_has_been_thought_about() {
    let sql = "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE '%sql%'";
    let page = include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/docs/privacy.md"));
    for table in Stage::new("en").await.texts(sql).await {
        assert!(
            page.contains(&format!("`{table}`")),
            "docs/privacy.md does not mention {table}"
        );
    }
}

#[tokio::test]
async fn a_setters_deletion_resets_no_cap_and_caps_nobody_elses_games() {
    let stage = Stage::new("en").await;
    let [lea, tom, zoe] = stage.members(["Léa", "Tom", "Zoé"]);
    for _ in 0..4 {
        lea.set("/prix set", &["7"]).await;
        tom.run("/prix guess 7").await.done();
        delete(&lea).await;
    }
    lea.set("/prix set", &["7"]).await;
    delete(&lea).await;
    tom.run("/prix guess 7").await.says("does not count");
    zoe.set("/prix set", &["7"]).await;
    tom.run("/prix guess 7").await.omits("does not count");
    tom.run("/leaderboard").await.says("4 wins in 4 games");

    const MARKS: &str = "days_with_secrets_set_before_deletion";
    assert_eq!(export(&lea).await[MARKS][0], "2026-03-25");
    stage.wait(86_400);
    stage.context.tidy().await;
    assert_eq!(export(&lea).await[MARKS], json!([]));
}

#[tokio::test]
async fn a_live_game_keeps_nothing_of_a_member_who_deletes_their_data() {
    let stage = Stage::new("en").await;
    let [lea, tom, zoe] = stage.members(["Léa", "Tom", "Zoé"]);
    lea.set("/anagram set", &["potence", "Where Léa lives"])
        .await;
    zoe.set("/prix set opponent:Léa", &["7"]).await;
    let group = lea
        .in_channel(424_242)
        .with(|request| request.channel.location = crate::chat::Location::Group);
    group.run("/prix start opponent:Max").await.done();
    let mut evening = stage.lobby(&tom, "").await;
    evening
        .bring(&lea, "lot", &["12", "Léa's bike"])
        .await
        .done();
    evening.press(&tom, "start").await;
    delete(&lea).await;
    let dump = stage.dump().await;
    tom.run("/anagram guess potence").await.done();
    zoe.run("/prix stop").await.done();
    evening.skip().await;
    evening.page().says("A former player's item");
    for trace in [
        "Léa",
        "424242",
        &stage.member("Max").request.member.id.to_string(),
    ] {
        assert!(!dump.contains(trace), "{trace}");
    }
}

#[tokio::test]
async fn no_deletion_lets_a_challenger_ping_again_whoever_ignored_them() {
    let stage = Stage::new("en").await;
    let [lea, tom] = stage.members(["Léa", "Tom"]);
    let channels = std::cell::Cell::new(0);
    let challenge = async || {
        channels.set(channels.get() + 1);
        let challenger = lea.in_channel(channels.get());
        challenger.run("/prix start opponent:Tom").await.done()
    };
    challenge().await.says("pings");
    for eraser in [&lea, &lea, &tom] {
        delete(eraser).await;
        challenge().await.omits("pings");
    }
    let manager = lea.managing();
    let question = manager.run("/manage erase").await;
    manager.press(&question, "confirm").await.done();
    challenge().await.omits("pings");

    tom.in_channel(channels.get())
        .run("/prix guess 1")
        .await
        .done();
    delete(&lea).await;
    challenge().await.says("pings");

    const MARKS: &str = "ignored_challenges_kept_after_a_deletion";
    delete(&lea).await;
    assert_eq!(export(&lea).await[MARKS][0]["kept_until"], "2026-04-24");
    stage.wait(31 * 86_400);
    stage.context.tidy().await;
    assert_eq!(export(&lea).await[MARKS], json!([]));
}
