use super::{conversation::conversation, daily::solve, stage::Stage};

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
    lea.run("/leaderboard").await.done();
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
async fn three_of_a_setters_games_a_day_count_for_one_winner() {
    let stage = Stage::new("en").await;
    let [lea, tom, zoe] = stage.members(["Léa", "Tom", "Zoé"]);
    for (winner, counts, pause) in [
        (&tom, true, 0),
        (&tom, true, 0),
        (&tom, true, 0),
        (&tom, false, 0),
        (&zoe, true, 43_200),
        (&tom, true, 0),
    ] {
        lea.set("/prix set", &["7"]).await;
        assert_eq!(
            winner
                .run("/prix guess 7")
                .await
                .text()
                .contains("does not count"),
            !counts
        );
        stage.wait(pause);
    }
    lea.run("/leaderboard")
        .await
        .says("**Tom** · 4 wins in 4 games");
}

#[tokio::test]
async fn giving_up_costs_tries_and_helping_does_not() {
    let stage = Stage::new("en").await;
    let [lea, tom] = stage.members(["Léa", "Tom"]);
    for _ in 0..4 {
        lea.win_price("", 2).await;
    }
    lea.win_price("upto:2000", 2).await;
    lea.run("/leaderboard sort:tries").await.says("Nobody");
    lea.win_price("", 2).await;
    tom.set("/prix set", &["917"]).await;
    lea.run("/prix guess 1").await;
    stage.member("Zoé").run("/prix guess 917").await;
    lea.run("/leaderboard sort:tries")
        .await
        .says("2.00 tries per win");
    tom.set("/prix set", &["917"]).await;
    lea.run("/prix guess 1").await;
    lea.run("/prix stop").await.done();
    lea.run("/leaderboard sort:tries")
        .await
        .says("2.20 tries per win");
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
    let first = lea
        .run("/leaderboard")
        .await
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
async fn walking_away_from_a_live_game_costs_its_tries() {
    let stage = Stage::new("en").await;
    let [lea, tom] = stage.members(["Léa", "Tom"]);
    for _ in 0..5 {
        lea.win_price("", 2).await;
    }
    for (channel, options) in [(2, "mode:race max:1"), (3, "")] {
        tom.in_channel(channel)
            .set(&format!("/prix set {options}"), &["917"])
            .await;
        lea.in_channel(channel).run("/prix guess 1").await.done();
    }
    lea.run("/leaderboard sort:tries")
        .await
        .says("2.20 tries per win");
    stage.wait(600);
    lea.run("/leaderboard sort:tries")
        .await
        .says("2.40 tries per win")
        .says("5 wins in 7 games");
    lea.run("/leaderboard sort:tries scope:channel")
        .await
        .says("2.00 tries per win");
}
