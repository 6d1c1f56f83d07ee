use crate::{
    features::daily::tests::puzzle::solve,
    tests::{conversation::conversation, stage::Stage},
};

conversation!(standings_and_statistics, |stage| {
    let [lea, tom, zoe] = stage.members(["Léa", "Tom", "Zoé"]);
    lea.run("/leaderboard").await.done();
    let games = async {
        for tries in [3, 5, 5, 6, 30] {
            lea.win_price("", tries).await;
        }
        tom.win_price("", 4).await;
        zoe.in_channel(2).win_price("", 4).await;
        lea.win_price("upto:100", 1).await;
        lea.set("/anagram set max:1", &["potence"]).await;
        tom.run("/anagram guess tecnpoe").await;
        tom.set("/anagram set", &["niche"]).await;
        lea.run("/anagram guess niche").await;
        solve(stage, &lea, "/daily", 1).await;
        solve(stage, &tom, "/daily", 0).await;
        solve(stage, &stage.member("Stranger").in_dm(), "/daily", 0).await;
    };
    stage.offstage(games).await;
    let top = lea.run("/leaderboard").await.done();
    let games = lea.press(&top, "page").await.done();
    zoe.press(&games, "overview").await.omits("in place");
    lea.run("/leaderboard game:prix sort:tries period:week")
        .await
        .done();
    zoe.in_channel(2)
        .run("/leaderboard scope:channel period:today")
        .await
        .omits("Léa");
    lea.run("/leaderboard game:daily period:all")
        .await
        .omits("Stranger");
    lea.press(&lea.run("/stats").await, "share-stats")
        .await
        .done();
    lea.run("/stats member:Stranger").await.omits("3 ");
    lea.in_dm().run("/stats member:Tom").await.refused();
});

#[tokio::test]
async fn a_dm_game_belongs_to_no_server() {
    let stage = Stage::new("en").await;
    let lea = stage.member("Léa");
    lea.in_dm().win_price("", 1).await;
    lea.in_server(2).win_price("", 1).await;
    lea.run("/leaderboard").await.says("Nobody");
    lea.in_dm()
        .run("/leaderboard")
        .await
        .says("1 win in 1 game");
    lea.in_server(2).run("/stats").await.says("1 played, 1 won");
    lea.in_dm().run("/stats").await.says("2 played, 2 won");
}

#[tokio::test]
async fn pages_move_for_their_owner_only_and_show_the_readers_rank() {
    let mut stage = Stage::new("en").await;
    stage.is_watched = false;
    for number in 1..=23 {
        stage
            .member(&format!("{number:02}*_مرحبا{}", "`".repeat(25)))
            .win_price("", 1 + number / 2)
            .await;
    }
    let [lea, tom] = stage.members(["Léa", "Tom"]);
    lea.win_price("", 20).await;
    let top = lea
        .run("/leaderboard")
        .await
        .says("⋯\n  | `24.` **Léa** · 1 win in 1 game 👈\n  | -# and 20 more");
    assert_eq!(top.text().matches("1 win in 1 game").count(), 4);
    let first = lea
        .press(&top, "page")
        .await
        .says("(in place) Public")
        .says("Page 1 of 3")
        .says("⋯\n  | `24.` **Léa**")
        .omits("`3.`");
    assert_eq!(first.text().matches("`2.` 🥈").count(), 2);
    let copy = tom
        .press(&first, "page")
        .await
        .says("Private")
        .says("Page 2 of 3")
        .omits("in place");
    tom.press(&copy, "page:both:season::wins:server:2")
        .await
        .says("(in place) Private")
        .says("Page 3 of 3")
        .omits("[Next]");
    lea.press(&first, "page")
        .await
        .says("(in place) Public")
        .says("Page 2 of 3");
}

#[tokio::test]
async fn a_member_with_no_win_is_not_ranked_but_is_exported() {
    let stage = Stage::new("en").await;
    let [lea, tom] = stage.members(["Léa", "Tom"]);
    lea.set("/prix set max:1", &["917"]).await;
    tom.run("/prix guess 1").await.done();
    tom.run("/leaderboard").await.says("Nobody");
    let export = lea.moderating().run("/manage export").await;
    let row = format!("all,,\"=\"\"{}\"\"\",Tom,0,1,", tom.request.member.id);
    assert!(String::from_utf8_lossy(export.file("standings.csv")).contains(&row));
}

#[tokio::test]
async fn a_name_is_refreshed_when_its_owner_plays_or_looks() {
    let stage = Stage::new("en").await;
    let [lea, tom] = stage.members(["Léa", "Tom"]);
    lea.win_price("", 1).await;
    for (name, command) in [
        ("Ana", "/leaderboard"),
        ("Bea", "/prix start"),
        ("Cléo", "/prix status"),
        ("Dora", "/prix stop"),
        ("Eve", "/stats"),
    ] {
        let renamed = lea.with(|request| request.member.name = name.into());
        renamed.run(command).await.done();
        tom.run("/leaderboard").await.says(name);
    }
    assert!(!stage.dump().await.contains("Tom"));
}

#[tokio::test]
async fn with_no_option_every_leaderboard_that_has_someone_is_shown() {
    let stage = Stage::new("en").await;
    let [lea, tom] = stage.members(["Léa", "Tom"]);
    let namesake = tom.with(|request| request.member.name = "Léa".into());
    solve(&stage, &lea, "/daily", 0).await;
    solve(&stage, &namesake, "/daily", 1).await;
    let top = namesake
        .run("/leaderboard")
        .await
        .omits("Nobody")
        .omits("Words and prices");
    let top = top.says("🥇 **Léa** · 3 words\n  | `2.` 🥈 **Léa** · 3 words 👈");
    namesake
        .press(&top, "page")
        .await
        .says("Daily puzzle · Season 1");

    let moderator = lea.managing();
    stage.wait(1);
    moderator
        .press(&moderator.run("/manage season").await, "confirm")
        .await
        .done();
    let empty = lea
        .run("/leaderboard")
        .await
        .says("Nobody")
        .says("To get on");
    lea.press(&empty, "overview:1")
        .await
        .says("Top three · Season 1")
        .says("3 words 👈");
}
