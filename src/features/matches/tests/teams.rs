//! Matches in teams.

use serde_json::Value;

use crate::tests::{
    actor::Actor, answer::Answer, conversation::conversation, evening::Evening, stage::Stage,
};

async fn pick(evening: &Evening<'_>, member: &Actor<'_>, team: &str) -> Answer {
    let id = format!("pick-team:{}:{team}", evening.id);
    member.press(&evening.last_version(0), &id).await
}

conversation!(a_team_scores_the_mean_of_its_players, |stage| {
    let [lea, tom, zoe, max] = stage.members(["Léa", "Tom", "Zoé", "Max"]);
    let mut evening = stage.lobby(&lea, "rounds:1 teams:2 game:anagram").await;
    pick(&evening, &lea, "blue").await.done();
    for member in [&lea, &tom, &zoe] {
        stage.offstage(pick(&evening, member, "red")).await.done();
    }
    evening.wait(3).await;
    stage.offstage(evening.press(&lea, "start")).await;
    let finders = async {
        for finder in [&lea, &tom] {
            evening.find(finder).await;
        }
        evening.answer(&zoe, &evening.round("shuffled").await).await;
    };
    stage.offstage(finders).await;
    evening.find(&max).await.says("🔵");
    // The red team has 15 points for three players, and the blue one 6 for one.
    evening.next_page().await.says("🏆");
    evening.press(&tom, "points").await;
});

#[tokio::test]
async fn a_member_who_picks_no_team_is_put_in_the_smallest_and_stays_there() {
    let stage = Stage::new("en").await;
    let [lea, tom, zoe, max, eve] = stage.members(["Léa", "Tom", "Zoé", "Max", "Ève"]);
    let mut evening = stage.lobby(&lea, "teams:3 game:prix").await;
    let lobby = evening.page();
    pick(&evening, &lea, "red").await.done();
    pick(&evening, &tom, "green").await.done();
    evening.press(&lea, "start").await.done();
    evening.answer(&eve, "no price").await.refused();
    for _ in 0..2 {
        for (member, team) in [
            (&zoe, "Blue"),
            (&max, "Red"),
            (&eve, "Blue"),
            (&tom, "Green"),
        ] {
            evening.find(member).await.says(team);
        }
        zoe.press(&lobby, "pick-team").await.refused();
        evening.next_page().await;
    }
}

#[tokio::test]
async fn a_mean_leaves_out_the_bringer_and_whoever_sat_the_round_out() {
    let stage = Stage::new("en").await;
    let [lea, tom, zoe, max, eve] = stage.members(["Léa", "Tom", "Zoé", "Max", "Ève"]);
    let mut evening = stage.lobby(&lea, "teams:2 rounds:2 game:anagram").await;
    for member in [&lea, &tom, &zoe, &eve] {
        pick(&evening, member, "red").await.done();
    }
    evening.bring(&lea, "word", &["potence"]).await.done();
    evening.press(&lea, "start").await.done();
    evening.find(&tom).await;
    evening.find(&zoe).await;
    evening.next_page().await;
    let first = evening
        .last_version(1)
        .says("Red team** · 7.5 points · **+7.5**");
    first.says("Blue team** · 0 points · **+0**");
    for member in [&max, &lea, &tom, &zoe] {
        evening.find(member).await;
    }
    let podium = evening
        .next_page()
        .await
        .says("Red team** wins the match with 13.5 points");
    podium
        .says("Top score: **Tom**, with 14 points")
        .omits("Ève");
}

#[tokio::test]
async fn teams_change_no_individual_result_and_are_in_the_exports() {
    let stage = Stage::new("en").await;
    let [lea, tom, zoe] = stage.members(["Léa", "Tom", "Zoé"]);
    let mut results = Vec::new();
    for teams in ["", "teams:2"] {
        let options = format!("rounds:5 game:anagram {teams}");
        let mut evening = stage.evening(&lea, &options).await;
        evening.play_out(&[&lea, &tom, &zoe]).await;
        let sql = format!(
            "SELECT concat_ws(' ', player, rank, points, beaten, won, counts) FROM match_results
            WHERE match_id = {} ORDER BY player",
            evening.id
        );
        results.push(stage.texts(&sql).await);
    }
    assert_eq!(results[0], results[1]);

    let export = lea.managing().run("/manage export").await;
    let sheet = String::from_utf8_lossy(export.file("matches.csv")).into_owned();
    let teams = Vec::from_iter(sheet.lines().filter_map(|line| line.rsplit(',').next()));
    assert_eq!(teams, ["team", "", "", "", "red", "blue", "red"]);
    let export = tom.run("/privacy export").await;
    let data: Value = serde_json::from_slice(export.file("my-data.json")).unwrap();
    assert_eq!(data["matches"][1]["team"], "blue");
}

#[tokio::test]
async fn a_member_who_is_excluded_or_deletes_their_data_leaves_their_team() {
    let stage = Stage::new("en").await;
    let [lea, tom, zoe, max] = stage.members(["Léa", "Tom", "Zoé", "Max"]);
    let mut evening = stage.lobby(&lea, "teams:2").await;
    for member in [&tom, &zoe] {
        pick(&evening, member, "red").await.done();
    }
    pick(&evening, &lea, "blue").await.done();
    zoe.press(&zoe.run("/privacy delete").await, "confirm")
        .await
        .done();
    lea.managing().run("/manage exclude Tom").await.done();
    pick(&evening, &tom, "blue").await.refused();
    evening.wait(3).await;
    evening.page().says("Red team: nobody yet");
    evening.press(&lea, "start").await.done();
    evening.find(&max).await.says("Red team");
}

#[tokio::test]
async fn teams_need_other_players_and_a_crowd_of_them_fits_on_each_page() {
    let mut stage = Stage::new("fr").await;
    stage
        .member("Léa")
        .in_dm()
        .run("/match teams:2")
        .await
        .refused();
    stage.is_watched = false;
    let name = |number: usize| format!("{number:02}{}", "*_".repeat(15));
    let crowd = Vec::from_iter((0..52).map(|number| stage.member(&name(number))));
    let mut evening = stage
        .lobby(&crowd[0].moderating(), "teams:4 rounds:20")
        .await;
    for (member, team) in crowd
        .iter()
        .zip(["red", "blue", "green", "yellow"].iter().cycle())
    {
        pick(&evening, member, team).await.done();
        evening
            .bring(member, "lot", &["12", "Un livre"])
            .await
            .done();
    }
    evening.wait(3).await;
    evening.page().says("Équipe jaune (13)");
    evening.press(&crowd[0], "start").await.done();
    while evening.deadline.is_some() {
        for member in &crowd[..18] {
            evening.answer(member, "12").await;
        }
        evening.next_page().await;
    }
    evening.press(&crowd[17], "points").await.says("Équipe");
}

#[tokio::test]
async fn a_teams_final_points_outlast_its_members() {
    let stage = Stage::new("en").await;
    let [lea, tom] = stage.members(["Léa", "Tom"]);
    let mut evening = stage.evening(&lea, "teams:2 rounds:1").await;
    let podium = evening.play_out(&[&tom, &lea]).await;
    tom.press(&tom.run("/privacy delete").await, "confirm")
        .await
        .done();
    let table = lea.press(&podium, "match:points").await.omits("Tom");
    table.says("`1.` **🔴 Red team** · 8 points");
}
